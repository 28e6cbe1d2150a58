/* Algorithms and heuristics that the tables lack. A fast path must not mistake them for its own. */
#include "tilescope/search/feasibility.h"

#include "search/drawing.h"
#include "support/boards.h"
#include "support/testing.h"

static void assert_same_as_general_loop(const Problem *problem) {
    SearchResult expected = finish(begin_in_general_loop(problem));
    SearchResult result = problem_run(problem);
    assert_same_result(problem, &result, &expected);
    search_result_free(&result);
    search_result_free(&expected);
}

static double mostly_cost(const SearchConfig *config, PathCost g, double h) {
    (void)config;
    return 3 * (double)g + h;
}

static bool is_cheaper(PathCost g, PathCost known_g) {
    return g < known_g;
}

TEST(an_algorithm_keeps_its_own_order_in_a_long_search) {
    static const Algorithm cautious = {.name = "cautious",
                                       .title = "Cautious",
                                       .uses = USES_HEURISTIC,
                                       .frontier = FRONTIER_PRIORITY,
                                       .is_better_path = is_cheaper,
                                       .priority = mostly_cost};
    Problem problem = problem_of("8 6 7/2 5 4/3 0 1", "last", "");
    problem.config.algorithm = &cautious;
    problem.config.limits.expansions = 20000;
    assert_same_as_general_loop(&problem);
}

/* 0 for many boards besides the goal. */
static double rows_alone(int columns_away, int rows_away) {
    (void)columns_away;
    return rows_away;
}

/* Falls by 2 in one move. */
static double jumpy_distance(int columns_away, int rows_away) {
    const int distance = columns_away + rows_away;
    return distance == 2 ? 1 : distance;
}

TEST(idastar_finds_the_shortest_path_under_any_admissible_tile_cost) {
    static const Heuristic heuristics[] = {
        {.short_title = "rows",
         .is_admissible = true,
         .is_consistent = true,
         .has_whole_values = true,
         .tile_cost = rows_alone},
        {.short_title = "jumpy",
         .is_admissible = true,
         .has_whole_values = true,
         .tile_cost = jumpy_distance},
    };
    for (int i = 0; i < COUNT_OF(heuristics); i++) {
        Problem problem = problem_of(COURSE_BOARD, "last", "-a idastar");
        problem.config.heuristic = &heuristics[i];
        assert_same_as_general_loop(&problem);
        problem.config.is_fast = true;
        SearchResult result = problem_run(&problem);
        assert_solves(&problem, &result);
        assert_int_equal(result.path.length, 20);
        search_result_free(&result);
    }
}

static double nothing(const Estimator *estimator, const uint8_t *tiles) {
    (void)estimator;
    (void)tiles;
    return 0;
}

TEST(a_heuristic_that_declares_no_strength_counts_as_weak) {
    static const Heuristic blind = {.is_admissible = true, .board_cost = nothing};
    Problem problem = problem_of(HARD_4X4, "last", "-a astar");
    problem.config.heuristic = &blind;
    assert_true(search_is_infeasible(&problem.config, &problem.start, &problem.goal));
}

static double six_times_manhattan(int columns_away, int rows_away) {
    return 6 * (columns_away + rows_away);
}

static const Heuristic inflated = {
    .short_title = "inflated", .has_whole_values = true, .tile_cost = six_times_manhattan};

/* The second of Korf's boards (1985), which needs 55 moves. */
TEST(an_inadmissible_heuristic_is_never_said_to_find_the_shortest_path) {
    Problem problem = problem_of("13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6", "first", "-a astar");
    problem.config.heuristic = &inflated;
    SearchResult result = problem_run(&problem);
    assert_solves(&problem, &result);
    assert_true(result.path.length > 55);
    assert_false(result.shortest);
    search_result_free(&result);

    problem.config.algorithm = algorithm_named("idastar");
    assert_false(config_finds_shortest(&problem.config));
}

/* Manhattan distance, and 200 more for all but the goal: past any table sized for true distances.
 */
static double far_too_much(const Estimator *estimator, const uint8_t *tiles) {
    return estimator_tile_sum(estimator, tiles) > 0 ? 200 : 0;
}

TEST(an_inadmissible_heuristic_stays_in_the_general_loop) {
    static const Heuristic shifted = {.short_title = "shifted",
                                      .has_whole_values = true,
                                      .tile_cost = manhattan_distance,
                                      .board_cost = far_too_much};
    static const Heuristic *const heuristics[] = {&inflated, &shifted};
    static const char *const searches[] = {"-a astar --max-expanded 40000",
                                           "-a idastar --max-expanded 40000"};
    for (int i = 0; i < 2 * COUNT_OF(searches); i++) {
        Problem problem = problem_of(HARD_4X4, "last", searches[i / 2]);
        problem.config.heuristic = heuristics[i % 2];
        problem.config.is_fast = true;
        assert_same_as_general_loop(&problem);
    }
}

TEST(a_newcomer_has_no_index) {
    assert_int_equal(heuristic_index(&inflated), NOT_IN_TABLE);
    assert_int_equal(algorithm_index(&algorithm_auto), NOT_IN_TABLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_algorithm_keeps_its_own_order_in_a_long_search),
        cmocka_unit_test(idastar_finds_the_shortest_path_under_any_admissible_tile_cost),
        cmocka_unit_test(a_heuristic_that_declares_no_strength_counts_as_weak),
        cmocka_unit_test(an_inadmissible_heuristic_is_never_said_to_find_the_shortest_path),
        cmocka_unit_test(an_inadmissible_heuristic_stays_in_the_general_loop),
        cmocka_unit_test(a_newcomer_has_no_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
