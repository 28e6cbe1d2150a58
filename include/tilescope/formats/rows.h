/* The rows that the command line prints and the window saves. Scripts depend on their keys. */
#ifndef TILESCOPE_FORMATS_ROWS_H
#define TILESCOPE_FORMATS_ROWS_H

#include "tilescope/formats/record.h"
#include "tilescope/search/search.h"
#include "tilescope/study/audit.h"
#include "tilescope/study/table.h"

void record_result(Record record, const Job *job, const SearchResult *result, MovesOf moves_of,
                   OutputFormat format, bool with_boards);

/* Prints every row that was begun. Returns false if memory runs out. */
bool record_print_study(const StudyPlan *plan, const StudyTable *table, OutputFormat format,
                        Printer out);

/* One of the audits of a set. */
void record_audit(Record record, const Audit *audits, int count, int index);

#endif
