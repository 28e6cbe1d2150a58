#include "tilescope/base/platform.h"

#include "search/problem.h"
#include "support/testing.h"

static bool finds_shortest(const char *options) {
    const SearchConfig config = config_of(options);
    return config_finds_shortest(&config);
}

static Text text_for(const char *options) {
    const SearchConfig config = config_of(options);
    return config_text(&config);
}

TEST(every_algorithm_is_found_by_its_name_and_has_its_words) {
    for (int i = 0; i < algorithm_count(); i++) {
        const Algorithm *algorithm = algorithm_at(i);
        assert_ptr_equal(algorithm_named(algorithm->name), algorithm);
        assert_int_equal(algorithm_index(algorithm), i);
        assert_true(strlen(algorithm->title) > 0 && strlen(algorithm->summary) > 0);
    }
    assert_null(algorithm_named("a"));
}

TEST(every_heuristic_is_found_by_its_name_and_has_its_words) {
    for (int i = 0; i < heuristic_count(); i++) {
        const Heuristic *heuristic = heuristic_at(i);
        assert_ptr_equal(heuristic_named(heuristic->name), heuristic);
        assert_int_equal(heuristic_index(heuristic), i);
        assert_true(strlen(heuristic->title) > 0 && strlen(heuristic->summary) > 0);
    }
    assert_null(heuristic_named(""));
}

TEST(the_shortest_path_is_promised_only_where_it_is_certain) {
    static const char *const certain[] = {"-a bfs",
                                          "-a iddfs",
                                          "-a ucs",
                                          "-a bidir",
                                          "-a astar",
                                          "-a idastar",
                                          "-a astar --weight 0.5"};
    static const char *const uncertain[] = {"-a dfs",
                                            "-a dls",
                                            "-a hill",
                                            "-a greedy",
                                            "-a beam",
                                            "-a astar --weight 1.01",
                                            "-a iddfs --duplicates reached",
                                            "-a idastar --duplicates expanded"};
    for (int i = 0; i < COUNT_OF(certain); i++)
        assert_true(finds_shortest(certain[i]));
    for (int i = 0; i < COUNT_OF(uncertain); i++)
        assert_false(finds_shortest(uncertain[i]));
}

TEST(the_24_orders_are_distinct_and_begin_with_udlr) {
    for (int i = 0; i < MOVE_ORDER_COUNT; i++) {
        const Figure letters = move_order_text(move_order_at(i));
        assert_int_equal(move_order_index(move_order_at(i)), i);
        for (int move = 0; move < MOVE_COUNT; move++)
            assert_non_null(strchr(letters.text, "UDLR"[move]));
    }
    assert_string_equal(move_order_text(move_order_at(0)).text, "UDLR");
    assert_string_equal(move_order_text(move_order_at(1)).text, "UDRL");
    assert_string_equal(move_order_text(move_order_at(23)).text, "RLDU");
}

TEST(a_description_names_only_the_choices_that_matter) {
    assert_string_equal(text_for("--weight 2").text, "A*, Manhattan, weight 2");
    assert_string_equal(text_for("-a bfs:conflict --weight 2 --ties lifo").text, "Breadth-first");
    assert_string_equal(text_for("-a beam --beam-width 1500").text, "Beam, Manhattan, width 1,500");
    assert_string_equal(text_for("-a ucs --ties fifo --duplicates reached").text, "Uniform cost");
    assert_string_equal(text_for("-a dfs --order LRUD --duplicates path").text,
                        "Depth-first, order LRUD, duplicates path");
}

TEST(a_rule_that_an_algorithm_cannot_follow_is_not_in_force) {
    const SearchConfig config =
        config_of("-a bidir --goal-test expand --duplicates none --order LRUD");
    assert_int_equal(config_goal_test(&config), GOAL_TEST_GENERATE);
    assert_int_equal(config_duplicates(&config), DUPLICATES_REACHED);
    assert_true(config_stores_boards(&config));
    assert_string_equal(config_text(&config).text, "Bidirectional, order LRUD");
}

TEST(searches_share_half_of_the_memory_and_none_gets_over_4_gb) {
    for (int searches = 1; searches <= 8; searches++) {
        const uint64_t share = config_memory_share(searches);
        assert_in_range(share, 1, (uint64_t)4 << 30);
        assert_true(share * searches <= platform_memory_bytes() / 2);
    }
    assert_int_equal(config_default().limits.bytes, config_memory_share(1));
}

TEST(every_priority_queue_ranks_by_what_its_algorithm_declares) {
    static const double with_g_3_and_h_4[] = {[RANKS_BY_G] = 3, [RANKS_BY_H] = 4, [RANKS_BY_F] = 7};
    SearchConfig config = config_default();
    for (int i = 0; i < algorithm_count(); i++) {
        config.algorithm = algorithm_at(i);
        if (!algorithm_has_priority_queue(config.algorithm))
            continue;
        assert_int_not_equal(config.algorithm->ranks_by, RANKS_BY_NOTHING);
        assert_true(config_priority(&config, 3, 4) == with_g_3_and_h_4[config.algorithm->ranks_by]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_is_found_by_its_name_and_has_its_words),
        cmocka_unit_test(every_heuristic_is_found_by_its_name_and_has_its_words),
        cmocka_unit_test(the_shortest_path_is_promised_only_where_it_is_certain),
        cmocka_unit_test(the_24_orders_are_distinct_and_begin_with_udlr),
        cmocka_unit_test(a_description_names_only_the_choices_that_matter),
        cmocka_unit_test(a_rule_that_an_algorithm_cannot_follow_is_not_in_force),
        cmocka_unit_test(searches_share_half_of_the_memory_and_none_gets_over_4_gb),
        cmocka_unit_test(every_priority_queue_ranks_by_what_its_algorithm_declares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
