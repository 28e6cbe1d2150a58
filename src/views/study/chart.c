/* The chosen mean by solution length, a line for each search. */
#include "tilescope/study/wording.h"
#include "views/common/lanes.h"
#include "views/study/study.h"

#include <math.h>

/* An empty chart still has axes. */
static const double LEAST_LOG_HEIGHT = 100;
static const double LEAST_HEIGHT = 3;

/* Lengths found stay on a plain scale unless a search finds very long paths. */
static const double LONGEST_PLAIN_LENGTH = 200;

/* A logarithmic axis begins at 1, so times go in microseconds. */
static double plotted(const StudyCell *cell, Measure measure) {
    return study_cell_mean(cell, measure) * (measure == MEASURE_SECONDS ? 1e6 : 1);
}

static Plot fit_axes(const StudyScreenState *study) {
    const StudyTable *table = &study->report.table;
    const Measure measure = study->choices.measure;
    double peak = 0;
    double longest = LEAST_HEIGHT;
    for (int row = 0; row < table->row_count; row++) {
        longest = fmax(longest, table->rows[row].length);
        for (int search = 0; search < study->plan.search_count; search++) {
            if (study_cell_boards(&table->rows[row].cells[search], measure) > 0)
                peak = fmax(peak, plotted(&table->rows[row].cells[search], measure));
        }
    }
    if (measure == MEASURE_SOLVED)
        return (Plot){.x = {longest + 1, false, 0}, .y = {104, false, 1}};
    const bool is_plain =
        measure == MEASURE_BRANCHING || (measure == MEASURE_MOVES && peak <= LONGEST_PLAIN_LENGTH);
    /* Whole decades keep the axis still while the means settle. */
    const double high = is_plain ? fmax(ceil(peak * 1.04), LEAST_HEIGHT)
                                 : pow(10, ceil(log10(fmax(peak, LEAST_LOG_HEIGHT))));
    return (Plot){.x = {longest + 1, false, 0}, .y = {high, !is_plain, 1}};
}

static Point point_of(const View *view, const Plot *plot, const StudyRow *row, int search) {
    const double value = plotted(&row->cells[search], view->model->study.choices.measure);
    return (Point){plot_x(plot, row->length), plot_y(plot, value)};
}

/* Only lengths at which every board was solved are joined: a mean of the boards that were easy
 * enough would bend the line. */
static void draw_line(const View *view, const Plot *plot, int search, Colour colour) {
    const StudyTable *table = &view->model->study.report.table;
    const Measure measure = view->model->study.choices.measure;
    for (int index = 1; index < table->row_count; index++) {
        const StudyRow *row = &table->rows[index];
        if (study_cell_is_whole(row - 1, search, measure) &&
            study_cell_is_whole(row, search, measure)) {
            canvas_line(view->canvas, point_of(view, plot, row - 1, search),
                        point_of(view, plot, row, search), 2, colour);
        }
    }
}

static void draw_points(const View *view, const Plot *plot, int search, Colour colour) {
    const StudyTable *table = &view->model->study.report.table;
    const Measure measure = view->model->study.choices.measure;
    const StudyRow *last_whole = NULL;
    for (int index = 0; index < table->row_count; index++) {
        const StudyRow *row = &table->rows[index];
        if (study_cell_is_whole(row, search, measure)) {
            canvas_disc(view->canvas, point_of(view, plot, row, search), 3.5F, colour);
            last_whole = row;
        } else if (study_cell_boards(&row->cells[search], measure) > 0) {
            canvas_ring(view->canvas, point_of(view, plot, row, search), 4.5F, 1.5F, colour);
        }
    }
    if (last_whole)
        lane_badge(view, point_of(view, plot, last_whole, search), 8, search);
}

static int row_under_pointer(const View *view, const Plot *plot) {
    const Ui *ui = view->ui;
    const StudyTable *table = &view->model->study.report.table;
    if (!ui_pointer_in(ui, plot->area) || ui->held != NO_WIDGET)
        return NO_ROW;
    int nearest = NO_ROW;
    float least = INFINITY;
    for (int row = 0; row < table->row_count; row++) {
        const float away = fabsf(plot_x(plot, table->rows[row].length) - ui->pointer.x);
        if (away < least) {
            least = away;
            nearest = row;
        }
    }
    return nearest;
}

static void mark_row(const View *view, const Plot *plot, int marked_row) {
    const int hovered = row_under_pointer(view, plot);
    if (hovered == NO_ROW && marked_row == NO_ROW)
        return;
    const StudyRow *row =
        &view->model->study.report.table.rows[hovered == NO_ROW ? marked_row : hovered];
    const Rect rule = {plot_x(plot, row->length) - 0.5F, plot->area.y, 1, plot->area.h};
    canvas_fill(view->canvas, rule, view->theme->text_dim);
    if (hovered != NO_ROW)
        ui_readout(view->ui, rule, study_row_text(view, row).text);
}

void study_plot_frame(const View *view, Plot *plot, Rect rect, const char *x_title) {
    Rect title = cut_bottom(&rect, 16, 6);
    cut_right(&rect, 6, 0);
    plot_frame(view, plot, rect, false);
    title.x = plot->area.x;
    title.w = plot->area.w;
    ui_label(view->ui, title, FONT_SMALL, view->theme->text_dim, ALIGN_CENTRE, x_title);
}

void study_chart(const View *view, Rect rect, int marked_row) {
    if (canvas_is_blind(view->canvas))
        return;
    const StudyScreenState *study = &view->model->study;
    const Measure measure = study->choices.measure;
    Plot plot = fit_axes(study);
    view_panel(view, rect);
    rect = rect_inset(rect, view->spacing->gap + 2, view->spacing->gap);
    const char *name = measure == MEASURE_SECONDS ? "microseconds" : measure_words[measure].title;
    view_caption(view, cut_top(&rect, 20, 8),
                 measure == MEASURE_SOLVED
                     ? "Boards solved, in per cent"
                     : text_of("Mean %s%s", name, plot.y.is_logarithmic ? " (log)" : "").text);
    study_plot_frame(view, &plot, rect, "Shortest solution, in moves");
    mark_row(view, &plot, marked_row);
    for (int search = 0; search < study->plan.search_count; search++)
        draw_line(view, &plot, search, view_hue(view, view->race->lanes[search].hue));
    for (int search = 0; search < study->plan.search_count; search++)
        draw_points(view, &plot, search, view_hue(view, view->race->lanes[search].hue));
}
