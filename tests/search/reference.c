#include "search/reference.h"

#include "search/reference_bidir.h"
#include "search/reference_heap.h"
#include "search/reference_heuristic.h"
#include "support/plain.h"
#include "support/testing.h"
#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/random.h"

enum { MAX_NODES = MOVE_COUNT * REFERENCE_MAX_EXPANSIONS + 1, RECORD_SLOTS = 8191 };

typedef enum { BFS, DFS, DLS, IDDFS, UCS, HILL, GREEDY, BEAM, ASTAR, IDASTAR, RBFS, ANNEAL } Method;

typedef struct TreeNode {
    NodeView view;
    const struct TreeNode *parent;
} TreeNode;

/* What is known of one board that was ever added. Rounds count from 1. */
typedef struct {
    Board board;
    uint32_t added_in_round;
    uint32_t expanded_in_round;
    const TreeNode *cheapest;
} Record;

typedef struct {
    const Problem *problem;
    Method method;
    Duplicates duplicates;
    Ties ties;
    Trace *trace;
    SearchStatus status;
    SearchCounters counters;
    double least_cut_off;
    uint64_t expanded_before_round;
    const TreeNode *last_expanded;
    int node_count;
    TreeNode nodes[MAX_NODES];
    const TreeNode *frontier[MAX_NODES]; /* the oldest first */
    /* Under the ties of a library's heap. Nodes that have left the frontier may still be in it. */
    LibraryHeap heap;
    const TreeNode *beam[MAX_NODES]; /* what is left of it, the first at `beam_next` */
    int beam_next;
    int beam_count;
    Random random;
    uint32_t sideways_steps;
    int walk_moves_left;
    uint64_t walked_duplicates;
    uint32_t restarts;
    int record_count;
    Record records[MAX_NODES];
    Record *record_slots[RECORD_SLOTS];
} Run;

/* ---- What differs between the algorithms ---- */

static Method method_named(const char *name) {
    static const char *const names[] = {"bfs",    "dfs",  "dls",   "iddfs",   "ucs",  "hill",
                                        "greedy", "beam", "astar", "idastar", "rbfs", "anneal"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(names[i], name) == 0)
            return (Method)i;
    }
    FAIL("the algorithm \"%s\" needs a reference", name);
}

static bool is_bounded(Method method) {
    return method == DLS || method == IDDFS || method == IDASTAR;
}

static bool is_depth_first(Method method) {
    return method == DFS || is_bounded(method);
}

static bool follows_h_alone(Method method) {
    return method == HILL || method == GREEDY || method == BEAM || method == ANNEAL;
}

static bool is_informed(Method method) {
    return follows_h_alone(method) || method == ASTAR || method == IDASTAR || method == RBFS;
}

static bool is_lower(double a, double b) {
    return a < b - ROUNDING;
}

static double priority_of(const Run *run, const TreeNode *node) {
    return follows_h_alone(run->method) ? node->view.h : node->view.f;
}

static bool newer_goes_first(const Run *run, const TreeNode *newer, const TreeNode *older) {
    if (run->method == BFS || is_depth_first(run->method))
        return run->method != BFS;

    if (fabs(priority_of(run, newer) - priority_of(run, older)) > ROUNDING)
        return priority_of(run, newer) < priority_of(run, older);
    if (run->ties == TIES_LOW_G && newer->view.g != older->view.g)
        return newer->view.g < older->view.g;
    if (run->ties == TIES_LOW_G || run->ties == TIES_BOARD)
        return memcmp(newer->view.board.tiles, older->view.board.tiles, MAX_CELLS) < 0;
    if (run->ties == TIES_LOW_H)
        return !is_lower(older->view.h, newer->view.h);
    return run->ties == TIES_LIFO;
}

static bool uses_library_heap(const Run *run) {
    return run->ties == TIES_HEAPQ || run->ties == TIES_JAVA;
}

/* ---- Book-keeping ---- */

static Record *record_of(Run *run, const Board *board) {
    uint32_t slot = 0;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        slot = (slot * 101 + board->tiles[cell]) % RECORD_SLOTS;
    while (run->record_slots[slot] && !plain_same(&run->record_slots[slot]->board, board))
        slot = (slot + 1) % RECORD_SLOTS;
    if (!run->record_slots[slot]) {
        run->record_slots[slot] = &run->records[run->record_count++];
        run->record_slots[slot]->board = *board;
    }
    return run->record_slots[slot];
}

