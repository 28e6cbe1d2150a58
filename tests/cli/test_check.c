#include "cli/program.h"
#include "support/testing.h"

#define THREE_MOVES "1 2 3/0 4 6/7 5 8"

TEST(json_has_the_verdict_the_goals_and_each_heuristic) {
    const Run run = RUN("check", "1 2 3/4 5 6/0 7 8", "--json");
    assert_contains(run.out, "\"solvable\":true,\"inversions\":0,"
                             "\"reachable_goals\":[\"last\",\"first\"],\"h\":{\"misplaced\":2,"
                             "\"euclidean\":2,\"manhattan\":2,\"conflict\":2");
    assert_int_equal(run.code, 0);
}

TEST(euclidean_distance_is_not_rounded) {
    const cJSON *h = field(RUN("check", "0 2/3 1", "--json"), "h");
    assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(h, "euclidean")), sqrt(2), 1e-8);
}

static const cJSON *true_distance_at(Run run, int line) {
    return cJSON_GetObjectItem(field_at(run, line, "h"), "perfect");
}

TEST(the_true_distance_is_given_only_where_there_is_one) {
    const Run run = RUN("check", "867254301", "123456870", "1 2 3 4/5 6 7 8/9 10 0 11", "450/123",
                        THREE_MOVES, "--json");
    assert_count(true_distance_at(run, 0), 31);
    assert_true(cJSON_IsNull(true_distance_at(run, 1)));
    assert_true(cJSON_IsNull(true_distance_at(run, 2)));
    assert_count(true_distance_at(run, 3), 21);
    assert_count(true_distance_at(run, 4), 3);
    assert_contains(RUN("check", THREE_MOVES).out, "conflict 3, perfect 3\n");
    assert_null(strstr(RUN("check", "123456870").out, "perfect"));
}

TEST(the_14_15_swap_is_explained) {
    const Run run = RUN("check", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    assert_contains(run.out, "Unsolvable");
    assert_contains(run.out, "the start has 1 inversion + 3 rows above the blank = 4: even");
    assert_contains(run.out, "the goal has 0 inversions + 3 rows above the blank = 3: odd");
    assert_contains(run.out, "first");
    assert_int_equal(run.code, 1);
}

TEST(moves_that_solve_the_board_pass) {
    assert_int_equal(RUN("check", THREE_MOVES, "--moves", "RDR").code, 0);
    assert_int_equal(RUN("check", THREE_MOVES, "--moves", "lul", "--moves-of", "tile").code, 0);
    assert_int_equal(RUN("check", "123456780", "--moves", "").code, 0);
}

TEST(moves_that_fall_short_or_leave_the_board_fail) {
    Run run = RUN("check", THREE_MOVES, "--moves", "RD");
    assert_contains(run.out, "end at 1 2 3/4 5 6/7 0 8");
    assert_int_equal(run.code, 1);
    run = RUN("check", THREE_MOVES, "--moves", "RDRR", "--json");
    assert_true(cJSON_IsFalse(field(run, "moves_solve")));
    assert_count(field(run, "illegal_move"), 4);
    assert_int_equal(run.code, 1);
    assert_refused(RUN("check", THREE_MOVES, "--moves", "RXR"), "move 2");
}

TEST(csv_has_a_column_for_each_heuristic) {
    const Run run = RUN("check", THREE_MOVES, "--csv");
    assert_contains(run.out, "start,goal,solvable,inversions,reachable_goals,h_misplaced,");
    assert_contains(run.out, ",true,2,\"last;first\",3,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_has_the_verdict_the_goals_and_each_heuristic),
        cmocka_unit_test(euclidean_distance_is_not_rounded),
        cmocka_unit_test(the_true_distance_is_given_only_where_there_is_one),
        cmocka_unit_test(the_14_15_swap_is_explained),
        cmocka_unit_test(moves_that_solve_the_board_pass),
        cmocka_unit_test(moves_that_fall_short_or_leave_the_board_fail),
        cmocka_unit_test(csv_has_a_column_for_each_heuristic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
