#include "tilescope/search/config.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"
#include "tilescope/search/algorithm.h"
#include "tilescope/search/heuristic.h"

#include <math.h>

uint64_t config_memory_share(int searches) {
    const uint64_t gigabyte = (uint64_t)1 << 30;
    const uint64_t machine = platform_memory_bytes();
    return min_u64((machine > 0 ? machine / 2 : gigabyte) / searches, 4 * gigabyte);
}

SearchConfig config_default(void) {
    return (SearchConfig){
        .algorithm = algorithm_named("astar"),
        .heuristic = heuristic_named(DEFAULT_HEURISTIC),
        .order = move_order_at(0),
        .goal_test = GOAL_TEST_EXPAND,
        .duplicates = DUPLICATES_DEFAULT,
        .ties = TIES_DEFAULT,
        .weight = 1,
        .depth_limit = DEFAULT_DEPTH_LIMIT,
        .beam_width = DEFAULT_BEAM_WIDTH,
        .temperature = DEFAULT_TEMPERATURE,
        .cooling = DEFAULT_COOLING,
        .seed = DEFAULT_SEARCH_SEED,
        .check_parity = true,
        .limits = {NO_EXPANSION_LIMIT, INFINITY, config_memory_share(1)},
    };
}

GoalTest config_goal_test(const SearchConfig *config) {
    const bool is_chosen = algorithm_uses(config->algorithm, USES_GOAL_TEST);
    return is_chosen ? config->goal_test : config->algorithm->default_goal_test;
}

Duplicates config_duplicates(const SearchConfig *config) {
    const bool is_chosen = algorithm_uses(config->algorithm, USES_DUPLICATES) &&
                           algorithm_allows_duplicates(config->algorithm, config->duplicates);
    return is_chosen ? config->duplicates : config->algorithm->default_duplicates;
}

Ties config_ties(const SearchConfig *config) {
    const bool is_chosen =
        algorithm_uses(config->algorithm, USES_TIES) && config->ties != TIES_DEFAULT;
    return is_chosen ? config->ties : config->algorithm->default_ties;
}

bool config_same_rules(const SearchConfig *a, const SearchConfig *b) {
    return move_order_index(a->order) == move_order_index(b->order) &&
           a->goal_test == b->goal_test && a->duplicates == b->duplicates && a->ties == b->ties;
}

void config_copy_rules(SearchConfig *to, const SearchConfig *from) {
    to->order = from->order;
    to->goal_test = from->goal_test;
    to->duplicates = from->duplicates;
    to->ties = from->ties;
}

double config_weight(const SearchConfig *config) {
    return algorithm_uses(config->algorithm, USES_WEIGHT) ? config->weight : 1;
}

const Heuristic *config_heuristic(const SearchConfig *config) {
    if (!algorithm_uses(config->algorithm, USES_HEURISTIC))
        return NULL;
    const Heuristic *with_blank = config->heuristic->counting_blank;
    return config->counts_blank && with_blank ? with_blank : config->heuristic;
}

const Costs *config_costs(const SearchConfig *config) {
    return config->ignores_costs ? &UNIT_COSTS : &config->costs;
}

bool config_is_random(const SearchConfig *config) {
    return algorithm_uses(config->algorithm, USES_TEMPERATURE) ||
           (algorithm_uses(config->algorithm, USES_RESTARTS) && config->restarts > 0);
}

bool config_stores_boards(const SearchConfig *config) {
    const Duplicates rule = config_duplicates(config);
    return rule == DUPLICATES_REACHED || rule_skips_expanded_boards(rule);
}

bool config_is_depth_first_storing_boards(const SearchConfig *config) {
    return config->algorithm->frontier == FRONTIER_STACK && config_stores_boards(config);
}

static bool is_optimal(const SearchConfig *config) {
    return config->algorithm->is_optimal && config->algorithm->is_optimal(config);
}

/* An algorithm that goes by g minimises the cost, and any other the number of moves. */
static bool minimises_cost(const SearchConfig *config) {
    return algorithm_goes_by_cost(config->algorithm) && !config->ignores_costs;
}

bool config_finds_shortest(const SearchConfig *config) {
    return is_optimal(config) && (!minimises_cost(config) || costs_are_level(&config->costs));
}

bool config_finds_cheapest(const SearchConfig *config) {
    return is_optimal(config) && (minimises_cost(config) || costs_are_level(&config->costs));
}

MoveOrder move_order_at(int index) {
    MoveOrder order = {{MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT}};
    int orders_left = MOVE_ORDER_COUNT;
    for (int place = 0; place < MOVE_COUNT; place++) {
        orders_left /= MOVE_COUNT - place;
        const int skipped = index / orders_left;
        const Move chosen = order.moves[place + skipped];
        for (int i = place + skipped; i > place; i--)
            order.moves[i] = order.moves[i - 1];
        order.moves[place] = chosen;
        index %= orders_left;
    }
    return order;
}

int move_order_index(MoveOrder order) {
    int index = 0;
    for (int place = 0; place < MOVE_COUNT; place++) {
        index *= MOVE_COUNT - place;
        for (int later = place + 1; later < MOVE_COUNT; later++)
            index += order.moves[later] < order.moves[place];
    }
    return index;
}

Text move_order_list(MoveOrder order, MovesOf moves_of) {
    Text list = {{0}};
    for (int place = 0; place < MOVE_COUNT; place++)
        text_append(&list, "%s%c", place > 0 ? ", " : "",
                    move_letter(order.moves[place], moves_of));
    return list;
}

Figure move_order_text(MoveOrder order) {
    Figure letters = {{0}};
    for (int place = 0; place < MOVE_COUNT; place++)
        letters.text[place] = move_letter(order.moves[place], MOVES_OF_BLANK);
    return letters;
}
