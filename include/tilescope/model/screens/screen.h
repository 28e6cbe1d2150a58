/* The table of screens. A screen is one row: its names, what it offers, and the functions that the
 * model calls while it is on show. Code elsewhere asks the row, and never which screen it is. How a
 * screen is drawn is a row of a second table, in src/views/screens.c. */
#ifndef TILESCOPE_MODEL_SCREENS_SCREEN_H
#define TILESCOPE_MODEL_SCREENS_SCREEN_H

#include "tilescope/model/race/race.h"

typedef struct Model Model;

typedef struct {
    const char *name;    /* on the command line and in file names */
    const char *title;   /* on its tab */
    const char *summary; /* in --help */

    bool shows_board;   /* it searches the model's start board, under the playback controls */
    bool shows_tree;    /* it draws the search tree */
    bool shows_study;   /* it runs its searches on many boards of its own */
    bool shows_race;    /* its lanes compete */
    bool shares_search; /* it has one lane, configured alike on all screens that say this */
    bool lists_results; /* it lists the earlier searches on this board */
    bool allows_auto;   /* it can use the algorithm `auto`, which cannot be watched step by step */
    bool allows_hand_play;
    int min_lanes; /* where the user can add and remove lanes; otherwise 0 */

    /* Called for every screen when the model is made, to give `race` its lanes. `is_first` is true
     * for the screen that the window opens with. */
    void (*set_up)(Model *model, Race *race, const Scene *scene, bool is_first);

    /* The others are called only for the screen on show, and none may be NULL. */

    /* Goes to the moment that the scene names; and the reverse, writes the moment into a scene. */
    void (*load_scene)(Model *model, const Scene *scene);
    void (*store_scene)(const Model *model, Scene *scene);

    /* Starts over. Called on entering the screen, and after a change of board, goal or lanes. */
    void (*begin)(Model *model);
    /* Stops the screen's background work. */
    void (*leave)(Model *model);
    void (*tick)(Model *model, double seconds);
    void (*play_or_pause)(Model *model);

    /* The screen's part of model_is_animating, model_is_settled, model_is_done and model_status. */
    bool (*is_animating)(const Model *model);
    bool (*is_settled)(const Model *model);
    bool (*is_done)(const Model *model);
    Text (*status)(const Model *model);
} ScreenRow;

const ScreenRow *screen_row(Screen screen);

#endif
