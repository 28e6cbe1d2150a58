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
        highest_number = max_int(highest_number, raw->cells[i]);
    if (highest_number == 0)
        return LETTERS_ARE_TILES;
    int hex_letters = 0;
    for (int letter = 'a'; letter <= 'f'; letter++)
        hex_letters += raw_board_count_of(raw, cell_of_letter(letter)) > 0;
    return hex_letters > 1 && highest_number < HEX_VALUE_OF_A ? LETTERS_ARE_HEX
                                                              : LETTERS_ARE_BLANKS;
}

/* X is the blank, unless the board is large enough to need it as a tile. */
static int tile_of_letter(int letter, LetterUse use, int cell_count) {
    const int place = letter - 'a';
    if (use == LETTERS_ARE_TILES && (letter != 'x' || place + 1 < cell_count))
        return place + 1;
    if (use == LETTERS_ARE_HEX && letter <= 'f')
        return HEX_VALUE_OF_A + place;
    return letter == 'x' || letter == 'b' ? BLANK : NOT_A_TILE;
}

static int row_of_cell(const RawBoard *raw, int cell) {
    int row = 0;
    for (; cell >= raw->rows[row].length; row++)
        cell -= raw->rows[row].length;
    return row;
}

static bool has_letters(const RawBoard *raw) {
    for (int i = 0; i < raw->cell_count; i++) {
        if (letter_of_cell(raw->cells[i]))
            return true;
    }
    return false;
}

static void resolve_letters(RawBoard *raw) {
    const LetterUse use = use_of_letters(raw);
    for (int i = 0; i < raw->cell_count; i++) {
        const int letter = letter_of_cell(raw->cells[i]);
        if (!letter)
            continue;
        raw->cells[i] = tile_of_letter(letter, use, raw->cell_count);
        if (raw->cells[i] == NOT_A_TILE && raw->fault.text[0] == '\0')
            raw_board_note_fault(raw, text_of("\"%c\" is no tile", letter).text,
                                 row_of_cell(raw, i) + 1, raw->lines[i]);
    }
}

/* ---- An empty cell at the end of a row ---- */

static void insert_blank(RawBoard *raw, int row, bool at_start) {
    int cell = at_start ? 0 : raw->rows[row].length;
    for (int above = 0; above < row; above++)
        cell += raw->rows[above].length;
    memmove(raw->cells + cell + 1, raw->cells + cell,
            (raw->cell_count - cell) * sizeof *raw->cells);
    memmove(raw->lines + cell + 1, raw->lines + cell,
            (raw->cell_count - cell) * sizeof *raw->lines);
    raw->cells[cell] = BLANK;
    raw->lines[cell] = raw->lines[at_start ? cell + 1 : cell - 1];
    raw->cell_count++;
    raw->rows[row].length++;
}

/* The row that is one short takes the blank, at the one end where it has more empty cells than a
 * full row has. */
static void fill_grid(RawBoard *raw) {
    const RawRow *rows = raw->rows;
    int shortest = 0;
    for (int row = 1; row < raw->row_count; row++)
        shortest = rows[row].length < rows[shortest].length ? row : shortest;
    const RawRow *full = &rows[shortest == 0];
    const bool at_start = rows[shortest].empty_before > full->empty_before;
    const bool at_end = rows[shortest].empty_after > full->empty_after;
    if (rows[shortest].length + 1 == full->length && at_start != at_end)
        insert_blank(raw, shortest, at_start);
}

static void fill_list(RawBoard *raw, const SizeClaim *claim) {
    const int before = raw->rows[0].empty_before;
    const int after = raw->rows[0].empty_after;
    const bool is_one_end = min_int(before, after) == 0 && before != after;
    if (is_one_end && claim_shapes_list(claim, raw->cell_count + 1))
        insert_blank(raw, 0, before > 0);
}

/* ---- The highest number as the blank ---- */

/* Only on a square or a stated size: "1 2 3/4 5 6" is more likely a board that was cut short. */
static void blank_highest(RawBoard *raw, const SizeClaim *claim) {
    const int highest = raw->cell_count;
    if (!claim_shapes_list(claim, highest) || raw_board_count_of(raw, highest) != 1)
        return;
    for (int i = 0; i < raw->cell_count; i++)
        raw->cells[i] = raw->cells[i] == highest ? BLANK : raw->cells[i];
}

void raw_board_resolve_cells(RawBoard *raw, const SizeClaim *claim) {
    if (has_letters(raw))
        resolve_letters(raw);
    if (raw->cell_count == 0 || raw_board_count_of(raw, BLANK) > 0)
        return;
    const int written = raw->cell_count;
    if (written < MAX_CELLS && raw->row_count > 1)
        fill_grid(raw);
    else if (written < MAX_CELLS)
        fill_list(raw, claim);
    if (raw->cell_count == written)
        blank_highest(raw, claim);
}
