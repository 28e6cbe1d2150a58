/* Which lines belong together: the rows of a grid, or a cell on each.
 *
 * "1 2 3 0" may be a whole board or the first row of a larger one. What tells them apart is that
 * the rows of a grid share no tiles, while two boards share nearly all of theirs. Asking that most
 * tiles repeat, rather than one, keeps a grid with a mistake in one piece, to be reported once. */
#include "puzzle/notation/finder.h"
#include "tilescope/base/numbers.h"

#include <stdlib.h>
#include <string.h>

static const RawBoard *cells_of(const TextLine *line) {
    return &line->runs[0].raw;
}

static bool is_one_run(const TextLine *line) {
    return line->kind == LINE_CELLS && line->run_count == 1;
}

static bool is_lone_cell(const TextLine *line) {
    const Word *word = &line->first;
    return is_one_run(line) && line->word_count == 1 && word->cell != NOT_A_TILE &&
           word->cell < MAX_CELLS && word->digits <= 2;
}

bool line_may_be_size(const TextLine *line) {
    const Word *word = &line->first;
    if (!is_one_run(line) || line->word_count != 1 || line->has_words)
        return false;
    return word_is_size(word) || (word->cell > 0 && word->spelling.text[0] != '0');
}

/* ---- Tiles that repeat ---- */

static int count_shared(const TileSet *a, const TileSet *b) {
    int shared = 0;
    for (int tile = 0; tile < COUNT_OF(a->holds); tile++)
        shared += a->holds[tile] & b->holds[tile];
    return shared;
}

static bool mostly_repeat(TileSet a, TileSet b) {
    return 2 * count_shared(&a, &b) > min_int(a.count, b.count);
}

/* The tiles from `first` to the next empty line, as far as one board could go. */
static TileSet tiles_of_paragraph(const TextLine *first, const SizeClaim *claim) {
    TileSet tiles = raw_board_tiles(cells_of(first));
    TextLine line;
    line.end = first->end;
    for (int row = 1; row < MAX_SIDE; row++) {
        line_read(&line, line.end, claim);
        if (line.is_after_gap || !is_one_run(&line))
            break;
        for (int i = 0; i < cells_of(&line)->cell_count; i++)
            tile_set_add(&tiles, cells_of(&line)->cells[i].tile);
    }
    return tiles;
}

/* ---- One grid ---- */

/* A row may be one short of the others for a blank that is not written. */
static bool widths_agree(const RawBoard *grid, const RawBoard *row) {
    const int surplus = raw_board_width(row) - raw_board_width(grid);
    return surplus == 0 ||
           (abs(surplus) == 1 && raw_board_lacks_blank(grid) && raw_board_lacks_blank(row));
}

/* Whether the shapes allow `row` to begin another board with no empty line before it. */
static bool may_end_before(const RawBoard *grid, const RawBoard *row, const SizeClaim *claim) {
    const int width = raw_board_width(grid);
    if (grid->row_count == 1)
        return max_int(width, row->cell_count) >= MIN_CELLS;
    const bool may_be_flat_board = row->cell_count >= MIN_CELLS && !widths_agree(grid, row);
    return may_be_flat_board || grid->row_count >= (claim->source ? claim->size.rows : width);
}

/* Whether `list` is a sound board by itself, and `other` too short of new tiles to be the rest of
 * a grid with it. So a bad line in a file of boards does not take its neighbours down. */
static bool stands_apart(const RawBoard *list, const RawBoard *other, const SizeClaim *claim) {
    if (list->row_count > 1 ||
        !(raw_board_is_complete(list, claim) || raw_board_may_be_numbered(list, claim)))
        return false;
    const TileSet own = raw_board_tiles(list);
    const TileSet others = raw_board_tiles(other);
    const bool is_unlike = abs(other->rows[0].length - list->cell_count) > 1;
    return 2 * (others.count - count_shared(&own, &others)) <= list->cell_count ||
           (list->cell_count > MAX_SIDE / 2 && is_unlike);
}

static bool is_whole_square(const RawBoard *grid, const SizeClaim *claim) {
    return grid->row_count == raw_board_width(grid) && raw_board_is_complete(grid, claim);
}

/* Below numbers, a line of letters is a row only if they are hexadecimal digits. */
static bool is_word_below_numbers(const RawBoard *grid, const RawBoard *row) {
    bool is_word = false;
    for (int i = 0; i < row->cell_count; i++) {
        const int letter = letter_of_cell(row->cells[i].tile);
        if (row->cells[i].tile > 0)
            return false;
        is_word |= letter > 'f' && letter != 'x';
    }
    for (int i = 0; i < grid->cell_count && is_word; i++) {
        if (grid->cells[i].tile > 0)
            return true;
    }
    return false;
}

