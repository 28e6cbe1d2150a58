/* IDA* for when only the answer matters: nodes in any order, on every core, and without the runs
 * of moves that another run does as well. The solution is a shortest one, and the same on any
 * number of threads; the counts may differ from run to run.
 *
 * A comb keeps no paths, so a round only learns which of its jobs has the goal below it. That job
 * then becomes the root of a far smaller thicket, and so on down. */
#include "search/engine.h"

#include "search/fast/batch/work_split.h"
#include "tilescope/base/thread_pool.h"
#include "tilescope/puzzle/parity.h"

/* Sizes are guesses at a number of expansions. They only decide how much preparation pays. */
enum { GROWTH_PER_ROUND = 6, SHRINKAGE_PER_THICKET = 200 };

/* Work is a size times the bytes of a node, by which the time for a node roughly goes. */
enum { WORK_PER_THREAD = 100000, WORK_FOR_FIRST_LESSON = 150000, WORK_PER_EFFORT = 8000 };

/* The first lesson finds the redundant runs of six moves, which save the most. */
enum { FIRST_LESSON = 1200, GROWTH_PER_LESSON = 5 };

typedef struct {
    Search *search;
    CombRules rules;
    Crew *crew;
    int cores; /* 0 until a round is large enough to ask */
    /* Where the next thicket starts: the start, or a node on the way to the goal. */
    NodeRoom root;
    Path path; /* as long as the bound, and filled in as far as the root */
} Deepening;

/* It is unknown only if the search has ended. */
typedef enum { BELOW_IS_GOAL, BELOW_IS_NOTHING, BELOW_IS_UNKNOWN } Below;

/* Under a rule that stores boards the length depends on the order of the nodes. And a search that
 * cannot succeed is only run to be watched. */
bool deepening_applies(const Plan *plan) {
    return plan->algorithm->fast_path == FAST_PATH_COMB && config_finds_shortest(&plan->config) &&
           gauge_suits(&plan->estimator) && parity_can_reach(&plan->start, &plan->goal);
}

/* The threads' stacks lie outside the budget, and have raised the peak already. */
static void account_for_memory(Search *search) {
    search->counters.bytes = search->budget.used;
    search->counters.peak_bytes = max_u64(search->counters.peak_bytes, search->budget.peak);
}

static uint64_t work_of(const Deepening *deepening, uint64_t size) {
    return size * deepening->rules.gauge.node_bytes;
}

static int threads_for(Deepening *deepening, uint64_t size) {
    const uint64_t worth_starting = work_of(deepening, size) / WORK_PER_THREAD;
    if (worth_starting < 2)
        return 1;
    if (deepening->cores == 0)
        deepening->cores = crew_size(deepening->search->plan.config.threads);
    return (int)min_u64(worth_starting, deepening->cores);
}

static void grow_top(Deepening *deepening, Thicket *thicket) {
    SearchCounters *counters = &deepening->search->counters;
    const uint64_t allowed = deepening->search->plan.config.limits.expansions - counters->expanded;
    const CombTally tally = thicket_grow(thicket, &deepening->root.twig, allowed);
    counters->expanded += tally.expanded;
    counters->generated += tally.generated;
    counters->frontier = thicket->count - tally.expanded;
    counters->max_frontier = max_u64(counters->max_frontier, counters->frontier);
    counters->max_depth = (uint32_t)max_u64(counters->max_depth, tally.max_g);
}

/* If the goal is below the root, the root moves towards it. */
static Below look_below_root(Deepening *deepening, uint64_t size) {
    Search *search = deepening->search;
    Thicket thicket;
    if (!thicket_open(&thicket, &deepening->rules, size, &search->budget)) {
        ending_out_of_memory(search);
        return BELOW_IS_UNKNOWN;
    }
    account_for_memory(search);
    grow_top(deepening, &thicket);
    Below below = BELOW_IS_NOTHING;
    if (thicket.job_count > 0 &&
        !thicket_comb(&thicket, search, deepening->crew, threads_for(deepening, size)))
        below = BELOW_IS_UNKNOWN;
    if (thicket.lead != THICKET_NO_NODE) {
        below = BELOW_IS_GOAL;
        thicket_trace(&thicket, deepening->path.moves);
        memcpy(&deepening->root, comb_node(&deepening->rules, thicket.nodes, thicket.lead),
               deepening->rules.gauge.node_bytes);
    }
    thicket_close(&thicket, &search->budget);
    return search->status == SEARCH_RUNNING ? below : BELOW_IS_UNKNOWN;
}

