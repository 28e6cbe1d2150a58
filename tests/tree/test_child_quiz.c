/* The questions on a child, under seeded random rules. */
#include "tilescope/tree/child_quiz.h"

#include "search/reference_heuristic.h"
#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"
#include "tree/trees.h"

#define START "4 1 3/7 2 6/5 8 0"

static bool has_board(const Tree *tree, TreeId node, const Board *board) {
    const Board own = tree_board(tree, node);
    return plain_same(&own, board);
}

static void check_h(const Tree *tree, const TreeStep *step, const ChildQuestion *question) {
    const Board goal = board_of("1 2 3/4 5 6/7 8 0");
    const Board child = tree_board(tree, question->child);
    const Figure h = figure_cost(reference_heuristic(&tree->config, &child, &goal));
    assert_true(question->choice_count >= 3);
    for (int i = 0; i < question->choice_count; i++)
        assert_int_equal(strcmp(question->choices[i].text, h.text) == 0,
                         i == question->right_choice);
    for (TreeId node = 0; node < step->node_count; node++)
        assert_false(tree_shows(tree, node, step->node_count, true) &&
                     has_board(tree, node, &child));
}

/* As a student would work it out, from the cards on show and the rule. */
static bool is_duplicate(const Tree *tree, const TreeStep *step, TreeId id) {
    const TreeNode *child = &tree->nodes[id];
    const Board board = tree_board(tree, id);
    const Duplicates rule = config_duplicates(&tree->config);
    for (TreeId node = child->parent; rule == DUPLICATES_PATH && node != NO_TREE_NODE;
         node = tree->nodes[node].parent) {
        if (has_board(tree, node, &board))
            return true;
    }
    for (TreeId node = 0; node < step->node_count; node++) {
        const TreeNode *twin = &tree->nodes[node];
        if (twin->root != child->root || twin->fate >= FATE_DUPLICATE ||
            !has_board(tree, node, &board))
            continue;
        if (rule == DUPLICATES_EXPANDED && tree_expanded_at(tree, node, step->number) > 0)
            return true;
        if (rule == DUPLICATES_REACHED &&
            (!algorithm_takes_cheaper_paths(tree->config.algorithm) || twin->g <= child->g))
            return true;
    }
    return false;
}

static bool check_dropped(const Tree *tree, const TreeStep *step, const ChildQuestion *question) {
    const TreeNode *child = &tree->nodes[question->child];
    const bool is_over = strcmp(tree->config.algorithm->name, "idastar") == 0 &&
                         (double)child->g + child->h > tree->roots[child->root].bound;
    const bool is_dropped = is_over || is_duplicate(tree, step, question->child);
    if (strcmp(question->choices[question->right_choice].text, is_dropped ? "Dropped" : "Added") !=
        0)
        fail_msg("%s, step %u: %s", config_text(&tree->config).text, step->number,
                 question->why.text);
    return is_dropped;
}

TEST(answers_follow_from_the_rules_and_are_not_on_show) {
    Random random = random_seeded(15);
    int asked_h = 0;
    int answers[2] = {0};
    for (int i = 0; i < 25 * algorithm_count(); i++) {
        const SearchConfig config = config_at_random(algorithm_at(i % algorithm_count()), &random);
        Tree *tree = tree_of(&config, START, 200);
        TreeStep step;
        assert_true(step_open(&step, tree));
        for (uint32_t number = 0; number <= tree->steps; number++) {
            step_go_to(&step, tree, number);
            for (ChildQuestion question = child_question(tree, &step, ASKS_NOTHING);
                 question.kind != ASKS_NOTHING;
                 question = child_question(tree, &step, question.kind)) {
                assert_true(question.child >= step.node_count);
                assert_int_equal(tree->nodes[question.child].parent, step.next);
                asked_h += question.kind == ASKS_H;
                if (question.kind == ASKS_H)
                    check_h(tree, &step, &question);
                else
                    answers[check_dropped(tree, &step, &question)]++;
            }
        }
        step_close(&step);
        tree_destroy(tree);
    }
    assert_true(asked_h > 500 && answers[false] > 500 && answers[true] > 500);
}

static ChildQuestionKind first_kind(SearchConfig config) {
    Tree *tree = tree_of(&config, START, 100);
    TreeStep step;
    assert_true(step_open(&step, tree));
    const ChildQuestionKind kind = child_question(tree, &step, ASKS_NOTHING).kind;
    step_close(&step);
    tree_destroy(tree);
    return kind;
}

TEST(only_what_can_be_worked_out_is_asked) {
    assert_int_equal(first_kind(config_named("astar")), ASKS_H);
    assert_int_equal(first_kind(config_named("bfs")), ASKS_DROPPED);
    assert_int_equal(first_kind(config_named("iddfs")), ASKS_NOTHING);
    assert_int_equal(first_kind(config_named("anneal")), ASKS_NOTHING);
    SearchConfig config = config_named("astar");
    config.heuristic = heuristic_named("perfect");
    assert_int_equal(first_kind(config), ASKS_DROPPED);
    config.duplicates = DUPLICATES_LATE;
    assert_int_equal(first_kind(config), ASKS_NOTHING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_follow_from_the_rules_and_are_not_on_show),
        cmocka_unit_test(only_what_can_be_worked_out_is_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
