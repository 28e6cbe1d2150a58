/* The options that choose how the window opens, and so what `render` draws. */
#include "cli/options/options.h"
#include "tilescope/cli/options/table.h"

#include "cli/origin.h"
#include "tilescope/cli/options/values.h"

#include <string.h>

static bool set_screen(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(screen_choice, "screen", value, &index, error))
        return false;
    options->window.screen = (Screen)index;
    options->screen_is_chosen = true;
    return true;
}

static bool set_theme(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(theme_choice, "theme", value, &index, error))
        return false;
    options->window.theme = (ThemeKind)index;
    options->window.theme_is_chosen = true;
    return true;
}

static bool set_picture(Options *options, const char *value, Text *error) {
    Picture **picture = &options->window.picture;
    const bool is_built_in = strcmp(value, PICTURE_BUILT_IN_NAME) == 0;
    FilePath path;
    if (!is_built_in && !origin_find_file(options->origin, value, &path, error))
        return false;
    picture_release(*picture);
    *picture = is_built_in ? picture_built_in() : picture_load(path.text, error);
    return *picture || (is_built_in && text_fail(error, "there is not enough memory"));
}

static void set_no_numbers(Options *options) {
    options->window.hides_numbers = true;
}

static bool set_scale(Options *options, const char *value, Text *error) {
    return value_number(value, MIN_SCALE, MAX_SCALE, &options->window.scale, error);
}

static bool set_window(Options *options, const char *value, Text *error) {
    return value_window(value, &options->window.width, &options->window.height, error);
}

static bool set_at(Options *options, const char *value, Text *error) {
    options->has_at = true;
    return value_count(value, 0, UINT64_MAX, &options->window.at, error);
}

static bool set_at_move(Options *options, const char *value, Text *error) {
    options->window.is_in_solution = true;
    return value_count(value, 0, UINT64_MAX, &options->window.at_move, error);
}

static bool set_at_fine(Options *options, const char *value, Text *error) {
    options->has_at = true;
    return value_count(value, 0, UINT32_MAX, &options->window.at_fine, error);
}

static void set_pseudocode(Options *options) {
    options->window.listing.is_shown_on_solve = true;
    options->window.listing.is_hidden_on_tree = false;
}

static void set_hide_pseudocode(Options *options) {
    options->window.listing.is_shown_on_solve = false;
    options->window.listing.is_hidden_on_tree = true;
}

static void set_hide_guarantees(Options *options) {
    options->window.listing.hides_guarantees = true;
}

static void set_fine_steps(Options *options) {
    options->window.listing.has_fine_steps = true;
}

static Choice line_choice(int index) {
    return (Choice){.name = index < LINE_ROLE_COUNT ? line_role_names[index] : NULL};
}

static bool set_mark_lines(Options *options, const char *value, Text *error) {
    do {
        const size_t length = strcspn(value, ",");
        int role = 0;
        if (!choice_find(line_choice, "line", text_of("%.*s", (int)length, value).text, &role,
                         error))
            return false;
        options->window.listing.marked |= 1U << role;
        value += length;
    } while (*value++ == ',');
    return true;
}

static void set_by_time(Options *options) {
    options->window.races_by_time = true;
}

static void set_large_map(Options *options) {
    options->window.is_map_enlarged = true;
}

static void set_present(Options *options) {
    options->window.is_presenting = true;
}

static void set_contours(Options *options) {
    options->window.shows_contours = true;
}

static void set_quiz(Options *options) {
    options->window.has_quiz = true;
    if (!options->screen_is_chosen)
        options->window.screen = SCREEN_TREE;
    options->screen_is_chosen = true;
}

static bool set_speed(Options *options, const char *value, Text *error) {
    return value_speed(value, &options->window.speed, error);
}

static void set_play(Options *options) {
    options->window.play = true;
}

static void set_quit_when_done(Options *options) {
    options->window.quit_when_done = true;
}

