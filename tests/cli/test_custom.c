/* Formulas, Lua files and tables as heuristics, on the command line. */
#include "tilescope/base/text.h"

#include "cli/program.h"
#include "support/boards.h"
#include "support/folder.h"
#include "support/testing.h"

#define SMALL_BOARD "0 5 4/3 2 1"
#define EASY_4X4 "1 2 3 4/5 6 7 8/13 9 10 11/0 14 15 12"
#define JSON "--json"

static const char MISPLACED[] = "function h(board, goal)\n"
                                "  local count = 0\n"
                                "  for cell = 1, board.columns * goal.rows do\n"
                                "    if board[cell] ~= 0 and board[cell] ~= goal[cell] then\n"
                                "      count = count + 1\n"
                                "    end\n"
                                "  end\n"
                                "  table.remove(board); goal[1] = -1\n"
                                "  return count\n"
                                "end\n";

static long expanded_with(const char *board, const char *heuristic) {
    const Run run = RUN("solve", board, "--heuristic", heuristic, JSON);
    assert_int_equal(run.code, 0);
    return count_in(field(run, "expanded"));
}

static Run with_script(const char *board, const char *script) {
    folder_write("h.lua", script);
    return RUN("solve", board, "-a", "astar:h.lua");
}

TEST(formulas_and_scripts_search_as_the_built_in_heuristic_does) {
    static const char *const boards[] = {SMALL_BOARD, COURSE_BOARD, EASY_4X4};
    folder_write("h.lua", MISPLACED);
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const long expected = expanded_with(boards[i], "misplaced");
        assert_int_equal(expanded_with(boards[i], "h.lua"), expected);
        assert_int_equal(expanded_with(boards[i], "min(manhattan_cost,\n abs(-hamming)) -- mine"),
                         expected);
    }
}

TEST(check_gives_the_value_on_a_board) {
    assert_count(
        field(RUN("check", COURSE_BOARD, "--heuristic", "board[2] * goal[2]", JSON), "own_h"), 16);
    assert_refused(RUN("check", COURSE_BOARD, "--heuristic", "0 - 1"), "which is negative");
}

static bool claims(const char *key, const char *board, const char *heuristic, const char *costs) {
    return cJSON_IsTrue(
        field(RUN("solve", board, "--heuristic", heuristic, "--cost", costs, JSON), key));
}

TEST(a_path_is_called_the_best_only_after_a_check_of_every_board) {
    assert_true(claims("shortest", SMALL_BOARD, "max(manhattan, gaschnig)", "unit"));
    assert_false(claims("shortest", SMALL_BOARD, "2 * manhattan", "unit"));
    assert_true(claims("cheapest", SMALL_BOARD, "2 * manhattan", "U=2,D=2,L=2,R=3"));
    assert_false(claims("shortest", SMALL_BOARD, "manhattan + 0.001", "unit"));
    assert_false(claims("shortest", EASY_4X4, "manhattan + 0", "unit"));
    /* Admissible, but not consistent: that is enough only if A* reopens boards. */
    const char *patchy = "board[1] == 1 and 0 or perfect";
    assert_true(claims("shortest", SMALL_BOARD, patchy, "unit"));
    assert_false(cJSON_IsTrue(
        field(RUN("solve", SMALL_BOARD, "--heuristic", patchy, "--duplicates", "expanded", JSON),
              "shortest")));
}

TEST(boards_that_cannot_reach_the_goal_get_their_own_values) {
    const Run built_in = RUN("solve", "2 1 3/4 5 0", "-a", "greedy", "--no-parity-check", JSON);
    const long frontier = count_in(field(built_in, "max_frontier"));
    const Run run =
        RUN("solve", "2 1 3/4 5 0", "-a", "greedy:manhattan+0", "--no-parity-check", JSON);
    assert_count(field(run, "expanded"), 360);
    assert_count(field(run, "max_frontier"), frontier);
}

