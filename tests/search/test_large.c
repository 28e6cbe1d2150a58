/* What serves large boards: rows, the shortcut and auto. */
#include "search/problem.h"

#include "search/algorithms/anytime_beam.h"
#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/rows.h"
#include "tilescope/puzzle/shuffle.h"
#include "tilescope/search/feasibility.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

static Problem scrambled(BoardSize size, const char *options, Random *random) {
    const Board last = goal_pattern(GOAL_LAST, size);
    const Board goal = shuffle_uniform(&last, random);
    return (Problem){config_of(options), shuffle_uniform(&goal, random), goal};
}

TEST(rows_solves_every_size_to_any_goal_a_move_to_a_step) {
    Random random = random_seeded(1);
    for (int columns = MIN_SIDE; columns <= MAX_SIDE; columns++) {
        for (int rows = MIN_SIDE; rows <= MAX_SIDE; rows++) {
            const Problem problem =
                scrambled((BoardSize){(uint8_t)columns, (uint8_t)rows}, "-a rows", &random);
            SearchResult result = problem_run(&problem);
            assert_int_equal(result.status, SEARCH_SOLVED);
            assert_solves(&problem, &result);
            assert_int_equal(result.counters.expanded, result.path.length);
            assert_int_equal(result.counters.generated, result.path.length);
            assert_int_equal(result.counters.max_frontier, 1);
            search_result_free(&result);
        }
    }
}

TEST(rows_solves_just_the_boards_that_can_be_solved) {
    static const char *const goals[] = {"1 2 3/4 5 0", "1 0 3/4 5 2", "1 2/0 3/4 5"};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        Problem problem = {config_of("-a rows"), .goal = board_of(goals[i])};
        problem.config.check_parity = false;
        int *distances = plain_distances(&problem.goal);
        for (uint32_t number = 0; number < plain_arrangement_count(problem.goal.size); number++) {
            problem.start = plain_arrangement(problem.goal.size, number);
            SearchResult result = problem_run(&problem);
            assert_int_equal(result.status, distances[number] == PLAIN_UNREACHABLE
                                                ? SEARCH_UNSOLVABLE
                                                : SEARCH_SOLVED);
            search_result_free(&result);
        }
        free(distances);
    }
}

TEST(rows_places_the_tiles_in_a_persons_order_and_never_goes_back) {
    const Board goal = goal_pattern(GOAL_LAST, (BoardSize){4, 4});
    Board board = board_of(HARD_4X4);
    Path path;
    assert_true(rows_solve(&board, &goal, &path));
    const char *order = "1;2;3 and 4;5;6;7 and 8;9 and 13;10 and 14;11, 12 and 15;";
    for (size_t i = 0; i < path.length; i++) {
        const RowsStage stage = rows_stage_at(&board, &goal);
        order = strstr(order, text_of("%s;", rows_stage_text(&stage, &goal).text).text);
        assert_non_null(order);
        assert_true(plain_move(&board, (Move)path.moves[i]));
    }
    assert_int_equal(rows_stage_at(&board, &goal).count, 0);
    path_free(&path);
}

static bool never(void *context) {
    (void)context;
    return false;
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(a_narrow_beam_already_beats_rows) {
    static const BoardSize sizes[] = {{5, 5}, {3, 7}, {8, 6}};
    Random random = random_seeded(2);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const Problem problem = scrambled(sizes[i], "", &random);
        Path by_rows;
        Path path;
        Budget budget = {.limit = 1 << 24};
        SearchCounters counters = {0};
        assert_true(rows_solve(&problem.start, &problem.goal, &by_rows));
        const AnytimeBeamRequest request = {&problem.start, &problem.goal,      300,
                                            by_rows.length, NO_EXPANSION_LIMIT, &budget,
                                            &counters,      {never, NULL}};
        assert_true(anytime_beam_find(&request, &path));
        assert_solves(&problem, &(SearchResult){.status = SEARCH_SOLVED, .path = path});
        assert_true(path.length < by_rows.length);
        assert_int_equal(budget.used, 0);
        path_free(&path);
        path_free(&by_rows);
        budget.limit = 1000;
        assert_false(anytime_beam_find(&request, &path));
    }
}

/* The blank goes left along the bottom and then up, so each tile on its way is one move from home.
 */
TEST(auto_proves_what_it_can_on_any_size) {
    static const BoardSize sizes[] = {{3, 3}, {4, 3}, {6, 3}, {10, 10}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const Board goal = goal_pattern(GOAL_LAST, sizes[i]);
        Problem problem = {config_of("-a auto"), goal, goal};
        while (plain_move(&problem.start, MOVE_LEFT) || plain_move(&problem.start, MOVE_UP))
            continue;
        SearchResult result = problem_run(&problem);
        assert_true(result.shortest);
        assert_int_equal(result.path.length, sizes[i].columns + sizes[i].rows - 2);
        search_result_free(&result);
    }
}

TEST(auto_cut_short_still_solves_but_claims_nothing) {
    Random random = random_seeded(3);
    const Problem problem = scrambled((BoardSize){7, 7}, "-a auto --max-expanded 20000", &random);
    SearchResult result = problem_run(&problem);
    assert_int_equal(result.status, SEARCH_SOLVED);
    assert_false(result.shortest);
    assert_solves(&problem, &result);
    search_result_free(&result);

    result = search_run(&problem.config, &problem.start, &problem.goal,
                        &(SearchObserver){.cancel = {always, NULL}});
    assert_int_equal(result.status, SEARCH_CANCELLED);
}

static bool is_hopeless(const char *start, const char *options) {
    const Problem problem = problem_of(start, "last", options);
    return search_is_infeasible(&problem.config, &problem.start, &problem.goal);
}

TEST(only_hard_boards_make_a_search_hopeless) {
    assert_true(is_hopeless(HARD_4X4, "-a bfs") && is_hopeless(HARD_4X4, "-a astar"));
    assert_false(is_hopeless(HARD_4X4, "-a idastar:pdb") || is_hopeless(HARD_4X4, "-a rows") ||
                 is_hopeless(HARD_4X4, "-a greedy"));
    assert_false(is_hopeless("8 6 7/2 5 4/3 0 1", "-a dfs"));
    assert_false(is_hopeless("5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12", "-a bfs"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_solves_every_size_to_any_goal_a_move_to_a_step),
        cmocka_unit_test(rows_solves_just_the_boards_that_can_be_solved),
        cmocka_unit_test(rows_places_the_tiles_in_a_persons_order_and_never_goes_back),
        cmocka_unit_test(a_narrow_beam_already_beats_rows),
        cmocka_unit_test(auto_proves_what_it_can_on_any_size),
        cmocka_unit_test(auto_cut_short_still_solves_but_claims_nothing),
        cmocka_unit_test(only_hard_boards_make_a_search_hopeless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
