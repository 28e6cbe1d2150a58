/* An automaton that reads the moves of a path and bars those that would end a redundant run: one
 * whose effect a shorter run has too, or an equally long one that comes first in the alphabet
 * (Taylor and Korf, 1993). Of all shortest solutions, the first in the alphabet holds no such run,
 * so a search that obeys the automaton still finds it. */
#ifndef TILESCOPE_SEARCH_FAST_BATCH_MOVE_PRUNING_H
#define TILESCOPE_SEARCH_FAST_BATCH_MOVE_PRUNING_H

#include "search/budget.h"
#include "tilescope/puzzle/board.h"

/* How many runs to study. The least effort only learns not to undo the last move. */
enum { PRUNING_LEAST_EFFORT = 32, PRUNING_MOST_EFFORT = 1 << 19 };

/* The state before any move. */
enum { PRUNING_START = 0 };

typedef struct {
    uint16_t after[MOVE_COUNT];
    uint8_t open; /* a bit for each Move that is allowed */
} PruningState;

typedef struct {
    PruningState *states;
    size_t count;
    size_t effort;
} MovePruning;

/* Replaces what `pruning` knows, which may be nothing. It suits boards of every size. Returns
 * false, changing nothing, if memory runs out. */
bool move_pruning_learn(MovePruning *pruning, size_t effort, Budget *budget);
void move_pruning_free(MovePruning *pruning, Budget *budget);

#endif
