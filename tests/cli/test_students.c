/* The unedited output of a dozen programs written as students write them, in students/. Each
 * expected rule or mistake is read off the program's source, which the comments describe. */
#include "tilescope/base/text.h"

#include "cli/program.h"
#include "support/testing.h"

typedef struct {
    const char *name;
    const char *search;
    const char *rules; /* as the first columns of a record */
} Correct;

static const Correct correct[] = {
    /* heapq with __lt__ on f. It prints each pop, checks its closed set then, and prints the path.
     */
    /* Its third board is one that match named, since fifo gives the same counts on the others. */
    {"python-heapq", "astar:manhattan", "UDLR,expand,late,heapq,"},
    /* heapq of tuples (h, board), with a set of boards seen. It prints grids. */
    {"python-greedy", "greedy:misplaced", "UDLR,expand,reached,board,true,"},
    /* A deque, with the goal test in the loop over the children. */
    {"python-bfs", "bfs", "LRUD,generate,reached,,false,"},
    /* PriorityQueue on f with a closed set. It echoes its input, and prints g and h above a board.
     */
    {"java-astar", "astar:manhattan", "UDLR,expand,expanded,java,false,"},
    /* Recursive, and prints each call. It checks its own path, which on such short ones comes to
     * the same as leaving out the move back. */
    {"java-idastar", "idastar:manhattan", "UDLR,expand,pa"},
    /* std::priority_queue on f with a map of the best g. It traces its path back from the goal. */
    {"cpp-astar", "astar:manhattan", "URDL,expand,reached,heapq,true,"},
};

static Text file_of(const char *name, const char *extension) {
    return text_of(TILESCOPE_SOURCE_DIR "/tests/cli/students/%s.%s", name, extension);
}

static void assert_first_record(Run run, const char *rules) {
    assert_int_equal(run.code, 0);
    assert_string_equal(text_of("%.*s", (int)strlen(rules), strchr(run.out, '\n') + 1).text, rules);
}

TEST(counts_on_three_boards_give_the_true_rules_first) {
    for (int i = 0; i < COUNT_OF(correct); i++) {
        assert_first_record(RUN("match", "--results", file_of(correct[i].name, "csv").text, "-a",
                                correct[i].search, "--csv", "--max-seconds", "100"),
                            correct[i].rules);
    }
}

TEST(raw_output_gives_the_algorithm_and_the_true_rules_first) {
    for (int i = 0; i < COUNT_OF(correct); i++) {
        const Run run = RUN("match", "--trace", file_of(correct[i].name, "txt").text, "--csv",
                            "--max-seconds", "100");
        assert_first_record(run, correct[i].rules);
        Text search = text_of(",%s,", correct[i].search);
        char *colon = strchr(search.text, ':');
        if (colon)
            *colon = ',';
        assert_contains(run.out, search.text);
        assert_contains(run.out, ",same,");
    }
}

/* `algorithm` is NULL to have it worked out. */
static void assert_stopped(const char *name, const char *algorithm, long step, const char *hint) {
    const Run run = RUN("match", "--trace", file_of(name, "txt").text, "--json", "--max-seconds",
                        "100", algorithm ? "-a" : NULL, algorithm);
    assert_int_equal(run.code, 1);
    assert_contains(text_in(field(run, "hint")), hint);
    if (step > 0)
        assert_count(field(run, "step"), step);
}

TEST(each_mistake_is_stopped_with_its_cause) {
    /* Its loop does not skip 0, so the start's own h is wrong. */
    assert_stopped("python-counts-blank", NULL, 1, "Skip tile 0");
    /* It takes tile t's home to be cell t. Only the head of its output is kept. */
    assert_stopped("java-wrong-home", NULL, 1, "another goal, 0 1 2/3 4 5/6 7 8");
    /* It tests i > 0 and i < 8 before a move to the side. */
    assert_stopped("python-wraps", NULL, 7, "moved over the edge");
    /* Its comparator has < for >, which shows at the first choice. */
    assert_stopped("cpp-max-heap", NULL, 2, "direction of your comparison");
    /* It tests r <= 0 for r < 0, and on line 62 first takes a board whose f is not the lowest. */
    assert_stopped("cpp-top-row", NULL, 0, "never enters that row");
    assert_stopped("cpp-top-row", "astar", 0, "on line 62");
    /* Its comparator leaves out g, and in step 10 it first takes a board whose f is not the lowest.
     */
    assert_stopped("java-ignores-g", "astar", 10, "ordered by h alone");
}

