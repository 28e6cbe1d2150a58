#include "puzzle/notation/raw_board.h"

#include <stdlib.h>
#include <string.h>

void draft_note_fault(BoardDraft *draft, const char *fault, int row, int line) {
    if (draft->fault.text[0] != '\0' || fault[0] == '\0')
        return;
    draft->fault = text_of("%s", fault);
    draft->fault_row = row;
    draft->fault_line = line;
}

void draft_add_cell(BoardDraft *draft, int cell, int line, bool begins_row) {
    if (draft->cell_count == MAX_CELLS) {
        draft_note_fault(draft, "there are too many cells; the largest board is 10x10", 0, 0);
        return;
    }
    if (begins_row)
        draft->rows[draft->row_count++] = (DraftRow){0};
    draft->rows[draft->row_count - 1].length++;
    draft->lines[draft->cell_count] = line;
    draft->cells[draft->cell_count++] = cell;
}

int draft_count_of(const BoardDraft *draft, int cell) {
    int count = 0;
    for (int i = 0; i < draft->cell_count; i++)
        count += draft->cells[i] == cell;
    return count;
}

void draft_append(BoardDraft *draft, const BoardDraft *more) {
    draft_note_fault(draft, more->fault.text, draft->row_count + 1,
                     more->fault_line > 0 ? more->fault_line : more->lines[0]);
    draft->is_wrapped = false;
    int cell = 0;
    for (const DraftRow *row = more->rows; row < more->rows + more->row_count; row++) {
        for (int column = 0; column < row->length; column++, cell++)
            draft_add_cell(draft, more->cells[cell], more->lines[cell], column == 0);
        draft->rows[draft->row_count - 1].empty_before = row->empty_before;
        draft->rows[draft->row_count - 1].empty_after = row->empty_after;
    }
}

void draft_flatten(BoardDraft *draft) {
    draft->rows[0] = (DraftRow){.length = draft->cell_count};
    draft->row_count = draft->cell_count > 0;
    draft->is_wrapped = false;
}

void draft_drop_number(BoardDraft *draft) {
    draft->cell_count--;
    memmove(draft->cells, draft->cells + 1, draft->cell_count * sizeof *draft->cells);
    memmove(draft->lines, draft->lines + 1, draft->cell_count * sizeof *draft->lines);
    draft->rows[0].length--;
    draft->rows[0].empty_before = 0;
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
