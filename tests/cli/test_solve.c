#include "cli/program.h"
#include "support/testing.h"

#include "tilescope/base/macros.h"

#include <unistd.h>

#define THREE_MOVES "1 2 3/0 4 6/7 5 8"
#define SIXTEEN_MOVES "3 2 6/1 0 5/4 8 7"
#define TWENTY_MOVES "4 8 2/7 3 6/5 1 0"
#define UNSOLVABLE "1 2 3/4 5 6/8 7 0"

TEST(json_has_the_documented_keys_in_order) {
    const Run run = RUN("solve", THREE_MOVES, "--json");
    assert_contains(run.out, "{\"status\":\"solved\",\"start\":\"1 2 3/0 4 6/7 5 8\","
                             "\"goal\":\"1 2 3/4 5 6/7 8 0\",\"algorithm\":\"astar\","
                             "\"heuristic\":\"manhattan\",\"moves\":\"RDR\",\"length\":3,"
                             "\"shortest\":true,\"expanded\":3,\"generated\":10,\"reached\":9,"
                             "\"max_frontier\":6,\"max_depth\":3,\"seconds\":0.");
    assert_contains(run.out, ",\"popped\":4,\"frontier\":5,\"max_stored\":9,\"search\":\"A*, "
                             "Manhattan\",\"cost\":3,\"cheapest\":true,\"costs\":\"unit\"}");
    assert_int_equal(count_lines(run.out), 1);
    assert_string_equal(run.err, "");
    assert_int_equal(run.code, 0);
}

TEST(what_a_search_lacks_is_null) {
    const Run run = RUN("solve", THREE_MOVES, "-a", "iddfs", "--json");
    assert_true(cJSON_IsNull(field(run, "heuristic")));
    assert_true(cJSON_IsNull(field(run, "reached")));
}

/* The counts come from a separate implementation of the search rules. */
TEST(each_rule_option_reaches_the_engine) {
    static const struct {
        const char *algorithm, *option, *value;
        int length, expanded;
    } cases[] = {
        {"astar:misplaced", "--goal", "last", 16, 456},
        {"astar", "--heuristic", "conflict", 16, 87},
        {"idastar", "--order", "LRUD", 16, 361},
        {"greedy", "--ties", "fifo", 38, 465},
        {"auto", "--ties", "lifo", 16, 141},
        {"auto", "--order", "RDLU", 16, 185},
        {"bfs", "--goal-test", "generate", 16, 7487},
        {"dfs", "--duplicates", "expanded", 107054, 149048},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Run run = RUN("solve", SIXTEEN_MOVES, "--json", "-a", cases[i].algorithm,
                            cases[i].option, cases[i].value);
        assert_count(field(run, "length"), cases[i].length);
        assert_count(field(run, "expanded"), cases[i].expanded);
        assert_int_equal(strlen(text_in(field(run, "moves"))), cases[i].length);
    }
}

TEST(an_option_applies_to_the_algorithm_before_it_or_else_to_all) {
    const Run run = RUN("solve", SIXTEEN_MOVES, "--json", "--order", "LRUD", "-a", "bfs", "-a",
                        "astar", "--order", "RDLU", "-a", "astar");
    assert_count(field_at(run, 0, "expanded"), 14171);
    assert_count(field_at(run, 1, "expanded"), 185);
    assert_count(field_at(run, 2, "expanded"), 189);
}

TEST(an_option_without_effect_gets_a_note) {
    Run run = RUN("solve", THREE_MOVES, "-a", "bfs", "--weight", "2");
    assert_string_equal(run.err, "tilescope: note: --weight has no effect on bfs\n");
    assert_int_equal(run.code, 0);
    assert_contains(RUN("solve", THREE_MOVES, "-a", "bfs:conflict").err, "--heuristic has no");
    run = RUN("solve", THREE_MOVES, "--weight", "2", "-a", "bfs", "-a", "astar", "--json");
    assert_string_equal(run.err, "");
    assert_true(cJSON_IsFalse(field_at(run, 1, "shortest")));
}

