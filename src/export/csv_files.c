/* Results and traces as CSV, in the columns that the command line prints. */
#include "export/writers.h"
#include "tilescope/formats/rows.h"
#include "tilescope/formats/trace.h"

static bool write_study(Writing *writing) {
    const Subject *subject = &writing->subject;
    const Printer out = output_printer(&writing->file);
    if (subject->audit_count == 0)
        return record_print_study(&subject->plan, &subject->table, FORMAT_CSV, out);
    RecordWriter writer = {.format = FORMAT_CSV};
    for (int i = 0; i < subject->audit_count; i++) {
        const Record record = record_begin(&writer);
        record_audit(record, subject->audits, subject->audit_count, i);
        if (!record_print(&writer, record, out))
            return false;
    }
    return true;
}

bool write_results_csv(Writing *writing) {
    const Subject *subject = &writing->subject;
    if (subject->is_study)
        return write_study(writing);
    RecordWriter writer = {.format = FORMAT_CSV};
    for (int i = 0; i < subject->search_count; i++) {
        const SearchResult *result = writing_result(writing, i);
        if (!result)
            return false;
        const Record record = record_begin(&writer);
        record_result(record, &subject->searches[i].job, result, subject->moves_of, FORMAT_CSV,
                      false);
        if (!record_print(&writer, record, output_printer(&writing->file)))
            return false;
        writing_note_progress(writing, i + 1, subject->search_count);
    }
    return true;
}

typedef struct {
    Writing *writing;
    TraceTable table;
} TraceWriter;

static void write_trace_row(void *context, const Search *search, const SearchEvent *event) {
    TraceWriter *tracer = context;
    Writing *writing = tracer->writing;
    trace_add_row(&tracer->table, search, event);
    writing_note_progress(writing, event->counters->steps,
                          min_u64(writing->subject.searches[0].steps, writing->request.until));
}

static bool should_cancel(void *context) {
    const TraceWriter *tracer = context;
    return tracer->table.lacks_memory || writing_should_stop(tracer->writing);
}

bool write_trace_csv(Writing *writing) {
    const Job *job = &writing->subject.searches[0].job;
    TraceWriter tracer = {writing,
                          trace_begin(output_printer(&writing->file), &job->config,
                                      writing->subject.moves_of, writing->request.shows_frontier)};
    const SearchObserver observer = {
        &tracer, EVENT_EXPANDED, write_trace_row, {should_cancel, &tracer}};
    Search *search = search_create(&tracer.table.config, &job->start, &job->goal, &observer);
    if (!search)
        return false;
    const SearchStatus status = search_advance(search, writing->request.until);
    writing->note = trace_omission(&tracer.table);
    if (status == SEARCH_LIMIT)
        text_append(&writing->note, "%sThe trace ends where the search reached its limit.",
                    writing->note.text[0] ? " " : "");
    search_destroy(search);
    return status != SEARCH_CANCELLED && !tracer.table.lacks_memory;
}
