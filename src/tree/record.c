/* Records a tree by running the search with an observer that notes every event. The tree
 * therefore cannot disagree with the search. */
#include "tilescope/tree/tree.h"

#include <math.h>
#include <stdlib.h>

/* A step makes at most four children, and may first begin a round or two. */
enum { MOST_NODES_IN_A_STEP = 8 };

/* A node is made and leaves the frontier. An expansion makes a node, but for the very last, and a
 * recursion backs up from it. */
enum { MOST_EVENTS_FOR_A_NODE = 5 };

typedef struct {
    Tree *tree;
    TreeId *tree_ids; /* by the engine's number for a node, which depth-first uses again */
    NodeId last_known;
    CancelToken cancel;
    unsigned refused_moves; /* a bit for each, since annealing last moved */
    uint64_t stored;        /* the count of nodes held, as the last child was added */
    uint32_t events_in_step;
} Recorder;

/* A stack gets its children in reverse, so there the newest goes first. */
static void link_child(Tree *tree, TreeId id) {
    TreeNode *node = &tree->nodes[id];
    TreeNode *parent = &tree->nodes[node->parent];
    node->root = parent->root;
    if (parent->first_child == NO_TREE_NODE || tree->config.algorithm->frontier == FRONTIER_STACK) {
        node->next_sibling = parent->first_child;
        parent->first_child = id;
    } else if (tree->nodes[id - 1].parent == node->parent) {
        tree->nodes[id - 1].next_sibling = id;
    } else { /* after the last child of the parent's earlier expansion */
        tree->nodes[tree_count_at(tree, parent->last_expanded_at) - 1].next_sibling = id;
    }
}

static TreeId add_node(Recorder *recorder, const SearchEvent *event, Fate fate) {
    Tree *tree = recorder->tree;
    const TreeId id = tree->count++;
    const uint32_t step = (uint32_t)event->counters->steps;
    tree->nodes[id] = (TreeNode){
        .g = event->g,
        .h = event->h,
        .parent = event->parent == NO_NODE ? NO_TREE_NODE : recorder->tree_ids[event->parent],
        .first_child = NO_TREE_NODE,
        .next_sibling = NO_TREE_NODE,
        .depth = event->depth,
        .added_at = step,
        .settled_at = fate == FATE_WAITING ? NEVER : step,
        .root = (uint16_t)tree->root_count,
        .move = (uint8_t)event->move,
        .fate = (uint8_t)fate,
    };
    state_copy(tree->shape, tree->states + (size_t)id * tree->shape.words, event->state);
    if (event->parent == NO_NODE)
        tree->roots[tree->root_count++] = (TreeRoot){id, event->counters->bound};
    else
        link_child(tree, id);
    tree->lowest_rank = fmin(tree->lowest_rank, tree_rank(tree, id));
    tree->highest_rank = fmax(tree->highest_rank, tree_rank(tree, id));
    f_range_add(&tree->f_range, tree_rank(tree, id), false);
    return id;
}

static TreeId settle(Recorder *recorder, const SearchEvent *event, Fate fate) {
    const TreeId id = recorder->tree_ids[event->node];
    recorder->tree->nodes[id].fate = (uint8_t)fate;
    recorder->tree->nodes[id].settled_by = recorder->tree->event_count;
    recorder->tree->nodes[id].settled_at = (uint32_t)event->counters->steps;
    return id;
}

/* Two ends meet in a child that was dropped because the other end already had its board. */
static void record_goal(Recorder *recorder, const SearchEvent *event) {
    Tree *tree = recorder->tree;
    if (algorithm_is_bidirectional(tree->config.algorithm) && event->depth > 0) {
        tree->goal = tree->count - 1;
        tree->goal_twin = recorder->tree_ids[recorder->last_known];
        tree->nodes[tree->goal].fate = FATE_MEETING;
    } else {
        tree->goal = settle(recorder, event, FATE_GOAL);
    }
}

