/* IDA* for when only the answer matters (`--fast`): nodes in any order, on every core, and with
 * move pruning, which skips a sequence of moves if another has the same effect. The solution is
 * a shortest one, and the same on any number of threads; the counts may differ from run to run.
 * The whole search is one step.
 *
 * Each round's tree is split into jobs for the threads. The batched search that does a job keeps
 * no paths, so a round only learns which job has the goal below it. That job then becomes the
 * root of a far smaller split, and so on down to the goal. */
#include "search/fast/fast_path.h"

#include "search/ending.h"
#include "search/fast/batch/work_split.h"
#include "tilescope/base/thread_pool.h"
#include "tilescope/puzzle/parity.h"

/* Sizes are guesses at a number of expansions. They only decide how much preparation pays. */
enum { GROWTH_PER_ROUND = 6, SHRINKAGE_PER_SPLIT = 200 };

/* Work is a size times the bytes of a node, by which the time for a node roughly goes. */
enum { WORK_PER_THREAD = 100000, WORK_FOR_FIRST_PRUNING = 150000, WORK_PER_EFFORT = 8000 };

/* The first effort is enough to find the redundant sequences of six moves, which save the most. */
enum { FIRST_PRUNING_EFFORT = 1200, GROWTH_PER_PRUNING = 5 };

typedef struct {
    Search *search;
    BatchRules rules;
    ThreadPool *thread_pool;
    int cores; /* 0 until a round is large enough to ask */
    /* Where the next work split starts: the start, or a node on the way to the goal. */
    NodeRoom root;
    Path path; /* as long as the bound, and filled in as far as the root */
} ParallelIdastar;

/* What lies below the root, within the bound. It is unknown only if the search has ended. */
typedef enum { BELOW_IS_GOAL, BELOW_IS_NOTHING, BELOW_IS_UNKNOWN } Below;

/* Only for a search that has not begun and that nobody watches. Under a rule that stores boards the
 * length would depend on the order of the nodes. And a search that cannot succeed is only run to be
 * watched. */
static bool applies(const Search *search) {
    const Plan *plan = &search->plan;
    return plan->config.is_fast && plan->observer.events == 0 && search->counters.steps == 0 &&
           config_finds_shortest(&plan->config) && kernel_suits(&plan->estimator) &&
           parity_can_reach(&plan->start, &plan->goal);
}

/* The threads' stacks lie outside the budget, and have raised the peak already. */
static void count_memory(Search *search) {
    search->counters.bytes = search->budget.used;
    search->counters.peak_bytes = max_u64(search->counters.peak_bytes, search->budget.peak);
}

static uint64_t work_of(const ParallelIdastar *idastar, uint64_t size) {
    return size * idastar->rules.kernel.node_bytes;
}

static int threads_for(ParallelIdastar *idastar, uint64_t size) {
    const uint64_t worth_starting = work_of(idastar, size) / WORK_PER_THREAD;
    if (worth_starting < 2)
        return 1;
    if (idastar->cores == 0)
        idastar->cores = thread_pool_size(idastar->search->plan.config.threads);
    return (int)min_u64(worth_starting, idastar->cores);
}

static void grow_top(ParallelIdastar *idastar, WorkSplit *split) {
    SearchCounters *counters = &idastar->search->counters;
    const uint64_t allowed = idastar->search->plan.config.limits.expansions - counters->expanded;
    const BatchCounts counts = work_split_grow(split, &idastar->root.head, allowed);
    counters->popped = counters->expanded += counts.expanded;
    counters->generated += counts.generated;
    counters->frontier = split->count - counts.expanded;
    count_stored(counters, split->count);
    counters->max_frontier = max_u64(counters->max_frontier, counters->frontier);
    counters->max_depth = (uint32_t)max_u64(counters->max_depth, counts.max_g);
}

