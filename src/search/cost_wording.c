#include "tilescope/search/cost_wording.h"

enum { MOST_PRICES_IN_A_SENTENCE = 8 };

const char *cost_kind_words(CostKind kind) {
    static const char *const words[] = {[COSTS_UNIT] = "1 each",
                                        [COSTS_TILE_NUMBER] = "by tile number",
                                        [COSTS_BY_DIRECTION] = "by direction",
                                        [COSTS_BY_TILE] = "a price for each tile"};
    return words[kind];
}

static Text direction_prices(const Costs *costs) {
    return text_of("Moving the blank up costs %u, down %u, left %u and right %u.",
                   move_cost(costs, 1, MOVE_UP), move_cost(costs, 1, MOVE_DOWN),
                   move_cost(costs, 1, MOVE_LEFT), move_cost(costs, 1, MOVE_RIGHT));
}

static Text tile_prices(const Costs *costs) {
    Text text = text_of("A move costs 1, but");
    int count = 0;
    for (int tile = 1; tile < MAX_CELLS; tile++) {
        if (costs->prices[tile] > 0 && ++count <= MOST_PRICES_IN_A_SENTENCE)
            text_append(&text, "%s %d for tile %d", count > 1 ? "," : "", costs->prices[tile],
                        tile);
    }
    if (count > MOST_PRICES_IN_A_SENTENCE)
        text_append(&text, ", and more for %s",
                    text_counted(count - MOST_PRICES_IN_A_SENTENCE, "other tile").text);
    text_append(&text, ".");
    return text;
}

Text costs_sentence(const Costs *costs) {
    switch (costs->kind) {
    case COSTS_TILE_NUMBER:
        return text_of("A move costs the number on its tile.");
    case COSTS_BY_DIRECTION:
        return direction_prices(costs);
    case COSTS_BY_TILE:
        return tile_prices(costs);
    default:
        return text_of("Every move costs 1.");
    }
}

const char *best_path_word(const Costs *costs) {
    return costs_are_unit(costs) ? "shortest" : "cheapest";
}

const char *config_guarantee_word(const SearchConfig *config) {
    if (config_finds_cheapest(config))
        return best_path_word(&config->costs);
    return config_finds_shortest(config) ? "shortest" : NULL;
}

Text solution_size_text(const SearchResult *result, const Costs *costs) {
    Text text = text_counted(result->path.length, "move");
    if (!costs_are_unit(costs))
        text_append(&text, " (cost %s)", figure_count(result->cost).text);
    return text;
}
