/* A search on its thread must be the same search as one run straight, wherever it is sent. */
#include "runner/follower.h"

#include "runner/queue.h"
#include "tilescope/puzzle/random.h"

#include "support/boards.h"
#include "support/patience.h"
#include "support/testing.h"

#include <stdatomic.h>

#define NO_WAKER ((Waker){0})

static Problem endless_problem(void) {
    return problem_of(HARD_4X4, "last", "-a iddfs");
}

static void assert_as_straight(const Follower *follower, const Problem *problem, uint64_t step) {
    Search *straight = problem_begin(problem, NULL);
    assert_int_equal(follower->now.status, search_advance(straight, step));
    assert_same_counters(problem, &follower->now.counters, search_counters(straight));
    const NodeView node = search_current(straight);
    assert_board(&follower->now.node.board, board_text(&node.board).text);
    assert_int_equal(follower->now.node.g, node.g);
    assert_near(follower->now.node.f, node.f, 0);
    search_destroy(straight);
}

static void assert_seeks_as_straight(const Problem *problem, Random *random) {
    SearchResult whole = problem_run(problem);
    const uint64_t end = whole.counters.steps;
    Follower follower = follower_of(problem, NO_WAKER);
    const uint64_t edges[] = {1, end, end - 1, end + 5, 0};
    for (int i = 0; i < 2 * COUNT_OF(edges); i++) {
        const uint64_t step = i % 2 == 0 ? edges[i / 2] : random_below(random, (uint32_t)end);
        follower_follow(&follower, order_for(step));
        assert_as_straight(&follower, problem, step);
    }
    assert_same_result(problem, &follower.result, &whole);
    assert_int_equal(follower.now.finish.steps, end);
    follower_close(&follower);
    search_result_free(&whole);
}

static void run_for_a_while(Follower *follower) {
    follower_send(follower, order_for(SEARCH_TO_THE_END));
    while (follower->now.counters.expanded == 0)
        follower_receive(follower);
    assert_int_equal(follower->now.status, SEARCH_RUNNING);
}

TEST(seeking_back_and_forth_equals_a_straight_search) {
    Random random = random_seeded(1);
    for (int i = 0; i < algorithm_count(); i++) {
        const Text options = text_of("-a %s --max-expanded 6000", algorithm_at(i)->name);
        const Problem small = problem_of("0 3/2 1/4 7/5 6", "last", options.text);
        const Problem large =
            problem_of("2 7 3 4 5/1 0 8 9 10/6 11 12 13 15/16 17 18 14 19/21 22 23 24 20", "last",
                       options.text);
        assert_seeks_as_straight(&small, &random);
        assert_seeks_as_straight(&large, &random);
    }
}

TEST(of_a_burst_of_orders_the_last_one_counts) {
    const Problem problem = problem_of(COURSE_BOARD, "last", "-a bfs");
    Follower follower = follower_of(&problem, NO_WAKER);
    Random random = random_seeded(2);
    for (int burst = 0; burst < 10; burst++) {
        for (int i = 0; i < 20; i++)
            follower_send(&follower, order_for(random_below(&random, 5000)));
        const uint64_t step = random_below(&random, 5000);
        follower_follow(&follower, order_for(step));
        assert_as_straight(&follower, &problem, step);
    }
    follower_close(&follower);
}

TEST(a_search_goes_back_only_if_the_order_allows_it) {
    const Problem problem = problem_of(COURSE_BOARD, "last", "-a astar");
    Follower follower = follower_of(&problem, NO_WAKER);
    Order onwards = order_for(100);
    onwards.may_go_back = false;
    follower_follow(&follower, order_for(300));
    follower_follow(&follower, onwards);
    assert_int_equal(follower.now.counters.expanded, 300);

    /* The leave holds even if its order is replaced before the thread sees it. */
    follower_send(&follower, order_for(50));
    follower_follow(&follower, onwards);
    assert_int_equal(follower.now.counters.expanded, 100);
    follower_close(&follower);
}

