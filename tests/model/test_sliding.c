/* Records the tiles at sixty frames a second, and holds every frame against a real puzzle. */
#include "model/drive.h"

#include "support/plain.h"
#include "support/testing.h"

static const double FRAME_SECONDS = 1.0 / 60;
static const float SLACK = 1e-4F;

typedef struct {
    TilePlace places[MAX_CELLS]; /* by tile */
    double last_cut_at;
    int cuts;
    int sliding_frames;
} LaneRecording;

typedef struct {
    Model *model;
    LaneRecording lanes[MAX_LANES];
    bool allows_quick_cuts; /* when the user changes the puzzle */
} Recording;

static bool is_whole(float coordinate) {
    return fabsf(coordinate - roundf(coordinate)) < SLACK;
}

static void locate_tiles(const Model *model, const Lane *lane, TilePlace *places) {
    const Board *board = &lane->motion.board;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        places[board->tiles[cell]] = motion_place(&lane->motion, cell, model->now);
}

/* Returns whether every tile is on a cell. */
static bool check_could_lie_on_a_table(BoardSize size, const TilePlace *places) {
    bool is_still = true;
    for (int tile = 1; tile < size_cells(size); tile++) {
        const TilePlace at = places[tile];
        assert_true(at.column >= 0 && at.column <= (float)size.columns - 1);
        assert_true(at.row >= 0 && at.row <= (float)size.rows - 1);
        if (!is_whole(at.column) && !is_whole(at.row))
            FAIL("tile %d moves diagonally", tile);
        is_still = is_still && is_whole(at.column) && is_whole(at.row);
        for (int other = 1; other < tile; other++) {
            if (fabsf(at.column - places[other].column) < 1 - SLACK &&
                fabsf(at.row - places[other].row) < 1 - SLACK)
                FAIL("tiles %d and %d overlap", other, tile);
        }
    }
    return is_still;
}

/* Sliding, a tile covers less than a cell between two frames. Anything more is a cut. */
static bool is_cut(BoardSize size, const TilePlace *before, const TilePlace *after) {
    for (int tile = 1; tile < size_cells(size); tile++) {
        if (fabsf(before[tile].column - after[tile].column) +
                fabsf(before[tile].row - after[tile].row) >
            0.99F)
            return true;
    }
    return false;
}

static void check_lane(Recording *recording, int index) {
    const Model *model = recording->model;
    const Lane *lane = &model_race(model)->lanes[index];
    const BoardSize size = model->start.size;
    LaneRecording *seen = &recording->lanes[index];
    TilePlace places[MAX_CELLS] = {{0}};
    locate_tiles(model, lane, places);
    const bool is_still = check_could_lie_on_a_table(size, places);
    seen->sliding_frames += !is_still;
    if (!model->shuffler.is_active && !model_shows_hand(model) && !recording->allows_quick_cuts &&
        !race_lane_is_over(model_race(model), lane))
        assert_true(plain_same(&lane->shown.node.board, &lane->motion.destination.board));
    if (is_cut(size, seen->places, places)) {
        assert_true(is_still);
        if (!recording->allows_quick_cuts && model->now - seen->last_cut_at < 1.0 / 3)
            FAIL("two cuts within %g s flicker", model->now - seen->last_cut_at);
        seen->last_cut_at = model->now;
        seen->cuts++;
    }
    memcpy(seen->places, places, sizeof places);
}

static Recording begin_recording(Model *model) {
    Recording recording = {.model = model};
    let_finish(model);
    for (int i = 0; i < model_race(model)->lane_count; i++) {
        locate_tiles(model, &model_race(model)->lanes[i], recording.lanes[i].places);
        recording.lanes[i].last_cut_at = -1;
    }
    return recording;
}

static void record(Recording *recording, double seconds) {
    for (long frames = lround(seconds / FRAME_SECONDS); frames > 0; frames--) {
        model_tick(recording->model, recording->model->now + FRAME_SECONDS);
        settle(recording->model);
        for (int i = 0; i < model_race(recording->model)->lane_count; i++)
            check_lane(recording, i);
    }
}

static void record_until_still(Recording *recording) {
    for (int frames = 0; model_is_animating(recording->model); frames++) {
        assert_in_range(frames, 0, 60 * 60);
        record(recording, FRAME_SECONDS);
    }
    const Lane *lane = first_lane(recording->model);
    assert_true(plain_same(&lane->motion.board, model_board_on_show(recording->model, lane)));
}

static Model *open_limited(const char *board, const Algorithm *algorithm, uint64_t seed) {
    Scene scene = scene_of(board, text_of("-a %s --max-expanded 3000", algorithm->name).text);
    scene.seed = seed;
    return open_scene(&scene);
}

TEST(every_algorithm_slides_at_every_pace) {
    static const Speed speeds[] = {{SPEED_AUTO, 0},   {SPEED_FIXED, 1},  {SPEED_FIXED, 4},
                                   {SPEED_FIXED, 16}, {SPEED_FIXED, 17}, {SPEED_FIXED, 500},
                                   {SPEED_MAX, 0}};
    for (int i = 0; i < algorithm_count() * COUNT_OF(speeds); i++) {
        const Speed speed = speeds[i % COUNT_OF(speeds)];
        Model *model = open_limited(NULL, algorithm_at(i / COUNT_OF(speeds)), 1 + i);
        Recording recording = begin_recording(model);
        perform(model, (Command){.kind = COMMAND_SET_SPEED, .speed = speed});
        once(model, COMMAND_PLAY_OR_PAUSE);
        record(&recording, 5);
        once(model, COMMAND_SKIP_FORWARD);
        record(&recording, 2.5);
        if (race_is_running(model_race(model)))
            once(model, COMMAND_PLAY_OR_PAUSE);
        record_until_still(&recording);
        model_destroy(model);
    }
}

