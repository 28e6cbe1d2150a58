/* Algorithms and heuristics that the tables lack. A fast path must not mistake them for its own. */
#include "tilescope/search/feasibility.h"

#include "search/drawing.h"
#include "support/boards.h"
#include "support/testing.h"

static void assert_same_watched_or_not(const Problem *problem) {
    Search *general = begin_watched(problem);
    search_observe(general, EVENT_ADDED);
    SearchResult expected = finish(general);
    SearchResult result = problem_run(problem);
    assert_same_result(problem, &result, &expected);
    search_result_free(&result);
    search_result_free(&expected);
}

static double mostly_cost(const SearchConfig *config, uint32_t g, double h) {
    (void)config;
    return 3 * g + h;
}

TEST(an_algorithm_keeps_its_own_order_in_a_long_search) {
    static const Algorithm cautious = {.name = "cautious",
                                       .title = "Cautious",
                                       .uses = USES_HEURISTIC,
                                       .frontier = FRONTIER_PRIORITY,
                                       .takes_cheaper_paths = true,
                                       .priority = mostly_cost};
    Problem problem = problem_of("8 6 7/2 5 4/3 0 1", "last", "");
    problem.config.algorithm = &cautious;
    problem.config.limits.expansions = 20000;
    assert_same_watched_or_not(&problem);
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
        {.short_title = "rows", .tile_cost = rows_alone},
        {.short_title = "jumpy", .tile_cost = jumpy_distance, .is_inconsistent = true},
    };
    for (int i = 0; i < COUNT_OF(heuristics); i++) {
        Problem problem = problem_of(COURSE_BOARD, "last", "-a idastar");
        problem.config.heuristic = &heuristics[i];
        assert_same_watched_or_not(&problem);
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

TEST(a_heuristic_needs_no_tile_cost_to_have_an_outlook) {
    static const Heuristic blind = {.board_cost = nothing};
    Problem problem = problem_of(HARD_4X4, "last", "-a astar");
    problem.config.heuristic = &blind;
    assert_true(search_is_infeasible(&problem.config, &problem.start, &problem.goal));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_algorithm_keeps_its_own_order_in_a_long_search),
        cmocka_unit_test(idastar_finds_the_shortest_path_under_any_admissible_tile_cost),
        cmocka_unit_test(a_heuristic_needs_no_tile_cost_to_have_an_outlook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
