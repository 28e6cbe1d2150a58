#include "tilescope/homework/question.h"

#include "tilescope/base/platform.h"

#include <math.h>

double question_seconds(const Question *question) {
    const double chosen = question->config.limits.seconds;
    return isfinite(chosen) ? chosen : MATCH_DEFAULT_SECONDS;
}

Deadline deadline_for(const Question *question, CancelToken cancel) {
    return (Deadline){platform_seconds() + question_seconds(question), cancel};
}

bool deadline_is_due(const Deadline *deadline) {
    return platform_seconds() >= deadline->at || cancel_requested(deadline->cancel);
}

Search *trials_begin(Trials *trials, Combination rules) {
    const Question *question = &trials->question;
    SearchConfig config = combination_config(rules, &question->config);
    config.check_parity = false;
    config.limits.seconds = INFINITY;
    Search **search = &trials->searches[rules.values[RULE_BLANK]];
    if (*search)
        search_change_rules(*search, &config);
    else
        *search = search_create(&config, &question->start, &question->goal, &trials->observer);
    return *search;
}

void trials_close(Trials *trials) {
    for (int i = 0; i < COUNT_OF(trials->searches); i++) {
        search_destroy(trials->searches[i]);
        trials->searches[i] = NULL;
    }
}

bool question_least_cost(const Question *question, PathCost *cost) {
    enum { MOST_EXPANSIONS = 200000 };
    SearchConfig config = config_default();
    config.costs = question->config.costs;
    config.heuristic =
        heuristic_named(costs_are_unit(&config.costs) ? "conflict" : "manhattan-cost");
    config.limits.expansions = MOST_EXPANSIONS;
    SearchResult result = search_run(&config, &question->start, &question->goal, NULL);
    const bool is_solved = result.status == SEARCH_SOLVED;
    *cost = result.cost;
    search_result_free(&result);
    return is_solved;
}