TEST(a_counted_blank_is_shown_to_cost_the_shortest_path) {
    const Run run =
        RUN("match", "--trace", file_of("python-counts-blank", "txt").text, "--max-seconds", "100");
    assert_contains(run.out, "Manhattan is 10, or 12 with the blank");
    const char *example = strstr(run.out, "  On ");
    assert_non_null(example);
    const Text board = text_of("%.17s", example + strlen("  On "));
    const long shortest =
        count_in(field(RUN("solve", board.text, "-a", "bfs", "--json"), "length"));
    assert_true(count_in(field(RUN("solve", board.text, "-a", "astar", "--count-blank", "--ties",
                                   "heapq", "--duplicates", "late", "--json"),
                               "length")) > shortest);
}

TEST(one_count_is_called_weak_evidence) {
    const Run run =
        RUN("match", "813402765", "-a", "astar", "--expanded", "76", "--max-seconds", "100");
    assert_contains(run.out, "One count is weak evidence");
    assert_contains(run.out, "Run your program on");
    assert_null(strstr(run.out, "must"));
}

static Run match_text(const char *option, const char *text) {
    return program_run(ARGS("match", option, "-", "-a", "bfs", "--max-seconds", "100"), text);
}

TEST(a_path_is_checked_as_one) {
    const Run run = match_text("--trace", "123046758\n123406758\n123456708\n123456780\n");
    assert_contains(run.out, "only a path");
    assert_contains(run.out, "3 moves. No path is shorter");
    assert_int_equal(run.code, 0);
    assert_contains(match_text("--trace", "123456780\n123456708\n123406758\n123046758\n").out,
                    "3 moves");
    assert_contains(match_text("--trace", "123456078\nSolution: R R\n").out, "--moves FILE");
    const Run detour =
        match_text("--trace", "123406758\n123046758\n123406758\n123456708\n123456780\n");
    assert_contains(detour.out, "4 moves, but 2 are enough");
    assert_int_equal(detour.code, 1);
    assert_contains(match_text("--trace", "023146758\n123046758\n123456708\n123456780\n").out,
                    "from the board on line 2 to that on line 3");
}

/* The blank goes up twice and left twice, and the goal itself is not printed. */
TEST(a_goal_is_taken_from_the_end_of_a_log) {
    const Run run = program_run(ARGS("match", "--trace", "-"),
                                "125348670 h=4\n125340678 h=3\n120345678 h=2\n102345678 h=1\n");
    assert_contains(run.err, "0 1 2/3 4 5/6 7 8");
    assert_int_equal(run.code, 0);
}

TEST(a_wrong_g_is_found) {
    const Run run =
        match_text("--trace", "123456078 g=0\n123056478 g=1\n123456708 g=2\n023156478 g=2\n");
    assert_contains(run.out, "step 3, on line 3");
    assert_contains(run.out, "Your g for this board is 2");
    assert_int_equal(run.code, 1);
}

TEST(a_table_is_read_as_spreadsheets_save_it) {
    assert_int_equal(
        match_text("--results",
                   "\357\273\277Board;Nodes expanded;Length\r\n1 2 3/4 5 6/0 7 8;6;\r\n;;\r\n")
            .code,
        0);
    assert_int_equal(match_text("--results", "board,length\n\"[1,2,3,4,5,6,0,7,8]\",2.0\n").code,
                     0);
    assert_refused(match_text("--results", "board,expanded\n123456078,many\n"), "line 2");
    assert_refused(match_text("--results", "board,time\n123456078,3\n"), "none of expanded");
    assert_refused(match_text("--results", "123456078,3\n"), "header");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_on_three_boards_give_the_true_rules_first),
        cmocka_unit_test(raw_output_gives_the_algorithm_and_the_true_rules_first),
        cmocka_unit_test(each_mistake_is_stopped_with_its_cause),
        cmocka_unit_test(a_counted_blank_is_shown_to_cost_the_shortest_path),
        cmocka_unit_test(one_count_is_called_weak_evidence),
        cmocka_unit_test(a_path_is_checked_as_one),
        cmocka_unit_test(a_goal_is_taken_from_the_end_of_a_log),
        cmocka_unit_test(a_wrong_g_is_found),
        cmocka_unit_test(a_table_is_read_as_spreadsheets_save_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