TEST(search_time_is_the_same_on_every_pass) {
    const Problem problem = problem_of(COURSE_BOARD, "last", "-a bfs");
    Follower follower = follower_of(&problem, NO_WAKER);
    follower_follow(&follower, order_for(SEARCH_TO_THE_END));
    const double whole = follower.result.counters.seconds;
    follower_follow(&follower, order_for(20000));
    const double part = follower.now.counters.seconds;
    assert_true(part > 0 && part < whole);
    follower_follow(&follower, order_for(0));
    assert_near(follower.now.counters.seconds, 0, 0);
    follower_follow(&follower, order_for(20000));
    assert_near(follower.now.counters.seconds, part, 0);
    follower_follow(&follower, order_for(SEARCH_TO_THE_END));
    assert_near(follower.result.counters.seconds, whole, 0);
    follower_close(&follower);
}

TEST(an_order_for_a_time_stops_there) {
    const Problem problem = endless_problem();
    Follower follower = follower_of(&problem, NO_WAKER);
    Order order = order_for(SEARCH_TO_THE_END);
    order.seconds = 0.03;
    follower_follow(&follower, order);
    const uint64_t further = follower.now.counters.steps;
    order.seconds = 0.01;
    follower_follow(&follower, order);
    assert_true(follower.now.counters.steps <= further);
    assert_true(follower.now.counters.seconds <= 0.01 + 1e-9);
    assert_as_straight(&follower, &problem, follower.now.counters.steps);
    follower_close(&follower);
}

/* Returns the counters at the limit, which a replay must reach again. */
static SearchCounters assert_stable_limit(const Problem *problem, const char *reason) {
    Follower follower = follower_of(problem, NO_WAKER);
    follower_follow(&follower, order_for(SEARCH_TO_THE_END));
    const SearchCounters first = follower.result.counters;
    const uint64_t targets[] = {SEARCH_TO_THE_END, first.steps};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        follower_follow(&follower, order_for(first.steps - 1));
        assert_int_equal(follower.now.status, SEARCH_RUNNING);
        follower_follow(&follower, order_for(targets[i]));
        assert_int_equal(follower.now.status, SEARCH_LIMIT);
        assert_same_counters(problem, &follower.result.counters, &first);
        assert_near(follower.result.counters.seconds, first.seconds, 0);
    }
    assert_contains(follower.result.reason.text, reason);
    assert_string_not_equal(follower.result.advice.text, "");
    follower_close(&follower);
    return first;
}

TEST(a_time_limit_falls_on_the_same_step_in_every_replay) {
    Problem problem = endless_problem();
    problem.config.limits.seconds = 0.03;
    assert_true(assert_stable_limit(&problem, "time limit").seconds >= 0.03);
}

TEST(limits_on_expansions_and_memory_end_a_search) {
    Problem problem = problem_of(HARD_4X4, "last", "-a bfs --max-expanded 5000");
    assert_int_equal(assert_stable_limit(&problem, "5,000 expansions").expanded, 5000);
    problem.config.limits = (SearchLimits){NO_EXPANSION_LIMIT, INFINITY, 1 << 20};
    assert_in_range(assert_stable_limit(&problem, "memory").peak_bytes, 1, 1 << 20);
}

TEST(an_unsolvable_board_is_told_in_the_first_report) {
    const Problem problem = problem_of(UNSOLVABLE_BOARD, "last", "-a bfs");
    Follower follower = follower_of(&problem, NO_WAKER);
    follower_receive(&follower);
    assert_int_equal(follower.result.status, SEARCH_UNSOLVABLE);
    assert_int_equal(follower.result.counters.expanded, 0);
    follower_close(&follower);
}

TEST(a_new_run_cancels_a_search_and_nothing_of_that_arrives) {
    const Problem endless = endless_problem();
    const Problem next = problem_of(COURSE_BOARD, "last", "-a astar");
    Follower follower = follower_of(&endless, NO_WAKER);
    run_for_a_while(&follower);
    for (int i = 0; i < 20; i++)
        follower_begin(&follower, i % 2 == 0 ? &endless : &next);
    follower_send(&follower, order_for(SEARCH_TO_THE_END));
    while (!follower.has_arrived) {
        follower_receive(&follower);
        assert_int_equal(follower.now.node.board.size.columns, 3);
    }
    assert_string_equal(letters_of(&follower.result.path).text, "ULLDRUULDDRUULDRURDD");
    assert_int_equal(follower.result.counters.expanded, 408);
    follower_close(&follower);
}

