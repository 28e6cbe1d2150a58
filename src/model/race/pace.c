/* Builds the curve of the Auto speed. The curve is a list of legs; in each the speed is steady or
 * grows exponentially. The growth is found by bisection, so that a search of any length ends in
 * about the same time. Position and time convert both ways in closed form. */
#include "tilescope/model/race/pace.h"

#include <math.h>

static const double SEARCH_FIRST_RATE = 2.5;
static const double SOLUTION_FIRST_RATE = 3.2;

/* Steps at the first rate. A solution has as many again at its end. */
static const double SEARCH_LEAD_IN = 5;
static const double SOLUTION_LEAD_IN = 3;

/* With the lead-in and the hold after it, a search takes about 15 seconds. */
static const double LONE_SEARCH_SECONDS = 11.5;
static const double RACE_SECONDS = 15;
static const double QUICKEST_LANE_SECONDS = 6;
static const double SOLUTION_SECONDS = 10;

/* The rest of a stretch is at a steady speed, so that the bulk of it can be watched. */
static const double SPEEDING_UP_SHARE = 0.6;

/* A search of unknown length is paced as if it had this many steps, and so outruns the processor
 * after about ten seconds. */
static const double UNKNOWN_LENGTH = 1e10;

static double distance_in(double rate, double growth, double seconds) {
    return growth > 0 ? rate * expm1(growth * seconds) / growth : rate * seconds;
}

static double final_rate(const Pace *pace) {
    const PaceLeg *leg = &pace->legs[pace->leg_count - 1];
    return leg->rate * exp(leg->growth * (pace->seconds - leg->began));
}

static void add_leg(Pace *pace, double rate, double growth, double seconds) {
    pace->legs[pace->leg_count++] = (PaceLeg){pace->seconds, pace->length, rate, growth};
    pace->length += distance_in(rate, growth, seconds);
    pace->seconds += seconds;
}

static double growth_to_cover(double distance, double rate, double speeding_up, double steady) {
    double low = 0;
    double high = 64;
    for (int halving = 0; halving < 64; halving++) {
        const double growth = (low + high) / 2;
        const double covered =
            distance_in(rate, growth, speeding_up) + rate * exp(growth * speeding_up) * steady;
        *(covered < distance ? &low : &high) = growth;
    }
    return high;
}

/* Goes on to `to`, speeding up only if it would otherwise take longer than `seconds`. */
static void add_stretch(Pace *pace, double to, double seconds, double speeding_up_share) {
    const double rate = final_rate(pace);
    const double distance = to - pace->length;
    if (distance <= 0)
        return;
    if (distance <= rate * seconds) {
        add_leg(pace, rate, 0, distance / rate);
    } else {
        const double speeding_up = seconds * speeding_up_share;
        const double steady = seconds - speeding_up;
        add_leg(pace, rate, growth_to_cover(distance, rate, speeding_up, steady), speeding_up);
        if (steady > 0)
            add_leg(pace, final_rate(pace), 0, steady);
    }
    pace->length = to;
}

static void sort_into(double *sorted, const double *values, int count) {
    for (int i = 0; i < count; i++) {
        int at = i;
        for (; at > 0 && sorted[at - 1] > values[i]; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = values[i];
    }
}

Pace pace_for_search(const double *finishes, int count) {
    double sorted[MAX_LANES] = {0};
    sort_into(sorted, finishes, count);
    Pace pace = {0};
    add_leg(&pace, SEARCH_FIRST_RATE, 0,
            fmin(SEARCH_LEAD_IN, sorted[count - 1]) / SEARCH_FIRST_RATE);
    const double ends_by = pace.seconds + (count == 1 ? LONE_SEARCH_SECONDS : RACE_SECONDS);
    for (int i = 0; i < count; i++) {
        const double left = ends_by - pace.seconds;
        if (isinf(sorted[i])) {
            add_stretch(&pace, fmax(UNKNOWN_LENGTH, 2 * pace.length),
                        fmin(left, LONE_SEARCH_SECONDS), 1);
            break;
        }
        const double share = left / (count - i);
        add_stretch(&pace, sorted[i], i == 0 && count > 1 ? QUICKEST_LANE_SECONDS : share,
                    SPEEDING_UP_SHARE);
    }
    return pace;
}

Pace pace_for_solution(double moves) {
    Pace pace = {0};
    add_leg(&pace, SOLUTION_FIRST_RATE, 0, fmin(SOLUTION_LEAD_IN, moves / 2) / SOLUTION_FIRST_RATE);
    add_stretch(&pace, moves / 2, SOLUTION_SECONDS / 2 - pace.seconds, SPEEDING_UP_SHARE);
    pace.slows_again = true;
    pace.length = moves;
    pace.seconds *= 2;
    return pace;
}

static const PaceLeg *leg_at_position(const Pace *pace, double position) {
    const PaceLeg *leg = &pace->legs[pace->leg_count - 1];
    while (leg > pace->legs && leg->from > position)
        leg--;
    return leg;
}

static double position_unmirrored(const Pace *pace, double seconds) {
    const PaceLeg *leg = &pace->legs[pace->leg_count - 1];
    while (leg > pace->legs && leg->began > seconds)
        leg--;
    return leg->from + distance_in(leg->rate, leg->growth, seconds - leg->began);
}

static double seconds_unmirrored(const Pace *pace, double position) {
    const PaceLeg *leg = leg_at_position(pace, position);
    const double steady = (position - leg->from) / leg->rate;
    return leg->began + (leg->growth > 0 ? log1p(leg->growth * steady) / leg->growth : steady);
}

double pace_position(const Pace *pace, double seconds) {
    if (pace->slows_again && seconds > pace->seconds / 2)
        return pace->length - position_unmirrored(pace, fmax(pace->seconds - seconds, 0));
    return position_unmirrored(pace, seconds);
}

double pace_seconds(const Pace *pace, double position) {
    if (pace->slows_again && position > pace->length / 2)
        return pace->seconds - seconds_unmirrored(pace, fmax(pace->length - position, 0));
    return seconds_unmirrored(pace, position);
}

double pace_rate(const Pace *pace, double position) {
    if (pace->slows_again)
        position = fmin(position, pace->length - position);
    const PaceLeg *leg = leg_at_position(pace, position);
    return leg->rate + leg->growth * (position - leg->from);
}
