/* Cuts a board out of a run that holds more, such as "7) 413705826" or a list of boards.
 *
 * Since a board holds each tile once, it ends before the first tile that repeats. It must also be
 * set off from its neighbours by something that does not divide its own cells. Otherwise a board
 * with a mistake in its last row could be taken for a smaller one. */
#include "puzzle/notation/line.h"
#include "tilescope/base/numbers.h"

enum {
    GAP_IS_WIDE = 1U << TOKEN_END,
    ROW_BREAKS = 1U << TOKEN_SLASH | 1U << TOKEN_OPEN | 1U << TOKEN_CLOSE,
};

bool raw_board_is_whole(const RawBoard *raw, const SizeClaim *claim, bool is_shaped) {
    if (raw->row_count > 1 && !raw->is_wrapped)
        return raw->cell_count >= MIN_CELLS - 1 && raw_board_parse(raw, &NO_CLAIM).ok;
    RawBoard settled = *raw;
    raw_board_resolve_cells(&settled, claim);
    return raw_board_is_complete(&settled, claim) &&
           (is_shaped || raw->is_wrapped || claim_shapes_list(claim, settled.cell_count) ||
            claim_shapes_list(&NO_CLAIM, settled.cell_count));
}

/* ---- Gaps ---- */

/* The next cell's word after `at`, going by `step`. Outside the run if there is none. */
static int neighbour(const Word *words, Range run, int at, int step) {
    do
        at += step;
    while (at >= run.from && at < run.to && !holds_cell(words[at].token.kind));
    return at;
}

/* What stands between two cells, as a number that is the same for gaps that look the same. */
static unsigned gap_between(const Word *words, int left, int right) {
    const Token *before = &words[left].token;
    if (right == left + 1)
        return words[right].token.text - before->text > (ptrdiff_t)before->length + 1 ? GAP_IS_WIDE
                                                                                      : 0;
    unsigned gap = 0;
    for (int i = left + 1; i < right; i++) {
        const TokenKind kind = words[i].token.kind;
        gap |= kind < TOKEN_COMMENT ? 1U << kind : 0;
        gap += kind == TOKEN_CLOSE || kind == TOKEN_OPEN ? 2U * GAP_IS_WIDE : 0;
    }
    return gap;
}

static bool has_gap(const Word *words, Range board, unsigned gap) {
    for (int at = board.from, next = 0; (next = neighbour(words, board, at, 1)) < board.to;
         at = next) {
        if (gap_between(words, at, next) == gap)
            return true;
    }
    return false;
}

static int cells_in(const Word *words, Range range) {
    int count = 0;
    for (int i = range.from; i < range.to; i++)
        count += holds_cell(words[i].token.kind);
    return count;
}

/* Whether the board may end at its word `edge`, on the side that `step` points to. `is_sure` says
 * that it is too large and too square to be part of another. */
static bool is_set_off(const Word *words, Range run, Range board, int step, bool is_sure) {
    const int edge = step < 0 ? board.from : board.to - 1;
    const int outer = neighbour(words, run, edge, step);
    if (outer < run.from || outer >= run.to)
        return true;
    const unsigned gap = gap_between(words, min_int(edge, outer), max_int(edge, outer));
    const bool is_number = word_is_number(&words[outer]);
    if (gap != 0 && !has_gap(words, board, gap))
        return gap != 1U << TOKEN_SLASH || words[outer].digits > 0;
    if ((gap & ROW_BREAKS) || !is_sure)
        return false;
    const int cells = cells_in(words, board);
    const bool is_numbered = step < 0 && cells >= MAX_SIDE &&
                             neighbour(words, run, outer, step) < run.from &&
                             words[outer].token.brackets.depth == 0;
    return !is_number || is_numbered || word_is_long(&words[outer]) || word_is_long(&words[edge]) ||
           (2 * cells == cells_in(words, run) && cells > BOARD_DIGITS);
}

/* ---- Tiles ---- */

/* Returns false if a tile of the word repeats, or is none. */
static bool add_tiles(TileSet *tiles, const Word *word) {
    if (!word->may_be_digits || (word->cell != NOT_A_TILE && word->digits <= 2) ||
        (word->cell != NOT_A_TILE && word->digits < word->length))
        return tile_set_add(tiles, word->cell);
    bool are_new = true;
    for (int i = 0; i < word->length; i++)
        are_new &= tile_set_add(tiles, word_cell_at(word, i));
    return are_new;
}

/* A board with a mistake may hold a smaller one, but then the tiles go on beyond that. */
static bool tiles_go_on(const Word *words, Range run, int cells, bool is_sure) {
    TileSet all = {.count = 0};
    for (int i = run.from; i < run.to; i++) {
        if (holds_cell(words[i].token.kind))
            add_tiles(&all, &words[i]);
    }
    int next_ones = 0;
    for (int tile = cells; tile < min_int(2 * cells, MAX_CELLS); tile++)
        next_ones += all.holds[tile];
    return next_ones >= (is_sure ? cells / 2 : 2);
}

static bool is_board(const Word *words, Range run, Range board, const TileSet *tiles,
                     const SizeClaim *claim) {
    const bool is_sure =
        tiles->count > BOARD_DIGITS && claim_shapes_list(&NO_CLAIM, tiles->count) &&
        (!tiles->holds[tiles->count % MAX_CELLS] || word_is_long(&words[board.from]));
    if (!is_set_off(words, run, board, -1, is_sure) || !is_set_off(words, run, board, 1, is_sure))
        return false;
    RawBoard raw;
    raw_board_of_words(&raw, words + board.from, board.to - board.from);
    const bool is_item = board.from > run.from && words[board.from - 1].token.kind == TOKEN_OPEN &&
                         words[board.from].token.brackets.depth > 1 && board.to < run.to &&
                         words[board.to].token.kind == TOKEN_CLOSE;
    return (raw.cell_count >= MIN_CUT_CELLS || raw.row_count > 1 || is_item) &&
           cells_in(words, board) < cells_in(words, run) &&
           raw_board_is_whole(&raw, claim, is_item) &&
           !tiles_go_on(words, run, raw.cell_count, is_sure);
}

bool run_find_board(const Word *words, Range run, int from, const SizeClaim *claim, Range *found) {
    for (int first = neighbour(words, run, from - 1, 1); first < run.to;
         first = neighbour(words, run, first, 1)) {
        TileSet tiles = {.count = 0};
        int missing = 1; /* the lowest number that is not among the tiles */
        *found = (Range){first, first};
        for (int last = first; last < run.to && add_tiles(&tiles, &words[last]);
             last = neighbour(words, run, last, 1)) {
            while (missing < MAX_CELLS && tiles.holds[missing])
                missing++;
            const bool may_be_all = missing >= tiles.count || tiles.holds[MAX_CELLS]; /* an A */
            if (tiles.count >= MIN_CELLS && may_be_all &&
                is_board(words, run, (Range){first, last + 1}, &tiles, claim))
                found->to = last + 1;
        }
        if (found->to > first)
            return true;
    }
    return false;
}