static bool is_whole_by_its_form(const TextLine *line) {
    const Run *run = &line->runs[0];
    const bool is_in_brackets = line->start.brackets.depth != line->end.brackets.depth;
    return run->is_cut_out || run->stated_size.text[0] ||
           (run->raw.row_count > 1 && (!is_in_brackets || is_whole_square(&run->raw, &NO_CLAIM)));
}

bool line_may_be_next_row(const TextLine *line) {
    return is_one_run(line) && line->above.count == 0 && line->runs[0].label.count == 0 &&
           line->end.brackets.depth <= line->start.brackets.depth;
}

static bool continues(const RawBoard *grid, const TextLine *line, const SizeClaim *claim) {
    const RawBoard *row = cells_of(line);
    if (!line_may_be_next_row(line) || is_whole_by_its_form(line) ||
        is_word_below_numbers(grid, row))
        return false;
    const bool agrees = widths_agree(grid, row);
    const bool has_room = row->rows[0].end == ROW_OPEN || row->cells[0].place > FIRST_FIELD_PLACE;
    const bool is_even = raw_board_width(row) == raw_board_width(grid) || (agrees && has_room);
    if (line->runs[0].is_weak || (is_lone_cell(line) && line->first.cell <= MAX_SIDE && !is_even)) {
        const bool is_size = word_is_size(&line->first) &&
                             (!raw_board_lacks_blank(grid) || raw_board_is_complete(grid, claim));
        if (!agrees || is_size || is_whole_square(grid, claim))
            return false;
    } else if (!is_even && is_whole_square(grid, claim)) {
        return false;
    }
    const TileSet tiles = raw_board_tiles(grid);
    if (line->is_after_gap) {
        return tiles.count == grid->cell_count && agrees &&
               !mostly_repeat(tiles, tiles_of_paragraph(line, claim));
    }
    return !stands_apart(grid, row, claim) && !stands_apart(row, grid, claim) &&
           !(mostly_repeat(tiles, raw_board_tiles(row)) && may_end_before(grid, row, claim));
}

bool line_is_mistyped_row(const TextLine *line, const RawBoard *grid) {
    if (line->kind == LINE_END || !line->odd_word.text[0] || line->numbers.count == 0 ||
        line->word_count != raw_board_width(grid) ||
        (is_whole_square(grid, &NO_CLAIM) && grid->row_count > MIN_SIDE))
        return false;
    const TileSet tiles = raw_board_tiles(grid);
    int near_tiles = 0;
    for (int tile = 0; tile < min_int(grid->cell_count + line->word_count, MAX_CELLS); tile++)
        near_tiles += line->numbers.holds[tile] && !tiles.holds[tile];
    return near_tiles == line->numbers.count &&
           (line->word_count > 2 || (grid->row_count > 1 && !line->is_heading));
}

/* A grid also ends with the brackets that it began in. A log's ends at the size that is known. */
static void gather_grid(Attempt *attempt, const TextLine *first, const Finder *finder,
                        const SizeClaim *claim) {
    RawBoard *grid = &attempt->raw;
    Scanner *end = &attempt->group.end;
    const int depth = first->end.brackets.depth;
    const bool is_bracketed = depth > first->start.brackets.depth;
    const bool is_whole = is_whole_by_its_form(first);
    if (is_whole && !is_bracketed)
        return;
    TextLine line;
    while (end->brackets.depth >= depth &&
           !(finder->is_log && grid->cell_count >= size_cells(claim->size))) {
        line_read(&line, *end, claim);
        if (line.kind == LINE_END && is_bracketed && line.end.brackets.depth >= depth)
            raw_board_note_fault(grid, "a bracket is never closed", 0, 0);
        if (is_whole || line.start.brackets.depth < depth)
            return;
        const bool is_mistyped = !line.is_after_gap && line_is_mistyped_row(&line, grid);
        if (!is_mistyped && !continues(grid, &line, claim))
            return;
        if (is_mistyped)
            raw_board_note_fault(grid, text_of("\"%s\" is no tile", line.odd_word.text).text,
                                 grid->row_count + 1, line.first.token.line);
        if (line.kind == LINE_CELLS)
            raw_board_append(grid, cells_of(&line));
        *end = line.end;
        attempt->caption = line.caption ? line.caption : attempt->caption;
    }
}

/* "9 4 1 3 7 0 5 8 2 6" may be a board of ten cells, so only its neighbours can make it the ninth
 * of a list. In such a list, a line with a mistake has a number too. */
