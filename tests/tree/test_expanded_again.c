/* The searches that expand a node more than once. The numbers were worked out on paper. The start
 * has a Manhattan distance of 4, and both its moves, U and L, make that 5. Below U, f is 8 for UU
 * and 6 for UL, whose three children all have 8. */
#include "trees.h"

#include "tilescope/tree/card.h"

#include "support/testing.h"

static const char *const BOARD = "1 2 3/4 6 5/8 7 0";

typedef struct {
    Tree *tree;
    TreeStep step;
} Shown;

static Shown show(SearchConfig config) {
    Shown shown = {.tree = tree_of(&config, BOARD, 1000)};
    assert_true(step_open(&shown.step, shown.tree));
    return shown;
}

static void put_away(Shown *shown) {
    step_close(&shown->step);
    tree_destroy(shown->tree);
}

static Text words_at(Shown *shown, uint32_t number) {
    step_go_to(&shown->step, shown->tree, number);
    return explain_step(shown->tree, &shown->step);
}

static bool is_on_show(const Tree *tree, const char *moves, uint32_t step) {
    return tree_shows(tree, node_after(tree, moves), tree_count_at(tree, step), true);
}

TEST(recursion_forgets_a_subtree_and_backs_its_value_up) {
    Shown shown = show(config_named("rbfs"));
    const Tree *tree = shown.tree;
    const TreeId up = node_after(tree, "U");
    assert_contains(
        words_at(&shown, 4).text,
        "best f, 8, was over its limit of 6: 5 boards are forgotten, and 8 is backed up");
    assert_string_equal(card_numbers(tree, up, 4, false).text, "f=6→8");
    assert_string_equal(card_tag(tree, up, 4).text, "backed up");
    assert_string_equal(card_limit(tree, node_after(tree, "L"), 4).text, "≤ 8");
    assert_int_equal(tree_fate_at(tree, node_after(tree, "UL"), 4), FATE_FORGOTTEN);
    assert_true(is_on_show(tree, "UL", 4) && !is_on_show(tree, "UL", 5));
    assert_contains(quiz_judge(tree, &shown.step, up).why.text,
                    "Its backed-up f is 8, but another board's is 6");
    assert_contains(words_at(&shown, 3).text, "Its best child's f, 8, is over that");
    assert_string_equal(card_numbers(tree, up, 3, false).text, "1+5=6");
    assert_string_equal(card_limit(tree, up, 3).text, "≤ 6");
    assert_string_equal(card_limit(tree, 0, 3).text, "≤ ∞");
    put_away(&shown);
}

/* e^(−1/2) is 0.607, and e^(−1/0.1) is 0.000045. */
TEST(annealing_gives_the_rise_and_its_probability_and_asks_no_question) {
    SearchConfig config = config_named("anneal");
    Shown warm = show(config);
    assert_contains(words_at(&warm, 1).text, "raises h from 4 to 5");
    assert_contains(words_at(&warm, 1).text, "is 61%");
    assert_false(quiz_has_question(warm.tree, &warm.step));
    put_away(&warm);
    config.temperature = 0.1;
    config.cooling = 0.99;
    Shown cold = show(config);
    assert_contains(words_at(&cold, 2).text, "Tried another random move");
    assert_contains(words_at(&cold, 2).text, "is under 0.01%. It is refused");
    /* 0.1 × 0.99^68 is still 0.0505. */
    assert_int_equal(cold.tree->expanded_count, 69);
    assert_int_equal(annealing_steps(&config), 69);
    int cards = 0;
    for (TreeId node = 0; node < cold.tree->count; node++)
        cards += tree_shows(cold.tree, node, cold.tree->count, true);
    assert_int_equal(cards, 3);
    put_away(&cold);
}

TEST(hill_climbing_tells_of_restarts_and_sideways_steps) {
    SearchConfig config = config_named("hill");
    config.restarts = 1;
    Shown walk = show(config);
    assert_contains(words_at(&walk, 1).text, "Its 2 children join the frontier");
    assert_false(quiz_has_question(walk.tree, &walk.step));
    assert_contains(words_at(&walk, 2).text, "restart 1 of 1 begins: a walk of 18 random moves");
    assert_contains(words_at(&walk, 3).text, "has 16 moves left");
    assert_contains(words_at(&walk, 20).text, "The walk is over");
    put_away(&walk);
    config.sideways = 2;
    config.heuristic = heuristic_named("misplaced");
    Shown level = show(config);
    assert_contains(words_at(&level, 2).text, "sideways step 1 of 2");
    put_away(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recursion_forgets_a_subtree_and_backs_its_value_up),
        cmocka_unit_test(annealing_gives_the_rise_and_its_probability_and_asks_no_question),
        cmocka_unit_test(hill_climbing_tells_of_restarts_and_sideways_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
