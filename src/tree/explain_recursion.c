/* The steps of recursive best-first search in words: what it forgets, what it backs up, and the
 * limit under which it goes on. */
#include "tree/explain.h"

#include <math.h>

/* The node that the step returns to last is a sibling of the one that it takes. */
static void describe_forgetting(Text *text, const Tree *tree, const TreeStep *step, TreeId taken) {
    if (step->number < 2 || tree_expansion(tree, step->number - 1)->backed_up_at != step->number)
        return;
    TreeId left = tree->expanded[step->number - 2];
    while (tree->nodes[left].depth > tree->nodes[taken].depth)
        left = tree->nodes[left].parent;
    const Expansion *expansion = tree_expansion(tree, tree_expanded_at(tree, left, step->number));
    const uint32_t count = step->departures[FATE_FORGOTTEN];
    if (isinf(expansion->backed_up_f))
        text_append(text, "The last subtree was a dead end");
    else
        text_append(text, "The last subtree's best f, %s, was over its limit of %s",
                    figure_cost(expansion->backed_up_f).text, figure_cost(expansion->limit).text);
    if (count > 0)
        text_append(text, ": %s %s forgotten", text_counted(count, "board").text,
                    count == 1 ? "is" : "are");
    text_append(text, ", and %s is backed up. ", figure_cost(expansion->backed_up_f).text);
}

static void describe_best_child(Text *text, const Tree *tree, const TreeStep *step) {
    double best = INFINITY;
    bool has_inherited = false;
    for (TreeId child = tree_count_at(tree, step->number - 1); child < step->node_count; child++) {
        const double f = tree_f_at(tree, child, step->number);
        if (tree->nodes[child].fate != FATE_DUPLICATE && f < best) {
            best = f;
            has_inherited = f > tree_f(tree, child);
        }
    }
    if (isinf(best))
        text_append(text, " No child leads on.");
    else if (best > tree_expansion(tree, step->number)->limit)
        text_append(text, " Its best child's f, %s, is over that.", figure_cost(best).text);
    else
        text_append(text, " Its best child %s f\u00a0=\u00a0%s.",
                    has_inherited ? "inherits" : "has", figure_cost(best).text);
}

Text explain_recursive_step(const Tree *tree, const TreeStep *step, TreeId taken) {
    Text text = {{0}};
    describe_forgetting(&text, tree, step, taken);
    const Figure f = figure_cost(tree_f_at(tree, taken, step->number));
    if (step->number > tree->expanded_count) {
        text_append(&text, "Took the board with the lowest f (%s).", f.text);
        return text;
    }
    const Expansion *expansion = tree_expansion(tree, step->number);
    text_append(&text, "Expanded %sthe board with the lowest f (%s), ",
                expansion->earlier > 0 ? "again " : "", f.text);
    if (isinf(expansion->limit))
        text_append(&text, "with no alternative to limit it.");
    else
        text_append(&text, "with the next best, %s, as its limit.",
                    figure_cost(expansion->limit).text);
    describe_best_child(&text, tree, step);
    return text;
}

Text explain_recursive_node(const Tree *tree, uint32_t step, TreeId node) {
    const uint32_t expanded_at = tree_expanded_at(tree, node, step);
    const double f = tree_f_at(tree, node, step);
    if (expanded_at == 0) {
        return f > tree_f(tree, node)
                   ? text_of("Waiting with its parent's f of %s.", figure_cost(f).text)
                   : (Text){{0}};
    }
    const Expansion *expansion = tree_expansion(tree, expanded_at);
    if (expansion->backed_up_at <= step) {
        return text_of("Waiting again, with %s backed up in step %s.", figure_cost(f).text,
                       figure_count(expansion->backed_up_at).text);
    }
    return text_of("Expanded %sin step %s, with a limit of %s.",
                   expansion->earlier > 0 ? "again " : "", figure_count(expanded_at).text,
                   figure_cost(expansion->limit).text);
}
