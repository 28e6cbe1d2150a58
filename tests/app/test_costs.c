/* Move costs and the rules of real programs in the window. The costs of the best paths come from a
 * separate Dijkstra search. */
#include "app/inspect.h"
#include "app/user.h"

#include "tilescope/export/clipboard_text.h"
#include "tilescope/model/race/lineup.h"

#include "support/testing.h"

#include <stdlib.h>

/* By tile number, its 12 moves cost 59, and its cheapest solution has 16 and costs 51. */
static const char BOARD[] = "5 1 3/4 0 2/7 8 6";

static void assert_costs(const Model *model, const char *costs) {
    assert_string_equal(costs_text(&model->costs).text, costs);
    for (int i = 0; i < model_race(model)->lane_count; i++)
        assert_string_equal(costs_text(&model_race(model)->lanes[i].config.costs).text, costs);
}

static void show_panel(Shell *shell, Panel panel) {
    perform(shell->model, (Command){.kind = COMMAND_SHOW_PANEL, .panel = panel});
}

TEST(costs_are_chosen_by_mouse_and_by_keyboard_and_hold_everywhere) {
    Shell *shell = open_shell(BOARD, "");
    Model *model = shell->model;
    choose(shell, "board menu", 0, "Move costs…");
    click(shell, "cost kind", COSTS_BY_DIRECTION);
    assert_costs(model, "unit");
    click(shell, "price", MORE);
    assert_costs(model, "U=2");
    assert_tidy_at_every_size(shell, "prices by direction");
    give(shell, UI_ESCAPE);
    choose_by_keys(shell, "board menu", 0, "Move costs…");
    tab_and_enter(shell, "cost kind", COSTS_BY_TILE);
    tab_and_enter(shell, "price", 4);
    type(shell, "30");
    give(shell, UI_ENTER);
    assert_costs(model, "4=30");
    give(shell, UI_ESCAPE);
    once(model, COMMAND_SHUFFLE);
    once(model, COMMAND_NEXT_ALGORITHM);
    once(model, COMMAND_COMPARE_SCREEN);
    once(model, COMMAND_ADD_LANE);
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        once(model, (CommandKind)(COMMAND_SOLVE_SCREEN + screen));
        assert_costs(model, "4=30");
        assert_tidy_at_every_size(shell, "a screen under costs");
        char *line = clipboard_text(model, COPY_COMMAND_LINE, &(Text){{0}});
        assert_contains(line, "--cost '4=30'");
        free(line);
    }
    click(shell, "study part", STUDY_PART_ACCURACY);
    settle(model);
    assert_tidy_at_every_size(shell, "the accuracy under costs");
    shell_destroy(shell);
}

TEST(a_smaller_board_drops_the_prices_of_its_missing_tiles_until_undo) {
    Shell *shell = open_shell(BOARD, "--cost 2=5,8=1000");
    Model *model = shell->model;
    perform(model, (Command){.kind = COMMAND_SET_SIZE, .size = {3, 2}});
    assert_costs(model, "2=5");
    assert_contains(model->notice.text.text, "Tiles above 5");
    once(model, COMMAND_UNDO);
    assert_costs(model, "2=5,8=1000");
    once(model, COMMAND_REDO);
    assert_costs(model, "2=5");
    perform(model, (Command){.kind = COMMAND_SET_SIZE, .size = {10, 10}});
    show_panel(shell, PANEL_COSTS);
    choose(shell, "price page", 0, "Tiles 91 to 99");
    assert_non_null(look_for(shell, "price", 99));
    assert_tidy_at_every_size(shell, "the prices of the largest board");
    shell_destroy(shell);
}

TEST(the_lesson_shows_that_the_fewest_moves_are_not_the_cheapest) {
    Shell *shell = open_shell("1 2 3/0 4 6/7 5 8", "");
    Model *model = shell->model;
    choose(shell, "learn", 0, "5. Uniform cost");
    settle(model);
    once(model, COMMAND_SKIP_FORWARD);
    const Text commentary = race_commentary(model_race(model), NAME_USUAL);
    assert_contains(commentary.text, "12 moves (cost 59)");
    assert_contains(commentary.text, "16 moves (cost 51)");
    assert_int_equal(model_true_cost(model, &model->start), 51);
    assert_false(model_is_cheapest(model, &first_lane(model)->result));
    assert_tidy_at_every_size(shell, "the lesson on costs");
    once(model, COMMAND_UNDO);
    assert_costs(model, "unit");
    shell_destroy(shell);
}

TEST(hints_lead_along_a_cheapest_path_and_the_game_is_priced) {
    Model *model = open_model(BOARD, "--cost tile");
    const Hand *hand = &model->hand;
    once(model, COMMAND_HINT);
    while (model->hint.move != MOVE_NONE) {
        assert_int_equal(hand_cost(hand, &model->costs) + model->hint.left, 51);
        const int cell = size_neighbour(hand->board.size, hand->board.blank, model->hint.move);
        perform(model, (Command){.kind = COMMAND_SLIDE, .cell = cell});
    }
    assert_int_equal(hand_cost(hand, &model->costs), 51);
    perform(model, (Command){.kind = COMMAND_SET_COSTS, .cost_form = {UNIT_COSTS, 0}});
    assert_int_equal(hand_cost(hand, &model->costs), 16);
    repeat(model, COMMAND_UNDO, 16);
    assert_int_equal(hand_cost(hand, &(Costs){COSTS_BY_DIRECTION, {2, 3, 5, 7}}), 0);
    model_destroy(model);
}

