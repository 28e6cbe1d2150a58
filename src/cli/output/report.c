#include "cli/output/report.h"

enum { LABEL_WIDTH = 12 };

void report_label(const char *label) {
    console_print("  %-*s ", LABEL_WIDTH, label);
}

void report_row(const char *label, const char *value) {
    report_label(label);
    console_print("%s\n", value);
}

void report_puzzle(const Puzzle *puzzle) {
    if (puzzle->place.text[0])
        report_row("From", puzzle->place.text);
    report_row("Start", board_text(&puzzle->start).text);
    report_row("Goal", board_text(&puzzle->goal).text);
}

void report_grid(const Board *board) {
    const int cells = size_cells(board->size);
    const int width = cells > 10 ? 2 : 1;
    for (int cell = 0; cell < cells; cell++) {
        const int column = cell % board->size.columns;
        const int tile = board->tiles[cell];
        console_print("%s%*s%s", column == 0 ? "  " : " ", width,
                      tile == BLANK ? "_" : figure_count(tile).text,
                      column + 1 == board->size.columns ? "\n" : "");
    }
}
