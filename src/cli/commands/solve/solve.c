/* tilescope solve: each search on each board. */
#include "cli/output/progress.h"
#include "cli/output/result.h"

typedef struct {
    const Options *options;
    RecordWriter writer;
    uint64_t searches;
    uint64_t solved;
} SolveCommand;

static ExitCode print_outcome(SolveCommand *command, const Outcome *outcome) {
    if (command->options->format == FORMAT_TEXT) {
        if (command->searches > 0)
            console_print("\n");
        result_print_text(outcome, command->options);
        return CODE_DONE;
    }
    const Record record = record_begin(&command->writer);
    result_fill_record(record, outcome, command->options);
    return record_end(&command->writer, record);
}

static ExitCode solve_with(SolveCommand *command, const Puzzle *puzzle,
                           const SearchConfig *chosen) {
    const SearchConfig config = config_for_puzzle(chosen, &puzzle->start, &puzzle->goal);
    Outcome outcome = {puzzle, config,
                       progress_run_search(&config, puzzle, command->options->progress_every)};
    const bool is_solved = outcome.result.status == SEARCH_SOLVED;
    const ExitCode printing = print_outcome(command, &outcome);
    console_flush(); /* the next search may take hours */
    search_result_free(&outcome.result);
    command->searches++;
    command->solved += is_solved;
    return code_worst(printing, is_solved ? CODE_DONE : CODE_NO_SOLUTION);
}

static ExitCode solve_puzzle(void *context, const Puzzle *puzzle) {
    SolveCommand *command = context;
    ExitCode code = CODE_DONE;
    for (int i = 0; i < options_search_count(command->options) && !console_should_stop(); i++)
        code = code_worst(code, solve_with(command, puzzle, options_search(command->options, i)));
    return code;
}

ExitCode solve_run(const Options *options) {
    if (options->trace)
        return solve_trace_run(options);
    if (options->shows_frontier) {
        console_message(
            "--show-frontier adds a column to a trace; give --trace FILE, or --trace -");
        return CODE_BAD_INPUT;
    }
    SolveCommand command = {.options = options, .writer = {.format = options->format}};
    const ExitCode code = puzzles_for_each(options, solve_puzzle, &command);
    if (options->format == FORMAT_TEXT && command.searches > 1) {
        console_print("\n%s of %s searches found a solution.\n", figure_count(command.solved).text,
                      figure_count(command.searches).text);
    }
    return code;
}
