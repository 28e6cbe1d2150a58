/* tilescope check: all that can be said of a board without searching. */
#include "tilescope/cli/record.h"
#include "tilescope/cli/report.h"
#include "tilescope/puzzle/notation.h"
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

/* What came of playing --moves. */
typedef struct {
    Board end;     /* after the last legal move */
    size_t played; /* the moves before the first illegal one */
    bool is_legal;
    bool solves;
} Replay;

static Replay replay_moves(const Path *moves, const Puzzle *puzzle) {
    Replay replay = {.end = puzzle->start};
    replay.played = path_play(moves, &replay.end);
    replay.is_legal = replay.played == moves->length;
    replay.solves = replay.is_legal && board_equal(&replay.end, &puzzle->goal);
    return replay;
}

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
        if (!estimator_open(&checker->estimators[i], heuristic_at(i), goal))
            return false;
    }
    checker->estimated_goal = *goal;
    return true;
}

/* Returns false if that heuristic has no number for the board. */
static bool estimate(const Checker *checker, int heuristic, const Board *board, double *h) {
    *h = estimator_value(&checker->estimators[heuristic], board->tiles);
    return !heuristic_why_not(heuristic_at(heuristic), board->size) && isfinite(*h);
}

static bool can_reach_pattern(const Board *start, GoalKind pattern) {
    const Board goal = goal_pattern(pattern, start->size);
    return parity_can_reach(start, &goal);
}

/* ---- For people ---- */

static Text parity_text(const char *whose, const Board *board) {
    const int inversions = parity_inversions(board);
    Text text = text_of("%s has %s", whose, text_counted(inversions, "inversion").text);
    if (board->size.columns % 2 == 0) {
        const int rows = board->blank / board->size.columns;
        text_append(&text, " + %s above the blank = %d", text_counted(rows, "row").text,
                    inversions + rows);
    }
    text_append(&text, ": %s", parity_of(board) ? "odd" : "even");
    return text;
}

static void print_reasoning(const Puzzle *puzzle) {
    report_row("Parity", parity_text("the start", &puzzle->start).text);
    report_row("", parity_text("the goal", &puzzle->goal).text);
    report_row("", "(an inversion is a pair of tiles with the larger one first)");
}

static void print_reachable_goals(const Board *start) {
    Text names = {{0}};
    for (GoalKind pattern = GOAL_LAST; pattern < GOAL_AUTO; pattern++) {
        if (can_reach_pattern(start, pattern))
            text_append(&names, "%s%s", names.text[0] ? ", " : "", goal_name(pattern));
    }
    report_row("Can reach", names.text[0] ? names.text : "none of the named goals");
}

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

static void print_replay(const Checker *checker, const Replay *replay) {
    const Path *moves = &checker->moves;
    const MovesOf of = checker->options->moves_of;
    if (replay->solves) {
        console_print("The moves solve it, in %s.\n", text_counted(moves->length, "move").text);
    } else if (replay->is_legal) {
        console_print("The moves do not solve it: they end at %s.\n",
                      board_text(&replay->end).text);
    } else {
        console_print(
            "The moves do not solve it: move %s (%c) is illegal at %s, where %s.\n",
            figure_count(replay->played + 1).text,
            move_letter((Move)moves->moves[replay->played], of), board_text(&replay->end).text,
            of == MOVES_OF_TILE ? "no tile can slide that way" : "the blank would leave the board");
    }
}

static ExitCode print_text(Checker *checker, const Puzzle *puzzle, const Replay *replay) {
    if (checker->has_printed)
        console_print("\n");
    checker->has_printed = true;
    console_print("%s\n", parity_can_reach(&puzzle->start, &puzzle->goal)
                              ? "Solvable: the start has the parity of the goal."
                              : "Unsolvable: the parities differ, and no move changes a parity.");
    report_puzzle(puzzle);
    print_reasoning(puzzle);
    print_reachable_goals(&puzzle->start);
    print_estimates(checker, &puzzle->start);
    if (checker->options->moves)
        print_replay(checker, replay);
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

static void add_replay(Record record, const Replay *replay) {
    record_bool(record, "moves_solve", replay->solves);
    if (replay->is_legal)
        record_null(record, "illegal_move");
    else
        record_count(record, "illegal_move", replay->played + 1);
    record_board(record, "end", &replay->end);
}

static ExitCode print_record(Checker *checker, const Puzzle *puzzle, const Replay *replay) {
    const Record record = record_begin(&checker->writer);
    record_board(record, "start", &puzzle->start);
    record_board(record, "goal", &puzzle->goal);
    record_bool(record, "solvable", parity_can_reach(&puzzle->start, &puzzle->goal));
    record_count(record, "inversions", parity_inversions(&puzzle->start));
    const Record goals = record_list(record, "reachable_goals");
    for (GoalKind pattern = GOAL_LAST; pattern < GOAL_AUTO; pattern++) {
        if (can_reach_pattern(&puzzle->start, pattern))
            record_string(goals, NULL, goal_name(pattern));
    }
    add_estimates(record_object(record, "h"), checker, &puzzle->start);
    if (checker->options->moves)
        add_replay(record, replay);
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
        return refuse_for_memory();
    const Replay replay = replay_moves(&checker->moves, puzzle);
    const ExitCode printing = checker->options->format == FORMAT_TEXT
                                  ? print_text(checker, puzzle, &replay)
                                  : print_record(checker, puzzle, &replay);
    const bool passes =
        checker->options->moves ? replay.solves : parity_can_reach(&puzzle->start, &puzzle->goal);
    return code_worst(printing, passes ? CODE_DONE : CODE_NO_SOLUTION);
}

ExitCode check_run(const Options *options) {
    Checker checker = {.options = options, .writer = {.format = options->format}};
    Text error;
    if (options->moves && !notation_read_moves(options->moves, strlen(options->moves),
                                               options->moves_of, &checker.moves, &error)) {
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
