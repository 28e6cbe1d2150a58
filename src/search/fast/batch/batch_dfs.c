/* A batch goes through three short loops without a branch on the data: list the moves, let the
 * gauge make the children, and fill in their twigs. */
#include "search/fast/batch/batch_dfs.h"

#include "tilescope/base/numbers.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(GAUGE_BATCH *GAUGE_MOST_NODE_BYTES <= UINT16_MAX, "a shoot must reach its parent");

bool comb_rules_open(CombRules *rules, const Estimator *estimator, MoveOrder order,
                     Budget *budget) {
    *rules = (CombRules){0};
    for (int moves = 0; moves < COUNT_OF(rules->fans); moves++) {
        Fan *fan = &rules->fans[moves];
        for (int i = 0; i < MOVE_COUNT; i++) {
            if (moves >> order.moves[i] & 1)
                fan->shoots[fan->count++].edge = (uint16_t)order.moves[i];
        }
    }
    if (!gauge_open(&rules->gauge, estimator)) {
        budget->system_refused = true;
        return false;
    }
    rules->lanes = lanes_create(rules);
    if (pruner_learn(&rules->pruner, PRUNER_LEAST_EFFORT, budget))
        return true;
    comb_rules_close(rules, budget);
    return false;
}

void comb_rules_close(CombRules *rules, Budget *budget) {
    gauge_close(&rules->gauge);
    pruner_free(&rules->pruner, budget);
    free(rules->lanes);
}

void comb_plant(const CombRules *rules, const Board *board, Move last_move, uint32_t g,
                Twig *node) {
    const Gauge *gauge = &rules->gauge;
    const uint32_t h = (uint32_t)estimator_value(gauge->estimator, board->tiles);
    *node = (Twig){.g = (uint16_t)g,
                   .state = PRUNER_START,
                   .blank = board->blank,
                   .slack = (uint8_t)(rules->bound - g - h)};
    if (last_move != MOVE_NONE)
        node->state = rules->pruner.states[PRUNER_START].after[last_move];
    gauge->kind->plant(gauge, board->tiles, node);
}

/* Each parent writes a whole fan, and the next overwrites what it did not need. */
static size_t list_shoots(const CombRules *rules, const unsigned char *parents, size_t count,
                          Shoot *shoots) {
    const PrunerState *states = rules->pruner.states;
    const size_t node_bytes = rules->gauge.node_bytes;
    size_t listed = 0;
    for (size_t offset = 0; offset < count * node_bytes; offset += node_bytes) {
        const Twig *parent = (const void *)(parents + offset);
        const Fan *fan =
            &rules->fans[states[parent->state].open & rules->gauge.exits[parent->blank]];
        /* Neither half of a shoot overflows, so one addition serves both. */
        const Shoot origin = {(uint16_t)offset, (uint16_t)(parent->blank * MOVE_COUNT)};
        uint32_t origin_bits = 0;
        uint32_t bits[MOVE_COUNT];
        memcpy(&origin_bits, &origin, sizeof origin);
        memcpy(bits, fan->shoots, sizeof bits);
        for (int i = 0; i < MOVE_COUNT; i++)
            bits[i] += origin_bits;
        memcpy(&shoots[listed], bits, sizeof bits);
        listed += fan->count;
    }
    return listed;
}

static ALWAYS_INLINE void fill_twigs(const CombRules *rules, const void *parents,
                                     const Shoot *shoots, size_t count, unsigned char *children,
                                     CombTally *tally, bool marks_waiting) {
    const PrunerState *states = rules->pruner.states;
    const size_t node_bytes = rules->gauge.node_bytes;
    CombTally most = *tally;
    uint32_t last_parent = UINT32_MAX;
    uint32_t elders = 0;
    for (size_t i = 0; i < count; i++, children += node_bytes) {
        const Shoot shoot = shoots[i];
        const Twig *parent = shoot_parent(parents, shoot);
        const uint32_t g = parent->g + 1U;
        uint32_t mark = parent->mark;
        if (marks_waiting) {
            elders = (elders + 1) & (0U - (shoot.parent == last_parent));
            last_parent = shoot.parent;
            mark += elders;
            most.max_mark = max_u32(most.max_mark, mark);
            most.max_g_plus_mark = max_u32(most.max_g_plus_mark, g + mark);
        }
        most.max_g = max_u32(most.max_g, g);
        Twig *child = (void *)children;
        child->g = (uint16_t)g;
        child->mark = (uint16_t)mark;
        child->state = states[parent->state].after[shoot.edge % MOVE_COUNT];
        child->blank = rules->gauge.target[shoot.edge];
    }
    *tally = most;
}

size_t comb_expand(const CombRules *rules, const void *parents, size_t count, void *children,
                   CombTally *tally) {
#if defined(__x86_64__)
    if (rules->lanes)
        return lanes_expand(rules, parents, count, children, tally);
#endif
    const Gauge *gauge = &rules->gauge;
    Shoot shoots[GAUGE_MOST_SHOOTS];
    const size_t listed = list_shoots(rules, parents, count, shoots);
    const size_t kept = gauge->kind->sprout(gauge, parents, shoots, listed, children);
    tally->expanded += count;
    tally->generated += listed;
    if (rules->marks_waiting)
        fill_twigs(rules, parents, shoots, kept, children, tally, true);
    else
        fill_twigs(rules, parents, shoots, kept, children, tally, false);
    return kept;
}

static bool ensure_room(Comb *comb) {
    const size_t needed = comb->count + GAUGE_MOST_SHOOTS;
    if (needed <= comb->capacity)
        return true;
    unsigned char *nodes = realloc(comb->nodes, 2 * needed * comb->rules->gauge.node_bytes);
    if (!nodes)
        return false;
    comb->nodes = nodes;
    comb->capacity = 2 * needed;
    return true;
}

bool comb_add(Comb *comb, const Twig *node) {
    const size_t node_bytes = comb->rules->gauge.node_bytes;
    if (!ensure_room(comb))
        return false;
    memmove(comb->nodes + node_bytes, comb->nodes, comb->count++ * node_bytes);
    memcpy(comb->nodes, node, node_bytes);
    return true;
}

bool comb_step(Comb *comb, uint64_t most) {
    if (!ensure_room(comb))
        return false;
    const CombRules *rules = comb->rules;
    const size_t taken = (size_t)min_u64(min_u64(comb->count, GAUGE_BATCH), most);
    _Alignas(64) unsigned char parents[GAUGE_BATCH * GAUGE_MOST_NODE_BYTES];
    comb->count -= taken;
    Twig *top = comb_node(rules, comb->nodes, comb->count);
    memcpy(parents, top, taken * rules->gauge.node_bytes);
    comb->count += comb_expand(rules, parents, taken, top, &comb->tally);
    return true;
}

void comb_free(Comb *comb) {
    free(comb->nodes);
    *comb = (Comb){.rules = comb->rules};
}
