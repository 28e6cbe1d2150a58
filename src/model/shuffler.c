#include "tilescope/model/shuffler.h"

#include <math.h>

/* The walk starts from the goal, which is shown for a moment first. */
static const double GOAL_SECONDS = 0.3;
static const double LONGEST_SECONDS = 3;

/* In moves a second. A little slower than a slide, so that each is over before the next begins. */
static const double SLIDING_RATE = 0.9 / SHUFFLER_SLIDE_SECONDS;

Shuffler shuffler_begin(const Board *goal, uint32_t moves, Random random, double now) {
    return (Shuffler){.is_active = true,
                      .began = now + GOAL_SECONDS,
                      .random = random,
                      .moves = moves,
                      .walk = branch_at_root(goal)};
}

bool shuffler_is_too_fast_to_slide(const Shuffler *shuffler) {
    return shuffler->moves / LONGEST_SECONDS > SLIDING_RATE;
}

/* It stays active for the tick of its last move, so that the tiles are told of that one too. */
void shuffler_tick(Shuffler *shuffler, double now) {
    if (!shuffler->is_active)
        return;
    const double rate = fmax(SLIDING_RATE, shuffler->moves / LONGEST_SECONDS);
    const double due = (now - shuffler->began) * rate;
    Branch *walk = &shuffler->walk;
    shuffler->is_active = due < shuffler->moves || walk->depth < shuffler->moves;
    while (walk->depth < shuffler->moves && walk->depth < due) {
        Board next = walk->board;
        branch_extend(walk, shuffle_step(&next, branch_last_move(walk), &shuffler->random));
    }
}
