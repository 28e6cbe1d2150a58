/* The result of a search for programs. Scripts depend on these keys. */
#include "tilescope/cli/result.h"

static void add_solution(Record record, const SearchResult *result, MovesOf of) {
    if (result->status == SEARCH_SOLVED) {
        record_moves(record, "moves", &result->path, of);
        record_count(record, "length", result->path.length);
    } else {
        record_null(record, "moves");
        record_null(record, "length");
    }
    record_bool(record, "shortest", result->shortest);
}

static void add_counters(Record record, const SearchCounters *counters, bool stores_boards) {
    record_count(record, "expanded", counters->expanded);
    record_count(record, "generated", counters->generated);
    if (stores_boards)
        record_count(record, "reached", counters->reached);
    else
        record_null(record, "reached");
    record_count(record, "max_frontier", counters->max_frontier);
    record_count(record, "max_depth", counters->max_depth);
    record_seconds(record, "seconds", counters->seconds);
    record_count(record, "peak_bytes", counters->peak_bytes);
}

static void add_boards(Record record, const Outcome *outcome) {
    if (outcome->result.status != SEARCH_SOLVED) {
        record_null(record, "boards");
        return;
    }
    const Record boards = record_list(record, "boards");
    const Path *path = &outcome->result.path;
    Board board = outcome->puzzle->start;
    record_board(boards, NULL, &board);
    for (size_t i = 0; i < path->length; i++) {
        board_move(&board, (Move)path->moves[i]);
        record_board(boards, NULL, &board);
    }
}

void result_fill_record(Record record, const Outcome *outcome, const Options *options) {
    const SearchResult *result = &outcome->result;
    const Heuristic *heuristic = config_heuristic(outcome->config);
    record_string(record, "status", search_status_name(result->status));
    record_board(record, "start", &outcome->puzzle->start);
    record_board(record, "goal", &outcome->puzzle->goal);
    record_string(record, "algorithm", outcome->config->algorithm->name);
    record_string(record, "heuristic", heuristic ? heuristic->name : NULL);
    add_solution(record, result, options->moves_of);
    add_counters(record, &result->counters, config_stores_boards(outcome->config));
    if (result->status != SEARCH_SOLVED)
        record_string(record, "reason", result->reason.text);
    else if (options->format == FORMAT_CSV) /* every row has every column */
        record_null(record, "reason");
    if (options->show_boards)
        add_boards(record, outcome);
}
