/* Seeded properties of the paths that searches return. */
#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/parity.h"
#include "tilescope/puzzle/shuffle.h"

#include "search/problem.h"
#include "support/plain.h"
#include "support/testing.h"

#include <pthread.h>

/* From either half of the space. */
static Board any_goal(BoardSize size, Random *random) {
    Board pattern = goal_pattern(GOAL_LAST, size);
    if (random_below(random, 2) == 0)
        parity_flip(&pattern);
    return shuffle_uniform(&pattern, random);
}

static SearchConfig any_rules(const Algorithm *algorithm, Random *random) {
    SearchConfig config = config_default();
    config.algorithm = algorithm;
    config.heuristic = heuristic_at((int)random_below(random, heuristic_count()));
    config.order = move_order_at((int)random_below(random, MOVE_ORDER_COUNT));
    config.goal_test = (GoalTest)random_below(random, GOAL_TEST_COUNT);
    config.duplicates = (Duplicates)random_below(random, DUPLICATES_COUNT);
    config.ties = (Ties)random_below(random, TIES_COUNT);
    config.weight = random_below(random, 5) / 2.0;
    config.depth_limit = random_below(random, 25);
    config.beam_width = 1 + random_below(random, 30);
    config.limits.expansions = 1500;
    return config;
}

/* Those that can give up, or lose themselves in a large space, need not find anything. */
static void check_short_walk(const Algorithm *algorithm, BoardSize size, Random *random) {
    enum { WALK = 5 };
    const Board goal = any_goal(size, random);
    Problem problem = {config_default(), shuffle_walk(&goal, WALK, random), goal};
    problem.config.algorithm = algorithm;
    problem.config.depth_limit = WALK;
    problem.config.limits.expansions = 1500;
    SearchResult result = problem_run(&problem);
    const bool must_solve =
        config_finds_shortest(&problem.config) || algorithm_is_bounded(algorithm);
    if (must_solve || result.status == SEARCH_SOLVED)
        assert_solves(&problem, &result);
    if (must_solve)
        assert_in_range(result.path.length, 1, WALK);
    search_result_free(&result);
}

TEST(every_solution_replays_on_every_size_and_to_any_goal) {
    Random random = random_seeded(1);
    for (int columns = MIN_SIDE; columns <= MAX_SIDE; columns++) {
        for (int rows = MIN_SIDE; rows <= MAX_SIDE; rows++) {
            const BoardSize size = {(uint8_t)columns, (uint8_t)rows};
            for (int i = 0; i < algorithm_count(); i++)
                check_short_walk(algorithm_at(i), size, &random);
        }
    }
}

TEST(long_solutions_replay_on_rectangles) {
    static const BoardSize sizes[] = {{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}};
    static const char *const options[] = {"-a dfs", "-a dfs --duplicates expanded", "-a greedy"};
    Random random = random_seeded(2);
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        for (int i = 0; i < 4 * COUNT_OF(options); i++) {
            const Board goal = any_goal(sizes[size], &random);
            const Problem problem = {config_of(options[i % COUNT_OF(options)]),
                                     shuffle_uniform(&goal, &random), goal};
            SearchResult result = problem_run(&problem);
            assert_solves(&problem, &result);
            search_result_free(&result);
        }
    }
}

/* Returns whether the search found a path. */
static bool check_promises(const Problem *problem, int distance) {
    const SearchConfig *config = &problem->config;
    SearchResult result = problem_run(problem);
    if (result.status != SEARCH_SOLVED)
        return false;
    assert_solves(problem, &result);
    const double length = (double)result.path.length;
    const bool may_miss_cheaper_paths =
        !config->heuristic->is_admissible ||
        (!config->heuristic->is_consistent && rule_skips_expanded_boards(config->duplicates));
    double longest = INFINITY;
    if (result.shortest)
        longest = distance;
    else if (algorithm_uses(config->algorithm, USES_WEIGHT) && !may_miss_cheaper_paths)
        longest = config->weight * distance;
    else if (algorithm_uses(config->algorithm, USES_DEPTH_LIMIT))
        longest = config->depth_limit;
    if (length > longest)
        FAIL("%s: %g moves, where %d would do", problem_text(problem).text, length, distance);
    search_result_free(&result);
    return true;
}

static void check_promises_under_any_rules(BoardSize size, Random *random) {
    const Board goal = any_goal(size, random);
    int *distances = plain_distances(&goal);
    for (int i = 0; i < algorithm_count(); i++) {
        int solved = 0;
        for (uint32_t run = 0; run < 96; run++) {
            const Problem problem = {any_rules(algorithm_at(i), random),
                                     shuffle_walk(&goal, run / 4, random), goal};
            solved += check_promises(&problem, distances[plain_number_of(&problem.start)]);
        }
        assert_true(solved > 4); /* the first four start at the goal */
    }
    free(distances);
}

TEST(no_path_is_longer_than_its_algorithm_promises) {
    Random random = random_seeded(3);
    check_promises_under_any_rules((BoardSize){3, 2}, &random);
    check_promises_under_any_rules((BoardSize){2, 4}, &random);
    check_promises_under_any_rules((BoardSize){3, 3}, &random);
}

typedef struct {
    Problem problem;
    SearchResult result;
} BackgroundTask;

static void *run_task(void *context) {
    BackgroundTask *task = context;
    task->result = problem_run(&task->problem);
    return NULL;
}

/* Even the 16 bytes of the smallest frame, once for each move, would overflow it. */
TEST(a_path_of_100000_moves_needs_only_a_small_stack) {
    enum { STACK_BYTES = 256 * 1024 };
    BackgroundTask task = {
        .problem = problem_of("3 2 6/1 0 5/4 8 7", "last", "-a dfs --duplicates expanded")};
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, STACK_BYTES), 0);
    assert_int_equal(pthread_create(&thread, &attributes, run_task, &task), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    assert_solves(&task.problem, &task.result);
    assert_int_equal(task.result.path.length, 107054);
    search_result_free(&task.result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solution_replays_on_every_size_and_to_any_goal),
        cmocka_unit_test(long_solutions_replay_on_rectangles),
        cmocka_unit_test(no_path_is_longer_than_its_algorithm_promises),
        cmocka_unit_test(a_path_of_100000_moves_needs_only_a_small_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
