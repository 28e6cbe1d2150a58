/* Rows of cells as they were written, before anything says that they make a board. */
#ifndef TILESCOPE_PUZZLE_NOTATION_DRAFT_H
#define TILESCOPE_PUZZLE_NOTATION_DRAFT_H

#include "tilescope/puzzle/notation_tokens.h"

/* The cell of a word that names no tile. It still counts towards the shape. */
enum { NOT_A_TILE = -1 };

typedef struct {
    int cells[MAX_CELLS];
    int cell_count;
    int row_lengths[MAX_CELLS];
    int row_count;
    bool has_digits; /* if not, it is prose rather than a board with a mistake */
    Text fault;      /* the first thing found wrong, or empty */
} Draft;

/* A size that a board is said to have. */
typedef struct {
    BoardSize size;
    Figure wording;     /* as it was written: "4", "4x3" */
    const char *source; /* who says so: "the size line"; NULL if nobody does */
} SizeClaim;

/* notation_line.c: reads one line, or all the lines that a pair of brackets spans. */
void draft_read_line(Draft *draft, Scanner *scanner);

/* Puts the rows of `more` below those of `draft`. */
void draft_append(Draft *draft, const Draft *more);

/* notation_check.c: makes the board, or names what is wrong with the draft. */
bool draft_to_board(const Draft *draft, const SizeClaim *claim, Board *board, Text *error);

bool claim_allows(const SizeClaim *claim, BoardSize size, Text *error);

#endif
