/* Which lines belong together.
 *
 * "1 2 3 0" may be a whole board or the first row of a larger one. What tells them apart is that
 * the rows of a grid share no tiles, while two boards share nearly all of theirs. Asking that most
 * tiles repeat, rather than one, keeps a grid with a mistake in one piece, to be reported once. */
#include "puzzle/notation/raw_board.h"
#include "tilescope/base/numbers.h"

#include <stdlib.h>

/* Numbers, and after them letters. */
typedef struct {
    bool holds[MAX_CELLS + LETTER_COUNT];
    int count;
} TileSet;

bool line_read_next(TextLine *line, Scanner *scanner, const SizeClaim *claim) {
    bool after_gap = false;
    for (line_read(line, scanner, claim); line->kind == LINE_EMPTY || line->kind == LINE_RULE;
         line_read(line, scanner, claim))
        after_gap |= line->kind == LINE_EMPTY;
    return after_gap;
}

void line_read_below_title(TextLine *line, Scanner *scanner, const SizeClaim *claim) {
    line_read_next(line, scanner, claim);
    if (line->kind == LINE_HEADING || line->kind == LINE_PROSE)
        line_read_next(line, scanner, claim);
}

/* ---- Size lines ---- */

static int cells_of_next_line(Scanner rest) {
    const SizeClaim none = {.source = NULL};
    TextLine next;
    line_read_below_title(&next, &rest, &none);
    return next.kind == LINE_CELLS ? next.raw.cell_count : 0;
}

/* "10" is also a row of the tiles 1 and 0, but not if the next row is wider than that. */
bool line_may_be_size(const TextLine *line, Scanner rest) {
    const Word *word = &line->first;
    if (!line->is_lone_word)
        return false;
    if (word_is_size(word))
        return true;
    if (word->cell <= 0 || word->cell >= MAX_CELLS || word->token.symbol == '.')
        return false;
    if (word->cell < MAX_SIDE)
        return word->spelling.text[0] != '0';
    return cells_of_next_line(rest) >= MAX_SIDE - 1;
}

/* Whether such a line is instead the row with the blank: "7x5", or "3," at the width of two. */
static bool is_row_with_blank(const RawBoard *grid, const RawBoard *line, const SizeClaim *claim) {
    const RawRow *row = &line->rows[0];
    const bool has_empty_cell = row->length == 1 && row->empty_before + row->empty_after > 0;
    return raw_board_count_of(grid, BLANK) + raw_board_count_of(grid, cell_of_letter('x')) == 0 &&
           row->length + has_empty_cell == grid->rows[0].length &&
           (has_empty_cell || !raw_board_is_complete(grid, claim));
}

/* ---- Tiles that repeat ---- */

static void collect_tiles(TileSet *tiles, const RawBoard *raw) {
    for (int i = 0; i < raw->cell_count; i++) {
        const int cell = raw->cells[i];
        if (cell == NOT_A_TILE || cell >= MAX_CELLS)
            continue;
        bool *held = &tiles->holds[cell >= 0 ? cell : MAX_CELLS + letter_of_cell(cell) - 'a'];
        tiles->count += !*held;
        *held = true;
    }
}

static TileSet tiles_of(const RawBoard *raw) {
    TileSet tiles = {.count = 0};
    collect_tiles(&tiles, raw);
    return tiles;
}

static int count_shared(TileSet a, TileSet b) {
    int shared = 0;
    for (int tile = 0; tile < COUNT_OF(a.holds); tile++)
        shared += a.holds[tile] & b.holds[tile];
    return shared;
}

static bool mostly_repeat(TileSet a, TileSet b) {
    return 2 * count_shared(a, b) > min_int(a.count, b.count);
}

/* The tiles from `first` to the next empty line, as far as one board could go. */
static TileSet tiles_of_paragraph(const RawBoard *first, Scanner rest, const SizeClaim *claim) {
    TileSet tiles = tiles_of(first);
    TextLine line;
    for (int row = 1; row < MAX_SIDE; row++) {
        if (line_read_next(&line, &rest, claim) || line.kind != LINE_CELLS)
            break;
        collect_tiles(&tiles, &line.raw);
    }
    return tiles;
}

/* ---- Gathering rows ---- */

static int width_of(const RawBoard *grid) {
    return max_int(grid->rows[0].length, grid->rows[grid->row_count - 1].length);
}

