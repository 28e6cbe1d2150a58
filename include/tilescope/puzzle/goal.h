/* Goals, and which of them a board can reach. */
#ifndef TILESCOPE_PUZZLE_GOAL_H
#define TILESCOPE_PUZZLE_GOAL_H

#include "tilescope/puzzle/board.h"

typedef enum { GOAL_LAST, GOAL_FIRST, GOAL_SPIRAL, GOAL_AUTO, GOAL_CUSTOM } GoalKind;

/* The kinds before GOAL_AUTO are patterns, defined for every size. */
enum { GOAL_PATTERN_COUNT = GOAL_AUTO };

typedef struct {
    GoalKind kind;
    Board custom; /* only for GOAL_CUSTOM */
} Goal;

const char *goal_name(GoalKind kind);  /* as on the command line: "last" */
const char *goal_title(GoalKind kind); /* for people: "blank last" */

Board goal_pattern(GoalKind pattern, BoardSize size);

/* The pattern that `board` is, or else a custom goal. */
Goal goal_from_board(const Board *board);

/* The first pattern that `start` can reach. On some sizes, such as 7x7, there may be none. */
bool goal_first_reachable(const Board *start, GoalKind *pattern);

/* The board that `goal` means for `start`. Fails if a custom goal has another size. */
bool goal_resolve(const Goal *goal, const Board *start, Board *board, Text *error);

/* The board to shuffle away from. With no start to go by, `auto` means `last`. */
Board goal_for_size(const Goal *goal, BoardSize size);

#endif