/* Without the memory to learn more, the pruner just stays as it is. */
static void teach_pruner(Deepening *deepening, uint64_t size) {
    Pruner *pruner = &deepening->rules.pruner;
    const uint64_t work = work_of(deepening, size);
    const uint64_t effort =
        min_u64(max_u64(work / WORK_PER_EFFORT, FIRST_LESSON), PRUNER_MOST_EFFORT);
    if (work >= WORK_FOR_FIRST_LESSON && effort >= GROWTH_PER_LESSON * pruner->effort)
        pruner_learn(pruner, (size_t)effort, &deepening->search->budget);
}

static Below run_round(Deepening *deepening, uint32_t bound, uint64_t size) {
    Search *search = deepening->search;
    path_free(&deepening->path);
    if (!path_allocate(&deepening->path, bound)) {
        ending_memory_refused(search);
        return BELOW_IS_UNKNOWN;
    }
    teach_pruner(deepening, size);
    deepening->rules.bound = bound;
    comb_plant(&deepening->rules, &search->plan.start, MOVE_NONE, 0, &deepening->root.twig);
    Below below = look_below_root(deepening, size);
    while (below == BELOW_IS_GOAL && deepening->root.twig.g < bound) {
        size /= SHRINKAGE_PER_THICKET;
        below = look_below_root(deepening, size);
    }
    return below;
}

/* Each move takes the blank to a cell of the other colour on a chessboard, so the lengths of all
 * solutions are even or all are odd. */
static uint32_t first_bound(const Plan *plan, uint32_t h) {
    const int columns = plan->start.size.columns;
    const int from = plan->start.blank;
    const int to = plan->goal.blank;
    return h + (h + from % columns + from / columns + to % columns + to / columns) % 2;
}

/* Returns false if the search has ended without a solution. */
static bool run_rounds(Deepening *deepening) {
    Search *search = deepening->search;
    const Plan *plan = &search->plan;
    SearchCounters *counters = &search->counters;
    const uint32_t h = (uint32_t)estimator_value(&plan->estimator, plan->start.tiles);
    uint64_t size = 0;
    counters->round = 0;
    for (uint32_t bound = first_bound(plan, h);; bound += 2) {
        counters->bound = bound;
        counters->round++;
        const uint64_t expanded_before = counters->expanded;
        const Below below = run_round(deepening, bound, size);
        if (below != BELOW_IS_NOTHING || ending_poll(search))
            return below == BELOW_IS_GOAL;
        size = (counters->expanded - expanded_before) * GROWTH_PER_ROUND;
    }
}

/* The goal takes the place of the start in the store, as the current node. */
static void end_at_goal(Search *search, Path path) {
    store_clear(&search->store);
    frontier_pop(&search->frontier);
    search->current = store_append(&search->store, search->plan.goal_state.words, NO_NODE,
                                   MOVE_NONE, (uint32_t)path.length);
    ending_solved_by(search, path, true);
}

void deepening_run(Search *search) {
    const Plan *plan = &search->plan;
    Deepening deepening = {.search = search};
    if (!comb_rules_open(&deepening.rules, &plan->estimator, plan->config.order, &search->budget)) {
        ending_out_of_memory(search);
        return;
    }
    deepening.crew = crew_create();
    if (!deepening.crew)
        ending_memory_refused(search);
    const bool is_solved = deepening.crew && run_rounds(&deepening);
    crew_destroy(deepening.crew);
    comb_rules_close(&deepening.rules, &search->budget);
    account_for_memory(search);
    if (is_solved)
        end_at_goal(search, deepening.path);
    else
        path_free(&deepening.path);
}
