/* The Solve screen in every state, at every size: nothing cut, overlapping or out of the window. */
#include "app/inspect.h"
#include "app/user.h"

#include "support/testing.h"

#define SMALL_BOARD "4 5 0/1 2 3"

/* More than a day of the fastest search, the highest depth limit, and more moves than a search
 * with a heuristic makes even on a 10x10. */
static const uint64_t HUGE_COUNT = 9999999999999;
static const uint32_t HUGE_DEPTH = MAX_DEPTH_LIMIT;
static const uint32_t INFORMED_DEPTH = 99999;

static void assert_tidy_now(Shell *shell) {
    const Model *model = shell->model;
    const Text situation =
        text_of("%s on %dx%d, %s", config_text(&first_lane(model)->config).text,
                model->start.size.columns, model->start.size.rows, model_status(model).text);
    assert_tidy_at_every_size(shell, situation.text);
}

static void assert_tidy_throughout(Shell *shell) {
    const CommandKind run[] = {COMMAND_RESTART, COMMAND_PLAY_OR_PAUSE, COMMAND_STEP_FORWARD,
                               COMMAND_SKIP_FORWARD, COMMAND_SKIP_FORWARD};
    for (int i = 0; i < COUNT_OF(run); i++) {
        once(shell->model, run[i]);
        assert_tidy_now(shell);
    }
}

static void assert_tidy_for_every_algorithm(const char *board, const char *options) {
    Shell *shell = open_shell(board, options);
    for (int i = 0; i < algorithm_count(); i++) {
        configure(shell->model, text_of("-a %s %s", algorithm_at(i)->name, options).text);
        assert_tidy_throughout(shell);
    }
    shell_destroy(shell);
}

TEST(every_algorithm_from_ready_to_solved_or_stuck) {
    assert_tidy_for_every_algorithm(SMALL_BOARD, "");
}

TEST(every_algorithm_at_a_limit) {
    assert_tidy_for_every_algorithm(HARD_4X4, "--max-expanded 50");
}

TEST(every_other_ending) {
    const char *const endings[][2] = {
        {UNSOLVABLE_BOARD, ""},
        {"2 1 3/4 5 0", "-a bfs --no-parity-check"},
        {"2 1 3/4 5 0", "-a hill --no-parity-check"},
        {"2 1 3/4 5 0", "-a dls --no-parity-check"},
        {"2 1 3/4 5 0", "-a iddfs --no-parity-check --max-expanded 50"},
        {"1 2 3/4 5 0", ""},
        {SMALL_BOARD, "-a dfs --duplicates none --max-expanded 50"},
        {SMALL_BOARD, "-a astar:euclidean --weight 999.75 --duplicates expanded --ties fifo"},
    };
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Shell *shell = open_shell(endings[i][0], endings[i][1]);
        assert_tidy_throughout(shell);
        shell_destroy(shell);
    }
}

TEST(a_solution_of_45002_moves) {
    Shell *shell = open_shell(COURSE_BOARD, "-a dfs");
    repeat(shell->model, COMMAND_SKIP_FORWARD, 2);
    assert_tidy_now(shell);
    shell_destroy(shell);
}

/* Letters have whole sizes in pixels, so at some scales they come out wider than at others. */
TEST(the_longest_headline_at_scales_in_between) {
    Shell *shell = open_shell("1 6 2/5 7 3/0 4 8", "");
    once(shell->model, COMMAND_SKIP_FORWARD);
    for (int percent = 101; percent <= 110; percent++) {
        resize(shell, (WindowShape){9 * percent, 880, percent / 100.0});
        assert_tidy(shell, "solved");
    }
    shell_destroy(shell);
}

TEST(boards_from_2x2_to_10x10) {
    const BoardSize sizes[] = {{2, 2}, {4, 4}, {5, 5},   {6, 6},  {7, 7},
                               {8, 8}, {9, 9}, {10, 10}, {10, 2}, {2, 10}};
    Shell *shell = open_shell(SMALL_BOARD, "--max-expanded 50");
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        perform(shell->model, (Command){.kind = COMMAND_SET_SIZE, .size = sizes[i]});
        assert_tidy_now(shell);
        once(shell->model, COMMAND_SKIP_FORWARD);
        assert_tidy_now(shell);
    }
    shell_destroy(shell);
}

static void fill_results(Model *model) {
    for (int i = 0; i < MAX_RESULTS; i++) {
        configure(model,
                  text_of("-a %s:conflict --order %s --goal-test generate --max-expanded 999",
                          algorithm_at(i % algorithm_count())->name,
                          move_order_text(move_order_at(i + 1)).text)
                      .text);
        once(model, COMMAND_SKIP_FORWARD);
    }
    assert_int_equal(model->results.count, MAX_RESULTS);
}

static void show_panel(Shell *shell, Panel panel) {
    perform(shell->model, (Command){.kind = COMMAND_SHOW_PANEL, .panel = panel});
}

