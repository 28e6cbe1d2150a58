#include "tilescope/cli/puzzles.h"

#include "tilescope/cli/input.h"

typedef struct {
    const Options *options;
    PuzzleHandler handle;
    void *context;
} Visit;

static ExitCode visit_reading(const Visit *visit, const Input *input, const Reading *reading) {
    Puzzle puzzle = {.start = reading->board, .place = input_place(input, reading->line)};
    Text problem = reading->error;
    if (reading->ok && goal_resolve(&visit->options->goal, &puzzle.start, &puzzle.goal, &problem) &&
        options_check_heuristics(visit->options, puzzle.start.size, &problem))
        return visit->handle(visit->context, &puzzle);
    const Text complaint = input_complaint(input, reading->line, &problem);
    return console_refuse(&complaint);
}

static ExitCode visit_input(const Visit *visit, const char *argument) {
    Input input;
    Text error;
    if (!input_open(&input, argument, &error))
        return console_refuse(&error);
    ExitCode code = CODE_DONE;
    BoardReader reader = notation_reader(input.text, input.length, visit->options->size);
    Reading reading;
    while (!console_should_stop() && notation_next(&reader, &reading))
        code = code_worst(code, visit_reading(visit, &input, &reading));
    input_close(&input);
    return code;
}

ExitCode puzzles_for_each(const Options *options, PuzzleHandler handle, void *context) {
    const Visit visit = {options, handle, context};
    ExitCode code = CODE_DONE;
    for (int i = 0; i < options->input_count && !console_should_stop(); i++)
        code = code_worst(code, visit_input(&visit, options->inputs[i]));
    return code;
}
