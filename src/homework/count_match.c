/* Runs the search under each combination of rules, and compares its expansions with the
 * student's count. There are up to 720 combinations, but many need no run of their own: one run
 * settles both goal tests, some tie rules come to the same, and one run that goes far past the
 * count can rule out a duplicates rule. */
#include "tilescope/homework/count_match.h"

#include "tilescope/puzzle/parity.h"
#include "tilescope/search/state.h"

#include <math.h>

/* Searches go a little past the wanted count, to find the nearest one above it. */
enum { LEAST_OVERSHOOT = 2000, OVERSHOOT_DIVISOR = 16 };

typedef enum { COUNT_UNKNOWN, COUNT_EXACT, COUNT_TOO_HIGH, COUNT_PAST_LIMIT } CountKind;

typedef struct {
    CountKind kind;
    bool is_solved;
    uint64_t expanded;
} Count;

typedef struct {
    const Question *question;
    CountMatch *match;
    RuleGroup group;
    Deadline deadline;
    Search *search;
    StateShape shape;
    State goal;
    Count when_goal_added; /* in the run in progress */
    double shortest;       /* moves: 0 until known, and INFINITY if there is no solution */
    bool is_too_high[DUPLICATES_COUNT];
    Count counts[DUPLICATES_COUNT][TIES_COUNT][MOVE_ORDER_COUNT][GOAL_TEST_COUNT];
} Matcher;

/* ---- One run ---- */

/* Until the goal is added, the two goal tests do just the same. */
static void watch_for_goal(void *context, const Search *search, const SearchEvent *event) {
    (void)search;
    Matcher *matcher = context;
    if (state_equal(matcher->shape, event->state, matcher->goal.words) &&
        matcher->when_goal_added.kind == COUNT_UNKNOWN)
        matcher->when_goal_added = (Count){COUNT_EXACT, true, event->counters->expanded};
}

static bool must_stop(void *context) {
    const Matcher *matcher = context;
    return deadline_is_due(&matcher->deadline);
}

static uint64_t steps_allowed(const Matcher *matcher, const SearchConfig *config) {
    const bool may_never_end = !config_stores_boards(config) &&
                               !algorithm_is_bounded(config->algorithm) &&
                               config->limits.expansions == NO_EXPANSION_LIMIT;
    const uint64_t horizon = matcher->match->horizon;
    return (may_never_end ? min_u64(horizon, MATCH_ENDLESS_EXPANSIONS) : horizon) + 1;
}

static Count count_so_far(const Matcher *matcher) {
    const SearchStatus status = search_status(matcher->search);
    const uint64_t expanded = search_counters(matcher->search)->expanded;
    if (status != SEARCH_RUNNING && status != SEARCH_LIMIT && status != SEARCH_CANCELLED)
        return (Count){COUNT_EXACT, status == SEARCH_SOLVED, expanded};
    if (expanded > matcher->match->wanted)
        return (Count){.kind = COUNT_TOO_HIGH};
    return (Count){.kind = status == SEARCH_CANCELLED ? COUNT_UNKNOWN : COUNT_PAST_LIMIT};
}

/* A search that finds shortest paths and stores no boards expands the same nodes, whatever the
 * order and the ties, until its f or its bound comes within a move of the solution's length. So if
 * it passes the horizon before that, so would all the others with its duplicates rule. Under an
 * inconsistent heuristic f may fall again, and so does not tell how far the search has come. */
static bool proves_rule_too_high(const Matcher *matcher, const SearchConfig *config) {
    const SearchCounters *counters = search_counters(matcher->search);
    if (config_stores_boards(config) || !config_finds_shortest(config) ||
        counters->expanded <= matcher->match->horizon)
        return false;
    const Heuristic *heuristic = config_heuristic(config);
    if (heuristic && !heuristic->is_consistent && !algorithm_deepens(config->algorithm))
        return false;
    const double level =
        algorithm_deepens(config->algorithm) ? counters->bound : search_current(matcher->search).f;
    return level < matcher->shortest - 1;
}

/* Fills in the count under each goal test that is being tried. */
static void run(Matcher *matcher, Combination rules, Count counts[GOAL_TEST_COUNT]) {
    if (group_allows(matcher->group, RULE_GOAL_TEST, GOAL_TEST_EXPAND))
        rules.values[RULE_GOAL_TEST] = GOAL_TEST_EXPAND;
    const SearchConfig config = combination_config(rules, &matcher->question->config);
    matcher->when_goal_added = (Count){.kind = COUNT_UNKNOWN};
    question_restart(matcher->question, matcher->search, rules);
    search_advance(matcher->search, steps_allowed(matcher, &config));
    counts[GOAL_TEST_EXPAND] = counts[GOAL_TEST_GENERATE] = count_so_far(matcher);
    if (rules.values[RULE_GOAL_TEST] == GOAL_TEST_EXPAND &&
        matcher->when_goal_added.kind == COUNT_EXACT)
        counts[GOAL_TEST_GENERATE] = matcher->when_goal_added;
    if (proves_rule_too_high(matcher, &config))
        matcher->is_too_high[rules.values[RULE_DUPLICATES]] = true;
}

