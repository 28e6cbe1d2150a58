#include "tilescope/base/text.h"

#include "cli/program.h"
#include "support/testing.h"

/* Two moves from the goal. Breadth-first expands these, worked out by hand, and then takes it. */
#define NEAR "1 2 3/4 5 6/0 7 8"
#define FIRST_THREE "123456078\n123056478\n123456708\n"
#define LAST_THREE "023156478\n123506478\n123406758\n"
#define GOAL "123456780\n"

/* Only the small rows of counts.tsv that have unusual rules are matched with every rule free. To
 * save time, the others are given their order and duplicates. */
enum { MOST_FOR_ALL_RULES = 300, MOST_FOR_A_QUICK_TEST = 20000 };

typedef struct {
    char board[64], goal[64], options[64], expanded[16];
} Row;

static Text option_in(const Row *row, const char *name, const char *usual) {
    const char *found = strstr(row->options, name);
    const char *value = found ? found + strlen(name) + 1 : usual;
    return text_of("%.*s", (int)strcspn(value, " "), value);
}

static void assert_recovers(const Row *row, bool has_hints) {
    const Text algorithm = option_in(row, "-a", "");
    const bool deepens = strncmp(algorithm.text, "id", 2) == 0;
    const bool is_ucs = strcmp(algorithm.text, "ucs") == 0;
    const Text order = option_in(row, "--order", "UDLR");
    const Text duplicates = option_in(row, "--duplicates", deepens ? "parent" : "reached");
    const Text ties = option_in(row, "--ties", is_ucs ? "fifo" : "low-h");
    const bool has_ties = !deepens && strcmp(algorithm.text + 1, "fs") != 0;
    const Text wanted = text_of("\n%s,%s,%s,%s,false,false,false,false\n", order.text,
                                option_in(row, "--goal-test", "expand").text, duplicates.text,
                                has_ties ? ties.text : "");
    const Run run = RUN("match", row->board, "--goal", row->goal, "-a", algorithm.text, "--csv",
                        "--max-seconds", "100", "--expanded", row->expanded,
                        has_hints ? "--order" : NULL, order.text, "--duplicates", duplicates.text);
    assert_int_equal(run.code, 0);
    assert_contains(run.out, wanted.text);
}

TEST(the_rules_behind_published_counts_are_recovered) {
    FILE *table = fopen(TILESCOPE_SOURCE_DIR "/tests/search/counts.tsv", "r");
    assert_non_null(table);
    int checked = 0;
    for (char line[TEXT_CAPACITY]; fgets(line, sizeof line, table);) {
        Row row;
        if (sscanf(line, "%63[^\t]\t%63[^\t]\t%63[^\t]\t%*s\t%15[0-9]", row.board, row.goal,
                   row.options, row.expanded) != 4)
            continue;
        const long expanded = strtol(row.expanded, NULL, 10);
        if (expanded <= MOST_FOR_A_QUICK_TEST) {
            assert_recovers(&row, expanded > MOST_FOR_ALL_RULES || !strstr(row.options, "--"));
            checked++;
        }
    }
    assert_int_equal(fclose(table), 0);
    assert_true(checked >= 60);
}

/* A course's figure: breadth-first with the order RUDL finds the goal in its 7th expansion. */
TEST(the_summary_names_the_rule_that_matters) {
    const Run run = RUN("match", "123046758", "-a", "bfs", "--order", "RUDL", "--expanded", "7");
    assert_int_equal(run.code, 0);
    assert_contains(run.out, "Goal test    generate fits");
    assert_contains(run.out, "Order        RUDL, as given");
}

TEST(counting_the_goal_is_recognised) {
    const Run run = RUN("match", NEAR, "-a", "astar", "--expanded", "3", "--json");
    assert_text(field(run, "order"), "UDLR");
    assert_text(field(run, "goal_test"), "expand");
    assert_text(field(run, "duplicates"), "reached");
    assert_text(field(run, "ties"), "low-h");
    assert_true(cJSON_IsTrue(field(run, "counts_goal")));
}