static bool was_expanded(Run *run, const Board *board) {
    return record_of(run, board)->expanded_in_round == run->counters.round;
}

/* Returns whether it was there. */
static bool remove_from_frontier(Run *run, const TreeNode *node) {
    uint64_t kept = 0;
    for (uint64_t i = 0; i < run->counters.frontier; i++) {
        if (run->frontier[i] != node)
            run->frontier[kept++] = run->frontier[i];
    }
    const bool was_there = kept < run->counters.frontier;
    run->counters.frontier = kept;
    return was_there;
}

static bool skips_expanded(const Run *run) {
    return run->duplicates == DUPLICATES_EXPANDED || run->duplicates == DUPLICATES_LATE;
}

static void solve_if_goal(Run *run, const TreeNode *node) {
    if (!plain_same(&node->view.board, &run->problem->goal))
        return;
    run->status = SEARCH_SOLVED;
    run->trace->result.cost = node->view.g;
    Path *path = &run->trace->result.path;
    assert_true(path_allocate(path, node->view.depth));
    for (; node->parent; node = node->parent)
        path->moves[node->view.depth - 1] = (uint8_t)node->view.move;
}

/* ---- Adding ---- */

static TreeNode make_node(const Run *run, const Board *board, const TreeNode *parent, Move move) {
    const Problem *problem = run->problem;
    NodeView view = {.board = *board,
                     .move = move,
                     .depth = parent ? parent->view.depth + 1 : 0,
                     .g = parent ? parent->view.g + reference_price(&problem->config.costs,
                                                                    &parent->view.board, move)
                                 : 0};
    if (is_informed(run->method))
        view.h = reference_heuristic(&problem->config, board, &problem->goal);
    view.f = (double)view.g + (run->method == ASTAR ? problem->config.weight : 1) * view.h;
    return (TreeNode){view, parent};
}

static bool is_on_own_path(const TreeNode *child) {
    for (const TreeNode *node = child->parent; node; node = node->parent) {
        if (plain_same(&node->view.board, &child->view.board))
            return true;
    }
    return false;
}

static bool is_duplicate(Run *run, const TreeNode *child) {
    if (run->walk_moves_left > 0)
        return false;
    if (run->duplicates == DUPLICATES_PATH)
        return is_on_own_path(child);
    if (run->duplicates == DUPLICATES_EXPANDED)
        return was_expanded(run, &child->view.board);
    const Record *record = record_of(run, &child->view.board);
    if (run->duplicates != DUPLICATES_REACHED || record->added_in_round != run->counters.round)
        return false;
    const bool takes_cheaper_paths = run->method == UCS || run->method == ASTAR;
    return !(takes_cheaper_paths && child->view.g < record->cheapest->view.g);
}

/* The nodes that must be held just after `newest` has been added. */
static uint64_t count_held(const Run *run, const TreeNode *newest) {
    const SearchCounters *counters = &run->counters;
    if (run->duplicates == DUPLICATES_REACHED) {
        uint64_t boards = run->walked_duplicates;
        for (int i = 0; i < run->record_count; i++)
            boards += run->records[i].added_in_round == counters->round;
        return boards;
    }
    if ((is_depth_first(run->method) && !skips_expanded(run)) || run->method == HILL ||
        run->method == RBFS || run->method == ANNEAL)
        return counters->frontier + newest->view.depth;
    return counters->frontier + counters->expanded - run->expanded_before_round;
}

static void add(Run *run, const TreeNode *made) {
    SearchCounters *counters = &run->counters;
    TreeNode *node = &run->nodes[run->node_count++];
    *node = *made;
    Record *record = record_of(run, &node->view.board);
    if (run->duplicates == DUPLICATES_REACHED && record->added_in_round == counters->round) {
        remove_from_frontier(run, record->cheapest);
        run->walked_duplicates += run->walk_moves_left > 0;
    }
    if (run->duplicates == DUPLICATES_REACHED || skips_expanded(run))
        counters->reached += record->added_in_round == 0;
    record->added_in_round = counters->round;
    record->cheapest = node;
    run->frontier[counters->frontier++] = node;
    if (uses_library_heap(run))
        library_heap_push(&run->heap, priority_of(run, node), node);
    if (counters->frontier > counters->max_frontier)
        counters->max_frontier = counters->frontier;
    counters->max_stored = max_u64(counters->max_stored, count_held(run, node));
    if (node->view.depth > counters->max_depth)
        counters->max_depth = node->view.depth;
    if (run->problem->config.goal_test == GOAL_TEST_GENERATE && run->method != RBFS &&
        run->method != ANNEAL)
        solve_if_goal(run, node);
}

