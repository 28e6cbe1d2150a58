/* What only a search from both ends has to get right. */
#include "tilescope/search/state.h"

#include "search/problem.h"
#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

static void check_every_nth_board(const char *goal, uint32_t stride) {
    Problem problem = problem_of(goal, goal, "-a bidir");
    int *distances = plain_distances(&problem.goal);
    for (uint32_t number = 0; number < plain_arrangement_count(problem.goal.size);
         number += stride) {
        if (distances[number] == PLAIN_UNREACHABLE)
            continue;
        problem.start = plain_arrangement(problem.goal.size, number);
        SearchResult result = problem_run(&problem);
        assert_solves(&problem, &result);
        assert_int_equal(result.path.length, distances[number]);
        search_result_free(&result);
    }
    free(distances);
}

TEST(the_first_meeting_is_a_shortest_path) {
    check_every_nth_board("1 2/3 0", 1);
    check_every_nth_board("1 0 2/3 4 5", 1);
    check_every_nth_board("1 2 3/8 0 4/7 6 5", 997);
}

static void append_board(void *context, const uint64_t *state) {
    const BoardSize size = {2, 2};
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(state_shape(size), state, tiles);
    const Board board = board_from_tiles(size, tiles);
    text_append(context, "[%s]", board_text(&board).text);
}

TEST(the_frontier_holds_both_ends) {
    const Problem problem = problem_of("0 3/2 1", "last", "-a bidir");
    Search *search = problem_begin(&problem, NULL);
    search_advance(search, 2);
    assert_true(search_current(search).from_goal);
    Text boards = {{0}};
    search_visit_frontier(search, SIZE_MAX, append_board, &boards);
    assert_string_equal(boards.text, "[2 3/0 1][3 0/2 1][1 0/3 2][1 2/0 3]");
    search_destroy(search);
}

static void count_by_end(void *context, const Search *search, const SearchEvent *event) {
    int *added = context;
    added[search_node(search, event->node).from_goal]++;
}

/* The 2x2 is a ring of twelve boards. Start and goal lie opposite, and the start's end gets
 * first to the two boards halfway between them. */
TEST(events_come_from_both_ends) {
    const Problem problem = problem_of("0 3/2 1", "last", "-a bidir");
    int added[2] = {0};
    const SearchObserver observer = {added, EVENT_ADDED, count_by_end, NO_CANCEL_TOKEN};
    SearchResult result = finish(problem_begin(&problem, &observer));
    assert_int_equal(added[false], 7);
    assert_int_equal(added[true], 5);
    search_result_free(&result);
}

TEST(once_solved_it_rests_at_the_goal_as_seen_from_the_start) {
    const Problem problem = problem_of("4 1 0/5 3 2/7 8 6", "last", "-a bidir");
    Search *search = problem_begin(&problem, NULL);
    assert_int_equal(search_advance(search, SEARCH_TO_THE_END), SEARCH_SOLVED);
    const NodeView node = search_current(search);
    assert_board(&node.board, "1 2 3/4 5 6/7 8 0");
    assert_int_equal(node.g, 8);
    assert_false(node.from_goal);
    search_destroy(search);
}

/* With the blank on the same cell the halves have the same layers, of which the last holds two
 * boards. The start's end runs out when the goal's has only those left. */
TEST(the_ends_of_an_unsolvable_board_never_meet) {
    const Problem problem = problem_of("2 1 3/4 5 6/7 8 0", "last", "-a bidir --no-parity-check");
    const SearchResult result = problem_run(&problem);
    assert_int_equal(result.status, SEARCH_UNSOLVABLE);
    assert_int_equal(result.counters.reached, 2 * 181440);
    assert_int_equal(result.counters.expanded, 2 * 181440 - 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_meeting_is_a_shortest_path),
        cmocka_unit_test(the_frontier_holds_both_ends),
        cmocka_unit_test(events_come_from_both_ends),
        cmocka_unit_test(once_solved_it_rests_at_the_goal_as_seen_from_the_start),
        cmocka_unit_test(the_ends_of_an_unsolvable_board_never_meet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
