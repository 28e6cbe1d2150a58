/* The Study screen's sentences, each worked out from the figures. */
#include "tilescope/model/race/lineup.h"
#include "tilescope/study/wording.h"
#include "views/study/study.h"

#include <math.h>

Text study_row_text(const View *view, const StudyRow *row) {
    const StudyScreenState *study = &view->model->study;
    const Measure measure = study->choices.measure;
    Text text = text_counted(row->length, "move");
    if (!row->is_dealt) {
        text_append(&text, ": not searched yet");
        return text;
    }
    text_append(&text, ", %s", text_counted(row->boards, "board").text);
    if (row->boards < study->plan.sampling.boards)
        text_append(&text, space_is_enumerable(study->plan.goal.size) ? " (all there are)"
                                                                      : " (all that were found)");
    for (int search = 0; search < study->plan.search_count; search++) {
        const StudyCell *cell = &row->cells[search];
        const Text caveat = study_cell_caveat(row, search);
        text_append(&text, "\n%s: ", lineup_name(view->race, search).text);
        const bool has_figure = study_cell_boards(cell, measure) > 0;
        if (has_figure)
            text_append(&text, "%s", measure_figure(measure, study_cell_mean(cell, measure)).text);
        if (caveat.text[0])
            text_append(&text, has_figure ? " (%s)" : "%s", caveat.text);
    }
    return text;
}

/* ---- Cost ---- */

typedef struct {
    int solvers; /* the searches that solved every board of a row */
    int least, most;
} RowLeaders;

static RowLeaders leaders_in(const StudyRow *row, int search_count, Measure measure) {
    RowLeaders leaders = {0, 0, 0};
    for (int search = 0; search < search_count; search++) {
        if (study_cell_status(row, search) != CELL_SOLVED)
            continue;
        const double sum = row->cells[search].sums[measure];
        if (leaders.solvers == 0 || sum < row->cells[leaders.least].sums[measure])
            leaders.least = search;
        if (leaders.solvers == 0 || sum >= row->cells[leaders.most].sums[measure])
            leaders.most = search;
        leaders.solvers++;
    }
    return leaders;
}

static Text comparison(const View *view, const StudyRow *row, RowLeaders leaders) {
    static const char *const subjects[MEASURE_COUNT] = {
        [MEASURE_EXPANDED] = "number of expansions",
        [MEASURE_GENERATED] = "number of nodes generated",
        [MEASURE_FRONTIER] = "peak frontier",
        [MEASURE_STORED] = "peak of nodes held",
        [MEASURE_SECONDS] = "time",
        [MEASURE_MOVES] = "length found",
        [MEASURE_COST] = "cost of the path",
        [MEASURE_BRANCHING] = "branching factor",
    };
    const Measure measure = view->model->study.choices.measure;
    const double least = study_cell_mean(&row->cells[leaders.least], measure);
    const double most = study_cell_mean(&row->cells[leaders.most], measure);
    Text text =
        text_of("At %s, the mean %s is %s for %s", text_counted(row->length, "move").text,
                subjects[measure], measure_figure(measure, least).text,
                leaders.solvers > 1 && least == most ? "each search that solved every board"
                                                     : lineup_name(view->race, leaders.least).text);
    const Text costliest = lineup_name(view->race, leaders.most);
    if (most > least)
        text_append(&text, " and %s for %s", measure_figure(measure, most).text, costliest.text);
    if (least > 0 && most >= 10 * least)
        text_append(&text, " (%s×)", figure_count((uint64_t)round(most / least)).text);
    text_append(&text, ".");
    return text;
}

/* Only searches that solved every board are compared, at the greatest length that has enough of
 * them. */
static Text latest_comparison(const View *view) {
    const StudyScreenState *study = &view->model->study;
    const StudyTable *table = &study->report.table;
    for (int wanted = min_int(2, study->plan.search_count); wanted > 0; wanted--) {
        for (int row = table->rows_done - 1; row >= 0; row--) {
            const RowLeaders leaders =
                leaders_in(&table->rows[row], study->plan.search_count, study->choices.measure);
            if (leaders.solvers >= wanted)
                return comparison(view, &table->rows[row], leaders);
        }
    }
    return text_of("%s", study_state_is_running(study)
                             ? "Searching…"
                             : "No search solved every board of any length.");
}

static Text shares_solved(const View *view) {
    const StudyScreenState *study = &view->model->study;
    const NameForm form = study->plan.search_count > 2 ? NAME_FIRST_CHOICE : NAME_USUAL;
    Text text = {{0}};
    for (int search = 0; search < study->plan.search_count; search++) {
        const StudyCell total = study_table_total(&study->report.table, search);
        if (study_cell_boards(&total, MEASURE_SOLVED) == 0)
            continue;
        text_append(&text, "%s%s for %s", text.text[0] ? ", " : "Solved, of all boards searched: ",
                    measure_figure(MEASURE_SOLVED, study_cell_mean(&total, MEASURE_SOLVED)).text,
                    lineup_name_in(view->race, search, form).text);
    }
    if (text.text[0] == '\0')
        return text_of("%s",
                       study_state_is_running(study) ? "Searching…" : "No board was searched.");
    text_append(&text, ".");
    return text;
}

Text study_commentary(const View *view) {
    const StudyScreenState *study = &view->model->study;
    const StudyTable *table = &study->report.table;
    if (study->report.state == STUDY_REFUSED)
        return text_of("%s.", text_capitalised(study->report.error.text).text);
    if (study->report.state == STUDY_READY) {
        return text_of("Press play to solve the same %s at each length with every algorithm.",
                       text_counted(study->plan.sampling.boards, "board").text);
    }
    if (study->choices.measure == MEASURE_SOLVED)
        return shares_solved(view);
    Text text = latest_comparison(view);
    if (study->report.state == STUDY_CANCELLED ||
        study_table_has(table, study->plan.search_count, CELL_LIMIT) ||
        study_table_has(table, study->plan.search_count, CELL_STUCK))
        text_append(&text, " Stars and rings mark means that leave out unsolved boards.");
    return text;
}
