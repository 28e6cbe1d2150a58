/* Finding the rules for a count from the Rules panel. The counts are those of counts.tsv. */
#include "model/drive.h"

#include "support/testing.h"

#define BOARD "3 2 6/1 0 5/4 8 7"

static Command asking_for(uint64_t count) {
    return (Command){COMMAND_MATCH_COUNT, .expanded = count};
}

static Text words_of(const Model *model) {
    return count_check_text(&model->count_check, &first_lane(model)->config);
}

TEST(the_rules_found_are_applied) {
    Model *model = open_model(BOARD, "-a astar");
    perform(model, asking_for(215));
    assert_int_equal(config_ties(&first_lane(model)->config), TIES_FIFO);
    assert_contains(words_of(model).text, "With ties changed, these rules give 215.");
    assert_true(model->count_check.offer_count > 1);
    once(model, COMMAND_SKIP_FORWARD);
    assert_int_equal(expanded(model), 215);
    model_destroy(model);
}

TEST(a_count_that_nothing_gives_changes_nothing) {
    Model *model = open_model("1 2 3/4 5 6/0 7 8", "-a astar --order LRUD");
    perform(model, asking_for(50));
    assert_string_equal(move_order_text(first_lane(model)->config.order).text, "LRUD");
    assert_contains(words_of(model).text, "No rules give 50. The nearest count below is 2.");
    model_destroy(model);
}

TEST(another_algorithm_drops_the_question) {
    Model *model = open_model(BOARD, "-a dfs");
    const Command slow = asking_for(5000000);
    model_apply(model, &slow);
    assert_int_equal(model->count_check.state, CHECK_SEARCHING);
    configure(model, "-a greedy");
    assert_int_equal(model->count_check.state, CHECK_IDLE);
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_found_are_applied),
        cmocka_unit_test(a_count_that_nothing_gives_changes_nothing),
        cmocka_unit_test(another_algorithm_drops_the_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
