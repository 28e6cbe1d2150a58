#include "search/problem.h"

#include "tilescope/puzzle/goal.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

static bool is(const char *word, const char *expected) {
    return strcmp(word, expected) == 0;
}

static int rule_named(const char *name, const RuleWords *words, int count) {
    for (int i = 0; i < count; i++) {
        if (is(words[i].name, name))
            return i;
    }
    FAIL("no rule is called \"%s\"", name);
}

static void read_algorithm(SearchConfig *config, char *value) {
    char *colon = strchr(value, ':');
    if (colon) {
        *colon = '\0';
        config->heuristic = heuristic_named(colon + 1);
    }
    config->algorithm = algorithm_named(value);
    assert_non_null(config->algorithm);
    assert_non_null(config->heuristic);
}

static void read_order(SearchConfig *config, const char *letters) {
    assert_int_equal(strlen(letters), MOVE_COUNT);
    for (int i = 0; i < MOVE_COUNT; i++)
        config->order.moves[i] = move_from_letter(letters[i], MOVES_OF_BLANK);
}

static void read_option(SearchConfig *config, const char *name, char *value) {
    assert_non_null(value);
    if (is(name, "-a"))
        read_algorithm(config, value);
    else if (is(name, "--order"))
        read_order(config, value);
    else if (is(name, "--goal-test"))
        config->goal_test = (GoalTest)rule_named(value, goal_test_words, GOAL_TEST_COUNT);
    else if (is(name, "--duplicates"))
        config->duplicates = (Duplicates)rule_named(value, duplicates_words, DUPLICATES_COUNT);
    else if (is(name, "--ties"))
        config->ties = (Ties)rule_named(value, ties_words, TIES_COUNT);
    else if (is(name, "--weight"))
        config->weight = strtod(value, NULL);
    else if (is(name, "--depth-limit"))
        config->depth_limit = (uint32_t)strtoul(value, NULL, 10);
    else if (is(name, "--beam-width"))
        config->beam_width = (uint32_t)strtoul(value, NULL, 10);
    else if (is(name, "--cost"))
        assert_true(costs_read(value, &config->costs, &(Text){{0}}));
    else if (is(name, "--sideways"))
        config->sideways = (uint32_t)strtoul(value, NULL, 10);
    else if (is(name, "--restarts"))
        config->restarts = (uint32_t)strtoul(value, NULL, 10);
    else if (is(name, "--temperature"))
        config->temperature = strtod(value, NULL);
    else if (is(name, "--cooling"))
        config->cooling = strtod(value, NULL);
    else if (is(name, "--seed"))
        config->seed = strtoull(value, NULL, 10);
    else if (is(name, "--max-expanded"))
        config->limits.expansions = strtoull(value, NULL, 10);
    else
        FAIL("no option is called \"%s\"", name);
}

SearchConfig config_of(const char *options) {
    SearchConfig config = config_default();
    Text words = text_of("%s", options);
    char *rest = NULL;
    for (char *name = strtok_r(words.text, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
        if (is(name, "--no-parity-check"))
            config.check_parity = false;
        else if (is(name, "--count-blank"))
            config.counts_blank = true;
        else
            read_option(&config, name, strtok_r(NULL, " ", &rest));
    }
    return config;
}

static Board goal_of(const char *goal, BoardSize size) {
    for (GoalKind pattern = GOAL_LAST; pattern < GOAL_AUTO; pattern++) {
        if (is(goal, goal_name(pattern)))
            return goal_pattern(pattern, size);
    }
    return board_of(goal);
}

Problem problem_of(const char *start, const char *goal, const char *options) {
    const Board board = board_of(start);
    return (Problem){config_of(options), board, goal_of(goal, board.size)};
}

Text problem_text(const Problem *problem) {
    return text_of("%s, from %s to %s", config_text(&problem->config).text,
                   board_text(&problem->start).text, board_text(&problem->goal).text);
}

SearchResult problem_run(const Problem *problem) {
    return search_run(&problem->config, &problem->start, &problem->goal, NULL);
}

Search *problem_begin(const Problem *problem, const SearchObserver *observer) {
    Search *search = search_create(&problem->config, &problem->start, &problem->goal, observer);
    assert_non_null(search);
    return search;
}

SearchResult finish(Search *search) {
    search_advance(search, SEARCH_TO_THE_END);
    const SearchResult result = search_take_result(search);
    search_destroy(search);
    return result;
}

Text letters_of(const Path *path) {
    Text letters = {{0}};
    for (size_t i = 0; i < path->length && i < TEXT_CAPACITY - 1; i++)
        letters.text[i] = "UDLR"[path->moves[i]];
    return letters;
}

void assert_solves(const Problem *problem, const SearchResult *result) {
    if (result->status != SEARCH_SOLVED)
        FAIL("%s: %s", problem_text(problem).text, result->reason.text);
    Board board = problem->start;
    for (size_t i = 0; i < result->path.length; i++) {
        if (!plain_move(&board, (Move)result->path.moves[i]))
            FAIL("%s: move %zu leaves the board", problem_text(problem).text, i + 1);
    }
    if (!plain_same(&board, &problem->goal))
        FAIL("%s: the path ends at %s", problem_text(problem).text, board_text(&board).text);
}

void assert_same_counters(const Problem *problem, const SearchCounters *actual,
                          const SearchCounters *expected) {
#define COUNTER(name)                                                                              \
    { #name, (double)actual->name, (double)expected->name }
    const struct {
        const char *name;
        double actual;
        double expected;
    } counters[] = {
        COUNTER(steps),    COUNTER(expanded),     COUNTER(generated),  COUNTER(reached),
        COUNTER(frontier), COUNTER(max_frontier), COUNTER(max_depth),  COUNTER(round),
        COUNTER(bound),    COUNTER(popped),       COUNTER(max_stored),
    };
#undef COUNTER
    for (int i = 0; i < COUNT_OF(counters); i++) {
        /* Not quite exact, since a bound may be a sum of square roots. */
        if (fabs(counters[i].actual - counters[i].expected) > 1e-6) {
            FAIL("%s: after %s, %s is %.9g instead of %.9g", problem_text(problem).text,
                 text_counted(expected->steps, "step").text, counters[i].name, counters[i].actual,
                 counters[i].expected);
        }
    }
}

static bool same_path(const Path *a, const Path *b) {
    return a->length == b->length && (a->length == 0 || memcmp(a->moves, b->moves, a->length) == 0);
}

void assert_same_result(const Problem *problem, const SearchResult *actual,
                        const SearchResult *expected) {
    if (actual->status != expected->status || !same_path(&actual->path, &expected->path)) {
        FAIL("%s: %s \"%s\" instead of %s \"%s\"", problem_text(problem).text,
             search_status_name(actual->status), letters_of(&actual->path).text,
             search_status_name(expected->status), letters_of(&expected->path).text);
    }
    assert_int_equal(actual->cost, expected->cost);
    assert_same_counters(problem, &actual->counters, &expected->counters);
}
