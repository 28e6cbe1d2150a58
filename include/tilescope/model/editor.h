/* Rearranging the start and the goal. Every edit swaps two cells, so a board is always whole. */
#ifndef TILESCOPE_MODEL_EDITOR_H
#define TILESCOPE_MODEL_EDITOR_H

#include "tilescope/puzzle/board.h"

typedef enum { SIDE_START, SIDE_GOAL, SIDE_COUNT } Side;

typedef enum {
    EDIT_POINT, /* the cursor goes to `cell` */
    EDIT_LIFT,  /* and takes up what is there */
    EDIT_SWAP,  /* what was lifted changes places with `cell` */

    EDIT_LET_GO,    /* what was lifted stays where it was */
    EDIT_TYPE,      /* a digit, a mark for the blank, or a separator */
    EDIT_BACKSPACE, /* forgets a half-typed number, or else steps back */
} EditKind;

typedef struct {
    EditKind kind;
    Side side;
    int cell;
    char character;
} Edit;

typedef struct {
    bool is_open;
    Side side;
    int cursor;
    int lifted;               /* a cell, or NO_CELL */
    int typed;                /* the first digit of a number that may get a second, or 0 */
    Board boards[SIDE_COUNT]; /* as they were last seen */
} Editor;

Editor editor_opened(const Board *start, const Board *goal);

/* Whether typing this means something to the editor. */
bool editor_takes(char character);

/* Applies the edit to `board`, which is that of the edit's side. Fails, changing nothing, if the
 * number typed is no tile's. */
bool editor_apply(Editor *editor, const Edit *edit, Board *board, Text *error);

/* Keeps the cursor on the board, whoever changed the boards. */
void editor_follow(Editor *editor, const Board *start, const Board *goal);

#endif
