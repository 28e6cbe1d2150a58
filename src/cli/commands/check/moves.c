/* check --moves: whether a list of moves solves a board, and how well. */
#include "cli/commands/check/check.h"

#include "cli/input.h"
#include "tilescope/search/search.h"

#include <string.h>

/* ---- Reading ---- */

static bool looks_like_a_file_name(const char *argument) {
    const char *dot = strrchr(argument, '.');
    return dot && dot > argument && symbol_is_letter(dot[1]) && !strpbrk(argument, " ,\n");
}

/* "R.R.D" and "Move.UP" are moves, but "rd.txt" is not. */
static bool is_moves_after_dot(const char *argument) {
    const char *ending = strrchr(argument, '.');
    MoveList moves;
    Text unused;
    const bool is_read = move_list_read(&moves, ending, strlen(ending), &unused);
    move_list_free(&moves);
    return is_read;
}

bool check_read_moves(const char *argument, MoveList *moves, Text *error) {
    if (strcmp(argument, "-") != 0 && !input_is_file(argument)) {
        const bool is_read = move_list_read(moves, argument, strlen(argument), error);
        if (!looks_like_a_file_name(argument) || (is_read && is_moves_after_dot(argument)))
            return is_read;
        move_list_free(moves);
    }
    Input input;
    if (!input_open_file(&input, argument, error))
        return false;
    Text problem;
    const bool is_read = move_list_read(moves, input.text, input.length, &problem);
    if (!is_read)
        *error = input_complaint(&input, 0, &problem);
    input_close(&input);
    return is_read;
}

/* ---- Playing ---- */

static bool opposites_solve(const Path *moves, const Puzzle *puzzle) {
    Board board = puzzle->start;
    for (size_t i = 0; i < moves->length; i++) {
        if (!board_move(&board, move_opposite((Move)moves->moves[i])))
            return false;
    }
    return board_equal(&board, &puzzle->goal);
}

/* IDA* that runs out of expansions has still ruled out every length below its bound. */
static void measure_shortest(MoveReplay *replay, const Puzzle *puzzle) {
    SearchConfig config = config_default();
    config.algorithm =
        algorithm_named(space_is_enumerable(puzzle->start.size) ? "astar" : "idastar");
    config.heuristic = heuristic_named("conflict");
    config.limits.expansions = CHECK_MAX_EXPANSIONS;
    const SearchObserver observer = {.cancel = console_cancel_token()};
    SearchResult result = search_run(&config, &puzzle->start, &puzzle->goal, &observer);
    if (result.status == SEARCH_SOLVED && result.shortest) {
        replay->at_least = result.path.length;
        replay->is_shortest_known = true;
    } else if (config.algorithm->bound == BOUND_COST) {
        replay->at_least = (size_t)result.counters.bound;
        replay->is_shortest_known = replay->at_least == replay->moves.path.length;
    }
    search_result_free(&result);
}

bool check_replay(MoveReplay *replay, const MoveList *moves, MovesOf of, const Puzzle *puzzle,
                  Text *error) {
    *replay = (MoveReplay){.of = of, .end = puzzle->start};
    if (!move_list_play(moves, of, &puzzle->start, &puzzle->goal, &replay->moves, error))
        return false;
    const Path *path = &replay->moves.path;
    replay->played = path_play(path, &replay->end);
    replay->is_legal = replay->played == path->length;
    replay->solves = replay->is_legal && board_equal(&replay->end, &puzzle->goal);
    replay->solves_the_other_way =
        !replay->solves && !replay->moves.is_by_tile && opposites_solve(path, puzzle);
    if (replay->solves)
        measure_shortest(replay, puzzle);
    return true;
}

/* ---- For people ---- */

static const char *other_mover(const MoveReplay *replay) {
    return replay->of == MOVES_OF_BLANK ? "tile" : "blank";
}

static void print_solution(const MoveReplay *replay) {
    const size_t length = replay->moves.path.length;
    const Figure at_least = figure_count(replay->at_least);
    console_print("The moves solve it, in %s. ", text_counted(length, "move").text);
    if (!replay->is_shortest_known) {
        console_print("The shortest solution has at least %s; tilescope solve searches for it.\n",
                      at_least.text);
    } else if (length == replay->at_least) {
        console_print("No solution is shorter.\n");
    } else {
        console_print("That is %s more than the shortest solution, which has %s.\n",
                      figure_count(length - replay->at_least).text, at_least.text);
    }
}

void check_print_replay(const MoveReplay *replay) {
    const Text end = board_text(&replay->end);
    if (replay->solves) {
        print_solution(replay);
    } else if (replay->is_legal) {
        console_print("The moves do not solve it: they end at %s.\n", end.text);
    } else if (replay->moves.is_by_tile) {
        const WrittenMove move = replay->moves.impossible;
        console_print("The moves do not solve it: move %s is illegal at %s, where tile %d %s.\n",
                      figure_count(replay->played + 1).text, end.text, move.number,
                      move.direction == MOVE_NONE ? "is not next to the blank"
                                                  : "cannot slide that way");
    } else {
        console_print("The moves do not solve it: move %s (%c) is illegal at %s, where %s.\n",
                      figure_count(replay->played + 1).text,
                      move_letter((Move)replay->moves.path.moves[replay->played], replay->of),
                      end.text,
                      replay->of == MOVES_OF_TILE ? "no tile can slide that way"
                                                  : "the blank would leave the board");
    }
    if (replay->solves_the_other_way) {
        console_print("They do solve it as %s moves, where each says which way the %s goes: use "
                      "--moves-of %s.\n",
                      other_mover(replay), other_mover(replay), other_mover(replay));
    }
}

/* ---- For programs ---- */

static void record_count_if(Record record, const char *key, bool is_known, uint64_t count) {
    if (is_known)
        record_count(record, key, count);
    else
        record_null(record, key);
}

void check_record_replay(Record record, const MoveReplay *replay) {
    const size_t length = replay->moves.path.length;
    record_bool(record, "moves_solve", replay->solves);
    record_count_if(record, "illegal_move", !replay->is_legal, replay->played + 1);
    record_board(record, "end", &replay->end);
    record_count(record, "moves_length", length);
    record_count_if(record, "shortest_length", replay->is_shortest_known, replay->at_least);
    record_count_if(record, "shortest_at_least", replay->solves, replay->at_least);
    record_count_if(record, "extra_moves", replay->is_shortest_known, length - replay->at_least);
    record_string(record, "would_solve_as",
                  replay->solves_the_other_way ? other_mover(replay) : NULL);
}
