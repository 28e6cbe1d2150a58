/* Judges a guess at which node the search pops next, and says why it is right or wrong. */
#include "tilescope/tree/step.h"

/* When a round is used up, what comes next is the start again, and its card stands for it. */
static bool begins_a_round(const Tree *tree, const TreeStep *step) {
    return algorithm_deepens(tree->config.algorithm) && step->next == NO_TREE_NODE &&
           step->number < tree->expanded_count;
}

bool quiz_is_left_to_chance(const Tree *tree, const TreeStep *step) {
    if (step->number >= tree->steps)
        return false;
    const bool is_walking =
        step->number >= 1 && tree_expansion(tree, step->number)->walk_moves_left > 0;
    const bool will_walk = step->number < tree->expanded_count &&
                           tree_expansion(tree, step->number + 1)->walk_moves_left > 0;
    return algorithm_anneals(tree->config.algorithm) || is_walking || will_walk;
}

bool quiz_has_question(const Tree *tree, const TreeStep *step) {
    return !quiz_is_left_to_chance(tree, step) &&
           (step->next != NO_TREE_NODE || begins_a_round(tree, step));
}

static QuizVerdict right(Text why) {
    return (QuizVerdict){.is_right = true, .why = why};
}

static QuizVerdict wrong(Text why) {
    return (QuizVerdict){.why = why};
}

static Text why_it_is_next(const Tree *tree, const TreeStep *step, TreeId node) {
    const SearchConfig *config = &tree->config;
    if (algorithm_is_recursive(config->algorithm))
        return text_of("Its f of %s was the lowest.",
                       figure_cost(tree_f_at(tree, node, step->number)).text);
    const char *proviso =
        rule_skips_expanded_boards(config_duplicates(config)) ? ", repeats aside" : "";
    if (config->algorithm->frontier == FRONTIER_QUEUE)
        return text_of("It had waited longest%s.", proviso);
    if (config->algorithm->frontier == FRONTIER_STACK)
        return text_of("It was the newest board that could be taken.");
    return text_of("Its %c of %s was the lowest%s.", algorithm_rank_letter(config->algorithm),
                   figure_cost(tree_priority(tree, node)).text, proviso);
}

/* Which of two nodes of equal priority goes first, where h does not decide. */
static Text tie_winner(const Tree *tree, TreeId guess, TreeId next) {
    const Ties ties = config_ties(&tree->config);
    if (ties == TIES_HEAPQ || ties == TIES_JAVA)
        return text_of("%s", explain_tie_rule(&tree->config));
    if (ties == TIES_LOW_G && tree->nodes[guess].g != tree->nodes[next].g) {
        return text_of("the lowest g: %s, not %s", figure_count(tree->nodes[next].g).text,
                       figure_count(tree->nodes[guess].g).text);
    }
    if ((ties == TIES_BOARD || ties == TIES_LOW_G) && !tree_same_board(tree, guess, next))
        return text_of("the board that sorts first, cell by cell");
    return text_of("the %s board", ties == TIES_LOW_H || ties == TIES_LIFO ? "newest" : "oldest");
}

static Text why_it_ranks_lower(const Tree *tree, TreeId guess, TreeId next) {
    const SearchConfig *config = &tree->config;
    const char letter = algorithm_rank_letter(config->algorithm);
    const Figure priority = figure_cost(tree_priority(tree, guess));
    if (config->algorithm->kind == KIND_BEAM && tree->nodes[guess].depth != tree->nodes[next].depth)
        return text_of("The beam finishes depth %u before it goes deeper.",
                       tree->nodes[next].depth);
    if (tree_priority(tree, guess) != tree_priority(tree, next)) {
        return text_of("Its %c is %s, but another board's is %s.", letter, priority.text,
                       figure_cost(tree_priority(tree, next)).text);
    }
    const Ties ties = config_ties(config);
    if (ties == TIES_LOW_H && tree->nodes[guess].h != tree->nodes[next].h) {
        return text_of(
            "Its %c of %s ties for the lowest, but a tie goes to the lowest h: %s, not %s.", letter,
            priority.text, figure_cost(tree->nodes[next].h).text,
            figure_cost(tree->nodes[guess].h).text);
    }
    return text_of("Its %c of %s ties for the lowest, but this tie goes to %s.", letter,
                   priority.text, tie_winner(tree, guess, next).text);
}

