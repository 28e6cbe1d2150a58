/* All the tasks of one text, to page through. */
#ifndef TILESCOPE_PUZZLE_BOARD_LIST_H
#define TILESCOPE_PUZZLE_BOARD_LIST_H

#include "tilescope/puzzle/board.h"

/* Reading stops after this many boards, good or bad. That many take 20 MB and a moment to read. */
enum { BOARD_LIST_MAX_BOARDS = 100000 };

typedef struct {
    Board *boards;
    Board *goals;     /* that the text gives each; of no size where it gives none */
    int *lines;       /* where each begins, from 1 */
    size_t count;     /* at least 1 */
    size_t bad_count; /* of those that were left out for a mistake */
    /* "line 12: 2 appears twice; 6 is missing", or empty. It also says if reading stopped at
     * BOARD_LIST_MAX_BOARDS, so it may hold something while `bad_count` is 0. */
    Text first_problem;
    Text first_note;   /* what was assumed in reading a board, with its line; or empty */
    bool is_only_goal; /* the text has one board, with a goal's label */
} BoardList;

static inline bool board_list_has_goal(const BoardList *list, size_t index) {
    return list->goals[index].size.columns > 0;
}

/* Whether it is just two boards that could also be meant as a start and its goal. */
bool board_list_may_be_pair(const BoardList *list);

/* Makes one task of such a list. */
void board_list_make_pair(BoardList *list);

/* Both take any notation, in UTF-8 or UTF-16. `size` is the one that every board must have, or
 * {0, 0} for any. They fail, holding nothing, if there is no good board. */
bool board_list_read_text(BoardList *list, const char *bytes, size_t length, BoardSize size,
                          Text *error);

/* The same, but each second board without a label is the goal of the one before it. */
bool board_list_read_pairs(BoardList *list, const char *bytes, size_t length, BoardSize size,
                           Text *error);

/* Never waits: pipes, devices and folders are refused. `error` begins with the file's name. */
bool board_list_read_file(BoardList *list, const char *path, BoardSize size, Text *error);

/* Fails, holding nothing, if memory runs out. */
bool board_list_copy(BoardList *copy, const BoardList *list);

/* Leaves an empty list, which may be freed again. */
void board_list_free(BoardList *list);

#endif
