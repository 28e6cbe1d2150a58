/* Runs the search under each combination of rules, the likeliest first, and compares its counters
 * with the student's. There are up to 4,032 combinations, but many need little or no running: a
 * run stops once it has passed the student's counts, a combination is dropped at the first board
 * that it does not fit, one run settles both goal tests, some tie rules come to the same, and one
 * run that goes far past the count can rule out a duplicates rule. */
#include "tilescope/homework/count_match.h"

#include "homework/tally.h"
#include "tilescope/search/state.h"

#include <stdlib.h>

/* Searches go a little past a single count, to find the nearest one above it. */
enum { LEAST_OVERSHOOT = 2000, OVERSHOOT_DIVISOR = 16, LEAST_STRIDE = 32 };

typedef enum { RUN_UNKNOWN, RUN_FINISHED, RUN_TOO_HIGH, RUN_PAST_LIMIT } RunKind;

typedef struct {
    RunKind kind;
    Tally tally;
} Run;

/* One row of the student's results, with the runs made on its board. */
typedef struct {
    const CountRow *row;
    Trials trials;
    StateShape shape;
    State goal;
    bool knows_shortest; /* only under unit costs, which the short cuts assume */
    PathCost shortest;
    bool is_too_high[DUPLICATES_COUNT][2]; /* and by whether the blank is counted */
    Run *runs;                             /* by combination_index; NULL until the first */

    /* Of the run in progress. */
    uint64_t added;
    Run when_goal_added;
} Case;

typedef struct {
    const Question *question;
    CountMatch *match;
    Deadline deadline;
    const CountRow *rows;
    Case *cases; /* the quickest first */
    int case_count;
    uint64_t overshoot;
    bool lacks_memory;
} Matcher;

/* ---- One run ---- */

static void watch_additions(void *context, const Search *search, const SearchEvent *event) {
    (void)search;
    Case *own = context;
    own->added += event->depth > 0;
    if (own->when_goal_added.kind == RUN_UNKNOWN &&
        state_equal(own->shape, event->state, own->goal.words)) {
        own->when_goal_added = (Run){RUN_FINISHED, tally_of(event->counters, own->added)};
        own->when_goal_added.tally.is_solved = true;
        own->when_goal_added.tally.values[METRIC_LENGTH] = event->depth;
    }
}

static bool must_stop(void *context) {
    return deadline_is_due(context);
}

static bool has_passed(const Counts *counts, const Tally *tally, uint64_t overshoot) {
    for (Metric metric = 0; metric < METRIC_LENGTH; metric++) {
        const uint64_t least = tally_value(tally, metric, COUNTS_ONLY_ADDED);
        if (counts_has(counts, metric) && least > overshoot &&
            least - overshoot > counts->values[metric])
            return true;
    }
    return false;
}

static Run advance(const Matcher *matcher, Case *own, Search *search, const SearchConfig *config) {
    const bool may_never_end = !config_stores_boards(config) &&
                               !algorithm_is_bounded(config->algorithm) &&
                               config->limits.expansions == NO_EXPANSION_LIMIT;
    const Counts *counts = &own->row->counts;
    for (;;) {
        const SearchStatus status = search_status(search);
        const Tally tally = tally_of(search_counters(search), own->added);
        const uint64_t expanded = tally.values[METRIC_EXPANDED];
        if (status != SEARCH_RUNNING && status != SEARCH_LIMIT && status != SEARCH_CANCELLED)
            return (Run){RUN_FINISHED, tally_take(search, own->added)};
        const bool is_given_up =
            status != SEARCH_RUNNING || (may_never_end && expanded > MATCH_ENDLESS_EXPANSIONS);
        if (has_passed(counts, &tally, is_given_up ? 0 : matcher->overshoot))
            return (Run){RUN_TOO_HIGH, tally};
        if (is_given_up)
            return (Run){status == SEARCH_CANCELLED ? RUN_UNKNOWN : RUN_PAST_LIMIT, tally};
        search_advance(search, LEAST_STRIDE + expanded / 64);
    }
}

/* A search that finds shortest paths expands the same nodes, whatever the order and the ties, until
 * its f or its bound comes within a move of the solution's length. So if it passes the student's
 * count before that, so would all the others with its duplicates rule. Under an inconsistent
 * heuristic f may fall again, and so does not tell how far the search has come. */
