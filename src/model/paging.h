/* A file or a pasted text may hold many boards. The model keeps the list and shows one board, or
 * page, at a time. A page has the goal that the text gives it, or else the one that the user chose.
 */
#ifndef TILESCOPE_MODEL_PAGING_H
#define TILESCOPE_MODEL_PAGING_H

#include "tilescope/model/model.h"

/* Takes over `list` and shows its first board. `source` names it in the notice. */
void paging_take_list(Model *model, BoardList list, const char *source);

/* `direction` is 1 for the next board and -1 for the one before. The list wraps round. */
void paging_turn(Model *model, int direction);

/* Makes the second of two boards the goal of the first. */
void paging_make_pair(Model *model);

/* Makes the page that of the board on show, if the list has that board. */
void paging_find_board(Model *model);

#endif
