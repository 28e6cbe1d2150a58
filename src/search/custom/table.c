/* Takes a heuristic's values from a CSV table. It must have every board that can reach the goal.
 * Boards that cannot are passed over, so a table of all permutations will do. */
#include "search/custom/values.h"

#include "tilescope/puzzle/parity.h"
#include "tilescope/puzzle/value_table.h"

#include <math.h>

enum { ROWS_BETWEEN_POLLS = 1024 };

typedef struct {
    Values *values;
    CancelToken cancel;
    Text *error;
    TablesOutcome outcome;
    uint32_t rows;
    uint32_t boards; /* that have a value */
    uint32_t unsolvable;
} TableReader;

static bool refuse(TableReader *reader, const ParsedBoard *parsed, Text cause) {
    reader->outcome = TABLES_FAILED;
    return source_fail(reader->values->source, parsed->line, parsed->ok ? &parsed->board : NULL,
                       cause.text, reader->error);
}

static bool take_row(void *context, const ValueRow *row) {
    TableReader *reader = context;
    Values *values = reader->values;
    const ParsedBoard *parsed = &row->parsed;
    if (++reader->rows % ROWS_BETWEEN_POLLS == 0 && cancel_requested(reader->cancel)) {
        reader->outcome = TABLES_CANCELLED;
        return false;
    }
    if (!parsed->ok)
        return refuse(reader, parsed, parsed->error);
    if (!parity_can_reach(&parsed->board, &values->goal)) {
        reader->unsolvable++;
        return true;
    }
    if (value_why_not(row->h))
        return refuse(reader, parsed,
                      text_of("h is \"%s\", which %s", row->written.text, value_why_not(row->h)));
    double *h = &values->by_rank[space_rank(&values->space, &parsed->board)];
    if (!isnan(*h) && *h != row->h)
        return refuse(reader, parsed,
                      text_of("h is %s, but an earlier row has %.12g", row->written.text, *h));
    reader->boards += isnan(*h) ? 1 : 0;
    *h = fabs(row->h);
    return true;
}

static Text missing_boards(const TableReader *reader) {
    const Values *values = reader->values;
    const uint32_t missing = values->space.count - reader->boards;
    Rank rank = 0;
    while (!isnan(values->by_rank[rank]))
        rank++;
    const Board example = space_board(&values->space, rank);
    Text text =
        text_of("%s of the %s boards %s %s", figure_count(missing).text,
                figure_count(values->space.count).text,
                missing == 1 ? "is missing:" : "are missing, such as", board_text(&example).text);
    if (reader->boards == 0 && reader->unsolvable > 0)
        text_append(&text, "; none of its own can reach %s, so it may be for another goal",
                    board_text(&values->goal).text);
    return text;
}

TablesOutcome values_read_table(Values *values, CancelToken cancel, Text *error) {
    const CustomSource *source = values->source;
    for (Rank rank = 0; rank < values->space.count; rank++)
        values->by_rank[rank] = NAN;
    TableReader reader = {values, cancel, error, .outcome = TABLES_READY};
    const BoardText text = {source->text, source->length, values->goal.size,
                            .size_source = "the puzzle"};
    if (!value_table_read(&text, take_row, &reader))
        refuse(&reader, &(ParsedBoard){.line = 1},
               text_of("the header must name the columns board and h"));
    else if (reader.outcome == TABLES_READY && reader.boards < values->space.count)
        refuse(&reader, &(ParsedBoard){.line = 0}, missing_boards(&reader));
    return reader.outcome;
}
