/* The steps of local search in words: the moves that annealing takes and refuses, and hill
 * climbing's sideways steps and restarts. */
#include "tree/explain.h"

#include <math.h>

/* The one child of a step that makes a random move. */
static const TreeNode *child_of_step(const Tree *tree, uint32_t step) {
    return &tree->nodes[tree_count_at(tree, step) - 1];
}

static double rise_to(const Tree *tree, const TreeNode *child) {
    return child->h - tree->nodes[child->parent].h;
}

/* Rounding must not make a chance look like a certainty. */
Text explain_chance(const Tree *tree, const TreeNode *child) {
    const double percent =
        100 * exp(-rise_to(tree, child) / tree_expansion(tree, child->added_at)->temperature);
    if (percent < 0.01)
        return text_of("under 0.01%%");
    return percent >= 99.5 ? text_of("over 99%%") : text_of("%.2g%%", percent);
}

Text explain_annealing_step(const Tree *tree, uint32_t step, TreeId taken) {
    if (step > tree->expanded_count)
        return text_of("Looked at the board that it had moved to.");
    const TreeNode *child = child_of_step(tree, step);
    const Expansion *expansion = tree_expansion(tree, step);
    const double rise = rise_to(tree, child);
    const Figure h = figure_cost(tree->nodes[taken].h);
    Text text = text_of("Tried %s random move", expansion->earlier > 0 ? "another" : "a");
    if (rise == 0)
        text_append(&text, ", which leaves h at %s.", h.text);
    else
        text_append(&text, ", which %s h from %s to %s.", rise > 0 ? "raises" : "lowers", h.text,
                    figure_cost(child->h).text);
    if (rise <= 0) {
        text_append(&text, " A move that does not raise h is always accepted.");
        return text;
    }
    text_append(
        &text,
        " With Δh\u00a0=\u00a0%s and T\u00a0=\u00a0%s, its probability e^(−Δh/T) is %s. It is %s.",
        figure_cost(rise).text, figure_temperature(expansion->temperature).text,
        explain_chance(tree, child).text,
        child->fate == FATE_REFUSED ? "refused, so the search stays" : "accepted");
    return text;
}

Text explain_refusal(const Tree *tree, TreeId node) {
    const TreeNode *child = &tree->nodes[node];
    return text_of("Refused in step %s: Δh was %s, and its probability %s.",
                   figure_count(child->added_at).text, figure_cost(rise_to(tree, child)).text,
                   explain_chance(tree, child).text);
}

Text explain_walk_step(const Tree *tree, uint32_t step) {
    if (step > tree->expanded_count || tree_expansion(tree, step)->walk_moves_left == 0)
        return (Text){{0}};
    const Expansion *expansion = tree_expansion(tree, step);
    const TreeNode *child = child_of_step(tree, step);
    const Figure h = figure_cost(tree->nodes[child->parent].h);
    if (expansion->earlier > 0) {
        return text_of("It is stuck at h\u00a0=\u00a0%s, so restart %s of %s begins: a walk of %u "
                       "random moves, whatever they do to h. The first makes it %s.",
                       h.text, figure_count(expansion->restarts).text,
                       figure_count(tree->config.restarts).text, expansion->walk_moves_left,
                       figure_cost(child->h).text);
    }
    return text_of("Restart %s walks on with a random move, from h\u00a0=\u00a0%s to %s. The walk "
                   "has %s left.",
                   figure_count(expansion->restarts).text, h.text, figure_cost(child->h).text,
                   text_counted(expansion->walk_moves_left - 1, "move").text);
}

Text explain_walk_end(const Tree *tree, uint32_t step, TreeId taken) {
    if (step < 2 || tree_expansion(tree, step - 1)->walk_moves_left == 0)
        return (Text){{0}};
    if (step > tree->expanded_count)
        return text_of("Took the board that the random walk had come to.");
    return text_of("The walk is over, and the climb begins again from h\u00a0=\u00a0%s.",
                   figure_cost(tree->nodes[taken].h).text);
}

void describe_sideways_step(Text *text, const Tree *tree, uint32_t step) {
    if (step <= tree->expanded_count && tree_expansion(tree, step)->sideways_steps > 0) {
        text_append(text, " That is no lower: sideways step %s of %s.",
                    figure_count(tree_expansion(tree, step)->sideways_steps).text,
                    figure_count(tree->config.sideways).text);
    }
}