static Text why_recursion_passes_it(const Tree *tree, const TreeStep *step, TreeId guess) {
    const double f = tree_f_at(tree, guess, step->number);
    const double best = tree_f_at(tree, step->next, step->number);
    if (f != best) {
        return text_of("Its %sf is %s, but another board's is %s.",
                       recursion_is_backed_up(tree, guess, step->number) ? "backed-up " : "",
                       figure_cost(f).text, figure_cost(best).text);
    }
    const char *why = "among siblings the move order decides";
    if (tree->nodes[guess].depth != tree->nodes[step->next].depth)
        why = "the search goes back up only when f is over the limit, not equal to it";
    else if (recursion_is_backed_up(tree, step->next, step->number))
        why = "the sibling backed up last stays ahead of its equals";
    return text_of("Its f of %s ties for the lowest, but %s.", figure_cost(f).text, why);
}

static Text why_it_must_wait(const Tree *tree, const TreeStep *step, TreeId guess) {
    const TreeNode *node = &tree->nodes[guess];
    const bool leaves_now = node->settled_at == step->number + 1;
    if (node->fate == FATE_AT_LIMIT)
        return text_of("It lies at the depth limit, so it is tested but not expanded.");
    if (leaves_now && node->fate == FATE_SKIPPED)
        return text_of("Its board has been expanded already, so this repeat is skipped.");
    const SearchConfig *config = &tree->config;
    if (algorithm_is_recursive(config->algorithm))
        return why_recursion_passes_it(tree, step, guess);
    if (algorithm_has_priority_queue(config->algorithm))
        return why_it_ranks_lower(tree, guess, step->next);
    if (node->parent == tree->nodes[step->next].parent && node->parent != NO_TREE_NODE)
        return text_of("Among siblings, the move order %s decides.",
                       move_order_text(config->order).text);
    return text_of("%s",
                   config->algorithm->frontier == FRONTIER_QUEUE
                       ? "A queue gives the oldest board first, and another has waited longer."
                       : "A stack gives the newest board first, and another was added later.");
}

/* Whether only their age or their places in a heap decide between the two nodes, which their cards
 * do not show. */
static bool cards_look_tied(const Tree *tree, const TreeStep *step, TreeId guess) {
    const TreeId next = step->next;
    const Algorithm *algorithm = tree->config.algorithm;
    const TreeNode *one = &tree->nodes[guess];
    const TreeNode *other = &tree->nodes[next];
    const Ties ties = config_ties(&tree->config);
    if ((ties == TIES_LOW_G && one->g != other->g) ||
        ((ties == TIES_BOARD || ties == TIES_LOW_G) && !tree_same_board(tree, guess, next)))
        return false;
    if (algorithm_is_recursive(algorithm)) {
        return one->depth == other->depth && recursion_is_backed_up(tree, next, step->number) &&
               tree_f_at(tree, guess, step->number) == tree_f_at(tree, next, step->number);
    }
    return algorithm_has_priority_queue(algorithm) && one->fate != FATE_SKIPPED &&
           tree_priority(tree, guess) == tree_priority(tree, next) &&
           (ties != TIES_LOW_H || one->h == other->h) &&
           (algorithm->kind != KIND_BEAM || one->depth == other->depth);
}

QuizVerdict quiz_judge(const Tree *tree, const TreeStep *step, TreeId guess) {
    if (guess == step->next)
        return right(why_it_is_next(tree, step, guess));
    if (begins_a_round(tree, step)) {
        return tree->nodes[guess].parent == NO_TREE_NODE
                   ? right(text_of("The round was used up, so the start comes again."))
                   : wrong(text_of("Nothing in this round can still be expanded. What does a "
                                   "deepening search do then?"));
    }
    if (tree_fate_at(tree, guess, step->number) != FATE_WAITING)
        return wrong(
            text_of("That board is not in the frontier. %s", explain_node(tree, step, guess).text));
    return (QuizVerdict){.is_tie = cards_look_tied(tree, step, guess),
                         .why = why_it_must_wait(tree, step, guess)};
}
