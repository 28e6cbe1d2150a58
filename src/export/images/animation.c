#include "export/images/animation.h"

#include <math.h>

/* In hundredths of a second. */
enum { FRAME_DELAY = 8, FIRST_DELAY = 80, LAST_DELAY = 300 };

/* Glides and the tree's camera are made for ticks about as short as the window's. */
enum { TICKS_IN_A_FRAME = 3 };
static const double TICK_SECONDS = FRAME_DELAY / 100.0 / TICKS_IN_A_FRAME;

/* Of the usual run, at the Auto speed. */
static const double SEARCH_SHARE = 0.6;

bool film_open(Film *film, Scene scene, uint64_t until, Text *error) {
    scene.at = 0;
    scene.is_in_solution = scene.play = false;
    *film = (Film){.model = model_create(&scene, (Waker){0}, 0, error), .until = until};
    return film->model != NULL;
}

void film_close(Film *film) {
    model_destroy(film->model);
    film->model = NULL;
}

static Race *race_of(const Film *film) {
    return &film->model->races[film->model->screen];
}

static bool stops_in_search(const Film *film) {
    return film->until != SEARCH_TO_THE_END;
}

static void go_to_last_frame(Film *film) {
    Race *race = race_of(film);
    race_pause(race);
    if (stops_in_search(film))
        race_seek_position(race, (double)film->until);
    else
        race_seek(race, (Moment){PHASE_SOLUTION, 1});
    film->stage = FILM_CLOSING;
}

static void let_time_pass(Film *film) {
    Model *model = film->model;
    const Race *race = race_of(film);
    model_tick(model, model->now + TICK_SECONDS);
    film->ticks++;
    const bool has_arrived = stops_in_search(film) &&
                             (race->position >= (double)film->until || race_is_search_over(race));
    film->is_cut = film->ticks * TICK_SECONDS > FILM_LONGEST_SECONDS;
    if (has_arrived || film->is_cut || !model_is_animating(model))
        go_to_last_frame(film);
}

static int play_on(Film *film, Studio *studio, Colour *pixels) {
    Model *model = film->model;
    for (model_tick(model, model->now); film->stage == FILM_PLAYING && model_is_settled(model);) {
        const bool is_a_frame = film->ticks > 0 && film->ticks % TICKS_IN_A_FRAME == 0;
        if (is_a_frame || model->screen == SCREEN_TREE)
            studio_draw(studio, model, is_a_frame ? pixels : NULL);
        let_time_pass(film);
        if (is_a_frame)
            return FRAME_DELAY;
    }
    return 0;
}

/* The last frame holds, so the camera must have come to rest. */
static void let_camera_arrive(Model *model, Studio *studio) {
    enum { TICKS_TO_ARRIVE = 60 };
    for (int i = 0; i < TICKS_TO_ARRIVE && model->screen == SCREEN_TREE; i++) {
        model_tick(model, model->now + TICK_SECONDS);
        studio_draw(studio, model, NULL);
    }
}

int film_draw_next(Film *film, Studio *studio, Colour *pixels) {
    if (film->stage == FILM_PLAYING)
        return play_on(film, studio, pixels);
    if (film->stage == FILM_OVER || !studio_pose(film->model))
        return 0;
    if (film->stage == FILM_CLOSING)
        let_camera_arrive(film->model, studio);
    studio_draw(studio, film->model, pixels);
    if (film->stage == FILM_CLOSING) {
        film->stage = FILM_OVER;
        return LAST_DELAY;
    }
    race_play(race_of(film));
    film->stage = FILM_PLAYING;
    return FIRST_DELAY;
}

double film_progress(const Film *film) {
    if (film->stage != FILM_PLAYING)
        return film->stage == FILM_OPENING ? 0 : 1;
    const Moment moment = race_moment(race_of(film));
    const double of_run = moment.phase == PHASE_SEARCH
                              ? moment.share * SEARCH_SHARE
                              : SEARCH_SHARE + moment.share * (1 - SEARCH_SHARE);
    const double of_longest = film->ticks * TICK_SECONDS / FILM_LONGEST_SECONDS;
    return fmin(fmax(of_run, of_longest), 1);
}