/* A row may be one short of the others for a blank that is an empty cell at its end. */
static bool widths_agree(const RawBoard *grid, const RawBoard *line) {
    const RawRow *above = &grid->rows[grid->row_count - 1];
    const int surplus = line->cell_count - width_of(grid);
    const RawRow *shorter = surplus < 0 ? &line->rows[0] : above;
    return surplus == 0 || (abs(surplus) == 1 && shorter->empty_before + shorter->empty_after > 0);
}

/* Whether the shapes allow `line` to begin another board with no empty line before it. */
static bool may_end_before(const RawBoard *grid, const RawBoard *line, const SizeClaim *claim) {
    const int width = width_of(grid);
    if (grid->row_count == 1)
        return max_int(width, line->cell_count) >= MIN_CELLS;
    const bool may_be_flat_board = line->cell_count >= MIN_CELLS && line->cell_count != width;
    return may_be_flat_board || grid->row_count >= (claim->source ? claim->size.rows : width);
}

/* Whether `list` is a sound board by itself, and `other` too short of new tiles to be the rest of
 * a grid with it. So a bad line in a file of boards does not take its neighbours down. */
static bool stands_apart(const RawBoard *list, const RawBoard *other, const SizeClaim *claim) {
    if (list->row_count > 1 ||
        !(raw_board_is_complete(list, claim) || line_may_be_numbered(list, claim)))
        return false;
    const TileSet others = tiles_of(other);
    const bool is_unlike = abs(other->rows[0].length - list->cell_count) > 1;
    return 2 * (others.count - count_shared(tiles_of(list), others)) <= list->cell_count ||
           (list->cell_count > MAX_SIDE / 2 && is_unlike);
}

static bool is_whole_square(const RawBoard *grid, const SizeClaim *claim) {
    return grid->row_count == width_of(grid) && raw_board_is_complete(grid, claim);
}

static bool continues_directly(const RawBoard *grid, const RawBoard *line, const SizeClaim *claim) {
    return !stands_apart(grid, line, claim) && !stands_apart(line, grid, claim) &&
           !(mostly_repeat(tiles_of(grid), tiles_of(line)) && may_end_before(grid, line, claim)) &&
           (widths_agree(grid, line) || !is_whole_square(grid, claim));
}

/* An empty line ends a board, unless what comes after it fits on. */
static bool continues_after_gap(const RawBoard *grid, const RawBoard *line, Scanner rest,
                                const SizeClaim *claim) {
    const TileSet tiles = tiles_of(grid);
    return tiles.count == grid->cell_count && widths_agree(grid, line) &&
           !mostly_repeat(tiles, tiles_of_paragraph(line, rest, claim));
}

static bool has_numbers(const RawBoard *raw) {
    for (int i = 0; i < raw->cell_count; i++) {
        if (raw->cells[i] > 0)
            return true;
    }
    return false;
}

/* Below numbers, a line of letters is a row only if they are hexadecimal digits. */
static bool is_word_below_numbers(const RawBoard *grid, const TextLine *line,
                                  const SizeClaim *claim) {
    if (has_numbers(&line->raw) || !has_numbers(grid))
        return false;
    for (int i = 0; i < line->raw.cell_count; i++) {
        const int letter = letter_of_cell(line->raw.cells[i]);
        if (letter > 'f' && letter != 'x')
            return true;
    }
    return is_whole_square(grid, claim);
}

static bool is_whole_by_its_form(const TextLine *line) {
    return line->raw.row_count > 1 || line->is_numbered || line->stated_size.text[0];
}

static bool could_be_next_row(const RawBoard *grid, const TextLine *line, Scanner rest,
                              const SizeClaim *claim) {
    if (line->kind != LINE_CELLS || is_whole_by_its_form(line) ||
        is_word_below_numbers(grid, line, claim))
        return false;
    if (line->may_be_title && !widths_agree(grid, &line->raw))
        return false;
    return !line_may_be_size(line, rest) || is_row_with_blank(grid, &line->raw, claim);
}

void raw_board_gather(RawBoard *raw, const TextLine *first, Scanner *scanner,
                      const SizeClaim *claim) {
    *raw = first->raw;
    if (is_whole_by_its_form(first))
        return;
    for (Scanner rest = *scanner;; *scanner = rest) {
        TextLine line;
        const bool after_gap = line_read_next(&line, &rest, claim);
        if (!could_be_next_row(raw, &line, rest, claim) ||
            !(after_gap ? continues_after_gap(raw, &line.raw, rest, claim)
                        : continues_directly(raw, &line.raw, claim)))
            return;
        raw_board_append(raw, &line.raw);
    }
}
