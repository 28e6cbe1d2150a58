/* A race is one to four searches on the same board, under one set of playback controls. Each search
 * is a lane. The Solve and Tree screens run a race of one lane.
 *
 * A run has two phases. In the first, `position` is the step that every search should have reached;
 * the search threads follow it, and a lane that has finished plays its solution meanwhile. In the
 * second, all searches are over and only solutions play. */
#ifndef TILESCOPE_MODEL_RACE_RACE_H
#define TILESCOPE_MODEL_RACE_RACE_H

#include "tilescope/model/race/lane.h"

/* Racing by time, one unit of position is about as long as one expansion. */
#define RACE_TICK_SECONDS 1e-7

typedef enum { PHASE_SEARCH, PHASE_SOLUTION } Phase;

typedef enum { RACE_BY_EXPANSIONS, RACE_BY_TIME } RaceRule;

/* A place on the timeline: a share, from 0 to 1, of one phase. */
typedef struct {
    Phase phase;
    double share;
} Moment;

typedef struct {
    Board start;
    Board goal;
    Lane lanes[MAX_LANES];
    int lane_count;
    RaceRule rule;
    bool shares_memory; /* the lanes divide the default memory limit between them */
    Waker waker;
    Timings *timings; /* the model's, shared by all its races */

    Phase phase;
    double position;
    double fine;             /* the Tree screen's fine steps beyond that; see tree_fine.c */
    bool goes_by_fine_steps; /* so playing leaves the position to that screen */
    Pace pace;
    bool is_playing;
    bool is_hurrying;    /* unthrottled, to the end of the search */
    double wanted_share; /* of the solution, once the search has got there; or -1 */
    double wanted_move;  /* or -1; with a wanted share, it takes the share's place */
    bool has_jumped;     /* the next orders may take the searches back */
    uint32_t probe;      /* the spot of the map under the pointer, or NO_SPOT */
    bool wants_contours;
    Moment left_at; /* where it stood when its screen was last left */
} Race;

/* race.c: starting, stopping, and the passing of time. */

/* Begins every lane's search again, from step 0. Whether it is playing stays as it was. */
void race_begin(Race *race, const Board *start, const Board *goal);
void race_rest(Race *race);
void race_close(Race *race);
void race_tick(Race *race, Speed speed, double seconds);

/* progress.c: how the race stands. */

/* In units of position; INFINITY if unknown. */
double race_lane_finish(const Race *race, const Lane *lane);
double race_finish(const Race *race);

/* The position of the lane that has got furthest. */
double race_front(const Race *race);

bool race_lane_is_over(const Race *race, const Lane *lane);
bool race_is_search_over(const Race *race);
bool race_has_solution(const Race *race);

/* It was over before the first step, as when parity rules the goal out. */
bool race_is_ruled_out(const Race *race);

/* Nothing is left to play. */
bool race_is_done(const Race *race);

/* Every thread is where it was told to be. */
bool race_is_settled(const Race *race);

/* Some lane goes by f. */
bool race_has_contours(const Race *race);

bool race_is_running(const Race *race);
bool race_is_at_start(const Race *race);

/* Steps a second now, for a lane or for the race as a whole. INFINITY if unthrottled. */
double race_lane_rate(const Race *race, const Lane *lane, Speed speed);
double race_rate(const Race *race, Speed speed);

/* The lane whose solution has longest to play, or NULL if none has one. */
const Lane *race_leading_solution(const Race *race);

/* transport.c: what the buttons and the timeline do. */
void race_play(Race *race);
void race_pause(Race *race);
void race_step(Race *race, int direction);

/* To the end or the start of the phase; from there, of the next. */
void race_skip(Race *race, int direction);

/* Puts a lane's solution where the Auto pace would have it at the race's position. */
void race_place_solution(const Race *race, Lane *lane);

void race_seek_position(Race *race, double position);
void race_seek_move(Race *race, size_t move);

/* For a race that has only begun: finishes the searches, and then stands at that move. */
void race_hurry_to_move(Race *race, double move);

void race_seek(Race *race, Moment moment);
Moment race_moment(const Race *race);

#endif
