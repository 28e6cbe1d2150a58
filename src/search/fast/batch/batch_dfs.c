/* A batch goes through three short loops without a branch on the data: list the moves, let the
 * kernel make the children, and fill in their heads. */
#include "search/fast/batch/batch_dfs.h"

#include "tilescope/base/numbers.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(BATCH_SIZE *KERNEL_MOST_NODE_BYTES <= UINT16_MAX,
               "a candidate move must hold its parent's offset");

bool batch_rules_open(BatchRules *rules, const Estimator *estimator, MoveOrder order,
                      Budget *budget) {
    *rules = (BatchRules){0};
    for (int moves = 0; moves < COUNT_OF(rules->move_sets); moves++) {
        MoveSet *move_set = &rules->move_sets[moves];
        for (int i = 0; i < MOVE_COUNT; i++) {
            if (moves >> order.moves[i] & 1)
                move_set->candidates[move_set->count++].edge = (uint16_t)order.moves[i];
        }
    }
    if (!kernel_open(&rules->kernel, estimator)) {
        budget->system_refused = true;
        return false;
    }
    rules->vector = vector_kernel_create(rules);
    if (move_pruning_learn(&rules->pruning, PRUNING_LEAST_EFFORT, budget))
        return true;
    batch_rules_close(rules, budget);
    return false;
}

void batch_rules_close(BatchRules *rules, Budget *budget) {
    kernel_close(&rules->kernel);
    move_pruning_free(&rules->pruning, budget);
    free(rules->vector);
}

void batch_make_root(const BatchRules *rules, const Board *board, Move last_move, uint32_t g,
                     BatchNode *node) {
    const Kernel *kernel = &rules->kernel;
    const uint32_t h = (uint32_t)estimator_value(kernel->estimator, board->tiles);
    *node = (BatchNode){.g = (uint16_t)g,
                        .state = PRUNING_START,
                        .blank = board->blank,
                        .slack = (uint8_t)(rules->bound - g - h)};
    if (last_move != MOVE_NONE)
        node->state = rules->pruning.states[PRUNING_START].after[last_move];
    kernel->kind->make_root(kernel, board->tiles, node);
}

/* Each parent writes a whole set of moves, and the next overwrites what it did not need. */
static size_t list_candidates(const BatchRules *rules, const unsigned char *parents, size_t count,
                              CandidateMove *candidates) {
    const PruningState *states = rules->pruning.states;
    const size_t node_bytes = rules->kernel.node_bytes;
    size_t listed = 0;
    for (size_t offset = 0; offset < count * node_bytes; offset += node_bytes) {
        const BatchNode *parent = (const void *)(parents + offset);
        const MoveSet *move_set =
            &rules
                 ->move_sets[states[parent->state].open & rules->kernel.legal_moves[parent->blank]];
        /* Neither half of a candidate move overflows, so one addition serves both. */
        const CandidateMove origin = {(uint16_t)offset, (uint16_t)(parent->blank * MOVE_COUNT)};
        uint32_t origin_bits = 0;
        uint32_t bits[MOVE_COUNT];
        memcpy(&origin_bits, &origin, sizeof origin);
        memcpy(bits, move_set->candidates, sizeof bits);
        for (int i = 0; i < MOVE_COUNT; i++)
            bits[i] += origin_bits;
        memcpy(&candidates[listed], bits, sizeof bits);
        listed += move_set->count;
    }
    return listed;
}

static ALWAYS_INLINE void fill_heads(const BatchRules *rules, const void *parents,
                                     const CandidateMove *candidates, size_t count,
                                     unsigned char *children, BatchCounts *counts,
                                     bool marks_waiting) {
    const PruningState *states = rules->pruning.states;
    const size_t node_bytes = rules->kernel.node_bytes;
    BatchCounts most = *counts;
    uint32_t last_parent = UINT32_MAX;
    uint32_t earlier_siblings = 0;
    for (size_t i = 0; i < count; i++, children += node_bytes) {
        const CandidateMove candidate = candidates[i];
        const BatchNode *parent = candidate_parent(parents, candidate);
        const uint32_t g = parent->g + 1U;
        uint32_t mark = parent->mark;
        if (marks_waiting) {
            earlier_siblings = (earlier_siblings + 1) & (0U - (candidate.parent == last_parent));
            last_parent = candidate.parent;
            mark += earlier_siblings;
            most.max_mark = max_u32(most.max_mark, mark);
            most.max_g_plus_mark = max_u32(most.max_g_plus_mark, g + mark);
        }
        most.max_g = max_u32(most.max_g, g);
        BatchNode *child = (void *)children;
        child->g = (uint16_t)g;
        child->mark = (uint16_t)mark;
        child->state = states[parent->state].after[candidate.edge % MOVE_COUNT];
        child->blank = rules->kernel.target[candidate.edge];
    }
    *counts = most;
}

size_t batch_expand(const BatchRules *rules, const void *parents, size_t count, void *children,
                    BatchCounts *counts) {
#if defined(__x86_64__) || defined(__wasm_simd128__)
    if (rules->vector)
        return vector_kernel_expand(rules, parents, count, children, counts);
#endif
    const Kernel *kernel = &rules->kernel;
    CandidateMove candidates[BATCH_MOST_CHILDREN];
    const size_t listed = list_candidates(rules, parents, count, candidates);
    const size_t kept = kernel->kind->expand(kernel, parents, candidates, listed, children);
    counts->expanded += count;
    counts->generated += listed;
    if (rules->marks_waiting)
        fill_heads(rules, parents, candidates, kept, children, counts, true);
    else
        fill_heads(rules, parents, candidates, kept, children, counts, false);
    return kept;
}

static bool ensure_room(BatchDfs *dfs) {
    const size_t needed = dfs->count + BATCH_MOST_CHILDREN;
    if (needed <= dfs->capacity)
        return true;
    unsigned char *nodes = realloc(dfs->nodes, 2 * needed * dfs->rules->kernel.node_bytes);
    if (!nodes)
        return false;
    dfs->nodes = nodes;
    dfs->capacity = 2 * needed;
    return true;
}

bool batch_dfs_add(BatchDfs *dfs, const BatchNode *node) {
    const size_t node_bytes = dfs->rules->kernel.node_bytes;
    if (!ensure_room(dfs))
        return false;
    memmove(dfs->nodes + node_bytes, dfs->nodes, dfs->count++ * node_bytes);
    memcpy(dfs->nodes, node, node_bytes);
    return true;
}

bool batch_dfs_step(BatchDfs *dfs, uint64_t most) {
    if (!ensure_room(dfs))
        return false;
    const BatchRules *rules = dfs->rules;
    const size_t taken = (size_t)min_u64(min_u64(dfs->count, BATCH_SIZE), most);
    _Alignas(64) unsigned char parents[BATCH_SIZE * KERNEL_MOST_NODE_BYTES];
    dfs->count -= taken;
    BatchNode *top = batch_node(rules, dfs->nodes, dfs->count);
    memcpy(parents, top, taken * rules->kernel.node_bytes);
    dfs->count += batch_expand(rules, parents, taken, top, &dfs->counts);
    return true;
}

void batch_dfs_free(BatchDfs *dfs) {
    free(dfs->nodes);
    *dfs = (BatchDfs){.rules = dfs->rules};
}
