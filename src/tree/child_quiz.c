#include "tilescope/tree/child_quiz.h"

#include "tilescope/base/numbers.h"

#include <math.h>

/* Values of h that are closer than this may look the same, with two decimals. */
static const double LEAST_DIFFERENCE = 0.02;

typedef struct {
    TreeId ids[MOVE_COUNT];
    int count;
} Children;

/* Where two ends meet, the child is neither added nor dropped. */
static Children children_to_come(const Tree *tree, const TreeStep *step) {
    Children children = {.count = 0};
    const TreeId end = tree_count_at(tree, step->number + 1);
    for (TreeId id = step->node_count; id < end && children.count < MOVE_COUNT; id++) {
        if (tree->nodes[id].parent == step->next && tree->nodes[id].fate != FATE_MEETING)
            children.ids[children.count++] = id;
    }
    return children;
}

/* It varies from step to step and from board to board, yet a replay asks the same. */
static uint64_t variety(const Tree *tree, const TreeStep *step) {
    return mix_bits(tree->states[0] + step->number);
}

/* ---- A child's h ---- */

/* Nobody can look up a table by hand, and a custom heuristic has no rule to state. */
static bool has_h_to_work_out(const SearchConfig *config) {
    const Heuristic *heuristic = config_heuristic(config);
    return heuristic && !heuristic_needs_tables(heuristic) && !heuristic->custom;
}

/* A card with the same board would give its h away. */
static bool is_board_on_show(const Tree *tree, const TreeStep *step, TreeId child) {
    for (TreeId node = 0; node < step->node_count; node++) {
        if (tree_same_board(tree, node, child) && tree_shows(tree, node, step->node_count, true))
            return true;
    }
    return false;
}

/* They lie evenly round the parent's h, so that their places say nothing of the answer. */
static void offer_values(ChildQuestion *question, double parent_h, double h) {
    const double change = fabs(h - parent_h) < LEAST_DIFFERENCE ? 2 : fabs(h - parent_h);
    const double other = fabs(change - 1) < LEAST_DIFFERENCE ? 2 : 1;
    const double near = fmin(change, other);
    const double far = fmax(change, other);
    const double offsets[MOST_CHOICES] = {-far, -near, 0, near, far};
    for (int i = 0; i < MOST_CHOICES; i++) {
        const double value = parent_h + offsets[i];
        const bool is_right = fabs(value - h) < LEAST_DIFFERENCE;
        if (is_right)
            question->right_choice = question->choice_count;
        if (is_right || value >= 0)
            question->choices[question->choice_count++] = figure_cost(is_right ? h : value);
    }
}

static Text change_words(double before, double after) {
    if (fabs(after - before) < 1e-9)
        return text_of("stays at %s", figure_cost(after).text);
    return text_of("goes from %s to %s", figure_cost(before).text, figure_cost(after).text);
}

static Text why_h(const Tree *tree, TreeId child) {
    const Estimator *estimator = &tree->estimator;
    const TreeNode *node = &tree->nodes[child];
    const Board before = tree_board(tree, node->parent);
    const Board after = tree_board(tree, child);
    const int tile = before.tiles[after.blank];
    const Text h = change_words(tree->nodes[node->parent].h, node->h);
    if (!heuristic_sums_over_tiles(estimator->heuristic))
        return text_of("Tile %d moves, and the count for the whole board %s.", tile, h.text);
    Text why = text_of("Tile %d moves, and its share %s.", tile,
                       change_words(estimator_tile_cost(estimator, tile, after.blank),
                                    estimator_tile_cost(estimator, tile, before.blank))
                           .text);
    if (estimator->heuristic->counts_blank) {
        text_append(&why, " The blank's %s.",
                    change_words(estimator_tile_cost(estimator, BLANK, before.blank),
                                 estimator_tile_cost(estimator, BLANK, after.blank))
                        .text);
    }
    if (estimator->heuristic->board_cost) {
        text_append(&why, " The part for %s %s.",
                    estimator->heuristic->blames_tiles ? "conflicts" : "the sequence",
                    change_words(estimator_board_cost(estimator, before.tiles),
                                 estimator_board_cost(estimator, after.tiles))
                        .text);
    }
    text_append(&why, " So h %s.", h.text);
    return why;
}