static bool annealing_refuses(Run *run, const TreeNode *parent, const TreeNode *child) {
    const double rise_in_h = child->view.h - parent->view.h;
    return rise_in_h > ROUNDING && (double)(random_next(&run->random) >> 11) / 0x1p53 >=
                                       exp(-rise_in_h / run->counters.temperature);
}

/* One of the legal moves, in the move order. A walk does not undo the move before. */
static Move draw_move(Run *run, const TreeNode *node, bool may_undo) {
    Move moves[MOVE_COUNT];
    uint32_t count = 0;
    for (int i = 0; i < MOVE_COUNT; i++) {
        Board board = node->view.board;
        if (plain_move(&board, run->problem->config.order.moves[i]) &&
            (may_undo || !node->parent || !plain_same(&board, &node->parent->view.board)))
            moves[count++] = run->problem->config.order.moves[i];
    }
    return moves[random_below(&run->random, count)];
}

static void generate(Run *run, const TreeNode *parent, Move move) {
    Board board = parent->view.board;
    if (!plain_move(&board, move))
        return;
    if (run->duplicates == DUPLICATES_PARENT && parent->parent &&
        plain_same(&board, &parent->parent->view.board))
        return;
    run->counters.generated++;
    const TreeNode child = make_node(run, &board, parent, move);
    if (is_duplicate(run, &child) ||
        (run->method == ANNEAL && annealing_refuses(run, parent, &child)))
        return;
    if (run->method == IDASTAR && is_lower(run->counters.bound, child.view.f))
        run->least_cut_off = fmin(run->least_cut_off, child.view.f);
    else
        add(run, &child);
}

static void list_waiting(Run *run, WaitingList *list);

static void expand(Run *run, const TreeNode *node) {
    const Move *order = run->problem->config.order.moves;
    record_of(run, &node->view.board)->expanded_in_round = run->counters.round;
    run->last_expanded = node;
    run->counters.steps = ++run->counters.expanded;
    if (run->method == ANNEAL || run->walk_moves_left > 0) {
        generate(run, node, draw_move(run, node, run->method == ANNEAL));
    } else {
        for (int i = 0; i < MOVE_COUNT && run->status == SEARCH_RUNNING; i++)
            generate(run, node, order[is_depth_first(run->method) ? MOVE_COUNT - 1 - i : i]);
    }
    run->trace->after[run->counters.expanded - 1] = (Snapshot){node->view, run->counters};
    run->trace->after[run->counters.expanded - 1].counters.round += run->restarts;
    if (run->trace->waiting && run->method != RBFS)
        list_waiting(run, &run->trace->waiting[run->counters.expanded - 1]);
}

/* ---- Taking ---- */

static void begin_round(Run *run, double bound) {
    run->node_count = 0;
    run->expanded_before_round = run->counters.expanded;
    run->counters.round++;
    run->counters.bound = bound;
    run->least_cut_off = INFINITY;
    const TreeNode root = make_node(run, &run->problem->start, NULL, MOVE_NONE);
    add(run, &root);
}

/* The first of the frontier, or NULL. A beam is not part of it. */
static const TreeNode *pop_first(Run *run) {
    while (uses_library_heap(run) && run->heap.count > 0) {
        const TreeNode *node = library_heap_pop(&run->heap, run->ties);
        if (remove_from_frontier(run, node))
            return node;
    }
    const TreeNode *best = NULL;
    for (uint64_t i = 0; i < run->counters.frontier; i++) {
        if (!best || newer_goes_first(run, run->frontier[i], best))
            best = run->frontier[i];
    }
    remove_from_frontier(run, best);
    return best;
}

/* Empties the frontier, and then puts it back as it was. */
static void list_waiting(Run *run, WaitingList *list) {
    const size_t count = run->counters.frontier;
    const int heap_count = run->heap.count;
    const TreeNode *frontier[REFERENCE_MAX_LISTED];
    LibraryHeapEntry heap[REFERENCE_MAX_LISTED];
    assert_true(count <= REFERENCE_MAX_LISTED && heap_count <= REFERENCE_MAX_LISTED);
    memcpy(frontier, run->frontier, sizeof frontier);
    memcpy(heap, run->heap.entries, sizeof heap);
    NodeView *next = list->nodes;
    for (int i = run->beam_next; i < run->beam_count; i++) {
        remove_from_frontier(run, run->beam[i]);
        *next++ = run->beam[i]->view;
    }
    while (run->counters.frontier > 0)
        *next++ = pop_first(run)->view;
    memcpy(run->frontier, frontier, sizeof frontier);
    memcpy(run->heap.entries, heap, sizeof heap);
    run->counters.frontier = count;
    run->heap.count = heap_count;
}