static bool proves_rule_too_high(const Matcher *matcher, const Case *own, const Search *search,
                                 const SearchConfig *config) {
    const bool deepens = algorithm_deepens(config->algorithm);
    const Heuristic *heuristic = config_heuristic(config);
    Counts expansions = own->row->counts;
    expansions.given &= 1U << METRIC_EXPANDED;
    const Tally tally = tally_of(search_counters(search), 0);
    if (!own->knows_shortest || !config_finds_shortest(config) ||
        !has_passed(&expansions, &tally, matcher->overshoot))
        return false;
    if (!deepens &&
        (config->algorithm->kind != KIND_SYSTEMATIC || (heuristic && !heuristic->is_consistent)))
        return false;
    const double level = deepens ? search_counters(search)->bound : search_current(search).f;
    return level < (double)own->shortest - 1;
}

/* Until the goal is added, the two goal tests do just the same, so a run under the later test
 * settles both. */
static void make_run(Matcher *matcher, Case *own, Combination rules) {
    const SearchConfig config = combination_config(rules, &matcher->question->config);
    own->added = 0;
    own->when_goal_added.kind = RUN_UNKNOWN;
    Search *search = trials_begin(&own->trials, rules);
    if (!search) {
        matcher->lacks_memory = true;
        return;
    }
    const Run run = own->runs[combination_index(rules)] = advance(matcher, own, search, &config);
    if (run.kind == RUN_TOO_HIGH && proves_rule_too_high(matcher, own, search, &config))
        own->is_too_high[rules.values[RULE_DUPLICATES]][rules.values[RULE_BLANK]] = true;
    const AlgorithmKind kind = config.algorithm->kind;
    if (rules.values[RULE_GOAL_TEST] == GOAL_TEST_EXPAND &&
        (kind == KIND_SYSTEMATIC || kind == KIND_ITERATIVE_DEEPENING)) {
        rules.values[RULE_GOAL_TEST] = GOAL_TEST_GENERATE;
        own->runs[combination_index(rules)] =
            own->when_goal_added.kind == RUN_FINISHED ? own->when_goal_added : run;
    }
    if (matcher->case_count > 1)
        search_restart(search); /* so that the rows do not all hold their nodes at once */
}

static bool open_case(const Matcher *matcher, Case *own) {
    Question *question = &own->trials.question;
    *question = *matcher->question;
    question->start = own->row->start;
    question->goal = own->row->goal;
    own->shape = state_shape(question->start.size);
    own->goal = state_from_board(own->shape, &question->goal);
    own->knows_shortest =
        costs_are_unit(&question->config.costs) && question_least_cost(question, &own->shortest);
    own->runs = calloc(MAX_COMBINATIONS, sizeof *own->runs);
    return own->runs != NULL;
}

static Run run_under(Matcher *matcher, Case *own, Combination rules) {
    const SearchConfig config = combination_config(rules, &matcher->question->config);
    const bool is_due = deadline_is_due(&matcher->deadline);
    if (!own->runs && !is_due && !open_case(matcher, own))
        matcher->lacks_memory = true;
    if (!own->runs)
        return (Run){.kind = RUN_UNKNOWN};
    /* A length alone needs no run where the search is sure to find a shortest path. */
    if (own->row->counts.given == 1U << METRIC_LENGTH && own->knows_shortest &&
        config_finds_shortest(&config))
        return (Run){RUN_FINISHED,
                     {.values = {[METRIC_LENGTH] = own->shortest}, .is_solved = true}};
    rules = combination_in_effect(rules, config.algorithm);
    const Run *run = &own->runs[combination_index(rules)];
    if (run->kind == RUN_UNKNOWN &&
        own->is_too_high[rules.values[RULE_DUPLICATES]][rules.values[RULE_BLANK]])
        return (Run){.kind = RUN_TOO_HIGH};
    if (run->kind == RUN_UNKNOWN && !is_due)
        make_run(matcher, own, rules);
    return *run;
}

/* ---- One combination ---- */

static bool has_value(const Run *run, Metric metric) {
    return run->kind == RUN_FINISHED && (metric != METRIC_LENGTH || run->tally.is_solved);
}

/* Of `ways`, which has a bit for each way of counting, those under which the run gives `wanted`. */
static unsigned ways_that_give(const Run *run, Metric metric, uint64_t wanted, unsigned ways) {
    for (unsigned counting = 0; counting < COUNTING_WAYS; counting++) {
        if (!has_value(run, metric) || tally_value(&run->tally, metric, counting) != wanted)
            ways &= ~(1U << counting);
    }
    return ways;
}

