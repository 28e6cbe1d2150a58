/* The last stage of reading a board: checks that the cells have a rectangular shape and hold
 * each tile once, and otherwise says in a sentence what is wrong. */
#include "puzzle/notation/raw_board.h"
#include "tilescope/base/numbers.h"

#include <stdlib.h>

enum {
    MAX_TILES_NAMED = 4,
    /* Fewer cells after a bare number are more likely a mistake than a numbered board. */
    MIN_NUMBERED_CELLS = 6,
};

static bool is_side(int side) {
    return side >= MIN_SIDE && side <= MAX_SIDE;
}

bool claim_allows(const SizeClaim *claim, BoardSize size, Text *error) {
    if (!claim->source || size_equal(claim->size, size))
        return true;
    return text_fail(error, "%s says %s, but the board is %dx%d", claim->source,
                     claim->wording.text, size.columns, size.rows);
}

/* ---- Tiles ---- */

/* The first cell that is too large or repeats an earlier one, or NO_CELL. */
static int first_wrong_cell(const RawBoard *raw) {
    bool seen[MAX_RAW_CELLS] = {false};
    for (int i = 0; i < raw->cell_count; i++) {
        const int tile = raw->cells[i].tile;
        if (tile < 0 || tile >= raw->cell_count || seen[tile])
            return i;
        seen[tile] = true;
    }
    return NO_CELL;
}

static Text wrong_tile_text(const RawBoard *raw, int tile, BoardSize size) {
    if (tile >= raw->cell_count)
        return text_of("%d is too large for %dx%d", tile, size.columns, size.rows);
    const int count = raw_board_count_of(raw, tile);
    if (tile == BLANK)
        return count == 2 ? text_of("there are two blanks") : text_of("there are %d blanks", count);
    return count == 2 ? text_of("%d appears twice", tile)
                      : text_of("%d appears %d times", tile, count);
}

static Text missing_tiles_text(const RawBoard *raw) {
    int missing[MAX_RAW_CELLS];
    int count = 0;
    for (int tile = 0; tile < raw->cell_count; tile++) {
        if (raw_board_count_of(raw, tile) == 0)
            missing[count++] = tile;
    }
    if (count > MAX_TILES_NAMED)
        return text_of("%d tiles are missing", count);
    Text text = {{0}};
    for (int i = 0; i < count; i++) {
        if (i > 0)
            text_append(&text, i + 1 < count ? ", " : " and ");
        text_append(&text, missing[i] == BLANK ? "the blank (%d)" : "%d", missing[i]);
    }
    text_append(&text, count == 1 ? " is missing" : " are missing");
    return text;
}

static bool check_tiles(const RawBoard *raw, BoardSize size, Text *error, int *line) {
    const int wrong = first_wrong_cell(raw);
    if (wrong == NO_CELL)
        return true;
    *line = raw->cells[wrong].line;
    return text_fail(error, "%s; %s", wrong_tile_text(raw, raw->cells[wrong].tile, size).text,
                     missing_tiles_text(raw).text);
}

/* ---- The shape of a flat list ---- */

/* "3x2 or 2x3", or empty if no board has that many cells. */
static Text rectangles_text(int cells) {
    Text text = {{0}};
    for (int columns = MAX_SIDE; columns >= MIN_SIDE; columns--) {
        if (cells % columns == 0 && is_side(cells / columns))
            text_append(&text, "%s%dx%d", text.text[0] ? " or " : "", columns, cells / columns);
    }
    return text;
}

static bool shape_of_list(const RawBoard *raw, const SizeClaim *claim, BoardSize *size,
                          Text *error) {
    const int cells = raw->cell_count;
    const uint8_t side = (uint8_t)nearest_square_side(cells);
    *size = claim->source ? claim->size : (BoardSize){side, side};
    if (cells == size_cells(*size))
        return true;
    const Text count = text_counted(cells, "cell");
    if (claim->source) {
        return text_fail(error, "the board has %s, but %s says %s, which needs %d", count.text,
                         claim->source, claim->wording.text, size_cells(*size));
    }
    const Text rectangles = rectangles_text(cells);
    if (rectangles.text[0] && first_wrong_cell(raw) == NO_CELL && raw->begins_with_word &&
        cells == side * side + 1 && raw->cells[0].tile == side * side) {
        return text_fail(error, "this could be board number %d, or %s: give --size", side * side,
                         rectangles.text);
    }
    if (rectangles.text[0] && first_wrong_cell(raw) == NO_CELL)
        return text_fail(error, "%s could be %s: give --size, or write it in rows", count.text,
                         rectangles.text);
    return text_fail(error, "the board has %s; %dx%d needs %d", count.text, side, side,
                     side * side);
}

/* ---- The shape of a grid ---- */

static int rows_of_length(const RawBoard *raw, int length) {
    int count = 0;
    for (int row = 0; row < raw->row_count; row++)
        count += raw->rows[row].length == length;
    return count;
}

