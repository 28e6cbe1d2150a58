/* Puts a fine step into words: its real values in brief, for beside its line, and a sentence. */
#include "tilescope/tree/fine.h"

#include "tree/explain.h"

enum { MOVES_IN_A_NAME = 8 };

/* A fine step with all that its words are made of. */
typedef struct {
    const Tree *tree;
    const Algorithm *algorithm;
    const FineStep *fine;
    const TreeEvent *event;
    const TreeNode *node;
    MovesOf moves_of;
} Subject;

static FineWords words_of(const char *values, Text sentence) {
    return (FineWords){text_of("%s", values), sentence};
}

/* "node UL", as the frontier's list calls it, or "the start". */
static Text name_of(const Subject *subject, TreeId node) {
    const bool is_root = subject->tree->nodes[node].parent == NO_TREE_NODE;
    return text_of("%s %s", is_root ? "the" : "node",
                   tree_moves_text(subject->tree, node, subject->moves_of, MOVES_IN_A_NAME).text);
}

static Text own_name(const Subject *subject) {
    return name_of(subject, subject->fine->node);
}

/* What the algorithm judges the node by. */
static Text numbers_of(const Subject *subject) {
    switch (subject->algorithm->ranks_by) {
    case RANKS_BY_F:
        return text_of("f\u00a0=\u00a0%s", explain_sum(subject->tree, subject->fine->node).text);
    case RANKS_BY_H:
        return text_of("h\u00a0=\u00a0%s", figure_cost(subject->node->h).text);
    case RANKS_BY_G:
        return text_of("g\u00a0=\u00a0%s", figure_count(subject->node->g).text);
    default:
        return text_of("depth\u00a0%s", figure_count(subject->node->depth).text);
    }
}

static Figure bound_of(const Subject *subject) {
    return figure_cost(subject->tree->roots[subject->node->root].bound);
}

static const Expansion *expansion_of(const Subject *subject) {
    const uint32_t step = subject->event->step;
    return step <= subject->tree->expanded_count ? tree_expansion(subject->tree, step) : NULL;
}

static FineWords start_words(const Subject *subject) {
    const bool has_ends = algorithm_is_bidirectional(subject->algorithm);
    FineWords words = {numbers_of(subject), text_of("The search begins with the start%s.",
                                                    has_ends ? " and the goal" : "")};
    if (subject->tree->steps == 0 && subject->tree->goal != NO_TREE_NODE)
        words.values = text_of("the goal: done");
    return words;
}

static FineWords round_words(const Subject *subject) {
    const char *name = subject->algorithm->bound == BOUND_DEPTH ? "limit" : "bound";
    return (FineWords){text_of("%s = %s", name, bound_of(subject).text),
                       text_of("The frontier is empty, so round %d begins from the start, with a "
                               "%s of %s.",
                               subject->node->root + 1, name, bound_of(subject).text)};
}

static FineWords backing_up_words(const Subject *subject) {
    const Tree *tree = subject->tree;
    const TreeId node = subject->fine->node;
    const Expansion *left = tree_expansion(tree, tree->nodes[subject->event->node].added_at);
    const Figure f = figure_cost(left->backed_up_f);
    return (FineWords){text_of("f ← %s", f.text),
                       text_of("No child of %s is within its limit of %s. They are forgotten, and "
                               "it waits again with their least f, %s.",
                               name_of(subject, node).text, figure_cost(left->limit).text, f.text)};
}

static FineWords discard_words(const Subject *subject) {
    const Tree *tree = subject->tree;
    const uint32_t count = subject->fine->event_count;
    if (subject->fine->node != NO_TREE_NODE)
        return backing_up_words(subject);
    if (algorithm_anneals(subject->algorithm))
        return words_of("no: frozen", text_of("The temperature has fallen too low to go on."));
    const Text values = text_of("%s dropped", figure_count(count).text);
    const Text nodes = text_counted(count, "node");
    if (subject->algorithm->kind == KIND_BEAM) {
        return words_of(values.text,
                        text_of("The beam takes the best %s of depth %s, which drops %s.",
                                figure_count(tree->config.beam_width).text,
                                figure_count(tree->nodes[subject->event->node].depth).text,
                                nodes.text));
    }
    if (subject->algorithm->kind != KIND_LOCAL)
        return words_of(values.text, text_of("It throws away %s.", nodes.text));
    const bool moves_on =
        expansion_of(subject) ? expansion_of(subject)->earlier == 0 : tree->status != SEARCH_STUCK;
    return words_of(moves_on ? values.text : "none is lower",
                    text_of("%s, so it throws away %s.",
                            moves_on ? "It keeps only the best child" : "No child has a lower h",
                            nodes.text));
}

