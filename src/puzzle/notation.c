/* The third stage of reading a board: which lines belong together.
 *
 * "1 2 3 0" may be a whole board or the first row of a larger one. What tells them apart is that
 * the rows of a grid share no tiles, while two boards share nearly all of theirs. Asking that most
 * tiles repeat, rather than one, keeps a grid with a mistake in one piece, to be reported once. */
#include "tilescope/puzzle/notation.h"

#include "tilescope/base/intake.h"
#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/notation_draft.h"

#include <string.h>

enum { MIN_CELLS = MIN_SIDE * MIN_SIDE };

typedef struct {
    bool holds[MAX_CELLS];
} TileSet;

/* ---- Size lines ---- */

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* Moves past a line of one word, and gives that word. */
static bool take_lone_word(Scanner *scanner, Token *word) {
    *word = scanner_next(scanner);
    const TokenKind next = scanner_next(scanner).kind;
    return word->kind == TOKEN_WORD && (next == TOKEN_NEWLINE || next == TOKEN_END);
}

/* "3" and "4x3" can be nothing but sizes. */
static bool is_plainly_a_size(Token word) {
    return is_digit(word.text[0]) && is_digit(word.text[word.length - 1]) &&
           (word.length == 1 || memchr(word.text, 'x', word.length));
}

/* "10" is also a row of the tiles 1 and 0, but not if the next row is wider than that. */
static bool is_size_above_wide_rows(Token word, Scanner rest) {
    if (word.length != 2 || !is_digit(word.text[0]) || !is_digit(word.text[1]))
        return false;
    Draft next;
    scanner_skip_empty_lines(&rest);
    draft_read_line(&next, &rest);
    return next.cell_count >= MAX_SIDE;
}

static bool is_at_size_line(Scanner scanner) {
    Token word;
    return take_lone_word(&scanner, &word) &&
           (is_plainly_a_size(word) || is_size_above_wide_rows(word, scanner));
}

static bool read_size_line(Scanner *scanner, SizeClaim *claim, Text *error) {
    Token word;
    take_lone_word(scanner, &word);
    scanner_skip_empty_lines(scanner);
    SizeClaim stated = {.wording = notation_excerpt(word.text, word.length),
                        .source = "the size line"};
    if (!notation_read_size(word.text, word.length, &stated.size, error))
        return false;
    *claim = stated;
    return true;
}

/* ---- Gathering rows ---- */

static void collect_tiles(TileSet *tiles, const Draft *draft) {
    for (int i = 0; i < draft->cell_count; i++) {
        if (draft->cells[i] != NOT_A_TILE && draft->cells[i] < MAX_CELLS)
            tiles->holds[draft->cells[i]] = true;
    }
}

static TileSet tiles_of(const Draft *draft) {
    TileSet tiles = {{false}};
    collect_tiles(&tiles, draft);
    return tiles;
}

static int count_from(TileSet tiles, int lowest) {
    int count = 0;
    for (int tile = lowest; tile < MAX_CELLS; tile++)
        count += tiles.holds[tile];
    return count;
}

static bool mostly_repeat(TileSet a, TileSet b) {
    int shared = 0;
    for (int tile = 0; tile < MAX_CELLS; tile++)
        shared += a.holds[tile] && b.holds[tile];
    return 2 * shared > min_int(count_from(a, 0), count_from(b, 0));
}

/* The tiles from here to the next empty line, as far as one board could go. */
static TileSet tiles_of_paragraph(Scanner scanner) {
    TileSet tiles = {{false}};
    for (int row = 0; row < MAX_SIDE; row++) {
        Draft line;
        draft_read_line(&line, &scanner);
        collect_tiles(&tiles, &line);
        if (scanner_skip_empty_lines(&scanner))
            break;
    }
    return tiles;
}

/* Whether the shapes allow `line` to begin another board with no empty line before it. */
static bool may_end_before(const Draft *grid, const Draft *line, const SizeClaim *claim) {
    const int width = grid->row_lengths[0];
    if (grid->row_count == 1)
        return max_int(width, line->cell_count) >= MIN_CELLS;
    const bool may_be_flat_board = line->cell_count >= MIN_CELLS && line->cell_count != width;
    return may_be_flat_board || grid->row_count >= (claim->source ? claim->size.rows : width);
}

/* Whether `list` is a sound board by itself, and `other` too short of larger tiles to be the rest
 * of a grid with it. So a bad line in a file of boards does not take its neighbours down. */
