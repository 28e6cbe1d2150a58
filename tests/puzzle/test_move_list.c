#include "support/boards.h"
#include "support/testing.h"

#include "tilescope/puzzle/move_list.h"

typedef struct {
    const char *text;
    const char *expected;
} Case;

/* The blank's moves as letters, with ? for an impossible one; or else the error. */
static Text letters_on(const char *start, const char *goal, const char *text, MovesOf of) {
    const Board boards[] = {board_of(start), board_of(goal)};
    MoveList list;
    PlayedMoves played;
    Text letters = {{0}};
    if (!move_list_read(&list, text, strlen(text), &letters))
        return letters;
    const bool is_played = move_list_play(&list, of, &boards[0], &boards[1], &played, &letters);
    move_list_free(&list);
    for (size_t i = 0; is_played && i < played.path.length; i++)
        text_append(&letters, "%c", "UDLR?"[played.path.moves[i]]);
    if (is_played)
        path_free(&played.path);
    return letters;
}

/* RRDL solves this. */
static Text letters_of(const char *text, MovesOf of) {
    return letters_on("0 5 6/8 7 3/1 2 4", "5 6 3/8 0 7/1 2 4", text, of);
}

static const char *const forms[] = {
    "RRDL",
    "rrdl",
    "R R D L",
    "R,R,D,L",
    "r2dl",
    "R2 D L",
    "2RDL",
    "2R 1D 1L",
    "Right, Right, Down, Left",
    "['Right', 'Right', 'Down', 'Left']",
    "[\"R\",\"R\",\"D\",\"L\"]",
    "RightRightDownLeft",
    "right2 down left",
    "east east south west",
    "→→↓←",
    "→ → ↓ ←",
    "➡️➡️⬇️⬅️",
    ">>v<",
    "R -> R -> D -> L",
    "R → R → D → L",
    "R => R => D => L",
    "R-R-D-L",
    "R|R|D|L.",
    "Moves: RRDL",
    "path_to_goal: ['Right', 'Right', 'Down', 'Left']",
    "Solution (4 moves):\r\nR\r\nR\r\nD\r\nL\r\n",
    "1. Right\n2. Right\n3. Down\n4. Left",
    "1) R 2) R 3) D 4) L",
    "Step 1: right\nStep 2: right\nStep 3: down\nStep 4: left",
    "[Move.RIGHT, Move.RIGHT, Move.DOWN, Move.LEFT]",
    "move right, right, then down and left",
    "# mine\nRR # twice\nDL",
    "RR: DL",
    "RR(DL)",
    "4\nRRDL",
    "4 RRDL",
    "RRDL (4 moves)",
    "Solved in 4 moves: R R D L",
    "The solution is Right, Right, Down, Left.",
    "Solution found!\n4 moves\nRIGHT\nRIGHT\nDOWN\nLEFT\nDone",
    "Moves (U/D/L/R): RRDL",
    "order: UDLR\npath: RRDL\ncost_of_path: 4\n12 nodes left in the queue\ntime: 0.0012",
    "Step 1 right\nStep 2 right\nStep 3 down\nStep 4 left",
    "Move #1: Right\nMove #2: Right\nMove #3: Down\nMove #4: Left",
    ("Move the blank right\n1 0 2\nMove the blank right\n1 2 0\nMove the blank down\nMove the "
     "blank left"),
    "Right g=1 h=3\nRight g=2 h=2\nDown g=3 h=1\nLeft g=4 h=0",
    "Moves: RRDL\n\nMove 1: R\nMove 2: R\nMove 3: D\nMove 4: L",
    "step,move\n1,R\n2,R\n3,D\n4,L",
    "{\"status\":\"solved\",\"moves\":\"RRDL\",\"length\":4}\n",
    "status,moves,length\r\nsolved,RRDL,4\r\n",
};

TEST(moves_can_be_written_in_many_ways) {
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const Text letters = letters_of(forms[i], MOVES_OF_BLANK);
        if (strcmp(letters.text, "RRDL") != 0)
            FAIL("\"%s\" gave %s", forms[i], letters.text);
    }
    assert_string_equal(letters_of("u2L", MOVES_OF_TILE).text, "DDR");
    assert_string_equal(letters_of("^\u2191", MOVES_OF_BLANK).text, "UU");
    assert_string_equal(letters_of("[]", MOVES_OF_BLANK).text, "");
}

