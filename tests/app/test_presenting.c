/* Presenting: on every screen, no text is under a fortieth of the window's height, cut, or on top
 * of other text. The same holds in the part of the window that a lesson's caption leaves. */
#include "tilescope/export/clipboard_text.h"

#include "app/inspect.h"
#include "app/user.h"
#include "model/racing.h"
#include "support/testing.h"

#include <stdio.h>

#define SMALL_BOARD "4 5 0/1 2 3"
#define SIX_MOVES "4 1 3/7 2 6/5 8 0"
#define LOG(name) TILESCOPE_SOURCE_DIR "/tests/cli/students/" name ".txt"

enum { MOST_LABELS = 1024, PERCENT_UNDER_A_CAPTION = 72 };

/* The first two have the least room, down and across. */
static const WindowShape shapes[] = {{1024, 768, 1}, {1280, 1024, 1}, {900, 600, 1},
                                     {1280, 800, 1}, {1920, 1080, 1}, {3840, 2160, 2}};

typedef struct {
    Rect capitals;
    float pixels;
    UiLayer layer;
    Figure text;
} Label;

static const Ui *watched_ui;
static Label labels[MOST_LABELS];
static int label_count;

/* What lies beyond the edge of the tree's view is not seen. */
static void note_label(const Canvas *canvas, Rect letters, const char *text) {
    const Rect capitals = rect_inset(letters, 0.5F, letters.h * 0.14F);
    const PixelBox seen = canvas_clipped(canvas, canvas_snap(canvas, capitals));
    if (box_is_empty(seen))
        return;
    assert_true(label_count < MOST_LABELS);
    Label *label = &labels[label_count++];
    *label = (Label){{(float)seen.left, (float)seen.top, (float)(seen.right - seen.left),
                      (float)(seen.bottom - seen.top)},
                     roundf(letters.h * canvas->scale),
                     watched_ui->layer,
                     {{0}}};
    snprintf(label->text.text, FIGURE_CAPACITY, "%.31s", text);
}

/* The frame is recorded and never painted. */
static void read_labels(Shell *shell, int percent_of_height) {
    static Colour row[MAX_WINDOW_SIDE];
    DisplayList *list = display_list_create();
    assert_non_null(list);
    const int height = shell->height * percent_of_height / 100;
    Canvas canvas =
        display_list_begin(list, canvas_over(row, shell->width, height, 0, shell_scale(shell)));
    watched_ui = &shell->ui;
    label_count = 0;
    shell->ui.on_label = note_label;
    views_pass(shell->views, &shell->ui, shell->model, &canvas, (UiEvent){.kind = UI_NOTHING});
    shell->ui.on_label = NULL;
    display_list_destroy(list);
}

static const Label *label_of(const char *text) {
    for (int i = 0; i < label_count; i++) {
        if (strcmp(labels[i].text.text, text) == 0)
            return &labels[i];
    }
    return NULL;
}

static void assert_large(Shell *shell, int percent_of_height, const char *where) {
    read_labels(shell, percent_of_height);
    assert_true(label_count > 2);
    if (shell->ui.cut_texts > 0)
        FAIL("%s: \"%s\" is cut", where, shell->ui.last_cut_text.text);
    for (const Label *one = labels; one < labels + label_count; one++) {
        if (one->pixels * 40 < (float)shell->height)
            FAIL("%s: \"%s\" is %g pixels high", where, one->text.text, one->pixels);
    }
}

static void assert_apart(const char *where) {
    for (const Label *one = labels; one < labels + label_count; one++) {
        for (const Label *other = labels; other < one; other++) {
            if (one->layer == other->layer && rect_overlaps(one->capitals, other->capitals))
                FAIL("%s: \"%s\" overlaps \"%s\"", where, one->text.text, other->text.text);
        }
    }
}

/* A panel has the whole window, with or without a caption. */
static void assert_legible_in(Shell *shell, int shape_count, const char *situation) {
    const int percents[] = {100, PERCENT_UNDER_A_CAPTION};
    for (int i = 0; i < shape_count; i++) {
        resize(shell, shapes[i]);
        for (int at = 0; at < (shell->model->panel == PANEL_NONE ? COUNT_OF(percents) : 1); at++) {
            const Text where =
                text_of("%s, %s, in %d%% of %dx%d", situation, model_status(shell->model).text,
                        percents[at], shell->width, shell->height);
            assert_large(shell, percents[at], where.text);
            assert_apart(where.text);
        }
    }
    resize(shell, shapes[0]);
    assert_tidy(shell, situation);
}

