/* Built-in boards of special interest: the hardest, some unsolvable ones, and some from textbooks.
 */
#ifndef TILESCOPE_MODEL_NOTABLE_H
#define TILESCOPE_MODEL_NOTABLE_H

#include "tilescope/model/undo.h"

typedef struct {
    const char *title;
    const char *description;
    BoardSize size;
    GoalKind goal;
    uint8_t tiles[16];
    const char *algorithm; /* the one that the description is about, or NULL */
} Notable;

enum { NOTABLE_COUNT = 10 };

extern const Notable notable_boards[NOTABLE_COUNT];

Setup notable_setup(const Notable *notable);

#endif
