/* Setting up races, and checking their lanes against the engine alone. */
#ifndef TESTS_MODEL_RACING_H
#define TESTS_MODEL_RACING_H

#include "model/drive.h"

/* Ten moves from the goal, yet depth-first wanders through most of the space. */
#define LECTURE_BOARD "1 6 2/5 7 3/0 4 8"

/* The options of each lane, as for config_of; NULL after the last. */
typedef struct {
    const char *options[MAX_LANES];
} Entrants;

/* On the Compare screen. With no entrants it is the default race. */
Scene race_scene(const char *start, Entrants entrants);
Model *open_race(const char *start, Entrants entrants);

/* Lanes with their choices only, and no model or threads. */
Race race_of(Entrants entrants);

void set_race_rule(Model *model, RaceRule rule);

/* Each lane of a settled race has the counters of a plain search after as many steps. */
void assert_lanes_follow_the_engine(const Model *model);

/* Each lane has ended, with the result of a plain search. */
void assert_lanes_end_as_the_engine(const Model *model);

#endif
