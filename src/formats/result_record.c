#include "tilescope/formats/rows.h"

#include <inttypes.h>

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

void record_path_boards(Record record, const Board *start, const SearchResult *result) {
    if (result->status != SEARCH_SOLVED) {
        record_null(record, "boards");
        return;
    }
    const Record boards = record_list(record, "boards");
    const Path *path = &result->path;
    Board board = *start;
    record_board(boards, NULL, &board);
    for (size_t i = 0; i < path->length; i++) {
        board_move(&board, (Move)path->moves[i]);
        record_board(boards, NULL, &board);
    }
}

void record_result(Record record, const Job *job, const SearchResult *result, MovesOf moves_of,
                   OutputFormat format) {
    const Heuristic *heuristic = config_heuristic(&job->config);
    record_string(record, "status", search_status_name(result->status));
    record_board(record, "start", &job->start);
    record_board(record, "goal", &job->goal);
    record_string(record, "algorithm", job->config.algorithm->name);
    record_string(record, "heuristic", heuristic ? heuristic->name : NULL);
    add_solution(record, result, moves_of);
    add_counters(record, &result->counters, config_stores_boards(&job->config));
    if (result->status != SEARCH_SOLVED)
        record_string(record, "reason", result->reason.text);
    else if (format == FORMAT_CSV) /* every row has every column */
        record_null(record, "reason");
}

Text trace_row(const Search *search, const SearchEvent *event, MovesOf moves_of) {
    const NodeView node = search_node(search, event->node);
    char move[2] = "";
    if (node.move != MOVE_NONE)
        move[0] = move_letter(node.move, moves_of);
    return text_of("%" PRIu64 ",%s,%s,%" PRIu32 ",%.9g,%.9g,%" PRIu64, event->counters->expanded,
                   board_text(&node.board).text, move, node.g, node.h, node.f,
                   event->counters->frontier);
}
