/* Makes a scene of a command line that was pasted into the window, or comes in a lesson or a link.
 * The words go through the same parser as the program's arguments, but no command's function is
 * called, so nothing is written. */
#include "cli/options/options.h"
#include "cli/shell_words.h"
#include "tilescope/base/command_text.h"
#include "tilescope/base/host.h"
#include "tilescope/base/numbers.h"
#include "tilescope/base/paths.h"
#include "tilescope/model/race/lineup.h"

#include <string.h>

static const char SPACES[] = " \t\r\n";

/* The commands that have a board and searches to show. */
enum { FOR_PASTING = FOR_SCENES | FOR_SOLVE | FOR_COMPARE | FOR_CHECK | FOR_STUDY };

/* The parser reads files as a command does, and would wait for standard input or a pipe. Each word
 * is looked at, and the value in an --option=value, whichever option it belongs to. */
static bool check_never_waits(const ShellWords *split, Text *error) {
    for (int i = 1; i < split->count; i++) {
        const char *word = split->words[i];
        const char *equals = strncmp(word, "--", 2) == 0 ? strchr(word, '=') : NULL;
        const char *const names[] = {word, equals ? equals + 1 : word};
        for (int k = 0; k < COUNT_OF(names); k++) {
            if (strcmp(names[k], "-") == 0 || path_use(names[k]) == PATH_SPECIAL)
                return text_fail(error, "%s is not a plain file", path_in_brief(names[k]).text);
        }
    }
    return true;
}

static bool check_has_scene(const Options *options, Text *error) {
    const Scene *scene = &options->window;
    if (options->origin.kind != LINE_OF_USER && (scene->quit_when_done || scene->frame_stats))
        return text_fail(error, "--%s is no part of a scene",
                         scene->frame_stats ? "frame-stats" : "quit-when-done");
    if (options->wants_help || options->wants_version)
        return text_fail(error, "--%s opens no scene", options->wants_help ? "help" : "version");
    return options->input_count <= 1 ||
           text_fail(error, "the window takes one input, but it has %d", options->input_count);
}

/* Several searches are a race, as they are for render. Without -a, solve would leave the choice to
 * Auto, which has no search to watch. */
static void suit_to_window(const Options *options, Scene *scene) {
    const CommandBit command = options->command->bit;
    if (command == FOR_STUDY)
        scene->screen = SCREEN_STUDY;
    else if (command != FOR_WINDOW && !options->screen_is_chosen && !scene->shows_accuracy &&
             (command == FOR_COMPARE || scene->config_count > 1))
        scene->screen = SCREEN_COMPARE;
    if (scene->shared.algorithm == &algorithm_auto)
        scene->shared.algorithm = config_default().algorithm;
}

/* A stranger may lower the limit on memory, but not raise it. */
static void limit_memory(Scene *scene) {
    const uint64_t most = config_memory_share(max_int(scene->config_count, MIN_RACE_LANES));
    scene->shared.limits.bytes = min_u64(scene->shared.limits.bytes, most);
    for (int i = 0; i < scene->config_count; i++)
        scene->configs[i].limits.bytes = min_u64(scene->configs[i].limits.bytes, most);
}

static Text remark_on(const Options *options) {
    const Scene *scene = &options->window;
    Text remark = text_of("%s", options->output || options->trace ? "No file was written." : "");
    if (scene->width > 0 || scene->scale > 0)
        text_append(&remark, "%sThe window keeps its size.", remark.text[0] ? " " : "");
    return remark;
}

static bool open_options(Options *options, SceneOpener *open, void *context, Text *remark) {
    Scene scene;
    options->is_pasted = true;
    if (!check_has_scene(options, remark) || !window_make_scene(options, &scene, remark))
        return false;
    suit_to_window(options, &scene);
    if (options->origin.kind != LINE_OF_USER && scene.memory_is_chosen)
        limit_memory(&scene);
    const bool is_open = open(context, &scene, remark);
    window_free_scene(&scene);
    if (is_open)
        *remark = remark_on(options);
    return is_open;
}

static bool open_words(ShellWords *split, LineOrigin origin, SceneOpener *open, void *context,
                       Text *remark) {
    const CliCommand *named = split->count > 1 ? cli_command_named(split->words[1]) : NULL;
    if (named && origin.kind != LINE_OF_USER)
        return text_fail(remark, "a scene is a command line for the window, without \"%s\"",
                         named->name);
    if (named && !(named->bit & FOR_PASTING))
        return text_fail(remark, "%s has no scene to show; %s", named->name, host.command_advice);
    const int skipped = named ? 1 : 0;
    Options options;
    const bool is_open = options_parse(&options, named ? named : &window_command, origin,
                                       split->count - skipped, split->words + skipped, remark) &&
                         open_options(&options, open, context, remark);
    options_free(&options);
    return is_open;
}

/* A command with more lines after it was copied with its output, in which the boards are wanted. */
LineOutcome cli_read_pasted_line(const char *text, LineOrigin origin, SceneOpener *open,
                                 void *context, Text *remark) {
    const bool is_users = origin.kind == LINE_OF_USER;
    ShellWords split;
    const bool is_split =
        shell_words_split(&split, command_after_prompt(text + strspn(text, SPACES)), remark);
    const bool is_one_command = split.count > 0 && command_names_the_program(split.words[0]) &&
                                split.rest[strspn(split.rest, SPACES)] == '\0';
    if (!is_one_command && is_users)
        return LINE_IS_NO_COMMAND;
    if (is_split && !is_one_command)
        text_fail(remark, "a scene has one tilescope command line, and nothing after it");
    else if (is_split && (!is_users || check_never_waits(&split, remark)) &&
             open_words(&split, origin, open, context, remark))
        return LINE_IS_OPENED;
    if (!strchr(".?", remark->text[strlen(remark->text) - 1]))
        text_append(remark, ".");
    return LINE_IS_REFUSED;
}
