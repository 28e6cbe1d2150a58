/* Makes fine steps of a tree's recorded events. An event says only how a node fared; the tests that
 * it passed on the way follow from that, in the order of the loop in search/loop.c. */
#include "tilescope/tree/fine.h"

#include <stdlib.h>
#include <string.h>

/* A first child comes with a pop and three tests of its parent, and has up to seven of its own. */
enum { MOST_FINE_STEPS_FOR_AN_EVENT = 12 };

typedef struct {
    FineSteps *fine;
    const Tree *tree;
    uint32_t event;  /* the one being listed */
    bool has_popped; /* the node that this step expands */
} Lister;

bool fine_open(FineSteps *fine, const Tree *tree) {
    const size_t most = ((size_t)tree->most_events_in_a_step + 1) * MOST_FINE_STEPS_FOR_AN_EVENT;
    *fine = (FineSteps){.number = NEVER,
                        .items = malloc(most * sizeof *fine->items),
                        .progress = malloc((size_t)tree->count + 1)};
    if (!fine->items || !fine->progress) {
        fine_close(fine);
        return false;
    }
    const Pseudocode code = pseudocode_of(&tree->config, MOVES_OF_BLANK);
    for (int i = 0; i < code.count; i++)
        fine->lines |= 1U << code.lines[i].role;
    fine_list(fine, tree, 0);
    return true;
}

void fine_close(FineSteps *fine) {
    free(fine->items);
    free(fine->progress);
    *fine = (FineSteps){0};
}

/* ---- Listing the fine steps of a step ---- */

static FineStep *add(Lister *lister, FineKind kind, LineRole line, TreeId node, bool holds) {
    FineStep *step = &lister->fine->items[lister->fine->count++];
    *step = (FineStep){kind, line, node, holds, lister->event, 1};
    return step;
}

static bool has_line(const Lister *lister, LineRole line) {
    return line_set_has(lister->fine->lines, line);
}

/* NULL for a step that expands nothing. */
static const Expansion *expansion_of(const Tree *tree, uint32_t number) {
    return number >= 1 && number <= tree->expanded_count ? tree_expansion(tree, number) : NULL;
}

/* Whether that step makes a move of hill climbing's random walk, which is all one line. */
static bool is_walking(const Tree *tree, uint32_t number) {
    return expansion_of(tree, number) && expansion_of(tree, number)->walk_moves_left > 0;
}

static bool is_restart(const Tree *tree, uint32_t number) {
    return is_walking(tree, number) && expansion_of(tree, number)->earlier > 0;
}

/* Pops a node and tests it, as far as the test by which it meets that event. */
static void list_taking(Lister *lister, TreeId node, SearchEventKind outcome) {
    const Tree *tree = lister->tree;
    const uint32_t number = lister->fine->number;
    const bool is_local = tree->config.algorithm->kind == KIND_LOCAL;
    if (is_local && outcome == EVENT_SKIPPED) {
        add(lister, FINE_SKIP_TEST, LINE_SKIP, node, true);
        return;
    }
    LineRole line = is_walking(tree, number - 1) ? LINE_ROUND : LINE_POP;
    /* Where the start is given, rather than chosen like the nodes after it. */
    if (number == 1 && algorithm_is_recursive(tree->config.algorithm))
        line = LINE_START;
    else if (number == 1 && is_local && has_line(lister, LINE_LOOP))
        line = LINE_LOOP;
    add(lister, FINE_POP, line, node, false);
    if (has_line(lister, LINE_SKIP) && !is_local)
        add(lister, FINE_SKIP_TEST, LINE_SKIP, node, outcome == EVENT_SKIPPED);
    if (outcome != EVENT_SKIPPED && config_goal_test(&tree->config) == GOAL_TEST_EXPAND)
        add(lister, FINE_GOAL_TEST, LINE_GOAL, node, outcome == EVENT_GOAL);
    if (outcome != EVENT_SKIPPED && outcome != EVENT_GOAL && has_line(lister, LINE_LIMIT))
        add(lister, FINE_LIMIT_TEST, LINE_LIMIT, node, outcome == EVENT_AT_LIMIT);
}