TEST(bidir_finds_the_shortest_path_whatever_rules_are_asked_for) {
    const Run run = RUN("solve", TWENTY_MOVES, "--json", "-a", "bidir", "--goal-test", "expand",
                        "--duplicates", "none");
    assert_count(field(run, "length"), 20);
    assert_true(cJSON_IsTrue(field(run, "shortest")) && cJSON_IsNumber(field(run, "reached")));
    assert_string_equal(run.err, "tilescope: note: --goal-test has no effect on bidir\n"
                                 "tilescope: note: --duplicates has no effect on bidir\n");
}

/* Each move of the solution leads to the one child with the lowest h. */
TEST(the_beam_width_reaches_the_engine) {
    const Run run = RUN("solve", THREE_MOVES, "-a", "beam", "--beam-width", "1", "-a", "beam",
                        "--beam-width", "2", "--json");
    assert_count(field_at(run, 0, "expanded"), 1 + 1 + 1);
    assert_count(field_at(run, 1, "expanded"), 1 + 2 + 2);
}

TEST(the_true_distance_expands_only_the_path) {
    const Run run = RUN("solve", TWENTY_MOVES, "-a", "astar:perfect", "--json");
    assert_text(field(run, "heuristic"), "perfect");
    assert_count(field(run, "expanded"), 20);
}

TEST(goals_and_sizes_can_be_chosen) {
    Run run = RUN("solve", "1,2,5,3,4,0,6,7,8", "--goal", "first", "-a", "bfs", "--json");
    assert_count(field(run, "expanded"), 10);
    assert_text(field(run, "moves"), "ULL");
    assert_text(field(RUN("solve", "283164705", "--goal", "auto", "--json"), "moves"), "UULDR");
    run = RUN("solve", "450123", "--goal", "123450", "--size", "3x2", "--json");
    assert_count(field(run, "length"), 21);
    assert_refused(RUN("solve", THREE_MOVES, "--goal", "1230"), "the goal is 2x2");
}

TEST(moves_can_name_the_tile) {
    assert_text(field(RUN("solve", THREE_MOVES, "--moves-of", "tile", "--json"), "moves"), "LUL");
}

TEST(an_unsolvable_board_is_told_with_the_goal_it_can_reach) {
    Run run = RUN("solve", UNSOLVABLE);
    assert_contains(run.out, "--goal spiral");
    assert_int_equal(run.code, 1);
    run = RUN("solve", UNSOLVABLE, "--json");
    assert_text(field(run, "status"), "unsolvable");
    assert_count(field(run, "expanded"), 0);
    assert_true(cJSON_IsNull(field(run, "moves")) && cJSON_IsNull(field(run, "length")));
    assert_contains(text_in(field(run, "reason")), "spiral");
    run = RUN("solve", UNSOLVABLE, "-a", "bfs", "--no-parity-check", "--json");
    assert_count(field(run, "expanded"), 181440);
}

TEST(limits_and_dead_ends_are_exit_code_1) {
    Run run = RUN("solve", TWENTY_MOVES, "--json", "--max-expanded", "100");
    assert_text(field(run, "status"), "limit");
    assert_count(field(run, "expanded"), 100);
    assert_int_equal(run.code, 1);
    run = RUN("solve", TWENTY_MOVES, "--json", "-a", "bfs", "--max-memory", "64K");
    assert_contains(text_in(field(run, "reason")), "64 KB");
    run = RUN("solve", UNSOLVABLE, "--json", "-a", "iddfs", "--no-parity-check", "--max-seconds",
              "0.01");
    assert_text(field(run, "status"), "limit");
    run = RUN("solve", THREE_MOVES, "--json", "-a", "dls", "--depth-limit", "2");
    assert_text(field(run, "status"), "stuck");
    assert_int_equal(run.code, 1);
}

TEST(text_gives_the_moves_and_on_request_the_boards) {
    Run run = RUN("solve", THREE_MOVES, "--show-boards");
    assert_contains(run.out, "Solved in 3 moves, the shortest possible.\n");
    assert_contains(run.out, " RDR\n");
    assert_contains(run.out, "Move 2: D\n  1 2 3\n  4 5 6\n  7 _ 8\n");
    run = RUN("solve", THREE_MOVES, "--show-boards", "--json");
    assert_int_equal(cJSON_GetArraySize(field(run, "boards")), 4);
    assert_text(cJSON_GetArrayItem(field(run, "boards"), 1), "1 2 3/4 0 6/7 5 8");
}

