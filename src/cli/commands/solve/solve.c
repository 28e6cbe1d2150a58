/* tilescope solve: each search on each board. */
#include "cli/output/progress.h"
#include "cli/output/result.h"

typedef struct {
    const Options *options;
    RecordWriter writer;
    uint64_t searches;
    uint64_t solved;
} Solver;

static ExitCode print_outcome(Solver *solver, const Outcome *outcome) {
    if (solver->options->format == FORMAT_TEXT) {
        if (solver->searches > 0)
            console_print("\n");
        result_print_text(outcome, solver->options);
        return CODE_DONE;
    }
    const Record record = record_begin(&solver->writer);
    result_fill_record(record, outcome, solver->options);
    return record_end(&solver->writer, record);
}

static ExitCode solve_with(Solver *solver, const Puzzle *puzzle, const SearchConfig *chosen) {
    const SearchConfig config = config_for_size(chosen, puzzle->start.size);
    Outcome outcome = {puzzle, config,
                       progress_run_search(&config, puzzle, solver->options->progress_every)};
    const bool is_solved = outcome.result.status == SEARCH_SOLVED;
    const ExitCode printing = print_outcome(solver, &outcome);
    console_flush(); /* the next search may take hours */
    search_result_free(&outcome.result);
    solver->searches++;
    solver->solved += is_solved;
    return code_worst(printing, is_solved ? CODE_DONE : CODE_NO_SOLUTION);
}

static ExitCode solve_puzzle(void *context, const Puzzle *puzzle) {
    Solver *solver = context;
    ExitCode code = CODE_DONE;
    for (int i = 0; i < options_search_count(solver->options) && !console_should_stop(); i++)
        code = code_worst(code, solve_with(solver, puzzle, options_search(solver->options, i)));
    return code;
}

ExitCode solve_run(const Options *options) {
    if (options->trace)
        return solve_trace_run(options);
    Solver solver = {.options = options, .writer = {.format = options->format}};
    const ExitCode code = puzzles_for_each(options, solve_puzzle, &solver);
    if (options->format == FORMAT_TEXT && solver.searches > 1) {
        console_print("\n%s of %s searches found a solution.\n", figure_count(solver.solved).text,
                      figure_count(solver.searches).text);
    }
    return code;
}
