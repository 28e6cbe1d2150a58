/* The claims go by what an algorithm declares. They are the textbook's, for a space that is finite
 * and full of cycles, in which no move costs less than 1. */
#include "tilescope/search/guarantees.h"

#include "tilescope/search/algorithm.h"
#include "tilescope/search/custom.h"

#include <math.h>
#include <string.h>

const char *const guarantee_titles[GUARANTEE_COUNT] = {"Complete", "Optimal", "Time", "Space"};

static Guarantee claim(const char *answer, const char *why) {
    return (Guarantee){text_of("%s", answer), why};
}

/* Depth-first and greedy: neither a bound nor the cost of a path keeps them from going deeper. */
static bool has_unbounded_depth(const Algorithm *algorithm) {
    return algorithm->kind == KIND_SYSTEMATIC && !algorithm_is_bounded(algorithm) &&
           algorithm->frontier != FRONTIER_QUEUE &&
           !(algorithm_has_priority_queue(algorithm) && algorithm_goes_by_cost(algorithm));
}

static bool has_fixed_limit(const Algorithm *algorithm) {
    return algorithm->kind == KIND_SYSTEMATIC && algorithm_is_bounded(algorithm);
}

static bool allows_cycles(const SearchConfig *config) {
    return !config_stores_boards(config) && config_duplicates(config) != DUPLICATES_PATH;
}

/* ---- Complete ---- */

static Guarantee completeness_without_limits(const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    if (algorithm->kind == KIND_BEAM)
        return claim("No: it discards", "It may throw away every node that leads to the goal.");
    if (algorithm_anneals(algorithm))
        return claim("No: it may freeze", "It may cool down before it has found the goal.");
    if (algorithm->kind == KIND_LOCAL)
        return claim("No: local minima", "It gives up where no child looks better.");
    if (has_fixed_limit(algorithm) && config_stores_boards(config))
        return claim("No: it drops paths", "It may first meet a board by a detour and drop the "
                                           "shorter path, and so miss a goal within the limit.");
    if (has_fixed_limit(algorithm))
        return claim("Only within the limit", "It cannot find a goal beyond the limit.");
    if (has_unbounded_depth(algorithm) && allows_cycles(config))
        return claim("No: it may loop", "This duplicates rule lets it go round a cycle for ever.");
    if (has_unbounded_depth(algorithm))
        return claim("Yes: finite space", "No path repeats a board, and the boards are finitely "
                                          "many. In an infinite space it would not be complete.");
    return claim("Yes", "If there is a solution it finds one, given the time and the memory.");
}

static Guarantee completeness(const SearchConfig *config) {
    const Guarantee unlimited = completeness_without_limits(config);
    const bool is_limited =
        config->limits.expansions != NO_EXPANSION_LIMIT || isfinite(config->limits.seconds);
    return is_limited && strncmp(unlimited.answer.text, "No", 2) != 0
               ? claim("No: a limit stops it", "It is stopped after so many expansions or seconds.")
               : unlimited;
}

/* ---- Optimal ---- */

typedef enum {
    CAUSE_WEIGHT,
    CAUSE_OVERESTIMATE,
    CAUSE_GOAL_TEST,
    CAUSE_INCONSISTENCY,
    CAUSE_DUPLICATES,
    CAUSE_NONE,
} Cause;

/* Why it is not optimal. The choices are corrected one after another until the algorithm says that
 * it is, so the last one corrected is a cause, though perhaps not the only one. */
static Cause cause_of(const SearchConfig *config) {
    SearchConfig corrected = *config;
    Heuristic heuristic =
        *(config_heuristic(config) ? config_heuristic(config) : config->heuristic);
    corrected.heuristic = &heuristic;
    corrected.counts_blank = false;
    for (Cause cause = 0; cause < CAUSE_NONE && corrected.algorithm->is_optimal; cause++) {
        if (cause == CAUSE_WEIGHT)
            corrected.weight = fmin(corrected.weight, 1);
        heuristic.is_admissible |= cause == CAUSE_OVERESTIMATE;
        if (cause == CAUSE_GOAL_TEST)
            corrected.goal_test = GOAL_TEST_EXPAND;
        heuristic.is_consistent |= cause == CAUSE_INCONSISTENCY;
        if (cause == CAUSE_DUPLICATES)
            corrected.duplicates = DUPLICATES_DEFAULT;
        if (corrected.algorithm->is_optimal(&corrected))
            return cause;
    }
    return CAUSE_NONE;
}