TEST(csv_has_one_header_and_quotes_its_sentences) {
    const Run run = RUN("solve", THREE_MOVES, UNSOLVABLE, "--csv");
    assert_contains(run.out, "status,start,goal,algorithm,heuristic,moves,length,shortest,expanded,"
                             "generated,reached,max_frontier,max_depth,seconds,peak_bytes,reason,"
                             "popped,frontier,max_stored,search,cost,cheapest,costs\n"
                             "solved,1 2 3/0 4 6/7 5 8,1 2 3/4 5 6/7 8 0,astar,manhattan,RDR,3,"
                             "true,3,10,9,6,3,");
    assert_contains(run.out, ",,4,5,9,\"A*, Manhattan\",3,true,unit\nunsolvable,");
    assert_contains(run.out, " \"\"spiral\"\".\",0,0,0,\"A*, Manhattan\",,false,unit\n");
    assert_int_equal(count_lines(run.out), 3);
}

/* From a course's published log. */
TEST(progress_gives_a_line_for_each_n_boards_reached) {
    const Run run =
        RUN("solve", TWENTY_MOVES, "-a", "bfs", "--goal-test", "generate", "--progress", "10000");
    assert_string_equal(run.err, "reached 10000, frontier 3721, depth 16\n"
                                 "reached 20000, frontier 6752, depth 18\n"
                                 "reached 30000, frontier 9964, depth 19\n"
                                 "reached 40000, frontier 11765, depth 20\n");
}

TEST(progress_counts_no_board_twice_and_nodes_where_boards_are_not_stored) {
    Run run = RUN("solve", SIXTEEN_MOVES, "-a", "bfs", "--duplicates", "expanded", "--progress",
                  "1", "--json");
    assert_count(field(run, "reached"), count_lines(run.err));
    run = RUN("solve", TWENTY_MOVES, "-a", "iddfs", "--progress", "100000");
    assert_contains(run.err, "added 100000, frontier ");
}

TEST(a_bad_board_is_reported_with_its_line_and_the_rest_are_solved) {
    const Run run = program_run(ARGS("solve", "-", "--json"), "123046758\n123046755\n123456870\n");
    assert_text(field_at(run, 0, "status"), "solved");
    assert_text(field_at(run, 1, "status"), "unsolvable");
    assert_string_equal(run.err,
                        "tilescope: standard input, line 2: 5 appears twice; 8 is missing\n");
    assert_int_equal(run.code, 2);
}

TEST(a_file_is_read_by_its_path) {
    char path[] = "/tmp/tilescope-test-XXXXXX";
    static const char text[] = "3\r\n1 2 3\r\n0 4 6\r\n7 5 8\r\n";
    const int file = mkstemp(path);
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
    close(file);
    const Run run = RUN("solve", path, "--json");
    unlink(path);
    assert_text(field(run, "moves"), "RDR");
    assert_refused(RUN("solve", "no-such-boards.txt"), "cannot read no-such-boards.txt");
    assert_refused(RUN("solve", "."), "cannot read .");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_has_the_documented_keys_in_order),
        cmocka_unit_test(what_a_search_lacks_is_null),
        cmocka_unit_test(each_rule_option_reaches_the_engine),
        cmocka_unit_test(an_option_applies_to_the_algorithm_before_it_or_else_to_all),
        cmocka_unit_test(an_option_without_effect_gets_a_note),
        cmocka_unit_test(bidir_finds_the_shortest_path_whatever_rules_are_asked_for),
        cmocka_unit_test(the_beam_width_reaches_the_engine),
        cmocka_unit_test(the_true_distance_expands_only_the_path),
        cmocka_unit_test(goals_and_sizes_can_be_chosen),
        cmocka_unit_test(moves_can_name_the_tile),
        cmocka_unit_test(an_unsolvable_board_is_told_with_the_goal_it_can_reach),
        cmocka_unit_test(limits_and_dead_ends_are_exit_code_1),
        cmocka_unit_test(text_gives_the_moves_and_on_request_the_boards),
        cmocka_unit_test(csv_has_one_header_and_quotes_its_sentences),
        cmocka_unit_test(progress_gives_a_line_for_each_n_boards_reached),
        cmocka_unit_test(progress_counts_no_board_twice_and_nodes_where_boards_are_not_stored),
        cmocka_unit_test(a_bad_board_is_reported_with_its_line_and_the_rest_are_solved),
        cmocka_unit_test(a_file_is_read_by_its_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
