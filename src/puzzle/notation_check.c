/* The last stage of reading a board: a draft has a shape and holds each tile once, or gets a
 * sentence on what is wrong. */
#include "tilescope/puzzle/notation_draft.h"

#include <stdlib.h>

enum { MAX_TILES_NAMED = 4 };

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

static int count_of_tile(const Draft *draft, int tile) {
    int count = 0;
    for (int i = 0; i < draft->cell_count; i++)
        count += draft->cells[i] == tile;
    return count;
}

/* The first cell that is too large or repeats an earlier one, or NO_CELL. */
static int first_wrong_cell(const Draft *draft) {
    bool seen[MAX_CELLS] = {false};
    for (int i = 0; i < draft->cell_count; i++) {
        const int tile = draft->cells[i];
        if (tile >= draft->cell_count || seen[tile])
            return i;
        seen[tile] = true;
    }
    return NO_CELL;
}

static Text wrong_tile_text(const Draft *draft, int tile, BoardSize size) {
    if (tile >= draft->cell_count)
        return text_of("%d is too large for %dx%d", tile, size.columns, size.rows);
    const int count = count_of_tile(draft, tile);
    if (tile == BLANK)
        return count == 2 ? text_of("there are two blanks") : text_of("there are %d blanks", count);
    return count == 2 ? text_of("%d appears twice", tile)
                      : text_of("%d appears %d times", tile, count);
}

static Text missing_tiles_text(const Draft *draft) {
    int missing[MAX_CELLS];
    int count = 0;
    for (int tile = 0; tile < draft->cell_count; tile++) {
        if (count_of_tile(draft, tile) == 0)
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

static bool check_tiles(const Draft *draft, BoardSize size, Text *error) {
    const int wrong = first_wrong_cell(draft);
    if (wrong == NO_CELL)
        return true;
    return text_fail(error, "%s; %s", wrong_tile_text(draft, draft->cells[wrong], size).text,
                     missing_tiles_text(draft).text);
}

/* ---- The shape of a flat list ---- */

static int nearest_square_side(int cells) {
    int side = MIN_SIDE;
    while (side < MAX_SIDE && abs((side + 1) * (side + 1) - cells) < abs(side * side - cells))
        side++;
    return side;
}

/* "3x2 or 2x3", or empty if no board has that many cells. */
static Text rectangles_text(int cells) {
    Text text = {{0}};
    for (int columns = MAX_SIDE; columns >= MIN_SIDE; columns--) {
        if (cells % columns == 0 && is_side(cells / columns))
            text_append(&text, "%s%dx%d", text.text[0] ? " or " : "", columns, cells / columns);
    }
    return text;
}

static bool shape_of_list(const Draft *draft, const SizeClaim *claim, BoardSize *size,
                          Text *error) {
    const int cells = draft->cell_count;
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
    if (rectangles.text[0] && first_wrong_cell(draft) == NO_CELL)
        return text_fail(error, "%s could be %s: give --size", count.text, rectangles.text);
    return text_fail(error, "the board has %s; %dx%d needs %d", count.text, side, side,
                     side * side);
}

/* ---- The shape of a grid ---- */

static int rows_of_length(const Draft *draft, int length) {
    int count = 0;
    for (int row = 0; row < draft->row_count; row++)
        count += draft->row_lengths[row] == length;
    return count;
}

/* The first row of the commonest length, so that the blame falls on the odd one out. */
static int typical_row(const Draft *draft) {
    int typical = 0;
    for (int row = 1; row < draft->row_count; row++) {
        if (rows_of_length(draft, draft->row_lengths[row]) >
            rows_of_length(draft, draft->row_lengths[typical]))
            typical = row;
    }
    return typical;
}

static bool check_rows_are_even(const Draft *draft, Text *error) {
    const int typical = typical_row(draft);
    const int width = draft->row_lengths[typical];
    for (int row = 0; row < draft->row_count; row++) {
        if (draft->row_lengths[row] == width)
            continue;
        const Text cells = text_counted(draft->row_lengths[row], "cell");
        if (draft->row_count > 2 && rows_of_length(draft, width) == draft->row_count - 1)
            return text_fail(error, "row %d has %s, the others %d", row + 1, cells.text, width);
        return text_fail(error, "row %d has %s, but row %d has %d", row + 1, cells.text,
                         typical + 1, width);
    }
    return true;
}

static bool shape_of_grid(const Draft *draft, const SizeClaim *claim, BoardSize *size,
                          Text *error) {
    *size = (BoardSize){(uint8_t)draft->row_lengths[0], (uint8_t)draft->row_count};
    if (!check_rows_are_even(draft, error))
        return false;
    if (!is_side(size->columns) || !is_side(size->rows)) {
        return text_fail(error, "the board is %dx%d, but sides are %d to %d", size->columns,
                         size->rows, MIN_SIDE, MAX_SIDE);
    }
    return claim_allows(claim, *size, error);
}

bool draft_to_board(const Draft *draft, const SizeClaim *claim, Board *board, Text *error) {
    if (draft->fault.text[0])
        return text_fail(error, "%s", draft->fault.text);
    BoardSize size;
    const bool has_shape = draft->row_count > 1 ? shape_of_grid(draft, claim, &size, error)
                                                : shape_of_list(draft, claim, &size, error);
    if (!has_shape || !check_tiles(draft, size, error))
        return false;
    uint8_t tiles[MAX_CELLS] = {BLANK};
    for (int cell = 0; cell < draft->cell_count; cell++)
        tiles[cell] = (uint8_t)draft->cells[cell];
    *board = board_from_tiles(size, tiles);
    return true;
}
