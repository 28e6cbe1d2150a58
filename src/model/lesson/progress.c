/* Decides what Page Down does in a lesson, or while presenting. It takes a scene's single steps,
 * then plays it, then skips to its end, and then goes on. The scene also comes to its end if the
 * user plays it with the other controls. */
#include "tilescope/model/lesson/player.h"

#include "tilescope/model/model.h"

#include <math.h>

/* On the Tree screen of a lesson, before the rest of the search plays by itself. */
enum { USUAL_STEPS = 5, USUAL_FINE_STEPS = 20 };

SceneProgress progress_begin(const Model *model, const Scene *scene) {
    return (SceneProgress){.has_steps = scene->has_steps,
                           .steps = scene->steps,
                           .is_of_solution = scene->is_in_solution,
                           .playing_at = -INFINITY,
                           .search_id = model_search_id(model)};
}

static bool is_playing(const Model *model) {
    if (model_screen(model)->shows_study)
        return study_state_is_running(&model->study);
    return model_race(model)->is_playing;
}

static bool is_at_end(const Model *model) {
    if (model_screen(model)->shows_study)
        return model->study.choices.part == STUDY_PART_ACCURACY || model_is_done(model);
    const Race *race = model_race(model);
    return model->player.progress.is_of_solution ? race_is_done(race) : race_is_search_over(race);
}

void progress_tick(Model *model) {
    SceneProgress *progress = &model->player.progress;
    if (!model->player.shown.lesson && !model->is_presenting)
        return;
    if (progress->search_id != model_search_id(model))
        *progress = progress_begin(model, &(Scene){0});
    const bool is_hurrying = model_screen(model)->shows_board && model_race(model)->is_hurrying;
    progress->has_played |= is_playing(model);
    if (is_playing(model) && !is_at_end(model))
        progress->playing_at = model->now;
    /* Paused before its end, as after going back on the timeline, it can be played again. */
    if (progress->has_played && !is_playing(model) && !is_hurrying && !is_at_end(model))
        progress->is_skipped = false;
}

static uint32_t steps_wanted(const Model *model) {
    const SceneProgress *progress = &model->player.progress;
    if (!model_screen(model)->shows_board)
        return 0;
    if (progress->has_steps)
        return progress->steps;
    if (!model_screen(model)->shows_tree)
        return 0;
    if (!model->player.shown.lesson)
        return UINT32_MAX;
    return model_goes_by_fine_steps(model) ? USUAL_FINE_STEPS : USUAL_STEPS;
}

Advance model_next_advance(const Model *model) {
    const SceneProgress *progress = &model->player.progress;
    const bool has_begun = progress->has_played || progress->steps_taken > 0;
    const bool has_steps_left = progress->steps_taken < steps_wanted(model);
    if (progress->is_skipped)
        return ADVANCE_ON;
    if (is_at_end(model) || (progress->has_steps && !has_steps_left))
        return has_begun || !model_has_answer(model) ? ADVANCE_ON : ADVANCE_ANSWER;
    if (is_playing(model))
        return ADVANCE_SKIP;
    return has_steps_left ? ADVANCE_STEP : ADVANCE_PLAY;
}
