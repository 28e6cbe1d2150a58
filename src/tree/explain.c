/* Puts a step of a recorded search, or what became of a node, into plain sentences with its real
 * numbers. */
#include "tree/explain.h"

Text explain_frontier_order(const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    if (algorithm_anneals(algorithm))
        return text_of("the one accepted");
    if (algorithm_is_recursive(algorithm))
        return text_of("lowest f first");
    if (algorithm->kind == KIND_BEAM)
        return text_of("by depth, then %c", algorithm_rank_letter(algorithm));
    if (algorithm_has_priority_queue(algorithm))
        return text_of("lowest %c first", algorithm_rank_letter(algorithm));
    return text_of("%s first", algorithm_frontier_words(algorithm)->first);
}

const char *explain_tie_rule(const SearchConfig *config) {
    static const char *const winners[TIES_COUNT] = {
        [TIES_LOW_H] = "the lowest h, then to the newest",
        [TIES_FIFO] = "the oldest",
        [TIES_LIFO] = "the newest",
        [TIES_HEAPQ] = "whichever Python's heap has on top",
        [TIES_JAVA] = "whichever Java's heap has on top",
        [TIES_BOARD] = "the board that sorts first, cell by cell",
        [TIES_LOW_G] = "the lowest g, then to the board that sorts first",
    };
    const Ties ties = config_ties(config);
    return winners[ties == TIES_LOW_H && config->algorithm->ranks_by != RANKS_BY_F ? TIES_LIFO
                                                                                   : ties];
}

static Text priority_rule(const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    return text_of("The lowest %c%s goes first. Ties go to %s.", algorithm_rank_letter(algorithm),
                   algorithm->kind == KIND_BEAM ? " of the least depth" : "",
                   explain_tie_rule(config));
}

Text explain_frontier_rule(const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    if (algorithm_is_constructive(algorithm))
        return text_of("The method leaves only one board to take.");
    if (algorithm_anneals(algorithm))
        return text_of("Chance picks one move, and whether it is accepted.");
    if (algorithm_is_recursive(algorithm))
        return text_of("The lowest f goes first. Ties go to the deepest, then to the last backed "
                       "up, then by the move order.");
    Text rule = algorithm_has_priority_queue(algorithm)
                    ? priority_rule(config)
                    : text_of("The %s goes first, and siblings in the move order.",
                              algorithm_frontier_words(algorithm)->first);
    if (algorithm->bound == BOUND_DEPTH)
        text_append(&rule, " A board at the limit is tested, but not expanded.");
    if (rule_skips_expanded_boards(config_duplicates(config)))
        text_append(&rule, " A repeat of an expanded board is skipped.");
    return rule;
}

bool frontier_may_pass_over(const SearchConfig *config) {
    return config->algorithm->bound == BOUND_DEPTH ||
           rule_skips_expanded_boards(config_duplicates(config));
}

static bool is_at_limit(const Tree *tree, TreeId id) {
    const TreeNode *node = &tree->nodes[id];
    return tree->config.algorithm->bound == BOUND_DEPTH &&
           node->depth >= tree->roots[node->root].bound;
}

const char *explain_passing_over(const Tree *tree, const TreeStep *step, TreeId node) {
    const TreeNode *facts = &tree->nodes[node];
    if (facts->fate == FATE_SKIPPED && facts->settled_at == step->number + 1)
        return "a repeat";
    return is_at_limit(tree, node) ? "at the limit" : NULL;
}

static const char *one_or_many(uint32_t count, const char *one, const char *many) {
    return count == 1 ? one : many;
}

Text explain_sum(const Tree *tree, TreeId id) {
    const TreeNode *node = &tree->nodes[id];
    const double weight = config_weight(&tree->config);
    const Text factor = weight == 1 ? (Text){{0}} : text_of("%g·", weight);
    /* The spaces do not break, so that the sum stays on one line. */
    return text_of("%s\u00a0+\u00a0%s%s\u00a0=\u00a0%s", figure_count(node->g).text, factor.text,
                   figure_cost(node->h).text, figure_cost(tree_f(tree, id)).text);
}

