#include "cli/program.h"
#include "support/testing.h"

#include "tilescope/cli/options/table.h"

#define BOARD "123046758"

TEST(a_typo_gets_the_nearest_name) {
    assert_refused(RUN("slove", BOARD), "unknown command \"slove\"; did you mean solve?");
    assert_refused(RUN("solve", BOARD, "--jsno"), "did you mean --json?");
    assert_refused(RUN("solve", BOARD, "-json"), "did you mean --json?");
    assert_refused(RUN("solve", BOARD, "-a", "astr"), "did you mean astar?");
    assert_refused(RUN("solve", BOARD, "-a", "BFS"), "did you mean bfs?");
    assert_refused(RUN("solve", BOARD, "-a", "astar:manhatan"), "did you mean manhattan?");
    assert_refused(RUN("solve", BOARD, "--goal", "frist"), "did you mean first?");
    assert_refused(RUN("solve", BOARD, "--ties", "random"),
                   "choose low-h, fifo, lifo, heapq, java, board or low-g");
}

TEST(a_bad_value_names_its_option) {
    static const char *const cases[][2] = {
        {"--order", "UDLL"},       {"--order", "UDL"},
        {"--weight", "-1"},        {"--weight", "nan"},
        {"--weight", "0x2"},       {"--weight", "1,5"},
        {"--depth-limit", "2.5"},  {"--max-expanded", "-1"},
        {"--max-expanded", ""},    {"--max-expanded", "18446744073709551616"},
        {"--max-seconds", "0"},    {"--max-seconds", "1e999"},
        {"--max-memory", "0"},     {"--max-memory", "12Q"},
        {"--max-memory", "1e30G"}, {"--progress", "0"},
        {"--size", "11x3"},        {"--size", "3\nx3"},
        {"--goal", "123456788"},   {"--goal", "1230\n1203"},
        {"--moves-of", "both"},    {"--algorithm", "astar:"},
        {"--beam-width", "0"},     {"--beam-width", "100001"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(RUN("solve", BOARD, cases[i][0], cases[i][1]), cases[i][0]);
}

TEST(misuse_is_explained) {
    assert_refused(RUN("solve"), "needs a board");
    assert_refused(RUN("solve", BOARD, "-a"), "--algorithm needs a value");
    assert_refused(RUN("solve", BOARD, "--json=yes"), "--json takes no value");
    assert_refused(RUN("solve", BOARD, "--json", "--csv"), "one of --json and --csv");
    assert_refused(RUN("shuffle", "--walk", "9", "--uniform"), "one of --walk and --uniform");
    assert_refused(RUN("solve", BOARD, "--play"), "not an option of solve, but of the window");
    assert_refused(RUN("shuffle", BOARD), "takes no input");
    assert_refused(RUN("solve", "1", "2", "3", "0"), "quotes");
    assert_refused(RUN("-a", "bfs", "solve", BOARD), "the command comes first");
    assert_refused(RUN("solve", "4 1 3/7 0 5/8 2 6q"), "\"6q\" is no tile");
    assert_refused(RUN("solve", ""), "no board found");
}

TEST(the_window_refuses_bad_options_before_it_opens) {
    assert_refused(RUN("123046755"), "5 appears twice");
    assert_refused(RUN(BOARD, BOARD), "one input");
    assert_refused(RUN(BOARD, "--goal", "1230"), "the goal is 2x2");
    assert_refused(RUN("--distance", "32"), "the farthest is 31");
    assert_refused(RUN("--window", "640x480"), "900x600");
    assert_refused(RUN("--scale", "0"), "--scale");
    assert_refused(RUN("--speed", "0"), "--speed");
    assert_refused(RUN("--theme", "lihgt"), "did you mean light?");
    assert_refused(RUN("-abfs", "-abfs", "-abfs", "-abfs", "-abfs"), "at most 4");
}

TEST(the_true_distance_is_refused_on_a_large_board) {
    const char *large = "1 2 3 4/5 6 7 8/9 10 0 11";
    assert_refused(RUN("solve", large, "-a", "bfs", "-a", "astar:perfect"), "up to 10 cells");
    assert_refused(RUN("compare", large, "--heuristic", "perfect"), "a 4x3 board");
    assert_refused(RUN(large, "--heuristic", "perfect"), "up to 10 cells");
    assert_refused(RUN("--size", "4", "-a", "greedy:perfect"), "up to 10 cells");
    assert_int_equal(RUN("solve", large, "-a", "bfs:perfect").code, 0);
    assert_int_equal(RUN("check", large, "--heuristic", "perfect").code, 0);
}

TEST(every_command_accepts_an_algorithm) {
    const Run run = RUN("check", BOARD, "-a", "bfs");
    assert_string_equal(run.err, "tilescope: note: --algorithm has no effect on check\n");
    assert_int_equal(run.code, 0);
}

static void check_help(Run run, CommandBit command) {
    assert_int_equal(run.code, 0);
    assert_string_equal(run.err, "");
    for (const char *line = run.out; *line; line += strcspn(line, "\n") + 1)
        assert_in_range(strcspn(line, "\n"), 0, 80);
    for (int i = 0; i < option_count(); i++) {
        const Option *option = option_at(i);
        const bool is_listed = strstr(run.out, text_of("\n  --%s ", option->name).text) ||
                               strstr(run.out, text_of(", --%s ", option->name).text);
        assert_int_equal(is_listed, (option->commands & command) != 0);
    }
}

TEST(each_help_lists_its_own_options_within_80_columns) {
    check_help(RUN("--help"), FOR_WINDOW);
    check_help(RUN("solve", "--help"), FOR_SOLVE);
    check_help(RUN("compare", "--help"), FOR_COMPARE);
    check_help(RUN("check", "-h"), FOR_CHECK);
    check_help(RUN("shuffle", "--help"), FOR_SHUFFLE);
    assert_contains(RUN("--help").out, "tilescope shuffle [options]");
    assert_contains(RUN("solve", "--help").out, "idastar");
}

TEST(the_version_is_printed) {
    assert_string_equal(RUN("--version").out, "tilescope " TILESCOPE_VERSION "\n");
}

TEST(the_manual_mentions_every_option) {
    static char manual[1 << 16];
    FILE *file = fopen(TILESCOPE_SOURCE_DIR "/docs/command-line.md", "r");
    assert_non_null(file);
    assert_true(fread(manual, 1, sizeof manual - 1, file) > 0);
    fclose(file);
    for (int i = 0; i < option_count(); i++)
        assert_contains(manual, text_of("--%s", option_at(i)->name).text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typo_gets_the_nearest_name),
        cmocka_unit_test(a_bad_value_names_its_option),
        cmocka_unit_test(misuse_is_explained),
        cmocka_unit_test(the_window_refuses_bad_options_before_it_opens),
        cmocka_unit_test(the_true_distance_is_refused_on_a_large_board),
        cmocka_unit_test(every_command_accepts_an_algorithm),
        cmocka_unit_test(each_help_lists_its_own_options_within_80_columns),
        cmocka_unit_test(the_version_is_printed),
        cmocka_unit_test(the_manual_mentions_every_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