static void assert_legible(Shell *shell, const char *situation) {
    assert_legible_in(shell, COUNT_OF(shapes), situation);
}

static void let_camera_arrive(Shell *shell) {
    let_finish(shell->model);
    for (int frame = 0; frame < 25 && model_screen(shell->model)->shows_tree; frame++) {
        model_tick(shell->model, shell->model->now + TICK_SECONDS);
        give(shell, UI_NOTHING);
    }
}

static void assert_legible_throughout(Shell *shell, int shape_count, const char *situation) {
    assert_legible_in(shell, shape_count, situation);
    repeat(shell->model, COMMAND_STEP_FORWARD, 4);
    let_camera_arrive(shell);
    assert_legible_in(shell, shape_count, situation);
    once(shell->model, COMMAND_SKIP_FORWARD);
    let_camera_arrive(shell);
    assert_legible_in(shell, shape_count, situation);
}

static Shell *present(Scene scene, Screen screen) {
    scene.screen = screen;
    scene.is_presenting = true;
    return open_shell_on(&scene);
}

static void assert_every_algorithm_is_legible(Screen screen, const char *board,
                                              const char *options) {
    Shell *shell = present(scene_of(board, options), screen);
    for (int i = 0; i < algorithm_count(); i++) {
        const Text chosen = text_of("-a %s %s", algorithm_at(i)->name, options);
        configure(shell->model, chosen.text);
        assert_legible_throughout(shell, 2, chosen.text);
        press(shell, "P");
        assert_legible_in(shell, 2, text_of("%s, after P", chosen.text).text);
        press(shell, "P");
    }
    shell_destroy(shell);
}

static void move_the_pointer(Shell *shell) {
    give(shell, UI_NOTHING);
    let_pass(shell->model, 1);
    shell_move_pointer(shell, (Point){shell->ui.pointer.x == 0 ? 9 : 0, 0});
    give(shell, UI_NOTHING);
}

static void choose_size(Shell *shell, BoardSize size) {
    perform(shell->model,
            (Command){.kind = COMMAND_SET_SHUFFLE, .shuffle = {.kind = SHUFFLE_UNIFORM}});
    perform(shell->model, (Command){.kind = COMMAND_SET_SIZE, .size = size});
    let_finish(shell->model);
}

TEST(every_algorithm_is_legible_on_solve_and_on_tree) {
    assert_every_algorithm_is_legible(SCREEN_SOLVE, SMALL_BOARD, "--max-expanded 200");
    assert_every_algorithm_is_legible(SCREEN_TREE, SMALL_BOARD, "--max-expanded 200");
}

TEST(solve_is_legible_in_its_other_states) {
    Shell *shell =
        present(scene_of(SIX_MOVES, "-a astar:euclidean --weight 1.5 --cost tile"), SCREEN_SOLVE);
    assert_legible_throughout(shell, COUNT_OF(shapes), "with costs");
    press(shell, "M");
    assert_legible(shell, "the enlarged map");
    press(shell, "O");
    settle(shell->model);
    assert_legible_in(shell, 2, "the enlarged map with contours");
    press(shell, "H");
    let_finish(shell->model);
    assert_legible(shell, "by hand");
    press(shell, "E");
    assert_legible(shell, "the editor");
    shell_destroy(shell);
}

TEST(large_boards_are_legible_on_every_screen) {
    const BoardSize sizes[] = {{4, 4}, {10, 10}, {2, 10}};
    for (Screen screen = SCREEN_SOLVE; screen <= SCREEN_TREE; screen++) {
        Shell *shell = present(scene_of(SMALL_BOARD, "--max-expanded 50"), screen);
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            choose_size(shell, sizes[i]);
            assert_legible_throughout(shell, 2, text_of("screen %d, size %d", screen, i).text);
        }
        shell_destroy(shell);
    }
}

TEST(an_unsolvable_board_is_legible) {
    const char *const boards[] = {UNSOLVABLE_BOARD, "15 14 13 12/11 10 9 8/7 6 5 4/3 2 1 0"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Shell *shell = present(scene_of(boards[i], ""), i == 0 ? SCREEN_SOLVE : SCREEN_TREE);
        assert_legible(shell, boards[i]);
        assert_non_null(label_of("Goal: even") ? label_of("Start: odd") : label_of("Start: even"));
        press(shell, "E");
        assert_legible(shell, "the editor of an unsolvable board");
        shell_destroy(shell);
    }
}

