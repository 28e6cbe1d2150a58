#include "cli/program.h"
#include "support/testing.h"

#include <fcntl.h>
#include <unistd.h>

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
    assert_contains(RUN("check", THREE_MOVES).out,
                    "conflict 3, pdb 3, perfect 3, manhattan-cost 3, gaschnig 3\n");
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

/* Counted by hand: 4 stands before 1, 3 and 2; 7 before 5, 2 and 6; 8 before 2 and 6. */
TEST(each_tile_has_its_count_of_smaller_ones_after_it) {
    Run run = RUN("check", "413705826");
    assert_contains(run.out, "  4 1 3     3 0 1\n");
    assert_contains(run.out, "  7 _ 5     3 _ 1\n");
    assert_contains(run.out, "  8 2 6     2 0 0\n");
    assert_contains(run.out, "N = 4 + 4 + 2 = 10\n");
    assert_null(strstr(run.out, "swap"));
    run = RUN("check", "413705826", "--json");
    assert_contains(run.out, "\"smaller_after\":[3,0,1,3,0,1,2,0,0],\"blank_row\":null,");
    assert_true(cJSON_IsNull(field(run, "swap")));
}

TEST(an_unsolvable_board_is_given_the_swap_that_mends_it) {
    const char *board = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
    assert_contains(RUN("check", board).out, "swap 15 and 14");
    const Run run = RUN("check", board, "--json");
    assert_contains(run.out, "\"blank_row\":3,\"parity\":\"even\",\"goal_inversions\":0,"
                             "\"goal_blank_row\":3,\"goal_parity\":\"odd\",\"swap\":[15,14]");
    assert_text(field(run, "mended"), "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
    assert_contains(RUN("check", board, "--csv").out, ",3,even,0,3,odd,\"15;14\",");
}

TEST(a_solution_is_set_against_the_shortest) {
    assert_contains(RUN("check", THREE_MOVES, "--moves", "RDR").out, "No solution is shorter.");
    assert_contains(RUN("check", THREE_MOVES, "--moves", "Up, Down, Right, Down, Right").out,
                    "in 5 moves. That is 2 more than the shortest solution, which has 3.");
    const Run run =
        RUN("check", "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15", "--moves", "u2d2r2", "--json");
    assert_count(field(run, "moves_length"), 6);
    assert_count(field(run, "shortest_length"), 2);
    assert_count(field(run, "extra_moves"), 4);
}

TEST(moves_of_the_other_kind_are_noticed) {
    Run run = RUN("check", THREE_MOVES, "--moves", "LUL");
    assert_contains(run.out, "move 1 (L) is illegal");
    assert_contains(run.out, "use --moves-of tile");
    assert_int_equal(run.code, 1);
    run = RUN("check", THREE_MOVES, "--moves", "RDR", "--moves-of", "tile", "--json");
    assert_text(field(run, "would_solve_as"), "blank");
    run = RUN("check", THREE_MOVES, "--moves", "RD", "--json");
    assert_true(cJSON_IsNull(field(run, "would_solve_as")));
    assert_true(cJSON_IsNull(field(run, "extra_moves")));
}

TEST(moves_may_come_from_a_file) {
    const char *const *arguments = ARGS("check", THREE_MOVES, "--moves", "-");
    assert_int_equal(program_run(arguments, "1. Right\r\n2. Down\r\n3. Right\r\n").code, 0);
    assert_refused(program_run(arguments, "Right\nDwon\n"), "standard input: move 3");
    assert_refused(RUN("check", THREE_MOVES, "--moves", "absent.txt"), "cannot read absent.txt");
    assert_refused(RUN("check", "-", "--moves", "-"), "both the board and the moves");
}

TEST(input_beyond_the_memory_kept_for_a_pipe_is_read_whole) {
    enum { PADDING = 3 << 20 };
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[1], F_SETFD, FD_CLOEXEC), 0);
    const Process process =
        program_start(ARGS("check", "-", "--json"), ends[0], CAPTURED, CAPTURED);
    close(ends[0]);
    assert_true(dprintf(ends[1], "4 1 3\n%*s\n7 0 5\n%*s8 2 6\n", PADDING, "#", PADDING, "") > 0);
    close(ends[1]);
    assert_text(field(program_finish(process), "start"), "4 1 3/7 0 5/8 2 6");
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
        cmocka_unit_test(each_tile_has_its_count_of_smaller_ones_after_it),
        cmocka_unit_test(an_unsolvable_board_is_given_the_swap_that_mends_it),
        cmocka_unit_test(a_solution_is_set_against_the_shortest),
        cmocka_unit_test(moves_of_the_other_kind_are_noticed),
        cmocka_unit_test(moves_may_come_from_a_file),
        cmocka_unit_test(input_beyond_the_memory_kept_for_a_pipe_is_read_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