static bool begins_with_number(const Attempt *attempt, const Finder *finder,
                               const SizeClaim *claim) {
    const RawBoard *raw = &attempt->raw;
    if (finder->was_numbered && raw->begins_with_word && raw->row_count == 1 &&
        raw->cell_count > MIN_CELLS)
        return claim_shapes_list(claim, raw->cell_count - 1);
    if (!raw_board_may_be_numbered(raw, claim))
        return false;
    if (claim->source || !raw_board_is_complete(raw, claim))
        return true;
    TextLine next;
    line_read(&next, attempt->group.end, claim);
    return is_one_run(&next) && !raw_board_is_complete(cells_of(&next), claim) &&
           raw_board_may_be_numbered(cells_of(&next), claim);
}

/* A spreadsheet takes 023175846 for a number, and saves it as 23175846. */
static void restore_zero(RawBoard *raw, const SizeClaim *claim) {
    if (!raw->is_digits || raw->row_count > 1 || !raw_board_lacks_blank(raw) ||
        raw->cell_count < MIN_CELLS || !claim_shapes_list(claim, raw->cell_count + 1))
        return;
    RawBoard restored = *raw;
    memmove(restored.cells + 1, restored.cells, raw->cell_count * sizeof *raw->cells);
    restored.cells[0].tile = BLANK;
    restored.rows[0].length = (uint8_t)++restored.cell_count;
    restored.note = "the blank is taken to come first, since a spreadsheet drops a leading zero";
    if (raw_board_is_complete(&restored, claim))
        *raw = restored;
}

static ParsedBoard parse_run(RawBoard *raw, const Run *run, const Finder *finder,
                             const SizeClaim *outer) {
    SizeClaim claim = *outer;
    ParsedBoard parsed = {.line = raw->cells[0].line};
    if (run->stated_size.text[0] &&
        !claim_read(&claim, run->stated_size.text, "the text", &parsed.error))
        return parsed;
    if (finder->may_lack_zero)
        restore_zero(raw, &claim);
    parsed = raw_board_parse(raw, &claim);
    parsed.ok = parsed.ok && claim_allows(outer, parsed.board.size, &parsed.error);
    parsed.role = label_role(run->label);
    return parsed;
}

/* ---- A cell on each line ---- */

static bool read_column(Attempt *attempt, const TextLine *first, const SizeClaim *claim) {
    RawBoard column;
    raw_board_clear(&column);
    TileSet tiles = {.count = 0};
    Scanner end = first->end;
    TextLine next;
    for (const TextLine *line = first; is_lone_cell(line); line = &next) {
        const bool is_full = claim->source ? column.cell_count == size_cells(claim->size)
                                           : column.cell_count > MAX_CELLS;
        const bool ends = !tile_set_add(&tiles, line->first.cell) || line->is_after_gap;
        if (is_full || (ends && raw_board_is_whole(&column, claim, false)))
            break;
        raw_board_add_cell(&column, (RawCell){line->first.cell, line->first.token.line, 0, 1},
                           line == first);
        end = line->end;
        line_read(&next, end, claim);
    }
    if (column.cell_count < MIN_CELLS)
        return false;
    const ParsedBoard parsed = raw_board_parse(&column, claim);
    if (!parsed.ok && (attempt_has_board(attempt) || column.cell_count <= MIN_CELLS + 1))
        return false;
    attempt->raw = column;
    attempt->group.boards[0] = parsed;
    attempt->group.end = end;
    return true;
}

/* ---- Any of these ---- */

void grid_read(Attempt *attempt, const TextLine *first, const Finder *finder, SizeClaim claim) {
    Group *group = &attempt->group;
    const Run *run = first->runs;
    group->count = first->run_count;
    group->is_list = first->run_count > 1 && (run[1].is_item || first->start.in_line);
    group->end = first->end;
    attempt->is_numbered = run->is_cut_out;
    attempt->caption = first->caption;
    for (int i = first->run_count - 1; i > 0; i--) {
        attempt->raw = run[i].raw;
        group->boards[i] = parse_run(&attempt->raw, &run[i], finder, &claim);
    }
    attempt->raw = run->raw;
    if (first->run_count == 1)
        gather_grid(attempt, first, finder, &claim);
    if (first->run_count == 1 && !run->is_cut_out && begins_with_number(attempt, finder, &claim)) {
        raw_board_drop_number(&attempt->raw);
        attempt->is_numbered = true;
    }
    group->boards[0] = parse_run(&attempt->raw, run, finder, &claim);
    if (first->run_count > 1 || read_column(attempt, first, &claim) || group->boards[0].ok)
        return;
    if (run->raw.cell_count >= (run->is_weak ? MIN_CUT_CELLS - 1 : ROW_NUMBERS))
        side_by_side_read(attempt, first, &claim);
    for (int i = 0; group->count == 2 && i < run->label.count; i++)
        group->boards[i].role = run->label.roles[i];
}
