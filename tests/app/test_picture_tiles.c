/* Tiles cut from a picture, as the pixels show them. Each patch of the picture is one piece. */
#include "app/inspect.h"
#include "app/user.h"

#include "gfx/picture.h"
#include "picture/files.h"
#include "support/testing.h"

/* In pixels: narrower than a tile, and wider than any letter. */
enum { TILE_RUN = 48, PATCH_COUNT = 6 };

static const Colour colours[PATCH_COUNT] = {RGB(0xc80000), RGB(0x00c800), RGB(0x0000c8),
                                            RGB(0xc8c800), RGB(0xc800c8), RGB(0x00c8c8)};
static const Patchwork patches = {colours, 3, 2, 32};
static const Colour A_STAR = RGB(0x2fd6a3);

static PixelBox find(Shell *shell, Colour colour, int run) {
    Canvas picture = take_picture(shell);
    const PixelBox box = picture_find_runs(&picture, board_area(shell), colour, run);
    picture_free(&picture);
    return box;
}

static bool shows(Shell *shell, Colour colour) {
    return !box_is_empty(find(shell, colour, TILE_RUN));
}

static void drop(Shell *shell, const char *name, const Bytes *file) {
    shell_drop_file(shell, save(name, file).text);
    settle(shell->model);
}

static Shell *open_with_patches(const char *start, GoalKind goal) {
    Scene scene = scene_of(start, "");
    scene.goal.kind = goal;
    const Bytes file = png_of(patches);
    Text error;
    scene.picture = picture_load(save("patches.png", &file).text, &error);
    Shell *shell = open_shell_on(&scene);
    picture_release(scene.picture);
    return shell;
}

/* The patch on each cell, in reading order, with - for none. */
static void assert_pieces(Shell *shell, const char *expected) {
    Canvas picture = take_picture(shell);
    PixelBox boxes[PATCH_COUNT];
    PixelBox all = {picture.width, picture.height, 0, 0};
    for (int i = 0; i < PATCH_COUNT; i++) {
        const PixelBox box = boxes[i] =
            picture_find_runs(&picture, board_area(shell), colours[i], TILE_RUN);
        if (!box_is_empty(box))
            all = (PixelBox){min_int(all.left, box.left), min_int(all.top, box.top),
                             max_int(all.right, box.right), max_int(all.bottom, box.bottom)};
    }
    picture_free(&picture);
    char seen[] = "------";
    for (int i = 0; i < PATCH_COUNT; i++) {
        if (box_is_empty(boxes[i]))
            continue;
        const int column =
            ((boxes[i].left + boxes[i].right) / 2 - all.left) * 3 / (all.right - all.left);
        const int row =
            ((boxes[i].top + boxes[i].bottom) / 2 - all.top) * 2 / (all.bottom - all.top);
        seen[row * 3 + column] = (char)('a' + i);
    }
    assert_string_equal(seen, expected);
}

TEST(a_tile_shows_the_piece_of_its_goal_cell) {
    Shell *shell = open_with_patches("4 1 2/5 0 3", GOAL_LAST);
    assert_pieces(shell, "dabe-c");
    shell_destroy(shell);
    shell = open_with_patches("1 4 2/3 0 5", GOAL_FIRST);
    assert_pieces(shell, "becd-f");
    shell_destroy(shell);
}

TEST(the_missing_piece_fades_in_at_the_end_and_goes_with_a_step_back) {
    Shell *shell = open_with_patches("1 4 2/3 0 5", GOAL_FIRST);
    Model *model = shell->model;
    repeat(model, COMMAND_SKIP_FORWARD, 2);
    for (int tick = 0; !board_equal(&first_lane(model)->motion.board, &model->goal_board); tick++) {
        assert_in_range(tick, 0, 100);
        let_pass(model, TICK_SECONDS);
    }
    let_pass(model, 0.5);
    assert_true(model_is_animating(model));
    assert_pieces(shell, "-bcdef");
    let_finish(model);
    assert_pieces(shell, "abcdef");
    assert_false(shows(shell, A_STAR));
    once(model, COMMAND_STEP_BACK);
    let_finish(model);
    assert_pieces(shell, "b-cdef");

    const PixelBox rim = find(shell, A_STAR, TILE_RUN);
    const PixelBox moved = find(shell, colours[1], TILE_RUN);
    assert_in_range(moved.left - rim.left, 2, 16);
    assert_in_range(rim.bottom - moved.bottom, 2, 16);
    shell_destroy(shell);
}

TEST(the_menu_switches_pictures_and_numbers) {
    Shell *shell = open_with_patches("4 1 2/5 0 3", GOAL_LAST);
    assert_false(box_is_empty(find(shell, RGB(0xffffff), 2)));
    choose_by_keys(shell, "board menu", 0, "Numbers on the picture");
    assert_true(box_is_empty(find(shell, RGB(0xffffff), 2)));
    choose(shell, "board menu", 0, "Built-in picture");
    settle(shell->model);
    assert_false(shows(shell, colours[0]) || shows(shell, theme_dark.tile));
    choose(shell, "board menu", 0, "Plain tiles");
    assert_true(shows(shell, theme_dark.tile));
    choose(shell, "board menu", 0, "patches.png");
    assert_pieces(shell, "dabe-c");
    shell_destroy(shell);
}

TEST(a_dropped_file_replaces_the_picture_and_a_broken_one_does_not) {
    Shell *shell = open_with_patches("4 1 2/5 0 3", GOAL_LAST);
    const Notice *notice = &shell->model->notice;
    const Colour mirrored[] = {colours[2], colours[1], colours[0],
                               colours[5], colours[4], colours[3]};
    Bytes file = png_of((Patchwork){mirrored, 3, 2, 32});
    file.length--;
    drop(shell, "short.png", &file);
    assert_int_equal(notice->kind, NOTICE_TROUBLE);
    assert_contains(notice->text.text, "short.png\" is cut short");
    assert_pieces(shell, "dabe-c");
    file.length++;
    drop(shell, "mirrored", &file);
    assert_int_equal(notice->kind, NOTICE_NEWS);
    assert_pieces(shell, "fcbe-a");
    shell_destroy(shell);
}

TEST(numbers_fit_their_plates_from_the_smallest_window_up) {
    Shell *shell = open_with_patches("4 1 2/5 0 3", GOAL_LAST);
    perform(shell->model, (Command){.kind = COMMAND_SET_SIZE, .size = {10, 10}});
    let_finish(shell->model);
    assert_tidy_at_every_size(shell, "a picture on a 10x10");
    once(shell->model, COMMAND_COMPARE_SCREEN);
    assert_tidy(shell, "pictures in a race");
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_shows_the_piece_of_its_goal_cell),
        cmocka_unit_test(the_missing_piece_fades_in_at_the_end_and_goes_with_a_step_back),
        cmocka_unit_test(the_menu_switches_pictures_and_numbers),
        cmocka_unit_test(a_dropped_file_replaces_the_picture_and_a_broken_one_does_not),
        cmocka_unit_test(numbers_fit_their_plates_from_the_smallest_window_up),
    };
    return cmocka_run_group_tests(tests, files_open, files_close);
}
