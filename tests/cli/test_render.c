/* tilescope render. Pictures are read back by SDL_image, whose GIF decoder is not the encoder's. */
#include "export/images/gif.h"

#include "cli/program.h"
#include "support/folder.h"
#include "support/patience.h"
#include "support/testing.h"

#include <SDL_image.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* Two moves from the goal, RR. A* makes the root, U and R, and then R's U, L (a repeat) and R. */
#define NEAR "123456078"
#define TINY "1 2/0 3"
#define SMALL "--window", "900x600", "--scale", "0.5"

static Colour pixel_of(SDL_Surface *surface, int x, int y) {
    const uint8_t *at =
        (const uint8_t *)surface->pixels + y * surface->pitch + x * surface->format->BytesPerPixel;
    Uint32 value = 0;
    memcpy(&value, at, surface->format->BytesPerPixel);
    Uint8 red = 0;
    Uint8 green = 0;
    Uint8 blue = 0;
    SDL_GetRGB(value, surface->format, &red, &green, &blue);
    return RGB((uint32_t)(red << 16 | green << 8 | blue));
}

static int colour_gap(Colour a, Colour b) {
    int gap = 0;
    for (int shift = 0; shift < 24; shift += 8)
        gap += abs((int)(a >> shift & 0xffU) - (int)(b >> shift & 0xffU));
    return gap;
}

static int pixels_far_apart(SDL_Surface *a, SDL_Surface *b) {
    int count = 0;
    for (int y = 0; y < a->h; y++) {
        for (int x = 0; x < a->w; x++)
            count += colour_gap(pixel_of(a, x, y), pixel_of(b, x, y)) > 60;
    }
    return count;
}

static void assert_saved(Run run) {
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, "");
    assert_int_equal(run.code, 0);
}

TEST(a_picture_has_the_size_and_the_theme_asked_for) {
    assert_saved(RUN("render", TINY, "-o", "a.PNG", "--theme", "light", "--window", "1000x700",
                     "--scale", "0.5"));
    SDL_Surface *picture = IMG_Load("a.PNG");
    assert_non_null(picture);
    assert_true(picture->w == 500 && picture->h == 350);
    assert_int_equal(pixel_of(picture, 0, 0), RGB(0xffffff));
    SDL_FreeSurface(picture);
}

/* The other screens show measured times, which differ from run to run. */
#define TIMELESS "--screen", "tree", "--speed", "8"

TEST(an_animation_runs_from_the_first_picture_to_the_last) {
    assert_saved(RUN("render", TINY, SMALL, TIMELESS, "-o", "a.gif"));
    assert_saved(RUN("render", TINY, SMALL, TIMELESS, "-o", "first.png", "--at", "0"));
    assert_saved(RUN("render", TINY, SMALL, TIMELESS, "-o", "last.png"));
    IMG_Animation *animation = IMG_LoadAnimation("a.gif");
    SDL_Surface *first = IMG_Load("first.png");
    SDL_Surface *last = IMG_Load("last.png");
    assert_true(animation && first && last && animation->count > 5);
    assert_int_equal(pixels_far_apart(animation->frames[0], first), 0);
    assert_int_equal(pixels_far_apart(animation->frames[animation->count - 1], last), 0);
    assert_true(pixels_far_apart(first, last) > 2500);
    IMG_FreeAnimation(animation);
    SDL_FreeSurface(first);
    SDL_FreeSurface(last);
}

enum { SIDE = 256, SQUARE = 16 };

/* More shades than a palette can count, with a flat square that moves and then rests. */
static Colour scenery(int x, int y, int frame) {
    const int left = SQUARE * (frame > 0);
    return x >= left && x < left + SQUARE && y < SQUARE ? RGB(0x2fd6a3)
                                                        : RGB((uint32_t)(x << 16 | y));
}

