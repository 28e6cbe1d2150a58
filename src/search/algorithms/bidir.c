/* Bidirectional breadth-first search. It grows one tree from the start and another from the
 * goal, and stops when a child of one has a board that the other has reached. Each tree needs
 * only half the depth, and two such trees are far smaller than one of the whole depth.
 *
 * One queue that begins with both roots gives the two trees whole layers in turn.
 *
 * The first meeting is a shortest path. When a layer begins, one tree holds every board within a
 * moves of its root, and the other every board within b. They share none, so no path has a + b
 * moves or fewer; and a meeting during this layer makes one of a + b + 1. */
#include "search/algorithms/shared.h"

enum { START_NODE = 0 };

/* Where the queue divides. It holds the rest of the layer being expanded, then the whole of the
 * other tree's last layer, then the children of the first. */
typedef struct {
    NodeId other_tree;
    NodeId children;
} Layers;

static Layers *layers_of(Search *search) {
    return (Layers *)search->own_state;
}

static void add_both_roots(Search *search) {
    loop_begin_round(search, 0);
    layers_of(search)->other_tree = search->pool.count;
    if (search->status == SEARCH_RUNNING)
        loop_add_root(search, &search->plan.goal);
    layers_of(search)->children = search->pool.count;
}

static NodeId pop_by_layers(Search *search) {
    Layers *layers = layers_of(search);
    if (search->frontier.oldest == layers->other_tree) {
        if (layers->children == search->pool.count) {
            ending_stuck(search, text_of("One end ran out of boards without meeting the other."),
                         "");
            return NO_NODE;
        }
        *layers = (Layers){.other_tree = layers->children, .children = search->pool.count};
    }
    return loop_pop(search);
}

static bool is_from_goal(const Search *search, NodeId node) {
    while (engine_node(search, node)->parent != NO_NODE)
        node = engine_node(search, node)->parent;
    return node != START_NODE;
}

/* The root of the goal's tree has the goal's board too, but solves nothing. */
static bool is_from_start(const Search *search, NodeId node) {
    return !is_from_goal(search, node);
}

/* Stores the child that `move` makes, without counting it or adding it to the frontier. Returns
 * NO_NODE, having ended the search, if there is no room. */
static NodeId extend_path(Search *search, NodeId parent, Move move) {
    const Plan *plan = &search->plan;
    if (!make_room_or_end(search, &search->pool))
        return NO_NODE;
    const Node *node = engine_node(search, parent);
    const int blank = state_blank(plan->shape, node->state);
    const int cell = size_neighbour(plan->start.size, blank, move);
    const PathCost g = pool_path_cost(&search->pool, node) +
                       move_cost(&plan->costs, state_tile(plan->shape, node->state, cell), move);
    State state;
    state_slide(plan->shape, node->state, blank, cell, state.words);
    return pool_append(&search->pool, state.words, parent, move, node->depth + 1U, g);
}

/* Extends the start's branch by `move`, which leads to the board of `from_goal`, and from there
 * along the goal's branch in reverse. The solution is then one branch, as in any other search. */
static void join(Search *search, NodeId from_start, Move move, NodeId from_goal) {
    NodeId end = extend_path(search, from_start, move);
    while (end != NO_NODE && engine_node(search, from_goal)->parent != NO_NODE) {
        const Node *node = engine_node(search, from_goal);
        from_goal = node->parent;
        end = extend_path(search, end, move_opposite((Move)node->move));
    }
    if (end != NO_NODE)
        ending_solved(search, end);
}

/* Only the other tree's last layer can be met: from an earlier one, that tree would have met this.
 */
static void join_if_met(Search *search, NodeId parent, Move move, NodeId known) {
    if (known < layers_of(search)->other_tree || known >= layers_of(search)->children)
        return;
    if (is_from_goal(search, known))
        join(search, parent, move, known);
    else
        join(search, known, move_opposite(move), parent);
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write(code, LINE_START, 0, "push the start; push the goal");
    code_write(code, LINE_LOOP, 0, "while both ends have nodes:");
    code_write(code, LINE_POP, 1, "node ← pop the oldest");
    code_write_children(code, config, 1);
    code_write(code, LINE_GOAL, 2, "if the other end has it: done");
    code_move_above(code, LINE_GOAL, LINE_DUPLICATE);
    code_write(code, LINE_PUSH, 2, "push child");
    code_write(code, LINE_FAIL, 0, "give up");
}

const Algorithm algorithm_bidir = {
    .name = "bidir",
    .title = "Bidirectional",
    .summary = "It goes breadth-first from the start and from the goal in turn, until they meet.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_CYAN,
    .kind = KIND_BIDIRECTIONAL,
    .frontier = FRONTIER_QUEUE,
    .default_goal_test = GOAL_TEST_GENERATE,
    .default_duplicates = DUPLICATES_REACHED,
    .is_optimal = is_always_optimal,
    .begin = add_both_roots,
    .pop = pop_by_layers,
    .is_solution = is_from_start,
    .on_duplicate = join_if_met,
    .is_from_goal = is_from_goal,
    .own_state_bytes = sizeof(Layers),
    .write_code = write_code,
};
