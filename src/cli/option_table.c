/* An option is a function that applies it, and a row in the table at the end. */
#include "tilescope/cli/option_table.h"

#include "tilescope/base/crew.h"
#include "tilescope/cli/values.h"
#include "tilescope/model/export_kind.h"
#include "tilescope/puzzle/notation.h"
#include "tilescope/search/heuristic.h"

#include <string.h>

/* ---- The board ---- */

static bool set_goal(Options *options, const char *value, Text *error) {
    (void)error;
    options->goal_text = value;
    options->goal_is_chosen = true;
    return true;
}

static bool set_size(Options *options, const char *value, Text *error) {
    return notation_read_size(value, strlen(value), &options->size, error);
}

static bool set_moves_of(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(moves_of_choice, "value", value, &index, error))
        return false;
    options->moves_of = (MovesOf)index;
    return true;
}

static bool set_moves(Options *options, const char *value, Text *error) {
    (void)error;
    options->moves = value;
    return true;
}

/* ---- Shuffling ---- */

static bool set_walk(Options *options, const char *value, Text *error) {
    options->shuffle.kind = SHUFFLE_WALK;
    return value_count32(value, SHUFFLE_MAX_WALK, &options->shuffle.walk, error);
}

static bool set_distance(Options *options, const char *value, Text *error) {
    options->shuffle.kind = SHUFFLE_DISTANCE;
    return value_count32(value, SHUFFLE_MAX_WALK, &options->shuffle.distance, error);
}

static void set_uniform(Options *options) {
    options->shuffle.kind = SHUFFLE_UNIFORM;
}

static bool set_count(Options *options, const char *value, Text *error) {
    return value_count(value, 1, UINT64_MAX, &options->count, error);
}

static bool set_seed(Options *options, const char *value, Text *error) {
    if (!value_count(value, 0, UINT64_MAX, &options->seed, error))
        return false;
    options->sampling.seed = options->seed;
    return true;
}

/* ---- The study ---- */

static bool set_boards(Options *options, const char *value, Text *error) {
    uint64_t boards = 0;
    if (!value_count(value, 1, STUDY_MAX_BOARDS, &boards, error))
        return false;
    options->sampling.boards = (uint32_t)boards;
    return true;
}

static bool set_lengths(Options *options, const char *value, Text *error) {
    return value_lengths(value, &options->sampling.lengths, error);
}

static void set_accuracy(Options *options) {
    options->wants_accuracy = options->window.shows_accuracy = true;
}

/* ---- The search ---- */

static SearchConfig *config_of(Options *options) {
    return &options_current_search(options)->config;
}

static bool set_heuristic(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(heuristic_choice, "heuristic", value, &index, error))
        return false;
    config_of(options)->heuristic = heuristic_at(index);
    return true;
}

static bool set_algorithm(Options *options, const char *value, Text *error) {
    if (options->search_count == MAX_SEARCHES)
        return text_fail(error, "there can be at most %d algorithms", MAX_SEARCHES);
    const char *colon = strchr(value, ':');
    const Text name = text_of("%.*s", (int)strcspn(value, ":"), value);
    int index = 0;
    if (!choice_find(algorithm_choice, "algorithm", name.text, &index, error))
        return false;
    SearchRequest *search = &options->searches[options->search_count++];
    *search = (SearchRequest){options->shared.config, colon ? USES_HEURISTIC : 0};
    search->config.algorithm = index < algorithm_count() ? algorithm_at(index) : &algorithm_auto;
    return !colon || set_heuristic(options, colon + 1, error);
}

static bool set_order(Options *options, const char *value, Text *error) {
    options->order_is_chosen = true;
    return value_order(value, &config_of(options)->order, error);
}

static bool set_goal_test(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(goal_test_choice, "rule", value, &index, error))
        return false;
    config_of(options)->goal_test = (GoalTest)index;
    return true;
}

static bool set_duplicates(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(duplicates_choice, "rule", value, &index, error))
        return false;
    config_of(options)->duplicates = (Duplicates)index;
    return true;
}

static bool set_ties(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(ties_choice, "rule", value, &index, error))
        return false;
    config_of(options)->ties = (Ties)index;
    return true;
}

static bool set_weight(Options *options, const char *value, Text *error) {
    return value_number(value, 0, MAX_WEIGHT, &config_of(options)->weight, error);
}

