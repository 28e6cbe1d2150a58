/* Move costs in the commands. The costs of the best paths come from a separate Dijkstra search. */
#include "cli/program.h"
#include "support/testing.h"

/* By tile number, its 12 moves cost 59, and its cheapest solution has 16 and costs 51. */
#define BOARD "5 1 3/4 0 2/7 8 6"
/* R, D and R slide the tiles 4, 5 and 8. */
#define THREE_MOVES "1 2 3/0 4 6/7 5 8"

TEST(solve_says_which_guarantee_holds) {
    assert_contains(RUN("solve", BOARD, "--cost", "tile").out,
                    "Solved in 16 moves (cost 51), the cheapest possible.");
    assert_contains(RUN("solve", BOARD, "--cost", "tile", "-a", "bfs").out,
                    "12 moves (cost 59), the shortest possible, but it may not be the cheapest.");
    assert_contains(RUN("solve", THREE_MOVES, "--cost", "U=2,D=2,L=2,R=2").out,
                    "(cost 6), the shortest and the cheapest");
    assert_contains(RUN("solve", "1 2 3 4/5 6 7 8/9 10 0 11", "--cost", "tile").out,
                    "auto looks for the fewest moves");
    assert_null(strstr(RUN("solve", BOARD).out, "cost"));
    assert_text(field(RUN("solve", BOARD, "--cost", "5=9", "--json"), "costs"), "5=9");
}

TEST(compare_sets_each_cost_against_the_cheapest) {
    const Run run = RUN("compare", BOARD, "--cost", "tile", "-a", "bfs", "-a", "bidir");
    assert_contains(run.out, "Cheapest     cost 51");
    assert_contains(run.out, "59 (+8)");
    assert_null(strstr(RUN("compare", THREE_MOVES).out, "Cost"));
}

TEST(check_prices_a_path) {
    Run run = RUN("check", THREE_MOVES, "--cost", "tile", "--moves", "UDRDR", "--json");
    assert_count(field(run, "cost"), 1 + 1 + 4 + 5 + 8);
    assert_count(field(run, "cheapest_cost"), 4 + 5 + 8);
    assert_contains(
        RUN("check", THREE_MOVES, "--cost", "tile", "--moves", "UDRDR").out,
        "These moves cost 19. That is 2 more than the cheapest solution, which costs 17.");
    run = RUN("check", THREE_MOVES, "--cost", "R=7", "--moves", "RRR", "--json");
    assert_count(field(run, "cost"), 14);
    assert_true(cJSON_IsNull(field(run, "cheapest_cost")));
    assert_count(field(RUN("check", THREE_MOVES, "--moves", "UDRDR", "--json"), "cheapest_cost"),
                 3);
}

TEST(check_can_count_the_blank) {
    const Run run = RUN("check", THREE_MOVES, "--count-blank");
    assert_contains(run.out, "misplaced 4,");
    assert_contains(run.out, "manhattan 6,");
    assert_string_equal(run.err, "");
}

/* The two boards one move from the goal slide the tiles 6 and 8. */
TEST(a_study_has_the_mean_cost) {
    const Run run = RUN("study", "-a", "ucs", "--cost", "tile", "--lengths", "1", "--json");
    assert_count(field(run, "cost"), 7);
    assert_text(field(run, "costs"), "tile");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solve_says_which_guarantee_holds),
        cmocka_unit_test(compare_sets_each_cost_against_the_cheapest),
        cmocka_unit_test(check_prices_a_path),
        cmocka_unit_test(check_can_count_the_blank),
        cmocka_unit_test(a_study_has_the_mean_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
