/* What the commands make of the files that courses hand out, and of their own output. */
#include "tilescope/base/text.h"

#include "cli/program.h"
#include "support/folder.h"
#include "support/testing.h"

#define START "1 2 3/0 8 4/7 6 5"
#define GOAL "1 2 3/8 0 4/7 6 5"
#define TASK "Goal: " GOAL "\nStart: " START "\n"
#define TWO_BOARDS START "\n" GOAL "\n"

static void run_case(const cJSON *each) {
    const char *arguments[32] = {NULL};
    int count = 0;
    for (const cJSON *item = cJSON_GetObjectItem(each, "args")->child; item; item = item->next)
        arguments[count++] = text_in(item);
    const Run run = program_run(arguments, text_in(cJSON_GetObjectItem(each, "text")));
    const char *kind = text_in(cJSON_GetObjectItem(each, "kind"));
    const cJSON *wanted = cJSON_GetObjectItem(each, "want");
    if (run.code != 0 || count_lines(run.out) != cJSON_GetArraySize(wanted))
        FAIL("%s gave %d:\n%s%s", kind, run.code, run.out, run.err);
    int line = 0;
    for (const cJSON *record = wanted->child; record; record = record->next, line++) {
        for (const cJSON *value = record->child; value; value = value->next) {
            if (!cJSON_Compare(value, field_at(run, line, value->string), true))
                FAIL("%s gave another %s:\n%s", kind, value->string, run.out);
        }
    }
}

TEST(each_kind_of_input_gives_its_records) {
    FILE *file = fopen(TILESCOPE_SOURCE_DIR "/tests/cli/inputs.jsonl", "r");
    assert_non_null(file);
    int count = 0;
    for (char line[1024]; fgets(line, sizeof line, file); count++) {
        cJSON *each = cJSON_Parse(line);
        assert_non_null(each);
        run_case(each);
        cJSON_Delete(each);
    }
    assert_int_equal(fclose(file), 0);
    assert_int_equal(count, 24);
}

TEST(every_command_takes_the_goal_of_its_input) {
    assert_count(field(program_run(ARGS("solve", "-", "--json"), TASK), "length"), 1);
    assert_count(field(program_run(ARGS("compare", "-", "-a", "bfs", "--json"), TASK), "length"),
                 1);
    assert_int_equal(program_run(ARGS("check", "-", "--moves", "R"), TASK).code, 0);
    assert_int_equal(program_run(ARGS("match", "-", "-a", "astar", "--expanded", "1"), TASK).code,
                     0);
    assert_int_equal(count_lines(program_run(ARGS("solve", "-", "--trace", "-"), TASK).out), 2);
    assert_text(field(program_run(ARGS("shuffle", "--goal", "-", "--json"), TASK), "goal"), GOAL);
    for (int in_pairs = 0; in_pairs < 2; in_pairs++) {
        const Run run =
            program_run(ARGS("render", "-", "-o", "out.csv", in_pairs ? "--goal" : NULL, "next"),
                        in_pairs ? TWO_BOARDS : TASK);
        assert_int_equal(run.code, 0);
        assert_text(field(RUN("check", "out.csv", "--json"), "goal"), GOAL);
    }
}

TEST(a_chosen_goal_wins_with_a_note) {
    Run run = program_run(ARGS("check", "-", "--goal", "first", "--json"), TASK);
    assert_text(field(run, "goal"), "0 1 2/3 4 5/6 7 8");
    assert_contains(run.err, "line 1: the input has a goal of its own, but --goal wins");
    run = program_run(ARGS("check", "-", "--goal", "spiral"), TASK);
    assert_string_equal(run.err, "");
}

TEST(two_boards_are_a_pair_only_when_asked) {
    Run run = program_run(ARGS("check", "-", "--json"), TWO_BOARDS);
    assert_int_equal(count_lines(run.out), 2);
    assert_contains(run.err, "give --goal next");
    assert_contains(program_run(ARGS("check", "-"), "2\n" TWO_BOARDS TWO_BOARDS).err,
                    "twice as many boards as cases");
    assert_string_equal(program_run(ARGS("check", "-"), TWO_BOARDS START).err, "");
    assert_refused(program_run(ARGS("match", "-", "-a", "bfs", "--expanded", "1"), TWO_BOARDS),
                   "give --goal next");
    assert_count(field(RUN("solve", START, GOAL, "--goal", "next", "--json"), "length"), 1);
    run = program_run(ARGS("solve", "-", "--goal", "next", "--json"),
                      "123456788\n" TWO_BOARDS START "\n" GOAL);
    assert_int_equal(run.code, 2);
    assert_text(field(run, "start"), GOAL);
    assert_contains(run.err, "line 5: no board follows this one to be its goal");
    assert_refused(RUN("study", "--goal", "next"), "there is no input");
}

TEST(an_assumption_gets_a_note) {
    assert_contains(program_run(ARGS("check", "-"), "id,board\n1,23175846\n").err,
                    "line 2: the blank is taken to come first");
}

static Run run_on_output(const char *const *first, const char *const *second) {
    char *output = strdup(program_run(first, "").out);
    assert_non_null(output);
    const Run run = program_run(second, output);
    free(output);
    return run;
}

TEST(it_reads_all_that_it_writes) {
    static const char *const formats[] = {"--json", "--csv", NULL};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        const char *const *const commands[] = {
            ARGS("solve", START, "--goal", GOAL, "--show-boards", formats[i]),
            ARGS("compare", START, "--goal", GOAL, "-a", "bfs", formats[i]),
            ARGS("check", START, "--goal", GOAL, "--moves", "U", formats[i]),
            ARGS("check", "213804765", "--goal", GOAL, formats[i]),
            ARGS("shuffle", "--goal", GOAL, formats[i % 2]),
        };
        for (int command = 0; command < COUNT_OF(commands); command++) {
            const Run run = run_on_output(commands[command], ARGS("check", "-", "--json"));
            assert_string_equal(run.err, "");
            assert_int_equal(count_lines(run.out), 1);
            assert_text(field(run, "goal"), GOAL);
        }
        const Run run = run_on_output(ARGS("solve", "413705826", "--show-boards", formats[i]),
                                      ARGS("check", "413705826", "--moves", "-"));
        assert_contains(run.out, "No solution is shorter.");
    }
}

TEST(a_tile_that_cannot_move_is_named) {
    const Run run = RUN("check", START, "--moves", "8 3");
    assert_int_equal(run.code, 1);
    assert_contains(run.out,
                    "move 2 is illegal at " GOAL ", where tile 3 is not next to the blank");
}

TEST(a_log_may_echo_its_input) {
    const Run run = program_run(
        ARGS("match", "123456078", "-a", "astar", "--trace", "-", "--json"),
        "Enter the first row: 1 2 3\nEnter the second row: 4 5 6\nEnter the third row: 0 7 8\n"
        "Goal: 123456780\nExpanding 123456078\nExpanding 123456708\nGoal reached!\n");
    assert_text(field(run, "verdict"), "same");
    assert_string_equal(run.err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_input_gives_its_records),
        test_in_folder(every_command_takes_the_goal_of_its_input),
        cmocka_unit_test(a_chosen_goal_wins_with_a_note),
        cmocka_unit_test(two_boards_are_a_pair_only_when_asked),
        cmocka_unit_test(an_assumption_gets_a_note),
        cmocka_unit_test(it_reads_all_that_it_writes),
        cmocka_unit_test(a_tile_that_cannot_move_is_named),
        cmocka_unit_test(a_log_may_echo_its_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
