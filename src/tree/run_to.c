/* Finds the next moment of a kind among a tree's fine steps. */
#include "tilescope/tree/fine.h"

#include <math.h>

const char *run_to_name(const SearchConfig *config, RunTo target) {
    const Algorithm *algorithm = config->algorithm;
    const Duplicates rule = config_duplicates(config);
    switch (target) {
    case RUN_TO_RANK:
        if (!algorithm_goes_by_cost(algorithm))
            return NULL;
        return algorithm->ranks_by == RANKS_BY_F ? "f" : "g";
    case RUN_TO_DEPTH:
        return "depth";
    case RUN_TO_ROUND:
        if (algorithm_uses(algorithm, USES_RESTARTS) && config->restarts > 0)
            return "restart";
        return algorithm_deepens(algorithm) ? "round" : NULL;
    case RUN_TO_DUPLICATE:
        return rule != DUPLICATES_PARENT && rule != DUPLICATES_NONE ? "duplicate" : NULL;
    default:
        return algorithm_takes_cheaper_paths(algorithm) && rule == DUPLICATES_REACHED
                   ? "cheaper path"
                   : NULL;
    }
}

/* Sums of square roots that are equal may differ in their last bits. */
static const double ROUNDING = 1e-9;

/* `highest` is the record so far, of the targets that are records. */
static bool is_moment(const Tree *tree, const FineStep *fine, RunTo target, double *highest) {
    switch (target) {
    case RUN_TO_ROUND:
        return fine->kind == FINE_ROUND || fine->kind == FINE_RESTART;
    case RUN_TO_DUPLICATE:
        return (fine->kind == FINE_DUPLICATE_TEST || fine->kind == FINE_SKIP_TEST) && fine->holds;
    case RUN_TO_CHEAPER_PATH:
        return fine->kind == FINE_DUPLICATE_TEST && tree->events[fine->first_event].is_cheaper;
    default:
        break;
    }
    if (fine->kind != FINE_POP || tree->nodes[fine->node].fate == FATE_SKIPPED)
        return false;
    const double value =
        target == RUN_TO_DEPTH ? tree->nodes[fine->node].depth : tree_rank(tree, fine->node);
    const bool is_higher = value > *highest + ROUNDING;
    *highest = fmax(*highest, value);
    return is_higher;
}

bool run_to_find(FineSteps *fine, const Tree *tree, RunTo target, FinePosition *position) {
    double highest = target == RUN_TO_RANK && tree->count > 0 ? tree_rank(tree, 0) : 0;
    for (uint32_t whole = 0; whole < tree->steps; whole++) {
        const uint32_t count = fine_list(fine, tree, whole + 1);
        for (uint32_t i = 0; i < count; i++) {
            const bool is_ahead =
                whole > position->whole || (whole == position->whole && i >= position->fine);
            if (is_moment(tree, &fine->items[i], target, &highest) && is_ahead) {
                *position = fine_position(fine, tree, whole, i + 1);
                return true;
            }
        }
    }
    return false;
}