static FineWords restart_words(const Subject *subject) {
    const Expansion *expansion = expansion_of(subject);
    return (FineWords){text_of("restart %s", figure_count(expansion->restarts).text),
                       text_of("It is stuck at %s, so a walk of %u random moves begins.",
                               numbers_of(subject).text, expansion->walk_moves_left)};
}

static FineWords climbing_words(const Subject *subject) {
    const double before = subject->tree->nodes[subject->node->parent].h;
    const bool is_lower = subject->node->h < before;
    const Figure h = figure_cost(subject->node->h);
    return (FineWords){
        text_of("%s %s %s: yes", h.text, is_lower ? "<" : "=", figure_cost(before).text),
        text_of("It moves to %s, which %s %s.", own_name(subject).text,
                is_lower ? "lowers h to" : "is a sideways step that leaves h at", h.text)};
}

static FineWords pop_words(const Subject *subject) {
    const Algorithm *algorithm = subject->algorithm;
    const Expansion *expansion = expansion_of(subject);
    const Text numbers = numbers_of(subject);
    const Text name = own_name(subject);
    if (algorithm_anneals(algorithm) && expansion) {
        const Text temperature = text_of("%.6g", expansion->temperature);
        return (FineWords){text_of("T = %s", temperature.text),
                           text_of("The temperature is %s, and the search stands at %s.",
                                   temperature.text, numbers.text)};
    }
    if (algorithm_is_recursive(algorithm)) {
        const Figure f =
            figure_cost(tree_f_at(subject->tree, subject->fine->node, subject->event->step));
        const Text limit =
            expansion ? text_of(", limit %s", figure_cost(expansion->limit).text) : (Text){{0}};
        return (FineWords){text_of("f = %s%s", f.text, limit.text),
                           text_of("It visits %s: f = %s%s.", name.text, f.text, limit.text)};
    }
    if (algorithm_uses(algorithm, USES_RESTARTS) && subject->fine->line == LINE_POP)
        return climbing_words(subject);
    if (algorithm->kind == KIND_LOCAL || algorithm_is_constructive(algorithm))
        return (FineWords){numbers, text_of("It stands at %s: %s.", name.text, numbers.text)};
    return (FineWords){numbers,
                       text_of("It takes %s from the frontier, %s: %s.", name.text,
                               explain_frontier_order(&subject->tree->config).text, numbers.text)};
}

static FineWords skip_words(const Subject *subject) {
    const Text name = own_name(subject);
    if (subject->fine->holds)
        return words_of("yes: skip",
                        text_of("The board of %s has been expanded, so it is skipped.", name.text));
    return words_of("no", text_of("The board of %s has not been expanded yet.", name.text));
}

static FineWords goal_words(const Subject *subject) {
    const Tree *tree = subject->tree;
    const bool holds = subject->fine->holds;
    if (algorithm_is_bidirectional(subject->algorithm)) {
        if (!holds)
            return words_of("no", text_of("The other end has not reached this board."));
        const uint32_t other = tree->nodes[tree->goal_twin].depth;
        return words_of("yes: done",
                        text_of("The other end has this board too: %u + %u = %s.",
                                subject->node->depth, other,
                                text_counted(subject->node->depth + other, "move").text));
    }
    const Text name = text_capitalised(own_name(subject).text);
    if (!holds)
        return words_of("no", text_of("%s is not the goal.", name.text));
    return words_of("yes: done", text_of("%s is the goal, %s from the start.", name.text,
                                         text_counted(subject->node->depth, "move").text));
}

