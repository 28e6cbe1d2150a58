#include "tilescope/tree/card.h"

#include "tilescope/search/wording.h"

#include <math.h>

/* With the same two decimals on both sides, a sum adds up. */
static double rounded(double value) {
    return round(value * 100) / 100;
}

Text card_numbers(const Tree *tree, TreeId node, uint32_t step, bool is_brief) {
    const SearchConfig *config = &tree->config;
    const char letter = algorithm_rank_letter(config->algorithm);
    const double rank = tree_rank(tree, node);
    const double raised = tree_f_at(tree, node, step);
    if (raised > tree_f(tree, node)) {
        return is_brief ? text_of("→%s", isinf(raised) ? "∞" : figure_compact(raised).text)
                        : text_of("f=%.12g→%s", rounded(rank), figure_cost(raised).text);
    }
    if (is_brief)
        return text_of("%c=%s", letter, figure_compact(rank).text);
    if (config->algorithm->ranks_by != RANKS_BY_F)
        return text_of("%c=%.12g", letter, rounded(rank));
    const double weight = config_weight(config);
    return text_of("%.12g+%s%.12g=%.12g", (double)tree->nodes[node].g,
                   weight == 1 ? "" : text_of("%g·", weight).text, rounded(tree->nodes[node].h),
                   rounded(rank));
}

Text card_numbers_legend(const SearchConfig *config) {
    switch (config->algorithm->ranks_by) {
    case RANKS_BY_F:
        return text_of("%s = f", config_f_formula(config).text);
    case RANKS_BY_H:
        return text_of("h, the estimate of what is left");
    default:
        return text_of("g, the cost so far");
    }
}

const char *card_fate_word(Fate fate) {
    static const char *const words[FATE_COUNT] = {
        [FATE_GOAL] = "goal",           [FATE_AT_LIMIT] = "limit",
        [FATE_SKIPPED] = "skipped",     [FATE_SUPERSEDED] = "costlier",
        [FATE_DISCARDED] = "dropped",   [FATE_DUPLICATE] = "repeat",
        [FATE_OVER_BOUND] = "cut off",  [FATE_MEETING] = "met",
        [FATE_FORGOTTEN] = "forgotten", [FATE_FROZEN] = "frozen",
        [FATE_REFUSED] = "refused"};
    return words[fate];
}

Text card_edge_label(const Tree *tree, TreeId node, MovesOf moves_of) {
    const TreeNode *child = &tree->nodes[node];
    Text label = text_of("%c", move_letter((Move)child->move, moves_of));
    const unsigned price = (unsigned)(child->g - tree->nodes[child->parent].g);
    /* A long label would reach the next card's tab. */
    if (!costs_are_unit(config_costs(&tree->config)))
        text_append(&label, "%s+%u", price < 100 ? " " : "", price);
    return label;
}

Text card_tag(const Tree *tree, TreeId node, uint32_t step) {
    const Fate fate = tree_fate_at(tree, node, step);
    if (fate == FATE_EXPANDED)
        return text_of("%s", figure_count(tree_expanded_at(tree, node, step)).text);
    if (fate == FATE_WAITING)
        return text_of("%s", recursion_is_backed_up(tree, node, step) ? "backed up" : "");
    return text_of("%s", card_fate_word(fate));
}

Text card_limit(const Tree *tree, TreeId node, uint32_t step) {
    if (!algorithm_is_recursive(tree->config.algorithm) ||
        tree_fate_at(tree, node, step) != FATE_EXPANDED)
        return (Text){{0}};
    const Expansion *expansion = tree_expansion(tree, tree_expanded_at(tree, node, step));
    return text_of("≤ %s", figure_cost(expansion->limit).text);
}
