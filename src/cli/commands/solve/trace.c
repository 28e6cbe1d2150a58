/* tilescope solve --trace: one search, with a row of CSV for each expansion. */
#include "tilescope/formats/trace.h"
#include "cli/output/progress.h"
#include "cli/output/record.h"
#include "cli/output/result.h"
#include "tilescope/base/output_file.h"

typedef struct {
    const Options *options;
    OutputFile *file; /* NULL for standard output */
    TraceTable table;
} TraceWriter;

static void print_row(void *context, const Search *search, const SearchEvent *event) {
    TraceWriter *tracer = context;
    trace_add_row(&tracer->table, search, event);
}

static bool cannot_write(void *context) {
    const TraceWriter *tracer = context;
    return tracer->table.lacks_memory ||
           (tracer->file ? tracer->file->failure != 0 : console_should_stop());
}

static Outcome trace_search(TraceWriter *tracer, const Puzzle *puzzle) {
    const Options *options = tracer->options;
    const SearchConfig config = config_to_watch(options_search(options, 0), puzzle->start.size);
    const SearchObserver observer = {tracer, EVENT_EXPANDED, print_row, {cannot_write, tracer}};
    tracer->table = trace_begin(tracer->file ? output_printer(tracer->file) : standard_output,
                                &config, options->moves_of, options->shows_frontier);
    const Outcome outcome = {
        puzzle, config,
        progress_watch_search(&tracer->table.config, puzzle, options->progress_every, &observer)};
    const Text omission = trace_omission(&tracer->table);
    if (omission.text[0] != '\0' && !cannot_write(tracer))
        console_message("note: %s", omission.text);
    return outcome;
}

static ExitCode refuse_for_memory(void) {
    console_message("there is not enough memory to list the frontier");
    return CODE_BAD_INPUT;
}

static ExitCode code_of(const Outcome *outcome) {
    return outcome->result.status == SEARCH_SOLVED ? CODE_DONE : CODE_NO_SOLUTION;
}

static ExitCode print_outcome(const Outcome *outcome, const Options *options) {
    if (options->format == FORMAT_TEXT) {
        result_print_text(outcome, options);
        return code_of(outcome);
    }
    RecordWriter writer = {.format = options->format};
    const Record record = record_begin(&writer);
    result_fill_record(record, outcome, options);
    return code_worst(record_end(&writer, record), code_of(outcome));
}

/* The table has standard output to itself, so that it can be piped. */
static ExitCode trace_to_standard_output(const Options *options, const Puzzle *puzzle) {
    if (options->format != FORMAT_TEXT) {
        console_message("--trace and --%s cannot share standard output; give --trace a file",
                        options->format == FORMAT_JSON ? "json" : "csv");
        return CODE_BAD_INPUT;
    }
    TraceWriter tracer = {.options = options};
    Outcome outcome = trace_search(&tracer, puzzle);
    const ExitCode code = tracer.table.lacks_memory ? refuse_for_memory() : code_of(&outcome);
    if (code == CODE_NO_SOLUTION && !console_should_stop())
        console_message("%s", outcome.result.reason.text);
    search_result_free(&outcome.result);
    return code;
}

static ExitCode trace_to_file(const Options *options, const Puzzle *puzzle) {
    OutputFile file;
    Text error;
    if (!output_open(&file, options->trace, &error))
        return console_refuse(&error);
    TraceWriter tracer = {.options = options, .file = &file};
    Outcome outcome = trace_search(&tracer, puzzle);
    ExitCode code = CODE_INTERRUPTED;
    if (console_interrupted()) {
        output_discard(&file);
        print_outcome(&outcome, options);
        console_message("the unfinished trace was not kept");
    } else if (tracer.table.lacks_memory) {
        output_discard(&file);
        code = refuse_for_memory();
    } else {
        code = output_commit(&file, &error) ? print_outcome(&outcome, options)
                                            : console_refuse(&error);
    }
    search_result_free(&outcome.result);
    return code;
}

ExitCode solve_trace_run(const Options *options) {
    Puzzle puzzle;
    Text error;
    if (!puzzles_read_only(options, "--trace", &puzzle, &error))
        return console_refuse(&error);
    return output_is_standard(options->trace) ? trace_to_standard_output(options, &puzzle)
                                              : trace_to_file(options, &puzzle);
}
