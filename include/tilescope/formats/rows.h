/* The rows that the command line prints and the window saves. Scripts depend on their keys. */
#ifndef TILESCOPE_FORMATS_ROWS_H
#define TILESCOPE_FORMATS_ROWS_H

#include "tilescope/formats/record.h"
#include "tilescope/search/search.h"
#include "tilescope/study/audit.h"
#include "tilescope/study/table.h"

void record_result(Record record, const Job *job, const SearchResult *result, MovesOf moves_of,
                   OutputFormat format, bool with_boards);

/* The first line of a trace, as `solve --trace` and the window write it. */
/* The usual columns, and one more for a recursion's limit, a temperature or restarts. */
Text trace_header(const SearchConfig *config);

/* The line under that header for an EVENT_EXPANDED. */
Text trace_row(const SearchConfig *config, const Search *search, const SearchEvent *event,
               MovesOf moves_of);

/* Prints every row that was begun. Returns false if memory runs out. */
bool record_print_study(const StudyPlan *plan, const StudyTable *table, OutputFormat format,
                        Printer out);

/* One of the audits of a set. */
void record_audit(Record record, const Audit *audits, int count, int index);

#endif