static void describe_round(Text *text, const Tree *tree, const TreeStep *step, TreeId taken) {
    const TreeNode *node = &tree->nodes[taken];
    const uint32_t at_limit = step->departures[FATE_AT_LIMIT];
    const uint32_t skipped = step->departures[FATE_SKIPPED];
    if (at_limit > 0) {
        text_append(text, "%s at the depth limit %s tested but not expanded. ",
                    text_counted(at_limit, "board").text, one_or_many(at_limit, "was", "were"));
    }
    if (skipped > 0) {
        text_append(text, "%s of a board already expanded %s skipped. ",
                    text_counted(skipped, "repeat").text, one_or_many(skipped, "was", "were"));
    }
    if (node->parent == NO_TREE_NODE && node->root > 0 &&
        algorithm_deepens(tree->config.algorithm)) {
        text_append(
            text, "The stack ran out, so round %d starts again with %s %s. ", node->root + 1,
            tree->config.algorithm->bound == BOUND_DEPTH ? "a limit of"
                                                         : "the least f cut off as its bound,",
            figure_cost(tree->roots[node->root].bound).text);
    }
}

static void describe_tie(Text *text, const Tree *tree, const TreeStep *step, TreeId taken) {
    const Ties ties = config_ties(&tree->config);
    if (step->tied == 0)
        return;
    text_append(text, " It tied with %s", text_counted(step->tied, "other").text);
    if (ties == TIES_HEAPQ || ties == TIES_JAVA) {
        text_append(text, " and was on top of %s.", ties_words[ties].title);
    } else if (ties == TIES_BOARD) {
        text_append(text, " and sorts first, cell by cell.");
    } else if (ties == TIES_LOW_G) {
        text_append(text, " and came first by g (%s), then by board.",
                    figure_count(tree->nodes[taken].g).text);
    } else if (ties != TIES_LOW_H || tree->config.algorithm->ranks_by != RANKS_BY_F) {
        text_append(text, " and was the %s.", ties == TIES_FIFO ? "oldest" : "newest");
    } else {
        text_append(text, " and %s the lowest h (%s).",
                    step->tied_on_h > 0 ? "was the newest with" : "had",
                    figure_cost(tree->nodes[taken].h).text);
    }
}

static void describe_choice(Text *text, const Tree *tree, const TreeStep *step, TreeId taken,
                            const char *verb) {
    const Algorithm *algorithm = tree->config.algorithm;
    const TreeNode *node = &tree->nodes[taken];
    if (algorithm_is_constructive(algorithm)) {
        text_append(text, "%s the only board there is, %s from the start.", verb,
                    text_counted(node->depth, "move").text);
        return;
    }
    if (algorithm_has_priority_queue(algorithm)) {
        const char letter = algorithm_rank_letter(tree->config.algorithm);
        text_append(text, "%s the board with the lowest %c%s (%s).", verb, letter,
                    algorithm->kind == KIND_BEAM ? " in the beam" : "",
                    letter == 'f' ? explain_sum(tree, taken).text
                                  : figure_cost(tree_priority(tree, taken)).text);
        describe_tie(text, tree, step, taken);
        return;
    }
    const FrontierWords *frontier = algorithm_frontier_words(algorithm);
    text_append(text, "%s the %s board %s, %s from the %s", verb, frontier->first, frontier->place,
                text_counted(node->depth, "move").text,
                algorithm_is_bidirectional(algorithm) && node->root > 0 ? "goal" : "start");
    if (algorithm->ranks_by == RANKS_BY_F)
        text_append(text, ", with f = %s", explain_sum(tree, taken).text);
    text_append(text, ".");
}

static const char *duplicate_words(const Tree *tree, uint32_t count) {
    switch (config_duplicates(&tree->config)) {
    case DUPLICATES_EXPANDED:
        return one_or_many(count, "was expanded before", "were expanded before");
    case DUPLICATES_PATH:
        return one_or_many(count, "is already on its own path", "are already on their own path");
    default:
        if (algorithm_takes_cheaper_paths(tree->config.algorithm))
            return one_or_many(count, "was reached before at no more cost",
                               "were reached before at no more cost");
        return one_or_many(count, "was reached before", "were reached before");
    }
}