/* The first row of the commonest length, so that the blame falls on the odd one out. */
static int typical_row(const RawBoard *raw) {
    int typical = 0;
    for (int row = 1; row < raw->row_count; row++) {
        if (rows_of_length(raw, raw->rows[row].length) >
            rows_of_length(raw, raw->rows[typical].length))
            typical = row;
    }
    return typical;
}

static bool check_rows_are_even(const RawBoard *raw, Text *error, int *line) {
    const int typical = typical_row(raw);
    const int width = raw->rows[typical].length;
    for (int row = 0; row < raw->row_count; row++) {
        if (raw->rows[row].length == width)
            continue;
        const int first_cell = row * width;
        *line = raw->cells[min_int(first_cell, raw->cell_count - 1)].line;
        const Text cells = text_counted(raw->rows[row].length, "cell");
        const char *hint = raw_board_count_of(raw, BLANK) == 0 ? "; write the blank as 0" : "";
        if (raw->row_count > 2 && rows_of_length(raw, width) == raw->row_count - 1)
            return text_fail(error, "row %d has %s, the others %d%s", row + 1, cells.text, width,
                             hint);
        return text_fail(error, "row %d has %s, but row %d has %d%s", row + 1, cells.text,
                         typical + 1, width, hint);
    }
    return true;
}

static bool shape_of_grid(const RawBoard *raw, const SizeClaim *claim, BoardSize *size, Text *error,
                          int *line) {
    *size = (BoardSize){(uint8_t)raw->rows[0].length, (uint8_t)raw->row_count};
    if (!check_rows_are_even(raw, error, line))
        return false;
    if (!is_side(size->columns) || !is_side(size->rows)) {
        return text_fail(error, "the board is %dx%d, but sides are %d to %d", size->columns,
                         size->rows, MIN_SIDE, MAX_SIDE);
    }
    return claim_allows(claim, *size, error);
}

/* A list in brackets may be laid out as its rows, or merely broken where a line was full. */
static bool unwrap(RawBoard *raw, const SizeClaim *claim, Text *error) {
    const int width = raw->rows[0].length;
    const bool is_even = rows_of_length(raw, width) == raw->row_count;
    if (claim->source || !is_even || width > MAX_SIDE || raw->row_count == 1) {
        raw_board_flatten(raw);
        return true;
    }
    if (width == raw->row_count || !claim_shapes_list(claim, raw->cell_count))
        return true;
    const int side = nearest_square_side(raw->cell_count);
    return text_fail(error, "the list could be %dx%d or %dx%d: give --size, or write it in rows",
                     width, raw->row_count, side, side);
}

bool raw_board_is_complete(const RawBoard *raw, const SizeClaim *claim) {
    if (raw->cell_count < MIN_CELLS - 1 || raw->fault.text[0])
        return false;
    RawBoard settled = *raw;
    raw_board_resolve_cells(&settled, claim);
    return settled.cell_count >= MIN_CELLS && first_wrong_cell(&settled) == NO_CELL;
}

bool raw_board_may_be_numbered(const RawBoard *raw, const SizeClaim *claim) {
    if (raw->row_count != 1 || !raw->begins_with_word || raw->cells[0].tile < 0 ||
        raw->cell_count <= MIN_NUMBERED_CELLS || !claim_shapes_list(claim, raw->cell_count - 1))
        return false;
    RawBoard rest = *raw;
    raw_board_drop_number(&rest);
    return raw_board_is_complete(&rest, claim);
}

static bool settle(RawBoard *raw, const SizeClaim *claim, BoardSize *size, Text *error, int *line) {
    if (raw->cell_count > MAX_CELLS)
        return text_fail(error, "there are too many cells; the largest board is 10x10");
    if (raw->is_wrapped && !raw->fault.text[0] && !unwrap(raw, claim, error))
        return false;
    raw_board_resolve_cells(raw, claim);
    if (raw->fault_line > 0)
        *line = raw->fault_line;
    if (raw->fault.text[0] && raw->fault_row > 0 && raw->row_count > 1)
        return text_fail(error, "in row %d, %s", raw->fault_row, raw->fault.text);
    if (raw->fault.text[0])
        return text_fail(error, "%s", raw->fault.text);
    const bool has_shape = raw->row_count > 1 ? shape_of_grid(raw, claim, size, error, line)
                                              : shape_of_list(raw, claim, size, error);
    return has_shape && check_tiles(raw, *size, error, line);
}

ParsedBoard raw_board_parse(const RawBoard *raw, const SizeClaim *claim) {
    RawBoard settled = *raw;
    ParsedBoard parsed = {.line = raw->cells[0].line};
    BoardSize size = {0, 0};
    int blamed = 0;
    parsed.ok = settle(&settled, claim, &size, &parsed.error, &blamed);
    parsed.blames_a_line = blamed > 0;
    parsed.line = blamed > 0 ? blamed : parsed.line;
    if (!parsed.ok)
        return parsed;
    uint8_t tiles[MAX_CELLS] = {BLANK};
    for (int cell = 0; cell < settled.cell_count; cell++)
        tiles[cell] = (uint8_t)settled.cells[cell].tile;
    parsed.board = board_from_tiles(size, tiles);
    parsed.note = settled.note;
    return parsed;
}
