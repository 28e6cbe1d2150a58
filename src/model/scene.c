/* A scene says what the window opens with. This file has the names of the themes, the scale that
 * suits a window's size, and the scene that would open a model as it now stands. */
#include "tilescope/model/model.h"

#include "tilescope/base/numbers.h"

#include <math.h>

const RuleWords theme_words[THEME_COUNT] = {
    [THEME_DARK] = {.name = "dark", .summary = "For screens."},
    [THEME_LIGHT] = {.name = "light", .summary = "For projectors and print."},
};

double scene_grown_scale(int width, int height) {
    return floor(fmin((double)width / USUAL_WIDTH, (double)height / USUAL_HEIGHT) * 8) / 8;
}

double scene_presenting_scale(int width, int height) {
    enum { LINES = 40, LEAST_WIDTH = 680 };
    const double pixels = fmin(ceil((double)height / LINES),
                               floor((double)width / LEAST_WIDTH * PRESENTING_FONT_SIZE));
    return fmax(pixels, 1) / PRESENTING_FONT_SIZE;
}

Scene model_scene(const Model *model) {
    const Race *race = model_race(model);
    Scene scene = {.has_start = true,
                   .start = model->start,
                   .size = model->start.size,
                   .goal = model->goal,
                   .shuffle = model->shuffle,
                   .moves_of = model->moves_of,
                   .shared = config_default(),
                   .config_count = race->lane_count,
                   .memory_is_chosen = !model->races[SCREEN_COMPARE].shares_memory,
                   .screen = model->screen,
                   .listing = model->listing.choices,
                   .theme = model->theme,
                   .is_map_enlarged = model->is_map_enlarged,
                   .is_presenting = model->is_presenting,
                   .shows_contours = model->shows_contours,
                   .has_quiz = model_screen(model)->shows_tree && model->tree_state.quiz.is_on,
                   .picture = tile_style_picture(&model->tile_style),
                   .hides_numbers = model->tile_style.hides_numbers,
                   .speed = model->speed};
    scene.shared.costs = model->costs;
    for (int i = 0; i < race->lane_count; i++)
        scene.configs[i] = race->lanes[i].config;
    model_screen(model)->store_scene(model, &scene);
    return scene;
}
