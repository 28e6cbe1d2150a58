/* A fast IDA* may count as it likes, but must find the same length and keep to its limits. */
#include "search/fast/batch/move_pruning.h"
#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/goal.h"
#include "tilescope/search/search.h"

#include "search/drawing.h"
#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

#include <stdlib.h>

/* Korf's second board (1985), for the goal with the blank first. */
#define KORF_2 "13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6"

static Problem made_fast(Problem problem, int threads) {
    problem.config.is_fast = true;
    problem.config.threads = threads;
    problem.config.limits.expansions = NO_EXPANSION_LIMIT;
    return problem;
}

TEST(it_finds_the_same_length_as_the_exact_search) {
    Random random = random_seeded(3);
    for (int i = 0; i < 120; i++) {
        Problem problem = draw_idastar(&random, random_below(&random, 50));
        problem.config.limits.expansions = 20000;
        SearchResult exact = problem_run(&problem);
        if (exact.status != SEARCH_SOLVED)
            continue;
        problem = made_fast(problem, 1 + i % 4);
        SearchResult result = problem_run(&problem);
        assert_solves(&problem, &result);
        assert_int_equal(result.path.length, exact.path.length);
        assert_true(result.shortest);
        /* Under `generate`, a start that is the goal is solved before the first step. */
        assert_int_equal(result.counters.steps, min_u64(exact.counters.steps, 1));
        search_result_free(&result);
        search_result_free(&exact);
    }
}

TEST(the_moves_are_the_same_on_any_number_of_threads) {
    /* Korf's 79th board takes 42 moves, and is just hard enough to be shared out. */
    const Problem problem =
        problem_of("0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15", "first", "-a idastar");
    Text first = {{0}};
    for (int threads = 1; threads <= 4; threads++) {
        const Problem fast = made_fast(problem, threads);
        Search *search = problem_begin(&fast, NULL);
        search_advance(search, 1);
        const NodeView node = search_current(search);
        assert_true(plain_same(&node.board, &problem.goal));
        assert_int_equal(node.g, 42);
        SearchResult result = finish(search);
        assert_solves(&fast, &result);
        assert_int_equal(result.path.length, 42);
        if (threads == 1)
            first = letters_of(&result.path);
        assert_string_equal(letters_of(&result.path).text, first.text);
        search_result_free(&result);
    }
}

static Problem hard_problem(int threads) {
    return made_fast(problem_of(KORF_2, "first", "-a idastar"), threads);
}

TEST(it_stops_at_exactly_its_limit_of_expansions) {
    static const uint64_t limits[] = {0, 1, 77, 5000, 123457};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        Problem problem = hard_problem(4);
        problem.config.limits.expansions = limits[i];
        const SearchResult result = problem_run(&problem);
        assert_int_equal(result.status, SEARCH_LIMIT);
        assert_int_equal(result.counters.expanded, limits[i]);
    }
}

TEST(it_stops_at_its_limits_of_time_and_memory) {
    Problem problem = hard_problem(2);
    problem.config.limits.seconds = 1e-4;
    assert_non_null(strstr(problem_run(&problem).reason.text, "time limit"));
    problem = hard_problem(2);
    problem.config.limits.bytes = 12000;
    const SearchResult result = problem_run(&problem);
    assert_non_null(strstr(result.reason.text, "memory"));
    assert_true(result.counters.expanded > 0);
}

static bool cancel_once_under_way(void *context) {
    const SearchCounters *counters = search_counters(*(Search **)context);
    assert_near(counters->bound, 43 + 2 * (counters->round - 1), 0); /* h is 43 */
    return counters->expanded > 100000;
}

TEST(it_shows_its_counts_as_it_goes_and_can_be_cancelled) {
    const Problem problem = hard_problem(3);
    Search *search = NULL;
    search = problem_begin(&problem, &(SearchObserver){.cancel = {cancel_once_under_way, &search}});
    assert_int_equal(finish(search).status, SEARCH_CANCELLED);
}

