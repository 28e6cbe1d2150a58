/* The costs of moves in words. With unit costs these speak only of moves. */
#ifndef TILESCOPE_SEARCH_COST_WORDING_H
#define TILESCOPE_SEARCH_COST_WORDING_H

#include "tilescope/search/search.h"

/* "by tile number" */
const char *cost_kind_words(CostKind kind);

/* "A move costs the number on its tile." A long list of prices is cut short, and says so. */
Text costs_sentence(const Costs *costs);

/* What a best path is called: "shortest" under unit costs, and otherwise "cheapest". */
const char *best_path_word(const Costs *costs);

/* What any path found this way is sure to be: "shortest", "cheapest", or NULL for neither. */
const char *config_guarantee_word(const SearchConfig *config);

/* "12 moves", or where moves have prices "12 moves (cost 59)". */
Text solution_size_text(const SearchResult *result, const Costs *costs);

#endif
