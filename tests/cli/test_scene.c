/* What the command line hands to the window, seen by standing in for the window. */
#include "cli/program.h"
#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

#include "tilescope/cli/cli.h"
#include "tilescope/search/algorithm.h"
#include "tilescope/search/heuristic.h"

enum { WINDOW_CODE = 7, MAX_ARGUMENTS = 32 };

static Scene opened;

static int keep_scene(const Scene *scene) {
    opened = *scene;
    return WINDOW_CODE;
}

static Scene scene_of(const char *const *arguments) {
    static Text words[MAX_ARGUMENTS];
    char *argv[MAX_ARGUMENTS + 1] = {words[0].text};
    int argc = 1;
    for (; arguments[argc - 1]; argc++) {
        words[argc] = text_of("%s", arguments[argc - 1]);
        argv[argc] = words[argc].text;
    }
    assert_int_equal(cli_main(argc, argv, keep_scene), WINDOW_CODE);
    return opened;
}

TEST(no_arguments_mean_a_fresh_3x3_under_a_star) {
    const Scene scene = scene_of(ARGS(NULL));
    assert_false(scene.has_start || scene.play || scene.memory_is_chosen);
    assert_true(scene.size.columns == 3 && scene.size.rows == 3);
    assert_true(scene.shuffle.kind == SHUFFLE_WALK && scene.shuffle.walk == 50);
    assert_true(scene.goal.kind == GOAL_LAST && scene.speed.kind == SPEED_AUTO);
    assert_true(scene.scale == 0 && scene.width == 0 && scene.config_count == 0);
    assert_string_equal(scene.shared.algorithm->name, "astar");
    assert_true(scene_of(ARGS(NULL)).seed != scene.seed);
}

TEST(the_window_options_are_passed_on) {
    const Scene scene = scene_of(ARGS("--screen", "solve", "--theme", "light", "--scale", "1.5",
                                      "--window", "1024x768", "--at", "12", "--play", "--speed",
                                      "30", "--quit-when-done", "--frame-stats", "--uniform",
                                      "--seed", "18446744073709551615", "--moves-of", "tile"));
    assert_true(scene.theme == THEME_LIGHT && scene.scale == 1.5 && scene.at == 12);
    assert_true(scene.width == 1024 && scene.height == 768);
    assert_true(scene.speed.kind == SPEED_FIXED && scene.speed.steps_per_second == 30);
    assert_true(scene.play && scene.quit_when_done && scene.frame_stats);
    assert_true(scene.shuffle.kind == SHUFFLE_UNIFORM && scene.seed == UINT64_MAX);
    assert_int_equal(scene.moves_of, MOVES_OF_TILE);
}

TEST(later_options_take_no_abbreviation_away) {
    const Scene scene = scene_of(ARGS("--conto", "--quiz", "--qui"));
    assert_true(scene.shows_contours && scene.has_quiz && scene.quit_when_done);
    assert_int_equal(scene.screen, SCREEN_TREE);
    assert_refused(RUN("render", "123456708", "--cont=nothing", "-o", "x.png"), "--content: ");
    assert_int_equal(scene_of(ARGS("--length", "2-4")).sampling.lengths.last, 4);
    assert_int_equal(scene_of(ARGS("--le", "2-6")).sampling.lengths.last, 6);
    assert_int_equal(RUN("shuffle", "--cou", "1").code, 0);
}

TEST(a_picture_is_read_before_the_window_opens) {
    assert_null(scene_of(ARGS(NULL)).picture);
    const Scene scene = scene_of(ARGS("--picture", "builtin", "--no-numbers"));
    assert_true(scene.picture && scene.hides_numbers);
    assert_refused(RUN("--picture", TILESCOPE_EXECUTABLE), "is not a PNG or JPEG image");
    assert_refused(RUN("--picture", TILESCOPE_SOURCE_DIR), "is a folder");
}

TEST(the_size_follows_the_board_or_the_goal) {
    Scene scene = scene_of(ARGS("4 1 2/5 0 3"));
    assert_true(scene.has_start && scene.size.columns == 3 && scene.size.rows == 2);
    assert_board(&scene.start, "4 1 2/5 0 3");
    scene = scene_of(ARGS("--goal", "0 1/2 3/4 5"));
    assert_true(scene.goal.kind == GOAL_CUSTOM && scene.size.columns == 2 && scene.size.rows == 3);
}

TEST(each_algorithm_starts_from_the_shared_options) {
    const Scene scene = scene_of(
        ARGS("--max-memory", "1.5G", "-a", "greedy:misplaced", "-a", "auto", "--weight", "2"));
    assert_true(scene.config_count == 2 && scene.memory_is_chosen);
    assert_string_equal(scene.configs[0].heuristic->name, "misplaced");
    assert_string_equal(scene.configs[1].algorithm->name, "astar");
    assert_string_equal(scene.configs[1].heuristic->name, "manhattan");
    assert_true(scene.configs[1].weight == 2 && scene.shared.weight == 1);
    assert_int_equal(scene.configs[1].limits.bytes, 1536 * 1024 * 1024);
}

TEST(a_distance_deals_the_first_board_as_shuffle_does) {
    const Scene scene = scene_of(ARGS("--distance", "9", "--size", "3x2", "--seed", "4"));
    const Board goal = board_of("1 2 3/4 5 0");
    int *distances = plain_distances(&goal);
    assert_int_equal(distances[plain_number_of(&scene.start)], 9);
    free(distances);
    assert_contains(RUN("shuffle", "--distance", "9", "--size", "3x2", "--seed", "4").out,
                    board_text(&scene.start).text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_arguments_mean_a_fresh_3x3_under_a_star),
        cmocka_unit_test(the_window_options_are_passed_on),
        cmocka_unit_test(later_options_take_no_abbreviation_away),
        cmocka_unit_test(a_picture_is_read_before_the_window_opens),
        cmocka_unit_test(the_size_follows_the_board_or_the_goal),
        cmocka_unit_test(each_algorithm_starts_from_the_shared_options),
        cmocka_unit_test(a_distance_deals_the_first_board_as_shuffle_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
