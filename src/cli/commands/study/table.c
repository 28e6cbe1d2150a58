/* A study's table, as the command prints it. */
#include "cli/commands/study/study.h"

#include "cli/output/record.h"
#include "tilescope/search/cost_wording.h"
#include "tilescope/study/wording.h"

#include <inttypes.h>

static const struct {
    const char *title;
    int width;
} columns[MEASURE_COUNT] = {
    [MEASURE_EXPANDED] = {"expanded", 13},
    [MEASURE_GENERATED] = {"generated", 13},
    [MEASURE_FRONTIER] = {"peak frontier", 15},
    [MEASURE_STORED] = {"peak held", 11},
    [MEASURE_SECONDS] = {"time", 11},
    [MEASURE_MOVES] = {"moves", 8},
    [MEASURE_COST] = {"cost", 9},
    [MEASURE_BRANCHING] = {"b*", 6},
    [MEASURE_SOLVED] = {"solved", 8},
};

/* The share solved is for a search that is expected to get stuck. */
static bool is_shown(const StudyPlan *plan, int search, Measure measure) {
    if (measure == MEASURE_SOLVED)
        return plan->searches[search].algorithm->kind == KIND_LOCAL;
    return measure != MEASURE_COST || !costs_are_unit(&plan->searches[0].costs);
}

static void print_row(const StudyPlan *plan, const StudyRow *row, int search) {
    const StudyCell *cell = &row->cells[search];
    console_print("  %6u %6s", row->length, figure_count(row->boards).text);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (!is_shown(plan, search, measure))
            continue;
        console_print(" %*s", columns[measure].width - 1,
                      study_cell_boards(cell, measure) > 0
                          ? measure_figure(measure, study_cell_mean(cell, measure)).text
                          : "-");
    }
    const Text caveat = study_cell_caveat(row, search);
    console_print("%s%s\n", caveat.text[0] ? "  ! " : "", caveat.text);
}

static void print_search(const StudyPlan *plan, const StudyTable *table, int search) {
    console_print("\n%s\n  length boards", config_text(&plan->searches[search]).text);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (is_shown(plan, search, measure))
            console_print("%*s", columns[measure].width, columns[measure].title);
    }
    console_print("\n");
    for (int row = 0; row < study_table_rows_begun(table); row++)
        print_row(plan, &table->rows[row], search);
    const StudyCell total = study_table_total(table, search);
    const uint32_t boards = study_cell_boards(&total, MEASURE_SOLVED);
    if (is_shown(plan, search, MEASURE_SOLVED) && boards > 0) {
        console_print("  In all it solved %s of %s (%s).\n", figure_count(total.solved).text,
                      text_counted(boards, "board").text,
                      measure_figure(MEASURE_SOLVED, study_cell_mean(&total, MEASURE_SOLVED)).text);
    }
}

static void print_notes(const StudyPlan *plan, const StudyTable *table) {
    const bool has_limits = study_table_has(table, plan->search_count, CELL_LIMIT);
    const bool is_cut_short = table->rows_done < table->row_count;
    console_print(
        "\npeak held is the most nodes held at once, moves is the length found, and b* is\n"
        "the effective branching factor.\n");
    if (!space_is_enumerable(plan->goal.size)) {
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
    if (is_shown(plan, 0, MEASURE_COST))
        console_print("%s\n", costs_sentence(&plan->searches[0].costs).text);
    for (int search = 0; search < plan->search_count; search++)
        print_search(plan, table, search);
    print_notes(plan, table);
}

ExitCode study_print_table(const StudyPlan *plan, const StudyTable *table, OutputFormat format) {
    if (format != FORMAT_TEXT)
        return record_code(record_print_study(plan, table, format, standard_output));
    print_text(plan, table);
    return CODE_DONE;
}
