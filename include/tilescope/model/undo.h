/* The boards and goals that the user has had, to go back and forward through. */
#ifndef TILESCOPE_MODEL_UNDO_H
#define TILESCOPE_MODEL_UNDO_H

#include "tilescope/puzzle/goal.h"

enum { UNDO_DEPTH = 256 };

typedef struct {
    Board start;
    Goal goal;
} Setup;

bool setup_equal(const Setup *a, const Setup *b);

typedef struct {
    Setup setups[UNDO_DEPTH];
    int count;
    int at;
} Undo;

/* Adds `setup` unless it is the present one, and so forgets what could be redone. */
void undo_note(Undo *undo, const Setup *setup);

/* `direction` is -1 to undo and 1 to redo. */
bool undo_can_go(const Undo *undo, int direction);
const Setup *undo_go(Undo *undo, int direction);

#endif
