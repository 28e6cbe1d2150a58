/* A raw board is rows of cells as they were written, which may not make a board at all. */
#ifndef TILESCOPE_PUZZLE_NOTATION_RAW_BOARD_H
#define TILESCOPE_PUZZLE_NOTATION_RAW_BOARD_H

#include "tilescope/puzzle/notation.h"

enum {
    MIN_CELLS = MIN_SIDE * MIN_SIDE,
    MAX_RAW_CELLS = 2 * MAX_CELLS, /* for two of the largest boards side by side */
    LETTER_COUNT = 26,
    BOARD_DIGITS = 8, /* a number this long is more likely a board than a count */
    /* Places below this are columns of text. From here on they are the fields of a table. */
    FIRST_FIELD_PLACE = 512,
    PLACE_COUNT = 2 * FIRST_FIELD_PLACE,
};

/* A tile as it was written is a number, or one of these. What a letter means depends on the rest
 * of its board. A word that names no tile still counts towards the shape. */
enum { NOT_A_TILE = -1, CELL_OF_A = -2 };

static inline int cell_of_letter(int letter) {
    return CELL_OF_A - (symbol_lower(letter) - 'a');
}

/* In lower case, or 0 if the cell is no letter. */
static inline int letter_of_cell(int cell) {
    return cell <= CELL_OF_A ? 'a' + (CELL_OF_A - cell) : 0;
}

typedef struct {
    int tile;
    int line;
    int16_t place; /* where it stands in its line */
    int16_t width; /* in places */
} RawCell;

/* Whether a blank that was not written may follow a row's last cell. */
typedef enum {
    ROW_CLOSED,
    ROW_TRIMMED, /* it may, if an editor has trimmed the spaces from the line */
    ROW_OPEN,    /* spaces or a separator leave room for it */
} RowEnd;

typedef struct {
    uint8_t length;
    uint8_t end; /* a RowEnd */
} RawRow;

typedef struct {
    int cell_count;
    int row_count;
    bool is_wrapped;       /* the rows are only the lines of one list in brackets */
    bool begins_with_word; /* its first cell stands alone, unbracketed, like a line's number */
    bool is_digits;        /* it has a cell in each character */
    const char *note;      /* what was assumed to find its blank, or NULL */
    int fault_row;         /* from 1; 0 if it is in no one row */
    int fault_line;        /* from 1; 0 if it is on no one line */
    Text fault;            /* the first thing found wrong, or empty */
    RawRow rows[MAX_RAW_CELLS];
    RawCell cells[MAX_RAW_CELLS];
} RawBoard;

/* Numbers, and after them letters. */
typedef struct {
    bool holds[MAX_CELLS + LETTER_COUNT];
    int count;
} TileSet;

/* A size that a board is said to have. */
typedef struct {
    BoardSize size;
    Figure wording;     /* as it was written: "4", "4x3" */
    const char *source; /* who says so: "the size line"; NULL if nobody does */
} SizeClaim;

#define NO_CLAIM ((SizeClaim){.source = NULL})

/* ---- raw_board.c ---- */

void raw_board_clear(RawBoard *raw);
void raw_board_note_fault(RawBoard *raw, const char *fault, int row, int line);
void raw_board_add_cell(RawBoard *raw, RawCell cell, bool begins_row);
int raw_board_count_of(const RawBoard *raw, int tile);
bool raw_board_lacks_blank(const RawBoard *raw);

/* The length of its first or last row, since one of them may lack the blank. */
int raw_board_width(const RawBoard *raw);

/* Puts the rows of `more` below those of `raw`. */
void raw_board_append(RawBoard *raw, const RawBoard *more);

/* Makes one row of all the cells. */
void raw_board_flatten(RawBoard *raw);

/* Takes away the first cell of a flat list. */
void raw_board_drop_number(RawBoard *raw);

/* Returns false if the set has it already, or if no board could. */
bool tile_set_add(TileSet *tiles, int tile);
TileSet raw_board_tiles(const RawBoard *raw);

/* Whether it comes near enough to a board of that many cells to be meant as one. */
bool raw_board_resembles(const RawBoard *raw, int cells);

/* The side of the square board whose count of cells is nearest to `cells`. */
int nearest_square_side(int cells);

/* Whether a flat list of that many cells has a shape. */
bool claim_shapes_list(const SizeClaim *claim, int cells);

/* ---- cells.c ---- */

/* Puts a blank wherever a row has nothing in a column that other rows fill. Changes nothing unless
 * the cells stand in columns, with at most `most_gaps` such places. */
void raw_board_fill_gaps(RawBoard *raw, int most_gaps);

/* Turns letters into tiles, and finds a blank that was not written as one. */
void raw_board_resolve_cells(RawBoard *raw, const SizeClaim *claim);

/* ---- check.c ---- */

/* Whether it has each tile of some board once, whatever its shape. */
bool raw_board_is_complete(const RawBoard *raw, const SizeClaim *claim);

/* Whether it is a number and then a whole board, though it might also be a row. */
bool raw_board_may_be_numbered(const RawBoard *raw, const SizeClaim *claim);

/* Makes the board, or names what is wrong with `raw`. */
ParsedBoard raw_board_parse(const RawBoard *raw, const SizeClaim *claim);

bool claim_allows(const SizeClaim *claim, BoardSize size, Text *error);

#endif
