#include "search/reference_bidir.h"

#include "search/reference_heuristic.h"
#include "support/plain.h"
#include "support/testing.h"

typedef struct TreeNode {
    NodeView view;
    const struct TreeNode *parent;
} TreeNode;

/* The nodes from `expanded` on are its frontier. */
typedef struct {
    int count;
    int expanded;
    TreeNode nodes[MOVE_COUNT * REFERENCE_MAX_EXPANSIONS + 1];
} End;

typedef struct {
    const Problem *problem;
    Trace *trace;
    SearchResult *result;
    End ends[2]; /* by from_goal */
} Run;

static const TreeNode *find(const End *end, const Board *board) {
    for (int i = 0; i < end->count; i++) {
        if (plain_same(&end->nodes[i].view.board, board))
            return &end->nodes[i];
    }
    return NULL;
}

/* The two nodes hold the same board. */
static void solve(Run *run, const TreeNode *from_start, const TreeNode *from_goal) {
    static const Move undoing[] = {[MOVE_UP] = MOVE_DOWN,
                                   [MOVE_DOWN] = MOVE_UP,
                                   [MOVE_LEFT] = MOVE_RIGHT,
                                   [MOVE_RIGHT] = MOVE_LEFT};
    Path *path = &run->result->path;
    run->result->cost = from_start->view.g + from_goal->view.g;
    assert_true(path_allocate(path, from_start->view.depth + from_goal->view.depth));
    for (; from_start->parent; from_start = from_start->parent)
        path->moves[from_start->view.depth - 1] = (uint8_t)from_start->view.move;
    for (; from_goal->parent; from_goal = from_goal->parent)
        path->moves[path->length - from_goal->view.depth] = (uint8_t)undoing[from_goal->view.move];
    run->result->status = SEARCH_SOLVED;
}

static void add(Run *run, End *end, const TreeNode *node) {
    SearchCounters *counters = &run->result->counters;
    end->nodes[end->count++] = *node;
    counters->max_stored = ++counters->reached;
    if (++counters->frontier > counters->max_frontier)
        counters->max_frontier = counters->frontier;
    if (node->view.depth > counters->max_depth)
        counters->max_depth = node->view.depth;
}

static void offer(Run *run, const Board *board, const TreeNode *parent, Move move, bool from_goal) {
    const uint32_t depth = parent ? parent->view.depth + 1 : 0;
    /* A solution makes the moves of the goal's tree in reverse. */
    const Costs *costs = &run->problem->config.costs;
    PathCost g = 0;
    if (parent)
        g = parent->view.g + (from_goal ? reference_price(costs, board, move_opposite(move))
                                        : reference_price(costs, &parent->view.board, move));
    const TreeNode node = {{.board = *board,
                            .move = move,
                            .depth = depth,
                            .g = g,
                            .f = (double)g,
                            .from_goal = from_goal},
                           parent};
    const TreeNode *met = find(&run->ends[!from_goal], board);
    if (met)
        solve(run, from_goal ? met : &node, from_goal ? &node : met);
    else if (!find(&run->ends[from_goal], board))
        add(run, &run->ends[from_goal], &node);
}

static void expand(Run *run, const TreeNode *node) {
    SearchCounters *counters = &run->result->counters;
    counters->frontier--;
    counters->popped = counters->steps = ++counters->expanded;
    for (int i = 0; i < MOVE_COUNT && run->result->status == SEARCH_RUNNING; i++) {
        const Move move = run->problem->config.order.moves[i];
        Board board = node->view.board;
        if (plain_move(&board, move)) {
            counters->generated++;
            offer(run, &board, node, move, node->view.from_goal);
        }
    }
    run->trace->after[counters->expanded - 1] = (Snapshot){node->view, *counters};
}

/* The look at the frontier that ends a search is a step. */
static void give_up(Run *run, SearchStatus status) {
    run->result->counters.steps++;
    run->result->status = status;
}

static void expand_layer(Run *run, End *end) {
    const int layer_end = end->count;
    while (end->expanded < layer_end && run->result->status == SEARCH_RUNNING) {
        if (run->result->counters.expanded == run->problem->config.limits.expansions)
            give_up(run, SEARCH_LIMIT);
        else
            expand(run, &end->nodes[end->expanded++]);
    }
    if (run->result->status == SEARCH_RUNNING && end->expanded == end->count)
        give_up(run, SEARCH_UNSOLVABLE);
}

void reference_bidir_run(const Problem *problem, Trace *trace) {
    Run *run = calloc(1, sizeof *run);
    assert_non_null(run);
    run->problem = problem;
    run->trace = trace;
    run->result = &trace->result;
    run->result->status = SEARCH_RUNNING;
    run->result->counters.round = 1;
    offer(run, &problem->start, NULL, MOVE_NONE, false);
    offer(run, &problem->goal, NULL, MOVE_NONE, true);
    for (int turn = 0; run->result->status == SEARCH_RUNNING; turn++)
        expand_layer(run, &run->ends[turn % 2]);
    free(run);
}
