/* Reads each INPUT argument in turn, settles the goal of each task, and hands it to a command.
 * A bad board is reported with its line, and the boards after it are still read. */
#include "cli/puzzles.h"

#include "cli/input.h"

enum { MAX_NOTES = 5 /* about how boards were read; a large file could have one on every line */ };

typedef struct {
    const Options *options;
    PuzzleHandler handle;
    void *context;
    Text *error; /* if not NULL, the first complaint goes here and ends the loop */
    size_t most; /* the loop ends after this many tasks, unless it is 0 */
    size_t count;
    ExitCode code;
    int notes;
    bool has_overruled;
    Pairing pairing;    /* it spans the inputs, so a start and its goal may be in two files */
    Text waiting_place; /* of the start that it holds */
    /* Of the input in hand: */
    const Input *input;
    size_t tasks;
    size_t lone_boards; /* good, without a goal, and of one size */
    BoardSize size;
} PuzzleLoop;

static bool is_over(const PuzzleLoop *loop) {
    return console_should_stop() || (loop->error && loop->code != CODE_DONE) ||
           (loop->most > 0 && loop->count >= loop->most);
}

static void refuse(PuzzleLoop *loop, Text place, const Text *problem) {
    const Text complaint = text_of("%s%s%s", place.text, place.text[0] ? ": " : "", problem->text);
    if (loop->error)
        *loop->error = complaint;
    loop->code = code_worst(loop->code, loop->error ? CODE_BAD_INPUT : console_refuse(&complaint));
}

static void note(const PuzzleLoop *loop, int line, const char *words) {
    const Text remark = text_of("%s", words);
    console_message("note: %s", input_complaint(loop->input, line, &remark).text);
}

static void note_assumption(PuzzleLoop *loop, const ParsedBoard *parsed) {
    if (!parsed->ok || !parsed->note || loop->notes++ > MAX_NOTES)
        return;
    if (loop->notes > MAX_NOTES)
        console_message("note: further notes on how boards are read are left out");
    else
        note(loop, parsed->line, parsed->note);
}

static void overrule_goal(PuzzleLoop *loop, ParsedTask *task) {
    if (!task->has_goal)
        return;
    Board chosen;
    Text unused;
    const bool agrees = task->goal.ok && task->start.ok &&
                        goal_resolve(&loop->options->goal, &task->start.board, &chosen, &unused) &&
                        board_equal(&chosen, &task->goal.board);
    if (!agrees && !loop->has_overruled)
        note(loop, task->goal.line, NOTE_GOAL_IS_OVERRULED);
    loop->has_overruled |= !agrees;
    task->has_goal = false;
}

static void hand_over(PuzzleLoop *loop, ParsedTask *task, Text place) {
    const Options *options = loop->options;
    Puzzle puzzle = {task->start.board, task->goal.board, place};
    Text problem;
    loop->count++;
    const bool is_sound = !task_fault(task);
    if (!task->start.ok)
        refuse(loop, place, &task->start.error);
    if (task->has_goal && !task->goal.ok && !is_over(loop))
        refuse(loop, input_place(loop->input, task->goal.line), &task->goal.error);
    if (!is_sound)
        return;
    if ((task->has_goal || goal_resolve(&options->goal, &puzzle.start, &puzzle.goal, &problem)) &&
        options_check_goal(options, &puzzle.goal, &problem))
        loop->code = code_worst(loop->code, loop->handle(loop->context, &puzzle));
    else
        refuse(loop, place, &problem);
}

static bool take_task(void *context, const ParsedTask *read) {
    PuzzleLoop *loop = context;
    ParsedTask task = *read;
    Text place = input_place(loop->input, task.start.line);
    loop->size = loop->tasks++ == 0 ? task.start.board.size : loop->size;
    loop->lone_boards +=
        task.start.ok && !task.has_goal && size_equal(task.start.board.size, loop->size);
    note_assumption(loop, &task.start);
    if (task.start.may_begin_pairs && !task.has_goal && !loop->options->goal_is_next)
        note(loop, 0,
             "there are twice as many boards as cases; if they are pairs of a start and a goal, "
             "give --goal next");
    if (loop->options->goal_is_chosen)
        overrule_goal(loop, &task);
    if (task.has_goal)
        note_assumption(loop, &task.goal);
    if (loop->options->goal_is_next && !pairing_take(&loop->pairing, &task)) {
        loop->waiting_place = place;
        return true;
    }
    hand_over(loop, &task, task.has_goal && !read->has_goal ? loop->waiting_place : place);
    return !is_over(loop);
}

static void read_input(PuzzleLoop *loop, const char *argument) {
    const Options *options = loop->options;
    Input input;
    Text error;
    if (!input_open(&input, argument, &error)) {
        refuse(loop, (Text){{0}}, &error);
        return;
    }
    loop->input = &input;
    loop->tasks = loop->lone_boards = 0;
    const BoardText text = input_text(&input, options->size);
    notation_read_tasks(&text, take_task, loop);
    if (loop->tasks == 2 && loop->lone_boards == 2 && !options->goal_is_chosen &&
        !options->goal_is_next && !is_over(loop))
        note(loop, 0, NOTE_MAY_BE_PAIR);
    loop->input = NULL;
    input_close(&input);
}

static ExitCode run(PuzzleLoop *loop) {
    for (int i = 0; i < loop->options->input_count && !is_over(loop); i++)
        read_input(loop, loop->options->inputs[i]);
    ParsedTask odd_one;
    if (!is_over(loop) && pairing_finish(&loop->pairing, &odd_one))
        refuse(loop, loop->waiting_place, &odd_one.start.error);
    return loop->code;
}

ExitCode puzzles_for_each(const Options *options, PuzzleHandler handle, void *context) {
    return run(&(PuzzleLoop){options, handle, .context = context});
}

static ExitCode keep_puzzle(void *context, const Puzzle *puzzle) {
    *(Puzzle *)context = *puzzle;
    return CODE_DONE;
}

bool puzzles_read_only(const Options *options, const char *user, Puzzle *puzzle, Text *error) {
    if (options->search_count > 1)
        return text_fail(error, "%s takes one algorithm, but got %d", user, options->search_count);
    PuzzleLoop loop = {options, keep_puzzle, puzzle, error, .most = 2};
    const ExitCode code = run(&loop);
    if (loop.count > 1) {
        return text_fail(error, "%s takes one board, but the input has more%s", user,
                         loop.lone_boards == 2 && !options->goal_is_next
                             ? "; if the second is the goal, give --goal next"
                             : "");
    }
    return code == CODE_DONE && (loop.count == 1 || text_fail(error, "interrupted"));
}