static void discard_frontier(Run *run) {
    run->counters.frontier = 0;
    run->heap.count = 0;
}

static const TreeNode *pop_from_beam(Run *run) {
    if (run->beam_next == run->beam_count) {
        run->beam_next = run->beam_count = 0;
        while (run->counters.frontier > 0 && run->beam_count < (int)run->problem->config.beam_width)
            run->beam[run->beam_count++] = pop_first(run);
        discard_frontier(run);
        for (int i = 0; i < run->beam_count; i++)
            run->frontier[run->counters.frontier++] = run->beam[i];
    }
    const TreeNode *node = run->beam_count > 0 ? run->beam[run->beam_next++] : NULL;
    remove_from_frontier(run, node);
    return node;
}

/* NULL if there is nothing to take. */
static const TreeNode *pop_unskipped(Run *run) {
    for (;;) {
        const TreeNode *node = run->method == BEAM ? pop_from_beam(run) : pop_first(run);
        if (!node || !skips_expanded(run) || !was_expanded(run, &node->view.board))
            return node;
        run->counters.popped++;
    }
}

static const TreeNode *climb(Run *run) {
    const SearchConfig *config = &run->problem->config;
    const TreeNode *current = run->last_expanded;
    if (run->walk_moves_left > 0) {
        run->walk_moves_left--;
        return pop_first(run);
    }
    const TreeNode *best = pop_unskipped(run);
    discard_frontier(run);
    if (!current || (best && is_lower(best->view.h, current->view.h))) {
        run->sideways_steps = 0;
        return best;
    }
    if (best && !is_lower(current->view.h, best->view.h) &&
        run->sideways_steps++ < config->sideways)
        return best;
    if (run->restarts == config->restarts)
        return NULL;
    run->restarts++;
    run->sideways_steps = 0;
    run->walk_moves_left = 2 * size_cells(current->view.board.size);
    return current;
}

static const TreeNode *anneal(Run *run) {
    const TreeNode *node = run->counters.frontier > 0 ? pop_first(run) : run->last_expanded;
    if (run->last_expanded)
        run->counters.temperature *= run->problem->config.cooling;
    if (!node)
        FAIL("annealing has no node to go on from");
    const bool is_frozen = run->counters.temperature < 0.05;
    return is_frozen && !plain_same(&node->view.board, &run->problem->goal) ? NULL : node;
}

static const TreeNode *take(Run *run) {
    if (run->method == HILL)
        return climb(run);
    return run->method == ANNEAL ? anneal(run) : pop_unskipped(run);
}

static void examine(Run *run, const TreeNode *node) {
    if (!node)
        FAIL("there is no node to examine");
    run->counters.popped++;
    solve_if_goal(run, node);
    if (run->status == SEARCH_SOLVED)
        return;
    if ((run->method == DLS || run->method == IDDFS) && node->view.depth >= run->counters.bound) {
        run->least_cut_off = run->counters.bound + 1;
    } else if (run->counters.expanded == run->problem->config.limits.expansions) {
        run->frontier[run->counters.frontier++] = node;
        run->counters.popped--;
        run->status = SEARCH_LIMIT;
    } else {
        expand(run, node);
    }
}

typedef struct {
    const TreeNode *node;
    double f;
} Successor;

static void sort_stably(Successor *successors, int count) {
    for (int pass = 0; pass < count * count; pass++) {
        const int i = pass % count;
        if (i + 1 < count && is_lower(successors[i + 1].f, successors[i].f)) {
            const Successor later = successors[i + 1];
            successors[i + 1] = successors[i];
            successors[i] = later;
        }
    }
}

