/* Runs the two parts of the Study screen in the background: the study of search cost, and the audit
 * of each heuristic against the true distances. Each starts again when a choice that it depends on
 * changes. */
#include "tilescope/model/screens/study_state.h"

void study_state_open(StudyScreenState *study, const Scene *scene, Waker waker) {
    study->waker = study->accuracy.waker = waker;
    study->choices = (StudyChoices){
        .part = scene->shows_accuracy ? STUDY_PART_ACCURACY : STUDY_PART_COST,
        /* A scene that is not from the command line may say nothing of studies. */
        .sampling = scene->sampling.boards > 0 ? scene->sampling : SAMPLING_USUAL,
        .accuracy = {scene->shared.heuristic, scene->shared.counts_blank, scene->shared.weight},
    };
}

void study_state_close(StudyScreenState *study) {
    study_runner_destroy(study->runner);
    accuracy_close(&study->accuracy);
}

/* ---- The study ---- */

static void empty_table(StudyScreenState *study, StudyState state) {
    study->report.state = state;
    study_table_reset(&study->report.table, study->plan.sampling.lengths, STUDY_MAX_LENGTH);
}

void study_state_run(StudyScreenState *study) {
    if (!study->runner)
        study->runner = study_runner_create(study->waker);
    empty_table(study, study->runner ? STUDY_RUNNING : STUDY_REFUSED);
    if (study->runner)
        study_runner_request(study->runner, &study->plan);
    else
        text_fail(&study->report.error, "the system has no memory or no thread to spare");
}

void study_state_cancel(StudyScreenState *study) {
    if (!study_state_is_running(study))
        return;
    study_runner_request(study->runner, NULL);
    study->report.state = STUDY_CANCELLED;
}

static void follow_plan(StudyScreenState *study, const Race *race, const Board *goal) {
    StudyPlan plan = {.goal = *goal, .sampling = study->choices.sampling};
    for (int i = 0; i < race->lane_count; i++) {
        SearchConfig config = race->lanes[i].config;
        if (study->choices.expansion_limit > 0)
            config.limits.expansions = study->choices.expansion_limit;
        study_plan_add(&plan, &config);
    }
    if (study_plan_equal(&plan, &study->plan))
        return;
    study->plan = plan;
    if (study_state_is_running(study))
        study_state_run(study);
    else
        empty_table(study, STUDY_READY);
}

/* ---- Both ---- */

void study_state_follow(StudyScreenState *study, const Race *race, const Board *goal) {
    follow_plan(study, race, goal);
    accuracy_follow(&study->accuracy, &study->choices.accuracy, goal, &race->lanes[0].config.costs,
                    study->choices.part == STUDY_PART_ACCURACY);
}

void study_state_rest(StudyScreenState *study) {
    study_state_cancel(study);
    accuracy_rest(&study->accuracy);
}

void study_state_tick(StudyScreenState *study) {
    if (study_state_is_running(study))
        study_runner_poll(study->runner, &study->report);
    accuracy_tick(&study->accuracy, &study->choices.accuracy);
}

const char *study_state_status(const StudyScreenState *study) {
    static const char *const words[] = {
        [STUDY_READY] = "ready",          [STUDY_RUNNING] = "studying",
        [STUDY_OVER] = "study finished",  [STUDY_CANCELLED] = "study cancelled",
        [STUDY_REFUSED] = "study failed",
    };
    return words[study->report.state];
}