static FineWords limit_words(const Subject *subject) {
    const bool holds = subject->fine->holds;
    const Figure depth = figure_count(subject->node->depth);
    if (subject->algorithm->bound != BOUND_DEPTH)
        return words_of(holds ? "yes" : "no", text_of("It is %sexpanded.", holds ? "not " : ""));
    return (FineWords){text_of("%s %s %s: %s", depth.text, holds ? "=" : "<",
                               bound_of(subject).text, holds ? "yes" : "no"),
                       text_of("Its depth, %s, is %s the limit of %s, so it is %sexpanded.",
                               depth.text, holds ? "at" : "under", bound_of(subject).text,
                               holds ? "not " : "")};
}

static FineWords child_words(const Subject *subject) {
    const TreeNode *node = subject->node;
    const char letter = move_letter((Move)node->move, subject->moves_of);
    const Text numbers = numbers_of(subject);
    return (FineWords){text_of("%c: %s", letter, numbers.text),
                       text_of("The move %c makes a child: %s.", letter, numbers.text)};
}

static FineWords cost_words(const Subject *subject) {
    const PathCost before = subject->tree->nodes[subject->node->parent].g;
    const Figure price = figure_count(subject->node->g - before);
    const Figure g = figure_count(subject->node->g);
    return (FineWords){text_of("%s + %s = %s", figure_count(before).text, price.text, g.text),
                       text_of("The move costs %s, so the child's g is %s.", price.text, g.text)};
}

/* With enough digits to show the usual cooling at all. */
static FineWords cooling_words(const Subject *subject) {
    const double next = expansion_of(subject)->temperature * subject->tree->config.cooling;
    return (FineWords){text_of("T = %.6g", next),
                       text_of("It cools: the temperature is now %.6g.", next)};
}

static FineWords cheaper_words(const Subject *subject) {
    const TreeId known = subject->event->known;
    const Figure g = figure_count(subject->node->g);
    if (known == NO_TREE_NODE)
        return words_of("no: cheaper", text_of("Its board has been expanded, but by a path that "
                                               "cost more than %s, so it is kept.",
                                               g.text));
    const Figure old = figure_count(subject->tree->nodes[known].g);
    return (FineWords){text_of("%s < %s: no", g.text, old.text),
                       text_of("Its board waits as %s, at g = %s. This path costs only %s, so it "
                               "is kept.",
                               name_of(subject, known).text, old.text, g.text)};
}

static FineWords duplicate_words(const Subject *subject) {
    const Duplicates rule = config_duplicates(&subject->tree->config);
    const TreeId known = subject->event->known;
    const char *state = rule == DUPLICATES_PATH       ? "on its own path"
                        : rule == DUPLICATES_EXPANDED ? "among those expanded"
                                                      : "among those reached";
    if (subject->event->is_cheaper)
        return cheaper_words(subject);
    if (!subject->fine->holds)
        return words_of("no", text_of("Its board is not %s, so it is kept.", state));
    if (rule != DUPLICATES_REACHED || !algorithm_takes_cheaper_paths(subject->algorithm))
        return words_of("yes: drop", text_of("Its board is %s, so it is dropped.", state));
    const Figure g = figure_count(subject->node->g);
    const Figure old = figure_count(subject->tree->nodes[known].g);
    return (FineWords){text_of("%s ≤ %s: drop", old.text, g.text),
                       text_of("Its board was reached as %s, at g = %s. This path costs %s, so it "
                               "is dropped.",
                               name_of(subject, known).text, old.text, g.text)};
}

static FineWords chance_words(const Subject *subject) {
    const double rise = subject->node->h - subject->tree->nodes[subject->node->parent].h;
    const bool is_refused = subject->fine->holds;
    if (rise <= 0) {
        return (FineWords){
            text_of("Δh = %s%s: yes", rise < 0 ? "−" : "", figure_cost(0 - rise).text),
            text_of("A move that does not raise h is always accepted.")};
    }
    const Text chance = explain_chance(subject->tree, subject->node);
    return (FineWords){text_of("%s: %s", chance.text, is_refused ? "no" : "yes"),
                       text_of("It raises h by %s, so its chance is %s. It is %s.",
                               figure_cost(rise).text, chance.text,
                               is_refused ? "refused" : "accepted")};
}

