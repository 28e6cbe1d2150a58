/* tilescope solve --trace: one search, with a row of CSV for each expansion. */
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "tilescope/base/output_file.h"
#include "tilescope/formats/rows.h"

typedef struct {
    const Options *options;
    OutputFile *file; /* NULL for standard output */
    SearchConfig config;
} TraceWriter;

static void print_line(const TraceWriter *tracer, const char *line) {
    if (tracer->file)
        output_print(tracer->file, "%s\n", line);
    else
        console_print("%s\n", line);
}

static void print_row(void *context, const Search *search, const SearchEvent *event) {
    const TraceWriter *tracer = context;
    print_line(tracer, trace_row(&tracer->config, search, event, tracer->options->moves_of).text);
}

static bool cannot_write(void *context) {
    const TraceWriter *tracer = context;
    return tracer->file ? tracer->file->failure != 0 : console_should_stop();
}

static Outcome trace_search(TraceWriter *tracer, const Puzzle *puzzle) {
    const SearchConfig config =
        config_to_watch(options_search(tracer->options, 0), puzzle->start.size);
    const SearchObserver observer = {tracer, EVENT_EXPANDED, print_row, {cannot_write, tracer}};
    tracer->config = config;
    print_line(tracer, trace_header(&config).text);
    return (Outcome){
        puzzle, config,
        progress_watch_search(&config, puzzle, tracer->options->progress_every, &observer)};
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
    Outcome outcome = trace_search(&(TraceWriter){.options = options}, puzzle);
    const ExitCode code = code_of(&outcome);
    if (code != CODE_DONE && !console_should_stop())
        console_message("%s", outcome.result.reason.text);
    search_result_free(&outcome.result);
    return code;
}

static ExitCode trace_to_file(const Options *options, const Puzzle *puzzle) {
    OutputFile file;
    Text error;
    if (!output_open(&file, options->trace, &error))
        return console_refuse(&error);
    Outcome outcome = trace_search(&(TraceWriter){.options = options, .file = &file}, puzzle);
    ExitCode code = CODE_INTERRUPTED;
    if (console_interrupted()) {
        output_discard(&file);
        print_outcome(&outcome, options);
        console_message("the unfinished trace was not kept");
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