static void pop_once(Lister *lister) {
    const uint32_t number = lister->fine->number;
    const TreeId node = lister->tree->expanded[number - 1];
    if (!lister->has_popped && is_restart(lister->tree, number))
        add(lister, FINE_RESTART, LINE_ROUND, node, false);
    else if (!lister->has_popped)
        list_taking(lister, node, EVENT_EXPANDED);
    lister->has_popped = true;
}

static bool checks_children(const SearchConfig *config) {
    const Duplicates rule = config_duplicates(config);
    return rule == DUPLICATES_REACHED || rule == DUPLICATES_EXPANDED || rule == DUPLICATES_PATH;
}

static void list_child(Lister *lister, const TreeEvent *event) {
    const Tree *tree = lister->tree;
    const TreeId node = event->node;
    const bool walks = is_walking(tree, event->step);
    const bool has_ends = algorithm_is_bidirectional(tree->config.algorithm);
    pop_once(lister);
    add(lister, FINE_CHILD, walks ? LINE_ROUND : LINE_CHILD, node, false);
    if (has_line(lister, LINE_COST))
        add(lister, FINE_COST, LINE_COST, node, false);
    if (has_ends)
        add(lister, FINE_GOAL_TEST, LINE_GOAL, node, node == tree->goal);
    if (has_ends && node == tree->goal)
        return;
    if (checks_children(&tree->config) && !walks)
        add(lister, FINE_DUPLICATE_TEST, LINE_DUPLICATE, node, event->kind == EVENT_DROPPED);
    if (event->kind != EVENT_DROPPED && has_line(lister, LINE_CUT))
        add(lister, FINE_CUT_TEST, LINE_CUT, node, event->kind == EVENT_OVER_BOUND);
    if (event->kind != EVENT_ADDED)
        return;
    add(lister, FINE_PUSH, walks ? LINE_ROUND : LINE_PUSH, node, false);
    if (config_goal_test(&tree->config) == GOAL_TEST_GENERATE && !has_ends)
        add(lister, FINE_GOAL_TEST, LINE_GOAL, node, node == tree->goal);
}

/* Nodes that are thrown away together make one fine step, with the backing up that follows. */
static void list_discard(Lister *lister, const TreeEvent *event) {
    FineSteps *fine = lister->fine;
    FineStep *last = fine->count > 0 ? &fine->items[fine->count - 1] : NULL;
    if (last && last->kind == FINE_DISCARD && event[-1].kind == EVENT_DISCARDED) {
        last->event_count++;
    } else {
        const LineRole line = has_line(lister, LINE_BACK_UP) ? LINE_BACK_UP : LINE_SELECT;
        last = add(lister, FINE_DISCARD, has_line(lister, line) ? line : LINE_POP, NO_TREE_NODE,
                   false);
    }
    if (event->kind == EVENT_BACKED_UP)
        last->node = event->node;
}

static void list_event(Lister *lister, const TreeEvent *event) {
    const Tree *tree = lister->tree;
    switch ((SearchEventKind)event->kind) {
    case EVENT_ADDED:
    case EVENT_DROPPED:
    case EVENT_OVER_BOUND:
        if (tree->nodes[event->node].parent == NO_TREE_NODE)
            add(lister, FINE_ROUND, LINE_ROUND, event->node, false);
        else
            list_child(lister, event);
        break;
    case EVENT_EXPANDED:
        if (!lister->has_popped) {
            pop_once(lister);
            add(lister, FINE_CHILD, LINE_CHILD, NO_TREE_NODE, false);
        }
        if (has_line(lister, LINE_COOL))
            add(lister, FINE_COOL, LINE_COOL, event->node, false);
        break;
    case EVENT_GOAL:
    case EVENT_SKIPPED:
    case EVENT_AT_LIMIT:
        if (!lister->has_popped) /* or else the goal is a child, and has had its test */
            list_taking(lister, event->node, (SearchEventKind)event->kind);
        break;
    case EVENT_DISCARDED:
    case EVENT_BACKED_UP:
        list_discard(lister, event);
        break;
    default: /* a superseded node goes with the push of the cheaper one */
        break;
    }
}