static Text some_of(uint32_t some, uint32_t children) {
    return children == 1 ? text_of("its one child") : text_of("%u", some);
}

static void describe_children(Text *text, const Tree *tree, const TreeStep *step, TreeId parent) {
    uint32_t fates[FATE_COUNT] = {0};
    uint32_t count = 0;
    for (TreeId child = tree->nodes[parent].first_child; child < step->node_count;
         child = tree->nodes[child].next_sibling) {
        fates[tree->nodes[child].fate < FATE_DUPLICATE ? FATE_WAITING : tree->nodes[child].fate]++;
        count++;
    }
    const uint32_t joined = fates[FATE_WAITING];
    if (count == 1 && joined == 0)
        text_append(text, " Nothing joins the frontier");
    else if (count == 1)
        text_append(text, " Its one child joins the frontier");
    else if (joined == 0 || joined == count)
        text_append(text, " %s %u children %s the frontier", joined == 0 ? "None of its" : "Its",
                    count, joined == 0 ? "joins" : "join");
    else
        text_append(text, " %u of its %u children %s the frontier", joined, count,
                    one_or_many(joined, "joins", "join"));
    if (step->departures[FATE_SUPERSEDED] > 0)
        text_append(text, ", %u in place of a costlier path", step->departures[FATE_SUPERSEDED]);
    const uint32_t dropped = fates[FATE_DUPLICATE];
    if (dropped > 0)
        text_append(text, "; %s %s and %s dropped", some_of(dropped, count).text,
                    duplicate_words(tree, dropped), one_or_many(dropped, "is", "are"));
    if (fates[FATE_OVER_BOUND] > 0) {
        text_append(text, "; %s %s cut off by the bound of %s",
                    some_of(fates[FATE_OVER_BOUND], count).text,
                    one_or_many(fates[FATE_OVER_BOUND], "is", "are"),
                    figure_cost(tree->roots[tree->nodes[parent].root].bound).text);
    }
    text_append(text, ".");
}

static void describe_discards(Text *text, const Tree *tree, const TreeStep *step) {
    const uint32_t count = step->departures[FATE_DISCARDED];
    if (count > 0 && tree->config.algorithm->kind == KIND_BEAM)
        text_append(text, " %s of this depth fell outside the beam.",
                    text_counted(count, "board").text);
    else if (count > 0)
        text_append(text, " %s thrown away.",
                    count == 1 ? "Its sibling was" : text_of("Its %u siblings were", count).text);
}

static void describe_goal(Text *text, const Tree *tree) {
    const uint32_t depth = tree->nodes[tree->goal].depth;
    if (tree->goal_twin != NO_TREE_NODE) {
        const uint32_t other = tree->nodes[tree->goal_twin].depth;
        text_append(text, " One is a board that the other end has reached: %u + %u = %s.", depth,
                    other, text_counted(depth + other, "move").text);
    } else if (tree->steps > tree->expanded_count) {
        text_append(text, " It is the goal, so the search ends without expanding it.");
    } else {
        text_append(text, " One is the goal, which is tested as it is added.");
    }
    if (tree->goal_twin == NO_TREE_NODE && !costs_are_unit(config_costs(&tree->config)))
        text_append(text, " Its path costs %s.", figure_count(tree->nodes[tree->goal].g).text);
}

static Text before_the_first_step(const Tree *tree) {
    if (tree->count == 0)
        return (Text){{0}};
    if (tree->steps == 0 && tree->goal != NO_TREE_NODE)
        return text_of("The start is tested as it is added, and it is the goal.");
    if (algorithm_anneals(tree->config.algorithm)) {
        return text_of("The search stands at the start, whose h is %s. Each step tries one random "
                       "move, accepts or refuses it, and lowers the temperature T.",
                       figure_cost(tree->nodes[0].h).text);
    }
    Text text = text_of("The frontier holds only the start%s",
                        algorithm_is_bidirectional(tree->config.algorithm) ? " and the goal" : "");
    if (config_heuristic(&tree->config))
        text_append(&text, ", whose h is %s", figure_cost(tree->nodes[0].h).text);
    text_append(&text, ". Each step takes one board from it and makes that board's children.");
    return text;
}

