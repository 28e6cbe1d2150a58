/* Changes to what is searched, for the command handlers and for model.c. */
#ifndef TILESCOPE_MODEL_SETUP_H
#define TILESCOPE_MODEL_SETUP_H

#include "model/screens/rows.h"

/* The board, the goal and the costs, which every screen shares. */
void setup_change_board(Model *model, const Board *start);
void setup_change_both(Model *model, const Setup *setup);
void setup_change_size(Model *model, BoardSize size);
void setup_change_goal(Model *model, GoalKind kind);
void setup_change_costs(Model *model, const Costs *costs);
void setup_shuffle(Model *model);

/* Turns the parity check off until the board changes, and plays. */
void setup_search_anyway(Model *model);

/* Takes in a finished state map, and keeps the undo list, the editor and the hint up to date. */
void setup_tick(Model *model);

/* Call before a change of lanes: a search in progress goes on under the new choice, and a finished
 * one waits for play. Returns the race on show. */
Race *setup_race_to_change(Model *model);
void setup_configure_lane(Model *model, int lane, const SearchConfig *config);

/* Begins the race on show again, after any change to its lanes or its board. */
void setup_begin_race(Model *model);

void setup_change_screen(Model *model, Screen screen);

/* Goes to the Solve screen, unless the screen on show has the board on it. */
void setup_show_board(Model *model);

#endif
