/* The options that choose what is printed or saved. */
#include "cli/options/options.h"
#include "tilescope/cli/options/table.h"

#include "tilescope/cli/options/values.h"
#include "tilescope/model/export_kind.h"

#include <string.h>

static void set_json(Options *options) {
    options->format = FORMAT_JSON;
}

static void set_csv(Options *options) {
    options->format = FORMAT_CSV;
}

static void set_show_boards(Options *options) {
    options->show_boards = true;
}

static void set_show_frontier(Options *options) {
    options->shows_frontier = true;
}

static bool set_progress(Options *options, const char *value, Text *error) {
    return value_count(value, 1, UINT64_MAX, &options->progress_every, error);
}

static bool set_output(Options *options, const char *value, Text *error) {
    options->output = value;
    return value[0] != '\0' || text_fail(error, "expected a file");
}

static bool set_content(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(content_choice, "content", value, &index, error))
        return false;
    options->content = content_choice(index).name;
    options->picture.of = PICTURE_OF_SCREEN;
    for (PictureOf of = PICTURE_OF_BOARD; of < PICTURE_OF_COUNT; of++) {
        if (strcmp(options->content, picture_of_words[of].name) == 0)
            options->picture.of = of;
    }
    return true;
}

static bool set_chart(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(series_choice, "series", value, &index, error))
        return false;
    options->picture.has_series = true;
    options->picture.series = (Series)index;
    return true;
}

static bool set_axes(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(axes_choice, "kind of axes", value, &index, error))
        return false;
    options->picture.axes = (Axes)(AXES_LINEAR + index);
    return true;
}

static bool set_max_nodes(Options *options, const char *value, Text *error) {
    return value_count32(value, FEWEST_FIGURE_BOARDS, MOST_FIGURE_BOARDS, &options->max_nodes,
                         error);
}

static void set_help(Options *options) {
    options->wants_help = true;
}

static void set_version(Options *options) {
    options->wants_version = true;
}

_Static_assert(USUAL_FIGURE_BOARDS == 200, "the help names it");

static const Option rows[] = {
    {.name = "json",
     .summary = "Print one JSON object a line.",
     .group = GROUP_OUTPUT,
     .commands = FOR_RESULTS | FOR_TABLES,
     .exclusion = EXCLUSION_FORMAT,
     .set = set_json},
    {.name = "csv",
     .summary = "Print a table with a header.",
     .group = GROUP_OUTPUT,
     .commands = FOR_RESULTS | FOR_TABLES,
     .exclusion = EXCLUSION_FORMAT,
     .set = set_csv},
    {.name = "show-boards",
     .summary = "Print each board on the path.",
     .group = GROUP_OUTPUT,
     .commands = FOR_SOLVE,
     .set = set_show_boards},
    {.name = "show-frontier",
     .is_later = true,
     .summary = "Add a column to the trace, with the frontier in order after each expansion.",
     .group = GROUP_OUTPUT,
     .commands = FOR_SOLVE | FOR_RENDER,
     .set = set_show_frontier},
    {.name = "progress",
     .value = "N",
     .summary = "Print a line on standard error for each N boards reached, or each N nodes added "
                "where boards are not stored.",
     .group = GROUP_OUTPUT,
     .commands = FOR_SOLVE | FOR_COMPARE,
     .read = set_progress},
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .summary = "The file to write, or to replace: .png, .gif, .svg, .dot or .csv.",
     .group = GROUP_OUTPUT,
     .commands = FOR_RENDER,
     .read = set_output},
    {.name = "content",
     .value = "WHAT",
     .summary = "What the file holds, where its ending leaves a choice.",
     .choices = content_choice,
     .group = GROUP_OUTPUT,
     .commands = FOR_RENDER,
     .read = set_content},
    {.name = "chart",
     .is_later = true,
     .value = "NAME",
     .summary =
         "What --content chart plots by expansion (default: frontier, or h for a local search).",
     .choices = series_choice,
     .group = GROUP_OUTPUT,
     .commands = FOR_RENDER,
     .read = set_chart},
    {.name = "axes",
     .is_later = true,
     .value = "NAME",
     .summary = "The axes of --content chart.",
     .choices = axes_choice,
     .group = GROUP_OUTPUT,
     .commands = FOR_RENDER,
     .read = set_axes},
    {.name = "max-nodes",
     .value = "N",
     .summary = "The most boards in a tree or a solution strip (default: 200).",
     .group = GROUP_OUTPUT,
     .commands = FOR_RENDER,
     .read = set_max_nodes},
    {.name = "help",
     .letter = 'h',
     .summary = "Print this help.",
     .group = GROUP_PROGRAM,
     .commands = FOR_ALL | FOR_TABLES,
     .set = set_help},
    {.name = "version",
     .summary = "Print the version.",
     .group = GROUP_PROGRAM,
     .commands = FOR_ALL | FOR_TABLES,
     .set = set_version},
};

_Static_assert(COUNT_OF(rows) <= MAX_OPTIONS_IN_PART, "the parser has no room for more options");

const OptionPart options_for_output = {rows, COUNT_OF(rows)};
