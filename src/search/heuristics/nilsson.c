/* Nilsson's sequence score (1971), for the goal that has the tiles clockwise round an empty
 * centre. It is Manhattan distance plus three times S. S is 1 for a tile in the centre, and 2
 * for each tile on the rim whose clockwise neighbour is not the next tile.
 *
 * It rewards tiles that are in the right order, even in the wrong place. That leads A* to the
 * goal very quickly, but it overestimates, so the path need not be the shortest. */
#include "tilescope/puzzle/goal.h"
#include "tilescope/search/heuristic.h"

enum { CENTRE = 4, RIM_CELLS = 8 };

static const char *why_not(const Board *goal) {
    const Board spiral = goal_pattern(GOAL_SPIRAL, (BoardSize){3, 3});
    return board_equal(goal, &spiral) ? NULL
                                      : "Nilsson's score is only for the 3x3 with the spiral goal.";
}

static double sequence_score(const Estimator *estimator, const uint8_t *tiles) {
    static const int clockwise[RIM_CELLS] = {0, 1, 2, 5, 8, 7, 6, 3};
    (void)estimator;
    int score = tiles[CENTRE] != BLANK;
    for (int i = 0; i < RIM_CELLS; i++) {
        const int tile = tiles[clockwise[i]];
        if (tile != BLANK && tiles[clockwise[(i + 1) % RIM_CELLS]] != tile % RIM_CELLS + 1)
            score += 2;
    }
    return 3 * score;
}

const Heuristic heuristic_nilsson = {
    .name = "nilsson",
    .title = "Nilsson's score",
    .short_title = "Nilsson",
    .summary = "Manhattan distance plus a penalty for tiles out of sequence. It overestimates.",
    .has_whole_values = true,
    .strength = STRENGTH_MANHATTAN,
    .tile_cost = manhattan_distance,
    .board_cost = sequence_score,
    .why_not = why_not,
};
