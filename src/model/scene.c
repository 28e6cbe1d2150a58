/* Scenes: their words, their scale, and the way back to one from a model. */
#include "tilescope/model/model.h"

#include "tilescope/base/numbers.h"

#include <math.h>

const RuleWords screen_words[SCREEN_COUNT] = {
    [SCREEN_SOLVE] = {.name = "solve", .summary = "One algorithm on a large board."},
    [SCREEN_COMPARE] = {.name = "compare", .summary = "Two to four algorithms race."},
    [SCREEN_TREE] = {.name = "tree", .summary = "One search, an expansion at a time."},
    [SCREEN_STUDY] = {.name = "study", .summary = "Cost against solution length."},
};

const RuleWords theme_words[THEME_COUNT] = {
    [THEME_DARK] = {.name = "dark", .summary = "For screens."},
    [THEME_LIGHT] = {.name = "light", .summary = "For projectors and print."},
};

double scene_grown_scale(int width, int height) {
    return floor(fmin((double)width / USUAL_WIDTH, (double)height / USUAL_HEIGHT) * 8) / 8;
}

/* A race by time stands at another expansion in each lane and on each run, so it has no `at`. */
static void note_moment(Scene *scene, const Race *race) {
    scene->races_by_time = race->rule == RACE_BY_TIME;
    for (int i = 0; i < race->lane_count && race->phase == PHASE_SOLUTION; i++) {
        const Playback *playback = &race->lanes[i].playback;
        if (playback_has_begun(playback)) {
            scene->is_in_solution = true;
            scene->at_move = max_u64(scene->at_move, playback->played);
        }
    }
    if (!scene->is_in_solution && !scene->races_by_time)
        scene->at = (uint64_t)race_front(race);
}

static void note_study(Scene *scene, const StudyScreenState *study) {
    scene->sampling = study->choices.sampling;
    scene->shows_accuracy = study->choices.part == STUDY_PART_ACCURACY;
    scene->shared.heuristic = heuristic_at(study->choices.heuristic);
    scene->shared.weight = study->choices.weight;
    scene->play = !scene->shows_accuracy &&
                  (study_state_is_running(study) || study->report.state == STUDY_OVER);
    for (int i = 0; i < scene->config_count && study->choices.expansion_limit > 0; i++)
        scene->configs[i].limits.expansions = study->choices.expansion_limit;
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
                   .theme = model->theme,
                   .is_map_enlarged = model->is_map_enlarged,
                   .picture = tile_style_picture(&model->tile_style),
                   .hides_numbers = model->tile_style.hides_numbers,
                   .speed = model->speed};
    for (int i = 0; i < race->lane_count; i++)
        scene.configs[i] = race->lanes[i].config;
    if (model->screen == SCREEN_STUDY)
        note_study(&scene, &model->study);
    else
        note_moment(&scene, race);
    return scene;
}
