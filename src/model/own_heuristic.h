/* The model's side of tilescope/model/own_heuristic.h. */
#ifndef TILESCOPE_MODEL_OWN_HEURISTIC_PRIVATE_H
#define TILESCOPE_MODEL_OWN_HEURISTIC_PRIVATE_H

#include "tilescope/model/model.h"

void own_heuristic_apply(Model *model, int lane, const FormulaAction *action);

/* Takes in the trials that have ended, and now and then looks at the files in use. */
void own_heuristic_tick(Model *model);

void own_heuristic_close(OwnHeuristic *own);

/* heuristic_files.c */

/* The path of a file in use that has changed since it was read, or NULL. */
const char *heuristic_files_look(Model *model);

/* Puts `heuristic` wherever an earlier version of its file is chosen. False if there is none. */
bool heuristic_files_replace(Model *model, const Heuristic *heuristic);

#endif