TEST(a_mistake_is_reported_with_its_line_and_board) {
    static const char *const formulas[][2] = {
        {"max(manhattan,\n)", "the formula, line 2: unexpected symbol near ')'"},
        {"2*manhattan +", "it ends too soon"},
        {"1,5", "line 1: ')' expected near ','"},
        {"manhattan - 1", "line 1, on the board 1 2 3/4 5 0: h is -1, which is negative"},
        {"0/0", "is no number"},
        {"'7'", "h is a string, which is no number"},
        {"1/0", "over the limit"},
        {"2 * manhatan", "unknown name 'manhatan'"},
        {"manhatan", "did you mean manhattan?"},
        {"nilsson + 1", "names nilsson, which does not work here"},
        {"1 --\xff", "not plain text"},
        {"none.lua", "cannot read none.lua"},
    };
    for (int i = 0; i < COUNT_OF(formulas); i++)
        assert_refused(RUN("solve", SMALL_BOARD, "--heuristic", formulas[i][0]), formulas[i][1]);
    assert_refused(with_script(SMALL_BOARD, "x = 1"), "must define function h");
    assert_refused(with_script(SMALL_BOARD, "function h(b)\n if b[1] == 0 then\n  return -2\n end\n"
                                            " return 0\nend"),
                   "h.lua, line 3, on the board 0 ");
    assert_refused(with_script(SMALL_BOARD, "\xef\xbb\xbf"
                                            "function h(b)\r\n\r\n return b[9] + 1 end"),
                   "h.lua, line 3, on the board 1 2 3/4 5 0: attempt to perform arithmetic");
}

TEST(a_failure_in_the_middle_of_a_large_search_ends_it) {
    const char *formula = "manhattan == 2 and -1 or manhattan";
    const Run run = RUN("solve", EASY_4X4, "--heuristic", formula, JSON);
    assert_int_equal(run.code, 2);
    assert_contains(run.err, "on the board 1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12: h is -1");
    assert_text(field(run, "status"), "stuck");
    assert_int_equal(RUN("compare", EASY_4X4, "--heuristic", formula, "-a", "idastar").code, 2);
}

TEST(a_script_reaches_nothing_outside) {
    const char *script =
        "local allowed = {h=1, assert=1, error=1, ipairs=1, next=1, pairs=1, select=1, type=1,\n"
        "                 tonumber=1, math=1, table=1, min=1, max=1, abs=1}\n"
        "for name in pairs(_ENV) do assert(allowed[name], name) end\n"
        "assert(not math.random and not math.randomseed and not table.move)\n"
        "function h() return 0 end";
    assert_int_equal(with_script(SMALL_BOARD, script).code, 0);
    assert_refused(with_script(SMALL_BOARD, "x = ('a'):rep(9)"), "attempt to index a string");
    folder_write("h.lua", "\x1bLua");
    assert_int_equal(RUN("solve", SMALL_BOARD, "-a", "astar:h.lua").code, 2);
}

TEST(a_script_cannot_outrun_its_budget) {
    static const char *const scripts[][2] = {
        {"function h()\n while true do end\nend",
         "line 2, on the board 1 2 3/4 5 0: it has used up its budget"},
        {"t = {}\nfor i = 1, 1e9 do t[i] = {1, 2, 3, 4, 5, 6, 7, 8} end", "line 2: it needs more"},
        {"s = 'a'\nwhile true do s = s .. s end", "line 2: a string is longer"},
        {"function f() return 1 + f() end f()", "line 1: "},
        {"t = {}\nfor i = 1, 1e5 do t[i] = i end\nwhile true do table.insert(t, 1, 0) end",
         "line 3: it has used up its budget"},
    };
    for (int i = 0; i < COUNT_OF(scripts); i++)
        assert_refused(with_script(SMALL_BOARD, scripts[i][0]), scripts[i][1]);
}

/* Each row is `before`, a board of the 3x2, `between`, its misplaced tiles, and `after`. */
static void write_table(const char *header, const char *const parts[3], int rows) {
    const char *line = RUN("shuffle", "--all", "--size", "3x2").out;
    assert_int_equal(count_lines(line), 360);
    FILE *file = fopen("h.csv", "w");
    assert_non_null(file);
    assert_true(fputs(header, file) >= 0);
    for (int row = 0; row < rows; row++, line = strchr(line, '\n') + 1) {
        int misplaced = 0;
        for (int at = 0; at < 12; at += 2)
            misplaced += line[at] != '0' && line[at] != '1' + at / 2;
        assert_true(fprintf(file, "%s%.11s%s%d%s", parts[0], line, parts[1], misplaced, parts[2]) >
                    0);
    }
    assert_int_equal(fclose(file), 0);
}

