/* How far a board is from the goal, and which way to go. An enumerable space knows at once;
 * elsewhere a search looks in the background, and its solution serves for as long as the player
 * follows it.
 */
#ifndef TILESCOPE_MODEL_HINT_H
#define TILESCOPE_MODEL_HINT_H

#include "tilescope/runner/tasks/state_map.h"

typedef enum {
    GUIDE_THINKING,
    GUIDE_EXACT,    /* `left` is the fewest moves, and `move` a best one */
    GUIDE_AT_MOST,  /* `move` begins a solution of `left` moves */
    GUIDE_HOPELESS, /* parity rules the goal out */
    GUIDE_AT_A_LOSS,
} GuideState;

typedef struct {
    GuideState state;
    size_t left;
    Move move; /* or MOVE_NONE */

    Waker waker;
    Errand *adviser; /* started on first use */
    Board board;     /* that the above is about */
    SearchResult *solution;
    size_t followed;
} Guide;

/* Call on every tick. `atlas` is that of the goal, or NULL. */
void guide_follow(Guide *guide, const Board *board, const Board *goal, const Atlas *atlas);

/* Stops any search, until the board changes. */
void guide_give_up(Guide *guide);

/* Stops any search, and forgets the board and the goal. */
void guide_rest(Guide *guide);
void guide_close(Guide *guide);

#endif
