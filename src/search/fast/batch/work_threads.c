/* Threads take a work split's jobs in order. Every node is marked with the number of its job, so
 * one stack can hold several jobs and its batches stay full. When the goal turns up, the earlier
 * jobs are still finished: the answer is then the same however the threads were timed. */
#include "search/fast/batch/work_split.h"

#include "search/ending.h"
#include "tilescope/base/platform.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Expansions between two looks at what the threads share. */
enum { SLICE = 2048 };

typedef struct {
    WorkSplit *split;
    Search *search; /* for the calling thread only, like the next */
    SearchCounters before;
    BatchDfs *searches; /* one for each thread */

    atomic_size_t next_job;
    atomic_size_t end_job; /* jobs from here on are of no use; if there is one, it has the goal */
    _Atomic uint64_t allowance;
    atomic_bool must_stop;
    atomic_bool lacks_memory;
    atomic_int at_work;

    _Atomic uint64_t expanded;
    _Atomic uint64_t generated;
    _Atomic uint64_t stacked;
    _Atomic uint64_t max_g;
} SharedWork;

static uint64_t claim_expansions(SharedWork *shared) {
    uint64_t left = shared->allowance;
    while (!atomic_compare_exchange_weak(&shared->allowance, &left, left - min_u64(left, SLICE)))
        continue;
    return min_u64(left, SLICE);
}

static void drop_useless_jobs(const SharedWork *shared, BatchDfs *dfs) {
    const size_t end = shared->end_job;
    size_t kept = 0;
    for (size_t i = 0; i < dfs->count; i++) {
        const BatchNode *node = batch_node(dfs->rules, dfs->nodes, i);
        if (node->mark < end)
            memmove(batch_node(dfs->rules, dfs->nodes, kept++), node,
                    dfs->rules->kernel.node_bytes);
    }
    dfs->count = kept;
}

static void report_goals(SharedWork *shared, BatchDfs *dfs) {
    for (size_t i = 0; i < dfs->count; i++) {
        const BatchNode *node = batch_node(dfs->rules, dfs->nodes, i);
        size_t end = shared->end_job;
        while (batch_is_goal_depth(dfs->rules, node->g) && node->mark < end &&
               !atomic_compare_exchange_weak(&shared->end_job, &end, node->mark))
            continue;
    }
    drop_useless_jobs(shared, dfs);
    dfs->counts.max_g = 0;
    shared->max_g = dfs->rules->bound;
}

static bool has_jobs_left(const SharedWork *shared) {
    return shared->next_job < shared->end_job;
}

/* Returns false if memory runs out. */
static bool take_job(SharedWork *shared, BatchDfs *dfs) {
    const size_t job = shared->next_job++;
    if (job >= shared->end_job)
        return true;
    const WorkSplit *split = shared->split;
    if (!batch_dfs_add(dfs, batch_node(split->rules, split->nodes, split->jobs[job])))
        return false;
    batch_node(dfs->rules, dfs->nodes, 0)->mark = (uint16_t)job;
    return true;
}

/* Returns false if memory runs out. */
static bool search_for(SharedWork *shared, BatchDfs *dfs, uint64_t expansions) {
    if (shared->end_job < shared->split->job_count)
        drop_useless_jobs(shared, dfs);
    while (dfs->counts.expanded < expansions) {
        if (dfs->count < BATCH_SIZE && has_jobs_left(shared) && !take_job(shared, dfs))
            return false;
        if (dfs->count == 0)
            break;
        if (!batch_dfs_step(dfs, expansions - dfs->counts.expanded))
            return false;
        if (batch_is_goal_depth(dfs->rules, dfs->counts.max_g))
            report_goals(shared, dfs);
    }
    return true;
}

/* Returns false if no more expansions are allowed. The batched search is worked on in a copy,
 * because its neighbours in the array belong to other cores. */
