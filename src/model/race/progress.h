/* The questions about a race that only race.c asks. race.h declares the others. */
#ifndef TILESCOPE_MODEL_RACE_PROGRESS_H
#define TILESCOPE_MODEL_RACE_PROGRESS_H

#include "tilescope/model/race/race.h"

/* How far the lane's thread has reported, in the units of the race's position. */
double race_lane_position(const Race *race, const Lane *lane);

/* How many lanes are still searching at the race's position. */
int race_running_lanes(const Race *race);

/* Steps a second in the search phase. INFINITY if unthrottled. */
double race_search_rate(const Race *race, Speed speed);

#endif