/* If the goal is below the root, the root moves towards it. */
static Below look_below_root(ParallelIdastar *idastar, uint64_t size) {
    Search *search = idastar->search;
    WorkSplit split;
    if (!work_split_open(&split, &idastar->rules, size, &search->budget)) {
        ending_out_of_memory(search);
        return BELOW_IS_UNKNOWN;
    }
    count_memory(search);
    grow_top(idastar, &split);
    Below below = BELOW_IS_NOTHING;
    if (split.job_count > 0 &&
        !work_split_search(&split, search, idastar->thread_pool, threads_for(idastar, size)))
        below = BELOW_IS_UNKNOWN;
    if (split.towards_goal != WORK_SPLIT_NO_NODE) {
        below = BELOW_IS_GOAL;
        work_split_trace(&split, idastar->path.moves);
        memcpy(&idastar->root, batch_node(&idastar->rules, split.nodes, split.towards_goal),
               idastar->rules.kernel.node_bytes);
    }
    work_split_close(&split, &search->budget);
    return search->status == SEARCH_RUNNING ? below : BELOW_IS_UNKNOWN;
}

/* Without the memory to learn more, the move pruning just stays as it is. */
static void extend_pruning(ParallelIdastar *idastar, uint64_t size) {
    MovePruning *pruning = &idastar->rules.pruning;
    const uint64_t work = work_of(idastar, size);
    const uint64_t effort =
        min_u64(max_u64(work / WORK_PER_EFFORT, FIRST_PRUNING_EFFORT), PRUNING_MOST_EFFORT);
    if (work >= WORK_FOR_FIRST_PRUNING && effort >= GROWTH_PER_PRUNING * pruning->effort)
        move_pruning_learn(pruning, (size_t)effort, &idastar->search->budget);
}

static Below run_round(ParallelIdastar *idastar, uint32_t bound, uint64_t size) {
    Search *search = idastar->search;
    path_free(&idastar->path);
    if (!path_allocate(&idastar->path, bound)) {
        ending_memory_refused(search);
        return BELOW_IS_UNKNOWN;
    }
    extend_pruning(idastar, size);
    idastar->rules.bound = bound;
    batch_make_root(&idastar->rules, &search->plan.start, MOVE_NONE, 0, &idastar->root.head);
    Below below = look_below_root(idastar, size);
    while (below == BELOW_IS_GOAL && idastar->root.head.g < bound) {
        size /= SHRINKAGE_PER_SPLIT;
        below = look_below_root(idastar, size);
    }
    return below;
}

/* Each move takes the blank to a cell of the other colour on a chessboard, so the lengths of all
 * solutions are even or all are odd. */
static uint32_t first_bound(const Plan *plan, uint32_t h) {
    return h + (h + cell_distance(plan->start.size, plan->start.blank, plan->goal.blank)) % 2;
}

/* Returns false if the search has ended without a solution. */
static bool run_rounds(ParallelIdastar *idastar) {
    Search *search = idastar->search;
    const Plan *plan = &search->plan;
    SearchCounters *counters = &search->counters;
    const uint32_t h = (uint32_t)estimator_value(&plan->estimator, plan->start.tiles);
    uint64_t size = 0;
    counters->round = 0;
    for (uint32_t bound = first_bound(plan, h);; bound += 2) {
        counters->bound = bound;
        counters->round++;
        const uint64_t expanded_before = counters->expanded;
        const Below below = run_round(idastar, bound, size);
        if (below != BELOW_IS_NOTHING || ending_poll(search))
            return below == BELOW_IS_GOAL;
        size = (counters->expanded - expanded_before) * GROWTH_PER_ROUND;
    }
}

static void solve(Search *search) {
    const Plan *plan = &search->plan;
    ParallelIdastar idastar = {.search = search};
    if (!batch_rules_open(&idastar.rules, &plan->estimator, plan->config.order, &search->budget)) {
        ending_out_of_memory(search);
        return;
    }
    idastar.thread_pool = thread_pool_create();
    if (!idastar.thread_pool)
        ending_memory_refused(search);
    const bool is_solved = idastar.thread_pool && run_rounds(&idastar);
    thread_pool_destroy(idastar.thread_pool);
    batch_rules_close(&idastar.rules, &search->budget);
    count_memory(search);
    search->counters.popped += is_solved;
    if (is_solved)
        ending_solved_without_nodes(search, idastar.path, true);
    else
        path_free(&idastar.path);
}

static uint64_t run(Search *search, uint64_t steps) {
    (void)steps;
    search->counters.steps++;
    solve(search);
    return 1;
}

const FastPath fast_path_parallel_idastar = {.applies = applies, .run = run};
