/* The boards in programs' unedited output. */
#include "support/testing.h"

#include "tilescope/puzzle/notation.h"

#include <math.h>

static bool add_board(void *context, const LoggedBoard *logged) {
    Text *outline = context;
    const ParsedBoard *parsed = &logged->parsed;
    text_append(outline, "%s%d:%s", outline->text[0] ? " " : "", parsed->line,
                parsed->ok ? "" : "bad");
    for (int cell = 0; parsed->ok && cell < size_cells(parsed->board.size); cell++)
        text_append(outline, "%d", parsed->board.tiles[cell]);
    const double costs[] = {logged->costs.g, logged->costs.h, logged->costs.f};
    for (int i = 0; i < COUNT_OF(costs); i++) {
        if (!isnan(costs[i]))
            text_append(outline, "%c%g", "ghf"[i], costs[i]);
    }
    return true;
}

TEST(a_log_gives_each_board_with_its_line_and_costs) {
    static const struct {
        const char *text;
        const char *outline;
    } cases[] = {
        {"Welcome to 862012345 8 puzzle solver.\nType \"1\" to use a default puzzle, or \"2\" to "
         "enter your own.\n2\n"
         "Enter your choice of algorithm\n1. Uniform Cost Search\n2. A* with the Misplaced Tile "
         "heuristic.\n3\n\n"
         "Expanding state\n1 2 3\n4 5 6\nb 7 8\n\nThe best state to expand with g(n) = 1 and h(n) "
         "= 1 is...\n"
         "1 2 3\n4 5 6\n7 b 8   Expanding this node...\n\nGoal!!!\nThe search expanded a total of "
         "123456 nodes.\n"
         "The maximum number of nodes in the queue at any one time: 3.\n0.00012345678",
         "10:123456078 15:123456708g1h1"},
        {"<Node (1, 2, 3, 4, 5, 6, 0, 7, 8)>\n<Node (1, 2, 3, 4, 5, 6, 7, 0, 8)>\n2 paths have "
         "been expanded and 3 paths remain in the frontier",
         "1:123456078 2:123456708"},
        {"[1, 2, 3]\n[4, 5, 6]\n[0, 7, 8]\ng=0 h=2\n[1, 2, 3]\n[4, 5, 6]\n[7, 0, 8]\ng=1 h=1\nDone",
         "1:123456078g0h2 5:123456708g1h1"},
        {"f = g + h = 2\n[[1 2 3]\n [4 5 6]\n [0 7 8]]\n---\nf(n): 2.5\n[[1 2 3]\n [4 5 6]\n [7 0 "
         "8]]\n",
         "2:123456078f2 7:123456708f2.5"},
        {"12:00:01 INFO pop #1 state=123456078 g=0 h=2 f=2 open=1\n12:00:01 INFO pop #2 "
         "state=123456708 g=1 h=1 f=2 open=2",
         "1:123456078g0h2f2 2:123456708g1h1f2"},
        {"(2, 0, 2, [1, 2, 3, 4, 5, 6, 0, 7, 8])\n(2, 1, 1, [1, 2, 3, 4, 5, 6, 7, 0, 8])",
         "1:123456078 2:123456708"},
        {"3\n 1  2  3\n 4  5  6\n 0  7  8\n\n3\n 1  2  3\n 4  5  6\n 7  0  8\n",
         "2:123456078 7:123456708"},
        {"0 2 2\n1 2 3\n4 5 6\n0 7 8\n1 1 2\n1 2 3\n4 5 6\n7 0 8\n", "2:123456078 6:123456708"},
        {"Step 1 (blank at 2, 0)\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n|   | 7 | 8 |\nMoves so far: ['R', "
         "'R']\n",
         "2:123456078"},
        {"My trace\n\nstep;board;move;g;h;f\n1;1 2 3/4 5 6/0 7 8;;0;1,5;1,5\n2;23156478;U;1;3;4\n",
         "4:123456078g0h1.5f1.5 5:023156478g1h3f4"},
        {"{\"g\": 0, \"state\": [1,2,3,4,5,6,0,7,8], \"parent\": [1,2,3,4,5,6,7,0,8]}",
         "1:123456078g0"},
        {"Next\n1 2 3\n4 5 6\n0 7 8\nNext\n1 2 3\n4 5 5\n7 0 8\n", "2:123456078 7:bad"},
        {"Next\n1 2 3\n4 5 6\n0 7 8\nNext\n1 2 3\n4 5 6\n", "2:123456078 6:bad"},
        {"pop 123456078\npop 12345670\n", "1:123456078 2:bad"},
        {"[1,2,3,4,5,6,0,7,8]\n123456788\n", "1:123456078 2:bad"},
        {"1 2\n3 0\n", "1:bad"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text outline = {{0}};
        notation_read_log(&(BoardText){cases[i].text, strlen(cases[i].text), .size = {3, 3}},
                          add_board, &outline);
        if (strcmp(outline.text, cases[i].outline) != 0)
            print_error("%s\ngave %s\n\n", cases[i].text, outline.text);
        assert_string_equal(outline.text, cases[i].outline);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_log_gives_each_board_with_its_line_and_costs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
