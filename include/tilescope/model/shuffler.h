/* The animation of a shuffle. The shuffled board is computed at once; this repeats the same random
 * walk slide by slide, only to show it. */
#ifndef TILESCOPE_MODEL_SHUFFLER_H
#define TILESCOPE_MODEL_SHUFFLER_H

#include "tilescope/puzzle/shuffle.h"

#define SHUFFLER_SLIDE_SECONDS 0.05

typedef struct {
    bool is_active;
    double began;
    Random random;
    uint32_t moves;
    uint32_t made;
    Board board;
    Move last;
} Shuffler;

/* Retraces shuffle_walk from the same goal and the same state of the generator. */
Shuffler shuffler_begin(const Board *goal, uint32_t moves, Random random, double now);
void shuffler_tick(Shuffler *shuffler, double now);

#endif
