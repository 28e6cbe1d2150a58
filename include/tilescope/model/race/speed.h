/* The notches of the speed slider, from one step a second to unthrottled. */
#ifndef TILESCOPE_MODEL_RACE_SPEED_H
#define TILESCOPE_MODEL_RACE_SPEED_H

#include "tilescope/model/scene.h"

enum { SPEED_NOTCH_COUNT = 15 };

Speed speed_at_notch(int notch);

/* The notch nearest to a rate, which may be INFINITY. */
int speed_notch_near(double steps_per_second);

/* The next notch above or below a rate. */
Speed speed_beside(double steps_per_second, bool is_faster);

#endif
