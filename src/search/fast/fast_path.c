#include "search/fast/fast_path.h"

#include "search/engine.h"

bool fast_path_holds_frontier(const Search *search) {
    return search->fast_state && search->fast_path->visit_frontier;
}

const FastPath *fast_path_for(const Search *search) {
    if (fast_path_holds_frontier(search))
        return search->fast_path;
    if (search->plan.config.skips_fast_paths || !costs_are_unit(&search->plan.costs))
        return NULL;
    for (int i = 0; i < MAX_FAST_PATHS; i++) {
        const FastPath *fast_path = search->plan.algorithm->fast_paths[i];
        if (fast_path && fast_path->applies(search))
            return fast_path;
    }
    return NULL;
}

void fast_path_free(Search *search) {
    if (search->fast_state)
        search->fast_path->free_state(search);
    search->fast_path = NULL;
    search->fast_state = NULL;
}
