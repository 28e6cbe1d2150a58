/* What the stages of reading a board hand each other: words, lines and raw boards. A raw board
 * is rows of cells as they were written, which may not make a board at all. */
#ifndef TILESCOPE_PUZZLE_NOTATION_RAW_BOARD_H
#define TILESCOPE_PUZZLE_NOTATION_RAW_BOARD_H

#include "tilescope/puzzle/notation/tokens.h"

enum { MIN_CELLS = MIN_SIDE * MIN_SIDE, LETTER_COUNT = 26 };

/* A cell as it was written is a number, or one of these. What a letter means depends on the rest
 * of its board. A word that names no tile still counts towards the shape. */
enum { NOT_A_TILE = -1, CELL_OF_A = -2 };

static inline int cell_of_letter(int letter) {
    return CELL_OF_A - (symbol_lower(letter) - 'a');
}

/* In lower case, or 0 if the cell is no letter. */
static inline int letter_of_cell(int cell) {
    return cell <= CELL_OF_A ? 'a' + (CELL_OF_A - cell) : 0;
}

/* ---- words.c ---- */

/* A token, and all that can be said of it without its neighbours. */
typedef struct {
    Token token;
    Figure spelling; /* its first symbols, in lower case */
    int length;      /* in symbols */
    int digits;
    int cell;      /* if it is one cell */
    bool is_run;   /* it could have a cell in each character, as 413 and 7x5 could */
    bool is_wordy; /* it has a letter, in any script */
} Word;

void word_read(Word *word, Token token);

/* Whether it looks like "4x3". */
bool word_is_size(const Word *word);

/* The cell for one symbol of a run. */
int word_cell_at(const Word *word, int index);

/* ---- raw_board.c ---- */

/* A row's empty cells at either end are kept apart, since most are only the margin of a table. */
typedef struct {
    int length;
    int empty_before;
    int empty_after;
} RawRow;

/* Rows of cells as they were written, before anything says that they make a board. */
typedef struct {
    int cells[MAX_CELLS];
    int lines[MAX_CELLS]; /* that each cell stands on */
    int cell_count;
    RawRow rows[MAX_CELLS];
    int row_count;
    bool is_wrapped;       /* the rows are only the lines of one list in brackets */
    bool begins_with_word; /* its first cell stands alone, unbracketed, like a line's number */
    Text fault;            /* the first thing found wrong, or empty */
    int fault_row;         /* from 1; 0 if it is in no one row */
    int fault_line;        /* from 1; 0 if it is on no one line */
} RawBoard;

void raw_board_note_fault(RawBoard *raw, const char *fault, int row, int line);
void raw_board_add_cell(RawBoard *raw, int cell, int line, bool begins_row);
int raw_board_count_of(const RawBoard *raw, int cell);

/* Puts the rows of `more` below those of `raw`. */
void raw_board_append(RawBoard *raw, const RawBoard *more);

/* Makes one row of all the cells. */
void raw_board_flatten(RawBoard *raw);

/* Takes away the first cell of a flat list. */
void raw_board_drop_number(RawBoard *raw);

/* A size that a board is said to have. */
typedef struct {
    BoardSize size;
    Figure wording;     /* as it was written: "4", "4x3" */
    const char *source; /* who says so: "the size line"; NULL if nobody does */
} SizeClaim;

/* The side of the square board whose count of cells is nearest to `cells`. */
int nearest_square_side(int cells);

/* Whether a flat list of that many cells has a shape. */
bool claim_shapes_list(const SizeClaim *claim, int cells);

/* ---- rows.c ---- */

/* Adds the rows that these tokens spell. */
void raw_board_take_words(RawBoard *raw, const Word *words, int count);

/* ---- cells.c and check.c ---- */

/* Turns letters into tiles, and finds a blank that was not written as one. */
void raw_board_resolve_cells(RawBoard *raw, const SizeClaim *claim);

/* Whether it has each tile of some board once, whatever its shape. */
bool raw_board_is_complete(const RawBoard *raw, const SizeClaim *claim);

/* Makes the board, or names what is wrong with `raw`. If one line is to blame, sets `line`. */
bool raw_board_to_board(const RawBoard *raw, const SizeClaim *claim, Board *board, Text *error,
                        int *line);

bool claim_allows(const SizeClaim *claim, BoardSize size, Text *error);

/* ---- line.c ---- */

typedef enum {
    LINE_END,     /* the text has no more */
    LINE_EMPTY,   /* nothing, or bare separators */
    LINE_RULE,    /* punctuation alone, such as the edge of a box */
    LINE_HEADING, /* words that announce something: "Start:", "Puzzle 2" */
    LINE_PROSE,   /* any other words */
    LINE_CELLS,
} LineKind;

/* One line, or all the lines that a pair of brackets spans. */
typedef struct {
    LineKind kind;
    int number; /* from 1 */
    RawBoard raw;
    Word first;         /* its first word, after any label */
    bool is_lone_word;  /* it has no label, and no other word */
    bool may_be_title;  /* its cells may be words after all: "A,B,C", "Q1" */
    bool is_numbered;   /* a whole board, which stood after a number or a name */
    Figure stated_size; /* "4x4", if that stands before the cells; or else empty */
} TextLine;

void line_read(TextLine *line, Scanner *scanner, const SizeClaim *claim);

/* Whether the line is a number and then a whole board, though it might also be a row. */
bool line_may_be_numbered(const RawBoard *raw, const SizeClaim *claim);

/* ---- gather.c ---- */

/* Reads on to a line that is neither empty nor a rule, and says whether it passed an empty one. */
bool line_read_next(TextLine *line, Scanner *scanner, const SizeClaim *claim);

/* The same, and past one line of words. */
void line_read_below_title(TextLine *line, Scanner *scanner, const SizeClaim *claim);

/* Whether the line, which ends at `rest`, could state the size of the board below it. */
bool line_may_be_size(const TextLine *line, Scanner rest);

/* Puts in `raw` the board that begins with `first`, and moves past its other lines. */
void raw_board_gather(RawBoard *raw, const TextLine *first, Scanner *scanner,
                      const SizeClaim *claim);

#endif