static uint32_t first_event_of(const Tree *tree, uint32_t number) {
    uint32_t low = 0;
    uint32_t high = tree->event_count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (tree->events[middle].step < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t fine_list(FineSteps *fine, const Tree *tree, uint32_t number) {
    if (fine->number == number)
        return fine->count;
    fine->number = number;
    fine->count = 0;
    Lister lister = {fine, tree, first_event_of(tree, number), false};
    if (number == 0) {
        add(&lister, FINE_START, LINE_START, tree->count > 0 ? 0 : NO_TREE_NODE, false);
        return fine->count;
    }
    for (; lister.event < tree->event_count && tree->events[lister.event].step == number;
         lister.event++)
        list_event(&lister, &tree->events[lister.event]);
    const bool has_failed = tree->status != SEARCH_RUNNING && tree->status != SEARCH_SOLVED;
    if ((number == tree->steps && has_failed) || fine->count == 0)
        add(&lister, FINE_END, LINE_FAIL, NO_TREE_NODE, tree->status != SEARCH_LIMIT);
    return fine->count;
}

/* ---- Standing at one ---- */

FinePosition fine_position(FineSteps *fine, const Tree *tree, uint32_t whole, int64_t further) {
    for (; further < 0 && whole > 0; whole--)
        further += fine_list(fine, tree, whole);
    for (; whole < tree->steps && further >= fine_list(fine, tree, whole + 1); whole++)
        further -= fine->count;
    return (FinePosition){whole, further > 0 && whole < tree->steps ? (uint32_t)further : 0};
}

static void take_discards(uint8_t *progress, const Tree *tree, const FineStep *fine) {
    for (uint32_t i = 0; i < fine->event_count; i++) {
        const TreeEvent *event = &tree->events[fine->first_event + i];
        progress[event->node] |= event->kind == EVENT_BACKED_UP
                                     ? PROGRESS_JOINED | PROGRESS_BACKED_UP
                                     : PROGRESS_LEFT | PROGRESS_SETTLED;
    }
}

/* Does what a fine step does, to `progress` and to the counts and the current node of `step`. */
static void take(uint8_t *progress, TreeStep *step, const Tree *tree, const FineStep *fine) {
    const TreeId node = fine->node;
    switch (fine->kind) {
    case FINE_ROUND:
        progress[node] |= PROGRESS_JOINED;
        step->node_count = node + 1;
        step->current = node;
        break;
    case FINE_DISCARD:
        take_discards(progress, tree, fine);
        step->current = node != NO_TREE_NODE ? node : step->current;
        break;
    case FINE_POP:
    case FINE_RESTART:
        progress[node] |= PROGRESS_LEFT;
        step->current = node;
        break;
    case FINE_CHILD:
        progress[step->current] |= PROGRESS_SETTLED;
        step->expanded_count = step->number + 1;
        step->node_count += node != NO_TREE_NODE;
        break;
    case FINE_PUSH:
        progress[node] |= PROGRESS_JOINED;
        if (tree->events[fine->first_event].known != NO_TREE_NODE)
            progress[tree->events[fine->first_event].known] |= PROGRESS_LEFT | PROGRESS_SETTLED;
        break;
    case FINE_END:
        break;
    default: /* only a test that holds decides anything */
        if (fine->holds)
            progress[node] |= PROGRESS_SETTLED | (fine->kind == FINE_SKIP_TEST ? PROGRESS_LEFT : 0);
        break;
    }
}

FineStep fine_go_to(FineSteps *fine, TreeStep *step, const Tree *tree, FinePosition position) {
    step_go_to(step, tree, position.whole);
    if (position.fine == 0)
        return fine->items[fine_list(fine, tree, step->number) - 1];
    fine_list(fine, tree, step->number + 1);
    memset(fine->progress, 0, tree->count);
    for (uint32_t i = 0; i < position.fine; i++)
        take(fine->progress, step, tree, &fine->items[i]);
    step_go_within(step, tree, fine->progress, step->current);
    return fine->items[position.fine - 1];
}

uint32_t fine_generated(const TreeStep *step, const Tree *tree) {
    uint32_t roots = 0;
    while ((int)roots < tree->root_count && tree->roots[roots].node < step->node_count)
        roots++;
    return step->node_count - roots;
}
