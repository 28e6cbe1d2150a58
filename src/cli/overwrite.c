#include "cli/overwrite.h"

#include "tilescope/base/output_file.h"
#include "tilescope/base/paths.h"
#include "tilescope/search/custom.h"

#include <string.h>

/* NULL if the command writes no file. For match, the trace is an input. */
static const char *output_of(const Options *options) {
    if (options->command->bit == FOR_SOLVE)
        return options->trace && strcmp(options->trace, "-") != 0 ? options->trace : NULL;
    return options->output;
}

/* `input` may be NULL. */
static bool check_input(const char *output, const char *input, const char *role, Text *error) {
    if (!input || !output_is_input(output, input))
        return true;
    return text_fail(error, "will not write %s: it is the same file as %s, %s; choose another name",
                     path_in_brief(output).text, role,
                     strcmp(input, "-") == 0 ? "standard input" : path_in_brief(input).text);
}

bool overwrite_check(const Options *options, Text *error) {
    const char *output = output_of(options);
    if (!output)
        return true;
    for (int i = 0; i < options->input_count; i++) {
        if (!check_input(output, options->inputs[i], "the input", error))
            return false;
    }
    for (int i = -1; i < options->search_count; i++) {
        const SearchRequest *search = i < 0 ? &options->shared : &options->searches[i];
        if (!check_input(output, heuristic_file(search->config.heuristic), "the heuristic", error))
            return false;
    }
    const Picture *picture = options->window.picture;
    return check_input(output, options_goal_argument(options), "the goal", error) &&
           check_input(output, picture ? picture_path(picture) : NULL, "the picture", error);
}
