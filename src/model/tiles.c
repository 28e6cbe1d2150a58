#include "model/tiles.h"

#include <math.h>

/* While a run is paused, the next board waits for the user. */
static const Tempo TEMPO_OF_STEPPING = {.slide_seconds = 0.22, .seconds = 1.6};
static const Tempo TEMPO_OF_PLAYER = {.slide_seconds = 0.12, .seconds = 0.16};
static const Tempo TEMPO_OF_SHUFFLE = {SHUFFLER_SLIDE_SECONDS, SHUFFLER_SLIDE_SECONDS};
static const Tempo TOO_FAST_TO_SLIDE = {0, 0};

/* In steps a second. */
static const double FASTEST_TO_FOLLOW = 16;

static Tempo tempo_of_run(const Model *model, const Lane *lane) {
    const Race *race = model_race(model);
    if (!race_is_running(race))
        return TEMPO_OF_STEPPING;
    const double rate = race_lane_rate(race, lane, model->speed);
    /* Going back to the start to play the solution is no part of the search, so it is a cut. */
    const bool is_before_first_move =
        playback_has_begun(&lane->playback) && lane->playback.played == 0;
    if (rate > FASTEST_TO_FOLLOW || is_before_first_move)
        return TOO_FAST_TO_SLIDE;
    return (Tempo){.slide_seconds = fmin(0.75 / rate, 0.3),
                   .seconds = fmin(0.9 / rate, TEMPO_OF_STEPPING.seconds)};
}

static void follow_shuffle(const Shuffler *shuffler, Motion *motion, double now) {

    motion_follow(motion, &shuffler->walk, 0,
                  shuffler_is_too_fast_to_slide(shuffler) ? TOO_FAST_TO_SLIDE : TEMPO_OF_SHUFFLE,
                  now);
}

/* A run that is taken up again passes through its start, which is not worth showing. */
static bool is_resuming(const Model *model, const Lane *lane) {
    return lane->now.counters.steps == 0 && !lane->is_settled && model_race(model)->position >= 1;
}

void tiles_follow_lane(const Model *model, Lane *lane) {
    Motion *motion = &lane->motion;
    if (lane->board_number != model->board_number) {
        lane->board_number = model->board_number;
        motion_cut_to(motion,
                      model->shuffler.is_active ? &model->shuffler.walk.board : &model->start,
                      model->now);
    }
    if (model->shuffler.is_active) {
        follow_shuffle(&model->shuffler, motion, model->now);
    } else if (model_shows_hand(model)) {
        const Branch branch = branch_at_root(&model->hand.board);
        motion_follow(motion, &branch, 0, TEMPO_OF_PLAYER, model->now);
    } else {
        const Branch branch = is_resuming(model, lane) ? motion->destination : lane_branch(lane);
        motion_follow(motion, &branch, lane->now.counters.steps, tempo_of_run(model, lane),
                      model->now);
    }
    if (model->shuffler.is_active || board_equal(&motion->destination.board, &lane->now.node.board))
        lane->shown = lane->now;
}

/* ---- In words ---- */

static Text route_text(const Transition *transition) {
    if (transition->back == 0)
        return text_of("down %d", transition->down);
    if (transition->down == 0)
        return text_of("back %d", transition->back);
    return text_of("back %d, down %d", transition->back, transition->down);
}

/* What was true of a seek, or of skipped boards, says nothing about the search once it is over. */
static bool is_worth_saying(const Model *model, const Lane *lane) {
    const Race *race = model_race(model);
    const Transition *transition = &lane->motion.transition;
    if (model->shuffler.is_active || model_shows_hand(model) || race_is_at_start(race) ||
        playback_has_begun(&lane->playback) || lane->running.is_fast)
        return false;
    if (race_lane_is_over(race, lane))
        return transition->is_one_step && transition->kind != TRANSITION_SAMPLE;
    if (race_is_running(race))
        return true;
    return transition->kind != TRANSITION_SAMPLE &&
           (transition->is_one_step || !motion_is_at_rest(&lane->motion, model->now));
}

TransitionWords model_transition_words(const Model *model, const Lane *lane) {
    const Transition *transition = &lane->motion.transition;
    if (!is_worth_saying(model, lane) || transition->kind == TRANSITION_NONE ||
        (transition->kind == TRANSITION_SLIDES && !transition->has_route))
        return (TransitionWords){0};
    if (transition->kind == TRANSITION_SAMPLE)
        return (TransitionWords){text_of("samples: too fast to slide"), text_of("samples")};
    const Text route = route_text(transition);
    if (transition->kind == TRANSITION_SLIDES)
        return (TransitionWords){route, route};
    if (transition->has_route)
        return (TransitionWords){text_of("jump: %s", route.text), text_of("jump")};
    const bool has_two_trees = algorithm_is_bidirectional(lane->running.algorithm);
    return (TransitionWords){
        text_of("jump to %s", has_two_trees ? "the other tree" : "a far board"), text_of("jump")};
}
