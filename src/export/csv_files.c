/* Results and traces as CSV, in the columns that the command line prints. */
#include "export/writers.h"
#include "tilescope/formats/rows.h"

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

static void write_trace_row(void *context, const Search *search, const SearchEvent *event) {
    Writing *writing = context;
    output_print(&writing->file, "%s\n",
                 trace_row(&writing->subject.searches[0].job.config, search, event,
                           writing->subject.moves_of)
                     .text);
    writing_note_progress(writing, event->counters->steps,
                          min_u64(writing->subject.searches[0].steps, writing->request.until));
}

static bool should_cancel(void *context) {
    return writing_should_stop(context);
}

bool write_trace_csv(Writing *writing) {
    const Job *job = &writing->subject.searches[0].job;
    const SearchObserver observer = {
        writing, EVENT_EXPANDED, write_trace_row, {should_cancel, writing}};
    output_print(&writing->file, "%s\n", trace_header(&job->config).text);
    Search *search = search_create(&job->config, &job->start, &job->goal, &observer);
    if (!search)
        return false;
    const SearchStatus status = search_advance(search, writing->request.until);
    if (status == SEARCH_LIMIT)
        writing->note = text_of("The trace ends where the search reached its limit.");
    search_destroy(search);
    return status != SEARCH_CANCELLED;
}
