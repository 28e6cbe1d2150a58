/* Counterexamples, dominance and misses on the 3x2, against plain loops over all its arrangements.
 */
#include "tilescope/search/search.h"
#include "tilescope/study/scatter.h"
#include "tilescope/study/verdict.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

#include <limits.h>

#define GOAL "1 2 3/4 5 0"

enum { ARRANGEMENTS = 720, FAR = INT_MAX / 2 };

static const Costs all_costs[] = {
    {COSTS_UNIT, {0}},
    {COSTS_TILE_NUMBER, {0}},
    {COSTS_BY_DIRECTION, {[MOVE_UP] = 4, [MOVE_DOWN] = 2, [MOVE_LEFT] = 1, [MOVE_RIGHT] = 3}},
    {COSTS_BY_TILE, {1, 1, 1000, 1, 2, 1}},
};

static bool never(void *context) {
    (void)context;
    return false;
}

static const CancelToken NEVER = {never, NULL};

/* ---- Heuristics outside the table ---- */

static double manhattan_times_number(const Estimator *estimator, const uint8_t *tiles) {
    (void)estimator;
    int sum = 0;
    for (int cell = 0; cell < 6; cell++) {
        const int home = tiles[cell] - 1;
        sum += tiles[cell] * (abs(cell % 3 - home % 3) + abs(cell / 3 - home / 3));
    }
    return sum;
}

static double scrambled(const Estimator *estimator, const uint8_t *tiles) {
    (void)estimator;
    return (tiles[0] * 7 + tiles[1] * 11 + tiles[2] * 5 + tiles[4] * 3) % 14;
}

/* Tile 1 is at most three steps from home, so this is admissible, and it jumps. */
static double first_tile_at_times(const Estimator *estimator, const uint8_t *tiles) {
    (void)estimator;
    return tiles[5] == 1 ? 3 : 0;
}

static double five(const Estimator *estimator, const uint8_t *tiles) {
    (void)estimator;
    (void)tiles;
    return 5;
}

static const Heuristic subjects[] = {
    {.name = "numbers", .board_cost = manhattan_times_number},
    {.name = "scrambled", .board_cost = scrambled},
    {.name = "jumpy", .board_cost = first_tile_at_times},
    {.name = "five", .board_cost = five},
};

/* ---- The plain way ---- */

typedef struct {
    const Costs *costs;
    Board boards[ARRANGEMENTS];
    int moves[ARRANGEMENTS];
    int true_costs[ARRANGEMENTS]; /* FAR where there is no path */
} Plain;

/* The number of the board that a move leads to, or -1. */
static int plain_step(const Plain *plain, int from, Move move, int *price) {
    Board board = plain->boards[from];
    if (!plain_move(&board, move))
        return -1;
    const int tile = plain->boards[from].tiles[board.blank];
    const int by_kind[] = {1, tile, plain->costs->prices[move], plain->costs->prices[tile]};
    *price = by_kind[plain->costs->kind];
    return (int)plain_number_of(&board);
}

static bool relax_every_move(Plain *plain) {
    bool has_changed = false;
    for (int i = 0; i < ARRANGEMENTS * MOVE_COUNT; i++) {
        int price = 0;
        const int to = plain_step(plain, i / MOVE_COUNT, (Move)(i % MOVE_COUNT), &price);
        if (to >= 0 && price + plain->true_costs[to] < plain->true_costs[i / MOVE_COUNT]) {
            plain->true_costs[i / MOVE_COUNT] = price + plain->true_costs[to];
            has_changed = true;
        }
    }
    return has_changed;
}

static void solve_plainly(Plain *plain, const Costs *costs) {
    const Board goal = board_of(GOAL);
    int *moves = plain_distances(&goal);
    plain->costs = costs;
    for (int i = 0; i < ARRANGEMENTS; i++) {
        plain->boards[i] = plain_arrangement(goal.size, i);
        plain->moves[i] = moves[i];
        plain->true_costs[i] = moves[i] == 0 ? 0 : FAR;
    }
    free(moves);
    while (relax_every_move(plain))
        continue;
}

