#include "tilescope/study/plan.h"

#include <math.h>
#include <string.h>

SearchConfig study_usual_search(int index, const SearchConfig *base) {
    static const struct {
        const char *algorithm;
        const char *heuristic;
    } usual[STUDY_USUAL_SEARCHES] = {
        {"iddfs", "manhattan"}, {"astar", "misplaced"}, {"astar", "manhattan"}};
    SearchConfig config = *base;
    config.algorithm = algorithm_named(usual[index].algorithm);
    config.heuristic = heuristic_named(usual[index].heuristic);
    return config;
}

void study_plan_add(StudyPlan *plan, const SearchConfig *config) {
    SearchConfig *added = &plan->searches[plan->search_count++];
    *added = *config;
    added->seed = DEFAULT_SEARCH_SEED; /* each board gets its own, so the name must give none */
    if (config->limits.expansions == NO_EXPANSION_LIMIT && isinf(config->limits.seconds))
        added->limits.expansions = STUDY_USUAL_LIMIT;
}

static bool same_sampling(const Sampling *a, const Sampling *b) {
    return a->lengths.first == b->lengths.first && a->lengths.last == b->lengths.last &&
           a->lengths.step == b->lengths.step && a->boards == b->boards && a->seed == b->seed;
}

/* A search's text names every choice that has an effect on it, but for the costs. */
static bool same_search(const SearchConfig *a, const SearchConfig *b) {
    return strcmp(config_text(a).text, config_text(b).text) == 0 &&
           costs_equal(&a->costs, &b->costs) && a->limits.expansions == b->limits.expansions &&
           a->limits.seconds == b->limits.seconds && a->limits.bytes == b->limits.bytes;
}

bool study_plan_equal(const StudyPlan *a, const StudyPlan *b) {
    bool is_equal = a->search_count == b->search_count && board_equal(&a->goal, &b->goal) &&
                    same_sampling(&a->sampling, &b->sampling);
    for (int i = 0; is_equal && i < a->search_count; i++)
        is_equal = same_search(&a->searches[i], &b->searches[i]);
    return is_equal;
}
