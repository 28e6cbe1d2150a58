/* The animation of a shuffle. The shuffled board is computed at once; this repeats the same random
 * walk slide by slide, only to show it. */
#ifndef TILESCOPE_MODEL_SHUFFLER_H
#define TILESCOPE_MODEL_SHUFFLER_H

#include "tilescope/puzzle/branch.h"
#include "tilescope/puzzle/shuffle.h"

#define SHUFFLER_SLIDE_SECONDS 0.05

typedef struct {
    bool is_active;
    double began;
    Random random;
    uint32_t moves;
    Branch walk; /* from the goal, as far as it has been shown */
} Shuffler;

/* Retraces shuffle_walk from the same goal and the same state of the generator. */
Shuffler shuffler_begin(const Board *goal, uint32_t moves, Random random, double now);
void shuffler_tick(Shuffler *shuffler, double now);

/* A shuffle takes three seconds at most, which is too little to show each move of a long one. */
bool shuffler_is_too_fast_to_slide(const Shuffler *shuffler);

#endif
