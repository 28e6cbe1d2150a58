#include "export/images/animation.h"

#include <math.h>

/* In hundredths of a second. */
enum { FRAME_DELAY = 8, FIRST_DELAY = 80, LAST_DELAY = 300 };

/* Slides and the tree's camera are made for ticks about as short as the window's. */
enum { TICKS_IN_A_FRAME = 3 };
static const double TICK_SECONDS = FRAME_DELAY / 100.0 / TICKS_IN_A_FRAME;

/* Of the usual run, at the Auto speed. */
static const double SEARCH_SHARE = 0.6;

bool animation_open(Animation *animation, Scene scene, uint64_t until, Text *error) {
    scene.at = scene.at_fine = 0;
    scene.is_in_solution = scene.play = scene.has_quiz = false;
    *animation = (Animation){.model = model_create(&scene, (Waker){0}, 0, error), .until = until};
    return animation->model != NULL;
}

void animation_close(Animation *animation) {
    model_destroy(animation->model);
    animation->model = NULL;
}

static Race *race_of(const Animation *animation) {
    return &animation->model->races[animation->model->screen];
}

static bool stops_in_search(const Animation *animation) {
    return animation->until != SEARCH_TO_THE_END;
}

static void go_to_last_frame(Animation *animation) {
    Race *race = race_of(animation);
    race_pause(race);
    if (stops_in_search(animation))
        race_seek_position(race, (double)animation->until);
    else
        race_seek(race, (Moment){PHASE_SOLUTION, 1});
    animation->stage = ANIMATION_CLOSING;
}

static void let_time_pass(Animation *animation) {
    Model *model = animation->model;
    const Race *race = race_of(animation);
    model_tick(model, model->now + TICK_SECONDS);
    animation->ticks++;
    const bool has_arrived =
        stops_in_search(animation) &&
        (race->position >= (double)animation->until || race_is_search_over(race));
    animation->is_cut = animation->ticks * TICK_SECONDS > ANIMATION_LONGEST_SECONDS;
    if (has_arrived || animation->is_cut || !model_is_animating(model))
        go_to_last_frame(animation);
}

static int play_on(Animation *animation, OffscreenRenderer *renderer, Colour *pixels) {
    Model *model = animation->model;
    for (model_tick(model, model->now);
         animation->stage == ANIMATION_PLAYING && model_is_settled(model);) {
        const bool is_a_frame = animation->ticks > 0 && animation->ticks % TICKS_IN_A_FRAME == 0;
        if (is_a_frame || model_screen(model)->shows_tree)
            offscreen_draw(renderer, model, is_a_frame ? pixels : NULL);
        let_time_pass(animation);
        if (is_a_frame)
            return FRAME_DELAY;
    }
    return 0;
}

/* The last frame holds, so the camera must have come to rest. */
static void let_camera_arrive(Model *model, OffscreenRenderer *renderer) {
    enum { TICKS_TO_ARRIVE = 60 };
    for (int i = 0; i < TICKS_TO_ARRIVE && model_screen(model)->shows_tree; i++) {
        model_tick(model, model->now + TICK_SECONDS);
        offscreen_draw(renderer, model, NULL);
    }
}

int animation_draw_next(Animation *animation, OffscreenRenderer *renderer, Colour *pixels) {
    if (animation->stage == ANIMATION_PLAYING)
        return play_on(animation, renderer, pixels);
    if (animation->stage == ANIMATION_OVER || !offscreen_settle(animation->model))
        return 0;
    if (animation->stage == ANIMATION_CLOSING)
        let_camera_arrive(animation->model, renderer);
    offscreen_draw(renderer, animation->model, pixels);
    if (animation->stage == ANIMATION_CLOSING) {
        animation->stage = ANIMATION_OVER;
        return LAST_DELAY;
    }
    race_play(race_of(animation));
    animation->stage = ANIMATION_PLAYING;
    return FIRST_DELAY;
}

double animation_progress(const Animation *animation) {
    if (animation->stage != ANIMATION_PLAYING)
        return animation->stage == ANIMATION_OPENING ? 0 : 1;
    const Moment moment = race_moment(race_of(animation));
    const double of_run = moment.phase == PHASE_SEARCH
                              ? moment.share * SEARCH_SHARE
                              : SEARCH_SHARE + moment.share * (1 - SEARCH_SHARE);
    const double of_longest = animation->ticks * TICK_SECONDS / ANIMATION_LONGEST_SECONDS;
    return fmin(fmax(of_run, of_longest), 1);
}
