/* The boards that a student's program expanded, in order. */
#ifndef TILESCOPE_HOMEWORK_TRANSCRIPT_H
#define TILESCOPE_HOMEWORK_TRANSCRIPT_H

#include "tilescope/puzzle/notation.h"
#include "tilescope/search/state.h"

typedef struct {
    BoardSize size;
    StateShape shape;
    size_t count;
    size_t capacity;
    uint64_t *states;
    int *lines;         /* where each board was read */
    LoggedCosts *costs; /* the g, h and f that were printed with each */
    size_t echoes; /* how many of its first boards may only repeat the input; see transcript.c */
    bool has_goal; /* the log named one before its search, as a prompt or an echo does */
    Board goal;
} Transcript;

typedef struct {
    Text problem;
    int line; /* 0 if the problem is with the whole text */
} TranscriptError;

/* Reads the boards of that size in a list, a table or a program's unedited output. On success there
 * is at least one, and the caller frees the transcript. */
bool transcript_read(Transcript *transcript, const char *text, size_t length, BoardSize size,
                     TranscriptError *error);
void transcript_free(Transcript *transcript);

static inline const uint64_t *transcript_state(const Transcript *transcript, size_t index) {
    return transcript->states + index * transcript->shape.words;
}

Board transcript_board(const Transcript *transcript, size_t index);

/* transcript_shape.c */

/* Reads the boards of the size that the text has most of, or of `usual` if it does not show one. */
bool transcript_read_any_size(Transcript *transcript, const char *text, size_t length,
                              BoardSize usual, TranscriptError *error);

/* Whether it looks like a search and not like a list of puzzles: most of its boards are one move
 * from an earlier one. */
bool transcript_is_search(const Transcript *transcript);

/* Its first board, unless it is a path traced back from the goal. */
Board transcript_start(const Transcript *transcript);

/* The goal that it names, or else one that it ends at or next to. */
bool transcript_find_goal(const Transcript *transcript, const Board *start, Board *goal);

/* Where a whole path between the start and the goal, in either direction, ends the transcript; or
 * its count. */
size_t transcript_search_end(const Transcript *transcript, const Board *start, const Board *goal);

/* Whether the boards from `from` on are what a program prints once it is done: the goal, or a
 * solution in either direction, which may leave out the start. */
bool transcript_is_result(const Transcript *transcript, size_t from, const Board *start,
                          const Board *goal);

/* Whether that board is one move from the one before it. */
bool transcript_continues(const Transcript *transcript, size_t index);

/* Whether that board is one move from an earlier one, or repeats it. */
bool transcript_has_parent(const Transcript *transcript, size_t index);

bool boards_are_neighbours(const Board *a, const Board *b);

#endif
