/* The inner loop of both of IDA*'s fast paths: it visits every node within a bound, in no set
 * order. Depth-first proper waits for each node before it knows the next. A comb takes a batch
 * off its stack at a time, so the processor works on many nodes, and many cache misses, at once. */
#ifndef TILESCOPE_SEARCH_FAST_BATCH_BATCH_DFS_H
#define TILESCOPE_SEARCH_FAST_BATCH_BATCH_DFS_H

#include "search/fast/batch/kernel.h"
#include "search/fast/batch/move_pruning.h"

/* Within this many rounds, a node's slack fits its byte. As rounds grow severalfold, only a search
 * that circles on an unsolvable 2x2 board gets any further. */
enum { COMB_MOST_ROUNDS = 64 };

/* The moves of one set, as shoots from the first parent and the first cell. */
typedef struct {
    Shoot shoots[MOVE_COUNT];
    size_t count;
} Fan;

typedef struct Lanes Lanes;

/* What stays the same through a round. Several threads may share it. */
typedef struct {
    Gauge gauge;
    Pruner pruner;
    Fan fans[1 << MOVE_COUNT]; /* by a bit for each Move */
    Lanes *lanes;              /* or NULL */
    uint32_t bound;
    /* Whether a child's mark is its parent's plus one for each elder sibling that was kept. It
     * then counts the nodes that would wait beneath it on the stack of a depth-first search.
     * Otherwise it is just its parent's. */
    bool marks_waiting;
} CombRules;

typedef struct {
    uint64_t expanded;
    uint64_t generated;
    /* The greatest among the children kept. The last two only if the rules mark waiting nodes. */
    uint32_t max_g;
    uint32_t max_mark;
    uint32_t max_g_plus_mark;
} CombTally;

typedef struct {
    const CombRules *rules;
    unsigned char *nodes;
    size_t count;
    size_t capacity;
    CombTally tally;
} Comb;

/* `order` is that in which children go on the stack. The pruner starts with the least effort.
 * Returns false, holding nothing, if memory runs out. */
bool comb_rules_open(CombRules *rules, const Estimator *estimator, MoveOrder order, Budget *budget);
void comb_rules_close(CombRules *rules, Budget *budget);

/* Writes the node for a board whose f is within the bound. `last_move` may be MOVE_NONE. */
void comb_plant(const CombRules *rules, const Board *board, Move last_move, uint32_t g, Twig *node);

/* Expands up to GAUGE_BATCH parents and returns how many children are within the bound. There must
 * be room for GAUGE_MOST_SHOOTS of them, clear of the parents. */
size_t comb_expand(const CombRules *rules, const void *parents, size_t count, void *children,
                   CombTally *tally);

/* Puts a copy of the node beneath all the others. This and the next return false, changing
 * nothing, if memory runs out. */
bool comb_add(Comb *comb, const Twig *node);

/* Expands a batch of at most `most` nodes from the top of the stack. */
bool comb_step(Comb *comb, uint64_t most);

void comb_free(Comb *comb);

/* lanes.c: comb_expand by vector instructions. The tables, which are to be freed with free, are
 * NULL unless both the processor and the gauge suit. */
Lanes *lanes_create(const CombRules *rules);
size_t lanes_expand(const CombRules *rules, const void *parents, size_t count, void *children,
                    CombTally *tally);

static inline Twig *comb_node(const CombRules *rules, unsigned char *nodes, size_t index) {
    return (Twig *)(void *)(nodes + index * rules->gauge.node_bytes);
}

/* No bound exceeds the shortest length, so the goal lies at exactly the bound. And a node there has
 * an h of 0, which only the goal has. So no board needs to be compared. */
static inline bool comb_is_goal_depth(const CombRules *rules, uint32_t g) {
    return g == rules->bound;
}

#endif
