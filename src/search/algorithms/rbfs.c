/* Recursive best-first search (Korf, 1993), as Russell and Norvig give it. It expands nodes in
 * much the order of A*, but holds only one path and the siblings along it.
 *
 * It goes down to the child with the lowest f, and remembers the f of the best alternative
 * anywhere above. That is its limit. When every child of a node is over the limit, it forgets
 * those children and goes back up. The node keeps their lowest f as its backed-up value, so that
 * the search knows when the subtree is worth expanding again. A child's f is never less than its
 * parent's stored f.
 *
 * The recursion is kept as an array of calls, so that the search can pause after any expansion. */
#include "search/algorithms/shared.h"

#include <math.h>

typedef struct {
    NodeId node;
    double f; /* its own at first, and later a backed-up one */
} Successor;

/* One call of the recursion: the children of a node on the path, or at the top the start alone. The
 * path goes on through the first of them. */
typedef struct {
    Successor successors[MOVE_COUNT];
    int count;
    NodeId first_node; /* they and their subtrees are the pool's nodes from here on */
    double limit;
} Call;

typedef struct {
    Call *calls;
    size_t count;
    size_t capacity;
} Recursion;

static Recursion *recursion_of(Search *search) {
    return (Recursion *)search->own_state;
}

static double first_f(const Search *search, NodeId id, double parent_f) {
    const double g = (double)pool_path_cost(&search->pool, engine_node(search, id));
    return fmax(g + engine_estimate(search, id), parent_f);
}

/* Makes a call for the children that the loop has just added. Returns false if memory runs out. */
static bool enter_call(Search *search) {
    Recursion *recursion = recursion_of(search);
    if (recursion->count == recursion->capacity) {
        Call *calls =
            budget_grow(&search->budget, recursion->calls, &recursion->capacity, sizeof *calls);
        if (!calls)
            return false;
        recursion->calls = calls;
    }
    const double parent_f =
        recursion->count > 0 ? recursion->calls[recursion->count - 1].successors[0].f : 0;
    Call *call = &recursion->calls[recursion->count++];
    *call = (Call){.first_node = search->pool.count - (NodeId)search->frontier.count,
                   .limit = search->counters.bound};
    for (NodeId id = frontier_pop(&search->frontier); id != NO_NODE;
         id = frontier_pop(&search->frontier)) {
        call->successors[call->count++] = (Successor){id, first_f(search, id, parent_f)};
    }
    return true;
}

/* Insertion sort, which keeps equals in their order. */
static void sort_by_f(Call *call) {
    for (int i = 1; i < call->count; i++) {
        const Successor next = call->successors[i];
        int at = i;
        for (; at > 0 && call->successors[at - 1].f > next.f; at--)
            call->successors[at] = call->successors[at - 1];
        call->successors[at] = next;
    }
}

/* The f of the best or the second best successor; infinite if there is none. */
static double f_at(const Call *call, int place) {
    return place < call->count ? call->successors[place].f : (double)INFINITY;
}

static void notify_of_backing_up(const Search *search, Successor parent) {
    const SearchObserver *observer = &search->plan.observer;
    if (observer->events & EVENT_BACKED_UP) {
        SearchEvent event = engine_event_of(search, EVENT_BACKED_UP, parent.node);
        event.backed_up_f = parent.f;
        observer->on_event(observer->context, search, &event);
    }
}

/* Forgets the successors of the deepest call. Their parent waits again, with their lowest f. */
static void return_from_call(Search *search) {
    Recursion *recursion = recursion_of(search);
    const Call *call = &recursion->calls[--recursion->count];
    for (int i = 0; i < call->count; i++) {
        search->counters.frontier--;
        engine_let_go(search, EVENT_DISCARDED, call->successors[i].node);
    }
    if (recursion->count == 0)
        return;
    Successor *parent = &recursion->calls[recursion->count - 1].successors[0];
    parent->f = f_at(call, 0);
    search->pool.count = call->first_node;
    search->current = parent->node;
    engine_node(search, parent->node)->expanded = false;
    search->counters.frontier++;
    notify_of_backing_up(search, *parent);
}

static NodeId pop_best_within_limit(Search *search) {
    Recursion *recursion = recursion_of(search);
    if (ending_poll_if_due(search))
        return NO_NODE;
    if (!enter_call(search)) {
        ending_out_of_memory(search);
        return NO_NODE;
    }
    for (; recursion->count > 0; return_from_call(search)) {
        Call *call = &recursion->calls[recursion->count - 1];
        sort_by_f(call);
        if (isfinite(f_at(call, 0)) && f_at(call, 0) <= call->limit) {
            search->counters.bound = fmin(call->limit, f_at(call, 1));
            search->counters.frontier--;
            return call->successors[0].node;
        }
    }
    return NO_NODE;
}

size_t recursion_list_waiting(const Search *search, WaitingNode *nodes) {
    const Recursion *recursion = (const Recursion *)search->own_state;
    const double parent_f = recursion->calls[recursion->count - 1].successors[0].f;
    size_t count = 0;
    for (; count < search->frontier.count; count++) {
        const NodeId id = frontier_node_at(&search->frontier, count);
        nodes[count] = (WaitingNode){id, first_f(search, id, parent_f)};
    }
    for (size_t depth = recursion->count; depth-- > 0;) {
        const Call *call = &recursion->calls[depth];
        for (int i = 1; i < call->count; i++)
            nodes[count++] = (WaitingNode){call->successors[i].node, call->successors[i].f};
    }
    return count;
}

static void begin_without_limit(Search *search) {
    loop_begin_round(search, INFINITY);
}

static void free_recursion(Search *search) {
    const Recursion *recursion = recursion_of(search);
    budget_free_pages(&search->budget, recursion->calls, recursion->capacity * sizeof(Call));
}

static bool is_optimal(const SearchConfig *config) {
    return config_heuristic(config)->is_admissible;
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write(code, LINE_START, 0, "visit(node, limit), from (start, ∞):");
    code_write_goal_test(code, config, GOAL_TEST_EXPAND, 1);
    code_write_children(code, config, 1);
    code_write(code, LINE_PUSH, 2, "f ← max(g + h, node's f)");
    code_write(code, LINE_LOOP, 1, "while the best child's f ≤ limit:");
    code_write(code, LINE_POP, 2, "visit(best, min(limit, 2nd best f))");
    code_write(code, LINE_BACK_UP, 1, "node's f ← best f; forget children");
    code_write(code, LINE_FAIL, 0, "if the start's f is ∞: give up");
}

const Algorithm algorithm_rbfs = {
    .name = "rbfs",
    .title = "Recursive best-first",
    .summary = "It follows the lowest f = g + h, and forgets a subtree once another looks better.",
    .family = FAMILY_INFORMED,
    .kind = KIND_RECURSIVE,
    .hue = HUE_VIOLET,
    .frontier = FRONTIER_RECURSION,
    .ranks_by = RANKS_BY_F,
    .bound = BOUND_COST,
    .uses = USES_DUPLICATES | USES_HEURISTIC,
    .default_duplicates = DUPLICATES_PARENT,
    .is_optimal = is_optimal,
    .begin = begin_without_limit,
    .pop = pop_best_within_limit,
    .own_state_bytes = sizeof(Recursion),
    .free_own_state = free_recursion,
    .write_code = write_code,
};