TEST(frames_that_hold_only_changes_add_up_to_each_picture) {
    static Colour pixels[SIDE * SIDE];
    OutputFile file;
    Text error;
    assert_true(output_open(&file, "a.gif", &error));
    Gif *gif = gif_open(&file, SIDE, SIDE, false);
    for (int frame = 0; frame < 3; frame++) {
        for (int i = 0; i < SIDE * SIDE; i++)
            pixels[i] = scenery(i % SIDE, i / SIDE, frame);
        assert_true(gif_add(gif, pixels, 10));
    }
    assert_true(gif_close(gif) && output_commit(&file, &error));
    IMG_Animation *animation = IMG_LoadAnimation("a.gif");
    assert_true(animation && animation->count >= 2);
    for (int frame = 0; frame < animation->count; frame++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            const Colour shown = pixel_of(animation->frames[frame], i % SIDE, i / SIDE);
            assert_in_range(colour_gap(shown, scenery(i % SIDE, i / SIDE, frame)), 0, 32);
        }
    }
    assert_int_equal(pixel_of(animation->frames[1], SQUARE, 0), RGB(0x2fd6a3));
    IMG_FreeAnimation(animation);
}

TEST(a_tree_has_each_node_and_says_what_the_cap_leaves_out) {
    assert_saved(RUN("render", NEAR, "-o", "a.dot"));
    const char *dot = folder_read("a.dot");
    assert_int_equal(count_of_part(dot, " -> "), 5);
    assert_int_equal(count_of_part(dot, "(repeat)"), 1);
    assert_contains(dot, "(goal)\\n1 2 3\\n4 5 6\\n7 8 _\\n2+0=2");

    assert_saved(RUN("render", NEAR, "--screen", "tree", "--at", "1", "-o", "a.svg"));
    assert_int_equal(count_of_part(folder_read("a.svg"), "class=\"node\""), 3);

    const Run run = RUN("render", NEAR, "--max-nodes", "5", "-o", "a.dot");
    assert_contains(run.err, "cap of 5 nodes, it stops after step 1 and leaves out 3 nodes");
    assert_contains(folder_read("a.dot"), "leaves out 3 nodes");
    assert_int_equal(count_of_part(folder_read("a.dot"), " -> "), 2);
}

TEST(a_strip_has_each_board_or_else_both_ends) {
    assert_saved(RUN("render", NEAR, "--moves-of", "tile", "-o", "a.svg"));
    const char *svg = folder_read("a.svg");
    assert_int_equal(count_of_part(svg, "class=\"board\""), 3);
    assert_int_equal(count_of_part(svg, ">L</text>"), 2);
    assert_contains(svg, "<title>1 2 3/4 5 6/7 0 8</title>");

    const Run run = RUN("render", "867254301", "--max-nodes", "6", "-o", "a.svg"); /* 31 moves */
    assert_contains(run.err, "leaves out 26 boards: those after moves 3 to 28");
    svg = folder_read("a.svg");
    assert_int_equal(count_of_part(svg, "class=\"board\""), 6);
    assert_contains(svg, "<title>8 6 7/2 5 4/3 0 1</title>");
    assert_contains(svg, "<title>1 2 3/4 5 6/7 8 0</title>");
}

TEST(tables_are_those_of_the_other_commands) {
    assert_saved(RUN("render", NEAR, "--content", "trace", "-o", "a.csv"));
    assert_string_equal(folder_read("a.csv"),
                        RUN("solve", NEAR, "-a", "astar", "--trace", "-").out);

    assert_saved(RUN("render", NEAR, "-a", "bfs", "-a", "astar", "-o", "a.csv"));
    const char *table = folder_read("a.csv");
    assert_int_equal(count_lines(table), 3);
    assert_memory_equal(table, RUN("solve", NEAR, "--csv").out, strcspn(table, "\n") + 1);
    assert_contains(table, ",astar,manhattan,RR,2,true,2,5,5,3,");

    assert_saved(RUN("render", "--size", "3x2", "--accuracy", "-o", "a.csv"));
    assert_string_equal(folder_read("a.csv"),
                        RUN("study", "--size", "3x2", "--accuracy", "--csv").out);
}

