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
/* Drops the boards that may be echoes. */
void transcript_drop_echoes(Transcript *transcript);
void transcript_free(Transcript *transcript);

static inline const uint64_t *transcript_state(const Transcript *transcript, size_t index) {
    return transcript->states + index * transcript->shape.words;
}

Board transcript_board(const Transcript *transcript, size_t index);

#endif
