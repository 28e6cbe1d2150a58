/* The boards, goals and move costs that the user has had, to go back and forward through. */
#ifndef TILESCOPE_MODEL_UNDO_H
#define TILESCOPE_MODEL_UNDO_H

#include "tilescope/puzzle/costs.h"
#include "tilescope/puzzle/goal.h"

enum { UNDO_DEPTH = 256 };

typedef struct {
    Board start;
    Goal goal;
} Setup;

bool setup_equal(const Setup *a, const Setup *b);

typedef struct {
    Setup setups[UNDO_DEPTH];
    Costs costs[UNDO_DEPTH]; /* those in force with each setup */
    int count;
    int at;
} Undo;

/* Adds the two unless they are the present ones, and so forgets what could be redone. */
void undo_note(Undo *undo, const Setup *setup, const Costs *costs);

/* `direction` is -1 to undo and 1 to redo. */
bool undo_can_go(const Undo *undo, int direction);
const Setup *undo_go(Undo *undo, int direction);

/* The costs that go with the present setup. */
const Costs *undo_costs(const Undo *undo);

#endif