TEST(two_to_four_lanes_are_legible) {
    const Entrants entrants = {{"-a iddfs --max-expanded 9", "-a hill", "-a bfs", "-a dfs"}};
    Shell *shell = present(race_scene(SMALL_BOARD, entrants), SCREEN_COMPARE);
    for (int lanes = 4; lanes >= 2; lanes--) {
        assert_int_equal(model_race(shell->model)->lane_count, lanes);
        assert_legible_throughout(shell, lanes == 4 ? COUNT_OF(shapes) : 2,
                                  text_of("%d lanes", lanes).text);
        perform(shell->model, (Command){.kind = COMMAND_REMOVE_LANE, .lane = 0});
    }
    shell_destroy(shell);
}

TEST(the_tree_keeps_its_numbers_and_can_be_quizzed) {
    Shell *shell = present(scene_of("1 2 3/4 5 6/0 7 8", "-a astar"), SCREEN_TREE);
    assert_legible_throughout(shell, COUNT_OF(shapes), "a small tree");
    let_camera_arrive(shell);
    read_labels(shell, 100);
    const char *const words[] = {"0+2=2", "1+3=4", "2+0=2", "8", "R", "goal"};
    for (int i = 0; i < COUNT_OF(words); i++)
        assert_non_null(label_of(words[i]));
    once(shell->model, COMMAND_RESTART);
    repeat(shell->model, COMMAND_FINE_FORWARD, 4);
    assert_legible_in(shell, 2, "a fine step");
    once(shell->model, COMMAND_RESTART);
    once(shell->model, COMMAND_STEP_FORWARD);
    perform(shell->model, (Command){COMMAND_TREE_ACTION, .action = {TREE_ACTION_SWITCH_QUIZ}});
    assert_legible(shell, "a quiz");
    click(shell, "waiting node", 0);
    assert_int_equal(shell->model->tree_state.quiz.wrong, 1);
    shell->ui.pointer = POINTER_AWAY;
    let_pass(shell->model, 5);
    assert_legible(shell, "a wrong answer");
    tab_and_enter(shell, "waiting node", 1);
    assert_int_equal(shell->model->tree_state.quiz.right, 1);
    give(shell, UI_ESCAPE);
    let_pass(shell->model, 5);
    assert_legible_in(shell, 2, "after a right answer");
    shell_destroy(shell);
}

TEST(a_log_is_legible) {
    Shell *shell = present(scene_of(SIX_MOVES, "-a astar"), SCREEN_TREE);
    shell_drop_file(shell, LOG("cpp-max-heap"));
    settle(shell->model);
    let_pass(shell->model, TICK_SECONDS);
    assert_true(log_check_has_parted(&shell->model->log_check));
    assert_legible(shell, "a first difference");
    shell_destroy(shell);
}

TEST(a_study_and_its_verdicts_are_legible) {
    Scene scene = scene_of(SMALL_BOARD, "");
    scene.sampling = (Sampling){.lengths = {2, 8, 2}, .boards = 2, .seed = 1};
    Shell *shell = present(scene, SCREEN_STUDY);
    assert_legible(shell, "a study");
    once(shell->model, COMMAND_PLAY_OR_PAUSE);
    assert_legible(shell, "a finished study");
    StudyChoices choices = shell->model->study.choices;
    choices.part = STUDY_PART_ACCURACY;
    for (int weight = 1; weight <= 5; weight += 4) {
        choices.accuracy.weight = weight;
        perform(shell->model, (Command){.kind = COMMAND_SET_STUDY, .study = choices});
        assert_legible(shell, text_of("the verdict at weight %d", weight).text);
        assert_non_null(label_of(weight == 1 ? "Admissible" : "Not admissible"));
    }
    shell_destroy(shell);
}

