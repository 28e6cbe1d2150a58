/* Boards and moves as people write them. Whatever is not understood is refused, never guessed.
 *
 * Text becomes tokens, tokens become the rows of a line, and lines are gathered into a raw
 * board: rows of cells as they were written. Its letters and its blank are then resolved, and it
 * is checked. docs/boards.md gives the rules. */
#ifndef TILESCOPE_PUZZLE_NOTATION_H
#define TILESCOPE_PUZZLE_NOTATION_H

#include "tilescope/puzzle/notation/tokens.h"

enum { NOTATION_MAX_MOVES = 50000000 };

/* In place of a size: let each board show its own. */
#define ANY_SIZE ((BoardSize){0, 0})

/* A place in a text of any number of boards. It owns nothing, and may be copied to look ahead. */
typedef struct {
    Scanner scanner;
    BoardSize size;
    const char *size_source; /* what messages say chose the size: --size, unless it is changed */
    const char *refusal; /* why the text as a whole is no list of boards, until that is reported */
    bool has_read;
    bool is_numbered; /* the last good board stood after a number */
} BoardReader;

/* One board of a text, or why it is none. */
typedef struct {
    bool ok;
    Board board;
    Text error;
    /* From 1: where it begins, or where its mistake is if that lies in one cell or row. 0 if the
     * error is about the whole text. */
    int line;
} ParsedBoard;

static inline bool size_is_chosen(BoardSize size) {
    return size.columns > 0;
}

/* `text` needs no terminator, and must outlive the reader. Unless `size` is ANY_SIZE, every board
 * must have that size; it is what gives a flat list the shape of a rectangle. */
BoardReader notation_reader(const char *text, size_t length, BoardSize size);

/* Returns false once the text is used up. A bad board gives a result with its error, and those
 * after it can still be read. A text without any board gives one result, which says so. */
bool notation_next(BoardReader *reader, ParsedBoard *parsed);

/* Whether a message about the text should name a line. */
bool notation_has_lines(const char *text, size_t length);

/* "4x3" is four columns and three rows; "4" is 4x4. */
bool notation_read_size(const char *text, size_t length, BoardSize *size, Text *error);

/* "RRDL", "r2dl", "Up, Left" or arrows. On success the caller frees `path`. */
bool notation_read_moves(const char *text, size_t length, MovesOf of, Path *path, Text *error);

#endif