static FineWords cut_words(const Subject *subject) {
    const bool holds = subject->fine->holds;
    const char *outcome = holds ? "cut off" : "kept";
    if (algorithm_anneals(subject->algorithm))
        return chance_words(subject);
    if (!algorithm_is_bounded(subject->algorithm))
        return words_of(holds ? "yes" : "no", text_of("It is %s.", outcome));
    const Figure value = subject->algorithm->bound == BOUND_DEPTH
                             ? figure_count(subject->node->depth)
                             : figure_cost(tree_rank(subject->tree, subject->fine->node));
    return (FineWords){text_of("%s %s %s: %s", value.text, holds ? ">" : "≤",
                               bound_of(subject).text, holds ? "cut" : "no"),
                       text_of("At %s it is %s the bound of %s, so it is %s.", value.text,
                               holds ? "over" : "within", bound_of(subject).text, outcome)};
}

static FineWords push_words(const Subject *subject, const TreeStep *step) {
    const Algorithm *algorithm = subject->algorithm;
    const TreeId node = subject->fine->node;
    const Text name = text_capitalised(own_name(subject).text);
    if (algorithm_is_recursive(algorithm)) {
        const Figure f = figure_cost(tree_f_at(subject->tree, node, subject->event->step));
        return (FineWords){text_of("f = %s", f.text),
                           text_of("%s waits with f = %s: its own g + h is %s, and its parent's f "
                                   "is %s.",
                                   name.text, f.text, figure_cost(tree_f(subject->tree, node)).text,
                                   figure_cost(expansion_of(subject)->f).text)};
    }
    if (algorithm_anneals(algorithm) || algorithm_is_constructive(algorithm) ||
        subject->fine->line == LINE_ROUND)
        return (FineWords){numbers_of(subject), text_of("The search moves to this child.")};
    FineWords words = {text_of("%s waiting", figure_count(step->frontier_count).text),
                       text_of("%s is pushed", name.text)};
    if (subject->event->known != NO_TREE_NODE)
        text_append(&words.sentence, " in place of %s",
                    name_of(subject, subject->event->known).text);
    else if (subject->event->is_cheaper)
        text_append(&words.sentence, ", which reopens its board");
    text_append(&words.sentence, ". The frontier has %s.",
                text_counted(step->frontier_count, "node").text);
    return words;
}

static FineWords words_without_node(const Subject *subject) {
    switch (subject->fine->kind) {
    case FINE_DISCARD:
        return discard_words(subject);
    case FINE_CHILD:
        return words_of("none", text_of("It has no child to make."));
    case FINE_END:
        return subject->fine->holds
                   ? words_of("no solution", text_of("The search ends without a solution."))
                   : words_of("at a limit", text_of("A limit stops the search."));
    default:
        return (FineWords){0};
    }
}

FineWords fine_words(const Tree *tree, const TreeStep *step, const FineStep *fine,
                     MovesOf moves_of) {
    static FineWords (*const wordings[])(const Subject *) = {
        [FINE_START] = start_words,     [FINE_ROUND] = round_words,
        [FINE_DISCARD] = discard_words, [FINE_RESTART] = restart_words,
        [FINE_POP] = pop_words,         [FINE_SKIP_TEST] = skip_words,
        [FINE_GOAL_TEST] = goal_words,  [FINE_LIMIT_TEST] = limit_words,
        [FINE_CHILD] = child_words,     [FINE_DUPLICATE_TEST] = duplicate_words,
        [FINE_CUT_TEST] = cut_words,    [FINE_COST] = cost_words,
        [FINE_COOL] = cooling_words};
    Subject subject = {
        tree, tree->config.algorithm, fine, tree->events + fine->first_event, NULL, moves_of};
    if (fine->node == NO_TREE_NODE)
        return words_without_node(&subject);
    subject.node = &tree->nodes[fine->node];
    return fine->kind == FINE_PUSH ? push_words(&subject, step) : wordings[fine->kind](&subject);
}
