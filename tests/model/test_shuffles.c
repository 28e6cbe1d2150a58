#include "model/drive.h"

#include "support/plain.h"
#include "support/testing.h"

#define GOAL_3X2 "1 2 3/4 5 0"

static void shuffle_by(Model *model, ShuffleSpec spec) {
    perform(model, (Command){.kind = COMMAND_SET_SHUFFLE, .shuffle = spec});
    once(model, COMMAND_SHUFFLE);
}

static int distance_to_goal(const Model *model) {
    int *distances = plain_distances(&model->goal_board);
    const int distance = distances[plain_number_of(&model->start)];
    free(distances);
    return distance;
}

static bool are_neighbours(const Board *a, const Board *b) {
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        Board moved = *a;
        if (plain_move(&moved, move) && plain_same(&moved, b))
            return true;
    }
    return false;
}

TEST(the_usual_shuffle_shows_fifty_slides_from_the_goal_to_the_new_start) {
    Model *model = open_model(COURSE_BOARD, "");
    let_pass(model, 1);
    once(model, COMMAND_SHUFFLE);
    const Board *shown = &first_lane(model)->motion.board;
    assert_board(shown, "1 2 3/4 5 6/7 8 0");
    int slides = 0;
    while (model->now < 10 && model_is_animating(model)) {
        const Board before = *shown;
        model_tick(model, model->now + 1.0 / 60);
        assert_true(plain_same(&before, shown) || are_neighbours(&before, shown));
        slides += !plain_same(&before, shown);
    }
    assert_int_equal(slides, 50);
    assert_board(shown, board_text(&model->start).text);
    model_destroy(model);
}

TEST(a_long_walk_takes_no_longer_to_show) {
    Model *model = open_model(GOAL_3X2, "");
    shuffle_by(model, (ShuffleSpec){SHUFFLE_WALK, .walk = 100000});
    assert_true(let_finish(model) < 5);
    assert_board(&model->shuffler.walk.board, board_text(&model->start).text);
    model_destroy(model);
}

TEST(play_cuts_a_shuffle_short) {
    Model *model = open_model(GOAL_3X2, "");
    once(model, COMMAND_SHUFFLE);
    let_pass(model, 0.5);
    assert_true(model->shuffler.is_active);
    once(model, COMMAND_PLAY_OR_PAUSE);
    assert_false(model->shuffler.is_active);
    let_pass(model, 0.2);
    assert_board(&first_lane(model)->motion.board, board_text(&model->start).text);
    model_destroy(model);
}

TEST(a_shuffle_to_a_distance_is_exactly_that_far_or_as_far_as_there_is) {
    Model *model = open_model(GOAL_3X2, "");
    for (int distance = 0; distance <= 23; distance++) {
        shuffle_by(model, (ShuffleSpec){SHUFFLE_DISTANCE, .distance = distance});
        assert_int_equal(distance_to_goal(model), min_int(distance, 21));
        assert_int_equal(model_true_distance(model, &model->start), min_int(distance, 21));
    }
    model_destroy(model);
}

TEST(a_new_size_is_shuffled_to_the_distance_or_by_a_walk_if_too_large) {
    Model *model = open_model(GOAL_3X2, "");
    shuffle_by(model, (ShuffleSpec){SHUFFLE_DISTANCE, 50, 17});
    perform(model, (Command){.kind = COMMAND_SET_SIZE, .size = {2, 4}});
    assert_int_equal(distance_to_goal(model), 17);
    perform(model, (Command){.kind = COMMAND_SET_SIZE, .size = {4, 4}});
    assert_int_equal(model->shuffle.kind, SHUFFLE_WALK);
    assert_false(plain_same(&model->start, &model->goal_board));
    model_destroy(model);
}

TEST(uniform_shuffles_reach_every_solvable_board_of_the_chosen_goal) {
    Model *model = open_model("1 2/3 0", "");
    perform(model, (Command){.kind = COMMAND_SET_GOAL, .goal = GOAL_SPIRAL});
    bool was_seen[24] = {false};
    int different = 0;
    for (int shuffle = 0; shuffle < 100; shuffle++) {
        shuffle_by(model, (ShuffleSpec){.kind = SHUFFLE_UNIFORM});
        assert_int_not_equal(distance_to_goal(model), PLAIN_UNREACHABLE);
        different += !was_seen[plain_number_of(&model->start)];
        was_seen[plain_number_of(&model->start)] = true;
    }
    assert_int_equal(different, 12);
    model_destroy(model);
}

TEST(a_seed_gives_the_same_boards_again) {
    Model *one = open_model(NULL, "");
    Model *other = open_model(NULL, "");
    const Board first = one->start;
    assert_true(plain_same(&first, &other->start));
    once(one, COMMAND_SHUFFLE);
    once(other, COMMAND_SHUFFLE);
    assert_true(plain_same(&one->start, &other->start));
    assert_false(plain_same(&one->start, &first));
    model_destroy(one);
    model_destroy(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_shuffle_shows_fifty_slides_from_the_goal_to_the_new_start),
        cmocka_unit_test(a_long_walk_takes_no_longer_to_show),
        cmocka_unit_test(play_cuts_a_shuffle_short),
        cmocka_unit_test(a_shuffle_to_a_distance_is_exactly_that_far_or_as_far_as_there_is),
        cmocka_unit_test(a_new_size_is_shuffled_to_the_distance_or_by_a_walk_if_too_large),
        cmocka_unit_test(uniform_shuffles_reach_every_solvable_board_of_the_chosen_goal),
        cmocka_unit_test(a_seed_gives_the_same_boards_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