static double plain_h(const Plain *plain, const Audit *audit, int number) {
    return audit->weight * audit->heuristic->board_cost(NULL, plain->boards[number].tiles);
}

static void check_overestimates(const Plain *plain, const Audit *audit) {
    int count = 0;
    int nearest = FAR;
    for (int i = 0; i < ARRANGEMENTS; i++) {
        if (plain_h(plain, audit, i) > plain->true_costs[i]) {
            count++;
            nearest = plain->moves[i] < nearest ? plain->moves[i] : nearest;
        }
    }
    assert_int_equal(audit->overestimated, count);
    if (count == 0)
        return;
    const int shown = (int)plain_number_of(&audit->nearest.board);
    assert_int_equal(plain->moves[shown], nearest);
    assert_int_equal(audit->nearest.true_cost, plain->true_costs[shown]);
    assert_near(audit->nearest.h, plain_h(plain, audit, shown), 0);
    assert_true(audit->nearest.h > audit->nearest.true_cost);
}

static void check_steps(const Plain *plain, const Audit *audit) {
    int count = 0;
    int nearest = FAR;
    int shown = -1;
    for (int i = 0; i < ARRANGEMENTS * MOVE_COUNT; i++) {
        int price = 0;
        const int from = i / MOVE_COUNT;
        const int to = plain_step(plain, from, (Move)(i % MOVE_COUNT), &price);
        if (to < 0 || plain->true_costs[from] == FAR ||
            plain_h(plain, audit, from) <= price + plain_h(plain, audit, to))
            continue;
        count++;
        const int moves = plain->moves[from] + plain->moves[to];
        nearest = moves < nearest ? moves : nearest;
        if (plain_same(&audit->from.board, &plain->boards[from]) &&
            plain_same(&audit->to.board, &plain->boards[to]) && (int)audit->move_cost == price)
            shown = moves;
    }
    assert_int_equal(audit->inconsistent_moves, count);
    assert_int_equal(shown, count > 0 ? nearest : -1);
}

static void check_dominance(const Plain *plain, const AuditSet *set, int own) {
    for (int other = 0; other < set->count; other++) {
        int below = 0;
        for (int i = 0; i < ARRANGEMENTS; i++) {
            below += plain->true_costs[i] < FAR &&
                     plain_h(plain, &set->audits[own], i) < plain_h(plain, &set->audits[other], i);
        }
        assert_int_equal(set->audits[own].boards_below[other], below);
        assert_int_equal(audit_dominates(set->audits, own, other), other != own && below == 0);
    }
}

static AuditSet *audit_subjects(const Costs *costs) {
    AuditPlan plan = {.goal = board_of(GOAL), .costs = *costs};
    for (int i = 0; i < COUNT_OF(subjects); i++) {
        audit_plan_add(&plan, &subjects[i], 1);
        audit_plan_add(&plan, &subjects[i], 2.5);
    }
    AuditSet *set = audit_set_measure(&plan, NEVER);
    assert_non_null(set);
    return set;
}

TEST(counterexamples_are_the_nearest_under_any_costs) {
    static Plain plain;
    for (int c = 0; c < COUNT_OF(all_costs); c++) {
        solve_plainly(&plain, &all_costs[c]);
        AuditSet *set = audit_subjects(&all_costs[c]);
        for (int i = 0; i < set->count; i++) {
            check_overestimates(&plain, &set->audits[i]);
            check_steps(&plain, &set->audits[i]);
            check_dominance(&plain, set, i);
        }
        audit_set_destroy(set);
    }
}

TEST(the_verdict_fits_a_line) {
    AuditSet *set = audit_subjects(&all_costs[1]);
    assert_string_equal(verdict_line(&set->audits[0]).text, "Admissible and consistent.");
    assert_string_equal(verdict_line(&set->audits[4]).text, "Admissible, but not consistent.");
    assert_contains(verdict_line(&set->audits[6]).text, "Not admissible");
    /* A constant never falls, but is wrong at the goal. */
    assert_false(audit_is_consistent(&set->audits[6]));
    assert_true(miss_is_ruled_out(&set->audits[6]));
    audit_set_destroy(set);
}

