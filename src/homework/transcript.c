/* Keeps the boards of a log. Before its search a program often prints its input back: the goal,
 * which is set aside, and the start, which then comes again as the first board to be expanded. */
#include "tilescope/homework/transcript.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

static bool grow(Transcript *transcript) {
    const size_t capacity = max_u64(FIRST_CAPACITY, 2 * transcript->capacity);
    uint64_t *states =
        realloc(transcript->states, capacity * transcript->shape.words * sizeof *states);
    if (!states)
        return false;
    transcript->states = states;
    int *lines = realloc(transcript->lines, capacity * sizeof *lines);
    if (!lines)
        return false;
    transcript->lines = lines;
    LoggedCosts *costs = realloc(transcript->costs, capacity * sizeof *costs);
    if (!costs)
        return false;
    transcript->costs = costs;
    transcript->capacity = capacity;
    return true;
}

void transcript_free(Transcript *transcript) {
    free(transcript->states);
    free(transcript->lines);
    free(transcript->costs);
    *transcript = (Transcript){0};
}

Board transcript_board(const Transcript *transcript, size_t index) {
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(transcript->shape, transcript_state(transcript, index), tiles);
    return board_from_tiles(transcript->size, tiles);
}

/* ---- Reading ---- */

typedef struct {
    Transcript *transcript;
    TranscriptError *error;
    bool has_words; /* before some board */
} TranscriptReader;

static bool add_board(void *context, const LoggedBoard *logged) {
    TranscriptReader *reader = context;
    Transcript *transcript = reader->transcript;
    const ParsedBoard *parsed = &logged->parsed;
    reader->error->line = parsed->line;
    if (!parsed->ok)
        return text_fail(&reader->error->problem, "%s", parsed->error.text);
    if (transcript->count == transcript->capacity && !grow(transcript))
        return text_fail(&reader->error->problem, "there is not enough memory for so many boards");
    const bool is_before_search = transcript->count <= transcript->echoes + 1;
    if (parsed->role == ROLE_GOAL && is_before_search && !transcript->has_goal) {
        transcript->has_goal = true;
        transcript->goal = parsed->board;
        return true;
    }
    const StateShape shape = transcript->shape;
    const State state = state_from_board(shape, &parsed->board);
    reader->has_words |= logged->has_words;
    transcript->echoes += is_before_search && transcript->count > 0 && reader->has_words &&
                          state_equal(shape, transcript->states, state.words);
    state_copy(shape, transcript->states + transcript->count * shape.words, state.words);
    transcript->costs[transcript->count] = logged->costs;
    transcript->lines[transcript->count++] = parsed->line;
    return true;
}

bool transcript_read(Transcript *transcript, const char *text, size_t length, BoardSize size,
                     TranscriptError *error) {
    *transcript = (Transcript){.size = size, .shape = state_shape(size)};
    *error = (TranscriptError){.line = 0};
    notation_read_log(&(BoardText){text, length, size, "the start board", NO_CANCEL_TOKEN},
                      add_board, &(TranscriptReader){transcript, error, false});
    if (!error->problem.text[0] && transcript->count == 0)
        error->problem = text_of("there is a goal, but no board that was expanded");
    if (!error->problem.text[0])
        return true;
    transcript_free(transcript);
    return false;
}
