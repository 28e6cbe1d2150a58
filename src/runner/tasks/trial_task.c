#include "tilescope/runner/tasks/trial_task.h"

#include "tilescope/search/custom.h"
#include "tilescope/study/verdict.h"

#include <stdlib.h>
#include <string.h>

static void judge(HeuristicTrial *trial, const TrialRequest *request, CancelToken cancel) {
    if (!space_is_enumerable(request->goal.size)) {
        trial->words =
            text_of("This puzzle has too many boards to check whether it is admissible.");
        return;
    }
    AuditPlan plan = {.goal = request->goal, .costs = request->costs};
    audit_plan_add(&plan, trial->heuristic, 1);
    AuditSet *set = audit_set_measure(&plan, cancel);
    trial->is_sound = set && audit_is_admissible(&set->audits[0]);
    trial->words =
        set ? verdict_line(&set->audits[0]) : text_of("There is not enough memory for a verdict.");
    audit_set_destroy(set);
}

static void *run_trial(const void *untyped, CancelToken cancel) {
    const TrialRequest *request = untyped;
    HeuristicTrial *trial = calloc(1, sizeof *trial);
    if (!trial)
        return NULL;
    Text *words = &trial->words;
    const Heuristic *heuristic = heuristic_read(request->text.text, words);
    const char *why_not = heuristic ? heuristic_why_not(heuristic, &request->goal) : NULL;
    if (why_not) {
        *words = text_of("%s", why_not);
    } else if (heuristic && heuristic_try(heuristic, &request->costs, &request->goal,
                                          &request->start, cancel, words)) {
        trial->heuristic = heuristic;
        judge(trial, request, cancel);
    } else if (!strchr(".?", words->text[strlen(words->text) - 1])) {
        text_append(words, ".");
    }
    return trial;
}

const TaskKind trial_task = {
    .name = "trial", .request_bytes = sizeof(TrialRequest), .run = run_trial, .destroy = free};
