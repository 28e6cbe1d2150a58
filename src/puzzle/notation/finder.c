/* Goes through a text line by line. A line begins a board, or looks like one and is reported, or
 * is words. Words are noise, apart from the label that they may give to the boards below. */
#include "puzzle/notation/finder.h"

enum { MAX_LINES_OF_WORDS = 10000, HEADING_REACH = 2 /* lines of other words below a heading */ };

/* Lines of words, one after another. They make one complaint however many they are. */
typedef struct {
    int count;
    int since_heading;
    int stray_line; /* of the first that is no heading, or 0 */
    Figure stray_word;
    bool may_be_title; /* by how they begin or end */
} Words;

static bool complain(Group *group, int line, Text error) {
    group->count = 1;
    group->boards[0] = (ParsedBoard){.line = line, .is_no_board = true, .error = error};
    return true;
}

static bool complain_of(Group *group, const Words *words) {
    if (words->stray_line == 0)
        return complain(group, 0, text_of("no board found"));
    return complain(
        group, words->stray_line,
        text_of("no board found, only words that begin \"%s\"", words->stray_word.text));
}

static void add_words(Finder *finder, Words *words, const TextLine *line) {
    words->may_be_title |= line->is_heading || line->heading.count > 0 || line->is_after_gap;
    words->count++;
    words->since_heading = line->heading.count > 0 ? 0 : words->since_heading + 1;
    if (line->heading.count > 0 || words->since_heading > HEADING_REACH)
        finder->heading = line->heading;
    if (!line->is_heading && words->stray_line == 0) {
        words->stray_line = line->first.token.line;
        words->stray_word = notation_excerpt(line->first.token.text, line->first.token.length);
    }
    finder->scanner = line->end;
}

/* ---- Board or noise ---- */

static bool board_follows(const Finder *finder, const TextLine *line) {
    TextLine next;
    Attempt attempt;
    line_read(&next, line->end, &finder->claim);
    if (next.kind != LINE_CELLS)
        return false;
    header_read(&attempt, &next, finder);
    return attempt_has_board(&attempt) &&
           (next.is_after_gap || !line_is_mistyped_row(line, &attempt.raw));
}

/* A log is full of numbers, such as a menu's choice or a student's own. But its size is known. */
static bool looks_like_logged_board(const Finder *finder, const TextLine *line,
                                    const RawBoard *raw) {
    const int cells = size_cells(finder->claim.size);
    if (raw->is_digits && raw->row_count == 1 && !finder->was_digits &&
        (line->has_words || raw->cell_count != cells))
        return false;
    if (!raw_board_resembles(raw, cells))
        return !line->has_words && raw_board_is_whole(raw, &NO_CLAIM, false);
    return raw_board_resembles(&line->runs[0].raw, cells) || !board_follows(finder, line);
}

/* Cells that could be words are a board only if they come near to one, and are not the title of a
 * sound board below. */
static bool weak_run_looks_like_board(const Finder *finder, const TextLine *line,
                                      const RawBoard *raw) {
    const Run *run = &line->runs[0];
    const int side = nearest_square_side(raw->cell_count + (raw->cell_count == MIN_CUT_CELLS));
    const bool is_word = letter_of_cell(raw->cells[0].tile) && raw_board_count_of(raw, BLANK) == 0;
    if (is_word || raw->cell_count < (run->label.count > 0 ? MIN_CELLS : MIN_CUT_CELLS) ||
        !raw_board_resembles(raw, side * side))
        return false;
    const bool is_whole_line =
        run->raw.cell_count >= MIN_CUT_CELLS &&
        raw_board_count_of(&run->raw, 1) + raw_board_count_of(&run->raw, 2) > 0;
    return is_whole_line || !board_follows(finder, line);
}

/* "Total,52,0,1034" below a table, and "Expanded: 140 2875 31004". */
static bool is_statistics(const Finder *finder, const TextLine *line) {
    const Run *run = &line->runs[0];
    if (!line->has_words || run->label.count > 0 || run->label.names_board)
        return false;
    if (run->raw.is_digits)
        return raw_board_tiles(&run->raw).count < run->raw.cell_count - 2;
    int large = 0;
    for (int i = 0; i < run->raw.cell_count; i++)
        large += run->raw.cells[i].tile >= MAX_CELLS;
    return 2 * large > run->raw.cell_count ||
           (finder->table.delimiter && finder->board_count > 0 && line->first.cell == NOT_A_TILE &&
            !raw_board_resembles(&run->raw, BOARD_DIGITS + 1));
}

/* Asked of cells that make no board. */
static bool looks_like_board(const Finder *finder, const TextLine *line, const RawBoard *raw) {
    if (finder->is_log)
        return looks_like_logged_board(finder, line, raw);
    /* A judge's file may end with 0, 0 0 or -1. */
    const bool is_terminator =
        line->first.cell == BLANK && raw->cell_count <= 2 && line->numbers.count <= 1;
    if (is_terminator || is_statistics(finder, line))
        return false;
    return !line->runs[0].is_weak || line->run_count > 1 || line_may_be_size(line) ||
           weak_run_looks_like_board(finder, line, raw);
}

