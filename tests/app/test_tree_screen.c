/* The Tree screen: its layout, the selection and the quiz. */
#include "app/inspect.h"
#include "app/user.h"

#include "support/testing.h"

/* Two moves from the goal. The blank goes up or right, and right is the way. */
#define TEXTBOOK_BOARD "1 2 3/4 5 6/0 7 8"
#define BLANK_GONE_UP "1 2 3/0 5 6/4 7 8"
#define BLANK_GONE_RIGHT "1 2 3/4 5 6/7 0 8"

static Shell *open_tree(const char *start, const char *options) {
    Scene scene = scene_of(start, options);
    scene.screen = SCREEN_TREE;
    return open_shell_on(&scene);
}

static void action(Shell *shell, TreeAction what) {
    perform(shell->model, (Command){.kind = COMMAND_TREE_ACTION, .action = what});
}

static void assert_tidy_with_selections(Shell *shell, const char *situation) {
    const TreeScreenState *tree_state = &shell->model->tree_state;
    const TreeId nodes[] = {NO_TREE_NODE, tree_state->step.current,
                            tree_state->step.node_count - 1};
    for (int i = 0; i < COUNT_OF(nodes); i++) {
        action(shell, (TreeAction){.kind = TREE_ACTION_FIND, .node = nodes[i]});
        assert_tidy_at_every_size(shell, situation);
    }
}

static void assert_tidy_throughout(Shell *shell, const char *situation) {
    assert_tidy_with_selections(shell, situation);
    repeat(shell->model, COMMAND_STEP_FORWARD, 3);
    assert_tidy_with_selections(shell, situation);
    click(shell, "quiz", 0);
    settle(shell->model);
    action(shell, (TreeAction){.kind = TREE_ACTION_GUESS, .node = 0});
    assert_tidy_at_every_size(shell, situation);
    action(shell,
           (TreeAction){.kind = TREE_ACTION_GUESS, .node = shell->model->tree_state.step.next});
    assert_tidy_at_every_size(shell, situation);
    click(shell, "quiz", 0);
    once(shell->model, COMMAND_SKIP_FORWARD);
    assert_tidy_with_selections(shell, situation);
}

TEST(every_algorithm_is_tidy) {
    Shell *shell = open_tree(COURSE_BOARD, "");
    for (int i = 0; i < algorithm_count(); i++) {
        const Text options = text_of("-a %s:euclidean --max-expanded 600", algorithm_at(i)->name);
        configure(shell->model, options.text);
        assert_tidy_throughout(shell, options.text);
    }
    shell_destroy(shell);
}

TEST(the_largest_board_is_tidy) {
    Shell *shell = open_tree(NULL, "-a astar:euclidean --weight 2.5 --max-expanded 300");
    perform(shell->model,
            (Command){.kind = COMMAND_SET_SHUFFLE, .shuffle = {.kind = SHUFFLE_UNIFORM}});
    perform(shell->model, (Command){.kind = COMMAND_SET_SIZE, .size = {10, 10}});
    assert_tidy_throughout(shell, "10x10");
    configure(shell->model, "-a idastar:conflict --max-expanded 300");
    assert_tidy_throughout(shell, "10x10 with conflicts");
    shell_destroy(shell);
}

TEST(a_search_beyond_the_last_node_is_tidy) {
    Scene scene = scene_of(HARD_4X4, "-a dfs --max-expanded 400000");
    scene.screen = SCREEN_TREE;
    scene.at = 300000;
    Shell *shell = open_shell_on(&scene);
    assert_true(shell->model->tree_state.step.number < scene.at);
    for (Colouring colouring = COLOUR_BY_STATE; colouring < COLOURING_COUNT; colouring++) {
        action(shell, (TreeAction){.kind = TREE_ACTION_COLOURING, .colouring = colouring});
        assert_tidy_at_every_size(shell, "beyond the last node");
    }
    assert_tidy_with_selections(shell, "beyond the last node");
    click(shell, "quiz", 0);
    assert_tidy_at_every_size(shell, "a quiz beyond the last node");
    shell_destroy(shell);
}

