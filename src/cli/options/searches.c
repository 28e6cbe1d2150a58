/* The options that choose a search: its algorithm, heuristic, rules and limits, and the
 * student's result that `match` compares it with. */
#include "cli/options/options.h"
#include "tilescope/cli/options/table.h"

#include "cli/origin.h"
#include "tilescope/base/thread_pool.h"
#include "tilescope/cli/options/values.h"
#include "tilescope/search/custom.h"

#include <string.h>

static SearchConfig *config_of(Options *options) {
    return &options_current_search(options)->config;
}

/* A mere word that is no heuristic was meant as the name of one, and not as a formula. */
static bool is_unknown_name(const char *value) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-";
    return value[strspn(value, letters)] == '\0' && !formula_names_a_heuristic(value);
}

static bool set_heuristic(Options *options, const char *value, Text *error) {
    int index = 0;
    if (is_unknown_name(value))
        return choice_find(heuristic_choice, "heuristic", value, &index, error);
    FilePath path;
    const bool is_file = custom_kind_of(value) != CUSTOM_FORMULA;
    if (is_file && !origin_find_file(options->origin, value, &path, error))
        return false;
    if (is_file && custom_kind_of(path.text) != custom_kind_of(value))
        return text_fail(error, "that is a link to a file of another kind");
    const Heuristic *heuristic = heuristic_read(is_file ? path.text : value, error);
    if (heuristic)
        config_of(options)->heuristic = heuristic;
    return heuristic != NULL;
}

static bool set_algorithm(Options *options, const char *value, Text *error) {
    if (options->search_count == MAX_SEARCHES)
        return text_fail(error, "there can be at most %d algorithms", MAX_SEARCHES);
    const char *colon = strchr(value, ':');
    const Text name = text_of("%.*s", (int)strcspn(value, ":"), value);
    const Algorithm *algorithm = algorithm_named(name.text);
    int index = 0;
    if (!algorithm)
        return choice_find(algorithm_choice, "algorithm", name.text, &index, error);
    SearchRequest *search = &options->searches[options->search_count++];
    *search = (SearchRequest){options->shared.config, colon ? USES_HEURISTIC : 0};
    search->config.algorithm = algorithm;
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
    return value_count32(value, 0, MAX_DEPTH_LIMIT, &config_of(options)->depth_limit, error);
}

static bool set_beam_width(Options *options, const char *value, Text *error) {
    return value_count32(value, 1, MAX_BEAM_WIDTH, &config_of(options)->beam_width, error);
}

static bool set_cost(Options *options, const char *value, Text *error) {
    return costs_read(value, &options->costs, error);
}

static void set_count_blank(Options *options) {
    config_of(options)->counts_blank = true;
}

static bool set_sideways(Options *options, const char *value, Text *error) {
    return value_count32(value, 0, MAX_HILL_ALLOWANCE, &config_of(options)->sideways, error);
}

static bool set_restarts(Options *options, const char *value, Text *error) {
    return value_count32(value, 0, MAX_HILL_ALLOWANCE, &config_of(options)->restarts, error);
}

static bool set_temperature(Options *options, const char *value, Text *error) {
    return value_number(value, 0, MAX_TEMPERATURE, &config_of(options)->temperature, error);
}

static bool set_cooling(Options *options, const char *value, Text *error) {
    return value_number(value, 0, SLOWEST_COOLING, &config_of(options)->cooling, error) ||
           text_fail(error, "expected a factor below 1, from 0 to %.9g", SLOWEST_COOLING);
}

static void set_no_parity_check(Options *options) {
    config_of(options)->check_parity = false;
}

static void set_fast(Options *options) {
    config_of(options)->is_fast = true;
}