TEST(it_changes_nothing_for_a_search_that_is_watched_or_has_no_fast_form) {
    static const char *const searches[] = {"-a idastar", "-a idastar:euclidean", "-a iddfs",
                                           "-a idastar --duplicates reached"};
    for (int i = 0; i < COUNT_OF(searches); i++) {
        const Problem problem = problem_of("3 2 6/1 0 5/4 8 7", "last", searches[i]);
        const Problem fast = made_fast(problem, 2);
        SearchResult expected = problem_run(&problem);
        SearchResult result = i == 0 ? finish(begin_watched(&fast)) : problem_run(&fast);
        assert_same_result(&problem, &result, &expected);
        search_result_free(&result);
        search_result_free(&expected);
    }
}

typedef struct {
    Board board;
    uint16_t state;
    uint8_t depth;
} Walker;

/* Breadth-first over all paths of up to `depth` moves that the move pruning allows. */
static size_t walk_paths(const MovePruning *pruning, Walker *walkers, size_t room, int depth) {
    size_t count = 1;
    for (size_t i = 0; i < count && walkers[i].depth < depth; i++) {
        const PruningState *state = &pruning->states[walkers[i].state];
        for (Move move = 0; move < MOVE_NONE; move++) {
            Walker next = {walkers[i].board, state->after[move], (uint8_t)(walkers[i].depth + 1)};
            if ((state->open >> move & 1) && plain_move(&next.board, move)) {
                assert_true(count < room);
                walkers[count++] = next;
            }
        }
    }
    return count;
}

TEST(the_move_pruning_leaves_a_shortest_path_to_every_board) {
    enum { DEPTH = 16, ROOM = 20000 };
    /* The published numbers of 3x3 boards at each distance from one with the blank in a corner. */
    static const int published[DEPTH + 1] = {1,   2,   4,   8,   16,   20,   39,   62,  116,
                                             152, 286, 396, 748, 1024, 1893, 2512, 4485};
    Budget budget = {.limit = UINT64_MAX};
    MovePruning pruning = {0};
    assert_true(move_pruning_learn(&pruning, 40000, &budget));
    Walker *walkers = calloc(ROOM, sizeof *walkers);
    bool *is_seen = calloc(181440, sizeof *is_seen);
    assert_true(walkers && is_seen);
    for (GoalKind corner = GOAL_LAST; corner <= GOAL_FIRST; corner++) {
        walkers[0] = (Walker){.board = goal_pattern(corner, (BoardSize){3, 3})};
        const Space space = space_of(&walkers[0].board);
        const size_t count = walk_paths(&pruning, walkers, ROOM, DEPTH);
        int boards[DEPTH + 1] = {0};
        memset(is_seen, 0, space.count);
        for (size_t i = 0; i < count; i++) {
            const Rank rank = space_rank(&space, &walkers[i].board);
            boards[walkers[i].depth] += !is_seen[rank];
            is_seen[rank] = true;
        }
        assert_memory_equal(boards, published, sizeof boards);
        assert_true(count <
                    13000); /* of 11,764 boards; without a move pruning there are 23,719 paths */
    }
    move_pruning_free(&pruning, &budget);
    assert_int_equal(budget.used, 0);
    free(walkers);
    free(is_seen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_same_length_as_the_exact_search),
        cmocka_unit_test(the_moves_are_the_same_on_any_number_of_threads),
        cmocka_unit_test(it_stops_at_exactly_its_limit_of_expansions),
        cmocka_unit_test(it_stops_at_its_limits_of_time_and_memory),
        cmocka_unit_test(it_shows_its_counts_as_it_goes_and_can_be_cancelled),
        cmocka_unit_test(it_changes_nothing_for_a_search_that_is_watched_or_has_no_fast_form),
        cmocka_unit_test(the_move_pruning_leaves_a_shortest_path_to_every_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
