/* The words of a list of moves: directions, numbers, and what joins them. */
#ifndef TILESCOPE_PUZZLE_NOTATION_MOVE_WORDS_H
#define TILESCOPE_PUZZLE_NOTATION_MOVE_WORDS_H

#include "tilescope/puzzle/notation/tokens.h"

enum { ABSENT = -1 /* in place of a number */ };

typedef struct {
    const char *at;
    const char *end;
} Span;

/* A list is written in one of these, so that "U -> L" is two moves and not three. */
typedef enum { IN_LETTERS, IN_ARROWS, IN_TILES } Alphabet;

typedef enum { WORD_MOVES, WORD_NUMBER, WORD_FILLER, WORD_OTHER } MoveWordKind;

typedef struct {
    Span text;
    MoveWordKind kind;
    size_t moves; /* as they are written: "r2dl" has three */
    int number;   /* if it is one */
} MoveWord;

/* Each of these takes something from the front of the span, if it is there. */
bool span_take_word(Span *line, Alphabet alphabet, MoveWord *word);
Move span_take_direction(Span *word, Alphabet alphabet);
int span_take_number(Span *word);

bool span_is_among(Span word, const char *list);

/* "Lfet" has the letters of a direction, "dwn" all but one, and "RRXD" is mostly moves. */
bool span_is_mistyped_move(Span word);

#endif
