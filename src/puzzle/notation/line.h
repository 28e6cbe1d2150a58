/* A line of text as runs of cells, and the words around them. */
#ifndef TILESCOPE_PUZZLE_NOTATION_LINE_H
#define TILESCOPE_PUZZLE_NOTATION_LINE_H

#include "puzzle/notation/labels.h"
#include "puzzle/notation/raw_board.h"

enum {
    ROW_NUMBERS = 3,   /* as many together are cells, and no part of a sentence */
    MIN_CUT_CELLS = 6, /* for a board to be cut out of a run; four are more likely a row */
    MAX_RUNS = 10,     /* a line with more is read in parts */
};

/* ---- words.c ---- */

/* A token, and all that can be said of it without its neighbours. */
typedef struct {
    Token token;
    Figure spelling; /* its first symbols, in lower case */
    int length;      /* in symbols */
    int digits;
    int cell;            /* if it is one cell */
    bool may_be_digits;  /* it could have a cell in each character, as 413 and 7x5 could */
    bool is_wordy;       /* it has a letter, in any script */
    bool has_room_after; /* a space follows it */
    bool is_noise;       /* among its neighbours it is no cell; noise.c decides that */
} Word;

static inline bool holds_cell(TokenKind kind) {
    return kind == TOKEN_WORD || kind == TOKEN_EMPTY;
}

void word_read(Word *word, Token token, const char *text_end);
bool word_is_number(const Word *word);

/* Whether it looks like "4x3". */
bool word_is_size(const Word *word);

/* Whether it is long enough to be a whole board by itself. */
bool word_is_long(const Word *word);

/* The cell for one symbol of a word such as 413. */
int word_cell_at(const Word *word, int index);

/* ---- rows.c ---- */

/* The rows that these tokens spell. */
void raw_board_of_words(RawBoard *raw, const Word *words, int count);

/* ---- cut.c ---- */

/* Tokens, from `from` up to but without `to`. */
typedef struct {
    int from;
    int to;
} Range;

/* Whether it holds each tile once, and has a shape or `is_shaped` by something else. */
bool raw_board_is_whole(const RawBoard *raw, const SizeClaim *claim, bool is_shaped);

/* Finds the first whole board that begins at or after `from`, in a run that has more than that. */
bool run_find_board(const Word *words, Range run, int from, const SizeClaim *claim, Range *found);

/* ---- line.c, with noise.c and runs.c ---- */

/* Cells with no other words between them. */
typedef struct {
    Label label;
    Figure stated_size; /* "4x4", if that stands before the cells; or else empty */
    bool is_cut_out;    /* it is a whole board, out of a run that had more */
    bool is_item;       /* of a list in brackets that was open at the run before it */
    bool is_weak;       /* its cells may be part of a sentence, as in "blank at (1, 2)" */
    RawBoard raw;
} Run;

typedef enum {
    LINE_END,   /* the text has no more */
    LINE_EMPTY, /* nothing, or bare separators */
    LINE_RULE,  /* a comment, or punctuation alone, such as the edge of a box */
    LINE_WORDS,
    LINE_CELLS,
} LineKind;

/* One line, or all the lines that the cells in one pair of brackets span. */
typedef struct {
    LineKind kind;
    Scanner start;
    Scanner end;
    bool is_after_gap; /* an empty line was passed on the way to it */
    Label above;       /* from the comments that were passed */
    Label heading;     /* what all its words say, should it turn out to hold no board */
    BoardRole caption; /* from the words after its last run */
    bool has_words;
    bool is_heading; /* it has a colon, or is a word and a number, as "Puzzle 2" is */
    int word_count;  /* of all its words, cells or not */
    Word first;
    /* If it is numbers and one other word, and so perhaps a row with a mistake: */
    Figure odd_word; /* or else empty */
    TileSet numbers;
    int run_count; /* if there are several, each is meant as a whole board */
    Run runs[MAX_RUNS];
} TextLine;

/* Reads the next line that is neither empty nor a rule. */
void line_read(TextLine *line, Scanner from, const SizeClaim *claim);

/* Whether an object of JSON begins here: a brace, a quoted key and a colon. */
bool is_at_json_object(const char *at, const char *end);

#endif