TEST(no_match_gives_the_nearest_count) {
    const Run run = RUN("match", NEAR, "-a", "astar", "--expanded", "50");
    assert_int_equal(run.code, 1);
    assert_contains(run.out, "Next below   2, with the usual rules");
}

static void assert_trace(const char *algorithm, const char *trace, int code, const char *words) {
    const Run run = program_run(ARGS("match", NEAR, "-a", algorithm, "--order", "UDLR",
                                     "--goal-test", "expand", "--trace", "-"),
                                trace);
    assert_contains(run.out, words);
    assert_int_equal(run.code, code);
}

TEST(a_trace_may_omit_the_start_list_the_goal_or_stop_early) {
    assert_trace("bfs", FIRST_THREE LAST_THREE, 0, "Match: Breadth-first follows 6 of your 6");
    assert_trace("bfs", FIRST_THREE LAST_THREE GOAL, 0, "lists the goal");
    assert_trace("bfs", "[1,2,3,0,5,6,4,7,8]\n1 2 3/4 5 6/7 0 8\n" LAST_THREE, 0,
                 "leaves out the start");
    assert_trace("bfs", FIRST_THREE, 0, "Your trace ends here");
    assert_trace("bfs", FIRST_THREE LAST_THREE GOAL "203156478\n", 1,
                 "goes on where it should stop");
    assert_trace("bfs", "n,Board\r\n1,\"1,2,3,4,5,6,0,7,8\"\r\n", 0, "follows 1 of your 1");
    assert_trace("bfs", "\357\273\277board,g\r\n123456078,0\r\n", 0, "follows 1 of your 1");
}

TEST(the_first_difference_is_explained) {
    assert_trace("bfs", FIRST_THREE "123056478\n", 1, "already expanded in step 2");
    assert_trace("bfs", FIRST_THREE "123406758\n", 1, "added in step 3, and the oldest goes first");
    assert_trace("bfs", FIRST_THREE "123506478\n", 1, "move R and ours by U");
    assert_trace("bfs", FIRST_THREE "203156478\n", 1, "not been reached yet");
    assert_trace("bfs", FIRST_THREE "213456078\n", 1, "No moves lead to it");
    assert_trace("astar", FIRST_THREE, 1, "f = 4 (g 1 + h 3), which is higher than 2");
    assert_trace("idastar", FIRST_THREE, 1, "over this round's bound of 2");
    assert_trace("iddfs", FIRST_THREE, 1, "depth limit of 1");
    assert_trace("ucs", FIRST_THREE "123406758\n", 1, "g = 2 too, but loses the tie");
}

TEST(the_help_asks_for_one_input) {
    assert_contains(RUN("match", "--help").out, "tilescope match INPUT [options]");
}

TEST(bad_usage_is_refused) {
    assert_refused(RUN("match", "-a", "bfs", "--expanded", "3"), "needs a board");
    assert_refused(RUN("match", NEAR, "-a", "bfs"), "--expanded N");
    assert_refused(RUN("match", NEAR, "--expanded", "3"), "needs the algorithm");
    assert_refused(RUN("match", NEAR, "-a", "bfs", "--expanded", "3", "--trace", "-"), "one of");
    assert_refused(RUN("match", NEAR, NEAR, "-a", "bfs", "--expanded", "3"), "one board");
    assert_refused(RUN("match", "-", "-a", "bfs", "--trace", "-"), "both");
    assert_refused(RUN("match", NEAR, "-a", "bfs", "--trace", "-"), "no board");
    assert_refused(
        program_run(ARGS("match", NEAR, "-a", "bfs", "--trace", "-"), GOAL "123456788\n"),
        "line 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_behind_published_counts_are_recovered),
        cmocka_unit_test(the_summary_names_the_rule_that_matters),
        cmocka_unit_test(counting_the_goal_is_recognised),
        cmocka_unit_test(no_match_gives_the_nearest_count),
        cmocka_unit_test(a_trace_may_omit_the_start_list_the_goal_or_stop_early),
        cmocka_unit_test(the_first_difference_is_explained),
        cmocka_unit_test(the_help_asks_for_one_input),
        cmocka_unit_test(bad_usage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
