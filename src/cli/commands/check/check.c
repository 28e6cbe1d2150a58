/* tilescope check: says whether each board is solvable and why, what each heuristic estimates
 * for it and, with --moves, whether those moves solve it. */
#include "cli/commands/check/check.h"

#include "cli/output/report.h"
#include "tilescope/puzzle/parity.h"
#include "tilescope/search/custom.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A CSV column keeps its place, so the heuristics after these come at the end of the row. */
enum { FIRST_HEURISTIC_COLUMNS = 6 };

typedef struct {
    const Options *options;
    MoveList moves;        /* of --moves */
    Estimator *estimators; /* by heuristic; kept between boards, since a table is slow to make */
    Estimator own;         /* for a formula or a file after --heuristic */
    Board estimated_goal;  /* the one that they are open for; of no size while they are closed */
    RecordWriter writer;
    bool has_printed;
} CheckCommand;

static void close_estimators(CheckCommand *command) {
    for (int i = 0; command->estimators && i < heuristic_count(); i++)
        estimator_close(&command->estimators[i]);
    estimator_close(&command->own);
    command->estimated_goal = (Board){0};
}

static const Heuristic *heuristic_as_counted(const Options *options, int index) {
    const Heuristic *heuristic = heuristic_at(index);
    return options->shared.config.counts_blank && heuristic->counting_blank
               ? heuristic->counting_blank
               : heuristic;
}

/* NULL unless --heuristic gives one of the user's own. */
static const Heuristic *own_heuristic(const CheckCommand *command) {
    const Heuristic *heuristic = command->options->shared.config.heuristic;
    return heuristic->custom ? heuristic : NULL;
}

static bool open_estimators(CheckCommand *command, const Board *goal) {
    if (board_equal(&command->estimated_goal, goal))
        return true;
    close_estimators(command);
    for (int i = 0; i < heuristic_count(); i++) {
        Estimator *estimator = &command->estimators[i];
        if (!estimator_open_as_requested(
                estimator, heuristic_as_counted(command->options, i), &command->options->costs,
                goal, &(TableRequest){.cancel = console_cancel_token(), .never_builds = true}) &&
            estimator->outcome != TABLES_ABSENT)
            return false;
    }
    if (own_heuristic(command) &&
        !estimator_open(&command->own, own_heuristic(command), &command->options->costs, goal,
                        console_cancel_token()))
        return false;
    command->estimated_goal = *goal;
    return true;
}

/* Returns false if that heuristic has no number for the board. */
static bool estimate(const CheckCommand *command, int heuristic, const Board *board, double *h) {
    *h = estimator_value(&command->estimators[heuristic], board->tiles);
    return !heuristic_why_not(heuristic_at(heuristic), &command->estimated_goal) &&
           command->estimators[heuristic].outcome == TABLES_READY && isfinite(*h);
}

static bool estimate_own(const CheckCommand *command, const Board *board, double *h) {
    Text unused; /* a failure is reported when the command ends */
    *h = estimator_value(&command->own, board->tiles);
    return command->own.custom && !heuristic_has_failed(own_heuristic(command), &unused) &&
           isfinite(*h);
}

/* ---- For people ---- */

static void print_estimates(const CheckCommand *command, const Board *start) {
    Text list = {{0}};
    for (int i = 0; i < heuristic_count(); i++) {
        double h = 0;
        if (estimate(command, i, start, &h)) {
            text_append(&list, "%s%s %s", list.text[0] ? ", " : "", heuristic_at(i)->name,
                        figure_cost(h).text);
        }
    }
    report_row("Heuristics", list.text);
    double h = 0;
    if (own_heuristic(command) && estimate_own(command, start, &h))
        report_row("Your own", text_of("%s = %.9g", own_heuristic(command)->title, h).text);
}

static ExitCode print_text(CheckCommand *command, const Puzzle *puzzle, const MoveReplay *replay) {
    if (command->has_printed)
        console_print("\n");
    command->has_printed = true;
    console_print("%s\n", parity_can_reach(&puzzle->start, &puzzle->goal)
                              ? "Solvable: the start has the parity of the goal."
                              : "Unsolvable: the parities differ, and no move changes a parity.");
    report_puzzle(puzzle);
    check_print_parity(puzzle);
    print_estimates(command, &puzzle->start);
    if (command->options->moves) {
        check_print_replay(replay);
        check_print_cost(replay);
    }
    return CODE_DONE;
}

