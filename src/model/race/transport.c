/* The playback controls of a race: play, pause, step, skip and seek. They only set the position
 * that the race should have; the next race_tick passes it to the search threads. */
#include "tilescope/model/race/race.h"

#include <math.h>

/* When a lane's search ends, on the clock of the Auto pace. */
static double finish_seconds(const Race *race, const Lane *lane) {
    return pace_seconds(&race->pace, race_lane_finish(race, lane));
}

/* How long this lane's solution has been playing when the last solution begins. */
static double head_start(const Race *race, const Lane *lane) {
    double last = 0;
    for (int i = 0; i < race->lane_count; i++) {
        if (race->lanes[i].playback.path)
            last = fmax(last, finish_seconds(race, &race->lanes[i]));
    }
    return last - finish_seconds(race, lane);
}

static double solution_phase_seconds(const Race *race) {
    double seconds = 0;
    for (int i = 0; i < race->lane_count; i++) {
        const Lane *lane = &race->lanes[i];
        if (lane->playback.path)
            seconds = fmax(seconds, lane->playback.pace.seconds - head_start(race, lane));
    }
    return seconds;
}

/* Unthrottled, the position is far ahead of the searches, and they are what counts. */
static double position_on_show(const Race *race) {
    const double front = race_front(race);
    return race_is_running(race) && race->position > front * 1.5 + 100 ? front : race->position;
}

Moment race_moment(const Race *race) {
    const Lane *leader = race_leading_solution(race);
    if (race->phase == PHASE_SOLUTION && leader) {
        const double whole = solution_phase_seconds(race);
        const double share = whole > 0 ? 1 - playback_seconds_left(&leader->playback) / whole : 1;
        return (Moment){PHASE_SOLUTION, clamp_double(share, 0, 1)};
    }
    const double seconds = pace_seconds(&race->pace, position_on_show(race));
    return (Moment){PHASE_SEARCH,
                    race->pace.seconds > 0 ? fmin(seconds / race->pace.seconds, 1) : 0};
}

static void jump_to(Race *race, double position) {
    position = clamp_double(position, 0, race_finish(race));
    race->has_jumped |= position < race->position;
    race->position = position;
    race->fine = 0;
    race->phase = PHASE_SEARCH;
    race->is_hurrying = false;
    race->wanted_share = -1;
}

void race_place_solution(const Race *race, Lane *lane) {
    if (lane->playback.path) {
        const double since_finish =
            pace_seconds(&race->pace, race->position) - finish_seconds(race, lane);
        playback_seek_seconds(&lane->playback, since_finish - PLAYBACK_HOLD_SECONDS);
    }
}

void race_seek_position(Race *race, double position) {
    jump_to(race, position);
    race->has_jumped = true; /* a thread may be further on than it has yet reported */
    for (int i = 0; i < race->lane_count; i++)
        race_place_solution(race, &race->lanes[i]);
}

static void hurry_to_finish(Race *race) {
    const double finish = race_finish(race);
    race_seek_position(race, isfinite(finish) ? finish : race->position);
    race->is_hurrying = true;
}

static void seek_solution(Race *race, double share) {
    if (!race_is_search_over(race)) {
        hurry_to_finish(race);
        race->wanted_share = share;
        race->wanted_move = -1;
        return;
    }
    if (!race_has_solution(race))
        return;
    race->phase = PHASE_SOLUTION;
    const double seconds = share >= 1 ? INFINITY : share * solution_phase_seconds(race);
    for (int i = 0; i < race->lane_count; i++) {
        Playback *playback = &race->lanes[i].playback;
        if (playback->path) {
            playback_seek_seconds(playback, seconds + head_start(race, &race->lanes[i]));
            playback_seek_move(playback, round(playback->position));
        }
    }
}

void race_seek(Race *race, Moment moment) {
    if (moment.phase == PHASE_SOLUTION)
        seek_solution(race, moment.share);
    else if (moment.share >= 1)
        hurry_to_finish(race);
    else
        race_seek_position(race,
                           round(pace_position(&race->pace, moment.share * race->pace.seconds)));
}

void race_seek_move(Race *race, size_t move) {
    if (!race_is_search_over(race) || !race_has_solution(race))
        return;
    race_pause(race);
    race->phase = PHASE_SOLUTION;
    for (int i = 0; i < race->lane_count; i++)
        playback_seek_move(&race->lanes[i].playback, (double)move);
}

void race_hurry_to_move(Race *race, double move) {
    seek_solution(race, 0);
    race->wanted_move = move;
}

void race_play(Race *race) {
    if (race_is_done(race))
        race_seek_position(race, 0);
    race->is_playing = true;
}

void race_pause(Race *race) {
    if (race_is_running(race) && !race_is_search_over(race) && !race->goes_by_fine_steps)
        race->position = fmin(floor(race->position), race_front(race));
    race->fine = floor(race->fine);
    race->is_playing = race->is_hurrying = false;
    race->wanted_share = -1;
}

static bool is_a_solution_unbegun(const Race *race) {
    for (int i = 0; i < race->lane_count; i++) {
        const Playback *playback = &race->lanes[i].playback;
        if (playback->path && !playback_has_begun(playback))
            return true;
    }
    return false;
}

void race_step(Race *race, int direction) {
    race_pause(race);
    if (race_is_search_over(race) && race_has_solution(race))
        race->phase = direction > 0 || !is_a_solution_unbegun(race) ? PHASE_SOLUTION : PHASE_SEARCH;
    for (int i = 0; i < race->lane_count; i++) {
        if (race_lane_is_over(race, &race->lanes[i]))
            playback_step(&race->lanes[i].playback, direction);
    }
    if (race->phase == PHASE_SOLUTION) {
        race->phase = is_a_solution_unbegun(race) ? PHASE_SEARCH : PHASE_SOLUTION;
        return;
    }
    jump_to(race, floor(race->position) + (direction < 0 && race->fine > 0 ? 0 : direction));
    for (int i = 0; i < race->lane_count; i++) {
        if (!race_lane_is_over(race, &race->lanes[i]))
            playback_seek_seconds(&race->lanes[i].playback, -INFINITY);
    }
}

void race_skip(Race *race, int direction) {
    if (direction > 0 && !race_is_search_over(race) && !race->is_hurrying)
        hurry_to_finish(race);
    else if (direction > 0)
        seek_solution(race, 1);
    else if (race->phase == PHASE_SOLUTION && race_moment(race).share > 0.02 &&
             solution_phase_seconds(race) > 0)
        seek_solution(race, 0);
    else
        race_seek_position(race, 0);
}