static bool ask_h(ChildQuestion *question, const Tree *tree, const TreeStep *step) {
    const Children children = children_to_come(tree, step);
    for (int i = 0; i < children.count && has_h_to_work_out(&tree->config); i++) {
        const TreeId child = children.ids[(variety(tree, step) % MOVE_COUNT + i) % children.count];
        if (is_board_on_show(tree, step, child))
            continue;
        question->kind = ASKS_H;
        question->child = child;
        question->rule = text_of(
            "%s%s", tree->config.heuristic->summary,
            config_heuristic(&tree->config)->counts_blank ? " The blank counts as a tile." : "");
        question->why = why_h(tree, child);
        offer_values(question, tree->nodes[step->next].h, tree->nodes[child].h);
        return true;
    }
    return false;
}

/* ---- Whether a child is dropped ---- */

static bool cuts_off_by_f(const Algorithm *algorithm) {
    return algorithm->bound == BOUND_COST && algorithm->cuts_off_child;
}

static double bound_of(const Tree *tree, TreeId node) {
    return tree->roots[tree->nodes[node].root].bound;
}

/* Empty where no child is ever dropped as it is made. */
static Text dropping_rule(const Tree *tree, TreeId parent) {
    const Algorithm *algorithm = tree->config.algorithm;
    const Duplicates duplicates = config_duplicates(&tree->config);
    Text rule = {{0}};
    if (duplicates == DUPLICATES_REACHED) {
        rule = text_of("its board was reached before%s%s",
                       algorithm_takes_cheaper_paths(algorithm) ? " at no more cost" : "",
                       algorithm_deepens(algorithm) ? " in this round" : "");
    } else if (duplicates == DUPLICATES_EXPANDED) {
        rule = text_of("its board was expanded before%s",
                       algorithm_deepens(algorithm) ? " in this round" : "");
    } else if (duplicates == DUPLICATES_PATH) {
        rule = text_of("its board is on its own path");
    }
    if (cuts_off_by_f(algorithm)) {
        text_append(&rule, "%sits f is over the bound of %s", rule.text[0] ? ", or if " : "",
                    figure_cost(bound_of(tree, parent)).text);
    }
    return rule.text[0] ? text_of("A child is dropped if %s.", rule.text) : rule;
}

static bool is_dropped(const TreeNode *node) {
    return node->fate == FATE_DUPLICATE || node->fate == FATE_OVER_BOUND;
}

/* The latest node of the same round that joined the frontier with the child's board; under the rule
 * `expanded`, one that has been expanded if there is one. */
static TreeId earlier_twin(const Tree *tree, const TreeStep *step, TreeId child) {
    const bool prefers_expanded = config_duplicates(&tree->config) == DUPLICATES_EXPANDED;
    TreeId twin = NO_TREE_NODE;
    for (TreeId node = 0; node < step->node_count; node++) {
        if (tree->nodes[node].root != tree->nodes[child].root || is_dropped(&tree->nodes[node]) ||
            !tree_same_board(tree, node, child))
            continue;
        twin = node;
        if (prefers_expanded && tree_expanded_at(tree, node, step->number) > 0)
            break;
    }
    return twin;
}

static uint32_t moves_back_to_twin(const Tree *tree, TreeId child) {
    TreeId node = tree->nodes[child].parent;
    while (tree->nodes[node].parent != NO_TREE_NODE && !tree_same_board(tree, node, child))
        node = tree->nodes[node].parent;
    return tree->nodes[child].depth - tree->nodes[node].depth;
}

static Text when_reached(const TreeNode *node) {
    return node->parent == NO_TREE_NODE
               ? text_of("Its board is the root's")
               : text_of("Its board was reached in step %s", figure_count(node->added_at).text);
}

