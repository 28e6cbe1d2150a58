/* Builds and reshapes a raw board: rows of cells as they were written, before any check. */
#include "puzzle/notation/raw_board.h"
#include "tilescope/base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* Its rows and cells are left alone, since most lines fill few of them. */
void raw_board_clear(RawBoard *raw) {
    memset(raw, 0, offsetof(RawBoard, fault) + 1);
}

void raw_board_note_fault(RawBoard *raw, const char *fault, int row, int line) {
    if (raw->fault.text[0] != '\0' || fault[0] == '\0')
        return;
    raw->fault = text_of("%s", fault);
    raw->fault_row = row;
    raw->fault_line = line;
}

void raw_board_add_cell(RawBoard *raw, RawCell cell, bool begins_row) {
    if (raw->cell_count == MAX_RAW_CELLS)
        return;
    if (begins_row)
        raw->rows[raw->row_count++] = (RawRow){0};
    raw->rows[raw->row_count - 1].length++;
    raw->cells[raw->cell_count++] = cell;
}

int raw_board_count_of(const RawBoard *raw, int tile) {
    int count = 0;
    for (int i = 0; i < raw->cell_count; i++)
        count += raw->cells[i].tile == tile;
    return count;
}

bool raw_board_lacks_blank(const RawBoard *raw) {
    return raw_board_count_of(raw, BLANK) + raw_board_count_of(raw, cell_of_letter('x')) == 0;
}

int raw_board_width(const RawBoard *raw) {
    return max_int(raw->rows[0].length, raw->rows[raw->row_count - 1].length);
}

void raw_board_append(RawBoard *raw, const RawBoard *more) {
    raw_board_note_fault(raw, more->fault.text, raw->row_count + 1,
                         more->fault_line > 0 ? more->fault_line : more->cells[0].line);
    raw->is_wrapped = false;
    const RawCell *cell = more->cells;
    for (const RawRow *row = more->rows; row < more->rows + more->row_count; row++) {
        for (int column = 0; column < row->length; column++)
            raw_board_add_cell(raw, *cell++, column == 0);
        raw->rows[raw->row_count - 1].end = row->end;
    }
}

void raw_board_flatten(RawBoard *raw) {
    raw->is_wrapped = false;
    if (raw->row_count > 1) {
        raw->rows[0] = (RawRow){(uint8_t)raw->cell_count, raw->rows[raw->row_count - 1].end};
        raw->row_count = 1;
    }
}

void raw_board_drop_number(RawBoard *raw) {
    memmove(raw->cells, raw->cells + 1, --raw->cell_count * sizeof *raw->cells);
    raw->rows[0].length--;
}

bool tile_set_add(TileSet *tiles, int tile) {
    if (tile == NOT_A_TILE || tile >= MAX_CELLS)
        return false;
    bool *held = &tiles->holds[tile >= 0 ? tile : MAX_CELLS + letter_of_cell(tile) - 'a'];
    const bool is_new = !*held;
    tiles->count += is_new;
    *held = true;
    return is_new;
}

TileSet raw_board_tiles(const RawBoard *raw) {
    TileSet tiles = {.count = 0};
    for (int i = 0; i < raw->cell_count; i++)
        tile_set_add(&tiles, raw->cells[i].tile);
    return tiles;
}

/* It has two thirds of the tiles, or else the right number of cells. */
bool raw_board_resembles(const RawBoard *raw, int cells) {
    const TileSet tiles = raw_board_tiles(raw);
    int held = 0;
    for (int tile = 0; tile < min_int(cells, MAX_CELLS); tile++)
        held += tiles.holds[tile] || (tile < LETTER_COUNT && tiles.holds[MAX_CELLS + tile]);
    return 3 * held >= 2 * cells || (raw->cell_count == cells && raw->cells[0].tile >= 0);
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
