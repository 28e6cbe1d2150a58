/* The engine against the reference search, under every combination of rules. */
#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/parity.h"
#include "tilescope/puzzle/shuffle.h"

#include "search/drawing.h"
#include "search/reference.h"
#include "search/reference_heuristic.h"
#include "support/plain.h"
#include "support/testing.h"

typedef struct {
    const Problem *problem;
    const Trace *trace;
    uint64_t expansions_seen;
} Watcher;

static void assert_matches(const Problem *problem, const Snapshot *expected,
                           const SearchCounters *counters, const NodeView *node) {
    assert_same_counters(problem, counters, &expected->counters);
    const NodeView *wanted = &expected->expanded;
    if (!plain_same(&node->board, &wanted->board) || node->move != wanted->move ||
        node->from_goal != wanted->from_goal || node->depth != wanted->depth ||
        node->g != wanted->g || fabs(node->h - wanted->h) > ROUNDING ||
        fabs(node->f - wanted->f) > ROUNDING) {
        FAIL("%s: expansion %s is of %s (g %u, h %g, f %g) instead of %s (g %u, h %g, f %g)",
             problem_text(problem).text, figure_count(counters->expanded).text,
             board_text(&node->board).text, (unsigned)node->g, node->h, node->f,
             board_text(&wanted->board).text, (unsigned)wanted->g, wanted->h, wanted->f);
    }
}

static void check_outcome(const Problem *problem, const Trace *trace, SearchResult result) {
    assert_same_result(problem, &result, &trace->result);
    search_result_free(&result);
}

static void check_step_by_step(const Problem *problem, const Trace *trace) {
    Search *search = problem_begin(problem, NULL);
    for (uint64_t step = 0; search_advance(search, 1) == SEARCH_RUNNING; step++) {
        const NodeView current = search_current(search);
        assert_matches(problem, &trace->after[step], search_counters(search), &current);
    }
    check_outcome(problem, trace, finish(search));
}

static void check_event(void *context, const Search *search, const SearchEvent *event) {
    Watcher *watcher = context;
    if (event->kind != EVENT_EXPANDED)
        return;
    const NodeView node = search_node(search, event->node);
    assert_matches(watcher->problem, &watcher->trace->after[watcher->expansions_seen++],
                   event->counters, &node);
}

static void check_while_observed(const Problem *problem, const Trace *trace, unsigned events) {
    Watcher watcher = {problem, trace, 0};
    const SearchObserver observer = {&watcher, events, check_event, NO_CANCEL_TOKEN};
    check_outcome(problem, trace, finish(problem_begin(problem, &observer)));
    assert_int_equal(watcher.expansions_seen, trace->result.counters.expanded);
}

/* The engine takes short cuts that depend on how it is driven, so it is driven in every way. */
static SearchStatus check(const Problem *problem) {
    Trace *trace = reference_run(problem, parity_can_reach(&problem->start, &problem->goal));
    check_outcome(problem, trace, problem_run(problem));
    check_step_by_step(problem, trace);
    check_while_observed(problem, trace, EVENT_EXPANDED);
    check_while_observed(problem, trace, EVENT_EXPANDED | EVENT_ADDED);
    const SearchStatus status = trace->result.status;
    trace_free(trace);
    return status;
}

/* These are too many to multiply with the rules, so each run draws its own. */
static void draw_other_choices(SearchConfig *config, BoardSize size, Random *random) {
    static const double weights[] = {1, 1, 0, 0.5, 1.5, 3};
    config->order = move_order_at((int)random_below(random, MOVE_ORDER_COUNT));
    config->heuristic = heuristic_at((int)random_below(random, heuristic_count()));
    config->weight = weights[random_below(random, COUNT_OF(weights))];
    config->depth_limit = random_below(random, 12);
    config->beam_width = 1 + random_below(random, 12);
    config->counts_blank = random_below(random, 5) == 0;
    config->sideways = random_below(random, 4);
    config->restarts = random_below(random, 4);
    config->temperature = random_below(random, 4);
    config->cooling = 0.9 + 0.01 * random_below(random, 10);
    config->seed = random_next(random);
    draw_costs(config, size, random);
}

/* Returns the statuses that came up, a bit for each. */
static unsigned check_all_rules_of(Problem problem, Random *random) {
    SearchConfig *config = &problem.config;
    const Ties first_ties = algorithm_uses(config->algorithm, USES_TIES) ? 0 : TIES_DEFAULT;
    unsigned statuses = 0;
    for (config->duplicates = 0; config->duplicates <= DUPLICATES_DEFAULT; config->duplicates++) {
        for (config->ties = first_ties; config->ties <= TIES_DEFAULT; config->ties++) {
            /* Where there are eight ways to break ties, the two goal tests take turns. */
            const int runs = first_ties == TIES_DEFAULT ? GOAL_TEST_COUNT : 1;
            for (int run = 0; run < runs; run++) {
                config->goal_test =
                    (GoalTest)((run + config->duplicates + config->ties + problem.start.blank) % 2);
                draw_other_choices(config, problem.start.size, random);
                statuses |= 1U << check(&problem);
            }
        }
    }
    return statuses;
}