static void set_frame_stats(Options *options) {
    options->window.frame_stats = true;
}

static const Option rows[] = {
    {.name = "screen",
     .value = "NAME",
     .summary = "The screen to open on.",
     .choices = screen_choice,
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .read = set_screen},
    {.name = "theme",
     .value = "NAME",
     .summary = "The colours (default: dark).",
     .choices = theme_choice,
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .read = set_theme},
    {.name = "picture",
     .value = "FILE",
     .summary = "Cut a PNG or JPEG into the tiles; builtin is the program's own picture.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .read = set_picture},
    {.name = "no-numbers",
     .summary = "Leave the numbers off a picture's tiles.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .set = set_no_numbers},
    {.name = "scale",
     .value = "X",
     .summary = "Enlarge the interface X times (default: the display's scale).",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .read = set_scale},
    {.name = "window",
     .value = "WxH",
     .summary = "The window's size in pixels, such as 1280x800.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .read = set_window},
    {.name = "at",
     .value = "N",
     .summary = "Open at expansion N of the search.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .exclusion = EXCLUSION_MOMENT,
     .read = set_at},
    {.name = "at-move",
     .value = "N",
     .summary = "Open at move N of the solution.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .exclusion = EXCLUSION_MOMENT,
     .read = set_at_move},
    {.name = "at-fine",
     .value = "N",
     .summary = "On the Tree screen, go N fine steps further than --at.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .is_later = true,
     .read = set_at_fine},
    {.name = "fine-steps",
     .summary = "On the Tree screen, step and play a line of the pseudocode at a time.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .is_later = true,
     .set = set_fine_steps},
    {.name = "pseudocode",
     .summary = "Show the pseudocode on the Solve screen too.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .is_later = true,
     .set = set_pseudocode},
    {.name = "hide-pseudocode",
     .summary = "Leave the pseudocode off the Tree screen.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .is_later = true,
     .set = set_hide_pseudocode},
    {.name = "hide-guarantees",
     .summary = "Leave out the card under the pseudocode: complete, optimal, time and space.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .is_later = true,
     .set = set_hide_guarantees},
    {.name = "mark-lines",
     .value = "LINES",
     .summary = "Mark lines of the pseudocode as changed, such as pop,duplicate.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .is_later = true,
     .read = set_mark_lines},
    {.name = "by-time",
     .summary = "Give the lanes of a race the same time, rather than the same expansions.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .set = set_by_time},
    {.name = "large-map",
     .summary = "Open with the map enlarged.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .set = set_large_map},
    {.name = "present",
     .summary = "Present: no menus and large text, on the full screen unless --window is given.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .is_later = true,
     .set = set_present},
    {.name = "contours",
     .summary = "Colour the map and the tree in bands of f, where the search goes by f or g.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .is_later = true,
     .set = set_contours},
    {.name = "quiz",
     .summary = "Open the Tree screen with its quiz on.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .is_later = true,
     .set = set_quiz},
    {.name = "play",
     .summary = "Start the search at once.",
     .group = GROUP_WINDOW,
     .commands = FOR_WINDOW,
     .tolerated = FOR_RENDER,
     .set = set_play},
    {.name = "speed",
     .value = "auto|max|N",
     .summary =
         "The pace: slow at first and then faster (the default), unthrottled, or N steps a second.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .read = set_speed},
    {.name = "quit-when-done",
     .summary = "Close the window when the run is over.",
     .group = GROUP_WINDOW,
     .commands = FOR_WINDOW,
     .set = set_quit_when_done},
    {.name = "frame-stats",
     .summary = "Print the cost of the frames as JSON at exit.",
     .group = GROUP_WINDOW,
     .commands = FOR_WINDOW,
     .set = set_frame_stats},
};

_Static_assert(COUNT_OF(rows) <= MAX_OPTIONS_IN_PART, "the parser has no room for more options");

const OptionPart options_for_window = {rows, COUNT_OF(rows)};
