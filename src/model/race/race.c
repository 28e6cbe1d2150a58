/* Starts and stops a race, and lets time pass in it. Each tick takes in the reports of the search
 * threads, moves the race's position on at the chosen speed, and tells each thread to catch up with
 * that position. */
#include "model/race/progress.h"

#include "tilescope/base/platform.h"

#include <math.h>

/* Further than any search will get, yet exact as a double. */
static const double FURTHEST_POSITION = 1e15;

/* How far the position may run ahead of the slowest of several lanes: a few frames of work, so
 * that no thread waits and the lanes still keep abreast. */
static const double LONGEST_LEAD = 600000;

static void fit_pace(Race *race) {
    double finishes[MAX_LANES] = {0};
    for (int i = 0; i < race->lane_count; i++)
        finishes[i] = race_lane_finish(race, &race->lanes[i]);
    race->pace = pace_for_search(finishes, race->lane_count);
}

void race_begin(Race *race, const Board *start, const Board *goal) {
    race->start = *start;
    race->goal = *goal;
    race->phase = PHASE_SEARCH;
    race->position = race->fine = 0;
    race->is_hurrying = race->has_jumped = false;
    race->wanted_share = -1;
    race->probe = NO_SPOT;
    const uint64_t most_bytes = platform_most_search_bytes() / max_int(race->lane_count, 1);
    for (int i = 0; i < MAX_LANES; i++) {
        Lane *lane = &race->lanes[i];
        Job job = {lane->config, *start, *goal};
        if (i < race->lane_count)
            job.config = config_for_puzzle(&lane->config, start, goal);
        if (race->shares_memory)
            job.config.limits.bytes = config_memory_share(race->lane_count);
        job.config.limits.bytes = min_u64(job.config.limits.bytes, most_bytes);
        if (i < race->lane_count)
            lane_begin(lane, &job, race->waker);
        else
            lane_rest(lane);
    }
    fit_pace(race);
}

void race_rest(Race *race) {
    const double wanted_share = race->wanted_share; /* it may still be on its way there */
    race_pause(race);
    if (race->pace.leg_count > 0)
        race->left_at =
            wanted_share >= 0 ? (Moment){PHASE_SOLUTION, wanted_share} : race_moment(race);
    for (int i = 0; i < MAX_LANES; i++)
        lane_rest(&race->lanes[i]);
}

void race_close(Race *race) {
    race_rest(race); /* so that all threads wind down together */
    for (int i = 0; i < MAX_LANES; i++)
        lane_close(&race->lanes[i]);
}

static double furthest_allowed(const Race *race) {
    double allowed = FURTHEST_POSITION;
    if (race_running_lanes(race) < 2)
        return allowed;
    for (int i = 0; i < race->lane_count; i++) {
        if (!race_lane_is_over(race, &race->lanes[i]))
            allowed = fmin(allowed, race_lane_position(race, &race->lanes[i]) + LONGEST_LEAD);
    }
    return allowed;
}

static void advance_position(Race *race, Speed speed, double seconds) {
    if (race->goes_by_fine_steps)
        return;
    double wanted = race->position + race_search_rate(race, speed) * seconds;
    if (isinf(race_search_rate(race, speed)))
        wanted = INFINITY;
    else if (speed.kind == SPEED_AUTO)
        wanted = pace_position(&race->pace, pace_seconds(&race->pace, race->position) + seconds);
    race->position = fmax(race->position, fmin(wanted, furthest_allowed(race)));
}

/* A thread that was past the position when the race paused or slowed stays there, since going back
 * would mean starting again. The position and the other lanes then come up to it. */
static void catch_up_with_furthest_lane(Race *race) {
    for (int i = 0; i < race->lane_count && race->rule == RACE_BY_EXPANSIONS; i++) {
        if (race->lanes[i].is_order_heard)
            race->position = fmax(race->position, race_lane_position(race, &race->lanes[i]));
    }
}

static void end_search_phase(Race *race) {
    race->is_hurrying = false;
    if (race->wanted_share >= 0 && race_has_solution(race)) {
        race_seek(race, (Moment){PHASE_SOLUTION, race->wanted_share});
        for (int i = 0; i < race->lane_count && race->wanted_move >= 0; i++)
            playback_seek_move(&race->lanes[i].playback, race->wanted_move);
    }
    race->wanted_share = -1;
    if (race->is_playing && race_has_solution(race))
        race->phase = PHASE_SOLUTION;
}

static void give_orders(Race *race) {
    const double position = floor(race->position);
    Order order = {(uint64_t)position, INFINITY, race->has_jumped, race->probe,
                   race->wants_contours};
    if (race->rule == RACE_BY_TIME && position > 0) {
        order.step = UINT64_MAX;
        order.seconds = position * RACE_TICK_SECONDS;
    }
    for (int i = 0; i < race->lane_count; i++)
        lane_order(&race->lanes[i], order);
    race->has_jumped = false;
}

void race_tick(Race *race, Speed speed, double seconds) {
    for (int i = 0; i < race->lane_count; i++)
        lane_receive(&race->lanes[i], &race->start, race->timings);
    fit_pace(race);
    if (!race->has_jumped)
        catch_up_with_furthest_lane(race);
    if (race_is_running(race))
        advance_position(race, speed, seconds);
    race->position = fmin(race->position, fmin(race_finish(race), FURTHEST_POSITION));
    for (int i = 0; i < race->lane_count && !race->is_playing; i++) {
        if (race->lanes[i].is_result_new)
            race_place_solution(race, &race->lanes[i]);
    }
    if (race->phase == PHASE_SEARCH && race_is_search_over(race))
        end_search_phase(race);
    for (int i = 0; i < race->lane_count && race->is_playing; i++) {
        if (race_lane_is_over(race, &race->lanes[i]))
            playback_advance(&race->lanes[i].playback, speed, seconds);
    }
    if (race_is_done(race))
        race->is_playing = false;
    give_orders(race);
}
