#include "tilescope/model/race/speed.h"

#include <math.h>

static const double notches[SPEED_NOTCH_COUNT] = {
    1, 2, 4, 8, 15, 30, 60, 250, 1000, 4000, 15000, 60000, 250000, 1e6, INFINITY};

Speed speed_at_notch(int notch) {
    return isinf(notches[notch]) ? (Speed){SPEED_MAX, 0} : (Speed){SPEED_FIXED, notches[notch]};
}

int speed_notch_near(double steps_per_second) {
    int notch = 0;
    while (notch + 2 < SPEED_NOTCH_COUNT &&
           steps_per_second > sqrt(notches[notch] * notches[notch + 1]))
        notch++;
    return isinf(steps_per_second) ? SPEED_NOTCH_COUNT - 1 : notch;
}

Speed speed_beside(double steps_per_second, bool is_faster) {
    int notch = is_faster ? 0 : SPEED_NOTCH_COUNT - 1;
    while (is_faster && notch + 1 < SPEED_NOTCH_COUNT && notches[notch] <= steps_per_second)
        notch++;
    while (!is_faster && notch > 0 && notches[notch] >= steps_per_second)
        notch--;
    return speed_at_notch(notch);
}