static Text explain_frontier_step(const Tree *tree, const TreeStep *step, TreeId taken) {
    const bool has_expanded = step->number <= tree->expanded_count;
    Text text = explain_walk_end(tree, step->number, taken);
    if (text.text[0] == '\0') {
        describe_round(&text, tree, step, taken);
        describe_choice(&text, tree, step, taken, has_expanded ? "Expanded" : "Took");
        describe_sideways_step(&text, tree, step->number);
        describe_discards(&text, tree, step);
    }
    if (has_expanded)
        describe_children(&text, tree, step, taken);
    return text;
}

Text explain_step(const Tree *tree, const TreeStep *step) {
    if (step->number == 0)
        return before_the_first_step(tree);
    const bool has_expanded = step->number <= tree->expanded_count;
    const TreeId taken = has_expanded ? tree->expanded[step->number - 1] : step->current;
    Text text = {{0}};
    if (taken == NO_TREE_NODE)
        return text;
    if (algorithm_is_recursive(tree->config.algorithm))
        text = explain_recursive_step(tree, step, taken);
    else if (algorithm_anneals(tree->config.algorithm))
        text = explain_annealing_step(tree, step->number, taken);
    else
        text = explain_walk_step(tree, step->number);
    if (text.text[0] == '\0')
        text = explain_frontier_step(tree, step, taken);
    if (step->current == tree->goal)
        describe_goal(&text, tree);
    return text;
}

static Text waiting_text(const Tree *tree, const TreeStep *step, TreeId node) {
    if (is_at_limit(tree, node))
        return text_of("Waiting at the depth limit, only to be tested.");
    if (algorithm_anneals(tree->config.algorithm))
        return text_of("The search stands here now.");
    uint32_t ahead = 0;
    while (ahead < step->frontier_count && step->frontier[ahead] != node)
        ahead++;
    if (step->progress && ahead == step->frontier_count)
        return text_of("Being looked at, outside the frontier.");
    if (ahead == 0)
        return text_of("Waiting at the head of the frontier.");
    return text_of("Waiting, behind %s.", text_counted(ahead, "other").text);
}

Text explain_node(const Tree *tree, const TreeStep *step, TreeId node) {
    const Figure when = figure_count(tree->nodes[node].settled_at);
    const uint32_t number = step_number_for(step, node);
    const Fate fate = step_fate(step, tree, node);
    if (algorithm_is_recursive(tree->config.algorithm) && fate <= FATE_EXPANDED) {
        const Text text = explain_recursive_node(tree, number, node);
        if (text.text[0] != '\0')
            return text;
    }
    const uint32_t latest = tree_expanded_at(tree, node, number);
    switch (fate) {
    case FATE_EXPANDED:
        if (latest == tree->nodes[node].settled_at)
            return text_of("Expanded in step %s.", when.text);
        return text_of("Expanded in steps %s to %s.", when.text, figure_count(latest).text);
    case FATE_FORGOTTEN:
        return text_of("Forgotten in step %s.", when.text);
    case FATE_FROZEN:
        return text_of("The search froze here.");
    case FATE_REFUSED:
        return explain_refusal(tree, node);
    case FATE_GOAL:
        return text_of("The goal, found in step %s.", when.text);
    case FATE_AT_LIMIT:
        return text_of("Tested, but at the depth limit, so not expanded.");
    case FATE_SKIPPED:
        return text_of("Skipped: its board had been expanded by its turn.");
    case FATE_SUPERSEDED:
        return text_of("Replaced by a cheaper path in step %s.", when.text);
    case FATE_DISCARDED:
        return text_of("Thrown away in step %s.", when.text);
    case FATE_DUPLICATE:
        return text_of("Dropped: it %s.", duplicate_words(tree, 1));
    case FATE_OVER_BOUND:
        return text_of("Cut off: its f is over the bound of %s.",
                       figure_cost(tree->roots[tree->nodes[node].root].bound).text);
    case FATE_MEETING:
        return text_of("Both ends have reached this board.");
    default:
        return waiting_text(tree, step, node);
    }
}
