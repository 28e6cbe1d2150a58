/* What searches claim with a formula, held against the true costs of a whole space. */
#include "tilescope/search/custom.h"
#include "tilescope/search/search.h"

#include "support/boards.h"
#include "support/testing.h"

static SearchConfig config_with(const char *algorithm, const char *formula, const char *costs) {
    SearchConfig config = config_default();
    Text error;
    config.algorithm = algorithm_named(algorithm);
    config.heuristic = heuristic_read(formula, &error);
    assert_non_null(config.heuristic);
    assert_true(costs_read(costs, &config.costs, &error));
    return config;
}

/* Returns how many paths were called the cheapest. */
static int solve_every_board(const SearchConfig *config) {
    const Board goal = board_of("1 2 3/4 5 0");
    TrueCosts costs;
    Distances moves;
    assert_true(true_costs_measure(&costs, &goal, &config->costs, NO_CANCEL_TOKEN));
    assert_true(distances_measure(&moves, &goal));
    int claims = 0;
    for (Rank rank = 0; rank < costs.space.count; rank++) {
        const Board start = space_board(&costs.space, rank);
        SearchResult result = search_run(config, &start, &goal, NULL);
        assert_int_equal(result.status, SEARCH_SOLVED);
        if (result.cheapest)
            assert_int_equal(result.cost, true_cost_of(&costs, &start));
        if (result.shortest)
            assert_int_equal(result.path.length, distances_of(&moves, &start));
        claims += result.cheapest;
        search_result_free(&result);
    }
    true_costs_free(&costs);
    distances_free(&moves);
    return claims;
}

TEST(the_best_path_is_never_claimed_wrongly) {
    static const char *const costs[] = {"unit", "tile", "U=3,L=2"};
    static const struct {
        const char *formula;
        bool is_admissible;
    } formulas[] = {{"0", true},
                    {"perfect / 3", true},
                    {"board[1] % 2 * perfect", true},
                    {"board[1] % 2 * 9 * perfect", false}};
    for (int i = 0; i < COUNT_OF(costs) * COUNT_OF(formulas); i++) {
        const int f = i / COUNT_OF(costs);
        SearchConfig config = config_with("astar", formulas[f].formula, costs[i % COUNT_OF(costs)]);
        assert_int_equal(solve_every_board(&config), formulas[f].is_admissible ? 360 : 0);
        config.goal_test = GOAL_TEST_GENERATE;
        solve_every_board(&config);
        config.goal_test = GOAL_TEST_EXPAND;
        config.duplicates = DUPLICATES_LATE;
        solve_every_board(&config);
    }
}

/* The search is large enough for the fast path to take over, and it reopens boards. */
TEST(the_fast_path_counts_as_the_loop_does) {
    const Board start = board_of("8 6 7/2 5 4/3 0 1");
    const Board goal = board_of("1 2 3/4 5 6/7 8 0");
    SearchConfig config = config_with("astar", "manhattan * (misplaced % 2)", "unit");
    SearchResult fast = search_run(&config, &start, &goal, NULL);
    config.skips_fast_paths = true;
    SearchResult loop = search_run(&config, &start, &goal, NULL);
    assert_true(fast.shortest);
    assert_int_equal(fast.path.length, 31);
    assert_true(fast.counters.peak_bytes != loop.counters.peak_bytes);
    assert_int_equal(fast.counters.expanded, loop.counters.expanded);
    assert_int_equal(fast.counters.generated, loop.counters.generated);
    search_result_free(&fast);
    search_result_free(&loop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_path_is_never_claimed_wrongly),
        cmocka_unit_test(the_fast_path_counts_as_the_loop_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
