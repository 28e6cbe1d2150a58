/* A lane is one search of a race: its configuration, the thread that runs it, and all that the
 * thread has reported. The window sends the thread orders ("go to step n") and never waits for it.
 */
#ifndef TILESCOPE_MODEL_RACE_LANE_H
#define TILESCOPE_MODEL_RACE_LANE_H

#include "tilescope/model/motion.h"
#include "tilescope/model/race/playback.h"
#include "tilescope/model/race/timings.h"
#include "tilescope/runner/runner.h"

typedef struct {
    SearchConfig config;
    SearchConfig running; /* the same, but with what `auto` means for this board */
    Hue hue;
    Hue goal_hue;   /* of the tree that a bidirectional search grows from the goal */
    Runner *runner; /* started on first use, and kept for the next run */

    bool has_report;
    Snapshot now;
    double time_scale; /* the seconds on show for each second that the thread measured */
    Samples samples;
    uint8_t *shades; /* what the search has done with each spot of the map; NULL until reported */
    ContourCounts *contours; /* of the same step as the shades; NULL unless they are counted */

    bool has_result; /* stays when the timeline goes back */
    bool is_result_new;
    uint32_t result_number; /* differs for each result of any lane, for the views' caches */
    SearchResult result;
    Playback playback;

    Order order;
    uint32_t order_number;
    bool is_order_heard; /* the last report followed the last order */
    bool is_settled;     /* and fulfilled it */

    Motion motion;
    Snapshot shown;        /* of the board that the tiles show, which at speed lags behind `now` */
    uint32_t board_number; /* of the puzzle that the tiles show */
} Lane;

/* Forgets the last run and begins one. If no thread can be had, that is the lane's result. */
void lane_begin(Lane *lane, const Job *job, Waker waker);

/* Forgets the last run, and leaves the thread idle. */
void lane_rest(Lane *lane);
void lane_close(Lane *lane);

/* Passes the order on, unless it asks for nothing new. */
void lane_order(Lane *lane, Order order);

/* Takes in every waiting report, with its times brought into line with `timings`. */
void lane_receive(Lane *lane, const Board *start, Timings *timings);

/* Whether it is within the one step of a fast search, which can be abandoned but not paused. */
static inline bool lane_is_in_long_step(const Lane *lane) {
    return lane->running.is_fast && lane->order.step > 0 && !lane->has_result;
}

static inline bool lane_is_bidirectional(const Lane *lane) {
    return lane->config.algorithm->kind == KIND_BIDIRECTIONAL;
}

/* The board that the lane stands at: in its solution if that has begun, else in its search. */
const Board *lane_board(const Lane *lane);
Branch lane_branch(const Lane *lane); /* the path to that board */

#endif
