#include "tilescope/search/algorithm.h"

#include <string.h>

/* One row for each file in algorithms/, in the order of the menu. */
#define ALGORITHMS(ROW)                                                                            \
    ROW(bfs)                                                                                       \
    ROW(dfs)                                                                                       \
    ROW(dls)                                                                                       \
    ROW(iddfs)                                                                                     \
    ROW(ucs)                                                                                       \
    ROW(bidir)                                                                                     \
    ROW(hill)                                                                                      \
    ROW(greedy)                                                                                    \
    ROW(beam)                                                                                      \
    ROW(astar)                                                                                     \
    ROW(idastar)                                                                                   \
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

const Algorithm *algorithm_named(const char *name) {
    for (int i = 0; i < COUNT_OF(algorithms); i++) {
        if (strcmp(algorithms[i]->name, name) == 0)
            return algorithms[i];
    }
    return strcmp(name, algorithm_auto.name) == 0 ? &algorithm_auto : NULL;
}

bool shortest_always(const SearchConfig *config) {
    (void)config;
    return true;
}

/* Depth-first may first meet a board by a long way round. If it then drops that board as a
 * duplicate, it never tries the short way. */
bool shortest_unless_boards_are_stored(const SearchConfig *config) {
    return !config_stores_boards(config);
}
