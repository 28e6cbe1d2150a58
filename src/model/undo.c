#include "tilescope/model/undo.h"

#include <string.h>

bool setup_equal(const Setup *a, const Setup *b) {
    return board_equal(&a->start, &b->start) && a->goal.kind == b->goal.kind &&
           (a->goal.kind != GOAL_CUSTOM || board_equal(&a->goal.custom, &b->goal.custom));
}

void undo_note(Undo *undo, const Setup *setup, const Costs *costs) {
    if (undo->count > 0 && setup_equal(&undo->setups[undo->at], setup) &&
        costs_equal(undo_costs(undo), costs))
        return;
    if (undo->at == UNDO_DEPTH - 1) {
        memmove(undo->setups, undo->setups + 1, (UNDO_DEPTH - 1) * sizeof *setup);
        memmove(undo->costs, undo->costs + 1, (UNDO_DEPTH - 1) * sizeof *costs);
    } else if (undo->count > 0) {
        undo->at++;
    }
    undo->costs[undo->at] = *costs;
    undo->setups[undo->at] = *setup;
    undo->count = undo->at + 1;
}

bool undo_can_go(const Undo *undo, int direction) {
    return undo->at + direction >= 0 && undo->at + direction < undo->count;
}

const Setup *undo_go(Undo *undo, int direction) {
    if (undo_can_go(undo, direction))
        undo->at += direction;
    return &undo->setups[undo->at];
}

const Costs *undo_costs(const Undo *undo) {
    return &undo->costs[undo->at];
}
