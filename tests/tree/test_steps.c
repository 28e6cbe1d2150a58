/* A recorded tree must show, at every step and however that step was come to, what the engine
 * holds at that step of a straight run. */
#include "trees.h"

#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/shuffle.h"

#include "support/testing.h"

enum { MOST_NODES = 700, TRIALS = 40 };

/* Sums of hashes, so that the order does not matter. */
typedef struct {
    SearchCounters counters;
    uint64_t frontier_hash;
    Board current;
} Truth;

static void add_to_hash(void *hash, const uint64_t *state) {
    *(uint64_t *)hash += mix_bits(state[0]);
}

static void run_straight(const Tree *tree, const Board *goal, Truth *truths) {
    Search *search = search_create(&tree->config, &tree->start, goal, NULL);
    assert_non_null(search);
    for (uint32_t step = 0; step <= tree->steps; step++) {
        truths[step] = (Truth){*search_counters(search), 0, search_current(search).board};
        search_visit_frontier(search, SIZE_MAX, add_to_hash, &truths[step].frontier_hash);
        search_advance(search, 1);
    }
    search_destroy(search);
}

static void check_path(const Tree *tree, const TreeStep *step) {
    assert_int_equal(step->path[step->path_length - 1], step->current);
    assert_int_equal(tree->nodes[step->path[0]].parent, NO_TREE_NODE);
    for (uint32_t depth = 1; depth < step->path_length; depth++) {
        Board board = tree_board(tree, step->path[depth - 1]);
        const Board child = tree_board(tree, step->path[depth]);
        assert_true(board_move(&board, (Move)tree->nodes[step->path[depth]].move));
        assert_true(board_equal(&board, &child));
    }
}

/* The first in the list that is not passed over in the next step must be the one taken. */
static void check_order(const Tree *tree, const TreeStep *step) {
    for (uint32_t row = 0; step->next != NO_TREE_NODE && step->frontier[row] != step->next; row++) {
        const TreeNode *passed = &tree->nodes[step->frontier[row]];
        assert_true(row + 1 < step->frontier_count);
        assert_true(passed->fate == FATE_AT_LIMIT || passed->fate == FATE_SKIPPED);
        assert_int_equal(passed->settled_at, step->number + 1);
    }
}

static void check_step(const Tree *tree, const TreeStep *step, const Truth *truth) {
    uint64_t hash = 0;
    for (uint32_t row = 0; row < step->frontier_count; row++)
        add_to_hash(&hash, &tree->states[step->frontier[row]]);
    assert_int_equal(step->frontier_count, truth->counters.frontier);
    assert_int_equal(hash, truth->frontier_hash);
    assert_int_equal(step->expanded_count, truth->counters.expanded);
    uint64_t children = 0;
    for (TreeId node = 0; node < step->node_count; node++)
        children += tree->nodes[node].parent != NO_TREE_NODE;
    assert_int_equal(children, truth->counters.generated);
    check_order(tree, step);
    if (step->current == NO_TREE_NODE)
        return;
    check_path(tree, step);
    const Board current = tree_board(tree, step->current);
    assert_true(board_equal(&current, &truth->current) ||
                tree->nodes[step->current].fate == FATE_MEETING);
    assert_true(strlen(explain_step(tree, step).text) > 0);
}

static void wander(const Algorithm *algorithm, Random *random) {
    static Truth truths[MOST_NODES + 2];
    const SearchConfig config = config_at_random(algorithm, random);
    const Board goal =
        goal_pattern(GOAL_LAST, (BoardSize){(uint8_t)(2 + random_below(random, 3)), 2});
    const Board start = shuffle_walk(&goal, random_below(random, 24), random);
    Tree *tree = tree_record(&config, &start, &goal, MOST_NODES, (CancelToken){0});
    assert_non_null(tree);
    run_straight(tree, &goal, truths);
    TreeStep step;
    assert_true(step_open(&step, tree));
    for (int jump = 0; jump < 60; jump++) {
        const uint32_t near = step.number + random_below(random, 3);
        step_go_to(&step, tree,
                   jump % 4 == 0 ? random_below(random, tree->steps + 2) : near - (near > 0));
        check_step(tree, &step, &truths[step.number]);
    }
    step_close(&step);
    tree_destroy(tree);
}

TEST(stepping_back_and_forth_equals_a_straight_run) {
    Random random = random_seeded(4);
    for (int i = 0; i < algorithm_count(); i++) {
        for (int trial = 0; trial < TRIALS; trial++)
            wander(algorithm_at(i), &random);
    }
}

static void assert_node(const Tree *tree, const char *moves, const char *board, Fate fate) {
    const TreeId node = node_after(tree, moves);
    const Board held = tree_board(tree, node);
    assert_string_equal(board_text(&held).text, board);
    assert_int_equal(tree_fate_at(tree, node, 3), fate);
}

TEST(breadth_first_draws_the_textbook_tree_with_its_repeats) {
    const SearchConfig config = config_named("bfs");
    Tree *tree = tree_of(&config, "1 2 3/4 5 6/0 7 8", MOST_NODES);
    assert_int_equal(tree_count_at(tree, 3), 1 + 2 + 6);
    assert_node(tree, "U", "1 2 3/0 5 6/4 7 8", FATE_EXPANDED);
    assert_node(tree, "R", "1 2 3/4 5 6/7 0 8", FATE_EXPANDED);
    assert_node(tree, "UU", "0 2 3/1 5 6/4 7 8", FATE_WAITING);
    assert_node(tree, "UD", "1 2 3/4 5 6/0 7 8", FATE_DUPLICATE);
    assert_node(tree, "UR", "1 2 3/5 0 6/4 7 8", FATE_WAITING);
    assert_node(tree, "RU", "1 2 3/4 0 6/7 5 8", FATE_WAITING);
    assert_node(tree, "RL", "1 2 3/4 5 6/0 7 8", FATE_DUPLICATE);
    assert_node(tree, "RR", "1 2 3/4 5 6/7 8 0", FATE_WAITING);
    assert_int_equal(tree->goal, node_after(tree, "RR"));
    tree_destroy(tree);
}

TEST(the_whole_breadth_first_tree_fits) {
    const SearchConfig config = config_named("bfs");
    Tree *tree = tree_of(&config, "8 6 7/2 5 4/3 0 1", TREE_MAX_NODES);
    assert_int_equal(tree->status, SEARCH_SOLVED);
    assert_int_equal(tree->expanded_count, 181438);
    assert_int_equal(tree->interval_count, 181440);
    tree_destroy(tree);
}

TEST(a_tree_stops_at_its_cap_and_says_so) {
    const SearchConfig config = config_named("iddfs");
    Tree *tree = tree_of(&config, "8 6 7/2 5 4/3 0 1", MOST_NODES);
    assert_int_equal(tree->status, SEARCH_RUNNING);
    assert_in_range(tree->count, MOST_NODES - 8, MOST_NODES);
    tree_destroy(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_back_and_forth_equals_a_straight_run),
        cmocka_unit_test(breadth_first_draws_the_textbook_tree_with_its_repeats),
        cmocka_unit_test(the_whole_breadth_first_tree_fits),
        cmocka_unit_test(a_tree_stops_at_its_cap_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
