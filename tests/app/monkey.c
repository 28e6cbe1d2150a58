#include "app/monkey.h"

#include "tilescope/base/paths.h"
#include "tilescope/model/notable.h"

#include "app/inspect.h"
#include "app/user.h"
#include "support/patience.h"
#include "support/testing.h"

#include <unistd.h>

/* Pixels to a layout unit, in the pictures that it saves. */
static const double SMALL_SCALE = 0.25;

static uint64_t setting(const char *name, uint64_t usual) {
    const char *value = getenv(name);
    return value ? strtoull(value, NULL, 10) : usual;
}

uint64_t monkey_action_count(uint64_t usual) {
    return setting("TILESCOPE_MONKEY_ACTIONS", usual);
}

Monkey monkey_open(Screen screen, bool is_long_run) {
    Text here;
    assert_non_null(getcwd(here.text, sizeof here.text));
    setenv("HOME", here.text, 1);
    Scene scene = scene_of(NULL, "--max-expanded 3000");
    scene.screen = screen;
    scene.shared.limits.bytes = (is_long_run ? 32 : 4) << 20;
    scene.memory_is_chosen = true;
    const uint64_t seed = setting("TILESCOPE_MONKEY_SEED", 1);
    return (Monkey){.shell = open_shell_on(&scene),
                    .random = random_seeded(seed * SCREEN_COUNT + screen),
                    .limits = scene.shared.limits};
}

static float some_share(Monkey *monkey) {
    return (float)monkey_pick(monkey, 1001) / 1000;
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
    if (shell->ui.widget_count == 0) { /* as while presenting, until the pointer moves */
        point_anywhere(monkey);
        return;
    }
    const WidgetRecord *widget = NULL;
    for (int tries = 0; tries < 9 && (!widget || widget->layer != shell->ui.top_layer); tries++)
        widget = &shell->ui.widgets[monkey_pick(monkey, shell->ui.widget_count)];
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
    press(monkey->shell, command_words((CommandKind)monkey_pick(monkey, COMMAND_QUIT))->keys[0]);
}

static void drag_a_control(Monkey *monkey) {
    point_at_a_control(monkey);
    give(monkey->shell, UI_PRESS);
    point_anywhere(monkey);
    if (monkey_pick(monkey, 4) == 0)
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
    press(monkey->shell, keys[monkey_pick(monkey, COUNT_OF(keys))]);
}

static void press_an_interface_key(Monkey *monkey) {
    const int last = shell_is_typing(monkey->shell) ? UI_SELECT_ALL : UI_RIGHT;
    const UiEventKind kind = (UiEventKind)(UI_TAB + monkey_pick(monkey, last - UI_TAB + 1));
    shell_handle(monkey->shell,
                 (UiEvent){.kind = kind, .text = "é", .has_shift = monkey_pick(monkey, 3) == 0});
}

static void type_a_little(Monkey *monkey) {
    static const char characters[] = "01234567890123456789 _,.x";
    Shell *shell = monkey->shell;
    for (int left = monkey_pick(monkey, 4); left >= 0; left--) {
        if (ui_wants_characters(&shell->ui) || shell->model->editor.is_open)
            type(shell, (char[]){characters[monkey_pick(monkey, COUNT_OF(characters) - 1)], '\0'});
    }
}

/* The arrows slide tiles while no control has the focus. */
static void play_by_hand(Monkey *monkey) {
    for (int left = monkey_pick(monkey, 4); left >= 0; left--)
        give(monkey->shell, (UiEventKind)(UI_UP + monkey_pick(monkey, MOVE_COUNT)));
}

/* These lie several clicks deep, where chance alone would seldom get. */
static void choose_a_search(Monkey *monkey) {
    Model *model = monkey->shell->model;
    const int lane = monkey_pick(monkey, model_race(model)->lane_count);
    SearchConfig config = model_race(model)->lanes[lane].config;
    config.algorithm = algorithm_at(monkey_pick(monkey, algorithm_count()));
    /* Seldom one with tables, which take longer than all else that it does. */
    const Heuristic *heuristic = heuristic_at(monkey_pick(monkey, heuristic_count()));
    if (!heuristic->prepare || monkey_pick(monkey, 3) == 0)
        config.heuristic = heuristic;
    config.sideways = (uint32_t)monkey_pick(monkey, 4);
    config.restarts = (uint32_t)monkey_pick(monkey, 4);
    model_apply(model, &(Command){COMMAND_CONFIGURE, lane, .config = config});
    if (config.algorithm->kind == KIND_LOCAL && monkey->shell->ui.top_layer == LAYER_SCREEN &&
        !model->editor.is_open)
        model_apply(model, &(Command){COMMAND_SHOW_PANEL, lane, .panel = PANEL_LOCAL_SEARCH});
}

