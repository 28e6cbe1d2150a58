/* The life of a search: making its plan, advancing it by the general loop or a fast path, and
 * reading what it has done. */
#include "search/custom/estimate.h"
#include "search/fast/fast_path.h"
#include "search/loop.h"
#include "search/reached.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"
#include "tilescope/puzzle/parity.h"

#include <math.h>
#include <stdlib.h>

/* A stack gives back last what it got first, so it gets the moves in reverse. */
static void plan_legal_moves(Plan *plan) {
    const bool reversed = plan->algorithm->frontier == FRONTIER_STACK;
    for (int cell = 0; cell < plan->shape.cells; cell++) {
        LegalMoves *legal_moves = &plan->legal_moves[cell];
        for (int i = 0; i < MOVE_COUNT; i++) {
            const Move move = plan->config.order.moves[reversed ? MOVE_COUNT - 1 - i : i];
            const int neighbour = size_neighbour(plan->start.size, cell, move);
            if (neighbour != NO_CELL) {
                legal_moves->place_of[move] = legal_moves->count;
                legal_moves->moves[legal_moves->count].move = move;
                legal_moves->moves[legal_moves->count++].cell = neighbour;
            }
        }
    }
}

static void make_plan(Plan *plan, const SearchConfig *config, const Board *start,
                      const Board *goal) {
    plan->config = *config;
    plan->algorithm = config->algorithm;
    plan->goal_test = config_goal_test(config);
    plan->duplicates = config_duplicates(config);
    plan->heuristic = config_heuristic(config);
    plan->costs = *config_costs(config);
    plan->start = *start;
    plan->goal = *goal;
    plan->shape = state_shape(start->size);
    plan->goal_state = state_from_board(plan->shape, goal);
    reached_plan(plan);
    plan_legal_moves(plan);
}

Search *search_create(const SearchConfig *config, const Board *start, const Board *goal,
                      const SearchObserver *observer) {
    const SearchConfig sized = config_for_puzzle(config, start, goal);
    Search *search = calloc(1, sizeof *search + sized.algorithm->own_state_bytes);
    if (!search)
        return NULL;
    Plan *plan = &search->plan;
    make_plan(plan, &sized, start, goal);
    if (observer)
        plan->observer = *observer;
    search_restart(search);
    return search;
}

static void free_progress(Search *search) {
    pool_free(&search->pool, &search->budget);
    frontier_free(&search->frontier, &search->budget);
    reached_free(search);
    fast_path_free(search);
    if (search->plan.algorithm->free_own_state)
        search->plan.algorithm->free_own_state(search);
    search_result_free(&search->result);
}

void search_destroy(Search *search) {
    if (!search)
        return;
    free_progress(search);
    estimator_close(&search->plan.estimator);
    free(search);
}

static uint64_t memory_limit(const Plan *plan) {
    return min_u64(plan->config.limits.bytes, platform_most_search_bytes());
}

/* Tables count as the search's memory, although other searches may share them. */
static bool open_estimator(Search *search, bool is_ruled_out) {
    Plan *plan = &search->plan;
    const TableRequest request = {
        .cancel = plan->observer.cancel,
        .threads = plan->config.threads,
        .memory_limit = max_u64(memory_limit(plan), 1),
        .never_builds = is_ruled_out,
    };
    const bool is_open = plan->estimator.heuristic && plan->estimator.outcome == TABLES_READY;
    if (!is_open && !estimator_open_as_requested(&plan->estimator, plan->heuristic, &plan->costs,
                                                 &plan->goal, &request))
        return false;
    search->budget.used = search->budget.peak = plan->estimator.pdb.bytes;
    /* From here on a custom heuristic has the promises that were checked for this goal. */
    if (plan->heuristic->custom)
        plan->heuristic = plan->config.heuristic = plan->estimator.heuristic;
    return true;
}

