/* Plays a solution move by move: the position along its path, and the board at that position. */
#ifndef TILESCOPE_MODEL_RACE_PLAYBACK_H
#define TILESCOPE_MODEL_RACE_PLAYBACK_H

#include "tilescope/model/race/pace.h"

/* After a search, the goal stays on show for a moment, and then the start does. */
#define PLAYBACK_HOLD_SECONDS 1.3

typedef struct {
    const Path *path; /* NULL until there is a solution */
    Pace pace;
    double position; /* in moves; below 0, in seconds until the first */
    size_t played;
    Board board; /* after `played` moves */
} Playback;

/* Keeps `path` by address, and holds before the start. */
Playback playback_of(const Path *path, const Board *start);

/* Whether the board shows the solution rather than the end of the search. */
bool playback_has_begun(const Playback *playback);
bool playback_has_ended(const Playback *playback);

/* On the clock of its Auto pace, negative while it holds. */
double playback_seconds(const Playback *playback);

static inline double playback_seconds_left(const Playback *playback) {
    return playback->pace.seconds - playback_seconds(playback);
}

/* These do nothing without a solution. */
void playback_seek_seconds(Playback *playback, double seconds);
void playback_seek_move(Playback *playback, double move);
void playback_advance(Playback *playback, Speed speed, double seconds);

/* One move either way. Back from the start, it holds. */
void playback_step(Playback *playback, int direction);

#endif
