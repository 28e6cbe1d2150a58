/* Two tiles that belong in one line but stand in the wrong order cannot pass within it: one must
 * step out and back, two moves that Manhattan distance does not count. One tile stepping out may
 * settle several such pairs, so the count is of tiles, not of pairs. */
#include "tilescope/search/heuristic.h"

typedef struct {
    int first_cell;
    int stride;
    int length;
    int number;
    const uint8_t *goal_line;  /* by tile: the line of this kind that it belongs in */
    const uint8_t *goal_place; /* and its place along that line */
} Line;

/* The tiles that may stay are a longest rising run of goal places. Bit p of `run_ends` is set if
 * p is the lowest place on which a run of some length can end. */
static int tiles_that_must_leave(const Line *line, const uint8_t *tiles) {
    unsigned run_ends = 0;
    int leaving = 0;
    for (int i = 0; i < line->length; i++) {
        const uint8_t tile = tiles[line->first_cell + i * line->stride];
        if (tile == BLANK || line->goal_line[tile] != line->number)
            continue;
        const unsigned place = 1U << line->goal_place[tile];
        const unsigned higher = run_ends & ~(place - 1);
        const unsigned next_higher = higher & (0U - higher);
        run_ends = (run_ends ^ next_higher) | place;
        leaving += higher != 0;
    }
    return leaving;
}

static double detours(const Estimator *estimator, const uint8_t *tiles) {
    const int columns = estimator->size.columns;
    const int rows = estimator->size.rows;
    int leaving = 0;
    for (int y = 0; y < rows; y++) {
        const Line row = {y * columns, 1, columns, y, estimator->goal_row, estimator->goal_column};
        leaving += tiles_that_must_leave(&row, tiles);
    }
    for (int x = 0; x < columns; x++) {
        const Line column = {x, columns, rows, x, estimator->goal_column, estimator->goal_row};
        leaving += tiles_that_must_leave(&column, tiles);
    }
    return 2 * leaving;
}

const Heuristic heuristic_conflict = {
    .name = "conflict",
    .title = "Linear conflict",
    .short_title = "conflict",
    .summary =
        "Manhattan distance, plus 2 for each tile that must leave its line to let others by.",
    .tile_cost = manhattan_distance,
    .board_cost = detours,
};