/* Recursive best-first search, with real recursion. Returns the node's backed-up value. */
/* NOLINTNEXTLINE(misc-no-recursion): the definition is recursive, and the engine's is not */
static double search_recursively(Run *run, const TreeNode *node, double stored_f, double limit) {
    run->counters.steps = run->counters.expanded + 1;
    run->counters.bound = limit;
    remove_from_frontier(run, node);
    const int first = run->node_count;
    examine(run, node);
    const int count = run->node_count - first;
    Successor successors[MOVE_COUNT + 1] = {{NULL, INFINITY}, {NULL, INFINITY}};
    for (int i = 0; i < count; i++)
        successors[i] =
            (Successor){&run->nodes[first + i], fmax(run->nodes[first + i].view.f, stored_f)};
    while (run->status == SEARCH_RUNNING) {
        sort_stably(successors, count);
        if (isinf(successors[0].f) || is_lower(limit, successors[0].f)) {
            for (int i = 0; i < count; i++)
                remove_from_frontier(run, successors[i].node);
            if (node->parent)
                run->frontier[run->counters.frontier++] = node;
            break;
        }
        successors[0].f = search_recursively(run, successors[0].node, successors[0].f,
                                             fmin(limit, successors[1].f));
    }
    return successors[0].f;
}

static void search_on(Run *run, bool solvable) {
    const bool deepens = run->method == IDDFS || run->method == IDASTAR;
    while (run->status == SEARCH_RUNNING) {
        /* The look at the frontier is a step, whether or not an expansion follows. */
        run->counters.steps = run->counters.expanded + 1;
        const TreeNode *node = take(run);
        if (node)
            examine(run, node);
        else if (deepens && isfinite(run->least_cut_off))
            begin_round(run, run->least_cut_off);
        else
            run->status = solvable ? SEARCH_STUCK : SEARCH_UNSOLVABLE;
    }
}

static void settle_rules(Run *run) {
    const SearchConfig *config = &run->problem->config;
    run->method = method_named(config->algorithm->name);
    run->duplicates = run->method == ANNEAL ? DUPLICATES_NONE : config->duplicates;
    if (run->method == RBFS && run->duplicates != DUPLICATES_PATH &&
        run->duplicates != DUPLICATES_NONE)
        run->duplicates = DUPLICATES_PARENT;
    if (run->duplicates == DUPLICATES_DEFAULT)
        run->duplicates = is_bounded(run->method) ? DUPLICATES_PARENT : DUPLICATES_REACHED;
    const bool has_priorities = run->method == UCS || run->method == HILL ||
                                run->method == GREEDY || run->method == BEAM ||
                                run->method == ASTAR;
    run->ties = has_priorities ? config->ties : TIES_DEFAULT;
    if (run->ties == TIES_DEFAULT)
        run->ties = run->method == UCS ? TIES_FIFO : TIES_LOW_H;
}

static double first_bound(const Run *run) {
    if (run->method == IDASTAR)
        return make_node(run, &run->problem->start, NULL, MOVE_NONE).view.h;
    if (run->method == RBFS)
        return INFINITY;
    return run->method == DLS ? run->problem->config.depth_limit : 0;
}

static bool heuristic_rules_out_search(const Run *run) {
    const Problem *problem = run->problem;
    const char *name = problem->config.heuristic->name;
    return is_informed(run->method) &&
           (!reference_heuristic_applies(name, &problem->goal) ||
            isinf(reference_heuristic(&problem->config, &problem->start, &problem->goal)));
}

static void run_from_start(const Problem *problem, bool solvable, Trace *trace) {
    Run *run = calloc(1, sizeof *run);
    assert_non_null(run);
    run->problem = problem;
    run->trace = trace;
    run->status = SEARCH_RUNNING;
    run->random = random_seeded(problem->config.seed);
    run->counters.temperature = problem->config.temperature;
    settle_rules(run);
    if (heuristic_rules_out_search(run))
        run->status = solvable ? SEARCH_STUCK : SEARCH_UNSOLVABLE;
    else
        begin_round(run, first_bound(run));
    if (run->method == RBFS && run->status == SEARCH_RUNNING)
        search_recursively(run, &run->nodes[0], run->nodes[0].view.f, INFINITY);
    search_on(run, solvable);
    run->counters.round += run->restarts;
    trace->result.status = run->status;
    trace->result.counters = run->counters;
    free(run);
}

Trace *reference_run(const Problem *problem, bool solvable) {
    return reference_run_listing(problem, solvable, NULL);
}

Trace *reference_run_listing(const Problem *problem, bool solvable, WaitingList *lists) {
    assert_true(problem->config.limits.expansions <= REFERENCE_MAX_EXPANSIONS);
    Trace *trace = calloc(1, sizeof *trace);
    assert_non_null(trace);
    trace->waiting = lists;
    if (strcmp(problem->config.algorithm->name, "bidir") == 0)
        reference_bidir_run(problem, trace);
    else
        run_from_start(problem, solvable, trace);
    return trace;
}

void trace_free(Trace *trace) {
    path_free(&trace->result.path);
    free(trace);
}
