/* The frontier in order, against the reference search. */
#include "tilescope/search/waiting.h"

#include "tilescope/base/numbers.h"

#include "search/drawing.h"
#include "search/reference.h"
#include "support/plain.h"
#include "support/testing.h"

enum { EXPANSIONS = 30 };

typedef struct {
    const Problem *problem;
    const Trace *trace;
    uint64_t nodes_checked;
} Watcher;

static void assert_node(const Watcher *watcher, const NodeView *listed, const NodeView *wanted) {
    if (!plain_same(&listed->board, &wanted->board) || listed->g != wanted->g ||
        listed->move != wanted->move)
        FAIL("%s: %s is listed in place of %s", problem_text(watcher->problem).text,
             board_text(&listed->board).text, board_text(&wanted->board).text);
}

/* The reference lists no frontier for these, so the order is held against what they go on to take:
 * a queue takes all in turn, and a recursion takes the first. */
static size_t nodes_foretold(const Algorithm *algorithm, size_t count) {
    return algorithm_is_recursive(algorithm) ? min_u64(count, 1) : count;
}

static void check_list(void *context, const Search *search, const SearchEvent *event) {
    Watcher *watcher = context;
    const Algorithm *algorithm = watcher->problem->config.algorithm;
    const uint64_t done = event->counters->expanded;
    const size_t count = event->counters->frontier;
    const bool goes_by_future =
        algorithm_is_recursive(algorithm) || algorithm_is_bidirectional(algorithm);
    WaitingNode nodes[REFERENCE_MAX_LISTED];
    assert_int_equal(count, watcher->trace->after[done - 1].counters.frontier);
    assert_true(count <= REFERENCE_MAX_LISTED && search_list_waiting(search, nodes));
    for (size_t i = 0; i < count; i++, watcher->nodes_checked++) {
        const NodeView node = search_node(search, nodes[i].node);
        if (algorithm_is_recursive(algorithm))
            assert_true(nodes[i].rank >= node.f && (i == 0 || nodes[i - 1].rank <= nodes[i].rank));
        if (!goes_by_future)
            assert_node(watcher, &node, &watcher->trace->waiting[done - 1].nodes[i]);
        else if (i < nodes_foretold(algorithm, count) &&
                 done + i < watcher->trace->result.counters.expanded)
            assert_node(watcher, &node, &watcher->trace->after[done + i].expanded);
    }
}

static uint64_t check(const Problem *problem, WaitingList *lists) {
    Trace *trace = reference_run_listing(problem, true, lists);
    Watcher watcher = {problem, trace, 0};
    const SearchObserver observer = {&watcher, EVENT_EXPANDED, check_list, NO_CANCEL_TOKEN};
    SearchResult result = finish(problem_begin(problem, &observer));
    assert_same_result(problem, &result, &trace->result);
    search_result_free(&result);
    trace_free(trace);
    return watcher.nodes_checked;
}

TEST(every_algorithm_lists_its_frontier_in_order_under_every_rule) {
    static WaitingList lists[EXPANSIONS];
    Problem problem = problem_of("3 2 6/1 0 5/4 8 7", "last", "--beam-width 4 --depth-limit 5");
    SearchConfig *config = &problem.config;
    Random random = random_seeded(1);
    config->skips_fast_paths = true;
    config->limits.expansions = EXPANSIONS;
    config->sideways = config->restarts = 2;
    for (int i = 0; i < algorithm_count(); i++) {
        config->algorithm = algorithm_at(i);
        if (algorithm_is_constructive(config->algorithm))
            continue;
        uint64_t checked = 0;
        const Ties first = algorithm_uses(config->algorithm, USES_TIES) ? 0 : TIES_DEFAULT;
        for (config->duplicates = 0; config->duplicates < DUPLICATES_DEFAULT;
             config->duplicates++) {
            for (config->ties = first; config->ties <= TIES_DEFAULT; config->ties++) {
                config->order = move_order_at((int)random_below(&random, MOVE_ORDER_COUNT));
                config->weight = 1 + 2 * random_below(&random, 2);
                draw_costs(config, problem.start.size, &random);
                checked += check(&problem, lists);
            }
        }
        assert_true(checked > EXPANSIONS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_lists_its_frontier_in_order_under_every_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
