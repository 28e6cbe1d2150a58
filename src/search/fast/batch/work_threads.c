/* Threads take a thicket's jobs in order. Every node is marked with the number of its job, so one
 * stack can hold several jobs and its batches stay full. When the goal turns up, the earlier jobs
 * are still finished: the answer is then the same however the threads were timed. */
#include "search/fast/batch/work_split.h"

#include "search/engine.h"
#include "tilescope/base/platform.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Expansions between two looks at what the threads share. */
enum { SPELL = 2048 };

typedef struct {
    Thicket *thicket;
    Search *search; /* for the calling thread only, like the next */
    SearchCounters before;
    Comb *combs; /* one for each thread */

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
} Shift;

static uint64_t claim_expansions(Shift *shift) {
    uint64_t left = shift->allowance;
    while (!atomic_compare_exchange_weak(&shift->allowance, &left, left - min_u64(left, SPELL)))
        continue;
    return min_u64(left, SPELL);
}

static void drop_useless_jobs(const Shift *shift, Comb *comb) {
    const size_t end = shift->end_job;
    size_t kept = 0;
    for (size_t i = 0; i < comb->count; i++) {
        const Twig *node = comb_node(comb->rules, comb->nodes, i);
        if (node->mark < end)
            memmove(comb_node(comb->rules, comb->nodes, kept++), node,
                    comb->rules->gauge.node_bytes);
    }
    comb->count = kept;
}

static void report_goals(Shift *shift, Comb *comb) {
    for (size_t i = 0; i < comb->count; i++) {
        const Twig *node = comb_node(comb->rules, comb->nodes, i);
        size_t end = shift->end_job;
        while (comb_is_goal_depth(comb->rules, node->g) && node->mark < end &&
               !atomic_compare_exchange_weak(&shift->end_job, &end, node->mark))
            continue;
    }
    drop_useless_jobs(shift, comb);
    comb->tally.max_g = 0;
    shift->max_g = comb->rules->bound;
}

static bool has_jobs_left(const Shift *shift) {
    return shift->next_job < shift->end_job;
}

/* Returns false if memory runs out. */
static bool take_job(Shift *shift, Comb *comb) {
    const size_t job = shift->next_job++;
    if (job >= shift->end_job)
        return true;
    const Thicket *thicket = shift->thicket;
    if (!comb_add(comb, comb_node(thicket->rules, thicket->nodes, thicket->jobs[job])))
        return false;
    comb_node(comb->rules, comb->nodes, 0)->mark = (uint16_t)job;
    return true;
}

/* Returns false if memory runs out. */
static bool comb_for(Shift *shift, Comb *comb, uint64_t expansions) {
    if (shift->end_job < shift->thicket->job_count)
        drop_useless_jobs(shift, comb);
    while (comb->tally.expanded < expansions) {
        if (comb->count < GAUGE_BATCH && has_jobs_left(shift) && !take_job(shift, comb))
            return false;
        if (comb->count == 0)
            break;
        if (!comb_step(comb, expansions - comb->tally.expanded))
            return false;
        if (comb_is_goal_depth(comb->rules, comb->tally.max_g))
            report_goals(shift, comb);
    }
    return true;
}

/* Returns false if no more expansions are allowed. The comb is worked on in a copy, because its
 * neighbours in the array belong to other cores. */
static bool work_a_spell(Shift *shift, Comb *home) {
    const uint64_t claimed = claim_expansions(shift);
    Comb comb = *home;
    comb.tally = (CombTally){0};
    if (!comb_for(shift, &comb, claimed))
        shift->must_stop = shift->lacks_memory = true;
    shift->allowance += claimed - comb.tally.expanded;
    shift->expanded += comb.tally.expanded;
    shift->generated += comb.tally.generated;
    shift->stacked += (uint64_t)comb.count - home->count;
    uint64_t max_g = shift->max_g;
    while (max_g < comb.tally.max_g &&
           !atomic_compare_exchange_weak(&shift->max_g, &max_g, comb.tally.max_g))
        continue;
    *home = comb;
    return claimed > 0;
}

static void update_counters(const Shift *shift) {
    SearchCounters *counters = &shift->search->counters;
    const uint64_t job_count = shift->thicket->job_count;
    counters->expanded = shift->before.expanded + shift->expanded;
    counters->generated = shift->before.generated + shift->generated;
    counters->frontier = job_count - min_u64(shift->next_job, job_count) + shift->stacked;
    counters->max_frontier = max_u64(counters->max_frontier, counters->frontier);
    counters->max_depth = (uint32_t)max_u64(counters->max_depth, shift->max_g);
}

static void keep_in_touch(Shift *shift) {
    update_counters(shift);
    if (!shift->must_stop && ending_poll(shift->search))
        shift->must_stop = true;
}

static bool has_work(const Shift *shift, const Comb *comb) {
    return comb->count > 0 || has_jobs_left(shift);
}

static void work(Shift *shift, Comb *comb, bool is_calling_thread) {
    while (has_work(shift, comb) && !shift->must_stop && work_a_spell(shift, comb)) {
        if (is_calling_thread)
            keep_in_touch(shift);
    }
}

static void serve(void *context, int member) {
    Shift *shift = context;
    shift->at_work++;
    work(shift, &shift->combs[member], member == 0);
    shift->at_work--;
    if (member != 0)
        return;
    for (const double since = platform_seconds(); shift->at_work > 0; keep_in_touch(shift))
        crew_rest(since);
}

/* A thread may have stopped for want of expansions that another then handed back. Using those up
 * makes a limit on expansions exact. Returns whether all is combed. */
static bool finish_alone(Shift *shift, int threads) {
    SearchCounters *counters = &shift->search->counters;
    bool is_complete = true;
    uint64_t bytes = counters->bytes;
    for (Comb *comb = shift->combs; comb < shift->combs + threads; comb++) {
        work(shift, comb, true);
        is_complete &= !has_work(shift, comb);
        bytes += comb->capacity * comb->rules->gauge.node_bytes;
        comb_free(comb);
    }
    update_counters(shift);
    counters->peak_bytes = max_u64(counters->peak_bytes, bytes);
    return is_complete && !shift->lacks_memory;
}

bool thicket_comb(Thicket *thicket, Search *search, Crew *crew, int threads) {
    Comb combs[MAX_CREW];
    for (int i = 0; i < threads; i++)
        combs[i] = (Comb){.rules = thicket->rules};
    Shift shift = {
        .thicket = thicket,
        .search = search,
        .before = search->counters,
        .combs = combs,
        .end_job = thicket->job_count,
        .allowance = search->plan.config.limits.expansions - search->counters.expanded,
    };
    crew_share(crew, threads, serve, &shift);
    const bool is_complete = finish_alone(&shift, threads);
    if (shift.end_job < thicket->job_count) {
        thicket->lead = thicket->jobs[shift.end_job];
        return true;
    }
    if (shift.lacks_memory) {
        ending_memory_refused(search);
    } else if (!is_complete && shift.allowance == 0) {
        ending_expansion_limit(search);
    }
    return is_complete;
}