TEST(what_cannot_be_rendered_is_refused_and_leaves_no_file) {
    assert_refused(RUN("render", NEAR), "-o FILE");
    assert_refused(RUN("render", NEAR, "-o", "a.jpg"), ".png");
    assert_refused(RUN("render", NEAR, "-o", "a.png", "--content", "trace"), "cannot go into");
    assert_refused(RUN("render", NEAR, "-o", "a.svg", "-a", "bfs", "-a", "dfs"), "one search");
    assert_refused(RUN("render", "--screen", "study", "-o", "a.gif"), "no animation");
    assert_refused(RUN("render", NEAR, "-o", "a.png", "--window", "4000x600", "--scale", "4"),
                   "8192");
    assert_refused(RUN("render", NEAR, "-o", "nowhere/a.png"), "nowhere/a.png");
    const Run run = RUN("render", "123456870", "-o", "a.svg");
    assert_int_equal(run.code, 1);
    assert_contains(run.err, "no solution");
    assert_int_equal(folder_file_count(), 0);
}

TEST(a_failed_write_says_why_and_keeps_the_older_file) {
    static const char *const names[] = {"a.png", "a.gif", "a.svg", "a.dot"};
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    for (int i = 0; i < COUNT_OF(names); i++) {
        folder_write(names[i], "older");
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){500, before.rlim_max}), 0);
        const Run run = RUN("render", TINY, SMALL, "-o", names[i]);
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
        assert_refused(run, "too large");
        assert_string_equal(folder_read(names[i]), "older");
        assert_int_equal(folder_file_count(), i + 1);
    }
}

TEST(a_signal_ends_an_endless_render_and_leaves_no_file) {
    static const int signals[] = {SIGINT, SIGTERM};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        const Process process = program_start(
            ARGS("render", "2 1/3 0", "-a", "iddfs", "--no-parity-check", "-o", "a.png"),
            STDIN_FILENO, CAPTURED, CAPTURED);
        for (const Patience patience = patience_for("the temporary file");
             folder_file_count() == 0;)
            patience_wait(&patience);
        kill(process.id, signals[i]);
        assert_int_equal(program_finish(process).code, 130);
        assert_int_equal(folder_file_count(), 0);
    }
}

TEST(exports_name_the_choices_and_show_what_the_search_ranks_by) {
    assert_saved(RUN("render", NEAR, "-a", "greedy", "-o", "a.dot"));
    assert_contains(folder_read("a.dot"), "(goal)\\n1 2 3\\n4 5 6\\n7 8 _\\nh=0");
    assert_null(strstr(folder_read("a.dot"), "= f"));
    static const char *const names[] = {"a.csv", "a.dot", "a.svg"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_saved(RUN("render", NEAR, "-a", "astar", "--weight", "2", "-o", names[i]));
        assert_contains(folder_read(names[i]), "A*, Manhattan, weight 2");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(a_picture_has_the_size_and_the_theme_asked_for),
        test_in_folder(an_animation_runs_from_the_first_picture_to_the_last),
        test_in_folder(frames_that_hold_only_changes_add_up_to_each_picture),
        test_in_folder(a_tree_has_each_node_and_says_what_the_cap_leaves_out),
        test_in_folder(a_strip_has_each_board_or_else_both_ends),
        test_in_folder(tables_are_those_of_the_other_commands),
        test_in_folder(what_cannot_be_rendered_is_refused_and_leaves_no_file),
        test_in_folder(a_failed_write_says_why_and_keeps_the_older_file),
        test_in_folder(a_signal_ends_an_endless_render_and_leaves_no_file),
        cmocka_unit_test(exports_name_the_choices_and_show_what_the_search_ranks_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
