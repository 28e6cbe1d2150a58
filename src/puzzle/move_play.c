/* Turns a list of moves as it was written into moves of the blank. Where its numbers could mean
 * several things, each reading is played on the board, and the one that does best is taken. */
#include "tilescope/puzzle/move_list.h"

#include <string.h>

typedef enum {
    READ_COUNTS,
    READ_TILES,
    READ_TILES_AFTER_LENGTH,
    READ_STEPS,
    READING_COUNT,
} Reading;

static const char *const reading_words[READING_COUNT] = {
    "counts", "tiles", "a length and then tiles", "the numbers of the steps"};

typedef struct {
    PlayedMoves played;
    bool solves;
    bool is_legal;
    size_t written_legal; /* how many of the written moves could be made */
} Trial;

static bool allows(const MoveList *list, Reading reading) {
    const bool allowed[READING_COUNT] = {list->may_be_counts, list->may_be_tiles,
                                         list->may_begin_with_length, list->may_be_steps};
    return allowed[reading];
}

static size_t repeats_of(WrittenMove move, Reading reading) {
    return reading == READ_COUNTS && move.number != NO_NUMBER ? move.number : 1;
}

static Move move_towards_tile(const Board *board, int tile) {
    for (Move move = 0; move < MOVE_NONE; move++) {
        const int cell = size_neighbour(board->size, board->blank, move);
        if (cell != NO_CELL && board->tiles[cell] == tile)
            return move;
    }
    return MOVE_NONE;
}

/* A direction beside a tile may be the tile's or the blank's, and the first move shows which. */
static Move move_of(WrittenMove written, Reading reading, const Board *board, bool is_first,
                    MovesOf *of) {
    const Move direction = (Move)written.direction;
    if (reading == READ_COUNTS || reading == READ_STEPS)
        return *of == MOVES_OF_TILE ? move_opposite(direction) : direction;
    const Move move = move_towards_tile(board, written.number);
    if (direction == MOVE_NONE || move == MOVE_NONE)
        return move;
    if (is_first)
        *of = direction == move ? MOVES_OF_BLANK : MOVES_OF_TILE;
    return direction == (*of == MOVES_OF_TILE ? move_opposite(move) : move) ? move : MOVE_NONE;
}

static bool try_reading(Trial *trial, const MoveList *list, Reading reading, MovesOf of,
                        Board board, const Board *goal) {
    const size_t first = reading == READ_TILES_AFTER_LENGTH;
    *trial = (Trial){.played.is_by_tile = reading == READ_TILES || first > 0, .is_legal = true};
    size_t length = 0;
    for (size_t i = first; i < list->length; i++)
        length += repeats_of(list->moves[i], reading);
    if (!path_allocate(&trial->played.path, length))
        return false;
    uint8_t *at = trial->played.path.moves;
    for (size_t i = first; i < list->length; i++) {
        const bool is_known = trial->is_legal || !trial->played.is_by_tile;
        const Move move =
            is_known ? move_of(list->moves[i], reading, &board, i == first, &of) : MOVE_NONE;
        if (trial->is_legal)
            trial->played.impossible = list->moves[i];
        for (size_t repeat = repeats_of(list->moves[i], reading); repeat > 0; repeat--) {
            *at++ = (uint8_t)move;
            trial->is_legal = trial->is_legal && board_move(&board, move);
        }
        trial->written_legal += trial->is_legal;
    }
    trial->solves = trial->is_legal && board_equal(&board, goal);
    return true;
}

static bool is_better(const Trial *trial, const Trial *best) {
    if (trial->solves != best->solves || trial->is_legal != best->is_legal)
        return trial->solves || (trial->is_legal && !best->is_legal);
    return !trial->is_legal && trial->written_legal > best->written_legal;
}

static bool is_same_path(const Path *a, const Path *b) {
    return a->length == b->length && (a->length == 0 || memcmp(a->moves, b->moves, a->length) == 0);
}

bool move_list_play(const MoveList *list, MovesOf of, const Board *start, const Board *goal,
                    PlayedMoves *played, Text *error) {
    Trial best = {.solves = false};
    Reading chosen = READING_COUNT;
    bool ok = true;
    for (Reading reading = 0; ok && reading < READING_COUNT; reading++) {
        Trial trial;
        if (!allows(list, reading))
            continue;
        if (!try_reading(&trial, list, reading, of, *start, goal)) {
            ok = text_fail(error, "there is not enough memory for the moves");
        } else if (trial.solves && best.solves &&
                   !is_same_path(&trial.played.path, &best.played.path)) {
            ok = text_fail(error,
                           "the numbers could be %s or %s, and either way the moves solve it; "
                           "write them as plain letters",
                           reading_words[chosen], reading_words[reading]);
        } else if (chosen == READING_COUNT || is_better(&trial, &best)) {
            const Trial worse = best;
            best = trial;
            trial = worse;
            chosen = reading;
        }
        path_free(&trial.played.path);
    }
    *played = best.played;
    if (!ok)
        path_free(&played->path);
    return ok;
}
