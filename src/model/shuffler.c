#include "tilescope/model/shuffler.h"

#include <math.h>

/* The tiles first glide to their goal cells, since the walk starts from the goal. */
static const double HOMING_SECONDS = 0.3;
static const double LONGEST_SECONDS = 3;

Shuffler shuffler_begin(const Board *goal, uint32_t moves, Random random, double now) {
    return (Shuffler){.is_active = true,
                      .began = now + HOMING_SECONDS,
                      .random = random,
                      .moves = moves,
                      .board = *goal,
                      .last = MOVE_NONE};
}

void shuffler_tick(Shuffler *shuffler, double now) {
    if (!shuffler->is_active)
        return;
    /* A little slower than a slide, so that each is over before the next begins. */
    const double rate = fmax(0.9 / SHUFFLER_SLIDE_SECONDS, shuffler->moves / LONGEST_SECONDS);
    const double due = (now - shuffler->began) * rate;
    for (; shuffler->made < shuffler->moves && shuffler->made < due; shuffler->made++)
        shuffler->last = shuffle_step(&shuffler->board, shuffler->last, &shuffler->random);
    shuffler->is_active = due < shuffler->moves;
}
