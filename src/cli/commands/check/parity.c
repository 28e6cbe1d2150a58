/* Why a board can or cannot reach its goal, in steps that can be checked by hand. */
#include "cli/commands/check/check.h"

#include "cli/output/report.h"
#include "tilescope/puzzle/parity.h"

static bool can_reach_pattern(const Board *start, GoalKind pattern) {
    const Board goal = goal_pattern(pattern, start->size);
    return parity_can_reach(start, &goal);
}

static bool blank_row_counts(const Board *board) {
    return board->size.columns % 2 == 0;
}

static int rows_above_blank(const Board *board) {
    return board->blank / board->size.columns;
}

static const char *parity_name(const Board *board) {
    return parity_of(board) ? "odd" : "even";
}

/* A board of the other parity, and the two tiles that were swapped to make it. */
typedef struct {
    Board board;
    int tiles[2];
} ParityFix;

static ParityFix parity_fix_of(const Board *start) {
    ParityFix fix = {.board = *start};
    parity_flip(&fix.board);
    int found = 0;
    for (int cell = 0; cell < size_cells(start->size) && found < COUNT_OF(fix.tiles); cell++) {
        if (fix.board.tiles[cell] != start->tiles[cell])
            fix.tiles[found++] = start->tiles[cell];
    }
    return fix;
}

/* ---- For people ---- */

static void append_cell(Text *text, const Board *board, int cell, int number) {
    const int width = size_cells(board->size) > 10 ? 2 : 1;
    text_append(text, "%s%*s", cell % board->size.columns == 0 ? "" : " ", width,
                cell == board->blank ? "_" : figure_count(number).text);
}

/* The board, and beside it each tile's count in the tile's place. */
static void print_counts(const Board *board) {
    report_row("Inversions", "each tile, and how many smaller tiles come after it:");
    const int columns = board->size.columns;
    Text sum = {{0}};
    for (int row = 0; row < board->size.rows; row++) {
        Text tiles = {{0}};
        Text counts = {{0}};
        int row_total = 0;
        for (int cell = row * columns; cell < (row + 1) * columns; cell++) {
            const int count = parity_smaller_after(board, cell);
            append_cell(&tiles, board, cell, board->tiles[cell]);
            append_cell(&counts, board, cell, count);
            row_total += count;
        }
        report_row("", text_of("  %s     %s", tiles.text, counts.text).text);
        text_append(&sum, "%s%d", row > 0 ? " + " : "", row_total);
    }
    report_row("", text_of("row by row, N = %s = %d", sum.text, parity_inversions(board)).text);
}

static Text parity_text(const char *whose, const Board *board) {
    const int inversions = parity_inversions(board);
    Text text = text_of("%s has %s", whose, text_counted(inversions, "inversion").text);
    if (blank_row_counts(board)) {
        const int rows = rows_above_blank(board);
        text_append(&text, " + %s above the blank = %d", text_counted(rows, "row").text,
                    inversions + rows);
    }
    text_append(&text, ": %s", parity_name(board));
    return text;
}

static void print_reachable_goals(const Board *start) {
    Text names = {{0}};
    for (GoalKind pattern = GOAL_LAST; pattern < GOAL_AUTO; pattern++) {
        if (can_reach_pattern(start, pattern))
            text_append(&names, "%s%s", names.text[0] ? ", " : "", goal_name(pattern));
    }
    report_row("Can reach", names.text[0] ? names.text : "none of the named goals");
}

void check_print_parity(const Puzzle *puzzle) {
    print_counts(&puzzle->start);
    report_row("Parity", parity_text("the start", &puzzle->start).text);
    report_row("", parity_text("the goal", &puzzle->goal).text);
    report_row("", blank_row_counts(&puzzle->start)
                       ? "(on an even width, a move up or down changes N by an odd number)"
                       : "(on an odd width, every move changes N by an even number)");
    print_reachable_goals(&puzzle->start);
    if (parity_can_reach(&puzzle->start, &puzzle->goal))
        return;
    const ParityFix fix = parity_fix_of(&puzzle->start);
    report_row("To mend it", text_of("swap %d and %d, which gives %s", fix.tiles[0], fix.tiles[1],
                                     board_text(&fix.board).text)
                                 .text);
}

/* ---- For programs ---- */

void check_record_verdict(Record record, const Puzzle *puzzle) {
    record_bool(record, "solvable", parity_can_reach(&puzzle->start, &puzzle->goal));
    record_count(record, "inversions", parity_inversions(&puzzle->start));
    const Record goals = record_list(record, "reachable_goals");
    for (GoalKind pattern = GOAL_LAST; pattern < GOAL_AUTO; pattern++) {
        if (can_reach_pattern(&puzzle->start, pattern))
            record_string(goals, NULL, goal_name(pattern));
    }
}

static void record_blank_row(Record record, const char *key, const Board *board) {
    if (blank_row_counts(board))
        record_count(record, key, rows_above_blank(board));
    else
        record_null(record, key);
}

static void record_fix(Record record, const Puzzle *puzzle) {
    if (parity_can_reach(&puzzle->start, &puzzle->goal)) {
        record_null(record, "swap");
        record_null(record, "mended");
        return;
    }
    const ParityFix fix = parity_fix_of(&puzzle->start);
    const Record swap = record_list(record, "swap");
    for (int i = 0; i < COUNT_OF(fix.tiles); i++)
        record_count(swap, NULL, fix.tiles[i]);
    record_board(record, "mended", &fix.board);
}

void check_record_reasoning(Record record, const Puzzle *puzzle) {
    const Record counts = record_list(record, "smaller_after");
    for (int cell = 0; cell < size_cells(puzzle->start.size); cell++)
        record_count(counts, NULL, parity_smaller_after(&puzzle->start, cell));
    record_blank_row(record, "blank_row", &puzzle->start);
    record_string(record, "parity", parity_name(&puzzle->start));
    record_count(record, "goal_inversions", parity_inversions(&puzzle->goal));
    record_blank_row(record, "goal_blank_row", &puzzle->goal);
    record_string(record, "goal_parity", parity_name(&puzzle->goal));
    record_fix(record, puzzle);
}
