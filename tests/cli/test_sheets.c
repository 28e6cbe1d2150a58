/* tilescope render: worksheets with their answers, and the board, the map and the chart alone. */
#include "tilescope/base/text.h"
#include "tilescope/ui/theme.h"

#include "cli/program.h"
#include "support/folder.h"
#include "support/testing.h"

#include <SDL_image.h>

#define NEAR "123456078"
#define FAR "162573048"
#define SMALL "--window", "900x600", "--scale", "0.5"
#define SHEET(content, ...) RUN("render", "-o", "a.svg", "--content", content, __VA_ARGS__)

/* What is written on each card, a card to a line: circle, square, values, and then the tiles. */
static Text cards_of(Run run) {
    assert_int_equal(run.code, 0);
    Text cards = {{0}};
    const char *at = strstr(folder_read("a.svg"), "<g class=\"node\">");
    for (; at; at = strchr(at + 1, '<')) {
        const char *text = strchr(at, '>') + 1;
        if (strncmp(at, "<text", strlen("<text")) == 0)
            text_append(&cards, "%.*s", (int)strcspn(text, "<"), text);
        else if (strncmp(at, "<g ", strlen("<g ")) == 0)
            text_append(&cards, "%c", at[strlen("<g class=\"")] == 'n' ? '\n' : ' ');
    }
    return cards;
}

/* Worked out by hand. */
TEST(the_answers_fill_in_the_tree_that_the_worksheet_leaves_empty) {
    const Run run = SHEET("answers", NEAR);
    assert_contains(run.err, "ends after 2 expansions");
    assert_string_equal(cards_of(run).text, "\n1g0h2f2 12345678"
                                            "\nUg1h3f4 12356478"
                                            "\n2Rg1h1f2 12345678"
                                            "\nUg2h2f4 12346758"
                                            "\nXLg2h2f4 12345678"
                                            "\nGRg2h0f2 12345678");
    assert_string_equal(cards_of(SHEET("worksheet", NEAR)).text,
                        "\nghf 12345678\nghf \nghf \nghf \nghf \nghf ");
    assert_null(strstr(folder_read("a.svg"), "ends after"));
    assert_contains(folder_read("a.svg"), ">Name<");
}

TEST(each_round_has_a_tree_and_a_limit) {
    assert_string_equal(cards_of(SHEET("answers", NEAR, "-a", "iddfs", "--at", "1")).text,
                        "\nC0g0 12345678\n11g0 12345678\nUg1 12356478\nRg1 12345678");
}

TEST(a_recursion_comes_in_pieces) {
    assert_string_equal(cards_of(SHEET("answers", NEAR, "-a", "rbfs", "--at", "2")).text,
                        "\n1∞g0h2f2 12345678\nUg1h3f4 12356478\n2Rg1h1f2 12345678"
                        "\n24g1h1f2 12345678\nUg2h2f4 12346758\nRg2h0f2 12345678");
    assert_string_equal(cards_of(SHEET("worksheet", NEAR, "-a", "rbfs", "--at", "2")).text,
                        "\n1ghf 12345678\nghf \nghf \n2ghf \nghf \nghf ");
}

TEST(an_h_that_cannot_be_worked_out_is_given) {
    assert_string_equal(
        cards_of(SHEET("worksheet", NEAR, "-a", "greedy:2*manhattan", "--at", "1")).text,
        "\nh4 12345678\nh6 \nh2 ");
}

