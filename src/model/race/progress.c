/* Questions about a race: how far its lanes have got, whether it is over, and how fast it runs.
 * Nothing here changes the race. */
#include "model/race/progress.h"

#include <math.h>

double race_lane_position(const Race *race, const Lane *lane) {
    const SearchCounters *counters = &lane->now.counters;
    return race->rule == RACE_BY_TIME ? floor(counters->seconds / RACE_TICK_SECONDS)
                                      : (double)counters->steps;
}

double race_lane_finish(const Race *race, const Lane *lane) {
    const Finish *finish = &lane->now.finish;
    if (!finish->is_known)
        return INFINITY;
    if (race->rule == RACE_BY_TIME && finish->steps > 0)
        return floor(finish->seconds / RACE_TICK_SECONDS) + 1;
    return (double)finish->steps;
}

double race_finish(const Race *race) {
    double finish = 0;
    for (int i = 0; i < race->lane_count; i++)
        finish = fmax(finish, race_lane_finish(race, &race->lanes[i]));
    return finish;
}

double race_front(const Race *race) {
    double front = 0;
    for (int i = 0; i < race->lane_count; i++)
        front = fmax(front, race_lane_position(race, &race->lanes[i]));
    return front;
}

bool race_lane_is_over(const Race *race, const Lane *lane) {
    return lane->now.status != SEARCH_RUNNING && race->position >= race_lane_finish(race, lane);
}

bool race_has_contours(const Race *race) {
    for (int i = 0; i < race->lane_count; i++) {
        if (config_has_contours(&race->lanes[i].running))
            return true;
    }
    return false;
}

int race_running_lanes(const Race *race) {
    int running = 0;
    for (int i = 0; i < race->lane_count; i++)
        running += !race_lane_is_over(race, &race->lanes[i]);
    return running;
}

bool race_is_search_over(const Race *race) {
    return race_running_lanes(race) == 0;
}

const Lane *race_leading_solution(const Race *race) {
    const Lane *leader = NULL;
    for (int i = 0; i < race->lane_count; i++) {
        const Lane *lane = &race->lanes[i];
        if (lane->playback.path && (!leader || playback_seconds_left(&lane->playback) >
                                                   playback_seconds_left(&leader->playback)))
            leader = lane;
    }
    return leader;
}

bool race_has_solution(const Race *race) {
    return race_leading_solution(race) != NULL;
}

bool race_is_ruled_out(const Race *race) {
    return race_is_search_over(race) && race_finish(race) == 0 && !race_has_solution(race);
}

bool race_is_done(const Race *race) {
    bool is_done = race_is_search_over(race);
    for (int i = 0; i < race->lane_count; i++)
        is_done = is_done && playback_has_ended(&race->lanes[i].playback);
    return is_done;
}

bool race_is_settled(const Race *race) {
    bool is_settled = !race->has_jumped && !race->is_hurrying;
    for (int i = 0; i < race->lane_count; i++)
        is_settled = is_settled && race->lanes[i].is_settled;
    return is_settled;
}

bool race_is_running(const Race *race) {
    return race->is_playing || race->is_hurrying;
}

bool race_is_at_start(const Race *race) {
    return race->phase == PHASE_SEARCH && race->position < 1 && race->fine < 1;
}

static double rate_on(const Pace *pace, double position, Speed speed) {
    if (speed.kind == SPEED_AUTO)
        return pace_rate(pace, fmax(position, 0));
    return speed.kind == SPEED_MAX ? INFINITY : speed.steps_per_second;
}

double race_search_rate(const Race *race, Speed speed) {
    static const double fine_steps_to_read = 1; /* in a second */
    if (race->goes_by_fine_steps && speed.kind == SPEED_AUTO)
        return fine_steps_to_read;
    const bool is_unthrottled = race->is_hurrying || race->lanes[0].running.is_fast;
    return is_unthrottled ? INFINITY : rate_on(&race->pace, race->position, speed);
}

double race_lane_rate(const Race *race, const Lane *lane, Speed speed) {
    if (lane->playback.path && race_lane_is_over(race, lane))
        return rate_on(&lane->playback.pace, lane->playback.position, speed);
    return race_search_rate(race, speed);
}

double race_rate(const Race *race, Speed speed) {
    const Lane *lane = race->phase == PHASE_SOLUTION ? race_leading_solution(race) : NULL;
    return lane ? race_lane_rate(race, lane, speed) : race_search_rate(race, speed);
}
