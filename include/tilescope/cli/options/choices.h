/* The names that an option accepts, for the parser and the help alike. */
#ifndef TILESCOPE_CLI_OPTIONS_CHOICES_H
#define TILESCOPE_CLI_OPTIONS_CHOICES_H

#include "tilescope/base/text.h"

typedef struct {
    const char *name;
    Text summary;
} Choice;

/* Gives the choice at `index`, or one whose name is NULL past the last. */
typedef Choice (*ChoiceList)(int index);

/* In each, the index is that of the search module's table, or the value of the enum. */
Choice algorithm_choice(int index); /* with `auto` after the last algorithm */
Choice heuristic_choice(int index);
Choice goal_choice(int index);
Choice moves_of_choice(int index);
Choice goal_test_choice(int index);
Choice duplicates_choice(int index);
Choice ties_choice(int index);
Choice screen_choice(int index);
Choice theme_choice(int index);
Choice series_choice(int index);
Choice axes_choice(int index);    /* from AXES_LINEAR on */
Choice content_choice(int index); /* only the name counts */

/* Fails by naming the nearest choice, or else all of them. `noun` says what a choice is. */
bool choice_find(ChoiceList list, const char *noun, const char *name, int *index, Text *error);

/* The choice that `typed` is most likely a typo for, or NULL if none comes close. */
const char *choice_nearest(ChoiceList list, const char *typed);

#endif