static Text why_by_duplicates(const Tree *tree, const TreeStep *step, TreeId child) {
    const Duplicates rule = config_duplicates(&tree->config);
    const TreeNode *node = &tree->nodes[child];
    const bool is_duplicate = node->fate == FATE_DUPLICATE;
    if (rule == DUPLICATES_PATH) {
        return is_duplicate ? text_of("Its own path had this board %s earlier.",
                                      text_counted(moves_back_to_twin(tree, child), "move").text)
                            : text_of("Its board is not on its own path.");
    }
    if (rule != DUPLICATES_REACHED && rule != DUPLICATES_EXPANDED)
        return (Text){{0}};
    const TreeId twin = earlier_twin(tree, step, child);
    if (twin == NO_TREE_NODE)
        return text_of("Its board is new%s.",
                       algorithm_deepens(tree->config.algorithm) ? " in this round" : "");
    const Text reached = when_reached(&tree->nodes[twin]);
    const uint32_t expanded_at = tree_expanded_at(tree, twin, step->number);
    if (rule == DUPLICATES_EXPANDED) {
        return expanded_at > 0
                   ? text_of("Its board was expanded in step %s.", figure_count(expanded_at).text)
                   : text_of("%s, but has not been expanded.", reached.text);
    }
    if (!algorithm_takes_cheaper_paths(tree->config.algorithm))
        return text_of("%s.", reached.text);
    return text_of("%s, with g = %s. This path has g = %s, which is %s.", reached.text,
                   figure_count(tree->nodes[twin].g).text, figure_count(node->g).text,
                   is_duplicate ? "no cheaper" : "cheaper");
}

static Text why_dropped_or_not(const Tree *tree, const TreeStep *step, TreeId child) {
    const TreeNode *node = &tree->nodes[child];
    Text why = node->fate == FATE_OVER_BOUND ? (Text){{0}} : why_by_duplicates(tree, step, child);
    if (cuts_off_by_f(tree->config.algorithm) && node->fate != FATE_DUPLICATE) {
        text_append(&why, "%sIts f is %s + %s = %s, which is %s the bound of %s.",
                    why.text[0] ? " " : "", figure_count(node->g).text, figure_cost(node->h).text,
                    figure_cost(tree_f(tree, child)).text, is_dropped(node) ? "over" : "within",
                    figure_cost(bound_of(tree, child)).text);
    }
    text_append(&why, " So it is %s.", is_dropped(node) ? "dropped" : "added");
    return why;
}

/* A child teaches most if its board was met before, and not by merely undoing the last move.
 * Otherwise either answer is wanted as often as the other. */
static int interest_of(const Tree *tree, const TreeStep *step, TreeId child) {
    const TreeNode *node = &tree->nodes[child];
    const TreeId grandparent = tree->nodes[node->parent].parent;
    const bool undoes = grandparent != NO_TREE_NODE && tree_same_board(tree, grandparent, child);
    const bool is_met_again = !undoes && earlier_twin(tree, step, child) != NO_TREE_NODE;
    const bool wants_dropped = variety(tree, step) / MOVE_COUNT % 2 == 0;
    return 2 * is_met_again + (is_dropped(node) == wants_dropped);
}

static bool ask_dropped(ChildQuestion *question, const Tree *tree, const TreeStep *step) {
    const Children children = children_to_come(tree, step);
    question->rule = dropping_rule(tree, step->next);
    if (children.count == 0 || question->rule.text[0] == '\0')
        return false;
    for (int i = 0, best = -1; i < children.count; i++) {
        const int interest = interest_of(tree, step, children.ids[i]);
        if (interest > best) {
            best = interest;
            question->child = children.ids[i];
        }
    }
    question->kind = ASKS_DROPPED;
    question->choices[CHOICE_ADDED] = (Figure){"Added"};
    question->choices[CHOICE_DROPPED] = (Figure){"Dropped"};
    question->choice_count = 2;
    question->right_choice =
        is_dropped(&tree->nodes[question->child]) ? CHOICE_DROPPED : CHOICE_ADDED;
    question->why = why_dropped_or_not(tree, step, question->child);
    return true;
}

ChildQuestion child_question(const Tree *tree, const TreeStep *step, ChildQuestionKind after) {
    ChildQuestion question = {.step = step->number};
    const bool is_asked = step->next != NO_TREE_NODE && quiz_has_question(tree, step) &&
                          ((after < ASKS_H && ask_h(&question, tree, step)) ||
                           (after < ASKS_DROPPED && ask_dropped(&question, tree, step)));
    return is_asked ? question : (ChildQuestion){.kind = ASKS_NOTHING};
}
