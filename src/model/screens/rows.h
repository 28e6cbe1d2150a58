/* The rows of the table of screens, and what their functions share. */
#ifndef TILESCOPE_MODEL_SCREENS_ROWS_H
#define TILESCOPE_MODEL_SCREENS_ROWS_H

#include "tilescope/model/model.h"

/* race_screens.c */
extern const ScreenRow solve_screen_row;
extern const ScreenRow compare_screen_row;
extern const ScreenRow tree_screen_row;

/* study_screen.c */
extern const ScreenRow study_screen_row;

static inline Race *race_on_show(Model *model) {
    return &model->races[model->screen];
}

#endif
