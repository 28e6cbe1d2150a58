#include "tilescope/search/algorithm.h"

#include <string.h>

/* One row for each file in algorithms/, in the order that each family has in the menu. */
#define ALGORITHMS(ROW)                                                                            \
    ROW(bfs)                                                                                       \
    ROW(dfs)                                                                                       \
    ROW(dls)                                                                                       \
    ROW(iddfs)                                                                                     \
    ROW(ucs)                                                                                       \
    ROW(bidir)                                                                                     \
    ROW(hill)                                                                                      \
    ROW(anneal)                                                                                    \
    ROW(greedy)                                                                                    \
    ROW(beam)                                                                                      \
    ROW(astar)                                                                                     \
    ROW(idastar)                                                                                   \
    ROW(rbfs)                                                                                      \
    ROW(rows)

#define DECLARE(name) extern const Algorithm algorithm_##name;
#define ADDRESS(name) &algorithm_##name,

ALGORITHMS(DECLARE)
static const Algorithm *const algorithms[] = {ALGORITHMS(ADDRESS)};

int algorithm_count(void) {
    return COUNT_OF(algorithms);
}

const Algorithm *algorithm_at(int index) {
    return algorithms[index];
}

int algorithm_index(const Algorithm *algorithm) {
    for (int i = 0; i < COUNT_OF(algorithms); i++) {
        if (algorithms[i] == algorithm)
            return i;
    }
    return NOT_IN_TABLE;
}

const char *const family_titles[FAMILY_COUNT] = {
    [FAMILY_UNINFORMED] = "Uninformed", [FAMILY_INFORMED] = "Informed", [FAMILY_LOCAL] = "Local"};

const Algorithm *algorithm_in_menu(int place, bool has_auto) {
    for (AlgorithmFamily family = 0; family < FAMILY_COUNT; family++) {
        for (int i = 0; i < COUNT_OF(algorithms) + has_auto; i++) {
            const Algorithm *algorithm = i < COUNT_OF(algorithms) ? algorithms[i] : &algorithm_auto;
            if (algorithm->family == family && place-- == 0)
                return algorithm;
        }
    }
    return algorithms[0];
}

const Algorithm *algorithm_named(const char *name) {
    for (int i = 0; i < COUNT_OF(algorithms); i++) {
        const char *alias = algorithms[i]->alias;
        if (strcmp(algorithms[i]->name, name) == 0 || (alias && strcmp(alias, name) == 0))
            return algorithms[i];
    }
    return strcmp(name, algorithm_auto.name) == 0 ? &algorithm_auto : NULL;
}

const FrontierWords frontier_words[FRONTIER_KIND_COUNT] = {
    [FRONTIER_QUEUE] = {"Queue", "oldest", "in the queue"},
    [FRONTIER_STACK] = {"Stack", "newest", "on the stack"},
    [FRONTIER_PRIORITY] = {"Priority queue", NULL, "in the priority queue"},
    [FRONTIER_RECURSION] = {"Recursion", NULL, "in the recursion"},
};

char algorithm_rank_letter(const Algorithm *algorithm) {
    static const char letters[] = {
        [RANKS_BY_NOTHING] = 'g', [RANKS_BY_G] = 'g', [RANKS_BY_H] = 'h', [RANKS_BY_F] = 'f'};
    return letters[algorithm->ranks_by];
}

double config_rank(const SearchConfig *config, PathCost g, double h) {
    switch (config->algorithm->ranks_by) {
    case RANKS_BY_H:
        return h;
    case RANKS_BY_F:
        return (double)g + config_weight(config) * h;
    default:
        return (double)g;
    }
}

double config_priority(const SearchConfig *config, PathCost g, double h) {
    const Algorithm *algorithm = config->algorithm;
    return algorithm_has_priority_queue(algorithm) ? algorithm->priority(config, g, h) : 0;
}
