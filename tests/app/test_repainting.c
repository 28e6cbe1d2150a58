/* The window paints only what has changed. On every screen, under seeded random input and in the
 * middle of animations, that must give the pixels of a full repaint. TILESCOPE_MONKEY_ACTIONS and
 * TILESCOPE_MONKEY_SEED make the run longer or different. */
#include "app/inspect.h"
#include "app/monkey.h"
#include "app/user.h"

#include "gfx/picture.h"
#include "support/folder.h"
#include "support/testing.h"

enum { USUAL_ACTIONS = 60 };

/* What the window would hold, kept from frame to frame. */
static Canvas window;

static Shell *open_with_window(const Scene *scene) {
    Shell *shell = open_shell_on(scene);
    shell_resize(shell, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT, 1);
    return shell;
}

static void close_with_window(Shell *shell) {
    picture_free(&window);
    shell_destroy(shell);
}

/* Returns the share of the window that was painted. */
static double check_frame(Shell *shell, const char *situation) {
    if (window.width != shell->width || window.height != shell->height) {
        picture_free(&window);
        window = picture_create(shell->width, shell->height, 1);
    }
    /* With a budget, the map would be further along in the second of two drawings. Each scene that
     * opens has new views. */
    views_disable_frame_budget(shell->views);
    /* A pass leaves some things for the next, such as where the notice lies. */
    lay_out_everything(shell);
    /* The shell's own pass comes last, since the commands that it applies may change the model. */
    Canvas whole = picture_create(shell->width, shell->height, shell_scale(shell));
    views_pass(shell->views, &shell->ui, shell->model, &whole, (UiEvent){.kind = UI_NOTHING});
    const Damage damage = shell_draw_changes(shell, window.pixels, window.stride);
    const PixelBox wrong = pictures_difference(&window, &whole);
    if (!box_is_empty(wrong)) {
        FAIL("%s: the frame differs from a full repaint from %d,%d to %d,%d", situation, wrong.left,
             wrong.top, wrong.right, wrong.bottom);
    }
    picture_free(&whole);
    double painted = 0;
    for (const PixelBox *box = damage.boxes; box < damage.boxes + damage.count; box++)
        painted += (box->right - box->left) * (box->bottom - box->top);
    return painted / (window.width * window.height);
}

static void check_frames(Shell *shell, int count, const char *situation) {
    for (int frame = 0; frame < count; frame++) {
        let_pass(shell->model, TICK_SECONDS);
        check_frame(shell, text_of("%s, frame %d", situation, frame).text);
    }
}

static void check_keys(Shell *shell, const char *const *keys, int frames) {
    for (; *keys; keys++) {
        press(shell, *keys);
        check_frames(shell, frames, *keys);
    }
}

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void check_commands(Shell *shell, const CommandKind *kinds, int count) {
    for (int i = 0; i < count; i++) {
        once(shell->model, kinds[i]);
        check_frames(shell, 2, command_words(kinds[i])->keys[0]);
    }
}

TEST(a_still_window_paints_nothing_and_a_hovered_button_little) {
    const Scene scene = scene_of(COURSE_BOARD, "-a astar");
    Shell *shell = open_with_window(&scene);
    assert_true(check_frame(shell, "at first") == 1);
    assert_true(check_frame(shell, "left alone") == 0);
    point_at(shell, "play", 0);
    const double share = check_frame(shell, "hovering");
    assert_true(share > 0 && share < 0.03);
    check_frames(shell, 20, "waiting for the tooltip");
    close_with_window(shell);
}

TEST(a_run_on_each_screen_equals_full_repaints) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        Scene scene = scene_of(COURSE_BOARD, "--max-expanded 3000");
        scene.screen = (Screen)screen;
        Shell *shell = open_with_window(&scene);
        check_keys(shell, KEYS(".", ".", ",", "End", ",", "Home"), 3);
        if (screen != SCREEN_STUDY)
            check_keys(shell, KEYS("Space"), 12);
        close_with_window(shell);
    }
}

TEST(tiles_of_a_picture_equal_full_repaints_in_any_theme_scale_and_size) {
    static const CommandKind changes[] = {COMMAND_SWITCH_THEME, COMMAND_SMALLER,
                                          COMMAND_USUAL_SCALE,  COMMAND_HELP,
                                          COMMAND_HELP,         COMMAND_SHUFFLE};
    Scene scene = scene_of("1 2 3/4 5 6/0 7 8", "-a astar");
    scene.picture = picture_built_in();
    Shell *shell = open_with_window(&scene);
    picture_release(scene.picture);
    assert_non_null(tile_style_picture(&shell->model->tile_style));
    check_keys(shell, KEYS("Space"), 60);
    check_commands(shell, changes, COUNT_OF(changes));
    for (int i = 0; i < WINDOW_SHAPE_COUNT; i++) {
        resize(shell, window_shapes[i]);
        check_frames(shell, 3, "resized in a shuffle");
    }
    close_with_window(shell);
}

/* The map's picture is itself kept from frame to frame, so this reference has views of its own. */
TEST(a_map_that_followed_a_race_equals_one_made_afresh) {
    Scene scene = scene_of(COURSE_BOARD, "");
    scene.screen = SCREEN_COMPARE;
    scene.speed = (Speed){SPEED_FIXED, 20000};
    Shell *shell = open_with_window(&scene);
    check_keys(shell, KEYS("Space"), 10);
    check_keys(shell, KEYS("Space", ",", ","), 1);
    assert_true(expanded(shell->model) > 5000);
    views_destroy(shell->views);
    shell->views = views_create();
    assert_non_null(shell->views);
    views_disable_frame_budget(shell->views);
    Canvas afresh = take_picture(shell);
    assert_true(pictures_equal(&window, &afresh));
    picture_free(&afresh);
    close_with_window(shell);
}

static void follow_monkey_on(Screen screen) {
    Monkey monkey = monkey_open(screen, false);
    Shell *shell = monkey.shell;
    views_disable_frame_budget(shell->views);
    for (uint64_t done = 1; done <= monkey_action_count(USUAL_ACTIONS); done++) {
        monkey_act(&monkey);
        model_tick(shell->model, shell->model->now + TICK_SECONDS);
        check_frame(shell, text_of("after action %s", figure_count(done).text).text);
        /* Large windows are slow to compare, so it does not stay in one. */
        if (shell->width > USUAL_WIDTH && monkey_pick(&monkey, 2) == 0)
            shell_resize(shell, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT, 1);
    }
    close_with_window(shell);
}

TEST(random_input_on_each_screen_equals_full_repaints) {
    monkey_lay_out_files();
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        follow_monkey_on((Screen)screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_still_window_paints_nothing_and_a_hovered_button_little),
        cmocka_unit_test(a_run_on_each_screen_equals_full_repaints),
        cmocka_unit_test(tiles_of_a_picture_equal_full_repaints_in_any_theme_scale_and_size),
        cmocka_unit_test(a_map_that_followed_a_race_equals_one_made_afresh),
        test_in_folder(random_input_on_each_screen_equals_full_repaints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
