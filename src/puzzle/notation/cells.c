/* What only the whole board can tell: what its letters mean, and where an unwritten blank is. */
#include "puzzle/notation/raw_board.h"
#include "tilescope/base/numbers.h"

#include <string.h>

enum { HEX_VALUE_OF_A = 10 };

/* ---- Letters ---- */

typedef enum {
    LETTERS_ARE_TILES, /* A is 1 */
    LETTERS_ARE_HEX,   /* A is 10 */
    LETTERS_ARE_BLANKS,
} LetterUse;

static LetterUse use_of_letters(const RawBoard *raw) {
    int highest_number = 0;
    for (int i = 0; i < raw->cell_count; i++)
        highest_number = max_int(highest_number, raw->cells[i].tile);
    if (highest_number == 0)
        return LETTERS_ARE_TILES;
    int hex_letters = 0;
    for (int letter = 'a'; letter <= 'f'; letter++)
        hex_letters += raw_board_count_of(raw, cell_of_letter(letter)) > 0;
    return hex_letters > 1 && highest_number < HEX_VALUE_OF_A ? LETTERS_ARE_HEX
                                                              : LETTERS_ARE_BLANKS;
}

/* X is the blank, unless the board is large enough to need it as a tile. Among numbers, so are the
 * first letters of blank, gap and empty, and the O that looks like a zero. */
static int tile_of_letter(int letter, LetterUse use, int cell_count) {
    const int place = letter - 'a';
    if (use == LETTERS_ARE_TILES && (letter != 'x' || place + 1 < cell_count))
        return place + 1;
    if (use == LETTERS_ARE_HEX && letter <= 'f')
        return HEX_VALUE_OF_A + place;
    return strchr("xbgeo", letter) ? BLANK : NOT_A_TILE;
}

static int row_of_cell(const RawBoard *raw, int cell) {
    int row = 0;
    for (; cell >= raw->rows[row].length; row++)
        cell -= raw->rows[row].length;
    return row;
}

static void resolve_letters(RawBoard *raw) {
    int first = 0;
    while (first < raw->cell_count && !letter_of_cell(raw->cells[first].tile))
        first++;
    if (first == raw->cell_count)
        return;
    const LetterUse use = use_of_letters(raw);
    for (int i = first; i < raw->cell_count; i++) {
        const int letter = letter_of_cell(raw->cells[i].tile);
        if (!letter)
            continue;
        raw->cells[i].tile = tile_of_letter(letter, use, raw->cell_count);
        if (raw->cells[i].tile == NOT_A_TILE && raw->fault.text[0] == '\0')
            raw_board_note_fault(raw, text_of("\"%c\" is no tile", letter).text,
                                 row_of_cell(raw, i) + 1, raw->cells[i].line);
    }
}

/* ---- A blank that is not written ---- */

/* Numbers the columns that the cells stand in, from 1, and returns how many there are. Places that
 * one cell covers belong to one column. */
static int number_columns(const RawBoard *raw, int column_at[PLACE_COUNT]) {
    bool is_covered[PLACE_COUNT] = {false};
    bool joins_last[PLACE_COUNT] = {false};
    for (const RawCell *cell = raw->cells; cell < raw->cells + raw->cell_count; cell++) {
        for (int at = cell->place; at < min_int(cell->place + cell->width, PLACE_COUNT); at++) {
            is_covered[at] = true;
            joins_last[at] |= at > cell->place;
        }
    }
    int columns = 0;
    for (int at = 0; at < PLACE_COUNT; at++)
        column_at[at] = columns += is_covered[at] && !joins_last[at];
    return columns;
}

void raw_board_fill_gaps(RawBoard *raw, int most_gaps) {
    if (raw->cell_count == raw->row_count * raw_board_width(raw) && most_gaps == 1)
        return;
    int column_at[PLACE_COUNT];
    const int columns = number_columns(raw, column_at);
    if (columns * raw->row_count > min_int(raw->cell_count + most_gaps, MAX_RAW_CELLS))
        return;
    RawBoard filled = *raw;
    filled.cell_count = filled.row_count = 0;
    const RawCell *cell = raw->cells;
    for (const RawRow *row = raw->rows; row < raw->rows + raw->row_count; row++) {
        const RawCell *end = cell + row->length;
        for (int column = 1; column <= columns; column++) {
            if (cell == end && row->end == ROW_CLOSED)
                return;
            if (cell == end && row->end == ROW_TRIMMED)
                filled.note = "a row is one cell short, so the blank is taken to be at its end";
            const bool is_written = cell < end && column_at[cell->place] == column;
            raw_board_add_cell(&filled, is_written ? *cell++ : (RawCell){.line = end[-1].line},
                               column == 1);
        }
        if (cell < end)
            return;
    }
    *raw = filled;
}

/* A flat list has no columns to go by. Its blank is its one empty field, or one at either end. */
static void fill_list(RawBoard *raw, const SizeClaim *claim) {
    const int count = raw->cell_count;
    RawCell *cells = raw->cells;
    if (cells[0].place < FIRST_FIELD_PLACE || count >= MAX_CELLS)
        return;
    int empty_fields = 0;
    int blank = NO_CELL;
    for (int i = 1; i < count; i++) {
        const int skipped = max_int(cells[i].place - cells[i - 1].place - 1, 0);
        empty_fields += skipped;
        blank = skipped > 0 ? i : blank;
    }
    const bool is_open_before = cells[0].place > FIRST_FIELD_PLACE;
    if (empty_fields == 0 && is_open_before != (raw->rows[0].end == ROW_OPEN) &&
        raw_board_count_of(raw, BLANK) == 0 && claim_shapes_list(claim, count + 1))
        blank = is_open_before ? 0 : count;
    if (blank == NO_CELL || empty_fields > 1)
        return;
    memmove(cells + blank + 1, cells + blank, (count - blank) * sizeof *cells);
    cells[blank] = (RawCell){.tile = BLANK, .line = cells[0].line};
    raw->rows[0].length = (uint8_t)++raw->cell_count;
}

/* ---- The highest number as the blank ---- */

/* Only on a square or a stated size: "1 2 3/4 5 6" is more likely a board that was cut short. */
static void blank_highest(RawBoard *raw, const SizeClaim *claim) {
    const int highest = raw->cell_count;
    if (!claim_shapes_list(claim, highest) || raw_board_count_of(raw, highest) != 1)
        return;
    for (int i = 0; i < raw->cell_count; i++)
        raw->cells[i].tile = raw->cells[i].tile == highest ? BLANK : raw->cells[i].tile;
}

void raw_board_resolve_cells(RawBoard *raw, const SizeClaim *claim) {
    resolve_letters(raw);
    if (raw->row_count == 1)
        fill_list(raw, claim);
    else if (raw->row_count > 1 && raw_board_count_of(raw, BLANK) == 0)
        raw_board_fill_gaps(raw, 1);
    if (raw_board_count_of(raw, BLANK) == 0)
        blank_highest(raw, claim);
}
