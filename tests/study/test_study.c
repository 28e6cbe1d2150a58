#include "study/sample.h"
#include "tilescope/study/study.h"
#include "tilescope/study/wording.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

static const char GOAL[] = "1 2 3/4 5 6/7 8 0";

static StudyTable table;

/* Counts down the polls that may still pass, if there is a count. */
static bool is_requested(void *polls_left) {
    return polls_left && (*(int *)polls_left)-- <= 0;
}

static const CancelToken NEVER = {is_requested, NULL};

static StudyPlan plan_of(const char *goal, Lengths lengths, uint32_t boards) {
    return (StudyPlan){.goal = board_of(goal), .sampling = {lengths, boards, 1}};
}

static SearchConfig *add(StudyPlan *plan, const char *algorithm) {
    SearchConfig config = config_default();
    config.algorithm = algorithm_named(algorithm);
    study_plan_add(plan, &config);
    return &plan->searches[plan->search_count - 1];
}

static void run(const StudyPlan *plan) {
    Text error;
    assert_int_equal(study_run(plan, &table, NEVER, &error), STUDY_FINISHED);
    assert_near(study_table_progress(&table), 1, 0);
}

static double mean_at(int row, int search, Measure measure) {
    return study_cell_mean(&table.rows[row].cells[search], measure);
}

static void assert_all_differ(const Sampler *sampler) {
    for (uint32_t i = 0; i < sampler->count; i++) {
        for (uint32_t earlier = 0; earlier < i; earlier++)
            assert_false(plain_same(&sampler->boards[i], &sampler->boards[earlier]));
    }
}

/* Russell and Norvig's example: 52 nodes at depth 5 make 1.92. */
TEST(the_branching_factor_is_that_of_the_even_tree) {
    assert_near(effective_branching_factor(52, 5), 1.92, 0.005);
    assert_near(effective_branching_factor(3 + 9 + 27, 3), 3, 1e-9);
    assert_near(effective_branching_factor(60, 60), 1, 1e-9);
    assert_near(effective_branching_factor(4, 1), 4, 1e-9);
}

TEST(enumerated_boards_differ_and_lie_at_their_length) {
    const Board goal = board_of("0 1 2/3 4 5");
    int *distances = plain_distances(&goal);
    Sampler sampler;
    assert_true(
        sampler_open(&sampler, &goal, &(Sampling){.boards = 10, .seed = 5}, NO_CANCEL_TOKEN));
    assert_int_equal(sampler_longest(&sampler), 21);
    for (int length = 1; length <= 21; length++) {
        int existing = 0;
        for (uint32_t i = 0; i < plain_arrangement_count(goal.size); i++)
            existing += distances[i] == length;
        assert_true(sampler_deal(&sampler, length, NEVER));
        assert_int_equal(sampler.count, existing < 10 ? existing : 10);
        assert_all_differ(&sampler);
        for (uint32_t i = 0; i < sampler.count; i++)
            assert_int_equal(distances[plain_number_of(&sampler.boards[i])], length);
    }
    sampler_close(&sampler);
    free(distances);
}

