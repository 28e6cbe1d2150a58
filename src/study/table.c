/* Adds up the results of a study. The effective branching factor has no closed form, so it is
 * found by bisection. */
#include "tilescope/study/table.h"

#include <math.h>
#include <string.h>

enum { BISECTIONS = 48 };

void study_table_reset(StudyTable *table, Lengths lengths, uint32_t longest) {
    memset(table, 0, sizeof *table);
    for (uint32_t length = lengths.first; length <= lengths.last && length <= longest;
         length += lengths.step)
        table->rows[table->row_count++].length = length;
}

double study_table_progress(const StudyTable *table) {
    if (table->rows_done == table->row_count)
        return 1;
    const uint32_t boards = table->rows[table->rows_done].boards;
    const double share_of_row = boards > 0 ? (double)table->boards_done / boards : 0;
    return (table->rows_done + share_of_row) / table->row_count;
}

bool study_table_has(const StudyTable *table, int search_count, CellStatus status) {
    for (int row = 0; row < table->row_count; row++) {
        for (int search = 0; search < search_count; search++) {
            if (study_cell_status(&table->rows[row], search) == status)
                return true;
        }
    }
    return false;
}

void study_cell_add(StudyCell *cell, const SearchResult *result, uint32_t length) {
    if (result->status != SEARCH_SOLVED) {
        (*(result->status == SEARCH_LIMIT ? &cell->limited : &cell->stuck))++;
        return;
    }
    const SearchCounters *counters = &result->counters;
    cell->solved++;
    cell->sums[MEASURE_SOLVED] += 100;
    cell->sums[MEASURE_EXPANDED] += (double)counters->expanded;
    cell->sums[MEASURE_GENERATED] += (double)counters->generated;
    cell->sums[MEASURE_FRONTIER] += (double)counters->max_frontier;
    cell->sums[MEASURE_STORED] += (double)counters->max_stored;
    cell->sums[MEASURE_SECONDS] += counters->seconds;
    cell->sums[MEASURE_MOVES] += (double)result->path.length;
    cell->sums[MEASURE_COST] += (double)result->cost;
    cell->sums[MEASURE_BRANCHING] +=
        effective_branching_factor((double)counters->generated, length);
}

StudyCell study_table_total(const StudyTable *table, int search) {
    StudyCell total = {0};
    for (int row = 0; row < table->row_count; row++) {
        const StudyCell *cell = &table->rows[row].cells[search];
        total.solved += cell->solved;
        total.limited += cell->limited;
        total.stuck += cell->stuck;
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
            total.sums[measure] += cell->sums[measure];
    }
    return total;
}

CellStatus study_cell_status(const StudyRow *row, int search) {
    const StudyCell *cell = &row->cells[search];
    if (cell->is_skipped)
        return CELL_SKIPPED;
    if (row->is_dealt && row->boards == 0)
        return CELL_NO_BOARDS;
    if (cell->limited > 0)
        return CELL_LIMIT;
    if (cell->stuck > 0)
        return CELL_STUCK;
    return row->is_dealt && cell->solved == row->boards ? CELL_SOLVED : CELL_UNFINISHED;
}

static double nodes_below_root(double branching, uint32_t depth) {
    double nodes = 0;
    for (uint32_t level = 0; level < depth; level++)
        nodes = (nodes + 1) * branching;
    return nodes;
}

double effective_branching_factor(double generated, uint32_t depth) {
    double low = 0;
    double high = pow(generated, 1.0 / depth); /* the last level alone would hold them all */
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (low + high) / 2;
        *(nodes_below_root(middle, depth) < generated ? &low : &high) = middle;
    }
    return high;
}

int study_table_rows_begun(const StudyTable *table) {
    int count = 0;
    while (count < table->row_count && table->rows[count].is_dealt)
        count++;
    return count;
}
