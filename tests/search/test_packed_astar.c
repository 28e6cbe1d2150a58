/* The packed A* against the general loop, which test_reference.c holds against the rules. */
#include "search/fast/fast_path.h"
#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/random.h"

#include "search/problem.h"
#include "support/addresses.h"
#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

#include <sys/resource.h>

static void hash_board(void *context, const uint64_t *state) {
    *(uint64_t *)context += mix_bits(state[0]);
}

static void hash_event(void *context, const Search *search, const SearchEvent *event) {
    uint64_t *hash = context;

    const uint64_t parts[] = {event->kind, event->state[0], event->g, event->counters->frontier,
                              search_node(search, event->node).move};
    for (int i = 0; i < COUNT_OF(parts); i++)
        *hash = mix_bits(*hash ^ parts[i]);
}

static uint64_t hash_of_frontier(const Search *search) {
    uint64_t hash = 0;
    search_visit_frontier(search, SIZE_MAX, hash_board, &hash);
    return hash;
}

static void assert_same_place(const Problem *problem, const Search *astar, const Search *general) {
    assert_same_counters(problem, search_counters(astar), search_counters(general));
    const NodeView node = search_current(astar);
    const NodeView wanted = search_current(general);
    assert_true(plain_same(&node.board, &wanted.board));
    assert_int_equal(node.g, wanted.g);
    assert_int_equal(node.move, wanted.move);
}

/* Both go by the same slices, of any size. Returns whether the first was handed over. */
static bool check_against_general(Problem problem, SearchStatus ending) {
    uint64_t heard[2] = {0};
    const unsigned events = EVENT_EXPANDED | EVENT_GOAL;
    Search *astar =
        problem_begin(&problem, &(SearchObserver){&heard[0], events, hash_event, NO_CANCEL_TOKEN});
    problem.config.skips_fast_paths = true;
    Search *general =
        problem_begin(&problem, &(SearchObserver){&heard[1], events, hash_event, NO_CANCEL_TOKEN});
    Random random = random_seeded(1);
    while (search_status(general) == SEARCH_RUNNING) {
        const uint64_t slice = random_below(&random, 1U << random_below(&random, 13));
        assert_int_equal(search_advance(astar, slice), search_advance(general, slice));
        assert_same_place(&problem, astar, general);
    }
    assert_int_equal(heard[0], heard[1]);
    assert_int_equal(hash_of_frontier(astar), hash_of_frontier(general));
    assert_false(fast_path_holds_frontier(general));
    const bool was_handed_over = fast_path_holds_frontier(astar);
    SearchResult results[] = {finish(astar), finish(general)};
    assert_int_equal(results[0].status, ending);
    assert_same_result(&problem, &results[0], &results[1]);
    search_result_free(&results[0]);
    search_result_free(&results[1]);
    return was_handed_over;
}

#define FAR_3X3 "8 6 7/2 5 4/3 0 1"
#define FAR_4X3 "3 0 11 5/7 4 10 2/8 9 1 6"

TEST(it_takes_the_same_steps_to_the_same_path) {
    assert_true(
        check_against_general(problem_of(FAR_3X3, "last", "-a astar:misplaced"), SEARCH_SOLVED));
    assert_true(
        check_against_general(problem_of(FAR_4X3, "last", "-a astar --order RDLU"), SEARCH_SOLVED));
}

TEST(it_stops_at_the_same_expansion_on_any_shape) {
    static const char *const starts[] = {HARD_4X4, "13 2 10 8 12 7 3 14/15 11 6 4 0 9 1 5",
                                         "13 2 10/8 12 7/3 14 5/11 6 4/0 1 9"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        const char *options =
            i == 0 ? "-a astar --max-expanded 30000" : "-a astar:conflict --max-expanded 30000";
        assert_true(check_against_general(problem_of(starts[i], "last", options), SEARCH_LIMIT));
    }
}

/* Manhattan distance for some boards and 0 for the others: admissible, but far from consistent. */
static double now_and_then(const Estimator *estimator, const uint8_t *tiles) {
    const int columns = estimator->size.columns;
    double sum = 0;
    for (int cell = 0; cell < size_cells(estimator->size); cell++) {
        if (tiles[cell] != BLANK)
            sum += abs(cell % columns - estimator->goal_column[tiles[cell]]) +
                   abs(cell / columns - estimator->goal_row[tiles[cell]]);
    }
    return mix_bits(packed_from_tiles(tiles, size_cells(estimator->size))) % 4 == 0 ? sum : 0;
}

