/* The hint for a board played by hand: how far the goal is, and which move to make. In a state
 * space small enough to enumerate, the distances are known at once. Elsewhere a background search
 * finds a solution, which serves for as long as the player follows it. */
#ifndef TILESCOPE_MODEL_HINT_H
#define TILESCOPE_MODEL_HINT_H

#include "tilescope/runner/tasks/state_map.h"

typedef enum {
    HINT_SEARCHING,
    HINT_EXACT,      /* `left` is the least cost, and `move` a best one */
    HINT_AT_MOST,    /* `move` begins a solution that costs `left` */
    HINT_UNSOLVABLE, /* parity rules the goal out */
    HINT_NOT_FOUND,
} HintState;

typedef struct {
    HintState state;
    PathCost left; /* under unit costs, a number of moves */
    Move move;     /* or MOVE_NONE */

    Waker waker;
    BackgroundTask *task; /* started on first use */
    Board board;          /* that the above is about */
    SearchResult *solution;
    size_t followed;
} Hint;

/* Call on every tick. `state_map` is that of the goal and the costs, or NULL. */
void hint_follow(Hint *hint, const Board *board, const Board *goal, const Costs *costs,
                 const StateMap *state_map);

/* Stops any search, until the board changes. */
void hint_give_up(Hint *hint);

/* Stops any search, and forgets the board and the goal. */
void hint_rest(Hint *hint);
void hint_close(Hint *hint);

#endif
