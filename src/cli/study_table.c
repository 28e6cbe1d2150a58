/* A study's table, for people and for programs. Scripts depend on these keys. */
#include "tilescope/cli/study.h"

#include "tilescope/cli/record.h"
#include "tilescope/study/wording.h"

#include <inttypes.h>

static const struct {
    const char *title;
    int width;
} columns[MEASURE_COUNT] = {
    [MEASURE_EXPANDED] = {"expanded", 13}, [MEASURE_GENERATED] = {"generated", 13},
    [MEASURE_FRONTIER] = {"frontier", 11}, [MEASURE_SECONDS] = {"time", 10},
    [MEASURE_MOVES] = {"moves", 8},        [MEASURE_BRANCHING] = {"b*", 6},
};

static int rows_begun(const StudyTable *table) {
    int count = 0;
    while (count < table->row_count && table->rows[count].is_dealt)
        count++;
    return count;
}

/* ---- For people ---- */

static void print_row(const StudyRow *row, int search) {
    const StudyCell *cell = &row->cells[search];
    console_print("  %6u %6s", row->length, figure_count(row->boards).text);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        console_print(
            " %*s", columns[measure].width - 1,
            cell->solved > 0 ? measure_figure(measure, study_cell_mean(cell, measure)).text : "-");
    }
    const Text caveat = study_cell_caveat(row, search);
    console_print("%s%s\n", caveat.text[0] ? "  ! " : "", caveat.text);
}

static void print_search(const StudyPlan *plan, const StudyTable *table, int search) {
    console_print("\n%s\n  length boards", config_text(&plan->searches[search]).text);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        console_print("%*s", columns[measure].width, columns[measure].title);
    console_print("\n");
    for (int row = 0; row < rows_begun(table); row++)
        print_row(&table->rows[row], search);
}

static void print_notes(const StudyPlan *plan, const StudyTable *table) {
    const bool has_limits = study_table_has(table, plan->search_count, CELL_LIMIT);
    const bool is_cut_short = table->rows_done < table->row_count;
    console_print("\nfrontier is its peak, moves is the length found, and b* is the effective\n"
                  "branching factor.\n");
    if (!space_is_listable(plan->goal.size)) {
        console_print("This space is too large to list, so the boards come from random walks, not\n"
                      "an even draw. Each is proved to need exactly that many moves.\n");
    }
    if (has_limits || is_cut_short || study_table_has(table, plan->search_count, CELL_STUCK))
        console_print("! The means cover only the boards that were solved.\n");
    if (has_limits) {
        console_print("  With no --max-expanded or --max-seconds, a search stops at %s.\n",
                      text_counted(STUDY_USUAL_LIMIT, "expansion").text);
    }
    if (is_cut_short)
        console_print("Interrupted at length %u.\n", table->rows[table->rows_done].length);
}

static void print_text(const StudyPlan *plan, const StudyTable *table) {
    console_print("Means over up to %s at each solution length (seed %" PRIu64 ")\nGoal %s\n",
                  text_counted(plan->sampling.boards, "board").text, plan->sampling.seed,
                  board_text(&plan->goal).text);
    for (int search = 0; search < plan->search_count; search++)
        print_search(plan, table, search);
    print_notes(plan, table);
}

/* ---- For programs ---- */

static void add_search(Record record, const SearchConfig *config) {
    const Heuristic *heuristic = config_heuristic(config);
    record_string(record, "algorithm", config->algorithm->name);
    record_string(record, "heuristic", heuristic ? heuristic->name : NULL);
    record_string(record, "search", config_text(config).text);
}

static void add_cell(Record record, const StudyRow *row, int search) {
    const StudyCell *cell = &row->cells[search];
    record_count(record, "length", row->length);
    record_string(record, "status", cell_status_name(study_cell_status(row, search)));
    record_count(record, "boards", row->boards);
    record_count(record, "solved", cell->solved);
    record_count(record, "limited", cell->limited);
    record_count(record, "stuck", cell->stuck);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (cell->solved > 0)
            record_number(record, measure_words[measure].name, study_cell_mean(cell, measure));
        else
            record_null(record, measure_words[measure].name);
    }
}

static ExitCode print_records(const StudyPlan *plan, const StudyTable *table, OutputFormat format) {
    RecordWriter writer = {.format = format};
    for (int search = 0; search < plan->search_count; search++) {
        for (int row = 0; row < rows_begun(table); row++) {
            const Record record = record_begin(&writer);
            add_search(record, &plan->searches[search]);
            add_cell(record, &table->rows[row], search);
            record_string(record, "sample", space_is_listable(plan->goal.size) ? "even" : "walks");
            if (record_end(&writer, record) != CODE_DONE)
                return CODE_BAD_INPUT;
        }
    }
    return CODE_DONE;
}

ExitCode study_print_table(const StudyPlan *plan, const StudyTable *table, OutputFormat format) {
    if (format != FORMAT_TEXT)
        return print_records(plan, table, format);
    print_text(plan, table);
    return CODE_DONE;
}
