/* The tokens of one line, on their way from line.c through noise.c to runs.c. */
#ifndef TILESCOPE_PUZZLE_NOTATION_LINE_READER_H
#define TILESCOPE_PUZZLE_NOTATION_LINE_READER_H

#include "puzzle/notation/line.h"

/* Enough for the largest board with each cell and each bracket on a line of its own. */
enum { MAX_LINE_TOKENS = 5 * MAX_CELLS };

typedef struct {
    TextLine *line;
    const SizeClaim *claim;
    Word words[MAX_LINE_TOKENS];
    int count;
    bool is_too_long;
    const char *fault;  /* or NULL */
    Figure reshaped;    /* the size that NumPy's reshape gives, or empty */
    int taken;          /* the tokens up to here belong to runs already */
    int last_board_end; /* where a line that is too long can be broken, or 0 */
} LineReader;

static inline TokenKind kind_at(const LineReader *reader, int index) {
    return index >= 0 && index < reader->count ? reader->words[index].token.kind : TOKEN_END;
}

/* It is the blank, where a board has a cell on each line. Other punctuation alone is a rule. */
static inline bool is_lone_underscore(const Word *word) {
    return word->length == 1 && word->token.symbol == '_' && word->token.column == 0;
}

/* Decides which words are no cells. */
void line_mark_noise(LineReader *reader);

/* Fills the line's runs with the cells between those words. */
void line_find_runs(LineReader *reader);

Label line_label_in(const LineReader *reader, Range range, LabelPlace place);

#endif