/* The 15-puzzle has 2, 4, 10 and 24 boards at 1 to 4 moves. */
TEST(walks_find_every_board_where_there_are_few) {
    static const int existing[] = {2, 4, 10, 24};
    const Board goal = board_of("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
    Sampler sampler;
    assert_true(
        sampler_open(&sampler, &goal, &(Sampling){.boards = 30, .seed = 1}, NO_CANCEL_TOKEN));
    for (int i = 0; i < COUNT_OF(existing); i++) {
        assert_true(sampler_deal(&sampler, i + 1, NEVER));
        assert_int_equal(sampler.count, existing[i]);
        assert_all_differ(&sampler);
    }
    sampler_close(&sampler);
}

/* A strip has short cycles, so many of its walks end nearer than they are long. */
TEST(walked_boards_need_exactly_their_length) {
    StudyPlan plan = plan_of("1 2 3 4 5 6/7 8 9 10 11 0", (Lengths){14, 14, 1}, 25);
    add(&plan, "bfs");
    run(&plan);
    assert_int_equal(table.rows[0].cells[0].solved, 25);
    assert_near(mean_at(0, 0, MEASURE_MOVES), 14, 0);
}

/* By hand: from either board next to the goal, A* expands the start alone and makes 3 children.
 * Breadth-first takes the goal second of U D L from one, and third of U L R from the other. */
TEST(means_agree_with_a_count_by_hand) {
    StudyPlan plan = plan_of(GOAL, (Lengths){1, 1, 1}, 20);
    add(&plan, "astar");
    add(&plan, "bfs");
    run(&plan);
    assert_int_equal(table.rows[0].boards, 2);
    assert_int_equal(study_cell_status(&table.rows[0], 0), CELL_SOLVED);
    assert_near(mean_at(0, 0, MEASURE_EXPANDED), 1, 0);
    assert_near(mean_at(0, 0, MEASURE_FRONTIER), 3, 0);
    assert_near(mean_at(0, 0, MEASURE_STORED), 4, 0); /* the start and its three children */
    assert_near(mean_at(0, 0, MEASURE_BRANCHING), 3, 1e-9);
    assert_near(mean_at(0, 1, MEASURE_EXPANDED), 2.5, 0);
}

/* Both boards next to the goal have three moves, of which one solves it. Annealing that freezes
 * after two steps solves such a board if it draws that move first, or second after a refusal: in
 * 1/3 + 2/9 of all tries. */
TEST(the_share_solved_is_of_all_boards_and_follows_the_odds) {
    StudyPlan plan = plan_of(GOAL, (Lengths){1, 1, 1}, 2);
    SearchConfig *config = add(&plan, "anneal");
    config->temperature = 0.06;
    config->cooling = 0.9;
    enum { STUDIES = 40 };
    double share = 0;
    for (plan.sampling.seed = 0; plan.sampling.seed < STUDIES; plan.sampling.seed++) {
        run(&plan);
        assert_near(mean_at(0, 0, MEASURE_SOLVED), 50.0 * table.rows[0].cells[0].solved, 0);
        share += mean_at(0, 0, MEASURE_SOLVED) / STUDIES;
    }
    assert_near(share, 100.0 * 5 / 9, 17); /* three standard deviations of 80 tries */
}

TEST(a_row_depends_on_the_seed_but_not_on_other_rows_or_searches) {
    StudyPlan plan = plan_of(GOAL, (Lengths){4, 16, 6}, 5);
    add(&plan, "greedy");
    add(&plan, "astar");
    run(&plan);
    const double expanded = mean_at(2, 1, MEASURE_EXPANDED);
    plan = plan_of(GOAL, (Lengths){16, 16, 1}, 5);
    add(&plan, "astar");
    run(&plan);
    assert_near(mean_at(0, 0, MEASURE_EXPANDED), expanded, 0);
    plan.sampling.seed++;
    run(&plan);
    assert_true(mean_at(0, 0, MEASURE_EXPANDED) != expanded);
}

TEST(limits_and_dead_ends_are_marked_and_not_averaged) {
    StudyPlan plan = plan_of("1 2 3/4 5 0", (Lengths){1, 15, 7}, 2);
    add(&plan, "bfs")->limits.expansions = 7;
    add(&plan, "dls")->depth_limit = 7;
    run(&plan);
    assert_int_equal(study_cell_status(&table.rows[0], 0), CELL_SOLVED);
    assert_int_equal(study_cell_status(&table.rows[1], 0), CELL_LIMIT);
    assert_int_equal(study_cell_status(&table.rows[2], 0), CELL_SKIPPED);
    assert_int_equal(study_cell_status(&table.rows[2], 1), CELL_STUCK);
    assert_near(table.rows[1].cells[0].sums[MEASURE_EXPANDED], 0, 0);
    assert_string_equal(study_cell_caveat(&table.rows[1], 0).text, "2 of 2 hit a limit");
    assert_string_equal(study_cell_caveat(&table.rows[1], 1).text, "2 of 2 got stuck");
}

TEST(an_interruption_keeps_what_is_done) {
    StudyPlan plan = plan_of("1 2 3/4 5 0", (Lengths){1, 20, 1}, 2);
    add(&plan, "astar");
    int polls_left = 22 + 11; /* enumerating the space polls once for each distance, 0 to 21 */
    Text error;
    assert_int_equal(study_run(&plan, &table, (CancelToken){is_requested, &polls_left}, &error),
                     STUDY_INTERRUPTED);
    assert_int_equal(study_cell_status(&table.rows[0], 0), CELL_SOLVED);
    assert_int_equal(study_cell_status(&table.rows[table.rows_done], 0), CELL_UNFINISHED);
    assert_true(study_table_progress(&table) < 1);
}

/* The 2x2 boards form one ring of twelve. */
TEST(lengths_end_at_the_farthest_board) {
    StudyPlan plan = plan_of("1 2/3 0", (Lengths){2, 24, 2}, 20);
    add(&plan, "astar");
    run(&plan);
    assert_int_equal(table.row_count, 3);
    assert_int_equal(table.rows[2].boards, 1);
    plan.sampling.lengths.first = 7;
    Text error;
    assert_int_equal(study_run(&plan, &table, NEVER, &error), STUDY_FAILED);
    assert_contains(error.text, "the farthest is 6");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_branching_factor_is_that_of_the_even_tree),
        cmocka_unit_test(enumerated_boards_differ_and_lie_at_their_length),
        cmocka_unit_test(walks_find_every_board_where_there_are_few),
        cmocka_unit_test(walked_boards_need_exactly_their_length),
        cmocka_unit_test(means_agree_with_a_count_by_hand),
        cmocka_unit_test(the_share_solved_is_of_all_boards_and_follows_the_odds),
        cmocka_unit_test(a_row_depends_on_the_seed_but_not_on_other_rows_or_searches),
        cmocka_unit_test(limits_and_dead_ends_are_marked_and_not_averaged),
        cmocka_unit_test(an_interruption_keeps_what_is_done),
        cmocka_unit_test(lengths_end_at_the_farthest_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
