/* How rarely programs are written with each rule. The figures are a judgement from textbooks and
 * course code, and no measurement. They only put rules that all fit into an order. */
#include "tilescope/homework/combination.h"

#include <string.h>

enum { RARITY_OF_COUNTED_BLANK = 5 };

/* The usual lists of moves, the same when a program names the tile's direction, and the same
 * reversed by a stack. */
static int order_rarity(int order) {
    const Figure name = move_order_text(move_order_at(order));
    if (order == 0)
        return 1;
    if (strstr("LRUD URDL UDRL RLDU DURL", name.text))
        return 4;
    return strstr("RLUD LURD ULDR RDLU DULR LRDU ULRD DRUL LDRU", name.text) ? 5 : 7;
}

static int duplicates_rarity(int rule, const Algorithm *algorithm) {
    static const int in_graph_search[DUPLICATES_COUNT] = {
        [DUPLICATES_REACHED] = 1, [DUPLICATES_EXPANDED] = 1, [DUPLICATES_LATE] = 2,
        [DUPLICATES_PARENT] = 6,  [DUPLICATES_PATH] = 7,     [DUPLICATES_NONE] = 7};
    static const int in_tree_search[DUPLICATES_COUNT] = {
        [DUPLICATES_PARENT] = 1,  [DUPLICATES_PATH] = 1,     [DUPLICATES_NONE] = 3,
        [DUPLICATES_REACHED] = 4, [DUPLICATES_EXPANDED] = 4, [DUPLICATES_LATE] = 4};
    const bool keeps_boards = algorithm->default_duplicates == DUPLICATES_REACHED;
    return (keeps_boards ? in_graph_search : in_tree_search)[rule];
}

static int value_rarity(RuleKind kind, int value, const Algorithm *algorithm) {
    static const int ties[TIES_COUNT] = {
        [TIES_FIFO] = 1,  [TIES_HEAPQ] = 1, [TIES_BOARD] = 1, [TIES_JAVA] = 2,
        [TIES_LOW_G] = 2, [TIES_LOW_H] = 2, [TIES_LIFO] = 3};
    switch (kind) {
    case RULE_ORDER:
        return order_rarity(value);
    case RULE_GOAL_TEST:
        return value == GOAL_TEST_GENERATE && algorithm->frontier != FRONTIER_QUEUE ? 3 : 2;
    case RULE_DUPLICATES:
        return duplicates_rarity(value, algorithm);
    case RULE_TIES:
        return ties[value];
    default:
        return value ? RARITY_OF_COUNTED_BLANK : 1;
    }
}

int combination_rarity(Combination rules, const SearchConfig *config) {
    const Combination own = combination_of(config);
    int rarity = 0;
    for (RuleKind kind = RULE_ORDER; kind <= RULE_BLANK; kind++) {
        if (rules.values[kind] != own.values[kind])
            rarity += value_rarity(kind, rules.values[kind], config->algorithm);
    }
    return rarity;
}