/* ---- Misses ---- */

static int cost_by_astar(const SearchConfig *config, const Board *start) {
    const Board goal = board_of(GOAL);
    SearchResult result = search_run(config, start, &goal, NULL);
    assert_int_equal(result.status, SEARCH_SOLVED);
    const int cost = (int)result.cost;
    search_result_free(&result);
    return cost;
}

/* Runs A* from every board, passing over none. Returns whether there is a miss. */
static bool check_miss(const Plain *plain, const Audit *audit) {
    const Board goal = board_of(GOAL);
    const MissQuestion question = miss_question(audit, &goal, plain->costs);
    int nearest = FAR;
    for (int i = 0; i < ARRANGEMENTS; i++) {
        if (plain->true_costs[i] < FAR && plain->moves[i] < nearest &&
            cost_by_astar(&question.config, &plain->boards[i]) > plain->true_costs[i])
            nearest = plain->moves[i];
    }
    Miss miss;
    assert_true(miss_find(&miss, &question, NEVER));
    assert_int_equal(miss.outcome, nearest < FAR ? MISS_FOUND : MISS_NONE);
    if (nearest == FAR)
        return false;
    const uint32_t shown = plain_number_of(&miss.board);
    assert_false(miss_is_ruled_out(audit));
    assert_int_equal(plain->moves[shown], nearest);
    assert_int_equal(miss.best_cost, plain->true_costs[shown]);
    assert_int_equal(miss.found_cost, cost_by_astar(&miss.config, &miss.board));
    assert_true(miss.found_cost > miss.best_cost);
    return true;
}

TEST(a_miss_is_found_where_there_is_one_and_is_the_nearest) {
    static Plain plain;
    int misses = 0;
    for (int c = 0; c < COUNT_OF(all_costs); c++) {
        solve_plainly(&plain, &all_costs[c]);
        AuditSet *set = audit_subjects(&all_costs[c]);
        for (int i = 0; i < set->count - 1; i++)
            misses += check_miss(&plain, &set->audits[i]);
        audit_set_destroy(set);
    }
    assert_true(misses > 0);
}

TEST(looking_for_a_miss_goes_on_from_where_it_gave_up) {
    AuditSet *set = audit_subjects(&UNIT_COSTS);
    const Board goal = board_of(GOAL);
    MissQuestion question = miss_question(&set->audits[1], &goal, &UNIT_COSTS);
    Miss at_once;
    assert_true(miss_find(&at_once, &question, NEVER));
    assert_int_equal(at_once.outcome, MISS_FOUND);
    Miss miss = {.outcome = MISS_NOT_FOUND};
    int turns = 0;
    for (question.effort = 1; miss.outcome == MISS_NOT_FOUND; turns++) {
        question.boards_cleared = miss.boards_cleared;
        assert_true(miss_find(&miss, &question, NEVER));
    }
    assert_true(turns > 1 && plain_same(&miss.board, &at_once.board));
    audit_set_destroy(set);
}

TEST(a_scatter_keeps_large_values_where_they_are) {
    static Scatter scatter;
    const float x[] = {0, 30000, 30001, 63000};
    const float y[] = {0, 10, 50000, 63000};
    scatter_count(&scatter, x, y, 4);
    assert_int_equal(scatter.column_count, 3);
    const ScatterColumn *middle = &scatter.columns[1];
    assert_int_equal(middle->all.boards, 2);
    assert_near(middle->all.y, 25005, 0);
    assert_near(middle->least_x, 30000, 0);
    assert_near(middle->cells[50].x, 30001, 0);
    assert_int_equal(middle->cells[50].above, 1);
    assert_int_equal(scatter.columns[2].cells[63].above, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counterexamples_are_the_nearest_under_any_costs),
        cmocka_unit_test(the_verdict_fits_a_line),
        cmocka_unit_test(a_miss_is_found_where_there_is_one_and_is_the_nearest),
        cmocka_unit_test(looking_for_a_miss_goes_on_from_where_it_gave_up),
        cmocka_unit_test(a_scatter_keeps_large_values_where_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
