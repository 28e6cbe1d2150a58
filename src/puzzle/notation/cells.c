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

static LetterUse use_of_letters(const BoardDraft *draft) {
    int highest_number = 0;
    for (int i = 0; i < draft->cell_count; i++)
        highest_number = max_int(highest_number, draft->cells[i]);
    if (highest_number == 0)
        return LETTERS_ARE_TILES;
    int hex_letters = 0;
    for (int letter = 'a'; letter <= 'f'; letter++)
        hex_letters += draft_count_of(draft, cell_of_letter(letter)) > 0;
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

static int row_of_cell(const BoardDraft *draft, int cell) {
    int row = 0;
    for (; cell >= draft->rows[row].length; row++)
        cell -= draft->rows[row].length;
    return row;
}

static bool has_letters(const BoardDraft *draft) {
    for (int i = 0; i < draft->cell_count; i++) {
        if (letter_of_cell(draft->cells[i]))
            return true;
    }
    return false;
}

static void settle_letters(BoardDraft *draft) {
    const LetterUse use = use_of_letters(draft);
    for (int i = 0; i < draft->cell_count; i++) {
        const int letter = letter_of_cell(draft->cells[i]);
        if (!letter)
            continue;
        draft->cells[i] = tile_of_letter(letter, use, draft->cell_count);
        if (draft->cells[i] == NOT_A_TILE && draft->fault.text[0] == '\0')
            draft_note_fault(draft, text_of("\"%c\" is no tile", letter).text,
                             row_of_cell(draft, i) + 1, draft->lines[i]);
    }
}

/* ---- An empty cell at the end of a row ---- */

static void insert_blank(BoardDraft *draft, int row, bool at_start) {
    int cell = at_start ? 0 : draft->rows[row].length;
    for (int above = 0; above < row; above++)
        cell += draft->rows[above].length;
    memmove(draft->cells + cell + 1, draft->cells + cell,
            (draft->cell_count - cell) * sizeof *draft->cells);
    memmove(draft->lines + cell + 1, draft->lines + cell,
            (draft->cell_count - cell) * sizeof *draft->lines);
    draft->cells[cell] = BLANK;
    draft->lines[cell] = draft->lines[at_start ? cell + 1 : cell - 1];
    draft->cell_count++;
    draft->rows[row].length++;
}

/* The row that is one short takes the blank, at the one end where it has more empty cells than a
 * full row has. */
static void fill_grid(BoardDraft *draft) {
    const DraftRow *rows = draft->rows;
    int shortest = 0;
    for (int row = 1; row < draft->row_count; row++)
        shortest = rows[row].length < rows[shortest].length ? row : shortest;
    const DraftRow *full = &rows[shortest == 0];
    const bool at_start = rows[shortest].empty_before > full->empty_before;
    const bool at_end = rows[shortest].empty_after > full->empty_after;
    if (rows[shortest].length + 1 == full->length && at_start != at_end)
        insert_blank(draft, shortest, at_start);
}

static void fill_list(BoardDraft *draft, const SizeClaim *claim) {
    const int before = draft->rows[0].empty_before;
    const int after = draft->rows[0].empty_after;
    const bool is_one_end = min_int(before, after) == 0 && before != after;
    if (is_one_end && claim_shapes_list(claim, draft->cell_count + 1))
        insert_blank(draft, 0, before > 0);
}

/* ---- The highest number as the blank ---- */

/* Only on a square or a stated size: "1 2 3/4 5 6" is more likely a board that was cut short. */
static void blank_highest(BoardDraft *draft, const SizeClaim *claim) {
    const int highest = draft->cell_count;
    if (!claim_shapes_list(claim, highest) || draft_count_of(draft, highest) != 1)
        return;
    for (int i = 0; i < draft->cell_count; i++)
        draft->cells[i] = draft->cells[i] == highest ? BLANK : draft->cells[i];
}

void draft_settle(BoardDraft *draft, const SizeClaim *claim) {
    if (has_letters(draft))
        settle_letters(draft);
    if (draft->cell_count == 0 || draft_count_of(draft, BLANK) > 0)
        return;
    const int written = draft->cell_count;
    if (written < MAX_CELLS && draft->row_count > 1)
        fill_grid(draft);
    else if (written < MAX_CELLS)
        fill_list(draft, claim);
    if (draft->cell_count == written)
        blank_highest(draft, claim);
}
