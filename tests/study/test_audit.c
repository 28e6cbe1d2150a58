#include "tilescope/study/audit.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

static bool never(void *context) {
    (void)context;
    return false;
}

static Audit audit_of(const char *goal, const Heuristic *heuristic, double weight) {
    AuditPlan plan = {.goal = board_of(goal)};
    audit_plan_add(&plan, heuristic, weight);
    AuditSet *set = audit_set_measure(&plan, (CancelToken){never, NULL});
    assert_non_null(set);
    const Audit audit = set->audits[0];
    audit_set_destroy(set);
    return audit;
}

/* Each tile is on each cell equally often: it is misplaced 8 times in 9, and its mean distance is
 * 2, 5/3 or 4/3 for a corner, an edge or the middle. The mean true distance is the published one.
 */
TEST(the_3x3_means_are_those_of_arithmetic) {
    const Audit misplaced = audit_of("1 2 3/4 5 6/7 8 0", heuristic_named("misplaced"), 1);
    const Audit manhattan = audit_of("1 2 3/4 5 6/7 8 0", heuristic_named("manhattan"), 1);
    assert_int_equal(manhattan.boards, 181440);
    assert_near(misplaced.mean_h, 8 * 8.0 / 9, 1e-9);
    assert_near(manhattan.mean_h, 3 * 2 + 4 * 5.0 / 3 + 4.0 / 3, 1e-9);
    assert_near(manhattan.mean_true_cost, 21.97, 0.005);
    assert_near(manhattan.mean_error, 21.97 - 14, 0.005);
}

TEST(every_heuristic_is_admissible_until_it_is_weighted) {
    for (int i = 0; i < heuristic_count(); i++) {
        const Board goal = board_of("1 2 3/4 5 0");
        if (heuristic_why_not(heuristic_at(i), &goal))
            continue;
        const Audit plain = audit_of("1 2 3/4 5 0", heuristic_at(i), 1);
        const Audit weighted = audit_of("1 2 3/4 5 0", heuristic_at(i), 1.01);
        assert_true(audit_is_admissible(&plain));
        assert_int_equal(audit_is_admissible(&plain), heuristic_at(i)->is_admissible);
        assert_int_equal(audit_is_consistent(&plain), heuristic_at(i)->is_consistent);
        assert_false(audit_is_admissible(&weighted) || audit_is_consistent(&weighted));
    }
}

static int plain_misplaced(const Board *board) {
    int count = 0;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        count += board->tiles[cell] != BLANK && board->tiles[cell] != cell;
    return count;
}

TEST(overestimates_agree_with_a_plain_count) {
    const Board goal = board_of("0 1 2/3 4 5");
    const Audit audit = audit_of("0 1 2/3 4 5", heuristic_named("misplaced"), 3);
    int *distances = plain_distances(&goal);
    int count = 0;
    int most = 0;
    int error = 0;
    for (uint32_t i = 0; i < plain_arrangement_count(goal.size); i++) {
        const Board board = plain_arrangement(goal.size, i);
        if (distances[i] == PLAIN_UNREACHABLE)
            continue;
        const int excess = 3 * plain_misplaced(&board) - distances[i];
        count += excess > 0;
        most = excess > most ? excess : most;
        error += abs(excess);
    }
    assert_int_equal(audit.overestimated, count);
    assert_near(audit.mean_error, error / 360.0, 1e-9);
    assert_int_equal(audit.worst.true_cost, distances[plain_number_of(&audit.worst.board)]);
    assert_int_equal(3 * plain_misplaced(&audit.worst.board) - audit.worst.true_cost, most);
    free(distances);
}

/* On the 2x2 this board lies six moves away, and its neighbours get 0. */
static double six_for_the_farthest(const Estimator *estimator, const uint8_t *tiles) {
    (void)estimator;
    return memcmp(tiles, (const uint8_t[]){0, 3, 2, 1}, 4) == 0 ? 6 : 0;
}

TEST(admissible_is_told_from_consistent) {
    const Heuristic jumpy = {.name = "jumpy", .board_cost = six_for_the_farthest};
    const Audit audit = audit_of("1 2/3 0", &jumpy, 1);
    assert_true(audit_is_admissible(&audit));
    assert_false(audit_is_consistent(&audit));
    assert_near(audit.largest_step, 6, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_3x3_means_are_those_of_arithmetic),
        cmocka_unit_test(every_heuristic_is_admissible_until_it_is_weighted),
        cmocka_unit_test(overestimates_agree_with_a_plain_count),
        cmocka_unit_test(admissible_is_told_from_consistent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