/* ---- For programs ---- */

static void add_estimates(Record record, const CheckCommand *command, const Board *start, int first,
                          int end) {
    for (int i = first; i < end; i++) {
        double h = 0;
        if (estimate(command, i, start, &h))
            record_number(record, heuristic_at(i)->name, h);
        else
            record_null(record, heuristic_at(i)->name);
    }
}

static ExitCode print_record(CheckCommand *command, const Puzzle *puzzle,
                             const MoveReplay *replay) {
    const Record record = record_begin(&command->writer);
    record_board(record, "start", &puzzle->start);
    record_board(record, "goal", &puzzle->goal);
    check_record_verdict(record, puzzle);
    const int early =
        command->options->format == FORMAT_CSV ? FIRST_HEURISTIC_COLUMNS : heuristic_count();
    add_estimates(record_object(record, "h"), command, &puzzle->start, 0, early);
    if (command->options->moves)
        check_record_replay(record, replay);
    check_record_reasoning(record, puzzle);
    if (early < heuristic_count())
        add_estimates(record_object(record, "h"), command, &puzzle->start, early,
                      heuristic_count());
    if (command->options->moves)
        check_record_cost(record, replay);
    double h = 0;
    if (own_heuristic(command) && estimate_own(command, &puzzle->start, &h))
        record_number(record, "own_h", h);
    else if (own_heuristic(command))
        record_null(record, "own_h");
    return record_end(&command->writer, record);
}

/* ---- The command ---- */

static ExitCode refuse_for_memory(void) {
    console_message("there is not enough memory for the heuristics");
    return CODE_BAD_INPUT;
}

static ExitCode check_puzzle(void *context, const Puzzle *puzzle) {
    CheckCommand *command = context;
    const bool is_open = open_estimators(command, &puzzle->goal);
    if (command->own.outcome == TABLES_FAILED)
        return console_refuse(&command->own.failure);
    if (!is_open)
        return console_interrupted() ? CODE_INTERRUPTED : refuse_for_memory();
    const Options *options = command->options;
    MoveReplay replay = {0};
    Text error;
    if (options->moves &&
        !check_replay(&replay, &command->moves, options->moves_of, puzzle, &error)) {
        console_message("--moves: %s", error.text);
        return CODE_BAD_INPUT;
    }
    if (options->moves)
        check_price_replay(&replay, &options->costs, puzzle);
    const ExitCode printing = command->options->format == FORMAT_TEXT
                                  ? print_text(command, puzzle, &replay)
                                  : print_record(command, puzzle, &replay);
    const bool passes =
        command->options->moves ? replay.solves : parity_can_reach(&puzzle->start, &puzzle->goal);
    path_free(&replay.moves.path);
    return code_worst(printing, passes ? CODE_DONE : CODE_NO_SOLUTION);
}

static bool read_moves(CheckCommand *command, Text *error) {
    const Options *options = command->options;
    for (int i = 0; i < options->input_count; i++) {
        if (strcmp(options->moves, "-") == 0 && strcmp(options->inputs[i], "-") == 0)
            return text_fail(error, "standard input cannot hold both the board and the moves");
    }
    return check_read_moves(options->moves, &command->moves, error);
}

ExitCode check_run(const Options *options) {
    CheckCommand command = {.options = options, .writer = {.format = options->format}};
    Text error;
    if (options->moves && !read_moves(&command, &error)) {
        console_message("--moves: %s", error.text);
        return CODE_BAD_INPUT;
    }
    command.estimators = calloc(heuristic_count(), sizeof *command.estimators);
    const ExitCode code = command.estimators ? puzzles_for_each(options, check_puzzle, &command)
                                             : refuse_for_memory();
    close_estimators(&command);
    free(command.estimators);
    move_list_free(&command.moves);
    return code;
}
