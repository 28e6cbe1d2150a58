/* The words that end the window's title. */
#include "model/drive.h"

#include "support/testing.h"

TEST(the_status_follows_a_run_there_and_back) {
    Model *model = open_model(COURSE_BOARD, "-a astar");
    assert_status(model, "ready");
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_pass(model, 1);
    assert_status(model, "searching");
    once(model, COMMAND_PLAY_OR_PAUSE);
    assert_status(model, "paused");
    once(model, COMMAND_SKIP_FORWARD);
    assert_status(model, "solved in 20 moves");
    once(model, COMMAND_STEP_BACK);
    assert_status(model, "paused");
    once(model, COMMAND_RESTART);
    assert_status(model, "ready");
    model_destroy(model);
}

TEST(every_ending_has_its_words_and_comes_to_rest) {
    const struct {
        const char *start;
        const char *options;
        const char *status;
    } endings[] = {
        {"1 2 3/4 5 0", "-a astar", "solved in 0 moves"},
        {"1 2 3/4 0 5", "-a astar", "solved in 1 move"},
        {"0 3/2 1/4 7/5 6", "-a dfs", "solved in 2714 moves"},
        {"2 1 3/4 5 0", "-a bfs --no-parity-check", "unsolvable"},
        {"4 5 0/1 2 3", "-a dls --depth-limit 5", "stuck"},
        {"4 5 0/1 2 3", "-a dls --depth-limit 0", "stuck"},
        {"4 5 0/1 2 3", "-a bfs --max-expanded 100", "limit reached"},
        {"4 5 0/1 2 3", "-a bfs --max-expanded 0", "limit reached"},
    };
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Model *model = open_model(endings[i].start, endings[i].options);
        once(model, COMMAND_PLAY_OR_PAUSE);
        let_finish(model);
        assert_status(model, endings[i].status);
        assert_true(race_is_done(model_race(model)));
        model_destroy(model);
    }
}

TEST(an_unsolvable_board_is_told_before_play) {
    Model *model = open_model(UNSOLVABLE_BOARD, "-a bfs");
    assert_status(model, "unsolvable");
    for (CommandKind kind = COMMAND_PLAY_OR_PAUSE; kind <= COMMAND_RESTART; kind++) {
        once(model, kind);
        assert_status(model, "unsolvable");
        assert_false(model_is_animating(model));
    }
    model_destroy(model);
}

TEST(breadth_first_on_a_hard_4x4_ends_at_the_memory_limit_with_advice) {
    Scene scene = scene_of(HARD_4X4, "-a bfs");
    scene.shared.limits.bytes = 2 << 20;
    scene.memory_is_chosen = true;
    Model *model = open_scene(&scene);
    once(model, COMMAND_SKIP_FORWARD);
    assert_status(model, "limit reached");
    assert_contains(first_lane(model)->result.advice.text, "IDA*");
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_status_follows_a_run_there_and_back),
        cmocka_unit_test(every_ending_has_its_words_and_comes_to_rest),
        cmocka_unit_test(an_unsolvable_board_is_told_before_play),
        cmocka_unit_test(breadth_first_on_a_hard_4x4_ends_at_the_memory_limit_with_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
