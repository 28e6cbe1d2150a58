/* Seeded random input on every screen. TILESCOPE_MONKEY_ACTIONS sets how much for each screen, and
 * TILESCOPE_MONKEY_SEED which. The threads are not waited for after each action, so that input
 * meets them at work; a seed therefore repeats a run closely, but not always exactly. */
#include "tilescope/puzzle/parity.h"

#include "app/inspect.h"
#include "app/monkey.h"
#include "app/user.h"

#include "gfx/picture.h"
#include "model/racing.h"
#include "support/folder.h"
#include "support/patience.h"
#include "support/testing.h"

#include <glob.h>

enum { USUAL_ACTIONS = 100, ACTIONS_BETWEEN_PICTURES = 45, ACTIONS_BETWEEN_AUDITS = 25 };

/* How many actions ended in each state, which shows that a long run got everywhere. */
typedef struct {
    int in_editor, by_hand, with_picture, with_board_list, saving;
} Whereabouts;

static void assert_permutation(const Board *board, BoardSize size) {
    bool is_seen[MAX_CELLS] = {false};
    assert_true(size_equal(board->size, size));
    for (int cell = 0; cell < size_cells(size); cell++) {
        assert_in_range(board->tiles[cell], 0, size_cells(size) - 1);
        assert_false(is_seen[board->tiles[cell]]);
        is_seen[board->tiles[cell]] = true;
    }
    assert_int_equal(board->tiles[board->blank], BLANK);
}

static void assert_sound_boards(const Model *model) {
    const Race *race = model_race(model);
    const BoardSize size = model->start.size;
    assert_permutation(&model->start, size);
    assert_permutation(&model->goal_board, size);
    for (int i = 0; i < race->lane_count && model->screen != SCREEN_STUDY; i++) {
        assert_permutation(model_board_on_show(model, &race->lanes[i]), size);
        assert_permutation(&race->lanes[i].motion.board, size);
    }
    for (int side = 0; side < SIDE_COUNT && model->editor.is_open; side++)
        assert_permutation(&model->editor.boards[side], size);
    if (model->hand.is_playing)
        assert_true(parity_can_reach(&model->start, &model->hand.board));
}

/* A study or a search for a count may take long, and is left to run. */
static void audit_the_race(Model *model) {
    if (model->screen == SCREEN_STUDY)
        return;
    const Patience patience = patience_for("the lanes to settle");
    for (model_tick(model, model->now);
         !race_is_settled(model_race(model)) || model->is_mapping || model->tree_state.is_growing;
         model_tick(model, model->now))
        patience_wait(&patience);
    assert_lanes_follow_the_engine(model);
}

static void note_whereabouts(Whereabouts *seen, const Model *model) {
    seen->in_editor += model->editor.is_open;
    seen->by_hand += model_shows_hand(model);
    seen->with_picture += tile_style_picture(&model->tile_style) != NULL;
    seen->with_board_list += model->list.count > 1;
    seen->saving += model->panel == PANEL_SAVE;
}

static void assert_shared_costs(const Model *model) {
    const Race *race = model_race(model);
    assert_true(costs_check_size(&model->costs, model->start.size, &(Text){{0}}));
    for (int i = 0; i < race->lane_count; i++)
        assert_true(costs_equal(config_costs(&race->lanes[i].config), &model->costs));
}

static void look_it_over(Shell *shell, Screen screen, uint64_t done) {
    Model *model = shell->model;
    assert_sound_boards(model);
    assert_shared_costs(model);
    assert_tidy(shell, text_of("after action %s", figure_count(done).text).text);
    if (done % ACTIONS_BETWEEN_PICTURES == 0 && shell->width < 2 * USUAL_WIDTH) {
        Canvas picture = take_picture(shell);
        picture_free(&picture);
    }
    if (done % ACTIONS_BETWEEN_AUDITS == 0) {
        audit_the_race(model);
        if (model->screen != screen)
            model_apply(model, &(Command){.kind = (CommandKind)(COMMAND_SOLVE_SCREEN + screen)});
    }
}

static void assert_no_temporary_file_is_left(void) {
    glob_t found;
    assert_int_equal(glob("*.part", 0, NULL, &found), GLOB_NOMATCH);
}

static void let_loose_on(Screen screen) {
    const uint64_t count = monkey_action_count(USUAL_ACTIONS);
    Monkey monkey = monkey_open(screen, count > USUAL_ACTIONS);
    Whereabouts seen = {0};
    monkey_lay_out_files();
    for (uint64_t done = 1; done <= count; done++) {
        monkey_act(&monkey);
        note_whereabouts(&seen, monkey.shell->model);
        look_it_over(monkey.shell, screen, done);
    }
    shell_destroy(monkey.shell);
    assert_no_temporary_file_is_left();
    print_message("%d in the editor, %d by hand, %d with a picture, %d with a list, %d in the save "
                  "panel; %d files saved\n",
                  seen.in_editor, seen.by_hand, seen.with_picture, seen.with_board_list,
                  seen.saving, monkey.files_saved);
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
        test_in_folder(solve_stands_up_to_random_input),
        test_in_folder(compare_stands_up_to_random_input),
        test_in_folder(tree_stands_up_to_random_input),
        test_in_folder(study_stands_up_to_random_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