TEST(huge_costs_are_tidy) {
    Shell *shell = open_shell(BOARD, "-a dfs --cost U=1000,D=1000,L=999,R=1000");
    Model *model = shell->model;
    once(model, COMMAND_SKIP_FORWARD);
    assert_tidy_at_every_size(shell, "a long solution");
    configure(model, "-a rows");
    once(model, COMMAND_SKIP_FORWARD);
    show_panel(shell, PANEL_RESULTS);
    assert_tidy_at_every_size(shell, "the results");
    show_panel(shell, PANEL_NONE);
    once(model, COMMAND_RESTART);
    let_finish(model);
    once(model, COMMAND_HINT);
    while (model->hint.move != MOVE_NONE) {
        const Board *board = &model->hand.board;
        perform(model,
                (Command){.kind = COMMAND_SLIDE,
                          .cell = size_neighbour(board->size, board->blank, model->hint.move)});
    }
    assert_int_equal(model->hand.moves, 12);
    assert_tidy_at_every_size(shell, "solved by hand");
    once(model, COMMAND_TREE_SCREEN);
    configure(model, "-a astar:manhattan-cost");
    repeat(model, COMMAND_STEP_FORWARD, 3);
    perform(model, (Command){.kind = COMMAND_TREE_ACTION,
                             .action = {.kind = TREE_ACTION_SELECT, .node = 1}});
    assert_tidy_at_every_size(shell, "a selected node");
    shell_destroy(shell);
}

TEST(the_rules_panel_offers_only_what_applies) {
    Shell *shell = open_shell(BOARD, "");
    const SearchConfig *config = &first_lane(shell->model)->config;
    show_panel(shell, PANEL_RULES);
    click(shell, "count blank", 0);
    assert_true(config->counts_blank);
    for (Ties ties = TIES_HEAPQ; ties < TIES_DEFAULT; ties++) {
        choose(shell, "ties", 0, ties_words[ties].title);
        assert_int_equal(config->ties, ties);
        assert_tidy_at_every_size(shell, ties_words[ties].name);
    }
    choose(shell, "duplicates", 0, "When taken");
    assert_int_equal(config->duplicates, DUPLICATES_LATE);
    assert_tidy_at_every_size(shell, "late");
    click(shell, "usual rules", 0);
    assert_false(config->counts_blank);
    configure(shell->model, "-a rbfs:conflict");
    assert_null(look_for(shell, "count blank", 0));
    choose(shell, "duplicates", 0, "None");
    assert_int_equal(config->duplicates, DUPLICATES_NONE);
    click(shell, "duplicates", 0);
    assert_non_null(look_for(shell, "menu item", 2));
    assert_null(look_for(shell, "menu item", 3));
    shell_destroy(shell);
}

TEST(a_search_with_many_rules_fits_the_menu_of_lanes) {
    Shell *shell = open_shell(BOARD, "");
    once(shell->model, COMMAND_COMPARE_SCREEN);
    configure(shell->model, "-a beam:misplaced --count-blank --duplicates none --ties heapq");
    press(shell, "M");
    click(shell, "map lane", 0);
    assert_tidy(shell, "the menu of lanes");
    shell_destroy(shell);
}

TEST(nilsson_gives_way_when_the_goal_is_no_longer_the_spiral) {
    Model *model = open_model("2 8 3/1 6 4/7 0 5", "");
    perform(model, (Command){.kind = COMMAND_SET_GOAL, .goal = GOAL_SPIRAL});
    configure(model, "-a astar:nilsson");
    assert_string_equal(first_lane(model)->config.heuristic->name, "nilsson");
    perform(model, (Command){.kind = COMMAND_SET_GOAL, .goal = GOAL_LAST});
    assert_string_equal(first_lane(model)->config.heuristic->name, "manhattan");
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(costs_are_chosen_by_mouse_and_by_keyboard_and_hold_everywhere),
        cmocka_unit_test(a_smaller_board_drops_the_prices_of_its_missing_tiles_until_undo),
        cmocka_unit_test(the_lesson_shows_that_the_fewest_moves_are_not_the_cheapest),
        cmocka_unit_test(hints_lead_along_a_cheapest_path_and_the_game_is_priced),
        cmocka_unit_test(huge_costs_are_tidy),
        cmocka_unit_test(the_rules_panel_offers_only_what_applies),
        cmocka_unit_test(a_search_with_many_rules_fits_the_menu_of_lanes),
        cmocka_unit_test(nilsson_gives_way_when_the_goal_is_no_longer_the_spiral),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