static const char *const PLAIN[] = {"", ",", "\n"};

TEST(a_table_is_read_as_programs_and_spreadsheets_save_it) {
    const long expected = expanded_with(SMALL_BOARD, "misplaced");
    write_table("board,h\n", PLAIN, 360);
    assert_int_equal(expanded_with(SMALL_BOARD, "h.csv"), expected);
    write_table("\xef\xbb\xbfsep=;\r\nNo;\"Board\";H;\r\n",
                (const char *const[]){"7;\"", "\";", ",0;\r\n;;;\r\n"}, 360);
    assert_int_equal(expanded_with(SMALL_BOARD, "h.csv"), expected);
    assert_refused(RUN("solve", SMALL_BOARD, "-a", "astar:h.csv", "--trace", "h.csv"),
                   "the same file as the heuristic");
}

static void assert_table_refused(const char *header, int rows, const char *part) {
    write_table(header, PLAIN, rows);
    assert_refused(RUN("solve", SMALL_BOARD, "-a", "astar:h.csv"), part);
}

TEST(a_faulty_table_is_refused) {
    assert_table_refused("board,h\n", 357, "3 of the 360 boards are missing, such as ");
    assert_table_refused("", 360, "must name the columns board and h");
    assert_table_refused("board,h\n1 2 3/4 5 0,-1\n", 360,
                         "line 2, on the board 1 2 3/4 5 0: h is \"-1\", which is negative");
    assert_table_refused("board,h\n1 2 3/4 5 0,2x\n", 360, "which is no number");
    assert_table_refused("board,h\n1 2 3/4 5 0,0,5\n", 360, "line 2: the row has more cells");
    assert_table_refused("board,h\n1 2 3/4 5 0,9\n", 360, "an earlier row has 9");
    assert_refused(RUN("solve", EASY_4X4, "-a", "astar:h.csv"), "up to 10 cells");
    assert_refused(RUN("shuffle", "--all", "--size", "4"), "at most 10 cells");
}

TEST(a_formula_stays_text_in_every_format) {
    const char *formula = "-0 --\"<b>&lt;\\\n+ 0";
    assert_text(field(RUN("solve", SMALL_BOARD, "--heuristic", formula, JSON), "heuristic"),
                formula);
    assert_contains(RUN("solve", SMALL_BOARD, "--heuristic", formula, "--csv").out,
                    ",\"'-0 --\"\"<b>&lt;\\\n+ 0\",");
    assert_int_equal(RUN("render", "1 2/0 3", "--heuristic", formula, "-o", "t.dot").code, 0);
    assert_contains(folder_read("t.dot"), "-0 --\\\"<b>&amp;lt;\\\\ + 0");
    assert_int_equal(RUN("render", "1 2/0 3", "--heuristic", formula, "-o", "t.svg").code, 0);
    assert_contains(folder_read("t.svg"), "&#60;b&#62;&#38;lt;");
    assert_null(strstr(folder_read("t.svg"), "<b>"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(formulas_and_scripts_search_as_the_built_in_heuristic_does),
        test_in_folder(check_gives_the_value_on_a_board),
        test_in_folder(a_path_is_called_the_best_only_after_a_check_of_every_board),
        test_in_folder(boards_that_cannot_reach_the_goal_get_their_own_values),
        test_in_folder(a_mistake_is_reported_with_its_line_and_board),
        test_in_folder(a_failure_in_the_middle_of_a_large_search_ends_it),
        test_in_folder(a_script_reaches_nothing_outside),
        test_in_folder(a_script_cannot_outrun_its_budget),
        test_in_folder(a_table_is_read_as_programs_and_spreadsheets_save_it),
        test_in_folder(a_faulty_table_is_refused),
        test_in_folder(a_formula_stays_text_in_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
