#include "tilescope/model/screens/study_state.h"

#include <stdlib.h>

void lab_open(Lab *lab, Race *race, const Scene *scene, Waker waker) {
    const bool has_own = scene->screen == SCREEN_STUDY && scene->config_count > 0;
    race->lane_count = has_own ? scene->config_count : STUDY_USUAL_SEARCHES;
    for (int i = 0; i < race->lane_count; i++)
        race->lanes[i].config = has_own ? scene->configs[i] : study_usual_search(i, &scene->shared);
    lab->waker = waker;
    lab->choices = (LabChoices){
        .part = scene->shows_accuracy ? LAB_ACCURACY : LAB_COST,
        /* A scene that is not from the command line may say nothing of studies. */
        .sampling = scene->sampling.boards > 0 ? scene->sampling : SAMPLING_USUAL,
        .heuristic = heuristic_index(scene->shared.heuristic),
        .weight = scene->shared.weight,
    };
}

void lab_close(Lab *lab) {
    study_runner_destroy(lab->runner);
    errand_destroy(lab->auditor);
    free(lab->audits);
}

/* ---- The study ---- */

static void empty_table(Lab *lab, StudyState state) {
    lab->report.state = state;
    study_table_reset(&lab->report.table, lab->plan.sampling.lengths, STUDY_MAX_LENGTH);
}

void lab_run(Lab *lab) {
    if (!lab->runner)
        lab->runner = study_runner_create(lab->waker);
    empty_table(lab, lab->runner ? STUDY_RUNNING : STUDY_REFUSED);
    if (lab->runner)
        study_runner_request(lab->runner, &lab->plan);
    else
        text_fail(&lab->report.error, "the system has no memory or no thread to spare");
}

void lab_cancel(Lab *lab) {
    if (!lab_is_running(lab))
        return;
    study_runner_request(lab->runner, NULL);
    lab->report.state = STUDY_CANCELLED;
}

static void follow_plan(Lab *lab, const Race *race, const Board *goal) {
    StudyPlan plan = {.goal = *goal, .sampling = lab->choices.sampling};
    for (int i = 0; i < race->lane_count; i++) {
        SearchConfig config = race->lanes[i].config;
        if (lab->choices.expansion_limit > 0)
            config.limits.expansions = lab->choices.expansion_limit;
        study_plan_add(&plan, &config);
    }
    if (study_plan_equal(&plan, &lab->plan))
        return;
    lab->plan = plan;
    if (lab_is_running(lab))
        lab_run(lab);
    else
        empty_table(lab, STUDY_READY);
}

/* ---- The audits ---- */

static void stop_auditing(Lab *lab) {
    if (!lab->is_auditing)
        return;
    errand_request(lab->auditor, NULL);
    lab->is_auditing = lab->has_asked = false;
}

static void replace_audits(Lab *lab, Audit *audits) {
    free(lab->audits);
    lab->audits = audits;
}

static void follow_audits(Lab *lab, const Board *goal) {
    if (!board_equal(goal, &lab->asked.goal)) {
        stop_auditing(lab);
        replace_audits(lab, NULL);
        lab->has_asked = false;
    }
    const bool is_wanted = lab->choices.part == LAB_ACCURACY && space_is_enumerable(goal->size);
    if (!is_wanted || (lab->has_asked && lab->asked.weight == lab->choices.weight))
        return;
    if (!lab->auditor)
        lab->auditor = errand_create(&audit_errand, lab->waker);
    if (!lab->auditor)
        return;
    lab->asked = (AuditRequest){*goal, lab->choices.weight};
    lab->has_asked = lab->is_auditing = true;
    errand_request(lab->auditor, &lab->asked);
}

/* ---- Both ---- */

void lab_follow(Lab *lab, const Race *race, const Board *goal) {
    follow_plan(lab, race, goal);
    follow_audits(lab, goal);
}

void lab_rest(Lab *lab) {
    lab_cancel(lab);
    stop_auditing(lab);
}

void lab_tick(Lab *lab) {
    if (lab_is_running(lab))
        study_runner_poll(lab->runner, &lab->report);
    void *audits = NULL;
    if (lab->is_auditing && errand_poll(lab->auditor, &audits)) {
        replace_audits(lab, audits);
        lab->is_auditing = false;
    }
}

const char *lab_status(const Lab *lab) {
    static const char *const words[] = {
        [STUDY_READY] = "ready",          [STUDY_RUNNING] = "studying",
        [STUDY_OVER] = "study finished",  [STUDY_CANCELLED] = "study cancelled",
        [STUDY_REFUSED] = "study failed",
    };
    return words[lab->report.state];
}
