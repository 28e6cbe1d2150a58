#include "search/reference.h"

#include "search/reference_bidir.h"
#include "search/reference_heuristic.h"
#include "support/plain.h"
#include "support/testing.h"
#include "tilescope/base/numbers.h"

enum { MAX_NODES = MOVE_COUNT * REFERENCE_MAX_EXPANSIONS + 1, RECORD_SLOTS = 8191 };

typedef enum { BFS, DFS, DLS, IDDFS, UCS, HILL, GREEDY, BEAM, ASTAR, IDASTAR } Method;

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
    int record_count;
    Record records[MAX_NODES];
    Record *record_slots[RECORD_SLOTS];
} Run;

/* ---- What differs between the algorithms ---- */

static Method method_named(const char *name) {
    static const char *const names[] = {"bfs",  "dfs",    "dls",  "iddfs", "ucs",
                                        "hill", "greedy", "beam", "astar", "idastar"};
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
    return method == HILL || method == GREEDY || method == BEAM;
}

static bool is_informed(Method method) {
    return follows_h_alone(method) || method == ASTAR || method == IDASTAR;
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
    if (run->method == BEAM && newer->view.depth != older->view.depth)
        return newer->view.depth < older->view.depth;
    if (fabs(priority_of(run, newer) - priority_of(run, older)) > ROUNDING)
        return priority_of(run, newer) < priority_of(run, older);
    if (run->ties == TIES_LOW_H)
        return !is_lower(older->view.h, newer->view.h);
    return run->ties == TIES_LIFO;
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

static void remove_from_frontier(Run *run, const TreeNode *node) {
    uint64_t kept = 0;
    for (uint64_t i = 0; i < run->counters.frontier; i++) {
        if (run->frontier[i] != node)
            run->frontier[kept++] = run->frontier[i];
    }
    run->counters.frontier = kept;
}

static void solve_if_goal(Run *run, const TreeNode *node) {
    if (!plain_same(&node->view.board, &run->problem->goal))
        return;
    run->status = SEARCH_SOLVED;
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
                     .g = parent ? parent->view.g + 1 : 0};
    if (is_informed(run->method))
        view.h = reference_heuristic(problem->config.heuristic->name, board, &problem->goal);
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
        uint64_t boards = 0;
        for (int i = 0; i < run->record_count; i++)
            boards += run->records[i].added_in_round == counters->round;
        return boards;
    }
    if (is_depth_first(run->method) && run->duplicates != DUPLICATES_EXPANDED)
        return counters->frontier + newest->view.depth;
    return counters->frontier + counters->expanded - run->expanded_before_round;
}

static void add(Run *run, const TreeNode *made) {
    SearchCounters *counters = &run->counters;
    TreeNode *node = &run->nodes[run->node_count++];
    *node = *made;
    Record *record = record_of(run, &node->view.board);
    if (run->duplicates == DUPLICATES_REACHED && record->added_in_round == counters->round)
        remove_from_frontier(run, record->cheapest);
    if (run->duplicates == DUPLICATES_REACHED || run->duplicates == DUPLICATES_EXPANDED)
        counters->reached += record->added_in_round == 0;
    record->added_in_round = counters->round;
    record->cheapest = node;
    run->frontier[counters->frontier++] = node;
    if (counters->frontier > counters->max_frontier)
        counters->max_frontier = counters->frontier;
    counters->max_stored = max_u64(counters->max_stored, count_held(run, node));
    if (node->view.depth > counters->max_depth)
        counters->max_depth = node->view.depth;
    if (run->problem->config.goal_test == GOAL_TEST_GENERATE)
        solve_if_goal(run, node);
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
    if (is_duplicate(run, &child))
        return;
    if (run->method == IDASTAR && is_lower(run->counters.bound, child.view.f))
        run->least_cut_off = fmin(run->least_cut_off, child.view.f);
    else
        add(run, &child);
}

static void expand(Run *run, const TreeNode *node) {
    const Move *order = run->problem->config.order.moves;
    record_of(run, &node->view.board)->expanded_in_round = run->counters.round;
    run->last_expanded = node;
    run->counters.steps = ++run->counters.expanded;
    for (int i = 0; i < MOVE_COUNT && run->status == SEARCH_RUNNING; i++)
        generate(run, node, order[is_depth_first(run->method) ? MOVE_COUNT - 1 - i : i]);
    run->trace->after[run->counters.expanded - 1] = (Snapshot){node->view, run->counters};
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

/* Once the frontier holds only children of the last beam, the worst go until the rest fit. */
static void choose_beam(Run *run) {
    if (!run->last_expanded || run->frontier[0]->view.depth == run->last_expanded->view.depth)
        return;
    while (run->counters.frontier > run->problem->config.beam_width) {
        const TreeNode *worst = run->frontier[0];
        for (uint64_t i = 1; i < run->counters.frontier; i++) {
            if (!newer_goes_first(run, run->frontier[i], worst))
                worst = run->frontier[i];
        }
        remove_from_frontier(run, worst);
    }
}

/* NULL if there is nothing to take. */
static const TreeNode *take(Run *run) {
    if (run->method == BEAM)
        choose_beam(run);
    const TreeNode *best = NULL;
    for (uint64_t i = 0; i < run->counters.frontier; i++) {
        if (!best || newer_goes_first(run, run->frontier[i], best))
            best = run->frontier[i];
    }
    remove_from_frontier(run, best);
    if (run->method != HILL || !best || !run->last_expanded)
        return best;
    run->counters.frontier = 0;
    return is_lower(best->view.h, run->last_expanded->view.h) ? best : NULL;
}

static void examine(Run *run, const TreeNode *node) {
    run->counters.popped++;
    if (run->duplicates == DUPLICATES_EXPANDED && was_expanded(run, &node->view.board))
        return;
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
    run->duplicates = config->duplicates;
    if (run->duplicates == DUPLICATES_DEFAULT)
        run->duplicates = is_bounded(run->method) ? DUPLICATES_PARENT : DUPLICATES_REACHED;
    run->ties = config->ties;
    if (run->ties == TIES_DEFAULT)
        run->ties = run->method == UCS ? TIES_FIFO : TIES_LOW_H;
}

static double first_bound(const Run *run) {
    if (run->method == IDASTAR)
        return make_node(run, &run->problem->start, NULL, MOVE_NONE).view.h;
    return run->method == DLS ? run->problem->config.depth_limit : 0;
}

static bool heuristic_rules_out_search(const Run *run) {
    const Problem *problem = run->problem;
    const char *name = problem->config.heuristic->name;
    return is_informed(run->method) &&
           (!reference_heuristic_applies(name, problem->start.size) ||
            isinf(reference_heuristic(name, &problem->start, &problem->goal)));
}

static void run_from_start(const Problem *problem, bool solvable, Trace *trace) {
    Run *run = calloc(1, sizeof *run);
    assert_non_null(run);
    run->problem = problem;
    run->trace = trace;
    run->status = SEARCH_RUNNING;
    settle_rules(run);
    if (heuristic_rules_out_search(run))
        run->status = solvable ? SEARCH_STUCK : SEARCH_UNSOLVABLE;
    else
        begin_round(run, first_bound(run));
    search_on(run, solvable);
    trace->result.status = run->status;
    trace->result.counters = run->counters;
    free(run);
}

Trace *reference_run(const Problem *problem, bool solvable) {
    assert_true(problem->config.limits.expansions <= REFERENCE_MAX_EXPANSIONS);
    Trace *trace = calloc(1, sizeof *trace);
    assert_non_null(trace);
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
