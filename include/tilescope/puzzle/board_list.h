/* All the boards of one text, to page through. */
#ifndef TILESCOPE_PUZZLE_BOARD_LIST_H
#define TILESCOPE_PUZZLE_BOARD_LIST_H

#include "tilescope/puzzle/board.h"

/* Reading stops after this many boards, good or bad. That many take 10 MB and a moment to read. */
enum { BOARD_LIST_MAX_BOARDS = 100000 };

typedef struct {
    Board *boards;
    int *lines;       /* where each begins, from 1 */
    size_t count;     /* at least 1 */
    size_t bad_count; /* of those that were left out for a mistake */
    /* "line 12: 2 appears twice; 6 is missing", or empty. It also says if reading stopped at
     * BOARD_LIST_MAX_BOARDS, so it may hold something while `bad_count` is 0. */
    Text first_problem;
} BoardList;

/* Both take any notation, in UTF-8 or UTF-16. `size` is the one that every board must have, or
 * {0, 0} for any. They fail, holding nothing, if there is no good board. */
bool board_list_read_text(BoardList *list, const char *bytes, size_t length, BoardSize size,
                          Text *error);

/* Never waits: pipes, devices and folders are refused. `error` begins with the file's name. */
bool board_list_read_file(BoardList *list, const char *path, BoardSize size, Text *error);

/* Fails, holding nothing, if memory runs out. */
bool board_list_copy(BoardList *copy, const BoardList *list);

/* Leaves an empty list, which may be freed again. */
void board_list_free(BoardList *list);

#endif
