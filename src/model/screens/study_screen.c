/* The row of the Study screen. Its race only holds the choice of searches and is never begun; the
 * study runs those searches on boards of its own. */
#include "model/screens/rows.h"

#include "tilescope/model/race/lineup.h"

/* The searches that the scene names for a study, or else the usual ones. */
static void set_up(Model *model, Race *race, const Scene *scene, bool is_first) {
    const bool has_own = is_first && scene->config_count > 0;
    race->lane_count = has_own ? scene->config_count : STUDY_USUAL_SEARCHES;
    for (int i = 0; i < race->lane_count; i++)
        race->lanes[i].config = has_own ? scene->configs[i] : study_usual_search(i, &scene->shared);
    study_state_open(&model->study, scene, race->waker);
}

static void load_scene(Model *model, const Scene *scene) {
    if (scene->play)
        study_state_run(&model->study);
}

static void store_scene(const Model *model, Scene *scene) {
    const StudyScreenState *study = &model->study;
    scene->sampling = study->choices.sampling;
    scene->shows_accuracy = study->choices.part == STUDY_PART_ACCURACY;
    scene->shared.heuristic = study->choices.accuracy.heuristic;
    scene->shared.counts_blank = study->choices.accuracy.counts_blank;
    scene->shared.weight = study->choices.accuracy.weight;
    scene->play = !scene->shows_accuracy &&
                  (study_state_is_running(study) || study->report.state == STUDY_OVER);
    for (int i = 0; i < scene->config_count && study->choices.expansion_limit > 0; i++)
        scene->configs[i].limits.expansions = study->choices.expansion_limit;
}

static void begin(Model *model) {
    study_state_follow(&model->study, model_race(model), &model->goal_board);
}

static void leave(Model *model) {
    study_state_rest(&model->study);
}

static void tick(Model *model, double seconds) {
    (void)seconds;
    study_state_tick(&model->study);
}

static void play_or_pause(Model *model) {
    StudyScreenState *study = &model->study;
    if (study_state_is_running(study)) {
        study_state_cancel(study);
    } else {
        study->choices.part = STUDY_PART_COST;
        study_state_run(study);
    }
}

/* The study's thread wakes the window when it has new results. */
static bool is_animating(const Model *model) {
    (void)model;
    return false;
}

static bool is_settled(const Model *model) {
    return !study_state_is_running(&model->study) && !model->study.accuracy.is_auditing &&
           !model->study.accuracy.is_seeking_miss;
}

static bool is_done(const Model *model) {
    return model->study.report.state == STUDY_OVER || model->study.report.state == STUDY_REFUSED;
}

static Text status(const Model *model) {
    return text_of("%s", study_state_status(&model->study));
}

const ScreenRow study_screen_row = {
    .name = "study",
    .title = "Study",
    .summary = "Cost against solution length.",
    .shows_study = true,
    .min_lanes = MIN_STUDY_LANES,
    .set_up = set_up,
    .load_scene = load_scene,
    .store_scene = store_scene,
    .begin = begin,
    .leave = leave,
    .tick = tick,
    .play_or_pause = play_or_pause,
    .is_animating = is_animating,
    .is_settled = is_settled,
    .is_done = is_done,
    .status = status,
};
