/* Ways to deal a board that can reach its goal. */
#ifndef TILESCOPE_PUZZLE_SHUFFLE_H
#define TILESCOPE_PUZZLE_SHUFFLE_H

#include "tilescope/puzzle/random.h"
#include "tilescope/puzzle/space.h"

enum { SHUFFLE_DEFAULT_WALK = 50, SHUFFLE_MAX_WALK = 1000000 };

typedef enum { SHUFFLE_WALK, SHUFFLE_UNIFORM, SHUFFLE_DISTANCE } ShuffleKind;

typedef struct {
    ShuffleKind kind;
    uint32_t walk;
    uint32_t distance;
} ShuffleSpec;

/* Makes one random move that does not undo `last`, and returns it. */
Move shuffle_step(Board *board, Move last, Random *random);

Board shuffle_walk(const Board *goal, uint32_t moves, Random *random);

/* Every board that can reach `goal` is equally likely. */
Board shuffle_uniform(const Board *goal, Random *random);

/* Every board at that distance is equally likely. Fails if none lies so far away. */
bool shuffle_at_distance(const Distances *from_goal, uint32_t distance, Random *random,
                         Board *board, Text *error);

/* Deals board after board by one spec, measuring the space once if the spec needs it. */
typedef struct {
    ShuffleSpec spec;
    Board goal;
    Distances from_goal;
} Dealer;

/* Fails, holding nothing, if no board fits the spec. */
bool dealer_open(Dealer *dealer, const ShuffleSpec *spec, const Board *goal, Text *error);
Board dealer_deal(const Dealer *dealer, Random *random);
void dealer_close(Dealer *dealer);

#endif
