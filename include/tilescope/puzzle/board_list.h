/* All the boards of one text, to page through. */
#ifndef TILESCOPE_PUZZLE_BOARD_LIST_H
#define TILESCOPE_PUZZLE_BOARD_LIST_H

#include "tilescope/puzzle/board.h"

/* Reading stops after this many boards, good or bad. That many take 10 MB and a moment to read. */
enum { DECK_MAX_BOARDS = 100000 };

typedef struct {
    Board *boards;
    int *lines;       /* where each begins, from 1 */
    size_t count;     /* at least 1 */
    size_t bad_count; /* of those that were left out for a mistake */
    /* "line 12: 2 appears twice; 6 is missing", or empty. It also says if reading stopped at
     * DECK_MAX_BOARDS, so it may hold something while `bad_count` is 0. */
    Text first_problem;
} Deck;

/* Both take any notation, in UTF-8 or UTF-16. `size` is the one that every board must have, or
 * {0, 0} for any. They fail, holding nothing, if there is no good board. */
bool deck_read_text(Deck *deck, const char *bytes, size_t length, BoardSize size, Text *error);

/* Never waits: pipes, devices and folders are refused. `error` begins with the file's name. */
bool deck_read_file(Deck *deck, const char *path, BoardSize size, Text *error);

/* Fails, holding nothing, if memory runs out. */
bool deck_copy(Deck *copy, const Deck *deck);

/* Leaves an empty deck, which may be freed again. */
void deck_free(Deck *deck);

#endif