TEST(it_opens_boards_again_under_an_inconsistent_heuristic) {
    static const Heuristic fitful = {.name = "fitful",
                                     .is_admissible = true,
                                     .has_whole_values = true,
                                     .board_cost = now_and_then};
    Problem problem = problem_of(FAR_3X3, "last", "-a astar");
    problem.config.heuristic = &fitful;
    assert_true(check_against_general(problem, SEARCH_SOLVED));
    SearchResult result = problem_run(&problem);
    assert_int_equal(result.path.length, 31);
    /* Were each board expanded once at most, these would be equal. */
    assert_true(result.counters.expanded + result.counters.frontier + 1 > result.counters.reached);
    search_result_free(&result);
}

TEST(other_rules_stay_in_the_general_loop) {
    static const char *const options[] = {"-a astar:euclidean",
                                          "-a astar --weight 1.5",
                                          "-a astar --ties fifo",
                                          "-a ucs",
                                          "-a astar --ties lifo",
                                          "-a astar --goal-test generate",
                                          "-a greedy",
                                          "-a astar --duplicates expanded"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        const Problem problem = problem_of(HARD_4X4, "last", options[i]);
        Search *search = problem_begin(&problem, NULL);
        assert_null(fast_path_for(search));
        search_destroy(search);
    }
}

TEST(a_board_takes_at_most_24_bytes_as_the_search_grows) {
    const Problem problem = problem_of(HARD_4X4, "last", "-a astar");
    Search *search = problem_begin(&problem, NULL);
    const SearchCounters *counters = search_counters(search);
    while (counters->reached < 400000) {
        assert_int_equal(search_advance(search, 100), SEARCH_RUNNING);
        if (counters->reached > 250000)
            assert_in_range(counters->peak_bytes, 9 * counters->reached, 24 * counters->reached);
    }
    search_destroy(search);
}

/* From too little for the takeover to enough for several rounds of growth. */
TEST(any_memory_limit_ends_it_with_the_counts_so_far) {
    Problem problem = problem_of(HARD_4X4, "last", "-a astar");
    for (uint64_t limit = 500 << 10; limit < 1500 << 10; limit += 90 << 10) {
        problem.config.limits.bytes = limit;
        const SearchResult result = problem_run(&problem);
        assert_int_equal(result.status, SEARCH_LIMIT);
        assert_contains(result.reason.text, "of memory");
        assert_in_range(result.counters.peak_bytes, limit / 2, limit);
        assert_in_range(result.counters.reached, limit / 80, limit / 9);
    }
}

static void check_refusal_after(uint64_t steps) {
    const Problem problem = problem_of(HARD_4X4, "last", "-a astar --max-expanded 2000000");
    Search *search = problem_begin(&problem, NULL);
    search_advance(search, steps);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_AS, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_AS, &(struct rlimit){0, usual.rlim_max}), 0);
    search_advance(search, SEARCH_TO_THE_END);
    assert_int_equal(setrlimit(RLIMIT_AS, &usual), 0);
    const SearchResult result = finish(search);
    assert_int_equal(result.status, SEARCH_LIMIT);
    assert_contains(result.reason.text, "no more memory to give");
    assert_true(result.counters.expanded >= steps);
}

TEST(a_failed_allocation_ends_it_with_the_counts_so_far) {
    if (!can_limit_addresses)
        skip();
    check_refusal_after(100);
    check_refusal_after(120000);
}

typedef struct {
    const Search *search;
    uint64_t steps_at_last_poll;
} Canceller;

/* Two polls in one step mean that the second comes from a table that is growing. */
static bool cancel_while_growing(void *context) {
    Canceller *canceller = context;
    const uint64_t steps = search_counters(canceller->search)->steps;
    const bool is_growing =
        fast_path_holds_frontier(canceller->search) && steps == canceller->steps_at_last_poll;
    canceller->steps_at_last_poll = steps;
    return is_growing;
}

TEST(it_can_be_cancelled_while_its_table_grows) {
    const Problem problem = problem_of(HARD_4X4, "last", "-a astar --max-expanded 500000");
    Canceller canceller = {0};
    Search *search =
        problem_begin(&problem, &(SearchObserver){.cancel = {cancel_while_growing, &canceller}});
    canceller.search = search;
    assert_int_equal(search_advance(search, SEARCH_TO_THE_END), SEARCH_CANCELLED);
    hash_of_frontier(search); /* the window still asks */
    search_restart(search);
    assert_int_equal(search_counters(search)->reached, 1);
    search_destroy(search);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_the_same_steps_to_the_same_path),
        cmocka_unit_test(it_stops_at_the_same_expansion_on_any_shape),
        cmocka_unit_test(it_opens_boards_again_under_an_inconsistent_heuristic),
        cmocka_unit_test(other_rules_stay_in_the_general_loop),
        cmocka_unit_test(a_board_takes_at_most_24_bytes_as_the_search_grows),
        cmocka_unit_test(any_memory_limit_ends_it_with_the_counts_so_far),
        cmocka_unit_test(a_failed_allocation_ends_it_with_the_counts_so_far),
        cmocka_unit_test(it_can_be_cancelled_while_its_table_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
