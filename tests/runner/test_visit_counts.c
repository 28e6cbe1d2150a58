/* The map's shades against a count of every event of a straight search. */
#include "runner/follower.h"

#include "support/boards.h"
#include "support/testing.h"

typedef struct {
    uint32_t added;
    uint32_t expanded;
    uint32_t first_expansion;
    uint32_t from_goal;
} Count;

typedef struct {
    bool is_enumerable;
    Space space;
    uint32_t spot_count;
    Count *counts;
} Census;

static void count_event(void *context, const Search *search, const SearchEvent *event) {
    const Census *census = context;
    const NodeView node = search_node(search, event->node);
    /* Below 64, the grid's bands are the values themselves. */
    Count *count =
        &census->counts[census->is_enumerable ? space_rank(&census->space, &node.board)
                                              : node.depth * DENSITY_H_BANDS + (uint32_t)node.h];
    if (event->kind == EVENT_ADDED)
        count->added++;
    else if (count->expanded++ == 0)
        count->first_expansion = (uint32_t)event->counters->expanded;
    count->from_goal += event->kind == EVENT_EXPANDED && node.from_goal;
}

static Census census_of(const Problem *problem, uint64_t steps) {
    Census census = {.is_enumerable = size_cells(problem->start.size) <= 10,
                     .spot_count = DENSITY_G_BANDS * DENSITY_H_BANDS};
    if (census.is_enumerable) {
        census.space = space_of(&problem->start);
        census.spot_count = census.space.count;
    }
    census.counts = calloc(census.spot_count, sizeof *census.counts);
    assert_non_null(census.counts);
    const SearchObserver observer = {&census, EVENT_ADDED | EVENT_EXPANDED, count_event,
                                     NO_CANCEL_TOKEN};
    Search *search = problem_begin(problem, &observer);
    search_advance(search, steps);
    search_destroy(search);
    return census;
}

static int level_for(uint32_t expansions) {
    return expansions == 0 ? 0 : 1 + (int)floor(log2(expansions));
}

static void assert_levels(const Follower *follower, const Census *census) {
    for (uint32_t spot = 0; spot < census->spot_count; spot++) {
        assert_int_equal(follower->shades[spot] & SHADE_LEVEL_MASK,
                         level_for(census->counts[spot].expanded));
    }
}

/* Only for rules that add each board once. */
static void assert_waiting(const Follower *follower, const Census *census) {
    uint64_t waiting = 0;
    for (uint32_t spot = 0; spot < census->spot_count; spot++) {
        const bool waits = census->counts[spot].added > census->counts[spot].expanded;
        assert_int_equal((follower->shades[spot] & SHADE_WAITING) != 0, waits);
        waiting += waits;
    }
    assert_int_equal(waiting, follower->now.counters.frontier);
}

TEST(no_expanded_or_waiting_board_is_missed_at_full_speed_or_going_back) {
    const char *const searches[] = {"-a bfs", "-a dfs", "-a greedy"};
    const uint64_t steps[][2] = {{30000, 77}, {30000, 77}, {150, 0}};
    for (int i = 0; i < COUNT_OF(searches); i++) {
        const Problem problem = problem_of(COURSE_BOARD, "last", searches[i]);
        Follower follower = follower_of(&problem, (Waker){0});
        for (int leg = 0; leg < 2; leg++) {
            follower_follow(&follower, order_for(steps[i][leg]));
            const Census census = census_of(&problem, steps[i][leg]);
            assert_levels(&follower, &census);
            assert_waiting(&follower, &census);
            free(census.counts);
        }
        follower_close(&follower);
    }
}

TEST(a_board_expanded_from_the_goal_is_marked_so_also_after_going_back) {
    const Problem problem = problem_of(COURSE_BOARD, "last", "-a bidir");
    const uint64_t steps[] = {SEARCH_TO_THE_END, 90};
    Follower follower = follower_of(&problem, (Waker){0});
    for (int leg = 0; leg < COUNT_OF(steps); leg++) {
        follower_follow(&follower, order_for(steps[leg]));
        const Census census = census_of(&problem, steps[leg]);
        uint64_t marked = 0;
        for (uint32_t spot = 0; spot < census.spot_count; spot++) {
            const bool is_marked = follower.shades[spot] & SHADE_FROM_GOAL;
            assert_int_equal(is_marked, census.counts[spot].from_goal > 0);
            marked += is_marked;
        }
        assert_in_range(marked, 1, follower.now.counters.expanded - 1);
        assert_levels(&follower, &census);
        free(census.counts);
    }
    follower_close(&follower);
}

TEST(repeats_deepen_a_shade_and_a_probe_counts_them_after_the_end) {
    const Problem problem = problem_of("3 2 6/1 0 5/4 8 7", "last", "-a iddfs");
    const Census census = census_of(&problem, SEARCH_TO_THE_END);
    Follower follower = follower_of(&problem, (Waker){0});
    Order order = order_for(SEARCH_TO_THE_END);
    follower_follow(&follower, order);
    Board neighbour = problem.start;
    board_move(&neighbour, MOVE_LEFT);
    order.probe = space_rank(&census.space, &neighbour);
    follower_follow(&follower, order);
    assert_levels(&follower, &census);
    const Count expected = census.counts[order.probe];
    assert_true(expected.expanded > 1);
    assert_int_equal(follower.now.probe_visits.expansions, expected.expanded);
    assert_int_equal(follower.now.probe_visits.first_expansion, expected.first_expansion);
    follower_close(&follower);
    free(census.counts);
}

TEST(a_large_space_is_counted_by_g_against_h) {
    const Problem problem = problem_of("5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", "last",
                                       "-a astar:misplaced --weight 0 --max-expanded 4000");
    const Census census = census_of(&problem, SEARCH_TO_THE_END);
    Follower follower = follower_of(&problem, (Waker){0});
    follower_follow(&follower, order_for(SEARCH_TO_THE_END));
    assert_int_equal(follower.now.counters.expanded, 4000);
    assert_levels(&follower, &census);
    follower_close(&follower);
    free(census.counts);
}

TEST(bands_are_exact_below_64_and_then_32_to_a_doubling) {
    for (int value = 0; value < 64; value++)
        assert_int_equal(density_band(value), value);
    for (int band = 64; band < DENSITY_G_BANDS; band++) {
        const uint32_t start = density_band_start(band);
        assert_int_equal(density_band(start), band);
        assert_int_equal(density_band(start - 1), band - 1);
        assert_int_equal(start, 2 * density_band_start(band - 32));
    }
    assert_true(density_band(MAX_DEPTH_LIMIT) < DENSITY_G_BANDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_expanded_or_waiting_board_is_missed_at_full_speed_or_going_back),
        cmocka_unit_test(a_board_expanded_from_the_goal_is_marked_so_also_after_going_back),
        cmocka_unit_test(repeats_deepen_a_shade_and_a_probe_counts_them_after_the_end),
        cmocka_unit_test(a_large_space_is_counted_by_g_against_h),
        cmocka_unit_test(bands_are_exact_below_64_and_then_32_to_a_doubling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