static void count_wake(void *context) {
    atomic_fetch_add((atomic_int *)context, 1);
}

/* Leaves the thread with a full queue, and an order whose report must wait for room. */
static void fill_queue(Follower *follower, const atomic_int *wakes) {
    follower_follow(follower, order_for(0));
    const Patience patience = patience_for("a wake-up for each report");
    for (int unread = 0; unread <= QUEUE_CAPACITY; unread++) {
        while (*wakes < follower->reports + unread)
            patience_wait(&patience);
        follower_send(follower, order_for(unread + 1));
    }
    for (int nap = 0; nap < 50; nap++)
        patience_wait(&patience);
    assert_int_equal(*wakes, follower->reports + QUEUE_CAPACITY);
}

TEST(a_result_waits_for_a_reader_that_is_behind) {
    const Problem problem = problem_of("1 2 3/0 4 6/7 5 8", "last", "-a bfs --max-expanded 5");
    atomic_int wakes = 0;
    Follower follower = follower_of(&problem, (Waker){count_wake, &wakes});
    fill_queue(&follower, &wakes);
    follower_follow(&follower, order_for(SEARCH_TO_THE_END));
    assert_int_equal(follower.result.status, SEARCH_LIMIT);
    assert_int_equal(follower.samples.count, 5);
    follower_close(&follower);
}

TEST(closing_ends_a_thread_that_searches_or_waits_for_room) {
    const Problem problem = endless_problem();
    Follower searching = follower_of(&problem, NO_WAKER);
    run_for_a_while(&searching);
    follower_close(&searching);
    atomic_int wakes = 0;
    Follower waiting = follower_of(&problem, (Waker){count_wake, &wakes});
    fill_queue(&waiting, &wakes);
    follower_close(&waiting);
}

TEST(the_samples_of_an_unthrottled_search_hold_its_peaks) {
    const Problem problem = problem_of(COURSE_BOARD, "last", "-a bfs");
    Follower follower = follower_of(&problem, NO_WAKER);
    follower_follow(&follower, order_for(9000));
    follower_follow(&follower, order_for(10));
    follower_follow(&follower, order_for(SEARCH_TO_THE_END));
    uint64_t covered = 0;
    uint64_t frontier = 0;
    for (size_t i = 0; i < follower.samples.count; i++) {
        const Sample *sample = &follower.samples.items[i];
        assert_true(sample->last > covered);
        covered = sample->last;
        frontier = max_u64(frontier, sample->high[SERIES_FRONTIER]);
    }
    assert_int_equal(covered, 42399);
    assert_int_equal(frontier, follower.result.counters.max_frontier);
    assert_int_equal(follower.samples.items[0].high[SERIES_DISTANCE], 20);
    follower_close(&follower);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_back_and_forth_equals_a_straight_search),
        cmocka_unit_test(of_a_burst_of_orders_the_last_one_counts),
        cmocka_unit_test(a_search_goes_back_only_if_the_order_allows_it),
        cmocka_unit_test(search_time_is_the_same_on_every_pass),
        cmocka_unit_test(an_order_for_a_time_stops_there),
        cmocka_unit_test(a_time_limit_falls_on_the_same_step_in_every_replay),
        cmocka_unit_test(limits_on_expansions_and_memory_end_a_search),
        cmocka_unit_test(an_unsolvable_board_is_told_in_the_first_report),
        cmocka_unit_test(a_new_run_cancels_a_search_and_nothing_of_that_arrives),
        cmocka_unit_test(a_result_waits_for_a_reader_that_is_behind),
        cmocka_unit_test(closing_ends_a_thread_that_searches_or_waits_for_room),
        cmocka_unit_test(the_samples_of_an_unthrottled_search_hold_its_peaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
