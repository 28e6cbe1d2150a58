/* Reads each INPUT argument in turn, gives each board its goal, and hands the pair to a command.
 * A bad board is reported with its line, and the boards after it are still read. */
#include "cli/puzzles.h"

#include "cli/input.h"

typedef struct {
    const Options *options;
    PuzzleHandler handle;
    void *context;
} PuzzleLoop;

static ExitCode handle_board(const PuzzleLoop *loop, const Input *input,
                             const ParsedBoard *parsed) {
    Puzzle puzzle = {.start = parsed->board, .place = input_place(input, parsed->line)};
    Text problem = parsed->error;
    if (parsed->ok && goal_resolve(&loop->options->goal, &puzzle.start, &puzzle.goal, &problem) &&
        options_check_goal(loop->options, &puzzle.goal, &problem))
        return loop->handle(loop->context, &puzzle);
    const Text complaint = input_complaint(input, parsed->line, &problem);
    return console_refuse(&complaint);
}

static ExitCode handle_input(const PuzzleLoop *loop, const char *argument) {
    Input input;
    Text error;
    if (!input_open(&input, argument, &error))
        return console_refuse(&error);
    ExitCode code = CODE_DONE;
    BoardReader reader = notation_reader(input.text, input.length, loop->options->size);
    ParsedBoard parsed;
    while (!console_should_stop() && notation_next(&reader, &parsed))
        code = code_worst(code, handle_board(loop, &input, &parsed));
    input_close(&input);
    return code;
}

ExitCode puzzles_for_each(const Options *options, PuzzleHandler handle, void *context) {
    const PuzzleLoop loop = {options, handle, context};
    ExitCode code = CODE_DONE;
    for (int i = 0; i < options->input_count && !console_should_stop(); i++)
        code = code_worst(code, handle_input(&loop, options->inputs[i]));
    return code;
}

bool puzzles_read_only(const Options *options, const char *user, Puzzle *puzzle, Text *error) {
    if (options->search_count > 1)
        return text_fail(error, "%s takes one algorithm, but got %d", user, options->search_count);
    *puzzle = (Puzzle){.place = {{0}}};
    bool has_more = false;
    if (!input_first_board(options->inputs[0], options->size, &puzzle->start, &has_more, error))
        return false;
    if (has_more || options->input_count > 1)
        return text_fail(error, "%s takes one board, but the input has more", user);
    return goal_resolve(&options->goal, &puzzle->start, &puzzle->goal, error) &&
           options_check_goal(options, &puzzle->goal, error);
}
