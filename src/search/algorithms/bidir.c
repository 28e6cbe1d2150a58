/* One queue that begins with both the start and the goal gives the two ends whole layers in turn.
 *
 * The first meeting is a shortest path. When a layer begins, one end holds every board within a
 * moves of it and the other every board within b. They share none, so no path has a + b moves or
 * fewer; and a meeting during this layer makes one of a + b + 1. */
#include "search/engine.h"

static void add_goal(Search *search) {
    search->layers.other_end = search->pool.count;
    engine_add_root(search, &search->plan.goal);
    search->layers.children = search->pool.count;
}

static NodeId take_in_turn(Search *search) {
    Layers *layers = &search->layers;
    if (search->frontier.oldest == layers->other_end) {
        if (layers->children == search->pool.count) {
            ending_stuck(search, text_of("One end ran out of boards without meeting the other."),
                         "");
            return NO_NODE;
        }
        *layers = (Layers){.other_end = layers->children, .children = search->pool.count};
    }
    return engine_take(search);
}

/* Carries the start's branch on by `move`, which leads to the board of `from_goal`, and from there
 * up the goal's branch. The solution is then one branch, as in any other search. */
static void join(Search *search, NodeId from_start, Move move, NodeId from_goal) {
    NodeId end = engine_store_child(search, from_start, move);
    while (end != NO_NODE && pool_node(&search->pool, from_goal)->parent != NO_NODE) {
        const Node *node = pool_node(&search->pool, from_goal);
        from_goal = node->parent;
        end = engine_store_child(search, end, move_opposite((Move)node->move));
    }
    if (end != NO_NODE)
        ending_solved(search, end);
}

/* Only the other end's last layer can be met: from an earlier one, that end would have met this. */
static void join_if_met(Search *search, NodeId parent, Move move, NodeId known) {
    if (known < search->layers.other_end || known >= search->layers.children)
        return;
    if (engine_is_from_goal(search, known))
        join(search, parent, move, known);
    else
        join(search, known, move_opposite(move), parent);
}

const Algorithm algorithm_bidir = {
    .name = "bidir",
    .title = "Bidirectional",
    .summary = "It goes breadth-first from the start and from the goal in turn, until they meet.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_CYAN,
    .frontier = FRONTIER_QUEUE,
    .default_goal_test = GOAL_TEST_GENERATE,
    .default_duplicates = DUPLICATES_REACHED,
    .from_both_ends = true,
    .finds_shortest = shortest_always,
    .begin = add_goal,
    .take = take_in_turn,
    .on_duplicate = join_if_met,
};