static bool set_depth_limit(Options *options, const char *value, Text *error) {
    return value_count32(value, MAX_DEPTH_LIMIT, &config_of(options)->depth_limit, error);
}

static bool set_beam_width(Options *options, const char *value, Text *error) {
    uint64_t width = 0;
    if (!value_count(value, 1, MAX_BEAM_WIDTH, &width, error))
        return false;
    config_of(options)->beam_width = (uint32_t)width;
    return true;
}

static void set_no_parity_check(Options *options) {
    config_of(options)->check_parity = false;
}

static void set_fast(Options *options) {
    config_of(options)->is_fast = true;
}

static bool set_threads(Options *options, const char *value, Text *error) {
    uint64_t threads = 0;
    if (!value_count(value, 1, MAX_CREW, &threads, error))
        return false;
    config_of(options)->threads = (int)threads;
    return true;
}

static void set_large(Options *options) {
    options->wants_large = true;
}

static bool set_max_expanded(Options *options, const char *value, Text *error) {
    return value_count(value, 0, UINT64_MAX, &config_of(options)->limits.expansions, error);
}

static bool set_max_seconds(Options *options, const char *value, Text *error) {
    return value_seconds(value, &config_of(options)->limits.seconds, error);
}

static bool set_max_memory(Options *options, const char *value, Text *error) {
    options->memory_is_chosen = true;
    return value_bytes(value, &config_of(options)->limits.bytes, error);
}

/* ---- Homework ---- */

static bool set_expanded(Options *options, const char *value, Text *error) {
    options->has_expanded = true;
    return value_count(value, 0, UINT64_MAX, &options->expanded, error);
}

static bool set_trace(Options *options, const char *value, Text *error) {
    options->trace = value;
    return value[0] != '\0' || text_fail(error, "expected a file, or -");
}

/* ---- Output ---- */

static void set_json(Options *options) {
    options->format = FORMAT_JSON;
}

static void set_csv(Options *options) {
    options->format = FORMAT_CSV;
}

static void set_show_boards(Options *options) {
    options->show_boards = true;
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
    return true;
}

static bool set_max_nodes(Options *options, const char *value, Text *error) {
    uint64_t nodes = 0;
    if (!value_count(value, FEWEST_FIGURE_BOARDS, MOST_FIGURE_BOARDS, &nodes, error))
        return false;
    options->max_nodes = (uint32_t)nodes;
    return true;
}

static void set_help(Options *options) {
    options->wants_help = true;
}

static void set_version(Options *options) {
    options->wants_version = true;
}

/* ---- The window ---- */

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
    picture_release(*picture);
    const bool is_built_in = strcmp(value, PICTURE_BUILT_IN_NAME) == 0;
    *picture = is_built_in ? picture_built_in() : picture_load(value, error);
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

static void set_by_time(Options *options) {
    options->window.races_by_time = true;
}

