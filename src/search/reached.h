/* The boards that a search has reached, kept so that it can tell a duplicate. What is kept depends
 * on what the duplicates rule asks:
 *
 *   - Which node has this board? The node pool's hash index answers.
 *   - Only whether the board is new, in an enumerable space? One bit for each board answers, and
 *     all of them fit the processor's cache.
 *   - Is the board on this node's own path? Following the parents answers. Depth-first paths get
 * too long for that, so there the index holds just the boards of the current path.
 *
 * What the loop calls for every child is inline. */
#ifndef TILESCOPE_SEARCH_REACHED_H
#define TILESCOPE_SEARCH_REACHED_H

#include "search/engine.h"

/* Chooses `reached`, `space` and `recycles_nodes`, once the plan has its rules and boards. */
void reached_plan(Plan *plan);

/* Returns false, having ended the search, if memory runs out. */
bool reached_open(Search *search);
void reached_free(Search *search);

bool reached_is_on_own_path(Search *search, const Child *child);

/* Each round begins with an empty index, so it takes a second one to count distinct boards. */
bool reached_is_new_to_all_rounds(Search *search, const uint64_t *state);

/* Sets a board's bit, and says whether it was clear. */
static ALWAYS_INLINE bool bit_set_add(uint8_t *bit_set, Rank rank) {
    const unsigned before = bit_set[rank / 8];
    bit_set[rank / 8] = (uint8_t)(before | 1U << rank % 8);
    return !(before >> rank % 8 & 1U);
}

/* Whether the child's board has been added before. If the index knows by which node, that is left
 * in `lookup->node`. The rest of `lookup` saves reached_add from searching again. */
static ALWAYS_INLINE bool reached_find(const Search *search, const Child *child, Lookup *lookup) {
    if (search->plan.reached == REACHED_IN_BIT_SET) {
        const Rank rank = lookup->slot =
            space_rank_packed(&search->plan.space, child->state.words[0]);
        return search->reached.bit_set[rank / 8] >> rank % 8 & 1U;
    }
    *lookup = pool_find(&search->pool, child->state.words);
    return lookup->node != NO_NODE;
}

/* Records a board that reached_find did not find, if the search keeps every board. */
static ALWAYS_INLINE void reached_add(Search *search, Lookup lookup, NodeId id) {
    if (search->plan.reached == REACHED_IN_BIT_SET) {
        search->counters.reached += bit_set_add(search->reached.bit_set, lookup.slot);
    } else if (search->plan.reached == REACHED_IN_INDEX) {
        pool_index(&search->pool, lookup, id);
        search->counters.reached +=
            !algorithm_deepens(search->plan.algorithm) ||
            reached_is_new_to_all_rounds(search, engine_node(search, id)->state);
    }
}

/* The node that says whether this node's board has been expanded. Under `expanded` and `late`,
 * several nodes may have one board, and the first of them, which is in the index, speaks for all.
 */
static ALWAYS_INLINE Node *reached_record_of(const Search *search, NodeId id) {
    Node *node = engine_node(search, id);
    if (node->indexed || !rule_skips_expanded_boards(search->plan.duplicates))
        return node;
    return engine_node(search, pool_find(&search->pool, node->state).node);
}

static ALWAYS_INLINE void reached_mark_expanded(Search *search, NodeId id) {
    reached_record_of(search, id)->expanded = true;
    if (search->plan.reached == REACHED_ON_PATH) {
        pool_index(&search->pool, pool_find(&search->pool, engine_node(search, id)->state), id);
        search->reached.path_end = id;
    }
}

/* Depth-first search has finished with every node added after the one that it pops. They leave the
 * current path, and their places in the pool are used again. */
static ALWAYS_INLINE void reached_backtrack_to(Search *search, NodeId id) {
    NodeId *path_end = &search->reached.path_end;
    while (*path_end != NO_NODE && *path_end > id) {
        pool_unindex_newest(&search->pool, *path_end);
        *path_end = engine_node(search, *path_end)->parent;
    }
    search->counters.stored = search->pool.count = id + 1;
}

#endif