static bool stands_apart(const Draft *list, const Draft *other) {
    const int cells = list->cell_count;
    const TileSet tiles = tiles_of(list);
    return list->row_count == 1 && cells >= MIN_CELLS && count_from(tiles, 0) == cells &&
           count_from(tiles, cells) == 0 && 2 * count_from(tiles_of(other), cells) <= cells;
}

static bool continues_directly(const Draft *grid, const Draft *line, const SizeClaim *claim) {
    return !stands_apart(grid, line) && !stands_apart(line, grid) &&
           !(mostly_repeat(tiles_of(grid), tiles_of(line)) && may_end_before(grid, line, claim));
}

/* An empty line ends a board, unless what comes after it fits on. */
static bool continues_after_gap(const Draft *grid, const Draft *line, TileSet paragraph) {
    const TileSet tiles = tiles_of(grid);
    return count_from(tiles, 0) == grid->cell_count && line->cell_count == grid->row_lengths[0] &&
           !mostly_repeat(tiles, paragraph);
}

/* `paragraph` is where the line begins if an empty line comes before it, or else NULL. Lines of
 * prose keep to themselves, and make one error however many they are. */
static bool belongs(const Draft *grid, const Draft *line, const Scanner *paragraph,
                    const SizeClaim *claim) {
    if (!grid->has_digits || !line->has_digits)
        return grid->has_digits == line->has_digits;
    if (line->row_count > 1)
        return false;
    return paragraph ? continues_after_gap(grid, line, tiles_of_paragraph(*paragraph))
                     : continues_directly(grid, line, claim);
}

/* Adds the next line to the grid if it belongs there. */
static bool gather_row(Draft *grid, Scanner *scanner, const SizeClaim *claim) {
    const bool after_gap = scanner_skip_empty_lines(scanner);
    if (scanner_peek(*scanner) == TOKEN_END || is_at_size_line(*scanner))
        return false;
    Scanner rest = *scanner;
    Draft line;
    draft_read_line(&line, &rest);
    if (!belongs(grid, &line, after_gap ? scanner : NULL, claim))
        return false;
    draft_append(grid, &line);
    *scanner = rest;
    return true;
}

/* A line that has rows of its own is a whole board. */
static void gather_board(Draft *draft, Scanner *scanner, const SizeClaim *claim) {
    draft_read_line(draft, scanner);
    bool goes_on = draft->row_count <= 1;
    while (goes_on)
        goes_on = gather_row(draft, scanner, claim);
}

/* ---- The reader ---- */

static SizeClaim claim_of_option(BoardSize size, const char *source) {
    const Text wording = text_of("%dx%d", size.columns, size.rows);
    return (SizeClaim){size, notation_excerpt(wording.text, strlen(wording.text)),
                       size_is_chosen(size) ? source : NULL};
}

static bool read_board(BoardReader *reader, Board *board, Text *error) {
    Scanner *scanner = &reader->scanner;
    const SizeClaim option = claim_of_option(reader->size, reader->size_source);
    SizeClaim claim = option;
    const bool size_is_sound = !is_at_size_line(*scanner) || read_size_line(scanner, &claim, error);
    if (scanner_peek(*scanner) == TOKEN_END || is_at_size_line(*scanner))
        return text_fail(error, "no board follows what looks like a size line");
    Draft draft;
    gather_board(&draft, scanner, &claim);
    return size_is_sound && draft_to_board(&draft, &claim, board, error) &&
           claim_allows(&option, board->size, error);
}

static const char *refusal_of(const char *text, size_t length) {
    if (length > INTAKE_MAX_BYTES)
        return "the input is larger than the limit of 64 MB";
    if (memchr(text, '\0', length))
        return "the input is not plain text; save it as UTF-8";
    Scanner scanner = scanner_of(text, length);
    scanner_skip_empty_lines(&scanner);
    return scanner_peek(scanner) == TOKEN_END ? "no board found" : NULL;
}

BoardReader notation_reader(const char *text, size_t length, BoardSize size) {
    const char *refusal = refusal_of(text, length);
    return (BoardReader){scanner_of(text, refusal ? 0 : length), size, "--size", refusal};
}

bool notation_next(BoardReader *reader, Reading *reading) {
    if (reader->refusal) {
        *reading = (Reading){.error = text_of("%s", reader->refusal)};
        reader->refusal = NULL;
        return true;
    }
    scanner_skip_empty_lines(&reader->scanner);
    if (scanner_peek(reader->scanner) == TOKEN_END)
        return false;
    *reading = (Reading){.line = reader->scanner.line};
    reading->ok = read_board(reader, &reading->board, &reading->error);
    return true;
}

bool notation_has_lines(const char *text, size_t length) {
    return memchr(text, '\n', length) || memchr(text, '\r', length);
}
