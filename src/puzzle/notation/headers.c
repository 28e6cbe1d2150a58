/* The numbers above a board: "3", "4x3", "3 3", the count of its tiles, or the number of its case.
 *
 * Such a line may also be a row, and the reading that gives a sound board wins. That is no guess:
 * a board has each tile once, so a line too many or too few always spoils it. */
#include "puzzle/notation/finder.h"
#include "tilescope/base/numbers.h"

#include <string.h>

static const char size_line[] = "the size line";

bool claim_read(SizeClaim *claim, const char *wording, const char *source, Text *error) {
    BoardSize size;
    if (!notation_read_size(wording, strlen(wording), &size, error))
        return false;
    *claim = (SizeClaim){size, notation_excerpt(wording, strlen(wording)), source};
    return true;
}

SizeClaim claim_of(BoardSize size, const char *source) {
    SizeClaim claim = NO_CLAIM;
    Text unused;
    claim_read(&claim, text_of("%dx%d", size.columns, size.rows).text, source, &unused);
    return claim;
}

/* Reads what follows the header and any title, and says whether that has a sound board. */
static bool read_below(Attempt *attempt, const TextLine *header, const Finder *finder,
                       SizeClaim claim) {
    TextLine line;
    line_read(&line, header->end, &claim);
    Label label = line.above;
    if (line.kind == LINE_WORDS || (line.kind == LINE_CELLS && line.heading.count > 0 &&
                                    line.runs[0].is_weak && line.runs[0].label.count == 0)) {
        label = line.heading;
        line_read(&line, line.end, &claim);
    }
    Group *group = &attempt->group;
    if (line.kind == LINE_CELLS)
        grid_read(attempt, &line, finder, claim);
    const bool is_another_header =
        line.kind == LINE_CELLS && line_may_be_size(&line) && attempt->raw.cell_count < MIN_CELLS;
    if (line.kind != LINE_CELLS || (is_another_header && !attempt_has_board(attempt))) {
        attempt->raw = header->runs[0].raw;
        attempt->caption = ROLE_NONE;
        attempt->is_numbered = false;
        *group = (Group){.count = 1, .end = header->end};
        group->boards[0].error = text_of("no board follows what looks like a size line");
        group->boards[0].is_no_board = true;
    }
    for (int i = 0; i < group->count; i++) {
        ParsedBoard *parsed = &group->boards[i];
        parsed->ok = parsed->ok && claim_allows(&finder->claim, parsed->board.size, &parsed->error);
        parsed->line = parsed->blames_a_line ? parsed->line : header->first.token.line;
        parsed->role = label.count == group->count ? label.roles[i] : parsed->role;
    }
    return attempt_has_board(attempt);
}

/* 8 may stand above an 8-puzzle, and 2 above the second board. */
static bool is_other_number(const Attempt *attempt, int number, const Finder *finder) {
    const int cells = size_cells(attempt->group.boards[0].board.size);
    const int per_case = attempt->group.count;
    return number == cells || number == cells - 1 || number == finder->board_count / per_case + 1 ||
           (finder->board_count % 2 == 0 && number == finder->board_count / 2 + 1);
}

static void read_below_number(Attempt *attempt, const TextLine *header, const Finder *finder) {
    const Word *word = &header->first; /* a spreadsheet may have saved 3 as 3.0 */
    const Text wording =
        word->cell > 0 ? text_of("%d", word->cell) : text_of("%s", word->spelling.text);
    SizeClaim claim = finder->claim;
    Text complaint;
    const bool is_size =
        word->token.symbol != '.' && claim_read(&claim, wording.text, size_line, &complaint);
    if (is_size && read_below(attempt, header, finder, claim))
        return;
    Attempt other;
    const bool is_read = read_below(&other, header, finder, finder->claim);
    const bool is_ordinal = word->token.symbol == '.' || word->cell == finder->board_count + 1;
    if ((is_read && is_other_number(&other, word->cell, finder)) || !is_size)
        *attempt = other;
    if (!is_size && !is_ordinal &&
        (is_read ? !is_other_number(&other, word->cell, finder)
                 : word->cell == raw_board_width(&other.raw)))
        attempt->group.boards[0] = (ParsedBoard){.line = word->token.line, .error = complaint};
}

/* Judges write the rows first and Tilescope the columns, so only a grid can tell which is meant. */
static void read_below_sides(Attempt *attempt, const TextLine *header, const Finder *finder) {
    const RawCell *sides = header->runs[0].raw.cells;
    const BoardSize size = {(uint8_t)sides[1].tile, (uint8_t)sides[0].tile};
    const bool is_read = read_below(attempt, header, finder, claim_of(size, size_line));
    Attempt turned;
    if (size.columns == size.rows ||
        !read_below(&turned, header, finder,
                    claim_of((BoardSize){size.rows, size.columns}, size_line)))
        return;
    if (!is_read) {
        *attempt = turned;
        return;
    }
    for (int i = 0; i < attempt->group.count; i++) {
        attempt->group.boards[i].ok = text_fail(
            &attempt->group.boards[i].error,
            "the size line could mean %dx%d or %dx%d: give --size, or write the board in rows",
            size.columns, size.rows, size.rows, size.columns);
    }
}

static bool may_be_sides(const TextLine *line) {
    const RawBoard *raw = &line->runs[0].raw;
    return line->word_count == 2 && raw->cell_count == 2 && raw->row_count == 1 &&
           min_int(raw->cells[0].tile, raw->cells[1].tile) >= MIN_SIDE &&
           max_int(raw->cells[0].tile, raw->cells[1].tile) <= MAX_SIDE;
}

void header_read(Attempt *attempt, const TextLine *first, const Finder *finder) {
    const bool is_number = line_may_be_size(first) && first->first.cell < MAX_CELLS;
    grid_read(attempt, first, finder, finder->claim);
    if (finder->is_log || !(is_number || may_be_sides(first)))
        return;
    Attempt below;
    (is_number ? read_below_number : read_below_sides)(&below, first, finder);
    /* If both fail, the line is a row if those below are as wide, or a cell if they are as many as
     * a board has. */
    const RawBoard *grid = &attempt->raw;
    const bool is_row =
        grid->row_count > 1
            ? grid->rows[0].length == grid->rows[1].length && !word_is_size(&first->first)
            : grid->cell_count > MIN_CELLS && claim_shapes_list(&finder->claim, grid->cell_count);
    if (attempt_has_board(attempt) ? is_number && attempt_has_board(&below)
                                   : attempt_has_board(&below) || !is_row)
        *attempt = below;
}
