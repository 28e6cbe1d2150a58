/* The top of a round's tree, which divides the rest into jobs. */
#include "search/fast/batch/work_split.h"

#include "tilescope/base/numbers.h"

#include <string.h>

/* Subtrees differ vastly in size, so it takes thousands to share a large round out evenly. */
enum { FEWEST_NODES = 512, MOST_NODES = UINT16_MAX, EXPANSIONS_PER_NODE = 64 };

static size_t bytes_of(const Thicket *thicket) {
    return thicket->capacity * (thicket->rules->gauge.node_bytes + 2 * sizeof(uint16_t));
}

bool thicket_open(Thicket *thicket, const CombRules *rules, uint64_t size, Budget *budget) {
    const size_t capacity = (size_t)min_u64(FEWEST_NODES + size / EXPANSIONS_PER_NODE, MOST_NODES);
    *thicket = (Thicket){.rules = rules, .capacity = capacity, .lead = THICKET_NO_NODE};
    thicket->nodes = budget_allocate(budget, bytes_of(thicket));
    if (!thicket->nodes)
        return false;
    thicket->parents = (void *)comb_node(rules, thicket->nodes, capacity);
    thicket->jobs = thicket->parents + capacity;
    return true;
}

void thicket_close(Thicket *thicket, Budget *budget) {
    budget_free(budget, thicket->nodes, bytes_of(thicket));
    thicket->nodes = NULL;
}

static Twig *node_at(const Thicket *thicket, size_t index) {
    return comb_node(thicket->rules, thicket->nodes, index);
}

/* A new node has inherited its parent's mark, which is the parent's index. */
static void adopt(Thicket *thicket, size_t children) {
    for (; children > 0; children--, thicket->count++) {
        Twig *node = node_at(thicket, thicket->count);
        thicket->parents[thicket->count] = node->mark;
        node->mark = (uint16_t)thicket->count;
        if (comb_is_goal_depth(thicket->rules, node->g) && thicket->lead == THICKET_NO_NODE)
            thicket->lead = (uint32_t)thicket->count;
    }
}

/* The most slack goes first: it is the likeliest to hold the goal, and the small jobs at the end
 * let the threads finish together. */
static size_t rank_of(const Twig *node) {
    return GAUGE_MOST_SLACK - node->slack;
}

static void list_jobs(Thicket *thicket, size_t first) {
    size_t places[GAUGE_MOST_SLACK + 2] = {0};
    for (size_t i = first; i < thicket->count; i++)
        places[rank_of(node_at(thicket, i)) + 1]++;
    for (int rank = 1; rank < COUNT_OF(places); rank++)
        places[rank] += places[rank - 1];
    for (size_t i = first; i < thicket->count; i++)
        thicket->jobs[places[rank_of(node_at(thicket, i))]++] = (uint16_t)i;
    thicket->job_count = thicket->count - first;
}

CombTally thicket_grow(Thicket *thicket, const Twig *root, uint64_t most) {
    CombTally tally = {0};
    memcpy(thicket->nodes, root, thicket->rules->gauge.node_bytes);
    adopt(thicket, 1);
    while (thicket->lead == THICKET_NO_NODE &&
           thicket->count + GAUGE_MOST_SHOOTS <= thicket->capacity) {
        const size_t next = (size_t)tally.expanded;
        const size_t taken = (size_t)min_u64(min_u64(thicket->count, most) - next, GAUGE_BATCH);
        if (taken == 0)
            break;
        adopt(thicket, comb_expand(thicket->rules, node_at(thicket, next), taken,
                                   node_at(thicket, thicket->count), &tally));
    }
    if (thicket->lead == THICKET_NO_NODE)
        list_jobs(thicket, (size_t)tally.expanded);
    return tally;
}

void thicket_trace(const Thicket *thicket, uint8_t *moves) {
    const Gauge *gauge = &thicket->rules->gauge;
    for (size_t index = thicket->lead; index != 0; index = thicket->parents[index]) {
        const Twig *node = node_at(thicket, index);
        const Twig *parent = node_at(thicket, thicket->parents[index]);
        uint8_t move = 0;
        while (gauge->target[parent->blank * MOVE_COUNT + move] != node->blank)
            move++;
        moves[parent->g] = move;
    }
}