/* A node stays expanded from its first expansion, except that a recursion may back up to it. */
static void record_expansion(Recorder *recorder, const SearchEvent *event) {
    Tree *tree = recorder->tree;
    const TreeId id = recorder->tree_ids[event->node];
    TreeNode *node = &tree->nodes[id];
    const SearchCounters *counters = event->counters;
    tree->expansions[tree->expanded_count] = (Expansion){
        .earlier = node->last_expanded_at,
        .backed_up_at = NEVER,
        .f = tree_f_at(tree, id, (uint32_t)counters->steps),
        .limit = counters->bound,
        .temperature = counters->temperature,
        .restarts = counters->round - 1,
        .sideways_steps = counters->sideways_steps,
        .walk_moves_left = counters->walk_moves_left,
    };
    if (node->last_expanded_at == 0 && !algorithm_is_recursive(tree->config.algorithm))
        settle(recorder, event, FATE_EXPANDED);
    f_range_add(&tree->f_range, tree_rank(tree, id), true);
    tree->expanded[tree->expanded_count++] = id;
    node->last_expanded_at = tree->expanded_count;
}

static void record_backing_up(Recorder *recorder, const SearchEvent *event) {
    Tree *tree = recorder->tree;
    const TreeNode *node = &tree->nodes[recorder->tree_ids[event->node]];
    Expansion *expansion = &tree->expansions[node->last_expanded_at - 1];
    expansion->backed_up_at = (uint32_t)event->counters->steps;
    expansion->backed_up_f = event->backed_up_f;
}

static void record_refusal(Recorder *recorder, const SearchEvent *event) {
    const TreeId id = add_node(recorder, event, FATE_REFUSED);
    const unsigned move = 1U << event->move;
    recorder->tree->nodes[id].is_refused_again = (recorder->refused_moves & move) != 0;
    recorder->refused_moves |= move;
}

static Fate fate_of_departure(const Algorithm *algorithm, SearchEventKind kind) {
    if (algorithm_is_recursive(algorithm))
        return FATE_FORGOTTEN;
    if (algorithm_anneals(algorithm))
        return FATE_FROZEN;
    switch (kind) {
    case EVENT_AT_LIMIT:
        return FATE_AT_LIMIT;
    case EVENT_SKIPPED:
        return FATE_SKIPPED;
    case EVENT_SUPERSEDED:
        return FATE_SUPERSEDED;
    default:
        return FATE_DISCARDED;
    }
}

/* A cheaper path takes the place of the old one, so the nodes held stay as many. */
static bool is_cheaper_path(Recorder *recorder, const SearchEvent *event) {
    const SearchConfig *config = &recorder->tree->config;
    const bool holds_as_many = event->counters->stored == recorder->stored;
    recorder->stored = event->counters->stored;
    return holds_as_many && event->parent != NO_NODE &&
           algorithm_takes_cheaper_paths(config->algorithm) &&
           config_duplicates(config) == DUPLICATES_REACHED;
}

static void log_event(Recorder *recorder, const SearchEvent *event) {
    Tree *tree = recorder->tree;
    TreeEvent entry = {.step = (uint32_t)event->counters->steps,
                       .node = tree->count - 1,
                       .known = NO_TREE_NODE,
                       .kind = (uint16_t)event->kind};
    const TreeEvent last = tree->event_count > 0 ? tree->events[tree->event_count - 1] : entry;
    if (event->kind == EVENT_GOAL)
        entry.node = tree->goal;
    else if (event->kind == EVENT_DROPPED && event->node != NO_NODE)
        entry.known = recorder->tree_ids[event->node];
    else if (event->kind != EVENT_DROPPED && event->kind != EVENT_OVER_BOUND)
        entry.node = recorder->tree_ids[event->node];
    entry.is_cheaper = event->kind == EVENT_ADDED && is_cheaper_path(recorder, event);
    if (last.kind == EVENT_SUPERSEDED)
        entry.known = last.node;
    recorder->events_in_step = last.step == entry.step ? recorder->events_in_step + 1 : 1;
    tree->most_events_in_a_step = max_u32(tree->most_events_in_a_step, recorder->events_in_step);
    tree->events[tree->event_count++] = entry;
}

