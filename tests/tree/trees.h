/* Trees for tests, under usual and under seeded random choices. */
#ifndef TESTS_TREE_TREES_H
#define TESTS_TREE_TREES_H

#include "tilescope/puzzle/random.h"
#include "tilescope/tree/step.h"

SearchConfig config_named(const char *algorithm);

/* That algorithm, with any heuristic, rules and small parameters. */
SearchConfig config_at_random(const Algorithm *algorithm, Random *random);

/* Towards the goal with the blank last. */
Tree *tree_of(const SearchConfig *config, const char *start, uint32_t most_nodes);

/* The node that these moves of the blank lead to from the first root. */
TreeId node_after(const Tree *tree, const char *moves);

#endif
