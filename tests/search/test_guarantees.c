/* `shortest` and `cheapest` are never claimed wrongly: from every board of a whole space, under any
 * algorithm, costs, rules and heuristic. */
#include "search/drawing.h"
#include "search/reference_heuristic.h"
#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

enum { RUNS_PER_BOARD = 24 };

typedef struct {
    int shortest;
    int cheapest;
    int only_shortest; /* and not in fact cheapest */
    int only_cheapest;
} Claims;

static SearchConfig draw_config(Random *random) {
    static const char *const optimal[] = {"bfs",   "iddfs", "bidir",   "ucs",  "astar",
                                          "astar", "astar", "idastar", "rbfs", "auto"};
    static const double weights[] = {1, 1, 1, 0, 0.5, 1.5};
    SearchConfig config = config_default();
    config.algorithm = random_below(random, 6) == 0
                           ? algorithm_at((int)random_below(random, algorithm_count()))
                           : algorithm_named(optimal[random_below(random, COUNT_OF(optimal))]);
    config.heuristic = heuristic_at((int)random_below(random, heuristic_count()));
    config.counts_blank = random_below(random, 5) == 0;
    config.order = move_order_at((int)random_below(random, MOVE_ORDER_COUNT));
    config.goal_test = (GoalTest)random_below(random, GOAL_TEST_COUNT);
    config.duplicates = (Duplicates)random_below(random, DUPLICATES_COUNT);
    config.ties = (Ties)random_below(random, TIES_COUNT);
    config.weight = weights[random_below(random, COUNT_OF(weights))];
    config.limits.expansions = 800;
    return config;
}

static int price_of_path(const Problem *problem, const Path *path) {
    Board board = problem->start;
    int cost = 0;
    for (size_t i = 0; i < path->length; i++) {
        cost += (int)reference_price(&problem->config.costs, &board, (Move)path->moves[i]);
        plain_move(&board, (Move)path->moves[i]);
    }
    return cost;
}

static void check_claims(const Problem *problem, int fewest, int least, Claims *claims) {
    SearchResult result = problem_run(problem);
    if (result.status == SEARCH_SOLVED) {
        const int length = (int)result.path.length;
        const int cost = price_of_path(problem, &result.path);
        assert_solves(problem, &result);
        assert_int_equal(result.cost, cost);
        if ((result.shortest && length != fewest) || (result.cheapest && cost != least)) {
            FAIL("%s, costs %s: %d moves for %d, where the best are %d and %d",
                 problem_text(problem).text, costs_text(&problem->config.costs).text, length, cost,
                 fewest, least);
        }
        claims->only_shortest += result.shortest && cost > least;
        claims->only_cheapest += result.cheapest && length > fewest;
    } else {
        assert_false(result.shortest || result.cheapest);
    }
    claims->shortest += result.shortest;
    claims->cheapest += result.cheapest;
    search_result_free(&result);
}

static Claims check_whole_space(const char *printed_goal, const char *costs) {
    const Board goal = board_of(printed_goal);
    const Costs prices = config_of(text_of("--cost %s", costs).text).costs;
    int *fewest = plain_distances(&goal);
    int *least = reference_true_costs(&prices, &goal);
    Random random = random_seeded(strlen(costs));
    Claims claims = {0};
    for (uint32_t i = 0; i < plain_arrangement_count(goal.size) * RUNS_PER_BOARD; i++) {
        const uint32_t number = i / RUNS_PER_BOARD;
        Problem problem = {draw_config(&random), plain_arrangement(goal.size, number), goal};
        problem.config.costs = prices;
        if (fewest[number] != PLAIN_UNREACHABLE)
            check_claims(&problem, fewest[number], least[number], &claims);
    }
    free(fewest);
    free(least);
    assert_true(claims.shortest > 500 && claims.cheapest > 500);
    return claims;
}

TEST(where_all_moves_cost_the_same_the_two_claims_go_together) {
    static const char *const costs[] = {"unit", "U=3,D=3,L=3,R=3"};
    for (int i = 0; i < COUNT_OF(costs); i++) {
        const Claims claims = check_whole_space("1 2 3/4 5 0", costs[i]);
        assert_int_equal(claims.shortest, claims.cheapest);
    }
}

TEST(under_prices_each_claim_holds_although_the_other_may_not) {
    static const char *const costs[] = {"tile", "U=9,L=2", "4=30,1=2"};
    int only_shortest = 0;
    int only_cheapest = 0;
    for (int i = 0; i < COUNT_OF(costs); i++) {
        const Claims claims = check_whole_space(i == 1 ? "0 1/2 3/4 5" : "1 2 3/4 5 0", costs[i]);
        only_shortest += claims.only_shortest;
        only_cheapest += claims.only_cheapest;
    }
    assert_true(only_shortest > 0 && only_cheapest > 0);
}

TEST(beyond_ten_cells_auto_guarantees_the_fewest_moves_but_not_the_cost) {
    const Problem problem = problem_of("1 2 3 4/5 6 7 8/0 9 10 11", "last", "-a auto --cost tile");
    SearchResult result = problem_run(&problem);
    assert_int_equal(result.cost, 9 + 10 + 11);
    assert_true(result.shortest && !result.cheapest);
    search_result_free(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_all_moves_cost_the_same_the_two_claims_go_together),
        cmocka_unit_test(under_prices_each_claim_holds_although_the_other_may_not),
        cmocka_unit_test(beyond_ten_cells_auto_guarantees_the_fewest_moves_but_not_the_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
