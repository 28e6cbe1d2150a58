#include "tilescope/base/text.h"

#include "cli/program.h"
#include "support/testing.h"

#include <sys/resource.h>
#include <unistd.h>

#define NEAR "1 2 3/4 5 6/0 7 8"

/* Worked out by hand. */
static const char near_trace[] = "step,board,move,g,h,f,frontier\n"
                                 "1,1 2 3/4 5 6/0 7 8,,0,2,2,2\n"
                                 "2,1 2 3/4 5 6/7 0 8,R,1,1,2,3\n";

static Text contents_of(const char *path) {
    Text contents = {{0}};
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_true(fread(contents.text, 1, sizeof contents.text - 1, file) > 0);
    assert_int_equal(fclose(file), 0);
    return contents;
}

TEST(a_dash_gives_the_table_alone) {
    assert_string_equal(RUN("solve", NEAR, "--trace", "-").out, near_trace);
    assert_contains(RUN("solve", NEAR, "--trace", "-", "--moves-of", "tile").out, "7 0 8,L,1");
}

TEST(match_reads_what_solve_writes) {
    char *trace = strdup(RUN("solve", "326105487", "--ties", "fifo", "--trace", "-").out);
    assert_non_null(trace);
    const Run run =
        program_run(ARGS("match", "326105487", "-a", "astar", "--trace", "-", "--json"), trace);
    free(trace);
    assert_text(field(run, "verdict"), "same");
    assert_text(field(run, "ties"), "fifo");
}

TEST(the_frontier_is_listed_in_order_after_each_expansion) {
    assert_string_equal(
        RUN("solve", NEAR, "--trace", "-", "--show-frontier").out,
        "step,board,move,g,h,f,frontier,waiting\n"
        "1,1 2 3/4 5 6/0 7 8,,0,2,2,2,1 2 3/4 5 6/7 0 8 (f=2); 1 2 3/0 5 6/4 7 8 (f=4)\n"
        "2,1 2 3/4 5 6/7 0 8,R,1,1,2,3,1 2 3/4 5 6/7 8 0 (f=2); 1 2 3/4 0 6/7 5 8 (f=4); "
        "1 2 3/0 5 6/4 7 8 (f=4)\n");
    assert_refused(RUN("solve", NEAR, "--show-frontier"), "--trace");
    assert_int_equal(RUN("solve", NEAR, "--show").code, 0); /* still short for --show-boards */

    char *trace =
        strdup(RUN("solve", "162573048", "--ties", "fifo", "--trace", "-", "--show-frontier").out);
    assert_non_null(trace);
    const Run run = program_run(ARGS("match", "-a", "astar", "--trace", "-", "--json"), trace);
    free(trace);
    assert_text(field(run, "verdict"), "same");
}

TEST(a_frontier_too_large_to_list_is_left_out) {
    const Run run =
        RUN("solve", "1 2 3 4/5 0 6 7/8 9 10 11/12 13 14 15", "-a", "bfs", "--duplicates", "none",
            "--no-parity-check", "--max-expanded", "500", "--trace", "-", "--show-frontier");
    assert_contains(run.out, ",too many to list\n500,");
    assert_contains(run.err, "more than 1,000 nodes");
}

TEST(a_failed_write_leaves_the_older_file_and_no_other) {
    char folder[] = "trace-XXXXXX";
    assert_non_null(mkdtemp(folder));
    const Text path = text_of("%s/trace.csv", folder);
    assert_int_equal(RUN("solve", NEAR, "--trace", path.text).code, 0);

    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, before.rlim_max}), 0);
    const Run run = RUN("solve", "326105487", "-a", "bfs", "--trace", path.text);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);

    assert_refused(run, "too large");
    assert_string_equal(contents_of(path.text).text, near_trace);
    assert_int_equal(unlink(path.text), 0);
    assert_int_equal(rmdir(folder), 0);
}

TEST(a_trace_is_of_one_search) {
    assert_refused(RUN("solve", NEAR, NEAR, "--trace", "-"), "one board");
    assert_refused(RUN("solve", NEAR, "-a", "bfs", "-a", "dfs", "--trace", "-"), "one algorithm");
    assert_refused(RUN("solve", NEAR, "--trace", "-", "--json"), "standard output");
    assert_refused(RUN("solve", NEAR, "--trace", "no/such/folder.csv"), "cannot write");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dash_gives_the_table_alone),
        cmocka_unit_test(match_reads_what_solve_writes),
        cmocka_unit_test(the_frontier_is_listed_in_order_after_each_expansion),
        cmocka_unit_test(a_frontier_too_large_to_list_is_left_out),
        cmocka_unit_test(a_failed_write_leaves_the_older_file_and_no_other),
        cmocka_unit_test(a_trace_is_of_one_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
