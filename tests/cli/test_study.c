#include "tilescope/base/text.h"

#include "cli/program.h"
#include "support/testing.h"

TEST(the_usual_study_is_the_textbook_comparison) {
    const Run run = RUN("study", "--lengths", "2-6:2", "--json");
    assert_int_equal(run.code, 0);
    assert_int_equal(count_lines(run.out), 9);
    assert_text(field_at(run, 0, "algorithm"), "iddfs");
    assert_text(field_at(run, 3, "heuristic"), "misplaced");
    assert_text(field_at(run, 6, "heuristic"), "manhattan");
    assert_count(field_at(run, 6, "boards"), 4);
    assert_count(field_at(run, 7, "boards"), 16);
    assert_count(field_at(run, 8, "boards"), 20);
    assert_count(field_at(run, 8, "moves"), 6);
}

static double expanded_in(Run run) {
    return field(run, "expanded")->valuedouble;
}

TEST(the_seed_is_1_unless_it_is_given) {
    const double usual = expanded_in(RUN("study", "-a", "astar", "--lengths", "16", "--json"));
    assert_near(
        expanded_in(RUN("study", "-a", "astar", "--lengths", "16", "--json", "--seed", "1")), usual,
        0);
    assert_true(usual != expanded_in(RUN("study", "-a", "astar", "--lengths", "16", "--json",
                                         "--seed", "2")));
}

TEST(a_limit_is_marked_in_every_format) {
    Run run = RUN("study", "-a", "bfs", "--max-expanded", "9", "--lengths", "10-11", "--csv");
    assert_int_equal(run.code, 1);
    assert_contains(run.out, "algorithm,heuristic,search,length,status,boards,solved,limited,");
    assert_contains(run.out, "bfs,,Breadth-first,10,limit,20,0,20,0,,,,,,,even,,,unit\n");
    assert_contains(run.out, ",11,skipped,");
    run = RUN("study", "-a", "bfs", "--max-expanded", "9", "--lengths", "10");
    assert_contains(run.out, "! 20 of 20 hit a limit");
}

/* On the 2x2, Manhattan distance is exact all the way round the ring of twelve boards. */
TEST(accuracy_names_the_board_that_a_weight_overestimates) {
    Run run = RUN("study", "--accuracy", "--size", "2", "--heuristic", "manhattan", "--json");
    assert_int_equal(count_lines(run.out), 1);
    assert_count(field(run, "mean_error"), 0);
    assert_true(cJSON_IsTrue(field(run, "admissible")));
    run = RUN("study", "--accuracy", "--size", "2", "-a", "astar", "--weight", "2", "--json");
    assert_count(field(run, "overestimated"), 11);
    assert_text(field(run, "worst_board"), "0 3/2 1");
    assert_count(field(run, "worst_h"), 12);
}

/* With the blank counted, a board one move from the goal gets 2. The blank goes down from this one,
 * for 1; from the other it goes right, for 2. */
TEST(accuracy_gives_the_nearest_counterexamples_under_the_costs) {
    Run run =
        RUN("study", "--accuracy", "--size", "3x2", "--count-blank", "--cost", "R=2", "--json");
    assert_text(field(run, "nearest_board"), "1 2 0/4 5 3");
    assert_count(field(run, "nearest_h"), 2);
    assert_count(field(run, "nearest_distance"), 1);
    assert_text(field(run, "inconsistent_from"), "1 2 0/4 5 3");
    assert_text(field(run, "inconsistent_to"), "1 2 3/4 5 0");
    run = RUN("study", "--accuracy", "--size", "3x2", "--count-blank", "--cost", "U=2,D=2,L=2,R=2",
              "--json");
    assert_true(cJSON_IsTrue(field(run, "consistent")));
    assert_true(cJSON_IsNull(field(run, "inconsistent_from")));
}

TEST(accuracy_lists_the_heuristics_of_the_run_that_each_dominates) {
    const Run run = RUN("study", "--accuracy", "--size", "3x2", "-a", "astar:conflict", "-a",
                        "astar:manhattan", "-a", "astar:misplaced", "--csv");
    assert_contains(run.out, ",worst_distance,inconsistent_from,inconsistent_to,dominates,");
    assert_contains(run.out, ",\"manhattan;misplaced\",,,,false\nmanhattan,");
    assert_contains(run.out, ",\"misplaced\",,,,false\nmisplaced,");
}

TEST(accuracy_says_when_it_gave_up_looking_for_a_miss) {
    Run run =
        RUN("study", "--accuracy", "--size", "3x2", "--heuristic", "perfect", "--weight", "2");
    assert_contains(run.out, "A* still finds a shortest path from every board.");
    run = RUN("study", "--accuracy", "--size", "3x2", "--heuristic", "perfect", "--weight", "2",
              "--max-expanded", "100");
    assert_contains(run.out, "The rest were not tried.");
}

TEST(impossible_studies_are_refused) {
    static const char *const lengths[] = {"0", "9-3", "2-61", "2-8:0", "2:2", "2-", "x"};
    for (int i = 0; i < COUNT_OF(lengths); i++)
        assert_refused(RUN("study", "--lengths", lengths[i]), "--lengths: expected");
    assert_refused(RUN("study", "--lengths", "32"), "the farthest is 31");
    assert_refused(RUN("study", "--size", "4", "-a", "astar:perfect"), "does not work on a 4x4");
    assert_refused(RUN("study", "--boards", "0"), "from 1 to 10000");
    assert_refused(RUN("study", "--accuracy", "--size", "4"), "at most 10 cells");
    assert_refused(RUN("study", "--accuracy", "-a", "bfs"), "bfs uses no heuristic");
    assert_refused(RUN("study", "--accuracy", "--heuristic", "nilsson"), "spiral goal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_study_is_the_textbook_comparison),
        cmocka_unit_test(the_seed_is_1_unless_it_is_given),
        cmocka_unit_test(a_limit_is_marked_in_every_format),
        cmocka_unit_test(accuracy_names_the_board_that_a_weight_overestimates),
        cmocka_unit_test(accuracy_gives_the_nearest_counterexamples_under_the_costs),
        cmocka_unit_test(accuracy_lists_the_heuristics_of_the_run_that_each_dominates),
        cmocka_unit_test(accuracy_says_when_it_gave_up_looking_for_a_miss),
        cmocka_unit_test(impossible_studies_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