static void click_at(Shell *shell, Point point) {
    shell_move_pointer(shell, point);
    give(shell, UI_PRESS);
    give(shell, UI_RELEASE);
}

static void click_row(Shell *shell, int row) {
    const Rect rows = place_of(shell, "node rows", 0);
    click_at(shell, (Point){rect_centre(rows).x, rows.y + 25 + 60 * (float)row});
    settle(shell->model);
}

static void assert_selected(const Shell *shell, const char *expected) {
    const TreeScreenState *tree_state = &shell->model->tree_state;
    assert_true(tree_state->selected != NO_TREE_NODE);
    const Board board = tree_board(tree_state->laid_out->tree, tree_state->selected);
    assert_board(&board, expected);
}

TEST(nodes_are_selected_by_mouse_and_by_keyboard) {
    Shell *shell = open_tree(TEXTBOOK_BOARD, "-a astar");
    once(shell->model, COMMAND_STEP_FORWARD);
    let_finish(shell->model);
    click_row(shell, 1);
    assert_selected(shell, BLANK_GONE_UP);
    click(shell, "deselect", 0);
    assert_null(look_for(shell, "deselect", 0));
    tab_and_enter(shell, "node rows", 0);
    assert_selected(shell, BLANK_GONE_RIGHT);
    give(shell, UI_DOWN);
    assert_selected(shell, BLANK_GONE_UP);
    once(shell->model, COMMAND_STEP_BACK);
    assert_null(look_for(shell, "deselect", 0));
    shell_destroy(shell);
}

TEST(a_click_on_a_card_selects_it) {
    Shell *shell = open_tree(TEXTBOOK_BOARD, "-a bfs");
    const Rect tree = place_of(shell, "tree", 0);
    click_at(shell, (Point){rect_centre(tree).x, tree.y + 80});
    assert_selected(shell, TEXTBOOK_BOARD);
    click_at(shell, (Point){tree.x + 20, rect_bottom(tree) - 20});
    assert_null(look_for(shell, "deselect", 0));
    shell_destroy(shell);
}

/* Six steps make seven rows, too many for the view, so the last row belongs at its foot. */
TEST(following_leaves_no_room_unused_below_the_tree) {
    Shell *shell = open_tree("3 2 6/1 0 5/4 8 7", "-a astar");
    repeat(shell->model, COMMAND_STEP_FORWARD, 6);
    const Rect tree = place_of(shell, "tree", 0);
    bool has_met_a_card = false;
    for (int x = -120; x <= 120 && !has_met_a_card; x += 40) {
        click_at(shell, (Point){rect_centre(tree).x + (float)x, rect_bottom(tree) - 60});
        has_met_a_card = look_for(shell, "deselect", 0) != NULL;
    }
    assert_true(has_met_a_card);
    shell_destroy(shell);
}

static void assert_score(Shell *shell, uint32_t right, uint32_t wrong, uint64_t steps) {
    settle(shell->model);
    assert_int_equal(shell->model->tree_state.quiz.right, right);
    assert_int_equal(shell->model->tree_state.quiz.wrong, wrong);
    assert_int_equal(expanded(shell->model), steps);
}

/* The start's h is 2, so the choices are 0 to 4. Going up makes it 3, and going right 1. */
static int h_of_child_asked_about(const Shell *shell) {
    const TreeScreenState *tree_state = &shell->model->tree_state;
    return tree_state->laid_out->tree->nodes[tree_state->quiz.question.child].move == MOVE_UP ? 3
                                                                                              : 1;
}

