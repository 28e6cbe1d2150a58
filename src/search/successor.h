/* The successor function: from a node and a move, the child's board, depth, g and h. A move shifts
 * one tile, so the part of h that is a sum over tiles is updated instead of added up again. */
#ifndef TILESCOPE_SEARCH_SUCCESSOR_H
#define TILESCOPE_SEARCH_SUCCESSOR_H

#include "search/engine.h"

/* A copy of the node being expanded, since adding a child may move the node pool in memory. */
typedef struct {
    State state;
    NodeId id;
    Move reverse_move; /* the one that leads back to its own parent, or MOVE_NONE */
    uint32_t depth;
    PathCost g;
    bool is_from_goal; /* and it matters: a solution will make its moves in reverse */
    int blank;
    uint8_t tiles[MAX_CELLS]; /* this and the sum only in an informed search */
    double tile_sum;
} Parent;

static ALWAYS_INLINE void successor_read_parent(const Search *search, NodeId id, Parent *parent) {
    const Plan *plan = &search->plan;
    const Node *node = engine_node(search, id);
    state_copy(plan->shape, parent->state.words, node->state);
    parent->id = id;
    parent->reverse_move = node->parent == NO_NODE ? MOVE_NONE : move_opposite((Move)node->move);
    parent->depth = node->depth;
    parent->g = pool_path_cost(&search->pool, node);
    parent->blank = state_blank(plan->shape, node->state);
    parent->is_from_goal = plan->costs.kind == COSTS_BY_DIRECTION &&
                           plan->algorithm->is_from_goal &&
                           plan->algorithm->is_from_goal(search, id);
    parent->tile_sum = 0;
    if (plan->heuristic) {
        state_to_tiles(plan->shape, node->state, parent->tiles);
        parent->tile_sum = estimator_tile_sum(&plan->estimator, parent->tiles);
    }
}

/* Slides the tile on `cell` into the blank, reads h, and slides it back. */
static ALWAYS_INLINE double successor_estimate(const Estimator *estimator, Parent *parent,
                                               int cell) {
    const uint8_t tile = parent->tiles[cell];
    double h = parent->tile_sum - estimator_tile_cost(estimator, tile, cell) +
               estimator_tile_cost(estimator, tile, parent->blank);
    if (estimator->heuristic->counts_blank)
        h += estimator_tile_cost(estimator, BLANK, cell) -
             estimator_tile_cost(estimator, BLANK, parent->blank);
    parent->tiles[parent->blank] = tile;
    parent->tiles[cell] = BLANK;
    h += estimator_board_cost(estimator, parent->tiles);
    parent->tiles[cell] = tile;
    parent->tiles[parent->blank] = BLANK;
    return h;
}

/* `move` takes the blank to `cell`. */
static ALWAYS_INLINE void successor_make_child(const Plan *plan, Parent *parent, Move move,
                                               int cell, Child *child) {
    state_slide(plan->shape, parent->state.words, parent->blank, cell, child->state.words);
    child->parent = parent->id;
    child->move = move;
    child->depth = parent->depth + 1;
    child->g =
        parent->g + move_cost(&plan->costs, state_tile(plan->shape, parent->state.words, cell),
                              parent->is_from_goal ? move_opposite(move) : move);
    child->h = plan->heuristic ? successor_estimate(&plan->estimator, parent, cell) : 0;
    assert(child->h >= 0);
}

#endif
