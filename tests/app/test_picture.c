/* What the pixels show. */
#include "app/inspect.h"
#include "app/user.h"

#include "gfx/picture.h"
#include "support/testing.h"

/* In pixels: narrower than a tile of a 3x3, and wider than any letter. */
enum { TILE_RUN = 48 };

static PixelBox find_on_board(Shell *shell, Colour colour) {
    Canvas picture = take_picture(shell);
    const PixelBox box = picture_find_runs(&picture, board_area(shell), colour, TILE_RUN);
    picture_free(&picture);
    return box;
}

TEST(every_pixel_is_painted_at_every_size_in_both_themes) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    once(shell->model, COMMAND_SKIP_FORWARD);
    for (int i = 0; i < WINDOW_SHAPE_COUNT; i++) {
        resize(shell, window_shapes[i]);
        click(shell, "theme", 0);
        Canvas picture = take_picture(shell);
        const PixelBox whole = {0, 0, picture.width, picture.height};
        assert_true(box_is_empty(picture_find_runs(&picture, whole, BLACK, 1)));
        assert_int_equal(picture_at(&picture, 0, picture.height / 2),
                         i % 2 == 0 ? theme_light.background : RGB(0x0f1218));
        picture_free(&picture);
    }
    shell_destroy(shell);
}

TEST(the_tile_that_moved_has_the_colour_of_the_algorithm) {
    const struct {
        const char *options;
        Colour colour;
    } algorithms[] = {
        {"-a astar", RGB(0x2fd6a3)}, {"-a dfs", RGB(0xf5a623)}, {"-a bfs", RGB(0x1da4e2)}};
    for (int i = 0; i < COUNT_OF(algorithms); i++) {
        Shell *shell = open_shell("4 5 0/1 2 3", algorithms[i].options);
        assert_true(box_is_empty(find_on_board(shell, algorithms[i].colour)));
        repeat(shell->model, COMMAND_STEP_FORWARD, 2);
        let_finish(shell->model);
        const PixelBox tile = find_on_board(shell, algorithms[i].colour);
        assert_false(box_is_empty(tile));
        assert_near(tile.right - tile.left, tile.bottom - tile.top, 1);
        shell_destroy(shell);
    }
}

TEST(only_a_tile_on_its_goal_cell_is_light) {
    Shell *shell = open_shell("1 3 0/5 4 2", "");
    const PixelBox light = find_on_board(shell, theme_dark.tile_home);
    const PixelBox dark = find_on_board(shell, RGB(0x33405a));
    assert_false(box_is_empty(light));
    assert_near(light.right - light.left, light.bottom - light.top, 1);
    assert_int_equal(light.left, dark.left);
    assert_int_equal(light.top, dark.top);
    shell_destroy(shell);
}

TEST(at_rest_the_picture_stays_the_same_and_asks_for_no_frames) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    press(shell, "Space");
    let_finish(shell->model);
    Canvas before = take_picture(shell);
    let_pass(shell->model, 5);
    Canvas after = take_picture(shell);
    assert_true(pictures_equal(&before, &after));
    assert_true(isinf(shell->ui.redraw_at));
    picture_free(&before);
    picture_free(&after);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_is_painted_at_every_size_in_both_themes),
        cmocka_unit_test(the_tile_that_moved_has_the_colour_of_the_algorithm),
        cmocka_unit_test(only_a_tile_on_its_goal_cell_is_light),
        cmocka_unit_test(at_rest_the_picture_stays_the_same_and_asks_for_no_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
