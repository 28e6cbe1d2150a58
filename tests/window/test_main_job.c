/* The main job in the real window. A headless copy of the program gets the same seed and the same
 * clicks, and so tells where the controls are and which board the shuffle gave. */
#include "window/desktop.h"

#include "app/user.h"
#include "gfx/picture.h"
#include "support/patience.h"
#include "support/plain.h"
#include "support/testing.h"

#define BREADTH_FIRST_COLOUR RGB(0x1da4e2)

/* In pixels, TILE_RUN is narrower than a tile and wider than any letter. */
enum { SIDE = 3, TILE_RUN = 48 };

static Desktop *desktop;
static Shell *headless;

static int set_up(void **state) {
    (void)state;
    desktop = desktop_open();
    Scene scene = scene_of(NULL, "");
    scene.seed = 1;
    scene.shuffle.walk = 12;
    headless = open_shell_on(&scene);
    desktop_start(desktop, ARGS("--seed", "1", "--walk", "12", "--speed", "1"));
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    shell_destroy(headless);
    desktop_close(desktop);
    return 0;
}

static void click_both(const char *name, int index) {
    desktop_click(desktop, rect_centre(place_of(headless, name, index)));
    click(headless, name, index);
    settle(headless->model);
}

static int shortest_length(const Board *start) {
    const Board goal = board_of("1 2 3/4 5 6/7 8 0");
    int *distances = plain_distances(&goal);
    const int length = distances[plain_number_of(start)];
    free(distances);
    return length;
}

/* Whether a place lies on the way between two neighbouring cells, and well clear of both. */
static bool is_between(TilePlace place, int cell, int other) {
    const int rows = cell / SIDE + other / SIDE;
    const double across = fabs(place.column - (cell % SIDE + other % SIDE) / 2.0);
    const double down = fabs(place.row - rows / 2.0);
    const bool is_sideways = abs(cell - other) == 1;
    return (is_sideways ? across : down) < 0.35 && (is_sideways ? down : across) < 0.05;
}

static bool is_on_a_move_of_the_solution(TilePlace place) {
    const Path *path = &first_lane(headless->model)->result.path;
    Board board = headless->model->start;
    for (size_t i = 0; i < path->length; i++) {
        const int from = board.blank;
        assert_true(plain_move(&board, (Move)path->moves[i]));
        if (is_between(place, from, board.blank))
            return true;
    }
    return false;
}

static float cells_along(int first, int last, int board_first, int board_last) {
    return ((float)(first + last) / 2 - (float)board_first) / (float)(board_last - board_first) *
               SIDE -
           0.5F;
}

static bool shows_a_tile_in_mid_slide(const Canvas *picture, PixelBox area) {
    const PixelBox tile = picture_find_runs(picture, area, BREADTH_FIRST_COLOUR, TILE_RUN);
    const PixelBox board = picture_find_runs(picture, area, theme_dark.well, TILE_RUN);
    if (box_is_empty(tile))
        return false;
    const double pitch = (double)(board.right - board.left) / SIDE;
    assert_near(tile.right - tile.left, 0.9 * pitch, 0.1 * pitch);
    assert_near(tile.bottom - tile.top, tile.right - tile.left, 2);
    return is_on_a_move_of_the_solution(
        (TilePlace){cells_along(tile.left, tile.right, board.left, board.right),
                    cells_along(tile.top, tile.bottom, board.top, board.bottom)});
}

static bool shows_every_tile_at_home(const Canvas *picture, PixelBox area) {
    return box_is_empty(picture_find_runs(picture, area, theme_dark.tile, TILE_RUN)) &&
           box_is_empty(picture_find_runs(picture, area, BREADTH_FIRST_COLOUR, TILE_RUN)) &&
           !box_is_empty(picture_find_runs(picture, area, theme_dark.tile_home, TILE_RUN));
}

static void await_picture(bool (*shows)(const Canvas *, PixelBox), const char *awaited) {
    const PixelBox area = board_area(headless);
    const Patience patience = patience_for(awaited);
    for (bool is_shown = false; !is_shown; patience_wait(&patience)) {
        Canvas picture = desktop_picture(desktop);
        is_shown = shows(&picture, area);
        picture_free(&picture);
    }
}

TEST(pick_an_algorithm_by_mouse_shuffle_and_watch_it_solve) {
    desktop_await_title(desktop, "ready");
    const Board shuffled = headless->model->start;
    click_both("algorithm", row_of("bfs"));
    click_both("shuffle", 0);
    const int length = shortest_length(&headless->model->start);
    /* Otherwise the title would not show that the shuffle took place. */
    assert_int_not_equal(length, shortest_length(&shuffled));
    click_both("play", 0);
    desktop_await_title(desktop, "searching");
    click_both("play", 0); /* which now pauses */
    click_both("skip forward", 0);
    desktop_await_title(desktop, text_of("solved in %d moves", length).text);
    await_picture(shows_every_tile_at_home, "the goal");

    /* The solution plays at one move a second, and each move is a chance to catch a slide. */
    click_both("play", 0);
    await_picture(shows_a_tile_in_mid_slide, "a tile in mid-slide");
    click_both("skip forward", 0);
    await_picture(shows_every_tile_at_home, "the solved board");
    desktop_close_window(desktop);
    const Run run = desktop_finish(desktop);
    assert_string_equal(run.err, "");
    assert_int_equal(run.code, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(pick_an_algorithm_by_mouse_shuffle_and_watch_it_solve,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