TEST(the_quiz_is_answered_by_mouse) {
    Shell *shell = open_tree(TEXTBOOK_BOARD, "-a astar");
    const Quiz *quiz = &shell->model->tree_state.quiz;
    click(shell, "quiz", 0);
    click_row(shell, 0);
    assert_score(shell, 1, 0, 0);
    const int h = h_of_child_asked_about(shell);
    click(shell, "choice", h);
    assert_score(shell, 2, 0, 0);
    assert_string_equal(
        quiz->question.why.text,
        h == 3 ? "Tile 4 moves, and its share goes from 0 to 1. So h goes from 2 to 3."
               : "Tile 7 moves, and its share goes from 1 to 0. So h goes from 2 to 1.");
    click(shell, "go on", 0);
    click(shell, "choice", CHOICE_DROPPED);
    assert_string_equal(quiz->question.why.text, "Its board is new. So it is added.");
    click(shell, "go on", 0);
    assert_score(shell, 2, 1, 1);
    click_row(shell, 0);
    assert_score(shell, 2, 2, 1);
    assert_string_equal(quiz->verdict.why.text, "Its f is 4, but another board's is 2.");
    click_row(shell, 1);
    assert_score(shell, 3, 2, 1);
    once(shell->model, COMMAND_STEP_FORWARD);
    assert_null(look_for(shell, "choice", 0));
    assert_score(shell, 3, 2, 2);
    shell_destroy(shell);
}

TEST(the_quiz_is_answered_by_keyboard) {
    Shell *shell = open_tree(TEXTBOOK_BOARD, "-a astar");
    once(shell->model, COMMAND_STEP_FORWARD);
    tab_and_enter(shell, "quiz", 0);
    tab_and_enter(shell, "node rows", 0);
    assert_selected(shell, BLANK_GONE_UP);
    give(shell, UI_ENTER);
    assert_score(shell, 0, 1, 1);
    give(shell, UI_DOWN);
    give(shell, UI_ENTER);
    assert_score(shell, 1, 1, 1);
    /* The focus goes to each question's first choice, then to "Go on", and then back to the list.
     */
    for (int i = 0; i < 4; i++) {
        assert_non_null(look_for(shell, i % 2 ? "go on" : "choice", 0));
        give(shell, UI_ENTER);
    }
    settle(shell->model);
    assert_int_equal(shell->model->tree_state.quiz.right + shell->model->tree_state.quiz.wrong, 4);
    assert_int_equal(expanded(shell->model), 2);
    assert_non_null(look_for(shell, "node rows", 0));
    give(shell, UI_DOWN);
    assert_true(shell->model->tree_state.selected != NO_TREE_NODE);
    shell_destroy(shell);
}

TEST(questions_on_a_child_are_tidy) {
    static const char *const cases[][2] = {
        {COURSE_BOARD, "-a idastar:conflict --duplicates reached"},
        {HARD_4X4, "-a astar:euclidean --count-blank --max-expanded 50"}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        Scene scene = scene_of(cases[i / 2][0], cases[i / 2][1]);
        scene.screen = SCREEN_TREE;
        scene.has_quiz = true;
        scene.is_presenting = i % 2;
        Shell *shell = open_shell_on(&scene);
        action(shell, (TreeAction){.kind = TREE_ACTION_GUESS, .node = 0});
        for (int turn = 0; turn < 4; turn++) {
            assert_tidy_at_every_size(shell, cases[i / 2][1]);
            click(shell, turn % 2 ? "go on" : "choice", 0);
        }
        shell_destroy(shell);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_is_tidy),
        cmocka_unit_test(the_largest_board_is_tidy),
        cmocka_unit_test(a_search_beyond_the_last_node_is_tidy),
        cmocka_unit_test(nodes_are_selected_by_mouse_and_by_keyboard),
        cmocka_unit_test(a_click_on_a_card_selects_it),
        cmocka_unit_test(following_leaves_no_room_unused_below_the_tree),
        cmocka_unit_test(the_quiz_is_answered_by_mouse),
        cmocka_unit_test(the_quiz_is_answered_by_keyboard),
        cmocka_unit_test(questions_on_a_child_are_tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