TEST(panels_menus_notices_and_tooltips_are_large_too) {
    Shell *shell = present(scene_of(SMALL_BOARD, "-a idastar --duplicates reached"), SCREEN_TREE);
    const char *const keys[] = {"F1", "C", "Ctrl+S", "Ctrl+O"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        press(shell, keys[i]);
        settle(shell->model);
        assert_int_not_equal(shell->model->panel, PANEL_NONE);
        assert_legible_in(shell, 2, keys[i]);
        perform(shell->model, (Command){.kind = COMMAND_SHOW_PANEL, .panel = PANEL_NONE});
    }
    shell_paste(shell, "1 2 3/4 5 5");
    move_the_pointer(shell);
    point_at(shell, "play", 0);
    let_pass(shell->model, 1);
    assert_large(shell, 100, "a notice and a tooltip");
    assert_non_null(label_of("Play or pause"));
    click(shell, "presented", 0);
    assert_large(shell, 100, "the menu");
    assert_tidy(shell, "the menu");
    shell_destroy(shell);
}

TEST(the_longest_sentence_on_costs_fits_its_panel) {
    Shell *shell = present(scene_of(HARD_4X4, ""), SCREEN_TREE);
    CostForm form = {.costs.kind = COSTS_BY_TILE};
    for (int tile = 1; tile < 16; tile++)
        form.costs.prices[tile] = tile > 5 ? MAX_MOVE_COST : 1;
    configure(shell->model, "--max-expanded 9");
    perform(shell->model, (Command){.kind = COMMAND_SET_COSTS, .cost_form = form});
    perform(shell->model, (Command){.kind = COMMAND_SHOW_PANEL, .panel = PANEL_COSTS});
    assert_legible(shell, "the costs");
    press(shell, "F5");
    perform(shell->model, (Command){.kind = COMMAND_SHOW_PANEL, .panel = PANEL_COSTS});
    assert_tidy_at_every_size(shell, "the costs");
    shell_destroy(shell);
}

static void assert_tidy_both_ways(Shell *shell, const char *situation) {
    for (int i = 0; i < 2; i++) {
        assert_tidy_at_every_size(shell, situation);
        resize(shell, (WindowShape){1016, 896, 1});
        assert_tidy(shell, situation);
        press(shell, "F5");
    }
}

TEST(the_largest_values_of_h_are_not_cut) {
    static const char *const lines[] = {"-a idastar:1e9",
                                        "-a rbfs:1e9 --contours",
                                        "-a astar:1e9 -a ucs --screen compare --contours",
                                        "-a astar:1e9 --screen tree --contours",
                                        "-a idastar:1e9 --screen tree --fine-steps",
                                        "-a astar:1e9 --screen tree --fine-steps --at-fine 1",
                                        "-a astar:1e9 --screen tree --fine-steps --at-fine 3"};
    Shell *shell = open_shell(SMALL_BOARD, "");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        shell_paste(shell, text_of("tilescope '" SMALL_BOARD "' --at 3 %s", lines[i]).text);
        finish_opening(shell);
        assert_int_equal(expanded(shell->model), 3);
        assert_tidy_both_ways(shell, lines[i]);
    }
    shell_destroy(shell);
}

TEST(a_long_name_and_a_long_error_fit_their_panels) {
    Shell *shell = open_shell(SMALL_BOARD, "");
    shell_paste(shell, "tilescope 162573048 --screen compare -a hill:euclidean --sideways 3 "
                       "--restarts 2 --duplicates none --ties low-g -a bfs");
    settle(shell->model);
    perform(shell->model,
            (Command){.kind = COMMAND_SAVE, .save = {.action = SAVE_OFFER, .kind = EXPORT_TRACE}});
    assert_non_null(look_for(shell, "save lane", 0));
    assert_tidy_at_every_size(shell, "saving a lane");
    shell_paste(shell, "tilescope --size 8x8 --max-expanded 9");
    perform(shell->model, (Command){COMMAND_FORMULA, .formula = {.kind = FORMULA_BEGIN}});
    Text name = {{0}};
    memset(name.text, 'W', 92);
    perform(shell->model, (Command){COMMAND_FORMULA, .formula = {FORMULA_TYPE, name}});
    assert_contains(shell->model->own_heuristic.formula.result.words.text, "unknown name");
    assert_tidy_at_every_size(shell, "a long error");
    shell_destroy(shell);
}

