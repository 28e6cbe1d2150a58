/* What a study has found so far: a row for each solution length, a cell for each search. It holds
 * no pointers, so a copy can cross to another thread. */
#ifndef TILESCOPE_STUDY_TABLE_H
#define TILESCOPE_STUDY_TABLE_H

#include "tilescope/study/plan.h"

typedef enum {
    MEASURE_EXPANDED,
    MEASURE_GENERATED,
    MEASURE_FRONTIER,
    MEASURE_STORED,
    MEASURE_SECONDS,
    MEASURE_MOVES,
    MEASURE_COST, /* of the solution; the same as its moves under unit costs */
    MEASURE_BRANCHING,
    MEASURE_SOLVED, /* the percentage of the boards searched; the others are means */
    MEASURE_COUNT,
} Measure;

typedef struct {
    uint32_t solved, limited, stuck; /* boards, by how their search ended */
    bool is_skipped;                 /* every board of a shorter length hit a limit */
    double sums[MEASURE_COUNT];      /* over the solved boards */
} StudyCell;

typedef struct {
    uint32_t length;
    bool is_dealt;
    uint32_t boards; /* once dealt; fewer than planned if no more can be had */
    StudyCell cells[STUDY_MAX_SEARCHES];
} StudyRow;

typedef struct {
    StudyRow rows[STUDY_MAX_LENGTH];
    int row_count;
    int rows_done;
    uint32_t boards_done; /* by every search, in the first row that is not done */
} StudyTable;

/* Where several apply, the first. */
typedef enum {
    CELL_SKIPPED,
    CELL_NO_BOARDS,
    CELL_LIMIT,
    CELL_STUCK,
    CELL_UNFINISHED,
    CELL_SOLVED,
} CellStatus;

/* Empty rows for the lengths up to `longest`. */
void study_table_reset(StudyTable *table, Lengths lengths, uint32_t longest);

/* The leading rows whose boards have been dealt. */
int study_table_rows_begun(const StudyTable *table);

/* From 0 to 1, with every row counting alike. */
double study_table_progress(const StudyTable *table);

/* Whether any cell has this status. */
bool study_table_has(const StudyTable *table, int search_count, CellStatus status);

/* Counts a finished search of a board that lies `length` moves from the goal. */
void study_cell_add(StudyCell *cell, const SearchResult *result, uint32_t length);

CellStatus study_cell_status(const StudyRow *row, int search);

/* The boards that a measure covers: the solved ones, or for their share all that were searched. */
static inline uint32_t study_cell_boards(const StudyCell *cell, Measure measure) {
    return cell->solved + (measure == MEASURE_SOLVED ? cell->limited + cell->stuck : 0);
}

/* Whether the measure covers every board of the row. */
static inline bool study_cell_is_whole(const StudyRow *row, int search, Measure measure) {
    return row->is_dealt && row->boards > 0 &&
           study_cell_boards(&row->cells[search], measure) == row->boards;
}

/* One search's cells added up over all lengths. */
StudyCell study_table_total(const StudyTable *table, int search);

/* Over those boards, of which there must be one. */
static inline double study_cell_mean(const StudyCell *cell, Measure measure) {
    return cell->sums[measure] / study_cell_boards(cell, measure);
}

/* The b for which b + b² + ... + b^depth = generated. `depth` must be positive. */
double effective_branching_factor(double generated, uint32_t depth);

#endif