/* ---- Every combination ---- */

/* Left at 0 where it would take long to find, which only costs the short cut above. */
static double shortest_length(const Question *question) {
    enum { MOST_EXPANSIONS = 50000 };
    if (!parity_can_reach(&question->start, &question->goal))
        return INFINITY;
    SearchConfig config = config_default();
    config.limits.expansions = MOST_EXPANSIONS;
    SearchResult result = search_run(&config, &question->start, &question->goal, NULL);
    const double length = (double)result.path.length;
    search_result_free(&result);
    return length;
}

/* Where equal priorities mean equal h, "lowest h, then newest" is just "newest". */
static Ties effective_ties(const Algorithm *algorithm, Ties ties) {
    const bool ties_share_h = algorithm->ranks_by != RANKS_BY_F;
    return ties == TIES_LOW_H && ties_share_h ? TIES_LIFO : ties;
}

static Count count_under(Matcher *matcher, Combination rules) {
    const uint8_t *values = rules.values;
    const Ties ties = effective_ties(matcher->question->config.algorithm, (Ties)values[RULE_TIES]);
    Count *counts = matcher->counts[values[RULE_DUPLICATES]][ties][values[RULE_ORDER]];
    const Count *count = &counts[values[RULE_GOAL_TEST]];
    if (count->kind == COUNT_UNKNOWN && matcher->is_too_high[values[RULE_DUPLICATES]])
        return (Count){.kind = COUNT_TOO_HIGH};
    if (count->kind == COUNT_UNKNOWN && !must_stop(matcher))
        run(matcher, rules, counts);
    return *count;
}

static void note_near(NearCount *near, Combination rules, uint64_t expanded, bool is_nearer) {
    if (near->fits.count == 0 || is_nearer) {
        near->expanded = expanded;
        near->fits.count = 0;
    }
    if (expanded == near->expanded)
        fits_add(&near->fits, rules);
}

static void note_count(CountMatch *match, Combination rules, Count count) {
    match->out_of_time += count.kind == COUNT_UNKNOWN;
    match->past_limit += count.kind == COUNT_PAST_LIMIT;
    if (count.kind != COUNT_EXACT || count.expanded > match->horizon)
        return;
    if (count.expanded == match->wanted)
        fits_add(&match->exact, rules);
    else if (count.is_solved && count.expanded + 1 == match->wanted)
        fits_add(&match->with_goal, rules);
    else if (count.expanded < match->wanted)
        note_near(&match->below, rules, count.expanded, count.expanded > match->below.expanded);
    else
        note_near(&match->above, rules, count.expanded, count.expanded < match->above.expanded);
}

/* The runs that may settle many combinations at once go first, in case time runs out. */
static void try_short_cuts(Matcher *matcher, const Combination *list, int count) {
    if (matcher->match->horizon > MATCH_ENDLESS_EXPANSIONS)
        return;
    for (int i = 0; i < count; i++) {
        if (i == 0 || list[i].values[RULE_DUPLICATES] != list[i - 1].values[RULE_DUPLICATES])
            count_under(matcher, list[i]);
    }
}

static void try_all(Matcher *matcher) {
    const SearchConfig *config = &matcher->question->config;
    CountMatch *match = matcher->match;
    Combination list[MAX_COMBINATIONS];
    match->tried = group_list(matcher->group, config->algorithm, list);
    try_short_cuts(matcher, list, match->tried);
    for (int i = 0; i < match->tried; i++)
        note_count(match, list[i], count_under(matcher, list[i]));
    Fits *lists[] = {&match->exact, &match->with_goal, &match->below.fits, &match->above.fits};
    for (int i = 0; i < COUNT_OF(lists); i++)
        fits_sort(lists[i], combination_of(config));
}

static uint64_t horizon_beyond(uint64_t wanted) {
    const uint64_t overshoot = max_u64(LEAST_OVERSHOOT, wanted / OVERSHOOT_DIVISOR);
    return min_u64(wanted, UINT64_MAX - 1 - overshoot) + overshoot;
}

bool count_match(const Question *question, uint64_t wanted, CancelToken cancel, CountMatch *match) {
    *match = (CountMatch){.wanted = wanted, .horizon = horizon_beyond(wanted)};
    const StateShape shape = state_shape(question->start.size);
    Matcher matcher = {.question = question,
                       .match = match,
                       .group = group_to_try(&question->config, question->fixed_rules),
                       .deadline = deadline_for(question, cancel),
                       .shape = shape,
                       .goal = state_from_board(shape, &question->goal),
                       .shortest = shortest_length(question)};
    const SearchObserver observer = {&matcher, EVENT_ADDED, watch_for_goal, {must_stop, &matcher}};
    matcher.search = question_search(question, &observer);
    if (!matcher.search)
        return false;
    try_all(&matcher);
    search_destroy(matcher.search);
    return true;
}
