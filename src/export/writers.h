/* A writer for each file format. Each runs on a background thread, from copies of the model, and
 * returns false if it fails or is cancelled. `error` says that memory ran out, unless the writer
 * sets another cause. */
#ifndef TILESCOPE_EXPORT_WRITERS_H
#define TILESCOPE_EXPORT_WRITERS_H

#include "tilescope/base/output_file.h"
#include "tilescope/export/export.h"

#include <stdatomic.h>

enum { SUBJECT_MAX_SEARCHES = MAX_RESULTS + 1 };

typedef struct {
    Job job;
    bool has_result; /* if not, a writer that needs one runs the search */
    SearchResult result;
    uint64_t steps;       /* of the whole search, or 0 if that is not known */
    SearchCounters shown; /* of an earlier result, as the window lists it; otherwise zeros */
} SubjectSearch;

/* All that a figure or a table needs to know of the model. */
typedef struct {
    SubjectSearch searches[SUBJECT_MAX_SEARCHES];
    int search_count;
    MovesOf moves_of;
    Hue hue;
    bool shows_duplicates;
    bool shows_contours;
    int64_t cheapest_cost; /* or -1 */

    bool is_study;
    StudyPlan plan;
    StudyTable table;
    Audit audits[AUDIT_MAX_HEURISTICS];
    int audit_count; /* if there are any, these are the study's results */
} Subject;

typedef struct {
    ExportRequest request;
    OutputFile file;
    CancelToken cancel;
    atomic_int percent; /* or -1 where there is no telling */
    Subject subject;
    Colour *pixels;
    Text note; /* what the file leaves out */
    Text error;
    bool lacks_solution;
} Writing;

/* False if memory runs out. Call subject_free either way. */
bool subject_copy(Subject *subject, const Model *model, const ExportRequest *request);
void subject_free(Subject *subject);

/* Runs the search unless its result is known. NULL if it is interrupted. */
const SearchResult *writing_result(Writing *writing, int search);
bool writing_should_stop(Writing *writing);
void writing_note_progress(Writing *writing, uint64_t done, uint64_t whole);

bool write_png(Writing *writing);
bool write_solution_svg(Writing *writing);
bool write_tree_svg(Writing *writing);
bool write_tree_dot(Writing *writing);
bool write_worksheet_svg(Writing *writing); /* or its answers */
bool write_results_csv(Writing *writing);
bool write_trace_csv(Writing *writing);

#endif