/* ---- Labels ---- */

/* A label right below boards is theirs, if it has no colon and nothing follows right below it. */
static void take_caption(Finder *finder, Group *group) {
    Scanner caption = group->end;
    if (caption.in_line)
        return;
    caption.end = scanner_line_end(&caption);
    if (caption.at == caption.end || !symbol_is_letter(caption.end[-1]))
        return;
    const Label label = label_read(caption, LABEL_CAPTION);
    if (label.count != group->count)
        return;
    Scanner below = group->end;
    scanner_move_to(&below, caption.end);
    scanner_next(&below);
    if (scanner_next(&below).kind < TOKEN_NEWLINE)
        return;
    for (int i = 0; i < group->count; i++)
        group->boards[i].role = label.roles[i];
    finder->scanner = below;
}

/* A heading of two roles stays for further pairs side by side. An item of a list without a label
 * has that of the item before it. */
static void give_roles(Finder *finder, Group *group, const TextLine *line) {
    Label *heading = &finder->heading;
    const bool is_pair = group->count == 2 && !group->is_list;
    bool has_role = false;
    for (int i = 0; i < group->count; i++) {
        BoardRole *role = &group->boards[i].role;
        const Run *run = &line->runs[i < line->run_count ? i : 0];
        if (*role == ROLE_NONE && is_pair && heading->count == 2)
            *role = heading->roles[i];
        else if (*role == ROLE_NONE && !is_pair && heading->count > 0)
            *role = heading->roles[0];
        else if (*role == ROLE_NONE && run->is_item && (i > 0 || !group->has_words))
            *role = run->label.names_board ? ROLE_NONE : finder->last_role;
        if (!is_pair && heading->count > 0)
            *heading = (Label){{heading->roles[1]}, heading->count - 1, false};
        finder->last_role = *role;
        has_role |= *role != ROLE_NONE;
    }
    if (heading->count == 1 && is_pair)
        heading->count = 0;
    if (!has_role)
        take_caption(finder, group);
}

/* ---- The finder ---- */

/* Words are reported where they stand in place of a board, in a list of one on each line. */
static bool interrupts_list(const Finder *finder, const Words *words, bool is_bare) {
    return words->stray_line > 0 && !words->may_be_title && finder->was_bare && is_bare &&
           !finder->is_log;
}

/* Returns false if the line turns out to be words. */
static bool read_cells(Finder *finder, const TextLine *line, const Words *words, Group *group) {
    Attempt attempt;
    header_read(&attempt, line, finder);
    if (!attempt_has_board(&attempt) && !looks_like_board(finder, line, &attempt.raw))
        return false;
    const bool is_bare = !line->has_words && attempt.group.end.at == line->end.at;
    const bool is_interrupted = interrupts_list(finder, words, is_bare);
    finder->was_bare = is_bare && words->count == 0;
    if (is_interrupted) {
        finder->was_bare = false;
        return complain_of(group, words);
    }
    group->count = attempt.group.count;
    group->is_list = attempt.group.is_list;
    group->has_words = line->has_words || words->count > 0;
    for (int i = 0; i < group->count; i++)
        group->boards[i] = attempt.group.boards[i];
    finder->scanner = group->end = attempt.group.end;
    finder->was_numbered = group->boards[0].ok ? attempt.is_numbered : finder->was_numbered;
    finder->was_digits = attempt.raw.is_digits;
    if (!group->boards[group->count - 1].role)
        group->boards[group->count - 1].role = attempt.caption;
    give_roles(finder, group, line);
    return true;
}

static bool find_group(Finder *finder, Group *group, RecordReader read_record) {
    Words words = {.count = 0};
    TextLine line;
    while (!cancel_requested(finder->cancel)) {
        line_read(&line, finder->scanner, &finder->claim);
        group->begin = line.start.at;
        if (line.kind == LINE_END) {
            finder->scanner = group->end = line.end;
            return finder->board_count == 0 && complain_of(group, &words);
        }
        if (line.above.count > 0)
            finder->heading = line.above;
        if ((read_record && read_record(finder, &line, group)) ||
            (line.kind == LINE_CELLS && read_cells(finder, &line, &words, group)))
            return true;
        add_words(finder, &words, &line);
        if (words.count == MAX_LINES_OF_WORDS && !(finder->is_log && finder->board_count > 0)) {
            finder->scanner.at = finder->scanner.end;
            return complain(group, line.start.line,
                            text_of("no board found in the %s lines of words up to here, so the "
                                    "rest is not read",
                                    figure_count(MAX_LINES_OF_WORDS).text));
        }
    }
    return false;
}

bool finder_next_in_text(Finder *finder, Group *group, RecordReader read_record) {
    group->is_list = group->has_words = group->is_record = false;
    group->begin = finder->scanner.at;
    group->end = finder->scanner;
    const bool is_found = finder->refusal ? complain(group, 0, text_of("%s", finder->refusal))
                                          : find_group(finder, group, read_record);
    finder->refusal = NULL;
    finder->board_count += is_found ? group->count : 0;
    return is_found;
}