TEST(it_is_entered_and_left_by_keys_and_by_mouse) {
    Shell *shell = open_shell(SMALL_BOARD, "");
    const Model *model = shell->model;
    press(shell, "F5");
    assert_true(model->is_presenting && model->is_full_screen);
    assert_null(look_for(shell, "help", 0));
    assert_null(look_for(shell, "stop presenting", 0));
    char *line = clipboard_text(model, COPY_COMMAND_LINE, &(Text){{0}});
    assert_contains(line, " --present");
    free(line);
    press(shell, "Ctrl++");
    press(shell, "M");
    for (int open = 2; open >= 0; open--) { /* the map, and the notice about the size */
        assert_true(model->is_presenting);
        give(shell, UI_ESCAPE);
    }
    assert_false(model->is_presenting || model->is_full_screen);
    assert_int_equal(model->scale_steps, 0);

    press(shell, "F11");
    choose(shell, "board menu", 0, "Present");
    move_the_pointer(shell);
    assert_non_null(look_for(shell, "stop presenting", 0));
    let_pass(shell->model, 5);
    assert_null(look_for(shell, "stop presenting", 0));
    move_the_pointer(shell);
    click(shell, "stop presenting", 0);
    assert_true(!model->is_presenting && model->is_full_screen);
    shell_destroy(shell);
}

TEST(a_chosen_size_stays_and_presenting_outlasts_the_scene) {
    Scene scene = scene_of(SMALL_BOARD, "");
    scene.width = 1024;
    scene.height = 768;
    Shell *shell = present(scene, SCREEN_SOLVE);
    const Scene next = scene_of(SIX_MOVES, "");
    assert_true(model_open_scene(shell->model, &next, &(Text){{0}}));
    assert_true(shell->model->is_presenting && !shell->model->is_full_screen);
    shell_destroy(shell);
}

/* In pixels, by the numbers on the tiles of the first card, once the camera has come to rest. */
static float card_size(Shell *shell) {
    let_camera_arrive(shell);
    read_labels(shell, 100);
    const Rect tree = place_of(shell, "tree", 0);
    for (int i = 0; i + 1 < label_count; i++) {
        const Rect *tiles[] = {&labels[i].capitals, &labels[i + 1].capitals};
        const float pitch = rect_centre(*tiles[1]).x - rect_centre(*tiles[0]).x;
        if (strcmp(labels[i].text.text, "7") == 0 && strcmp(labels[i + 1].text.text, "2") == 0 &&
            tiles[0]->y == tiles[1]->y &&
            rect_contains(rect_inset(tree, 60, 0), rect_centre(*tiles[0])))
            return pitch;
    }
    FAIL("no card shows 7 beside 2");
}

TEST(a_larger_interface_never_has_smaller_cards) {
    for (int trial = 0; trial < 6; trial++) {
        Scene scene = scene_of(SIX_MOVES, "-a astar");
        scene.screen = SCREEN_TREE;
        scene.at = 3;
        scene.is_presenting = trial >= 4;
        Shell *shell = open_shell_on(&scene);
        resize(shell, trial < 2 ? (WindowShape){1280, 800, 1} : (WindowShape){1920, 1080, 1});
        if (trial % 2 == 1) {
            move_the_pointer(shell);
            click(shell, "fit", 0);
        }
        const float first = card_size(shell);
        float before = first;
        for (int presses = 0; presses < 4; presses++) {
            press(shell, "Ctrl++");
            const float after = card_size(shell);
            assert_true(after >= before);
            before = after;
        }
        assert_true(before > first);
        shell_destroy(shell);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_is_legible_on_solve_and_on_tree),
        cmocka_unit_test(solve_is_legible_in_its_other_states),
        cmocka_unit_test(large_boards_are_legible_on_every_screen),
        cmocka_unit_test(an_unsolvable_board_is_legible),
        cmocka_unit_test(two_to_four_lanes_are_legible),
        cmocka_unit_test(the_tree_keeps_its_numbers_and_can_be_quizzed),
        cmocka_unit_test(a_log_is_legible),
        cmocka_unit_test(a_long_name_and_a_long_error_fit_their_panels),
        cmocka_unit_test(the_longest_sentence_on_costs_fits_its_panel),
        cmocka_unit_test(the_largest_values_of_h_are_not_cut),
        cmocka_unit_test(a_study_and_its_verdicts_are_legible),
        cmocka_unit_test(panels_menus_notices_and_tooltips_are_large_too),
        cmocka_unit_test(it_is_entered_and_left_by_keys_and_by_mouse),
        cmocka_unit_test(a_chosen_size_stays_and_presenting_outlasts_the_scene),
        cmocka_unit_test(a_larger_interface_never_has_smaller_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
