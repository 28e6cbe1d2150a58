#include "tilescope/formats/rows.h"

#include "tilescope/study/wording.h"

/* ---- Searches ---- */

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

static void add_path_boards(Record record, const Board *start, const SearchResult *result) {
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
                   OutputFormat format, bool with_boards) {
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
    if (with_boards)
        add_path_boards(record, &job->start, result);
    /* A column keeps its place once it is released, so later ones go last. */
    record_count(record, "popped", result->counters.popped);
    record_count(record, "frontier", result->counters.frontier);
    record_count(record, "max_stored", result->counters.max_stored);
    record_string(record, "search", config_text(&job->config).text);
    if (result->status == SEARCH_SOLVED)
        record_count(record, "cost", result->cost);
    else
        record_null(record, "cost");
    record_bool(record, "cheapest", result->cheapest);
    record_string(record, "costs", costs_text(&job->config.costs).text);
}

/* ---- Studies ---- */

static void add_search(Record record, const SearchConfig *config) {
    const Heuristic *heuristic = config_heuristic(config);
    record_string(record, "algorithm", config->algorithm->name);
    record_string(record, "heuristic", heuristic ? heuristic->name : NULL);
    record_string(record, "search", config_text(config).text);
}

static void add_mean(Record record, const StudyCell *cell, Measure measure) {
    if (cell->solved > 0)
        record_number(record, measure_words[measure].name, study_cell_mean(cell, measure));
    else
        record_null(record, measure_words[measure].name);
}

/* The columns keep the order in which they were released. */
static void add_cell(Record record, const StudyRow *row, int search, BoardSize size) {
    static const Measure before_sample[] = {MEASURE_EXPANDED, MEASURE_GENERATED, MEASURE_FRONTIER,
                                            MEASURE_SECONDS,  MEASURE_MOVES,     MEASURE_BRANCHING};
    const StudyCell *cell = &row->cells[search];
    record_count(record, "length", row->length);
    record_string(record, "status", cell_status_name(study_cell_status(row, search)));
    record_count(record, "boards", row->boards);
    record_count(record, "solved", cell->solved);
    record_count(record, "limited", cell->limited);
    record_count(record, "stuck", cell->stuck);
    for (int i = 0; i < COUNT_OF(before_sample); i++)
        add_mean(record, cell, before_sample[i]);
    record_string(record, "sample", space_is_enumerable(size) ? "even" : "walks");
    add_mean(record, cell, MEASURE_STORED);
}

bool record_print_study(const StudyPlan *plan, const StudyTable *table, OutputFormat format,
                        Printer out) {
    RecordWriter writer = {.format = format};
    for (int search = 0; search < plan->search_count; search++) {
        for (int row = 0; row < study_table_rows_begun(table); row++) {
            const Record record = record_begin(&writer);
            add_search(record, &plan->searches[search]);
            add_cell(record, &table->rows[row], search, plan->goal.size);
            add_mean(record, &table->rows[row].cells[search], MEASURE_COST);
            record_string(record, "costs", costs_text(&plan->searches[search].costs).text);
            if (!record_print(&writer, record, out))
                return false;
        }
    }
    return true;
}

/* Three keys that begin with `which`. */
static void add_overestimate(Record record, const char *which, const Audit *audit,
                             const AuditBoard *board) {
    const Text board_key = text_of("%s_board", which);
    const Text h_key = text_of("%s_h", which);
    const Text distance_key = text_of("%s_distance", which);
    if (audit_is_admissible(audit)) {
        record_null(record, board_key.text);
        record_null(record, h_key.text);
        record_null(record, distance_key.text);
    } else {
        record_board(record, board_key.text, &board->board);
        record_number(record, h_key.text, board->h);
        record_count(record, distance_key.text, board->true_cost);
    }
}

static void add_inconsistency(Record record, const Audit *audit) {
    if (audit->inconsistent_moves == 0) {
        record_null(record, "inconsistent_from");
        record_null(record, "inconsistent_to");
    } else {
        record_board(record, "inconsistent_from", &audit->from.board);
        record_board(record, "inconsistent_to", &audit->to.board);
    }
}

void record_audit(Record record, const Audit *audits, int count, int index) {
    const Audit *audit = &audits[index];
    record_string(record, "heuristic", audit->heuristic->name);
    record_number(record, "weight", audit->weight);
    record_count(record, "boards", audit->boards);
    record_number(record, "mean_distance", audit->mean_true_cost);
    record_number(record, "mean_h", audit->mean_h);
    record_number(record, "mean_error", audit->mean_error);
    record_number(record, "largest_step", audit->largest_step);
    record_bool(record, "admissible", audit_is_admissible(audit));
    record_bool(record, "consistent", audit_is_consistent(audit));
    record_count(record, "overestimated", audit->overestimated);
    add_overestimate(record, "worst", audit, &audit->worst);
    add_inconsistency(record, audit);
    const Record dominated = record_list(record, "dominates");
    for (int other = 0; other < count; other++) {
        if (audit_dominates(audits, index, other))
            record_string(dominated, NULL, audits[other].heuristic->name);
    }
    add_overestimate(record, "nearest", audit, &audit->nearest);
    record_bool(record, "count_blank", audit->heuristic->counts_blank);
}