/* `ending` must come up at least once, or the problem does not test what it was chosen for. */
static void check_all_rules(Problem problem, uint64_t expansions, SearchStatus ending) {
    Random random = random_seeded(expansions + problem.start.blank);
    problem.config.limits.expansions = expansions;
    unsigned statuses = 0;
    for (int i = 0; i < algorithm_count(); i++) {
        problem.config.algorithm = algorithm_at(i);
        if (!algorithm_is_constructive(
                problem.config.algorithm)) /* no rules apply; see test_large.c */
            statuses |= check_all_rules_of(problem, &random);
    }
    assert_true(statuses & 1U << ending);
}

static Problem walk_from_any_goal(BoardSize size, uint32_t moves) {
    Random random = random_seeded(moves);
    const Board last = goal_pattern(GOAL_LAST, size);
    const Board goal = shuffle_uniform(&last, &random);
    return (Problem){config_default(), shuffle_walk(&goal, moves, &random), goal};
}

TEST(they_agree_when_the_start_is_the_goal) {
    check_all_rules(problem_of("1 2 3/4 5 6/7 8 0", "last", ""), 0, SEARCH_SOLVED);
}

TEST(they_agree_near_the_goal) {
    check_all_rules(problem_of("1 2 3/0 4 6/7 5 8", "last", ""), 40, SEARCH_SOLVED);
    check_all_rules(problem_of("2 8 3/1 6 4/7 0 5", "spiral", ""), 100, SEARCH_SOLVED);
    check_all_rules(problem_of("4 1 0/5 3 2/7 8 6", "last", ""), 300, SEARCH_SOLVED);
}

TEST(they_agree_far_from_the_goal) {
    check_all_rules(problem_of("3 2 6/1 0 5/4 8 7", "last", ""), 500, SEARCH_LIMIT);
}

/* Where paths meet often, which is where the rules on duplicates differ. */
TEST(they_agree_in_small_spaces) {
    check_all_rules(problem_of("0 3/2 1", "last", ""), 60, SEARCH_SOLVED);
    check_all_rules(problem_of("4 5 0/1 2 3", "last", ""), 500, SEARCH_SOLVED);
}

TEST(they_agree_on_exhausting_the_wrong_half) {
    check_all_rules(problem_of("2 1/3 0", "last", "--no-parity-check"), 200, SEARCH_UNSOLVABLE);
    check_all_rules(problem_of("2 1/3 4/5 0", "last", "--no-parity-check"), 450, SEARCH_UNSOLVABLE);
}

TEST(they_agree_on_the_largest_packed_boards) {
    check_all_rules(walk_from_any_goal((BoardSize){4, 4}, 16), 250, SEARCH_SOLVED);
}

TEST(they_agree_on_boards_too_large_to_pack) {
    check_all_rules(walk_from_any_goal((BoardSize){2, 9}, 14), 250, SEARCH_SOLVED);
    check_all_rules(walk_from_any_goal((BoardSize){10, 10}, 5), 25, SEARCH_SOLVED);
}

/* Each half has 360 boards, and one of them must run out. */
TEST(they_agree_on_two_ends_that_never_meet) {
    const Problem problem =
        problem_of("2 1/3 4/0 5", "last", "-a bidir --no-parity-check --max-expanded 720");
    assert_int_equal(check(&problem), SEARCH_UNSOLVABLE);
}

TEST(they_agree_on_a_beam_that_dies_out) {
    const Problem problem =
        problem_of("5 3 0/1 2 4", "last", "-a beam --beam-width 1 --max-expanded 360");
    assert_int_equal(check(&problem), SEARCH_STUCK);
    assert_contains(problem_run(&problem).advice.text, "Widen the beam");
}

/* With a weight, A* finds cheaper paths even to boards that it has expanded. */
TEST(they_agree_on_reopening_boards) {
    Problem problem = problem_of("8 6 7/2 5 4/3 0 1", "last", "-a astar --max-expanded 1000");
    for (int i = 0; i < heuristic_count(); i++) {
        problem.config.heuristic = heuristic_at(i);
        for (int weight = 2; weight <= 8; weight *= 2) {
            problem.config.weight = weight;
            problem.config.duplicates = DUPLICATES_REACHED;
            check(&problem);
            problem.config.duplicates = DUPLICATES_EXPANDED;
            check(&problem);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_agree_when_the_start_is_the_goal),
        cmocka_unit_test(they_agree_near_the_goal),
        cmocka_unit_test(they_agree_far_from_the_goal),
        cmocka_unit_test(they_agree_in_small_spaces),
        cmocka_unit_test(they_agree_on_exhausting_the_wrong_half),
        cmocka_unit_test(they_agree_on_the_largest_packed_boards),
        cmocka_unit_test(they_agree_on_boards_too_large_to_pack),
        cmocka_unit_test(they_agree_on_two_ends_that_never_meet),
        cmocka_unit_test(they_agree_on_a_beam_that_dies_out),
        cmocka_unit_test(they_agree_on_reopening_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
