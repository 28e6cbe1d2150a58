/* One line of a list of moves. Its moves are its run of directions and numbers. The words before
 * and after that are a label, a sentence or statistics, unless one looks like a mistyped move. */
#ifndef TILESCOPE_PUZZLE_NOTATION_MOVE_LINE_H
#define TILESCOPE_PUZZLE_NOTATION_MOVE_LINE_H

#include "puzzle/notation/move_words.h"

typedef struct {
    Alphabet alphabet;
    Span text;
    Span label;
    Span first_word;    /* after that, or an empty one */
    size_t other_words; /* than moves and fillers */
    Span run;           /* its moves, with the numbers and fillers next to them */
    size_t moves;       /* as they are written */
    size_t words;       /* that hold them */
    size_t numbers;
    bool numbers_lead;
    bool names_mover; /* it has a word such as "blank" */
    bool has_bracket;
    MoveWord before; /* the nearest other word on each side of the run, or an empty one */
    MoveWord after;
    bool goes_on; /* there are more moves after that */
} MoveLine;

static inline bool word_is_present(const MoveWord *word) {
    return word->text.at != NULL;
}

MoveLine move_line_take(Span *lines, Alphabet alphabet);

/* Takes the next word from a part of the line, past fillers and the numbers of steps. */
bool move_line_take_word(MoveLine *line, Span *rest, MoveWord *word);

bool move_line_has_moves(const MoveLine *line);

/* `word` is the one before the run, or the one after. */
bool move_line_is_mistyped(const MoveLine *line, const MoveWord *word);

#endif
