/* Editing, undo, playing by hand and the notable boards. */
#include "model/drive.h"

#include "tilescope/model/notable.h"

#include "support/plain.h"
#include "support/testing.h"

static void edit(Model *model, EditKind kind, Side side, int cell) {
    perform(model, (Command){.kind = COMMAND_EDIT, .edit = {kind, side, cell, 0}});
}

static void type_in(Model *model, const char *characters) {
    for (; *characters; characters++) {
        const Edit typed = {EDIT_TYPE, model->editor.side, 0, *characters};
        model_apply(model, &(Command){.kind = COMMAND_EDIT, .edit = typed});
    }
    settle(model);
}

static void slide(Model *model, int cell) {
    perform(model, (Command){.kind = COMMAND_SLIDE, .cell = cell});
}

TEST(typing_sets_a_whole_board) {
    Model *model = open_model(HARD_4X4, "");
    once(model, COMMAND_EDIT_BOARDS);
    type_in(model, "5 1 2 4/9,6,3,8/13 10 7 11/_ 14 15 12");
    assert_board(&model->start, "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12");
    assert_int_equal(model->start.blank, 12);
    type_in(model, "16");
    assert_string_equal(model->notice.text.text,
                        "There is no tile 16: this board has 1 to 15, and 0 is the blank.");
    type_in(model, "1");
    assert_int_equal(model->start.tiles[0], 5);
    once(model, COMMAND_EDIT_BOARDS);
    assert_board(&model->start, "1 5 2 4/9 6 3 8/13 10 7 11/0 14 15 12");
    model_destroy(model);
}

TEST(an_edited_goal_is_custom_until_it_is_a_pattern) {
    Model *model = open_model(COURSE_BOARD, "");
    once(model, COMMAND_EDIT_BOARDS);
    edit(model, EDIT_LIFT, SIDE_GOAL, 0);
    edit(model, EDIT_SWAP, SIDE_GOAL, 8);
    assert_board(&model->goal_board, "0 2 3/4 5 6/7 8 1");
    assert_int_equal(model->goal.kind, GOAL_CUSTOM);
    edit(model, EDIT_POINT, SIDE_GOAL, 0);
    type_in(model, "123804765");
    assert_int_equal(model->goal.kind, GOAL_SPIRAL);
    assert_board(&model->start, COURSE_BOARD);
    model_destroy(model);
}

TEST(undo_goes_back_through_every_kind_of_change) {
    Model *model = open_model(COURSE_BOARD, "");
    perform(model, (Command){.kind = COMMAND_SET_GOAL, .goal = GOAL_SPIRAL});
    perform(model, (Command){.kind = COMMAND_SET_SIZE, .size = {4, 2}});
    const Board shuffled = model->start;
    once(model, COMMAND_UNDO);
    assert_board(&model->start, COURSE_BOARD);
    assert_board(&model->goal_board, "1 2 3/8 0 4/7 6 5");
    repeat(model, COMMAND_UNDO, 3);
    assert_board(&model->goal_board, "1 2 3/4 5 6/7 8 0");
    repeat(model, COMMAND_REDO, 5);
    assert_true(plain_same(&model->start, &shuffled));
    once(model, COMMAND_UNDO);
    once(model, COMMAND_SHUFFLE);
    assert_false(model_can_undo(model, 1));
    model_destroy(model);
}

TEST(undo_forgets_only_the_oldest) {
    Undo *undo = calloc(1, sizeof *undo);
    assert_non_null(undo);
    for (uint32_t i = 0; i < UNDO_DEPTH + 9; i++)
        undo_note(undo, &(Setup){plain_arrangement((BoardSize){3, 3}, i), {.kind = GOAL_LAST}},
                  &UNIT_COSTS);
    for (uint32_t i = UNDO_DEPTH + 7; i >= 9; i--)
        assert_int_equal(plain_number_of(&undo_go(undo, -1)->start), i);
    assert_false(undo_can_go(undo, -1));
    free(undo);
}

