/* The inside of model_apply and model_tick: nothing outside the model includes this. */
#ifndef TILESCOPE_MODEL_COMMANDS_APPLY_H
#define TILESCOPE_MODEL_COMMANDS_APPLY_H

#include "tilescope/model/model.h"

static inline Race *race_on_show(Model *model) {
    return &model->races[model->screen];
}

/* Each is in the file of its name, and returns false for a command that it leaves to the others. */
bool apply_save(Model *model, const Command *command);
bool apply_hand(Model *model, const Command *command);
bool apply_boards(Model *model, const Command *command);
bool apply_study(Model *model, const Command *command);
bool apply_deal(Model *model, const Command *command);
bool apply_run(Model *model, const Command *command);
bool apply_search(Model *model, const Command *command);
bool apply_view(Model *model, const Command *command);

/* apply_search.c: applies the rules that the count check has just found, or drops a check that is
 * no longer about the search on show. */
void follow_count_check(Model *model);

/* setup.c: the board and the goal. */
void setup_change_board(Model *model, const Board *start);
void setup_change_both(Model *model, const Setup *setup);
void setup_search_anyway(Model *model);
void setup_shuffle(Model *model);
void setup_change_size(Model *model, BoardSize size);
void setup_change_goal(Model *model, GoalKind kind);
void setup_tick(Model *model);

/* Begins the race on show again, after any change to its lanes or its board. */
void setup_begin_race(Model *model);
void setup_change_screen(Model *model, Screen screen);

#endif