static Guarantee why_not_optimal(const SearchConfig *config, bool is_h_known) {
    const Heuristic *heuristic = config_heuristic(config);
    const bool is_unsure = heuristic && !heuristic->is_admissible;
    Cause cause = cause_of(config);
    if (cause == CAUSE_INCONSISTENCY && is_unsure)
        cause = CAUSE_OVERESTIMATE;
    switch (cause) {
    case CAUSE_WEIGHT:
        return claim("No: weight over 1", "The weighted h may overestimate. With an admissible h "
                                          "it trades the cheapest path for speed.");
    case CAUSE_OVERESTIMATE:
        return !is_h_known
                   ? claim("Not sure: h may be high", "This h is not known to be admissible.")
                   : claim("No: h overestimates", "This h is not admissible.");
    case CAUSE_GOAL_TEST:
        return claim("No: early goal test", "Where moves have prices, the first path made to the "
                                            "goal need not be the cheapest.");
    case CAUSE_INCONSISTENCY:
        return claim("No: it never reopens", "This h is not consistent, and this duplicates rule "
                                             "ignores a cheaper path to an expanded board.");
    case CAUSE_DUPLICATES:
        return claim("No: it drops paths", "Going depth-first, it may first meet a board by a "
                                           "detour, and then drop the shorter path to it.");
    default:
        return claim("No", "It takes the first solution that it meets, however long.");
    }
}

static Guarantee optimality(const SearchConfig *config, bool is_h_known) {
    if (config_finds_cheapest(config))
        return claim("Yes", "No solution costs less than the one that it finds.");
    if (config_finds_shortest(config))
        return claim("No: fewest moves only", "It counts moves, and here moves have prices.");
    if (config->algorithm->kind == KIND_PORTFOLIO)
        return claim("Not in general", "It says so when it has proved a solution the shortest.");
    return why_not_optimal(config, is_h_known);
}

/* ---- Time and space ---- */

typedef struct {
    Guarantee time, space;
} Growth;

static Growth alike(const char *answer, const char *why) {
    return (Growth){claim(answer, why), claim(answer, why)};
}

static bool goes_by_prices(const SearchConfig *config) {
    return algorithm_goes_by_cost(config->algorithm) && !costs_are_level(config_costs(config));
}

/* Whether it expands no node whose g is over the cost of a cheapest solution. */
static bool stays_within_least_cost(const SearchConfig *config) {
    const Heuristic *heuristic = config_heuristic(config);
    SearchConfig tested_late = *config;
    tested_late.goal_test = GOAL_TEST_EXPAND;
    return !heuristic ||
           (config->algorithm->is_optimal && config->algorithm->is_optimal(&tested_late));
}

static const char PATH_ONLY[] = "It holds one path, and the siblings along it.";
static const char EVERY_BOARD[] = "It expands each board once at most, and keeps them all.";

static Growth growth_at_unbounded_depth(const SearchConfig *config) {
    if (config_stores_boards(config))
        return alike("O(N)", EVERY_BOARD);
    Growth growth = allows_cycles(config)
                        ? alike("Unbounded", "It may go round a cycle for ever.")
                        : alike("O(b^{m})", "It may try every path that repeats no board.");
    if (config->algorithm->frontier == FRONTIER_STACK)
        growth.space = claim(allows_cycles(config) ? "O(bm), m unbounded" : "O(bm)", PATH_ONLY);
    return growth;
}

static Growth growth_in_rounds(const SearchConfig *config) {
    static const struct {
        const char *round, *recursion, *space;
    } by_depth[] = {{"O(b^{d}) a round", "O(b^{2d})", "O(bd)"},
                    {"O(b^{1+C*/ε}) a round", "O(b^{2+2C*/ε})", "O(b·C*/ε)"},
                    {"O(b^{m}) a round", "O(b^{2m})", "O(bm)"}};
    if (config_stores_boards(config))
        return (Growth){claim("O(N) a round", "Each round expands a board once at most."),
                        claim("O(N)", "It keeps every board of the round.")};
    if (config->algorithm->bound == BOUND_DEPTH)
        return (Growth){claim("O(b^{d})", "The last round outweighs all those before it."),
                        claim("O(bd)", PATH_ONLY)};
    const int row = stays_within_least_cost(config) ? goes_by_prices(config) : 2;
    const Guarantee time =
        algorithm_is_recursive(config->algorithm)
            ? claim(by_depth[row].recursion, "For each new node it may expand the old ones again.")
            : claim(by_depth[row].round, "There is a round for each value of f up to the last.");
    return (Growth){time, claim(by_depth[row].space, PATH_ONLY)};
}