TEST(a_solution_at_a_pace_that_can_be_followed_has_no_cut) {
    static const double rates[] = {2, 7, 16};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Model *model = open_model(COURSE_BOARD, "-a astar");
        perform(model, (Command){.kind = COMMAND_SET_SPEED, .speed = {SPEED_FIXED, rates[i]}});
        once(model, COMMAND_SKIP_FORWARD);
        perform(model, (Command){.kind = COMMAND_SEEK_MOVE, .move = 0});
        Recording recording = begin_recording(model);
        once(model, COMMAND_PLAY_OR_PAUSE);
        record_until_still(&recording);
        assert_int_equal(recording.lanes[0].cuts, 0);
        assert_true(recording.lanes[0].sliding_frames >= 2 * 20);
        model_destroy(model);
    }
}

/* The blank starts at the bottom left. Breadth-first expands the start, U, R, UU, UR, RU, RR, UUR.
 */
TEST(stepping_breadth_first_hops_between_branches_and_says_so) {
    static const char *const said[] = {"",
                                       "down 1",
                                       "back 1, down 1",
                                       "back 1, down 2",
                                       "back 1, down 1",
                                       "back 2, down 2",
                                       "back 1, down 1",
                                       "back 2, down 3"};
    Model *model = open_model("5 8 2/6 1 4/0 7 3", "-a bfs");
    Recording recording = begin_recording(model);
    for (int i = 0; i < COUNT_OF(said); i++) {
        once(model, COMMAND_STEP_FORWARD);
        record_until_still(&recording);
        assert_string_equal(model_transition_words(model, first_lane(model)).full.text, said[i]);
    }
    assert_int_equal(recording.lanes[0].cuts, 0);
    model_destroy(model);
}

/* By then A* keeps no nodes, and finds the branch from its closed table. */
TEST(late_in_a_long_search_a_step_still_knows_its_route) {
    Model *model = open_model(HARD_4X4, "-a astar");
    race_seek_position(&model->races[SCREEN_SOLVE], 30000);
    Recording recording = begin_recording(model);
    for (int i = 0; i < 10; i++) {
        once(model, COMMAND_STEP_FORWARD);
        record_until_still(&recording);
        assert_true(first_lane(model)->motion.transition.has_route);
    }
    assert_true(recording.lanes[0].sliding_frames > 0);
    model_destroy(model);
}

static Command draw_command(Random *random, BoardSize size) {
    static const CommandKind kinds[] = {
        COMMAND_STEP_FORWARD, COMMAND_STEP_FORWARD, COMMAND_STEP_BACK, COMMAND_PLAY_OR_PAUSE,
        COMMAND_SKIP_FORWARD, COMMAND_SKIP_BACK,    COMMAND_SHUFFLE,   COMMAND_UNDO,
        COMMAND_REDO,         COMMAND_SLIDE,        COMMAND_SLIDE,     COMMAND_SLIDE,
        COMMAND_SEEK};
    const CommandKind kind = kinds[random_below(random, COUNT_OF(kinds))];
    if (kind == COMMAND_SEEK) {
        const Moment moment = {(Phase)random_below(random, 2), random_below(random, 100) / 100.0};
        return (Command){.kind = kind, .moment = moment};
    }
    return (Command){.kind = kind, .cell = (int)random_below(random, size_cells(size))};
}

TEST(whatever_the_user_does_the_tiles_only_slide) {
    static const char *const boards[] = {COURSE_BOARD, "4 1 3/5 0 2", "1 2 3 4/5 6 0 8/9 10 7 11"};
    Random random = random_seeded(11);
    for (int i = 0; i < algorithm_count(); i++) {
        Model *model = open_limited(boards[i % COUNT_OF(boards)], algorithm_at(i), 1 + i);
        Recording recording = begin_recording(model);
        recording.allows_quick_cuts = true;
        for (int action = 0; action < 40; action++) {
            perform(model, draw_command(&random, model->start.size));
            check_lane(&recording, 0);
            record(&recording,
                   FRAME_SECONDS * (1 + random_below(&random, 1U << random_below(&random, 7))));
        }
        assert_true(recording.lanes[0].sliding_frames > 0);
        model_destroy(model);
    }
}

TEST(both_lanes_of_the_usual_race_only_slide) {
    Scene scene = scene_of("1 6 2/5 7 3/0 4 8", "");
    scene.screen = SCREEN_COMPARE;
    Model *model = open_scene(&scene);
    Recording recording = begin_recording(model);
    once(model, COMMAND_PLAY_OR_PAUSE);
    record_until_still(&recording);
    assert_true(recording.lanes[0].sliding_frames > 100 && recording.lanes[1].sliding_frames > 100);
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_slides_at_every_pace),
        cmocka_unit_test(a_solution_at_a_pace_that_can_be_followed_has_no_cut),
        cmocka_unit_test(stepping_breadth_first_hops_between_branches_and_says_so),
        cmocka_unit_test(late_in_a_long_search_a_step_still_knows_its_route),
        cmocka_unit_test(whatever_the_user_does_the_tiles_only_slide),
        cmocka_unit_test(both_lanes_of_the_usual_race_only_slide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