static bool set_threads(Options *options, const char *value, Text *error) {
    uint64_t threads = 0;
    if (!value_count(value, 1, MAX_POOL_THREADS, &threads, error))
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

static bool set_count(Options *options, Metric metric, const char *value, Text *error) {
    options->counts.given |= 1U << metric;
    return value_count(value, 0, UINT64_MAX, &options->counts.values[metric], error);
}

static bool set_expanded(Options *options, const char *value, Text *error) {
    return set_count(options, METRIC_EXPANDED, value, error);
}

static bool set_generated(Options *options, const char *value, Text *error) {
    return set_count(options, METRIC_GENERATED, value, error);
}

static bool set_popped(Options *options, const char *value, Text *error) {
    return set_count(options, METRIC_POPPED, value, error);
}

static bool set_max_frontier(Options *options, const char *value, Text *error) {
    return set_count(options, METRIC_MAX_FRONTIER, value, error);
}

static bool set_length(Options *options, const char *value, Text *error) {
    return set_count(options, METRIC_LENGTH, value, error);
}

static bool set_results(Options *options, const char *value, Text *error) {
    options->results = value;
    return value[0] != '\0' || text_fail(error, "expected a file, or -");
}

static bool set_trace(Options *options, const char *value, Text *error) {
    options->trace = value;
    return value[0] != '\0' || text_fail(error, "expected a file, or -");
}

_Static_assert(DEFAULT_DEPTH_LIMIT == 20 && DEFAULT_BEAM_WIDTH == 20, "the help names these");

static const Option rows[] = {
    {.name = "algorithm",
     .letter = 'a',
     .value = "NAME[:HEURISTIC]",
     .summary = "How to search (default: auto; for compare, dfs and astar). With several, a search "
                "option or limit applies to the -a before it, or to all if it comes first.",
     .choices = algorithm_choice,
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES,
     .tolerated = FOR_ALL,
     .read = set_algorithm},
    {.name = "heuristic",
     .value = "NAME",
     .summary = "How to estimate h, the moves left (default: manhattan). In place of a name, a "
                "formula such as 'max(manhattan, gaschnig)', FILE.lua with a function h(board, "
                "goal), or FILE.csv with the columns board and h.",
     .choices = heuristic_choice,
     .group = GROUP_SEARCH,
     .commands = FOR_SEARCHES | FOR_CHECK,
     .tolerated = FOR_ALL,
     .needs = USES_HEURISTIC,
     .read = set_heuristic},
    {.name = "count-blank",
     .summary = "Count the blank as a tile in misplaced, euclidean and manhattan: a common slip, "
                "which overestimates.",
     .group = GROUP_SEARCH,
     .is_later = true,
     .commands = FOR_SEARCHES | FOR_CHECK,
     .needs = USES_HEURISTIC,
     .set = set_count_blank},
    {.name = "cost",
     .value = "COSTS",
     .summary =
         "What a move costs, in every search: unit (default), tile for the number on the tile, "
         "prices by the blank's direction such as U=2,D=2,L=3, or by tile such as 11=30,4=2.",
     .group = GROUP_SEARCH,
     .is_later = true,
     .commands = FOR_SEARCHES | FOR_CHECK,
     .read = set_cost},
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
    {.name = "sideways",
     .value = "N",
     .summary = "Let hill take N steps in a row that leave h the same (default: 0).",
     .group = GROUP_SEARCH,
     .is_later = true,
     .commands = FOR_SEARCHES,
     .needs = USES_RESTARTS,
     .read = set_sideways},
    {.name = "restarts",
     .value = "N",
     .summary = "Let hill leave a local minimum N times, by a random walk (default: 0).",
     .group = GROUP_SEARCH,
     .is_later = true,
     .commands = FOR_SEARCHES,
     .needs = USES_RESTARTS,
     .read = set_restarts},
    {.name = "temperature",
     .value = "T",
     .summary = "The temperature at which anneal begins (default: 2).",
     .group = GROUP_SEARCH,
     .is_later = true,
     .commands = FOR_SEARCHES,
     .needs = USES_TEMPERATURE,
     .read = set_temperature},
    {.name = "cooling",
     .value = "FACTOR",
     .summary = "What each step of anneal multiplies the temperature by (default: 0.9999).",
     .group = GROUP_SEARCH,
     .is_later = true,
     .commands = FOR_SEARCHES,
     .needs = USES_TEMPERATURE,
     .read = set_cooling},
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
    {.name = "generated",
     .value = "N",
     .summary = "How many children it generated.",
     .group = GROUP_HOMEWORK,
     .is_later = true,
     .commands = FOR_MATCH,
     .read = set_generated},
    {.name = "popped",
     .value = "N",
     .summary = "How many nodes it took from its frontier.",
     .group = GROUP_HOMEWORK,
     .is_later = true,
     .commands = FOR_MATCH,
     .read = set_popped},
    {.name = "max-frontier",
     .value = "N",
     .summary = "The most nodes that its frontier held at once.",
     .group = GROUP_HOMEWORK,
     .is_later = true,
     .commands = FOR_MATCH,
     .read = set_max_frontier},
    {.name = "length",
     .value = "N",
     .summary = "How many moves its solution has.",
     .group = GROUP_HOMEWORK,
     .is_later = true,
     .commands = FOR_MATCH,
     .read = set_length},
    {.name = "results",
     .value = "FILE",
     .summary = "Its counts on several boards: a CSV table with a column board, and any of "
                "expanded, generated, popped, max_frontier and length.",
     .group = GROUP_HOMEWORK,
     .is_later = true,
     .commands = FOR_MATCH,
     .read = set_results},
    {.name = "trace",
     .value = "FILE",
     .summary = "The boards expanded, in order. solve writes them as CSV; match reads that, or a "
                "program's own output. - is standard output or input.",
     .group = GROUP_HOMEWORK,
     .commands = FOR_SOLVE | FOR_MATCH,
     .read = set_trace},
};

_Static_assert(COUNT_OF(rows) <= MAX_OPTIONS_IN_PART, "the parser has no room for more options");

const OptionPart options_for_searches = {rows, COUNT_OF(rows)};
