/* Each rule as it appears in a student's program. */
#include "tilescope/homework/advice.h"

static Text order_in_code(MoveOrder order) {
    static const char *const words[MOVE_COUNT] = {"up", "down", "left", "right"};
    return text_of("the blank tries %s, %s, %s, %s", words[order.moves[0]], words[order.moves[1]],
                   words[order.moves[2]], words[order.moves[3]]);
}

static Text ties_in_code(Ties ties, char rank) {
    switch (ties) {
    case TIES_FIFO:
        return text_of("the oldest goes first, as with (%c, counter, node) or min() of a list",
                       rank);
    case TIES_LIFO:
        return text_of("the newest goes first, as with (%c, -counter, node)", rank);
    case TIES_HEAPQ:
        return text_of(
            "a heap that compares %c alone, as Python's heapq and C++'s std::priority_queue do",
            rank);
    case TIES_JAVA:
        return text_of("a heap that compares %c alone, as Java's PriorityQueue does", rank);
    case TIES_BOARD:
        return text_of("the boards are compared, as in a heap of tuples (%c, board)", rank);
    case TIES_LOW_G:
        return text_of("g and then the boards are compared, as in a heap of tuples (%c, g, board)",
                       rank);
    default:
        return text_of("the lowest h goes first, and then the newest");
    }
}

Text rule_in_code(RuleKind kind, Combination rules, const SearchConfig *config) {
    static const char *const duplicates[DUPLICATES_COUNT] = {
        [DUPLICATES_REACHED] = "a board is marked as seen when it is pushed",
        [DUPLICATES_EXPANDED] =
            "a closed set, checked before a child is pushed and after it is popped",
        [DUPLICATES_LATE] = "every child is pushed, and the closed set is checked only after a pop",
        [DUPLICATES_PATH] = "no closed set; a child is checked against its own path",
        [DUPLICATES_PARENT] = "no closed set; only the move straight back is left out",
        [DUPLICATES_NONE] = "no closed set, or one that never finds a board in it",
    };
    const int value = combination_in_effect(rules, config->algorithm).values[kind];
    switch (kind) {
    case RULE_ORDER:
        return order_in_code(move_order_at(value));
    case RULE_GOAL_TEST:
        return text_of("a node is tested when it is %s",
                       value == GOAL_TEST_EXPAND ? "popped"
                                                 : "made, in the loop over the children");
    case RULE_DUPLICATES:
        return text_of("%s%s", duplicates[value],
                       value == DUPLICATES_REACHED && config->algorithm->is_better_path
                           ? ", and pushed again only with a lower g"
                           : "");
    case RULE_TIES:
        return ties_in_code((Ties)value, algorithm_rank_letter(config->algorithm));
    default:
        return text_of("the loop that adds up h %s tile 0", value ? "does not skip" : "skips");
    }
}

Text counting_text(unsigned counting) {
    static const char *const ways[] = {"the goal counts as expanded",
                                       "the start counts as generated",
                                       "only children that are pushed count as generated"};
    Text text = {{0}};
    for (int way = 0; way < COUNT_OF(ways); way++) {
        if (counting >> way & 1U)
            text_append(&text, "%s%s", text.text[0] ? " and " : "", ways[way]);
    }
    return text;
}
