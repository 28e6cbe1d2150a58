#include "tilescope/views/axis.h"

#include "tilescope/base/numbers.h"

#include <math.h>

float axis_share(Axis axis, double value) {
    if (!axis.is_logarithmic)
        return (float)(value / axis.high);
    return logf(max_float((float)value, 1)) / logf(max_float((float)axis.high, 2));
}

double axis_value(Axis axis, float share) {
    return axis.is_logarithmic ? pow(fmax(axis.high, 2), share) : axis.high * share;
}

/* 1, 10, 100, then the base, and so on. */
static double decade(int number, double base) {
    const int whole_bases = number / 3;
    return pow(base, whole_bases) * pow(10, number % 3);
}

static double linear_step(double high, int room, double base) {
    static const double multiples[] = {1, 2, 5};
    for (int i = 0;; i++) {
        const double step = decade(i / 3, base) * multiples[i % 3];
        if (high / step < room)
            return step;
    }
}

Ticks axis_ticks(Axis axis, int room, double base) {
    room = clamp_int(room, 2, AXIS_MAX_TICKS);
    Ticks ticks = {.count = 0};
    const double step = linear_step(axis.high, room, base);
    const int decades_a_tick = (int)log10(axis.high) / room + 1;
    while (ticks.count < room) {
        const double value =
            axis.is_logarithmic ? decade(ticks.count * decades_a_tick, base) : step * ticks.count;
        if (value > axis.high)
            break;
        ticks.values[ticks.count++] = value;
    }
    return ticks;
}