static void note_near(Matcher *matcher, Combination rules, uint64_t value, uint64_t wanted) {
    CountMatch *match = matcher->match;
    NearCount *near = value < wanted ? &match->below : &match->above;
    if (value > match->horizon)
        return;
    if (near->set_count == 0 || (value < wanted ? value > near->value : value < near->value))
        *near = (NearCount){value, 0, rules};
    near->set_count += value == near->value;
    if (value > wanted)
        matcher->overshoot = min_u64(matcher->overshoot, value - wanted);
}

static void note_misfit(Matcher *matcher, const PartialFit *misfit) {
    CountMatch *match = matcher->match;
    if (misfit->agreed > match->closest.agreed)
        match->closest = *misfit;
    if (match->horizon > 0 && misfit->has_value)
        note_near(matcher, misfit->fit.rules, misfit->value,
                  matcher->rows[0].counts.values[misfit->metric]);
}

static void try_rules(Matcher *matcher, Combination rules) {
    CountMatch *match = matcher->match;
    unsigned ways = (1U << COUNTING_WAYS) - 1;
    RuleFit fit = {rules, 0};
    int agreed = 0;
    for (Case *own = matcher->cases; own < matcher->cases + matcher->case_count; own++) {
        const Run run = run_under(matcher, own, rules);
        match->out_of_time += run.kind == RUN_UNKNOWN;
        match->past_limit += run.kind == RUN_PAST_LIMIT;
        if (run.kind == RUN_UNKNOWN || run.kind == RUN_PAST_LIMIT)
            return;
        for (Metric metric = 0; metric <= METRIC_LENGTH; metric++) {
            if (!counts_has(&own->row->counts, metric))
                continue;
            ways = ways_that_give(&run, metric, own->row->counts.values[metric], ways);
            if (ways == 0) {
                note_misfit(matcher, &(PartialFit){fit, agreed, (int)(own->row - matcher->rows),
                                                   metric, has_value(&run, metric),
                                                   tally_value(&run.tally, metric, fit.counting)});
                return;
            }
            fit.counting = (uint8_t)__builtin_ctz(ways);
            agreed++;
        }
    }
    fits_add(&match->fits, fit);
    matcher->overshoot = 0;
}

/* ---- Every combination ---- */

/* Roughly how long a run on this row may take. */
static uint64_t effort(const Case *own) {
    const Counts *counts = &own->row->counts;
    const Metric first = (Metric)__builtin_ctz(counts->given);
    return first == METRIC_LENGTH ? UINT64_MAX : counts->values[first];
}

static int compare_efforts(const void *a, const void *b) {
    return (effort(a) > effort(b)) - (effort(a) < effort(b));
}

static void set_horizon(Matcher *matcher) {
    const Counts *counts = &matcher->rows[0].counts;
    if (matcher->case_count > 1 || __builtin_popcount(counts->given) > 1)
        return;
    const uint64_t wanted = counts->values[__builtin_ctz(counts->given)];
    matcher->overshoot = max_u64(LEAST_OVERSHOOT, wanted / OVERSHOOT_DIVISOR);
    matcher->match->horizon = min_u64(wanted, UINT64_MAX - matcher->overshoot) + matcher->overshoot;
}

bool count_match(const Question *question, const CountRow *rows, int row_count, CancelToken cancel,
                 CountMatch *match) {
    *match = (CountMatch){0};
    Matcher matcher = {.question = question,
                       .match = match,
                       .deadline = deadline_for(question, cancel),
                       .rows = rows,
                       .cases = calloc((size_t)row_count, sizeof(Case)),
                       .case_count = row_count};
    if (!matcher.cases)
        return false;
    for (int i = 0; i < row_count; i++)
        matcher.cases[i].row = &rows[i];
    qsort(matcher.cases, (size_t)row_count, sizeof(Case), compare_efforts);
    for (Case *own = matcher.cases; own < matcher.cases + row_count; own++)
        own->trials.observer =
            (SearchObserver){own, EVENT_ADDED, watch_additions, {must_stop, &matcher.deadline}};
    set_horizon(&matcher);
    Combination list[MAX_COMBINATIONS];
    match->tried =
        group_list(group_to_try(&question->config, question->fixed_rules), &question->config, list);
    for (int i = 0; i < match->tried && !matcher.lacks_memory; i++)
        try_rules(&matcher, list[i]);
    fits_sort(&match->fits, &question->config);
    for (int i = 0; i < row_count; i++) {
        trials_close(&matcher.cases[i].trials);
        free(matcher.cases[i].runs);
    }
    free(matcher.cases);
    return !matcher.lacks_memory;
}
