/* Seeded random input on every screen. TILESCOPE_MONKEY_ACTIONS sets how much for each screen, and
 * TILESCOPE_MONKEY_SEED which. The threads are not waited for after each action, so that input
 * meets them at work; a seed therefore repeats a run closely, but not always exactly. */
#include "app/inspect.h"
#include "app/user.h"

#include "gfx/picture.h"
#include "model/racing.h"
#include "support/patience.h"
#include "support/testing.h"

enum { USUAL_ACTIONS = 75, ACTIONS_BETWEEN_PICTURES = 35, ACTIONS_BETWEEN_AUDITS = 25 };

typedef struct {
    Shell *shell;
    Random random;
} Monkey;

static uint64_t setting(const char *name, uint64_t usual) {
    const char *value = getenv(name);
    return value ? strtoull(value, NULL, 10) : usual;
}

static int pick(Monkey *monkey, int count) {
    return (int)random_below(&monkey->random, (uint32_t)count);
}

static float some_share(Monkey *monkey) {
    return (float)pick(monkey, 1001) / 1000;
}

static void point_within(Monkey *monkey, Rect rect) {
    const float x = rect.x + rect.w * some_share(monkey);
    const float y = rect.y + rect.h * some_share(monkey);
    shell_move_pointer(monkey->shell, (Point){x, y});
    give(monkey->shell, UI_NOTHING);
}

/* A drag may leave the window. */
static void point_anywhere(Monkey *monkey) {
    const Shell *shell = monkey->shell;
    point_within(monkey, (Rect){-40, -40, (float)shell->width + 80, (float)shell->height + 80});
}

static void point_at_a_control(Monkey *monkey) {
    Shell *shell = monkey->shell;
    give(shell, UI_NOTHING);
    const WidgetRecord *widget = NULL;
    for (int tries = 0; tries < 9 && (!widget || widget->layer != shell->ui.top_layer); tries++)
        widget = &shell->ui.widgets[pick(monkey, shell->ui.widget_count)];
    const Rect rect = widget->rect;
    const float scale = shell_scale(shell);
    point_within(monkey, (Rect){rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale});
}

static void click_a_control(Monkey *monkey) {
    point_at_a_control(monkey);
    give(monkey->shell, UI_PRESS);
    give(monkey->shell, UI_RELEASE);
}

static void press_a_shortcut(Monkey *monkey) {
    press(monkey->shell, command_words((CommandKind)pick(monkey, COMMAND_QUIT))->keys[0]);
}

static void drag_a_control(Monkey *monkey) {
    point_at_a_control(monkey);
    give(monkey->shell, UI_PRESS);
    point_anywhere(monkey);
    if (pick(monkey, 4) == 0)
        press_a_shortcut(monkey);
    point_anywhere(monkey);
    give(monkey->shell, UI_RELEASE);
}

static void turn_the_wheel(Monkey *monkey) {
    point_anywhere(monkey);
    shell_handle(monkey->shell, (UiEvent){.kind = UI_WHEEL, .wheel = some_share(monkey) * 24 - 12});
}

static void move_the_run(Monkey *monkey) {
    static const char *const keys[] = {"Space", "Space", ".", ".", ".", ",", "End", "Home", "+"};
    press(monkey->shell, keys[pick(monkey, COUNT_OF(keys))]);
}

static void press_an_interface_key(Monkey *monkey) {
    give(monkey->shell, (UiEventKind)(UI_TAB + pick(monkey, UI_RIGHT - UI_TAB + 1)));
}

static void type_a_digit(Monkey *monkey) {
    if (ui_wants_characters(&monkey->shell->ui))
        type(monkey->shell, text_of("%d", pick(monkey, 10)).text);
}

static void resize_the_window(Monkey *monkey) {
    const int width = MIN_WINDOW_WIDTH + pick(monkey, 700);
    shell_resize(monkey->shell, width, MIN_WINDOW_HEIGHT + pick(monkey, 400), 1);
}

