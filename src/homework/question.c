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

Search *question_search(const Question *question, const SearchObserver *observer) {
    SearchConfig config = question->config;
    config.check_parity = false;
    config.limits.seconds = INFINITY;
    return search_create(&config, &question->start, &question->goal, observer);
}

void question_restart(const Question *question, Search *search, Combination rules) {
    const SearchConfig config = combination_config(rules, &question->config);
    search_change_rules(search, &config);
}
