/* The counts are those of tests/search/counts.tsv, from a separate implementation of the rules. */
#include "cli/program.h"
#include "support/testing.h"

#include "tilescope/base/text.h"

#define THREE_MOVES "1 2 3/0 4 6/7 5 8"
#define TWENTY_MOVES "4 8 2/7 3 6/5 1 0"
#define LOCAL_MINIMUM "2 3 1/4 5 6/7 8 0"
#define UNSOLVABLE "1 2 3/4 5 6/8 7 0"
#define LARGE "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15"

/* The table's row with that title, its gaps narrowed to one space. */
static Text row_of(Run run, const char *title) {
    const char *at = strstr(run.out, text_of("\n  %s ", title).text);
    if (!at)
        FAIL("no row for %s in:\n%s", title, run.out);
    Text row = {{0}};
    for (at += strlen("\n  "); *at != '\n'; at++) {
        if (at[0] != ' ' || at[1] != ' ')
            text_append(&row, "%c", *at);
    }
    return row;
}

TEST(the_table_sets_depth_first_against_a_star) {
    const Run run = RUN("compare", TWENTY_MOVES);
    assert_string_equal(row_of(run, "Shortest").text, "Shortest 20 moves");
    assert_string_equal(row_of(run, "Search").text,
                        "Search Moves Expanded Generated Peak frontier Peak held Memory Time");
    assert_contains(run.out, "Depth-first keeps every board it reaches");
    assert_contains(row_of(run, "Depth-first").text, "Depth-first 45,002 (+44,982) 140,720 ");
    assert_contains(row_of(run, "A*,").text, "A*, Manhattan 20* 408* ");
    assert_string_equal(run.err, "");
    assert_int_equal(run.code, 0);
}

TEST(equals_share_the_mark_and_a_lone_lane_gets_none) {
    Run run = RUN("compare", THREE_MOVES, "-a", "astar", "-a", "greedy");
    assert_contains(row_of(run, "A*,").text, " 3* 3* 10* 6* 9* ");
    assert_null(strstr(run.out, "B*"));
    assert_contains(row_of(run, "Greedy").text, " 3* 3* 10* 6* ");
    run = RUN("compare", THREE_MOVES, "-a", "greedy");
    assert_null(strchr(run.out, '*'));
}

TEST(the_shortest_is_given_only_where_it_is_known) {
    assert_contains(row_of(RUN("compare", TWENTY_MOVES, "-a", "dfs"), "Depth-first").text,
                    "(+44,982)");
    assert_null(strstr(RUN("compare", LARGE, "-a", "greedy", "-a", "beam").out, "Shortest"));
    assert_string_equal(
        row_of(RUN("compare", LARGE, "-a", "greedy", "-a", "bidir"), "Shortest").text,
        "Shortest 2 moves");
}

TEST(a_lane_without_a_solution_says_why_and_wins_nothing) {
    const Run run = RUN("compare", LOCAL_MINIMUM, "-a", "hill", "-a", "bfs", "--max-expanded", "5",
                        "-a", "astar");
    assert_contains(row_of(run, "Hill").text, " stuck 1 2 2 ");
    assert_null(strchr(row_of(run, "Hill").text, '*'));
    assert_contains(row_of(run, "Breadth-first").text, " limit 5 ");
    assert_contains(row_of(run, "A*,").text, "* ");
    assert_contains(run.out, "\nHill climbing, Manhattan: No move lowers h");
    assert_contains(run.out, "\nBreadth-first: The search reached its limit of 5 expansions.");
    assert_int_equal(run.code, 1);
}

TEST(an_unsolvable_board_is_told_once) {
    Run run = RUN("compare", UNSOLVABLE);
    assert_contains(run.out, "--goal spiral");
    assert_null(strstr(run.out, "Expanded"));
    assert_int_equal(run.code, 1);
    run = RUN("compare", UNSOLVABLE, "--no-parity-check");
    assert_contains(row_of(run, "Depth-first").text, " unsolvable 181,440 ");
    assert_null(strstr(run.out, "Shortest"));
}

TEST(json_and_csv_have_a_result_for_each_lane_in_order) {
    Run run = RUN("compare", TWENTY_MOVES, "--json");
    assert_int_equal(count_lines(run.out), 2);
    assert_text(field_at(run, 0, "algorithm"), "dfs");
    assert_count(field_at(run, 0, "expanded"), 140720);
    assert_count(field_at(run, 1, "expanded"), 408);
    run = RUN("compare", LOCAL_MINIMUM, "-a", "hill", "-a", "bidir", "--csv");
    assert_int_equal(count_lines(run.out), 3);
    assert_contains(run.out,
                    ",reason,popped,frontier,max_stored,search,cost,cheapest,costs\nstuck,");
    assert_contains(run.out, "\nsolved,");
    assert_int_equal(run.code, 1);
}

TEST(options_reach_the_default_lanes) {
    const Run run =
        RUN("compare", THREE_MOVES, "--weight", "2", "--beam-width", "3", "--order", "RDLU");
    assert_contains(run.out, "Depth-first, order RDLU ");
    assert_contains(run.out, "A*, Manhattan, weight 2, order RDLU ");
    assert_string_equal(run.err,
                        "tilescope: note: --beam-width has no effect on any of these algorithms\n");
}

TEST(each_board_of_the_input_gets_a_table) {
    const Run run = program_run(ARGS("compare", "-"), THREE_MOVES "\n" TWENTY_MOVES "\n");
    assert_contains(run.out, " 3 moves\n");
    assert_contains(run.out, " 20 moves\n");
    assert_refused(RUN("compare"), "needs a board");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_sets_depth_first_against_a_star),
        cmocka_unit_test(equals_share_the_mark_and_a_lone_lane_gets_none),
        cmocka_unit_test(the_shortest_is_given_only_where_it_is_known),
        cmocka_unit_test(a_lane_without_a_solution_says_why_and_wins_nothing),
        cmocka_unit_test(an_unsolvable_board_is_told_once),
        cmocka_unit_test(json_and_csv_have_a_result_for_each_lane_in_order),
        cmocka_unit_test(options_reach_the_default_lanes),
        cmocka_unit_test(each_board_of_the_input_gets_a_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
