/* Euclidean distance: the straight line from each tile to its goal cell. No line is longer than
 * the rows plus the columns, so it is admissible, and weaker than Manhattan distance. */
#include "tilescope/search/heuristic.h"

#include <math.h>

enum { FRACTION_BITS = 32 };

/* Ties must not depend on rounding. Each root is cut to a binary fraction short enough that sums
 * are exact in any order, and sqrt(8) is taken as 2 sqrt(2), so that equal sums compare equal. */
static double straight_distance(int columns_away, int rows_away) {
    int square = columns_away * columns_away + rows_away * rows_away;
    int outside = 1;
    for (int factor = 2; factor * factor <= square; factor++) {
        for (; square % (factor * factor) == 0; square /= factor * factor)
            outside *= factor;
    }
    return outside * ldexp(floor(ldexp(sqrt(square), FRACTION_BITS)), -FRACTION_BITS);
}

/* A common slip. One move from the goal it gives 2, so it overestimates. */
static const Heuristic with_blank = {
    .name = "euclidean",
    .title = "Euclidean distance, with the blank",
    .short_title = "Euclidean",
    .summary = "It counts the blank as a tile too, and so overestimates.",
    .has_whole_values = false,
    .strength = STRENGTH_FAIR,
    .counts_blank = true,
    .tile_cost = straight_distance,
};

const Heuristic heuristic_euclidean = {
    .name = "euclidean",
    .title = "Euclidean distance",
    .short_title = "Euclidean",
    .summary = "The sum of each tile's straight-line distance from its goal cell.",
    .is_admissible = true,
    .is_consistent = true,
    .counting_blank = &with_blank,
    .has_whole_values = false,
    .strength = STRENGTH_FAIR,
    .tile_cost = straight_distance,
};