static void set_large_map(Options *options) {
    options->window.is_map_enlarged = true;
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

/* ---- The table ---- */

_Static_assert(SHUFFLE_DEFAULT_WALK == 50 && DEFAULT_DEPTH_LIMIT == 20 &&
                   DEFAULT_BEAM_WIDTH == 20 && USUAL_FIGURE_BOARDS == 200,
               "the help names these");

static const Option table[] = {
    {.name = "goal",
     .value = "GOAL",
     .summary = "The board to reach: any board, or one of these (default: last).",
     .choices = goal_choice,
     .group = GROUP_BOARD,
     .commands = FOR_ALL | FOR_TABLES,
     .read = set_goal},
    {.name = "size",
     .value = "COLUMNSxROWS",
     .summary = "The size of boards to deal (default: 3x3), and of a rectangle that is written as "
                "one flat list. Sides are 2 to 10.",
     .group = GROUP_BOARD,
     .commands = FOR_ALL | FOR_TABLES,
     .read = set_size},
    {.name = "moves-of",
     .value = "WHAT",
     .summary = "What the letters of a move list name (default: blank).",
     .choices = moves_of_choice,
     .group = GROUP_BOARD,
     .commands = (FOR_SEARCHES & ~FOR_STUDY) | FOR_CHECK,
     .tolerated = FOR_ALL,
     .read = set_moves_of},
    {.name = "moves",
     .value = "MOVES",
     .summary = "Also judge these moves: RRDL, r2dl, 'Up, Left', or a file.",
     .group = GROUP_BOARD,
     .commands = FOR_CHECK,
     .read = set_moves},
    {.name = "walk",
     .value = "N",
     .summary = "Make N random moves that never undo the last (default: 50).",
     .group = GROUP_SHUFFLE,
     .commands = FOR_DEALS,
     .rivals = RIVALS_SHUFFLE,
     .read = set_walk},
    {.name = "distance",
     .value = "N",
     .summary = "Deal a board exactly N moves from the goal; for up to 10 cells.",
     .group = GROUP_SHUFFLE,
     .commands = FOR_DEALS,
     .rivals = RIVALS_SHUFFLE,
     .read = set_distance},
    {.name = "uniform",
     .summary = "Deal any solvable board, each equally likely.",
     .group = GROUP_SHUFFLE,
     .commands = FOR_DEALS,
     .rivals = RIVALS_SHUFFLE,
     .set = set_uniform},
    {.name = "count",
     .value = "N",
     .summary = "Print N boards (default: 1).",
     .group = GROUP_SHUFFLE,
     .commands = FOR_SHUFFLE,
     .tolerated = FOR_WINDOW,
     .read = set_count},
    {.name = "seed",
     .value = "N",
     .summary = "Deal the same boards every time, on every system.",
     .group = GROUP_SHUFFLE,
     .commands = FOR_DEALS | FOR_STUDY,
     .read = set_seed},
    {.name = "boards",
     .value = "N",
     .summary = "Study N boards at each solution length (default: 20).",
     .group = GROUP_STUDY,
     .commands = FOR_SCENES | FOR_STUDY,
     .read = set_boards},
    {.name = "lengths",
     .value = "FIRST[-LAST[:STEP]]",
     .summary = "The solution lengths to study (default: 2-24:2).",
     .group = GROUP_STUDY,
     .commands = FOR_SCENES | FOR_STUDY,
     .read = set_lengths},
    {.name = "accuracy",
     .summary = "Instead, hold each heuristic, times any --weight, against the true distance of "
                "every board; for up to 10 cells.",
     .group = GROUP_STUDY,
     .commands = FOR_SCENES | FOR_STUDY,
     .set = set_accuracy},
    {.name = "algorithm",
     .letter = 'a',
     .value = "NAME[:HEURISTIC]",
     .summary = "How to search (default: auto; for compare, dfs and astar). With several, a search "
                "option or limit applies to "
                "the -a before it, or to all if it comes first.",
     .choices = algorithm_choice,
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .tolerated = FOR_ALL,
     .read = set_algorithm},
    {.name = "heuristic",
     .value = "NAME",
     .summary = "How to estimate h, the moves left (default: manhattan).",
     .choices = heuristic_choice,
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .tolerated = FOR_ALL,
     .needs = USES_HEURISTIC,
     .read = set_heuristic},
    {.name = "order",
     .value = "LETTERS",
     .summary = "The order of a node's children, by where the blank goes (default: UDLR).",
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .read = set_order},
    {.name = "goal-test",
     .value = "WHEN",
     .summary = "When to look for the goal (default: expand).",
     .choices = goal_test_choice,
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .needs = USES_GOAL_TEST,
     .read = set_goal_test},
    {.name = "duplicates",
     .value = "RULE",
     .summary = "Which children to drop (default: reached, or parent for a search within a bound).",
     .choices = duplicates_choice,
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .needs = USES_DUPLICATES,
     .read = set_duplicates},
    {.name = "ties",
     .value = "RULE",
     .summary = "Which of equal nodes to take first (default: low-h, or fifo for ucs).",
     .choices = ties_choice,
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .needs = USES_TIES,
     .read = set_ties},
    {.name = "weight",
     .value = "W",
     .summary = "Rank nodes by g + W*h (default: 1). Above 1, astar tends to finish sooner, by a "
                "longer path.",
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .needs = USES_WEIGHT,
     .read = set_weight},
    {.name = "depth-limit",
     .value = "N",
     .summary = "The depth at which dls turns back (default: 20).",
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .needs = USES_DEPTH_LIMIT,
     .read = set_depth_limit},
    {.name = "beam-width",
     .value = "N",
     .summary = "How many boards of each depth beam keeps (default: 20).",
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .needs = USES_BEAM_WIDTH,
     .read = set_beam_width},
    {.name = "no-parity-check",
     .summary = "Search even if the board cannot reach the goal.",
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .set = set_no_parity_check},
    {.name = "fast",
     .summary = "Let idastar take nodes in any order, on every core: the same length, but the "
                "counts may differ.",
     .group = GROUP_SEARCH,
     .commands = FOR_SOLVE | FOR_COMPARE,
     .set = set_fast},
    {.name = "threads",
     .value = "N",
     .summary = "Use at most N cores for a fast search and for building tables (default: all).",
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES | FOR_TABLES,
     .read = set_threads},
    {.name = "large",
     .summary = "The large tables, 7-8 on 4x4: 275 MB on disk, and many times fewer nodes. "
                "Searches use them once they are built.",
     .group = GROUP_SEARCH,
     .commands = FOR_TABLES,
     .set = set_large},
    {.name = "max-expanded",
     .value = "N",
     .summary = "Stop a search after N expansions.",
     .group = GROUP_LIMITS,
     .commands = FOR_SEARCHES,
     .read = set_max_expanded},
    {.name = "max-seconds",
     .value = "S",
     .summary = "Stop a search after S seconds of computing.",
     .group = GROUP_LIMITS,
     .commands = FOR_SEARCHES,
     .read = set_max_seconds},
    {.name = "max-memory",
     .value = "SIZE",
     .summary = "Stop a search that needs more than this, such as 512M (default: half of the "
                "machine's memory, at most 4G).",
     .group = GROUP_LIMITS,
     .commands = FOR_SEARCHES,
     .read = set_max_memory},
    {.name = "expanded",
     .value = "N",
     .summary = "How many nodes your program expanded.",
     .group = GROUP_HOMEWORK,
     .commands = FOR_MATCH,
     .read = set_expanded},
    {.name = "trace",
     .value = "FILE",
     .summary = "The boards expanded, in order. solve writes them as CSV; match reads that, or one "
                "board a line. - is standard output or input.",
     .group = GROUP_HOMEWORK,
     .commands = FOR_SOLVE | FOR_MATCH,
     .read = set_trace},
    {.name = "json",
     .summary = "Print one JSON object a line.",
     .group = GROUP_OUTPUT,
     .commands = FOR_RESULTS | FOR_TABLES,
     .rivals = RIVALS_FORMAT,
     .set = set_json},
    {.name = "csv",
     .summary = "Print a table with a header.",
     .group = GROUP_OUTPUT,
     .commands = FOR_RESULTS | FOR_TABLES,
     .rivals = RIVALS_FORMAT,
     .set = set_csv},
    {.name = "show-boards",
     .summary = "Print each board on the path.",
     .group = GROUP_OUTPUT,
     .commands = FOR_SOLVE,
     .set = set_show_boards},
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
    {.name = "max-nodes",
     .value = "N",
     .summary = "The most boards in a tree or a solution strip (default: 200).",
     .group = GROUP_OUTPUT,
     .commands = FOR_RENDER,
     .read = set_max_nodes},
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
     .rivals = RIVALS_MOMENT,
     .read = set_at},
    {.name = "at-move",
     .value = "N",
     .summary = "Open at move N of the solution.",
     .group = GROUP_WINDOW,
     .commands = FOR_SCENES,
     .rivals = RIVALS_MOMENT,
     .read = set_at_move},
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

_Static_assert(COUNT_OF(table) <= MAX_OPTIONS, "the parser has no room for more options");

int option_count(void) {
    return COUNT_OF(table);
}

const Option *option_at(int index) {
    return &table[index];
}

const char *option_group_title(OptionGroup group) {
    static const char *const titles[GROUP_COUNT] = {
        [GROUP_BOARD] = "Board",     [GROUP_SHUFFLE] = "Shuffling", [GROUP_SEARCH] = "Search",
        [GROUP_LIMITS] = "Limits",   [GROUP_OUTPUT] = "Output",     [GROUP_WINDOW] = "Window",
        [GROUP_PROGRAM] = "Program", [GROUP_STUDY] = "Study",       [GROUP_HOMEWORK] = "Homework",
    };
    return titles[group];
}
