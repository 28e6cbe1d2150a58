#include "search/reached.h"

#include "search/ending.h"

#include <stdlib.h>

/* A bit set cannot name the node that has a board, and is not cleared between rounds. */
static bool bit_set_is_enough(const Plan *plan) {
    const Algorithm *algorithm = plan->algorithm;
    return plan->duplicates == DUPLICATES_REACHED && !algorithm->is_better_path &&
           !algorithm->on_duplicate && !algorithm_deepens(algorithm) &&
           space_is_enumerable(plan->start.size);
}

void reached_plan(Plan *plan) {
    const bool stores_boards = config_stores_boards(&plan->config);
    plan->recycles_nodes = plan->algorithm->frontier == FRONTIER_STACK && !stores_boards;
    if (bit_set_is_enough(plan)) {
        plan->reached = REACHED_IN_BIT_SET;
        plan->space = space_of(&plan->start);
    } else if (stores_boards) {
        plan->reached = REACHED_IN_INDEX;
    } else if (plan->recycles_nodes && plan->duplicates == DUPLICATES_PATH) {
        plan->reached = REACHED_ON_PATH;
    } else {
        plan->reached = REACHED_NOWHERE;
    }
}

bool reached_open(Search *search) {
    const Plan *plan = &search->plan;
    search->reached =
        (Reached){.path_end = NO_NODE, .all_rounds = pool_empty(plan->shape, true, false)};
    if (plan->reached != REACHED_IN_BIT_SET)
        return true;
    search->reached.bit_set = budget_allocate(&search->budget, plan->space.count / 8 + 1);
    if (!search->reached.bit_set)
        ending_out_of_memory(search);
    return search->reached.bit_set != NULL;
}

void reached_free(Search *search) {
    pool_free(&search->reached.all_rounds, &search->budget);
    free(search->reached.bit_set);
}

bool reached_is_on_own_path(Search *search, const Child *child) {
    const NodePool *pool = &search->pool;
    if (search->plan.reached == REACHED_ON_PATH)
        return pool_find(pool, child->state.words).node != NO_NODE;
    search->until_poll -= child->depth / 8; /* a long walk counts as several nodes' work */
    for (NodeId id = child->parent; id != NO_NODE; id = pool_node(pool, id)->parent) {
        if (state_equal(pool->shape, pool_node(pool, id)->state, child->state.words))
            return true;
    }
    return false;
}

bool reached_is_new_to_all_rounds(Search *search, const uint64_t *state) {
    NodePool *seen = &search->reached.all_rounds;
    if (!make_room_or_end(search, seen))
        return false;
    const Lookup lookup = pool_find(seen, state);
    if (lookup.node == NO_NODE)
        pool_index(seen, lookup, pool_append(seen, state, NO_NODE, MOVE_NONE, 0, 0));
    return lookup.node == NO_NODE;
}