static void record_event(void *context, const Search *search, const SearchEvent *event) {
    (void)search;
    Recorder *recorder = context;
    Tree *tree = recorder->tree;
    switch (event->kind) {
    case EVENT_ADDED:
        recorder->tree_ids[event->node] = add_node(recorder, event, FATE_WAITING);
        recorder->refused_moves = 0;
        break;
    case EVENT_DROPPED:
        add_node(recorder, event, FATE_DUPLICATE);
        recorder->last_known = event->node;
        break;
    case EVENT_OVER_BOUND:
        if (algorithm_anneals(tree->config.algorithm))
            record_refusal(recorder, event);
        else
            add_node(recorder, event, FATE_OVER_BOUND);
        break;
    case EVENT_EXPANDED:
        record_expansion(recorder, event);
        break;
    case EVENT_BACKED_UP:
        record_backing_up(recorder, event);
        break;
    case EVENT_GOAL:
        record_goal(recorder, event);
        break;
    default:
        settle(recorder, event, fate_of_departure(tree->config.algorithm, event->kind));
        break;
    }
    log_event(recorder, event);
}

static bool is_interrupted(void *context) {
    const Recorder *recorder = context;
    return cancel_requested(recorder->cancel);
}

static uint64_t steps_with_room(const Tree *tree, uint32_t most_nodes) {
    return min_u64((most_nodes - tree->count) / MOST_NODES_IN_A_STEP,
                   (TREE_MAX_ROOTS - tree->root_count) / 2);
}

static bool run_search(Recorder *recorder, const Board *goal, uint32_t most_nodes) {
    Tree *tree = recorder->tree;
    SearchConfig untimed = tree->config;
    untimed.limits.seconds = INFINITY; /* a time limit would fall on another step in each run */
    const SearchObserver observer = {recorder, EVENT_ALL, record_event, {is_interrupted, recorder}};
    Search *search = search_create(&untimed, &tree->start, goal, &observer);
    if (!search)
        return false;
    while (search_status(search) == SEARCH_RUNNING && steps_with_room(tree, most_nodes) > 0)
        search_advance(search, steps_with_room(tree, most_nodes));
    tree->status = search_status(search);
    tree->steps = (uint32_t)search_counters(search)->steps;
    search_destroy(search);
    return tree->status != SEARCH_CANCELLED;
}

/* The arrays have their full size from the start; a system gives pages only as they are used. */
Tree *tree_record(const SearchConfig *config, const Board *start, const Board *goal,
                  uint32_t most_nodes, CancelToken cancel) {
    Tree *tree = calloc(1, sizeof *tree);
    if (!tree)
        return NULL;
    tree->config = *config;
    tree->start = *start;
    tree->shape = state_shape(start->size);
    tree->goal = tree->goal_twin = NO_TREE_NODE;
    tree->lowest_rank = INFINITY;
    tree->nodes = malloc(most_nodes * sizeof *tree->nodes);
    tree->states = malloc((size_t)most_nodes * tree->shape.words * sizeof *tree->states);
    tree->expanded = malloc(most_nodes * sizeof *tree->expanded);
    tree->expansions = malloc(most_nodes * sizeof *tree->expansions);
    tree->events = malloc((size_t)most_nodes * MOST_EVENTS_FOR_A_NODE * sizeof *tree->events);
    Recorder recorder = {.tree = tree,
                         .tree_ids = malloc(most_nodes * sizeof *recorder.tree_ids),
                         .last_known = NO_NODE,
                         .cancel = cancel};
    const bool is_whole = tree->nodes && tree->states && tree->expanded && tree->expansions &&
                          tree->events && recorder.tree_ids &&
                          (!config_heuristic(config) ||
                           estimator_open(&tree->estimator, config_heuristic(config),
                                          config_costs(config), goal, cancel) ||
                           tree->estimator.outcome == TABLES_FAILED) &&
                          run_search(&recorder, goal, most_nodes) && tree_order_intervals(tree);
    free(recorder.tree_ids);
    if (is_whole)
        return tree;
    tree_destroy(tree);
    return NULL;
}
