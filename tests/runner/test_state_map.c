/* The map's places against their formula, with the distances from a plain breadth-first search:
 * x = (a² - b² + L²) / 2L and y = sqrt(a² - x²). */
#include "tilescope/runner/tasks/state_map.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

#define GOAL_3X2 "1 2 3/4 5 0"

/* Places are floats, and a square root magnifies their error near the axis. */
static const double ROUNDING = 0.01;

static void assert_exact_place(Place place, int a, int b, int length) {
    const double x = length > 0 ? (a * a - b * b + length * length) / (2.0 * length) : place.x;
    assert_near(place.x, x, ROUNDING);
    assert_near(place.y, sqrt(fmax(a * a - x * x, 0)), ROUNDING);
}

static void assert_spread_place(Place place, int a, int b, int length) {
    const double from_start = hypot((double)place.x, place.y);
    const double from_goal = hypot((double)place.x - length, place.y);
    const double spread = a == 0 || b == 0 ? 0 : 1;
    assert_near(from_start + from_goal, a + b, (a + b == length ? 0 : spread) + ROUNDING);
    assert_near(from_start - from_goal, a - b, spread + ROUNDING);
    assert_true(place.y >= 0);
}

/* Returns the length of the shortest path. */
static int assert_state_map(const Board *start, const Board *goal) {
    StateMap *state_map = state_map_create(start, goal, NO_CANCEL_TOKEN);
    assert_non_null(state_map);
    int *from_start = plain_distances(start);
    int *from_goal = plain_distances(goal);
    const int length = from_goal[plain_number_of(start)];
    assert_int_equal(state_map->shortest, length);
    for (uint32_t number = 0; number < plain_arrangement_count(goal->size); number++) {
        if (from_goal[number] == PLAIN_UNREACHABLE)
            continue;
        const Board board = plain_arrangement(goal->size, number);
        const Rank rank = space_rank(&state_map->from_goal.space, &board);
        const Place place = state_map->places[rank];
        const int a = from_start[number];
        assert_exact_place(state_map_exact_place(state_map, rank), a, from_goal[number], length);
        assert_spread_place(place, a, from_goal[number], length);
        assert_true(place.x >= state_map->left && place.x <= state_map->right &&
                    place.y <= state_map->top);
    }
    free(from_start);
    free(from_goal);
    state_map_destroy(state_map);
    return length;
}

TEST(places_follow_the_formula_at_every_length_from_zero) {
    const Board goal = board_of(GOAL_3X2);
    int *distances = plain_distances(&goal);
    for (int length = 0; length <= 21; length++) {
        uint32_t number = 0;
        while (distances[number] != length)
            number++;
        const Board start = plain_arrangement(goal.size, number);
        assert_int_equal(assert_state_map(&start, &goal), length);
    }
    free(distances);
}

TEST(places_follow_the_formula_in_a_larger_space) {
    const Board start = board_of("0 3/2 1/4 7/5 6");
    const Board goal = board_of("1 2/3 4/5 6/7 0");
    assert_int_equal(assert_state_map(&start, &goal), 20);
}

TEST(no_two_boards_share_a_place_even_at_small_lengths) {
    const char *const starts[] = {GOAL_3X2, "1 2 3/4 0 5", "4 5 0/1 2 3"};
    const Board goal = board_of(GOAL_3X2);
    for (int i = 0; i < COUNT_OF(starts); i++) {
        const Board start = board_of(starts[i]);
        StateMap *state_map = state_map_create(&start, &goal, NO_CANCEL_TOKEN);
        assert_non_null(state_map);
        const Place *places = state_map->places;
        for (Rank one = 0; one < 360; one++) {
            for (Rank other = 0; other < one; other++)
                assert_true(places[one].x != places[other].x || places[one].y != places[other].y);
        }
        state_map_destroy(state_map);
    }
}

TEST(an_unsolvable_board_has_distances_but_no_places) {
    const Board start = board_of("2 1 3/4 5 0");
    const Board goal = board_of(GOAL_3X2);
    StateMap *state_map = state_map_create(&start, &goal, NO_CANCEL_TOKEN);
    assert_non_null(state_map);
    assert_null(state_map->places);
    assert_int_equal(state_map->from_goal.farthest, 21);
    state_map_destroy(state_map);
}

TEST(a_space_too_large_to_list_has_no_state_map) {
    const Job job = {.start = board_of(HARD_4X4), .goal = board_of(HARD_4X4)};
    assert_null(state_map_task.run(&job, (CancelToken){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_follow_the_formula_at_every_length_from_zero),
        cmocka_unit_test(places_follow_the_formula_in_a_larger_space),
        cmocka_unit_test(no_two_boards_share_a_place_even_at_small_lengths),
        cmocka_unit_test(an_unsolvable_board_has_distances_but_no_places),
        cmocka_unit_test(a_space_too_large_to_list_has_no_state_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