/* If h is infinite for one board, it is for all that it can reach, so only the start is tested. */
static void begin_unless_ruled_out(Search *search) {
    const Plan *plan = &search->plan;
    const char *why_not = plan->heuristic ? heuristic_why_not(plan->heuristic, &plan->goal) : NULL;
    const bool is_ruled_out =
        plan->config.check_parity && !parity_can_reach(&plan->start, &plan->goal);
    const bool is_ready = !plan->heuristic || open_estimator(search, is_ruled_out);
    if (is_ruled_out)
        ending_ruled_out_by_parity(search);
    else if (!is_ready)
        ending_without_tables(search, plan->estimator.outcome);
    else if (why_not)
        ending_stuck(search, text_of("%s", why_not), "Choose another heuristic.");
    else if (isinf(search_current(search).h))
        ending_ruled_out_by_heuristic(search);
    else
        loop_begin(search);
    ending_if_heuristic_failed(search);
}

void search_restart(Search *search) {
    free_progress(search);
    const Plan *plan = &search->plan;
    *search = (Search){
        .plan = *plan,
        .budget = {.limit = memory_limit(plan)},
        .pool = pool_empty(plan->shape,
                           plan->reached == REACHED_IN_INDEX || plan->reached == REACHED_ON_PATH,
                           !costs_are_unit(&plan->costs)),
        .frontier = {.kind = plan->algorithm->frontier,
                     .ties = config_ties(&plan->config),
                     .pool = &search->pool},

        .current = NO_NODE,
    };
    memset(search->own_state, 0, plan->algorithm->own_state_bytes);
    begin_unless_ruled_out(search);
}

void search_change_rules(Search *search, const SearchConfig *rules) {
    const Plan old = search->plan;
    SearchConfig config = old.config;
    config_copy_rules(&config, rules);
    search->plan = (Plan){.estimator = old.estimator, .observer = old.observer};
    make_plan(&search->plan, &config, &old.start, &old.goal);
    search_restart(search);
}

/* A user's code may fail on any board, and may be slow. */
static void take_checked_steps(Search *search, uint64_t steps) {
    for (; steps > 0 && search->status == SEARCH_RUNNING && !ending_poll(search); steps--) {
        loop_run(search, 1);
        ending_if_heuristic_failed(search);
    }
}

/* In parts, since a browser switches to its optimised code only between two calls. */
static void take_steps_in_loop(Search *search, uint64_t steps) {
    enum { STEPS_IN_A_PART = 1 << 14 };
    while (steps > 0 && search->status == SEARCH_RUNNING) {
        const uint64_t part = min_u64(steps, STEPS_IN_A_PART);
        loop_run(search, part);
        steps -= part;
    }
}

/* A fast path takes as many steps as it can, and the general loop takes each that it leaves. */
static void take_steps(Search *search, uint64_t steps) {
    const FastPath *fast_path = fast_path_for(search);
    if (!fast_path) {
        take_steps_in_loop(search, steps);
        return;
    }
    while (steps > 0 && search->status == SEARCH_RUNNING) {
        const uint64_t taken = fast_path->run(search, steps);
        assert(taken <= steps);
        steps -= taken;
        if (steps > 0 && search->status == SEARCH_RUNNING) {
            loop_run(search, 1);
            steps--;
        }
    }
}

SearchStatus search_advance(Search *search, uint64_t steps) {
    if (search->status != SEARCH_RUNNING || steps == 0)
        return search->status;
    search->resumed_at = platform_seconds();
    if (search->plan.algorithm->solve) {
        search->counters.steps++;
        search->plan.algorithm->solve(search);
    } else if (custom_runs_code(search->plan.estimator.custom)) {
        take_checked_steps(search, steps);
    } else {
        take_steps(search, steps);
    }
    search->counters.seconds += platform_seconds() - search->resumed_at;
    return search->status;
}

void search_observe(Search *search, unsigned events) {
    search->plan.observer.events = events;
}

SearchStatus search_status(const Search *search) {
    return search->status;
}

const SearchCounters *search_counters(const Search *search) {
    return &search->counters;
}