static void wait_a_while(Monkey *monkey) {
    Model *model = monkey->shell->model;
    for (int ticks = pick(monkey, 30); ticks >= 0; ticks--)
        model_tick(model, model->now + 0.2);
}

static void (*const actions[])(Monkey *monkey) = {
    click_a_control, click_a_control,   click_a_control,        click_a_control,
    drag_a_control,  point_anywhere,    turn_the_wheel,         press_a_shortcut,
    move_the_run,    move_the_run,      press_an_interface_key, press_an_interface_key,
    type_a_digit,    resize_the_window, wait_a_while,           wait_a_while,
};

static void assert_permutation(const Board *board, BoardSize size) {
    bool is_seen[MAX_CELLS] = {false};
    assert_true(size_equal(board->size, size));
    for (int cell = 0; cell < size_cells(size); cell++) {
        assert_in_range(board->tiles[cell], 0, size_cells(size) - 1);
        assert_false(is_seen[board->tiles[cell]]);
        is_seen[board->tiles[cell]] = true;
    }
}

static void assert_sound_boards(const Model *model) {
    const Race *race = model_race(model);
    assert_permutation(&model->start, model->start.size);
    assert_permutation(&model->goal_board, model->start.size);
    for (int i = 0; i < race->lane_count && model->screen != SCREEN_STUDY; i++) {
        assert_permutation(lane_board(&race->lanes[i]), model->start.size);
        assert_permutation(&race->lanes[i].motion.board, model->start.size);
    }
}

/* A study or a search for a count may take long, and is left to run. */
static void audit_the_race(Model *model) {
    if (model->screen == SCREEN_STUDY)
        return;
    const Patience patience = patience_for("the lanes to settle");
    for (model_tick(model, model->now);
         !race_is_settled(model_race(model)) || model->is_surveying || model->explorer.is_growing;
         model_tick(model, model->now))
        patience_wait(&patience);
    assert_lanes_follow_the_engine(model);
}

static Shell *open_with_small_limits(Screen screen) {
    Scene scene = scene_of(NULL, "--max-expanded 3000");
    scene.screen = screen;
    scene.shared.limits.bytes = 4 << 20;
    scene.memory_is_chosen = true;
    return open_shell_on(&scene);
}

static void let_loose_on(Screen screen) {
    const uint64_t seed = setting("TILESCOPE_MONKEY_SEED", 1);
    const uint64_t count = setting("TILESCOPE_MONKEY_ACTIONS", USUAL_ACTIONS);
    Monkey monkey = {open_with_small_limits(screen), random_seeded(seed * SCREEN_COUNT + screen)};
    Model *model = monkey.shell->model;
    for (uint64_t done = 1; done <= count; done++) {
        actions[pick(&monkey, COUNT_OF(actions))](&monkey);
        assert_sound_boards(model);
        if (done % ACTIONS_BETWEEN_AUDITS == 0) {
            audit_the_race(model);
            if (model->screen != screen)
                model_apply(model,
                            &(Command){.kind = (CommandKind)(COMMAND_SOLVE_SCREEN + screen)});
        }
        if (done % ACTIONS_BETWEEN_PICTURES == 0) {
            Canvas picture = take_picture(monkey.shell);
            picture_free(&picture);
        }
        assert_tidy(monkey.shell, text_of("after action %s", figure_count(done).text).text);
    }
    shell_destroy(monkey.shell);
}

TEST(solve_stands_up_to_random_input) {
    let_loose_on(SCREEN_SOLVE);
}

TEST(compare_stands_up_to_random_input) {
    let_loose_on(SCREEN_COMPARE);
}

TEST(tree_stands_up_to_random_input) {
    let_loose_on(SCREEN_TREE);
}

TEST(study_stands_up_to_random_input) {
    let_loose_on(SCREEN_STUDY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solve_stands_up_to_random_input),
        cmocka_unit_test(compare_stands_up_to_random_input),
        cmocka_unit_test(tree_stands_up_to_random_input),
        cmocka_unit_test(study_stands_up_to_random_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