TEST(what_is_no_move_is_named_with_its_place) {
    static const Case cases[] = {
        {"RRXD", "move 3, at \"XD\", is not U, D, L or R"},
        {"Up, Lfet", "move 3"},
        {"R 4 D L", "move 2, at \"4\", is a number without a direction"},
        {"Up\nLfet\nDown", "is not U, D, L or R"},
        {"Lfet, Up, Down", "is not U, D, L or R"},
        {"Up, sideways, Down", "move 2, at \"sideways\""},
        {"R\nX\nD", "move 2"},
        {"R x2", "move 2"},
        {"No solution", "move 1"},
        {"(RD)2", "move 3"},
        {"2R3", "move 3"},
        {"R0", "count outside 1 to 99"},
        {"R99999999999", "count outside"},
        {"↑↑x", "move 3"},
        {"U↓", "move 2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(letters_of(cases[i].text, MOVES_OF_BLANK).text, cases[i].expected);
}

/* The tiles 8, 6, 5 and 8 slide down, right, up and left, so the blank goes ULDR. */
TEST(the_board_tells_what_numbers_mean) {
    static const Case cases[] = {
        {"8D 6R 5U 8L", "ULDR"},
        {"2 18\n8D 6R 5U 8L", "ULDR"},
        {"D8 R6 U5 L8", "ULDR"},
        {"8U 6L 5D 8R", "ULDR"},
        {"8 down, 6 right, 5 up and then 8 left", "ULDR"},
        {"[(8, 'Down'), (6, 'Right'), (5, 'Up'), (8, 'Left')]", "ULDR"},
        {("Nodes Popped: 97\nSolution Found at depth 4 with cost of 27.\nSteps:\n\tMove 8 "
          "Down\n\tMove 6 Right\n\tMove 5 Up\n\tMove 8 Left"),
         "ULDR"},
        {"1. Tile 8 moves down\n2. Tile 6 moves right\n3. Tile 5 moves up\n4. Tile 8 moves left",
         "ULDR"},
        {"8↓ 6→ 5↑ 8←", "ULDR"},
        {"8 6 5 8", "ULDR"},
        {"[8, 6, 5, 8]", "ULDR"},
        {"8 -> 6 -> 5 -> 8", "ULDR"},
        {"8 → 6 → 5 → 8", "ULDR"},
        {"4\n8 6 5 8", "ULDR"},
        {"4\n8\n6\n5\n8\n", "ULDR"},
        {"Moves: 4\nTiles: 8, 6, 5, 8\nExpanded: 12\nTime 0.5 s", "ULDR"},
        {"Step 1: 8\nStep 2: 6\nStep 3: 5\nStep 4: 8\n4 moves", "ULDR"},
        {"Move tile 8\nMove tile 6\nMove tile 5\nMove tile 8", "ULDR"},
        {"1U 2L 3D 4R", "ULDR"},
        {"1U 1L 1D 1R", "ULDR"},
        {"8D 6R", "UL"},
        {"8 6 1 8", "UL??"},
        {"8D 6L 5U", "U??"},
        {"2U 2L", "UULL"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Text letters =
            letters_on("1 2 3/4 6 8/7 5 0", "1 2 3/4 5 6/7 8 0", cases[i].text, MOVES_OF_BLANK);
        if (strcmp(letters.text, cases[i].expected) != 0)
            FAIL("\"%s\" gave %s", cases[i].text, letters.text);
    }
}

TEST(too_many_moves_are_refused_by_name) {
    enum { WORDS = 510000 };
    char *text = malloc(4 * WORDS + 1);
    assert_non_null(text);
    char *end = text;
    for (int i = 0; i < WORDS; i++)
        end = stpcpy(end, "R99 ");
    assert_contains(letters_of(text, MOVES_OF_BLANK).text, "limit of 50 million moves");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_can_be_written_in_many_ways),
        cmocka_unit_test(what_is_no_move_is_named_with_its_place),
        cmocka_unit_test(the_board_tells_what_numbers_mean),
        cmocka_unit_test(too_many_moves_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