TEST(the_rules_follow_the_options) {
    static const char *const cases[][3] = {
        {"--order", "LURD", "L, U, R, D"},  {"--moves-of", "tile", "sliding tile"},
        {"--ties", "fifo", "added first"},  {"--goal-test", "generate", "as it is added"},
        {"--duplicates", "late", "Skip a"}, {"--weight", "2", "g + 2·h"},
        {"--cost", "3=7", "3=7"},           {"--heuristic", "conflict", "plus 2"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(SHEET("worksheet", FAR, cases[i][0], cases[i][1]).code, 0);
        assert_contains(folder_read("a.svg"), cases[i][2]);
    }
    assert_int_equal(SHEET("worksheet", FAR, "-a", "greedy:manhattan-cost", "--cost", "tile").code,
                     0);
    assert_contains(folder_read("a.svg"), "the number on its tile");
}

TEST(what_has_no_one_answer_or_no_room_is_refused) {
    assert_refused(SHEET("worksheet", FAR, "-a", "anneal"), "at random");
    assert_refused(SHEET("worksheet", FAR, "-a", "hill", "--restarts", "1"), "at random");
    assert_refused(SHEET("answers", FAR, "--ties", "heapq"), "heap");
    assert_refused(SHEET("worksheet", FAR, "-a", "rows"), "no tree");
    assert_refused(SHEET("worksheet", FAR, "--at", "13"), "1 to 12");
    assert_refused(SHEET("worksheet", FAR, "--at", "0"), "1 to 12");
    assert_refused(SHEET("worksheet", FAR, "-a", "bfs", "-a", "dfs"), "one search");
    assert_refused(SHEET("worksheet", "--size", "5x5", "--seed", "1", "-a", "bfs", "--at", "12"),
                   "has room");
    assert_refused(SHEET("map", FAR), ".png or .gif");
    assert_int_equal(SHEET("worksheet", "123456780").code, 1);
    assert_int_equal(SHEET("worksheet", "213456780").code, 1);
    assert_int_equal(folder_file_count(), 0);
}

static int pixels_in(Run run, Colour colour) {
    assert_int_equal(run.code, 0);
    SDL_Surface *loaded = IMG_Load("a.png");
    assert_non_null(loaded);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    assert_true(picture && picture->w == 450 && picture->h == 300);
    int count = 0;
    for (int i = 0; i < picture->w * picture->h; i++)
        count += ((const Colour *)picture->pixels)[i] == colour;
    SDL_FreeSurface(picture);
    SDL_FreeSurface(loaded);
    return count;
}

#define FIGURE(content, ...) RUN("render", "-o", "a.png", SMALL, "--content", content, __VA_ARGS__)

/* No tile of this start is on its goal cell. */
TEST(a_board_fills_the_picture_at_the_start_or_at_the_moment_asked_for) {
    const int quarter = 450 * 300 / 4;
    assert_true(pixels_in(FIGURE("board", "0 3/2 1"), theme_dark.tile) > quarter);
    assert_true(pixels_in(FIGURE("board", "0 3/2 1", "--at-move", "6"), theme_dark.tile_home) >
                quarter);
}

TEST(a_map_and_a_chart_have_no_window_round_them) {
    const int most = 450 * 300 * 3 / 4;
    assert_true(pixels_in(FIGURE("map", "4 5 0/1 2 3"), theme_dark.panel) > most);
    assert_true(pixels_in(FIGURE("chart", "4 5 0/1 2 3", "-a", "bfs", "-a", "dfs"),
                          theme_dark.panel) > most);
    assert_refused(FIGURE("chart", "0 3/2 1", "--chart", "temperature"), "annealing");
    assert_refused(FIGURE("map", NEAR, "--axes", "log"), "--content chart");
    assert_refused(FIGURE("map", "--screen", "study"), "study");
    assert_int_equal(FIGURE("map", "2 1/3 0").code, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(the_answers_fill_in_the_tree_that_the_worksheet_leaves_empty),
        test_in_folder(each_round_has_a_tree_and_a_limit),
        test_in_folder(a_recursion_comes_in_pieces),
        test_in_folder(an_h_that_cannot_be_worked_out_is_given),
        test_in_folder(the_rules_follow_the_options),
        test_in_folder(what_has_no_one_answer_or_no_room_is_refused),
        test_in_folder(a_board_fills_the_picture_at_the_start_or_at_the_moment_asked_for),
        test_in_folder(a_map_and_a_chart_have_no_window_round_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