static Growth growth_of_best_first(const SearchConfig *config) {
    const bool is_late = config_goal_test(config) == GOAL_TEST_EXPAND;
    if (!stays_within_least_cost(config)) {
        return rule_skips_expanded_boards(config_duplicates(config))
                   ? alike("O(N)", EVERY_BOARD)
                   : alike("O(b^{m})", "It may be led deeper than the cheapest solution lies.");
    }
    if (goes_by_prices(config))
        return alike("O(b^{1+C*/ε})", "It may expand and keep every path that costs up to C*.");
    if (config_heuristic(config) && config_weight(config) > 0)
        return alike("O(b^{d})", "That is the worst case. The better h is, the smaller the base.");
    return is_late ? alike("O(b^{d+1})", "It tests a node when it pops it, and so makes and keeps "
                                         "part of the layer below the goal.")
                   : alike("O(b^{d})", "It makes and keeps every layer down to the goal.");
}

static Growth growth_of_local_search(const SearchConfig *config) {
    static const char walked[] = "It holds one node's children, and the path for the answer.";
    if (algorithm_anneals(config->algorithm)) {
        const Text steps =
            text_of("At most %s", text_counted(annealing_steps(config), "step").text);
        return (Growth){{steps, "By then it is frozen."}, claim("O(m)", walked)};
    }
    Growth growth = alike("O(bm)", "It makes the children along one path, and remembers them.");
    if (config_duplicates(config) != DUPLICATES_REACHED)
        growth.space = claim("O(b + m)", walked);
    return growth;
}

static Growth growth_of(const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    switch (algorithm->kind) {
    case KIND_ITERATIVE_DEEPENING:
    case KIND_RECURSIVE:
        return growth_in_rounds(config);
    case KIND_BIDIRECTIONAL:
        return alike("O(b^{d/2})", "Each end goes only half of the way.");
    case KIND_BEAM:
        return alike("O(kbm)", "At each depth it makes the children of k nodes at most.");
    case KIND_LOCAL:
        return growth_of_local_search(config);
    case KIND_CONSTRUCTIVE:
        return alike("O(n^{3}) moves", "Each of the n² tiles takes O(n) moves to place.");
    case KIND_PORTFOLIO:
        return (Growth){claim("A few seconds", "It stops by the clock."),
                        claim("O(km)", "Its widest beam holds the most.")};
    case KIND_SYSTEMATIC:
        break;
    }
    if (!has_fixed_limit(algorithm))
        return has_unbounded_depth(algorithm) ? growth_at_unbounded_depth(config)
                                              : growth_of_best_first(config);
    Growth growth = alike("O(b^{L})", "It may make and keep every node down to the limit.");
    if (algorithm->frontier == FRONTIER_STACK && !config_stores_boards(config))
        growth = (Growth){claim("O(b^{L})", "It may make every node down to the limit."),
                          claim("O(bL)", PATH_ONLY)};
    return growth;
}

Guarantee guarantee_of(const SearchConfig *config, const Board *goal, GuaranteeKind kind) {
    const bool is_h_known = !config->heuristic->custom ||
                            heuristic_is_checked(config->heuristic, config_costs(config), goal);
    const SearchConfig checked = config_as_checked(config, goal);
    if (kind == GUARANTEE_COMPLETE)
        return completeness(&checked);
    if (kind == GUARANTEE_OPTIMAL)
        return optimality(&checked, is_h_known);
    const Growth growth = growth_of(&checked);
    return kind == GUARANTEE_TIME ? growth.time : growth.space;
}

/* Only what stands in the brackets of an O counts. */
static bool has_symbol(const Guarantee *guarantee, const char *symbol) {
    const char *formula = strstr(guarantee->answer.text, "O(");
    const char *found = formula ? strstr(formula, symbol) : NULL;
    return found && found < strchr(formula, ')');
}

Text guarantees_key(const SearchConfig *config, const Board *goal) {
    static const char *const meanings[][2] = {
        {"b", "branching"},   {"d", "goal's depth"}, {"m", "greatest depth"},
        {"L", "limit"},       {"k", "beam width"},   {"N", "number of boards"},
        {"n", "longer side"}, {"C*", "least cost"},  {"ε", "cheapest move"}};
    const SearchConfig checked = config_as_checked(config, goal);
    const Growth growth = growth_of(&checked);
    Text key = {{0}};
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        const char *symbol = meanings[i][0];
        if (has_symbol(&growth.time, symbol) || has_symbol(&growth.space, symbol))
            text_append(&key, "%s%s:\u00a0%s", key.text[0] ? ", " : "", symbol, meanings[i][1]);
    }
    return key;
}
