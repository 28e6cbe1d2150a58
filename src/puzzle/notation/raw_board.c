/* Builds and reshapes a raw board: rows of cells as they were written, before any check. */
#include "puzzle/notation/raw_board.h"

#include <stdlib.h>
#include <string.h>

void raw_board_note_fault(RawBoard *raw, const char *fault, int row, int line) {
    if (raw->fault.text[0] != '\0' || fault[0] == '\0')
        return;
    raw->fault = text_of("%s", fault);
    raw->fault_row = row;
    raw->fault_line = line;
}

void raw_board_add_cell(RawBoard *raw, int cell, int line, bool begins_row) {
    if (raw->cell_count == MAX_CELLS) {
        raw_board_note_fault(raw, "there are too many cells; the largest board is 10x10", 0, 0);
        return;
    }
    if (begins_row)
        raw->rows[raw->row_count++] = (RawRow){0};
    raw->rows[raw->row_count - 1].length++;
    raw->lines[raw->cell_count] = line;
    raw->cells[raw->cell_count++] = cell;
}

int raw_board_count_of(const RawBoard *raw, int cell) {
    int count = 0;
    for (int i = 0; i < raw->cell_count; i++)
        count += raw->cells[i] == cell;
    return count;
}

void raw_board_append(RawBoard *raw, const RawBoard *more) {
    raw_board_note_fault(raw, more->fault.text, raw->row_count + 1,
                         more->fault_line > 0 ? more->fault_line : more->lines[0]);
    raw->is_wrapped = false;
    int cell = 0;
    for (const RawRow *row = more->rows; row < more->rows + more->row_count; row++) {
        for (int column = 0; column < row->length; column++, cell++)
            raw_board_add_cell(raw, more->cells[cell], more->lines[cell], column == 0);
        raw->rows[raw->row_count - 1].empty_before = row->empty_before;
        raw->rows[raw->row_count - 1].empty_after = row->empty_after;
    }
}

void raw_board_flatten(RawBoard *raw) {
    raw->rows[0] = (RawRow){.length = raw->cell_count};
    raw->row_count = raw->cell_count > 0;
    raw->is_wrapped = false;
}

void raw_board_drop_number(RawBoard *raw) {
    raw->cell_count--;
    memmove(raw->cells, raw->cells + 1, raw->cell_count * sizeof *raw->cells);
    memmove(raw->lines, raw->lines + 1, raw->cell_count * sizeof *raw->lines);
    raw->rows[0].length--;
    raw->rows[0].empty_before = 0;
}

int nearest_square_side(int cells) {
    int side = MIN_SIDE;
    while (side < MAX_SIDE && abs((side + 1) * (side + 1) - cells) < abs(side * side - cells))
        side++;
    return side;
}

bool claim_shapes_list(const SizeClaim *claim, int cells) {
    const int side = nearest_square_side(cells);
    return cells == (claim->source ? size_cells(claim->size) : side * side);
}
