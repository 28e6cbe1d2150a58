/* The boards that a student's program expanded, in order. */
#ifndef TILESCOPE_HOMEWORK_TRANSCRIPT_H
#define TILESCOPE_HOMEWORK_TRANSCRIPT_H

#include "tilescope/search/state.h"

typedef struct {
    BoardSize size;
    StateShape shape;
    size_t count;
    size_t capacity;
    uint64_t *states;
    int *lines; /* where each board was read */
} Transcript;

typedef struct {
    Text problem;
    int line; /* 0 if the problem is with the whole text */
} TranscriptError;

/* Reads boards of that size in any notation, or a CSV table with a column `board`. On success there
 * is at least one, and the caller frees the transcript. */
bool transcript_read(Transcript *transcript, const char *text, size_t length, BoardSize size,
                     TranscriptError *error);
void transcript_free(Transcript *transcript);

static inline const uint64_t *transcript_state(const Transcript *transcript, size_t index) {
    return transcript->states + index * transcript->shape.words;
}

Board transcript_board(const Transcript *transcript, size_t index);

#endif
