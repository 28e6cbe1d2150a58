/* Solving as a person does: row after row until two are left, and then column after column. The
 * last two tiles of a line go in together, and the last three tiles of all are turned into place.
 * Lines are taken from the side away from the goal's blank, so any goal will do. */
#ifndef TILESCOPE_PUZZLE_ROWS_H
#define TILESCOPE_PUZZLE_ROWS_H

#include "tilescope/puzzle/board.h"

enum { MOST_PLACED_AT_ONCE = 3 };

/* One stage of the work: the goal cells that it fills. */
typedef struct {
    int count;
    int cells[MOST_PLACED_AT_ONCE];
    Move inwards; /* from the line into the rest of the board */
} RowsStage;

/* Lists the stages in their order, and returns how many there are. */
int rows_stages(const Board *goal, RowsStage stages[MAX_CELLS]);

/* The stage that `board` is at, which has no cells if it is the goal. */
RowsStage rows_stage_at(const Board *board, const Board *goal);

/* "7", "9 and 10" or "11, 12 and 15". */
Text rows_stage_text(const RowsStage *stage, const Board *goal);

/* Returns false if memory runs out. If the goal is out of reach, the path ends on a board
 * that differs from it by two tiles. */
bool rows_solve(const Board *start, const Board *goal, Path *path);

#endif
