#include "tilescope/model/screens/accuracy_state.h"

#include <stdlib.h>

void accuracy_close(AccuracyState *state) {
    background_task_destroy(state->audit_worker);
    background_task_destroy(state->miss_worker);
    audit_set_destroy(state->set);
    free(state->scatter);
    free(state->miss);
}

/* ---- What is on offer ---- */

int accuracy_offer_count(const AccuracyState *state) {
    return heuristic_count() + (state->own != NULL);
}

const Heuristic *accuracy_offer(const AccuracyState *state, int index) {
    return index < heuristic_count() ? heuristic_at(index) : state->own;
}

const Heuristic *accuracy_offer_of(const AccuracyState *state, const Audit *audit) {
    for (int i = 0; i < accuracy_offer_count(state); i++) {
        if (accuracy_offer(state, i)->counting_blank == audit->heuristic)
            return accuracy_offer(state, i);
    }
    return audit->heuristic;
}

const Heuristic *accuracy_neighbour(const AccuracyState *state, const Heuristic *heuristic,
                                    int direction) {
    const int count = accuracy_offer_count(state);
    int index = heuristic == state->own ? count - 1 : heuristic_index(heuristic);
    do
        index = (index + direction + count) % count;
    while (heuristic_why_not(accuracy_offer(state, index), &state->plan.goal));
    return accuracy_offer(state, index);
}

/* ---- The chosen heuristic ---- */

static void forget_choice(AccuracyState *state) {
    if (state->is_seeking_miss)
        background_task_request(state->miss_worker, NULL);
    free(state->miss);
    state->miss = NULL;
    state->is_seeking_miss = false;
    state->audit = state->against = NULL;
}

static void seek_miss(AccuracyState *state, uint64_t effort, uint32_t boards_cleared) {
    if (miss_is_ruled_out(state->audit))
        return;
    if (!state->miss_worker)
        state->miss_worker = background_task_create(&miss_task, state->waker);
    if (!state->miss_worker)
        return;
    MissQuestion question = miss_question(state->audit, &state->plan.goal, &state->plan.costs);
    question.effort = effort;
    question.boards_cleared = boards_cleared;
    background_task_request(state->miss_worker, &question);
    state->is_seeking_miss = true;
}

void accuracy_look_further(AccuracyState *state) {
    if (!state->miss || state->miss->outcome != MISS_NOT_FOUND)
        return;
    seek_miss(state, (uint64_t)10 * MISS_USUAL_EFFORT, state->miss->boards_cleared);
    free(state->miss);
    state->miss = NULL;
}

static const Audit *audit_of(const AccuracyState *state, const Heuristic *heuristic) {
    for (int i = 0; state->set && i < state->set->count; i++) {
        if (accuracy_offer_of(state, &state->set->audits[i]) == heuristic)
            return &state->set->audits[i];
    }
    return NULL;
}

static void count_scatter(AccuracyState *state) {
    const AuditSet *set = state->set;
    scatter_count(state->scatter,
                  state->against ? set->h[state->against - set->audits] : set->true_costs,
                  set->h[state->audit - set->audits], state->audit->boards);
}

static void follow_choice(AccuracyState *state, const AccuracyChoices *choices) {
    const Audit *audit = audit_of(state, choices->heuristic);
    const Audit *against = audit_of(state, choices->against);
    const bool is_new = audit != state->audit;
    if (!is_new && against == state->against)
        return;
    if (is_new)
        forget_choice(state);
    state->audit = audit;
    state->against = against;
    if (audit)
        count_scatter(state);
    if (audit && is_new)
        seek_miss(state, MISS_USUAL_EFFORT, 0);
}

/* ---- The audits ---- */

static void replace_set(AccuracyState *state, AuditSet *set) {
    forget_choice(state);
    audit_set_destroy(state->set);
    state->set = set;
}

static void stop_auditing(AccuracyState *state) {
    if (state->is_auditing)
        background_task_request(state->audit_worker, NULL);
    state->is_auditing = state->has_asked = false;
}

static void ask(AccuracyState *state) {
    if (!state->scatter)
        state->scatter = malloc(sizeof *state->scatter);
    if (state->scatter && !state->audit_worker)
        state->audit_worker = background_task_create(&audit_task, state->waker);
    if (!state->audit_worker)
        return;
    background_task_request(state->audit_worker, &state->plan);
    state->has_asked = state->is_auditing = true;
}

static void follow_plan(AccuracyState *state, const AccuracyChoices *choices, const Board *goal,
                        const Costs *costs) {
    AuditPlan plan = {.goal = *goal, .costs = *costs};
    for (int i = 0; i < accuracy_offer_count(state); i++) {
        const Heuristic *heuristic = accuracy_offer(state, i);
        const bool with_blank = choices->counts_blank && heuristic->counting_blank;
        audit_plan_add(&plan, with_blank ? heuristic->counting_blank : heuristic, choices->weight);
    }
    if (audit_plan_equal(&plan, &state->plan))
        return;
    stop_auditing(state);
    if (!board_equal(goal, &state->plan.goal) || !costs_equal(costs, &state->plan.costs))
        replace_set(state, NULL);
    state->plan = plan;
}

void accuracy_follow(AccuracyState *state, AccuracyChoices *choices, const Board *goal,
                     const Costs *costs, bool is_shown) {
    if (heuristic_index(choices->heuristic) == NOT_IN_TABLE)
        state->own = choices->heuristic;
    if (heuristic_why_not(choices->heuristic, goal))
        choices->heuristic = config_default().heuristic;
    if (choices->against == choices->heuristic)
        choices->against = NULL;
    follow_plan(state, choices, goal, costs);
    if (is_shown && !state->has_asked && space_is_enumerable(goal->size))
        ask(state);
    follow_choice(state, choices);
}

void accuracy_rest(AccuracyState *state) {
    if (state->is_auditing)
        stop_auditing(state);
    if (state->is_seeking_miss)
        forget_choice(state);
}

void accuracy_tick(AccuracyState *state, const AccuracyChoices *choices) {
    void *answer = NULL;
    if (state->is_auditing && background_task_poll(state->audit_worker, &answer)) {
        state->is_auditing = false;
        replace_set(state, answer);
        follow_choice(state, choices);
    }
    if (state->is_seeking_miss && background_task_poll(state->miss_worker, &answer)) {
        state->is_seeking_miss = false;
        state->miss = answer;
    }
}