static bool work_one_slice(SharedWork *shared, BatchDfs *own) {
    const uint64_t claimed = claim_expansions(shared);
    BatchDfs dfs = *own;
    dfs.counts = (BatchCounts){0};
    if (!search_for(shared, &dfs, claimed))
        shared->must_stop = shared->lacks_memory = true;
    shared->allowance += claimed - dfs.counts.expanded;
    shared->expanded += dfs.counts.expanded;
    shared->generated += dfs.counts.generated;
    shared->stacked += (uint64_t)dfs.count - own->count;
    uint64_t max_g = shared->max_g;
    while (max_g < dfs.counts.max_g &&
           !atomic_compare_exchange_weak(&shared->max_g, &max_g, dfs.counts.max_g))
        continue;
    *own = dfs;
    return claimed > 0;
}

static void update_counters(const SharedWork *shared) {
    SearchCounters *counters = &shared->search->counters;
    const uint64_t job_count = shared->split->job_count;
    counters->popped = counters->expanded = shared->before.expanded + shared->expanded;
    counters->generated = shared->before.generated + shared->generated;
    counters->frontier = job_count - min_u64(shared->next_job, job_count) + shared->stacked;
    count_stored(counters, shared->split->count + shared->stacked);
    counters->max_frontier = max_u64(counters->max_frontier, counters->frontier);
    counters->max_depth = (uint32_t)max_u64(counters->max_depth, shared->max_g);
}

static void publish_and_poll(SharedWork *shared) {
    update_counters(shared);
    if (!shared->must_stop && ending_poll(shared->search))
        shared->must_stop = true;
}

static bool has_work(const SharedWork *shared, const BatchDfs *dfs) {
    return dfs->count > 0 || has_jobs_left(shared);
}

static void work(SharedWork *shared, BatchDfs *dfs, bool is_calling_thread) {
    while (has_work(shared, dfs) && !shared->must_stop && work_one_slice(shared, dfs)) {
        if (is_calling_thread)
            publish_and_poll(shared);
    }
}

static void run_thread(void *context, int member) {
    SharedWork *shared = context;
    shared->at_work++;
    work(shared, &shared->searches[member], member == 0);
    shared->at_work--;
    if (member != 0)
        return;
    for (const double since = platform_seconds(); shared->at_work > 0; publish_and_poll(shared))
        thread_pool_wait(since);
}

/* A thread may have stopped for want of expansions that another then handed back. Using those up
 * makes a limit on expansions exact. Returns whether every job is finished. */
static bool finish_alone(SharedWork *shared, int threads) {
    SearchCounters *counters = &shared->search->counters;
    bool is_complete = true;
    uint64_t bytes = counters->bytes;
    for (BatchDfs *dfs = shared->searches; dfs < shared->searches + threads; dfs++) {
        work(shared, dfs, true);
        is_complete &= !has_work(shared, dfs);
        bytes += dfs->capacity * dfs->rules->kernel.node_bytes;
        batch_dfs_free(dfs);
    }
    update_counters(shared);
    counters->peak_bytes = max_u64(counters->peak_bytes, bytes);
    return is_complete && !shared->lacks_memory;
}

bool work_split_search(WorkSplit *split, Search *search, ThreadPool *thread_pool, int threads) {
    BatchDfs searches[MAX_POOL_THREADS];
    for (int i = 0; i < threads; i++)
        searches[i] = (BatchDfs){.rules = split->rules};
    SharedWork shared = {
        .split = split,
        .search = search,
        .before = search->counters,
        .searches = searches,
        .end_job = split->job_count,
        .allowance = search->plan.config.limits.expansions - search->counters.expanded,
    };
    thread_pool_share(thread_pool, threads, run_thread, &shared);
    const bool is_complete = finish_alone(&shared, threads);
    if (shared.end_job < split->job_count) {
        split->towards_goal = split->jobs[shared.end_job];
        return true;
    }
    if (shared.lacks_memory) {
        ending_memory_refused(search);
    } else if (!is_complete && shared.allowance == 0) {
        ending_expansion_limit(search);
    }
    return is_complete;
}