static void choose_rules(Monkey *monkey) {
    Model *model = monkey->shell->model;
    const int lane = monkey_pick(monkey, model_race(model)->lane_count);
    SearchConfig config = model_race(model)->lanes[lane].config;
    config.duplicates = (Duplicates)monkey_pick(monkey, DUPLICATES_DEFAULT + 1);
    config.ties = (Ties)monkey_pick(monkey, TIES_DEFAULT + 1);
    config.counts_blank = monkey_pick(monkey, 3) == 0;
    model_apply(model, &(Command){COMMAND_CONFIGURE, lane, .config = config});
}

static void choose_costs(Monkey *monkey) {
    Model *model = monkey->shell->model;
    CostForm form = {.costs.kind = (CostKind)monkey_pick(monkey, COSTS_BY_TILE + 1)};
    const int highest = monkey_pick(monkey, 2) == 0 ? 4 : MAX_MOVE_COST;
    for (int i = form.costs.kind == COSTS_BY_TILE; i < MAX_CELLS; i++)
        form.costs.prices[i] = (uint16_t)(1 + monkey_pick(monkey, highest));
    model_apply(model, &(Command){.kind = COMMAND_SET_COSTS, .cost_form = form});
    if (monkey->shell->ui.top_layer == LAYER_SCREEN && monkey_pick(monkey, 3) == 0)
        model_apply(model, &(Command){.kind = COMMAND_SHOW_PANEL, .panel = PANEL_COSTS});
}

/* It may be used at once, after its verdict, or not at all. */
static void type_a_formula(Monkey *monkey) {
    static const char *const formulas[] = {
        "0",
        "1e9",
        "2 * manhattan",
        "manhattan / 3",
        "manhattan - 1",
        "max(",
        "board[99] + 1",
        "board[1] == 4 and -1 or misplaced",
        "perfect + 0",
        ("max(manhattan, gaschnig, misplaced) --WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW é€ %s%n "
         "\"<&>")};
    Shell *shell = monkey->shell;
    if (shell->ui.top_layer != LAYER_SCREEN)
        return;
    model_apply(shell->model, &(Command){COMMAND_FORMULA,
                                         monkey_pick(monkey, model_race(shell->model)->lane_count),
                                         .formula = {.kind = FORMULA_BEGIN}});
    if (!shell_is_typing(shell))
        return;
    shell_type(shell, formulas[monkey_pick(monkey, COUNT_OF(formulas))]);
    if (monkey_pick(monkey, 4) == 0)
        return;
    give(shell, UI_ENTER);
    /* Ten cells have too many boards to wait for. */
    const Patience patience = patience_for("the trial of a formula");
    for (Model *model = shell->model; model->own_heuristic.formula.is_running &&
                                      size_cells(model->start.size) != SPACE_MAX_CELLS;
         model_tick(model, model->now))
        patience_wait(&patience);
}

static void show_a_notable_board(Monkey *monkey) {
    model_apply(monkey->shell->model,
                &(Command){COMMAND_SHOW_NOTABLE, .notable = monkey_pick(monkey, NOTABLE_COUNT)});
}

static void offer_to_save(Monkey *monkey) {
    Model *model = monkey->shell->model;
    const ExportKind kind = (ExportKind)monkey_pick(monkey, EXPORT_KIND_COUNT);
    if (!save_why_not(model, kind) && monkey->shell->ui.top_layer == LAYER_SCREEN)
        model_apply(model,
                    &(Command){.kind = COMMAND_SAVE, .save = {.action = SAVE_OFFER, .kind = kind}});
}

static void confirm_saving(Monkey *monkey) {
    if (monkey->shell->model->panel == PANEL_SAVE && look_for(monkey->shell, "save", 0))
        click(monkey->shell, "save", 0);
}

