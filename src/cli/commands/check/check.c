/* tilescope check: all that can be said of a board at once. */
#include "cli/commands/check/check.h"

#include "cli/output/report.h"
#include "tilescope/puzzle/parity.h"
#include "tilescope/search/heuristic.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Options *options;
    Path moves;            /* of --moves */
    Estimator *estimators; /* by heuristic; kept between boards, since a table is slow to make */
    Board estimated_goal;  /* the one that they are open for; of no size while they are closed */
    RecordWriter writer;
    bool has_printed;
} Checker;

static void close_estimators(Checker *checker) {
    for (int i = 0; checker->estimators && i < heuristic_count(); i++)
        estimator_close(&checker->estimators[i]);
    checker->estimated_goal = (Board){0};
}

static bool open_estimators(Checker *checker, const Board *goal) {
    if (board_equal(&checker->estimated_goal, goal))
        return true;
    close_estimators(checker);
    for (int i = 0; i < heuristic_count(); i++) {
        Estimator *estimator = &checker->estimators[i];
        if (!estimator_open_as_requested(
                estimator, heuristic_at(i), goal,
                &(TableRequest){.cancel = console_cancel_token(), .never_builds = true}) &&
            estimator->outcome != TABLES_ABSENT)
            return false;
    }
    checker->estimated_goal = *goal;
    return true;
}

/* Returns false if that heuristic has no number for the board. */
static bool estimate(const Checker *checker, int heuristic, const Board *board, double *h) {
    *h = estimator_value(&checker->estimators[heuristic], board->tiles);
    return !heuristic_why_not(heuristic_at(heuristic), board->size) &&
           checker->estimators[heuristic].outcome == TABLES_READY && isfinite(*h);
}

/* ---- For people ---- */

static void print_estimates(const Checker *checker, const Board *start) {
    Text list = {{0}};
    for (int i = 0; i < heuristic_count(); i++) {
        double h = 0;
        if (estimate(checker, i, start, &h)) {
            text_append(&list, "%s%s %s", list.text[0] ? ", " : "", heuristic_at(i)->name,
                        figure_cost(h).text);
        }
    }
    report_row("Heuristics", list.text);
}

static ExitCode print_text(Checker *checker, const Puzzle *puzzle, const Replay *replay) {
    if (checker->has_printed)
        console_print("\n");
    checker->has_printed = true;
    console_print("%s\n", parity_can_reach(&puzzle->start, &puzzle->goal)
                              ? "Solvable: the start has the parity of the goal."
                              : "Unsolvable: the parities differ, and no move changes a parity.");
    report_puzzle(puzzle);
    check_print_parity(puzzle);
    print_estimates(checker, &puzzle->start);
    if (checker->options->moves)
        check_print_replay(replay);
    return CODE_DONE;
}

/* ---- For programs ---- */

static void add_estimates(Record record, const Checker *checker, const Board *start) {
    for (int i = 0; i < heuristic_count(); i++) {
        double h = 0;
        if (estimate(checker, i, start, &h))
            record_number(record, heuristic_at(i)->name, h);
        else
            record_null(record, heuristic_at(i)->name);
    }
}

static ExitCode print_record(Checker *checker, const Puzzle *puzzle, const Replay *replay) {
    const Record record = record_begin(&checker->writer);
    record_board(record, "start", &puzzle->start);
    record_board(record, "goal", &puzzle->goal);
    check_record_verdict(record, puzzle);
    add_estimates(record_object(record, "h"), checker, &puzzle->start);
    if (checker->options->moves)
        check_record_replay(record, replay);
    check_record_reasoning(record, puzzle);
    return record_end(&checker->writer, record);
}

/* ---- The command ---- */

static ExitCode refuse_for_memory(void) {
    console_message("there is not enough memory for the heuristics");
    return CODE_BAD_INPUT;
}

static ExitCode check_puzzle(void *context, const Puzzle *puzzle) {
    Checker *checker = context;
    if (!open_estimators(checker, &puzzle->goal))
        return console_interrupted() ? CODE_INTERRUPTED : refuse_for_memory();
    const Options *options = checker->options;
    const Replay replay =
        options->moves ? check_replay(&checker->moves, options->moves_of, puzzle) : (Replay){0};
    const ExitCode printing = checker->options->format == FORMAT_TEXT
                                  ? print_text(checker, puzzle, &replay)
                                  : print_record(checker, puzzle, &replay);
    const bool passes =
        checker->options->moves ? replay.solves : parity_can_reach(&puzzle->start, &puzzle->goal);
    return code_worst(printing, passes ? CODE_DONE : CODE_NO_SOLUTION);
}

static bool read_moves(Checker *checker, Text *error) {
    const Options *options = checker->options;
    for (int i = 0; i < options->input_count; i++) {
        if (strcmp(options->moves, "-") == 0 && strcmp(options->inputs[i], "-") == 0)
            return text_fail(error, "standard input cannot hold both the board and the moves");
    }
    return check_read_moves(options->moves, options->moves_of, &checker->moves, error);
}

ExitCode check_run(const Options *options) {
    Checker checker = {.options = options, .writer = {.format = options->format}};
    Text error;
    if (options->moves && !read_moves(&checker, &error)) {
        console_message("--moves: %s", error.text);
        return CODE_BAD_INPUT;
    }
    checker.estimators = calloc(heuristic_count(), sizeof *checker.estimators);
    const ExitCode code = checker.estimators ? puzzles_for_each(options, check_puzzle, &checker)
                                             : refuse_for_memory();
    close_estimators(&checker);
    free(checker.estimators);
    path_free(&checker.moves);
    return code;
}
