/* A stall, or a spell without frames while the window is minimised, is one long tick. */
#include "model/drive.h"

#include "support/plain.h"
#include "support/testing.h"

static void stall(Model *model) {
    model_tick(model, model->now + 8);
    settle(model);
}

static void assert_tiles_on_the_board(const Model *model) {
    const Motion *motion = &first_lane(model)->motion;
    const BoardSize size = motion->board.size;
    for (int cell = 0; cell < size_cells(size); cell++) {
        const TilePlace place = motion_place(motion, cell, model->now);
        assert_true(place.column >= 0 && place.column <= (float)size.columns - 1);
        assert_true(place.row >= 0 && place.row <= (float)size.rows - 1);
    }
}

TEST(a_shuffle_goes_on_from_where_it_was) {
    Model *model = open_model("1 2 3/4 5 0", "");
    once(model, COMMAND_SHUFFLE);
    let_pass(model, 1);
    const uint32_t made = model->shuffler.walk.depth;
    stall(model);
    assert_true(model->shuffler.is_active);
    assert_in_range(model->shuffler.walk.depth, made, made + 6);
    assert_tiles_on_the_board(model);
    let_finish(model);
    assert_true(plain_same(&first_lane(model)->motion.board, &model->start));
    model_destroy(model);
}

/* At four steps a second a stall is worth one. The board is 20 moves from the goal. */
TEST(a_search_and_its_solution_miss_no_step) {
    Model *model = open_model(COURSE_BOARD, "-a greedy:perfect");
    perform(model, (Command){.kind = COMMAND_SET_SPEED, .speed = {SPEED_FIXED, 4}});
    once(model, COMMAND_PLAY_OR_PAUSE);
    for (int stalls = 0; !model_is_done(model); stalls++) {
        const uint64_t before = expanded(model) + moves_played(model);
        stall(model);
        assert_in_range(expanded(model) + moves_played(model), before, before + 1);
        assert_tiles_on_the_board(model);
        assert_in_range(stalls, 0, 60);
    }
    let_finish(model);
    assert_status(model, "solved in 20 moves");
    assert_board(&first_lane(model)->motion.board, "1 2 3/4 5 6/7 8 0");
    model_destroy(model);
}

TEST(a_sliding_tile_lands_and_does_not_overshoot) {
    Model *model = open_model("1 2 3/4 5 0", "");
    let_finish(model);
    perform(model, (Command){.kind = COMMAND_SLIDE, .cell = 4});
    let_pass(model, TICK_SECONDS);
    const Motion *motion = &first_lane(model)->motion;
    assert_false(motion_is_at_rest(motion, model->now));
    stall(model);
    assert_board(&motion->board, "1 2 3/4 0 5");
    assert_near(motion_place(motion, 5, model->now).column, 2, 0);
    assert_false(model_is_animating(model));
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shuffle_goes_on_from_where_it_was),
        cmocka_unit_test(a_search_and_its_solution_miss_no_step),
        cmocka_unit_test(a_sliding_tile_lands_and_does_not_overshoot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
