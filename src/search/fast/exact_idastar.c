/* IDA* with exactly the loop's counters, many steps at a time. A subtree without the goal adds
 * the same to every counter in whatever order it is searched. So the subtree of the node on top
 * of the loop's stack is searched apart, by the batched depth-first search. If that finishes in
 * time and without the goal, its counts are added and the node is popped. Otherwise nothing has
 * changed, and the loop takes its next step as usual. */
#include "search/fast/fast_path.h"

#include "search/engine.h"
#include "search/fast/batch/batch_dfs.h"

#include <stdlib.h>

enum {
    STEPS_BEFORE_BATCHING = 128, /* a search shorter than this would not repay the tables */
    BACKOFF = 32,                /* expansions to wait for each one wasted */
    /* The time that a node takes goes roughly by its bytes. A subtree cannot be interrupted. */
    BYTES_PER_UNIT_OF_WORK = 1024,
    BYTES_IN_LARGEST_SUBTREE = 1 << 21,
};

typedef struct {
    BatchRules rules;
    BatchDfs dfs;
    Budget budget; /* apart from the search's, so that memory reads the same on either path */
    /* Subtrees grow severalfold with the slack at their root. After a failure only smaller ones are
     * tried, until enough has been done to make up for the waste. */
    uint32_t slack_below;
    uint64_t backoff;
    uint64_t retry_at;
} ExactIdastar;

static bool applies(const Search *search) {
    const Plan *plan = &search->plan;
    return plan->duplicates == DUPLICATES_PARENT && plan->observer.events == 0 &&
           kernel_suits(&plan->estimator);
}

static ExactIdastar *create_exact(const Plan *plan) {
    ExactIdastar *exact = calloc(1, sizeof *exact);
    if (!exact)
        return NULL;
    MoveOrder reversed;
    for (int i = 0; i < MOVE_COUNT; i++)
        reversed.moves[i] = plan->config.order.moves[MOVE_COUNT - 1 - i];
    exact->budget.limit = UINT64_MAX;
    if (!batch_rules_open(&exact->rules, &plan->estimator, reversed, &exact->budget)) {
        free(exact);
        return NULL;
    }
    exact->rules.marks_waiting = true;
    exact->dfs.rules = &exact->rules;
    exact->slack_below = KERNEL_MOST_SLACK;
    return exact;
}

static void free_state(Search *search) {
    ExactIdastar *exact = search->fast_state;
    batch_dfs_free(&exact->dfs);
    batch_rules_close(&exact->rules, &exact->budget);
    free(exact);
}

/* The batched search does not note how far over the bound its children are. That is no loss once
 * the next bound is as low as it can be, which it soon is. */
static bool may_batch(const Search *search) {
    const ExactIdastar *exact = search->fast_state;
    const double least_rise = exact->rules.kernel.keeps_parity ? 2 : 1;
    return search->frontier.count > 0 &&
           search->next_bound == search->counters.bound + least_rise &&
           search->counters.round <= BATCH_MOST_ROUNDS;
}

/* Makes the loop's next node the only one of the batched search. NULL if memory runs out. */
static const BatchNode *make_root_of_next_node(const Search *search) {
    ExactIdastar *exact = search->fast_state;
    const Node *node = pool_node(&search->pool, frontier_node_at(&search->frontier, 0));
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(search->plan.shape, node->state, tiles);
    const Board board = board_from_tiles(search->plan.start.size, tiles);
    NodeRoom root;
    exact->rules.bound = (uint32_t)search->counters.bound;
    batch_make_root(&exact->rules, &board, node->parent == NO_NODE ? MOVE_NONE : (Move)node->move,
                    node->depth, &root.head);
    root.head.mark = (uint16_t)(search->frontier.count - 1);
    exact->dfs.count = 0;
    exact->dfs.counts =
        (BatchCounts){.max_g = node->depth, .max_g_plus_mark = node->depth + root.head.mark};
    return batch_dfs_add(&exact->dfs, &root.head) ? batch_node(&exact->rules, exact->dfs.nodes, 0)
                                                  : NULL;
}

static bool exhausts_without_goal(BatchDfs *dfs, uint64_t most) {
    while (!batch_is_goal_depth(dfs->rules, dfs->counts.max_g)) {
        if (dfs->count == 0)
            return true;
        if (dfs->counts.expanded == most || !batch_dfs_step(dfs, most - dfs->counts.expanded))
            return false;
    }
    return false;
}

/* The loop holds the path and the waiting nodes. Where it would have to grow, it must get there
 * by itself, to take the same memory and meet the same limit. */
static bool fits_without_growing(const Search *search, const BatchCounts *counts) {
    return counts->max_g_plus_mark + 1 < search->pool.room &&
           counts->max_mark < search->frontier.capacity;
}

static void count_subtree(Search *search, const BatchCounts *counts) {
    SearchCounters *counters = &search->counters;
    frontier_pop(&search->frontier);
    counters->frontier--;
    counters->steps += counts->expanded;
    counters->popped += counts->expanded;
    counters->expanded += counts->expanded;
    counters->generated += counts->generated;
    counters->max_frontier = max_u64(counters->max_frontier, counts->max_mark + 1);
    counters->max_stored = max_u64(counters->max_stored, counts->max_g_plus_mark + 1);
    counters->max_depth = (uint32_t)max_u64(counters->max_depth, counts->max_g);
}

/* Returns the steps that it took, or 0. */
static uint64_t search_one_subtree(Search *search, uint64_t most) {
    ExactIdastar *exact = search->fast_state;
    if (search->counters.expanded >= exact->retry_at && exact->slack_below < KERNEL_MOST_SLACK) {
        exact->slack_below += 2;
        exact->retry_at = search->counters.expanded + exact->backoff;
    }
    const BatchNode *root = make_root_of_next_node(search);
    if (!root || root->slack >= exact->slack_below)
        return 0;
    const uint32_t slack = root->slack;
    const size_t node_bytes = exact->rules.kernel.node_bytes;
    const bool is_exhausted =
        exhausts_without_goal(&exact->dfs, min_u64(most, BYTES_IN_LARGEST_SUBTREE / node_bytes));
    const BatchCounts *counts = &exact->dfs.counts;
    search->until_poll -= 1 + (int64_t)(counts->expanded * node_bytes / BYTES_PER_UNIT_OF_WORK);
    if (is_exhausted && fits_without_growing(search, counts)) {
        count_subtree(search, counts);
        return counts->expanded;
    }
    exact->slack_below = slack;
    exact->backoff = counts->expanded * BACKOFF;
    exact->retry_at = search->counters.expanded + exact->backoff;
    return 0;
}

static uint64_t run(Search *search, uint64_t steps) {
    if (search->counters.steps < STEPS_BEFORE_BATCHING)
        return 0;
    if (!search->fast_state) {
        search->fast_path = &fast_path_exact_idastar;
        search->fast_state = create_exact(&search->plan);
    }
    /* The last step is left to the loop, which then knows its current node. */
    const uint64_t allowed = search->plan.config.limits.expansions - search->counters.expanded;
    const uint64_t most = min_u64(steps - 1, allowed);
    uint64_t done = 0;
    while (search->fast_state && done < most && search->until_poll > 0 && may_batch(search)) {
        const uint64_t taken = search_one_subtree(search, most - done);
        if (taken == 0)
            break;
        done += taken;
    }
    return done;
}

const FastPath fast_path_exact_idastar = {.applies = applies, .run = run, .free_state = free_state};