TEST(a_click_slides_a_row_and_undo_takes_it_back) {
    Model *model = open_model("1 2 3/4 5 6/0 7 8", "");
    slide(model, 4);
    assert_false(model->hand.is_playing);
    slide(model, 0);
    assert_board(&model->hand.board, "0 2 3/1 5 6/4 7 8");
    assert_int_equal(model->hand.moves, 2);
    assert_int_equal(model->hint.left, 4);
    once(model, COMMAND_UNDO);
    assert_board(&model->hand.board, "1 2 3/4 5 6/0 7 8");
    assert_int_equal(model->hand.moves, 0);
    once(model, COMMAND_REDO);
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_finish(model);
    assert_board(&model->start, "0 2 3/1 5 6/4 7 8");
    assert_status(model, "solved in 4 moves");
    model_destroy(model);
}

static uint64_t moves_by_hints(const char *start) {
    Model *model = open_model(start, "");
    for (once(model, COMMAND_HINT); model->hint.move != MOVE_NONE; once(model, COMMAND_HINT)) {
        const Board *board = &model->hand.board;
        const size_t left = model->hint.left;
        assert_int_equal(model->hint.state, HINT_EXACT);
        slide(model, size_neighbour(board->size, board->blank, model->hint.move));
        assert_int_equal(model->hint.left, left - 1);
    }
    assert_true(plain_same(&model->hand.board, &model->goal_board));
    const uint64_t moves = model->hand.moves;
    model_destroy(model);
    return moves;
}

TEST(hints_lead_to_the_goal_by_a_shortest_path) {
    assert_int_equal(moves_by_hints(COURSE_BOARD), 20);
    /* Too large to list. Seven tiles are each one cell from home. */
    assert_int_equal(moves_by_hints("5 1 2 4/9 6 3 8/0 10 7 11"), 7);
}

TEST(searching_anyway_lasts_for_one_board) {
    Model *model = open_model("1 3 0/5 2 4", "-a bfs");
    once(model, COMMAND_HINT);
    assert_int_equal(model->hint.state, HINT_UNSOLVABLE);
    once(model, COMMAND_STOP_PLAYING);
    once(model, COMMAND_SEARCH_ANYWAY);
    let_finish(model);
    assert_status(model, "unsolvable");
    assert_int_equal(expanded(model), 360);
    once(model, COMMAND_SHUFFLE);
    once(model, COMMAND_UNDO);
    assert_true(race_is_ruled_out(model_race(model)));
    model_destroy(model);
}

TEST(notable_boards_are_as_far_as_their_descriptions_say) {
    static const int told[NOTABLE_COUNT] = {31, 31, 0, 0, 10, 5, 26, 2, 21, 0};
    int *distances = NULL;
    Board measured = {0};
    for (int i = 0; i < NOTABLE_COUNT; i++) {
        const Setup setup = notable_setup(&notable_boards[i]);
        const Board goal = goal_pattern(setup.goal.kind, setup.start.size);
        if (told[i] == 0)
            continue;
        if (!distances || !plain_same(&goal, &measured)) {
            free(distances);
            distances = plain_distances(&goal);
            measured = goal;
        }
        assert_int_equal(distances[plain_number_of(&setup.start)], told[i]);
    }
    free(distances);
}

TEST(notable_boards_bring_their_algorithms) {
    Model *model = open_model(NULL, "");
    perform(model, (Command){.kind = COMMAND_SHOW_NOTABLE, .notable = 2});
    assert_status(model, "unsolvable");
    perform(model, (Command){.kind = COMMAND_SHOW_NOTABLE, .notable = 3});
    once(model, COMMAND_SKIP_FORWARD);
    assert_status(model, "stuck");
    assert_int_equal(expanded(model), 1);
    perform(model, (Command){.kind = COMMAND_SHOW_NOTABLE, .notable = 4});
    once(model, COMMAND_SKIP_FORWARD);
    assert_status(model, "solved in 50646 moves");
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_sets_a_whole_board),
        cmocka_unit_test(an_edited_goal_is_custom_until_it_is_a_pattern),
        cmocka_unit_test(undo_goes_back_through_every_kind_of_change),
        cmocka_unit_test(undo_forgets_only_the_oldest),
        cmocka_unit_test(a_click_slides_a_row_and_undo_takes_it_back),
        cmocka_unit_test(hints_lead_to_the_goal_by_a_shortest_path),
        cmocka_unit_test(searching_anyway_lasts_for_one_board),
        cmocka_unit_test(notable_boards_are_as_far_as_their_descriptions_say),
        cmocka_unit_test(notable_boards_bring_their_algorithms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