static void resize_the_window(Monkey *monkey) {
    const int width = MIN_WINDOW_WIDTH + monkey_pick(monkey, 700);
    const int height = MIN_WINDOW_HEIGHT + monkey_pick(monkey, 400);
    if (monkey_pick(monkey, 3) == 0)
        resize(monkey->shell, window_shapes[monkey_pick(monkey, WINDOW_SHAPE_COUNT)]);
    else
        shell_resize(monkey->shell, width, height, 1);
}

static void present_or_stop(Monkey *monkey) {
    press(monkey->shell, "F5");
}

static void wait_a_while(Monkey *monkey) {
    Model *model = monkey->shell->model;
    for (int ticks = monkey_pick(monkey, 30); ticks >= 0; ticks--)
        model_tick(model, model->now + (monkey_pick(monkey, 50) == 0 ? 5 : 0.2));
}

static const struct {
    void (*act)(Monkey *monkey);
    int weight;
} actions[] = {
    {click_a_control, 26},
    {drag_a_control, 5},
    {point_anywhere, 4},
    {turn_the_wheel, 4},
    {press_a_shortcut, 9},
    {move_the_run, 10},
    {press_an_interface_key, 12},
    {type_a_little, 4},
    {play_by_hand, 3},
    {resize_the_window, 2},
    {present_or_stop, 3},
    {wait_a_while, 9},
    {monkey_paste, 3},
    {monkey_drop, 2},
    {choose_a_search, 2},
    {type_a_formula, 1},
    {choose_rules, 1},
    {choose_costs, 1},
    {show_a_notable_board, 1},
    {offer_to_save, 1},
    {confirm_saving, 3},
};

static void do_something(Monkey *monkey) {
    int total = 0;
    for (int i = 0; i < COUNT_OF(actions); i++)
        total += actions[i].weight;
    int chosen = 0;
    for (int lot = monkey_pick(monkey, total); lot >= actions[chosen].weight; chosen++)
        lot -= actions[chosen].weight;
    actions[chosen].act(monkey);
}

static bool lies_at_home(const char *path) {
    const Text folder = path_abbreviated(text_of("%.*s", path_folder_length(path), path).text);
    return folder.text[0] == '\0' || strcmp(folder.text, "~/") == 0;
}

/* A path typed at random could lead anywhere, so only one in the test's folder is written. */
static void go_on_saving(Monkey *monkey) {
    Shell *shell = monkey->shell;
    Saver *saver = &shell->model->saver;
    if (saver->state == SAVER_BUSY && !lies_at_home(saver->target.text))
        model_apply(shell->model,
                    &(Command){.kind = COMMAND_SAVE, .save = {.action = SAVE_CANCEL}});
    const bool was_busy = saver->state == SAVER_BUSY;
    const double chosen_scale = saver->choices.scale;
    saver->choices.scale = SMALL_SCALE;
    if (!shell_save_for(shell, 0) && was_busy && saver->trouble.text[0] == '\0')
        monkey->files_saved++;
    saver->choices.scale = chosen_scale;
}

/* The Open panel could lead anywhere too, and only the test's own files are to be read. */
static void stay_at_home(Model *model) {
    FilePath home;
    if (model->panel == PANEL_OPEN && path_resolve(".", &home) &&
        strcmp(model->chooser.folder.text, home.text) != 0)
        model_apply(model,
                    &(Command){.kind = COMMAND_CHOOSER_ACTION, .chooser = {CHOOSER_GO_HOME}});
}

/* A lesson or a pasted line brings searches without limits, and the audit waits for their end. */
static void keep_searches_small(const Monkey *monkey) {
    Model *model = monkey->shell->model;
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        Race *race = &model->races[screen];
        race->shares_memory = false;
        for (int i = 0; i < race->lane_count; i++) {
            SearchConfig *config = &race->lanes[i].config;
            if (config->limits.bytes == monkey->limits.bytes)
                continue;
            config->limits = monkey->limits;
            if (screen == model->screen)
                model_apply(model, &(Command){COMMAND_CONFIGURE, i, .config = *config});
        }
    }
}

void monkey_act(Monkey *monkey) {
    Model *model = monkey->shell->model;
    do_something(monkey);
    if (model->wants_to_paste) {
        model->wants_to_paste = false;
        monkey_paste(monkey);
    }
    free(shell_take_copied_text(monkey->shell));
    keep_searches_small(monkey);
    model_tick(model, model->now);
    go_on_saving(monkey);
    stay_at_home(model);
}