TEST(every_panel_and_its_tooltips) {
    const Panel panels[] = {PANEL_NONE, PANEL_HELP,    PANEL_RULES,  PANEL_SHUFFLE,
                            PANEL_SIZE, PANEL_RESULTS, PANEL_NOTABLE};
    Shell *shell = open_shell(SMALL_BOARD, "");
    fill_results(shell->model);
    shell->model->shuffle.walk = SHUFFLE_MAX_WALK;
    resize(shell, window_shapes[0]);
    for (int i = 0; i < COUNT_OF(panels); i++) {
        const Text situation = text_of("panel %d", panels[i]);
        show_panel(shell, panels[i]);
        assert_tidy_at_every_size(shell, situation.text);
        assert_tooltips(shell, situation.text);
    }
    shell_destroy(shell);
}

TEST(the_rules_of_every_algorithm) {
    Shell *shell = open_shell(SMALL_BOARD, "");
    show_panel(shell, PANEL_RULES);
    for (int i = 0; i < algorithm_count(); i++) {
        configure(shell->model, text_of("-a %s --duplicates %s", algorithm_at(i)->name,
                                        duplicates_words[i % DUPLICATES_COUNT].name)
                                    .text);
        assert_tidy_now(shell);
    }
    shell_destroy(shell);
}

TEST(every_menu) {
    const struct {
        Panel panel;
        const char *name;
    } menus[] = {{PANEL_NONE, "size"},   {PANEL_NONE, "goal"},       {PANEL_NONE, "heuristic"},
                 {PANEL_RULES, "order"}, {PANEL_RULES, "goal test"}, {PANEL_RULES, "duplicates"},
                 {PANEL_RULES, "ties"}};
    Shell *shell = open_shell(SMALL_BOARD, "");
    for (int i = 0; i < COUNT_OF(menus); i++) {
        show_panel(shell, menus[i].panel);
        click(shell, menus[i].name, 0);
        assert_non_null(look_for(shell, "menu item", 0));
        assert_tidy_at_every_size(shell, menus[i].name);
        give(shell, UI_ESCAPE);
    }
    shell_destroy(shell);
}

static void inflate_counters(SearchCounters *counters) {
    counters->expanded = counters->generated = HUGE_COUNT;
    counters->frontier = counters->max_frontier = UINT32_MAX;
    counters->bytes = counters->peak_bytes = (uint64_t)999 << 30;
    counters->round = HUGE_DEPTH;
    counters->seconds = 99999;
}

/* No test can wait for such numbers, so they are written into the model. */
static void inflate(Model *model) {
    Lane *lane = &model->races[model->screen].lanes[0];
    inflate_counters(&lane->now.counters);
    inflate_counters(&lane->result.counters);
    const bool is_informed = config_heuristic(&lane->config) != NULL;
    lane->now.node.g = lane->now.node.depth = is_informed ? INFORMED_DEPTH : HUGE_DEPTH;
    lane->now.counters.bound = lane->now.node.depth;
    lane->now.node.h = 999.99;
    lane->now.node.f = INFORMED_DEPTH + 0.99;
    for (int series = 0; series < SERIES_COUNT; series++)
        lane->samples.items[0].high[series] = UINT32_MAX;
    for (int i = 0; i < model->results.count; i++) {
        inflate_counters(&model->results.items[i].counters);
        model->results.items[i].length = HUGE_DEPTH;
    }
}

TEST(very_large_numbers) {
    const CommandKind run[] = {COMMAND_STEP_FORWARD, COMMAND_SKIP_FORWARD, COMMAND_SKIP_FORWARD};
    Shell *shell = open_shell(SMALL_BOARD, "");
    for (int i = 0; i < algorithm_count(); i++) {
        for (int commands = 1; commands <= COUNT_OF(run); commands++) {
            configure(shell->model, text_of("-a %s --depth-limit %u --max-expanded 100000",
                                            algorithm_at(i)->name, HUGE_DEPTH)
                                        .text);
            for (int done = 0; done < commands; done++)
                once(shell->model, run[done]);
            inflate(shell->model);
            assert_tidy_now(shell);
        }
    }
    shell->model->panel = PANEL_RESULTS;
    assert_tidy_now(shell);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_from_ready_to_solved_or_stuck),
        cmocka_unit_test(every_algorithm_at_a_limit),
        cmocka_unit_test(every_other_ending),
        cmocka_unit_test(a_solution_of_45002_moves),
        cmocka_unit_test(the_longest_headline_at_scales_in_between),
        cmocka_unit_test(boards_from_2x2_to_10x10),
        cmocka_unit_test(every_panel_and_its_tooltips),
        cmocka_unit_test(the_rules_of_every_algorithm),
        cmocka_unit_test(every_menu),
        cmocka_unit_test(very_large_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
