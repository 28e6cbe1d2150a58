/* Linear conflict. Two tiles that belong in one line but stand in the wrong order cannot pass
 * within it: one must step out and back, two moves that Manhattan distance does not count. One
 * tile stepping out may settle several such pairs, so the count is of tiles, not of pairs. */
#include "tilescope/search/heuristic.h"

#include <stdlib.h>

typedef struct {
    int first_cell;
    int stride;
    int length;
    int number;
    const uint8_t *goal_line;  /* by tile: the line of this kind that it belongs in */
    const uint8_t *goal_place; /* and its place along that line */
} BoardLine;

/* The tiles that may stay are a longest rising run of goal places. Bit p of `run_ends` is set if
 * p is the lowest place on which a run of some length can end. */
static int tiles_that_must_leave(const BoardLine *line, const uint8_t *tiles) {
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

static BoardLine row_line(const Estimator *estimator, int y) {
    const int columns = estimator->size.columns;
    return (BoardLine){y * columns, 1, columns, y, estimator->goal_row, estimator->goal_column};
}

static BoardLine column_line(const Estimator *estimator, int x) {
    const BoardSize size = estimator->size;
    return (BoardLine){x, size.columns, size.rows, x, estimator->goal_column, estimator->goal_row};
}

static double detours(const Estimator *estimator, const uint8_t *tiles) {
    int leaving = 0;
    for (int y = 0; y < estimator->size.rows; y++) {
        const BoardLine row = row_line(estimator, y);
        leaving += tiles_that_must_leave(&row, tiles);
    }
    for (int x = 0; x < estimator->size.columns; x++) {
        const BoardLine column = column_line(estimator, x);
        leaving += tiles_that_must_leave(&column, tiles);
    }
    return 2 * leaving;
}

/* A tile keeps its order in the line that it moves along. Of the two lines across, only one that it
 * belongs in can notice that it comes or goes. */
static int change_in_detours(const Estimator *estimator, const uint8_t *tiles, int from, int to) {
    const uint8_t tile = tiles[from];
    const bool is_sideways = abs(from - to) == 1;
    BoardLine line = is_sideways ? column_line(estimator, estimator->goal_column[tile])
                                 : row_line(estimator, estimator->goal_row[tile]);
    const int columns = estimator->size.columns;
    const int place = is_sideways ? from / columns : from % columns;
    const int crossing = line.first_cell + place * line.stride;
    if (crossing != from && crossing != to)
        return 0;
    uint8_t in_line[MAX_SIDE];
    for (int i = 0; i < line.length; i++)
        in_line[i] = tiles[line.first_cell + i * line.stride];
    line.first_cell = 0;
    line.stride = 1;
    const int before = tiles_that_must_leave(&line, in_line);
    in_line[place] = crossing == to ? tile : BLANK;
    return 2 * (tiles_that_must_leave(&line, in_line) - before);
}

const Heuristic heuristic_conflict = {
    .name = "conflict",
    .title = "Linear conflict",
    .short_title = "conflict",
    .summary =
        "Manhattan distance, plus 2 for each tile that must leave its line to let others by.",
    .is_admissible = true,
    .is_consistent = true,
    .has_whole_values = true,
    .blames_tiles = true,
    .strength = STRENGTH_MANHATTAN,
    .tile_cost = manhattan_distance,
    .board_cost = detours,
    .board_cost_change = change_in_detours,
};
