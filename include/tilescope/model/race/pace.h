/* The Auto speed: where a phase has got to after so many seconds. It begins slowly enough to follow
 * single slides, speeds up smoothly, and then holds its speed. The timeline is laid out by it too,
 * so that the first steps of a long search get their share of the track. */
#ifndef TILESCOPE_MODEL_RACE_PACE_H
#define TILESCOPE_MODEL_RACE_PACE_H

#include "tilescope/model/scene.h"

/* Steps a second grow as rate * e^(growth * t). */
typedef struct {
    double began;
    double from;
    double rate;
    double growth;
} PaceLeg;

typedef struct {
    PaceLeg legs[2 * MAX_LANES + 2];
    int leg_count;
    bool slows_again; /* the second half mirrors the first */
    double length;
    double seconds;
} Pace;

/* Passes each of `finishes` in turn, with time to see each. INFINITY is one not yet known. */
Pace pace_for_search(const double *finishes, int count);
Pace pace_for_solution(double moves);

/* Beyond the pace's length, a search goes on as its last leg does. */
double pace_position(const Pace *pace, double seconds);
double pace_seconds(const Pace *pace, double position);
double pace_rate(const Pace *pace, double position);

#endif
