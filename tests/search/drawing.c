#include "search/drawing.h"

#include "support/testing.h"
#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/shuffle.h"

Problem draw_idastar(Random *random, uint32_t walk) {
    static const BoardSize sizes[] = {{2, 2}, {3, 2}, {3, 3}, {3, 3},  {2, 5},
                                      {5, 2}, {4, 3}, {3, 5}, {4, 4},  {4, 4},
                                      {8, 2}, {5, 4}, {5, 5}, {2, 10}, {10, 10}};
    static const char *const searches[] = {"-a idastar:manhattan", "-a idastar:manhattan",
                                           "-a idastar:conflict", "-a idastar:misplaced"};
    const BoardSize size = sizes[random_below(random, COUNT_OF(sizes))];
    Problem problem = {.config = config_of(searches[random_below(random, COUNT_OF(searches))]),
                       .goal = goal_pattern(GOAL_LAST, size)};
    /* These tables take a moment to build, and stay out of the cache. */
    if (size_cells(size) <= 10 && random_below(random, 2))
        problem.config.heuristic = heuristic_named("pdb");
    problem.config.order = move_order_at((int)random_below(random, MOVE_ORDER_COUNT));
    problem.config.goal_test = (GoalTest)random_below(random, GOAL_TEST_COUNT);
    problem.goal = shuffle_uniform(&problem.goal, random);
    problem.start = shuffle_walk(&problem.goal, walk, random);
    return problem;
}

void draw_costs(SearchConfig *config, BoardSize size, Random *random) {
    static const char *const costs[] = {
        "unit", "unit", "tile", "U=2,D=2,L=3", "D=7", "1=30,3=2", "U=4,D=4,L=4,R=4", "2=1000"};
    const bool is_slow = config->heuristic == heuristic_named("perfect") && size_cells(size) > 6;
    Text error;
    if (!costs_read(costs[is_slow ? 0 : random_below(random, COUNT_OF(costs))], &config->costs,
                    &error))
        FAIL("%s", error.text);
}

static void ignore(void *context, const Search *search, const SearchEvent *event) {
    (void)context;
    (void)search;
    (void)event;
}

Search *begin_in_general_loop(const Problem *problem) {
    Problem plain = *problem;
    plain.config.skips_fast_paths = true;
    return problem_begin(&plain, NULL);
}

Search *begin_watched(const Problem *problem) {
    return problem_begin(problem, &(SearchObserver){.events = EVENT_GOAL, .on_event = ignore});
}
