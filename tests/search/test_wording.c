/* The names of searches, and the sentences about their rules. */
#include "tilescope/search/wording.h"

#include "search/problem.h"
#include "support/testing.h"

static Text name_of(const char *options, NameForm form) {
    const SearchConfig config = config_of(options);
    return config_name(&config, form);
}

TEST(a_name_gets_shorter_form_by_form) {
    static const char *const names[NAME_FORM_COUNT] = {"A*, Manhattan, weight 2, ties fifo",
                                                       "A* (Manhattan, weight 2, ties fifo)",
                                                       "A* (weight 2, ties fifo)",
                                                       "A* (w=2, fifo)",
                                                       "A* (w=2, +1)",
                                                       "A* +2"};
    for (NameForm form = NAME_FULL; form < NAME_FORM_COUNT; form++)
        assert_string_equal(name_of("--weight 2 --ties fifo", form).text, names[form]);
    assert_string_equal(name_of("-a astar", NAME_USUAL).text, "A*");
    assert_string_equal(name_of("-a greedy:conflict", NAME_TERSE).text, "Greedy (conflict)");
    assert_string_equal(name_of("-a iddfs", NAME_SHORTEST).text, "IDDFS");
    assert_string_equal(name_of("-a rows --order RLDU", NAME_FULL).text, "Row by row");
}

TEST(no_form_passes_a_changed_search_off_as_the_usual_one) {
    static const char *const changes[][2] = {
        {"-a astar", "-a astar:misplaced"},         {"-a astar", "-a astar --weight 0.5"},
        {"-a dls", "-a dls --depth-limit 9"},       {"-a beam", "-a beam --beam-width 3"},
        {"-a dfs", "-a dfs --order RLDU"},          {"-a bfs", "-a bfs --goal-test generate"},
        {"-a iddfs", "-a iddfs --duplicates path"}, {"-a ucs", "-a ucs --ties lifo"},
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        for (NameForm form = NAME_FULL; form < NAME_FORM_COUNT; form++)
            assert_string_not_equal(name_of(changes[i][0], form).text,
                                    name_of(changes[i][1], form).text);
    }
}

TEST(fast_is_named_only_where_it_has_an_effect) {
    SearchConfig config = config_of("-a idastar");
    config.is_fast = true;
    assert_string_equal(config_text(&config).text, "IDA*, Manhattan, fast");
    config.algorithm = algorithm_named("bfs");
    assert_string_equal(config_text(&config).text, "Breadth-first");
}

TEST(a_summary_has_the_weight_in_its_formula) {
    const SearchConfig weighted = config_of("--weight 1.5");
    assert_contains(config_summary(&weighted).text, "lowest f = g + 1.5·h.");
    const SearchConfig unweighted = config_of("-a idastar --weight 1.5");
    assert_contains(config_summary(&unweighted).text, "f = g + h, which");
}

TEST(a_rule_is_explained_as_the_algorithm_follows_it) {
    static const char *const cases[][3] = {
        {"-a astar", "unless this path is cheaper", "the lowest h, then the newest"},
        {"-a ucs", "unless this path is cheaper", "no h"},
        {"-a greedy", "even if this path is cheaper", "the same h"},
        {"-a idastar", "in this round", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const SearchConfig config = config_of(cases[i][0]);
        assert_contains(config_duplicates_summary(&config, DUPLICATES_REACHED), cases[i][1]);
        if (algorithm_uses(config.algorithm, USES_TIES))
            assert_contains(config_ties_summary(&config, TIES_LOW_H), cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_gets_shorter_form_by_form),
        cmocka_unit_test(no_form_passes_a_changed_search_off_as_the_usual_one),
        cmocka_unit_test(fast_is_named_only_where_it_has_an_effect),
        cmocka_unit_test(a_summary_has_the_weight_in_its_formula),
        cmocka_unit_test(a_rule_is_explained_as_the_algorithm_follows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