static NodeView view_of(const Plan *plan, const uint8_t *tiles, Move move, uint32_t depth,
                        PathCost g) {
    const double weight = config_weight(&plan->config);
    const double h = plan->heuristic ? estimator_value(&plan->estimator, tiles) : 0;
    const double f = isinf(h) ? h : (double)g + weight * h; /* a weight of 0 would make it NaN */
    return (NodeView){.board = board_from_tiles(plan->start.size, tiles),
                      .move = move,
                      .depth = depth,
                      .g = g,
                      .h = h,
                      .f = f};
}

NodeView search_node(const Search *search, NodeId node) {
    const Node *stored = pool_node(&search->pool, node);
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(search->plan.shape, stored->state, tiles);
    const Move move = stored->parent == NO_NODE ? MOVE_NONE : (Move)stored->move;
    NodeView view =
        view_of(&search->plan, tiles, move, stored->depth, pool_path_cost(&search->pool, stored));
    const Algorithm *algorithm = search->plan.algorithm;
    view.from_goal = algorithm->is_from_goal && algorithm->is_from_goal(search, node);
    return view;
}

NodeView search_current(const Search *search) {
    if (search->current == NO_NODE)
        return view_of(&search->plan, search->plan.start.tiles, MOVE_NONE, 0, 0);
    return search_node(search, search->current);
}

Branch search_current_branch(const Search *search) {
    const NodeView current = search_current(search);
    Branch branch = {.board = current.board, .depth = current.depth};
    if (fast_path_holds_frontier(search)) {
        search->fast_path->trace_back(search, &branch);
    } else if (search->current != NO_NODE) {
        for (const Node *node = pool_node(&search->pool, search->current);
             node->parent != NO_NODE && branch.known < BRANCH_MOST_MOVES;
             node = pool_node(&search->pool, node->parent))
            branch.moves[branch.known++] = node->move;
    }
    return branch;
}

void search_visit_frontier(const Search *search, size_t most,
                           void (*visit)(void *context, const uint64_t *state), void *context) {
    if (fast_path_holds_frontier(search)) {
        search->fast_path->visit_frontier(search, most, visit, context);
        return;
    }
    const Frontier *frontier = &search->frontier;
    if (frontier->kind == FRONTIER_RECURSION) {
        for (NodeId id = 0; id < search->pool.count && id < most; id++) {
            const bool is_found = search->status == SEARCH_SOLVED && id == search->current;
            if (!engine_node(search, id)->expanded && !is_found)
                visit(context, engine_node(search, id)->state);
        }
        return;
    }
    for (size_t i = 0; i < frontier->count + frontier->kept_count && i < most; i++) {
        const Node *node = pool_node(&search->pool, frontier_node_at(frontier, i));
        if (!node->superseded)
            visit(context, node->state);
    }
}

SearchResult search_take_result(Search *search) {
    SearchResult result = search->result;
    result.status = search->status;
    result.counters = search->counters;
    search->result.path = (Path){0};
    return result;
}

void search_result_free(SearchResult *result) {
    path_free(&result->path);
}

SearchResult search_result_without_memory(void) {
    return (SearchResult){.status = SEARCH_LIMIT,
                          .reason = text_of("The system had no memory to start the search.")};
}

SearchResult search_run(const SearchConfig *config, const Board *start, const Board *goal,
                        const SearchObserver *observer) {
    Search *search = search_create(config, start, goal, observer);
    if (!search)
        return search_result_without_memory();
    search_advance(search, SEARCH_TO_THE_END);
    const SearchResult result = search_take_result(search);
    search_destroy(search);
    return result;
}

const char *search_status_name(SearchStatus status) {
    static const char *const names[] = {
        [SEARCH_RUNNING] = "running",       [SEARCH_SOLVED] = "solved",
        [SEARCH_UNSOLVABLE] = "unsolvable", [SEARCH_STUCK] = "stuck",
        [SEARCH_LIMIT] = "limit",           [SEARCH_CANCELLED] = "cancelled",
    };
    return names[status];
}
