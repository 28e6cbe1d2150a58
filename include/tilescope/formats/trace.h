/* A search's trace as CSV, a row for each expansion, as `solve --trace` and the window write it. */
#ifndef TILESCOPE_FORMATS_TRACE_H
#define TILESCOPE_FORMATS_TRACE_H

#include "tilescope/base/printer.h"
#include "tilescope/search/search.h"

/* A frontier grows with the search, so without a limit the file would grow as its square. */
enum { TRACE_MOST_WAITING = 1000 };

typedef struct {
    Printer out;
    SearchConfig config; /* the one to run */
    MovesOf moves_of;
    bool shows_frontier;
    uint64_t first_unlisted; /* the first step whose frontier was too large to list, or 0 */
    bool lacks_memory;       /* the trace is then not whole */
} TraceTable;

/* Prints the header: the usual columns, one more for a recursion's limit, a temperature or
 * restarts, and last, if asked for, `waiting`. */
TraceTable trace_begin(Printer out, const SearchConfig *config, MovesOf moves_of,
                       bool shows_frontier);

/* Prints the row for an EVENT_EXPANDED. */
void trace_add_row(TraceTable *table, const Search *search, const SearchEvent *event);

/* What the table leaves out, in a sentence; may be empty. */
Text trace_omission(const TraceTable *table);

#endif
