/* h against the true cost, or against another heuristic: a dot for each pair of values, larger
 * where more boards share it. Where the values are many, a dot stands for several that lie close.
 */
#include "tilescope/study/verdict.h"
#include "views/study/study.h"

#include <math.h>

static const float SMALLEST_DOT = 1.3F;
static const float LARGEST_DOT = 9;
static const float CORNER_DOT = 4; /* it sits between the labels of both axes */

/* Greater values are drawn at the axis's end. */
static const double LONGEST_AXIS = 5e8;

static Axis axis_to(double most) {
    return (Axis){clamp_double(most * 1.04, 1, LONGEST_AXIS), false, 0};
}

/* Both axes have the same range, so that equal values lie on the diagonal, unless that would leave
 * the dots in a strip along the bottom. */
static Plot fit_axes(const Scatter *scatter) {
    const bool is_flat = scatter->most_y < scatter->most_x / 5;
    return (Plot){
        .x = axis_to(scatter->most_x),
        .y = axis_to(is_flat ? 2 * scatter->most_y : fmax(scatter->most_x, scatter->most_y))};
}

static Point place_of(const Plot *plot, double x, double y) {
    return (Point){plot_x(plot, fmin(x, plot->x.high)), plot_y(plot, fmin(y, plot->y.high))};
}

static Colour dot_colour(const View *view, const AccuracyState *state, bool is_above) {
    if (!is_above)
        return view_hue(view, HUE_MINT);
    return state->against ? view_hue(view, HUE_SAND) : view->theme->warning;
}

/* A dot's area is its share of the boards in its column, so the rare extremes show as well as the
 * crowded middle. */
static void draw_column(const View *view, const Plot *plot, const AccuracyState *state,
                        const ScatterColumn *column) {
    const float largest = min_float(plot->area.w / (float)state->scatter->column_count * 0.4F,
                                    column->most_x == 0 ? CORNER_DOT : LARGEST_DOT);
    const float smallest = clamp_float(largest / 3, 0.8F, SMALLEST_DOT);
    for (int row = 0; row < SCATTER_SIDE; row++) {
        const ScatterCell *cell = &column->cells[row];
        if (cell->boards == 0)
            continue;
        const float share = (float)cell->boards / (float)column->all.boards;
        canvas_disc(view->canvas, place_of(plot, cell->x, cell->y),
                    max_float(largest * sqrtf(share), smallest),
                    dot_colour(view, state, cell->above > 0));
    }
}

static void draw_scatter(const View *view, const Plot *plot, const AccuracyState *state) {
    const ScatterColumn *columns = state->scatter->columns;
    const double end = fmin(plot->x.high, plot->y.high);
    canvas_line(view->canvas, place_of(plot, 0, 0), place_of(plot, end, end), 1,
                view->theme->text_dim);
    for (int i = 0; i < state->scatter->column_count; i++)
        draw_column(view, plot, state, &columns[i]);
    for (int i = 1; i < state->scatter->column_count; i++) {
        canvas_line(view->canvas, place_of(plot, columns[i - 1].all.x, columns[i - 1].all.y),
                    place_of(plot, columns[i].all.x, columns[i].all.y), 2, view->theme->text);
    }
    const AuditBoard *worst = &state->audit->worst;
    if (!state->against && !audit_is_admissible(state->audit)) {
        canvas_ring(view->canvas, place_of(plot, worst->true_cost, worst->h), 8, 1.5F,
                    view->theme->text);
    }
}

/* Takes an entry from the left of `row`: a stroke of that size, and its meaning. */
static void legend_entry(const View *view, Rect *row, Point size, Colour colour, const char *text) {
    canvas_rounded(view->canvas, rect_middle(cut_left(row, size.x, 5), size.y), size.y / 2, colour);
    ui_label(view->ui, cut_left(row, ui_width(view->ui, FONT_SMALL, text), 11), FONT_SMALL,
             view->theme->text_dim, ALIGN_LEFT, text);
}

static void legend(const View *view, Rect row, const AccuracyState *state) {
    const bool has_above = state->against
                               ? state->against->boards_below[state->audit - state->set->audits] > 0
                               : !audit_is_admissible(state->audit);
    legend_entry(view, &row, (Point){8, 8}, dot_colour(view, state, false),
                 row.w > 340 ? "share of boards" : "boards");
    if (has_above) {
        legend_entry(view, &row, (Point){8, 8}, dot_colour(view, state, true),
                     state->against ? "higher" : "too high");
    }
    legend_entry(view, &row, (Point){14, 2}, view->theme->text, "mean");
    legend_entry(view, &row, (Point){14, 1}, view->theme->text_dim,
                 state->against ? "equal" : "exact");
}

/* The column that the arrow keys have reached, or -1 unless the plot has the focus. */
static int column_by_keys(const View *view, Rect rect, const Scatter *scatter) {
    Ui *ui = view->ui;
    const Control control = {"accuracy plot",
                             .tip = "A dot's area is its share of the boards in its column."};
    const Touch touch = ui_touch(ui, control, rect);
    if (!touch.focused)
        return -1;
    ui_focus_ring(ui, touch, rect, view->spacing->panel_radius);
    StudyChoices choices = view->model->study.choices;
    const int last = scatter->column_count - 1;
    const int step = ui_take(ui, UI_RIGHT) - ui_take(ui, UI_LEFT);
    choices.accuracy.column = clamp_int(min_int(choices.accuracy.column, last) + step, 0, last);
    if (step != 0)
        study_choose(view, &choices);
    return choices.accuracy.column;
}

static int column_by_pointer(const Ui *ui, const Plot *plot, const Scatter *scatter) {
    if (!ui_pointer_in(ui, plot->area))
        return -1;
    const double pointed = axis_value(plot->x, (ui->pointer.x - plot->area.x) / plot->area.w);
    int nearest = 0;
    for (int i = 1; i < scatter->column_count; i++) {
        if (fabs(scatter->columns[i].all.x - pointed) <
            fabs(scatter->columns[nearest].all.x - pointed))
            nearest = i;
    }
    return nearest;
}

static Text column_name(const AccuracyState *state, const ScatterColumn *column) {
    if (!state->against && state->audit->has_unit_costs)
        return text_of("at %s", text_counted((uint64_t)column->most_x, "move").text);
    Text text = text_of("%s %s", state->against ? "where the other gives" : "of true cost",
                        verdict_figure(column->least_x).text);
    if (column->most_x > column->least_x)
        text_append(&text, " to %s", verdict_figure(column->most_x).text);
    return text;
}

static void read_out(const View *view, const Plot *plot, const AccuracyState *state, int index) {
    const ScatterColumn *column = &state->scatter->columns[index];
    const Rect rule = {place_of(plot, column->all.x, 0).x - 0.5F, plot->area.y, 1, plot->area.h};
    canvas_fill(view->canvas, rule, view->theme->text_dim);
    ui_readout(view->ui, rule,
               text_of("%s %s\nMean estimate %s\nFrom %s to %s",
                       text_counted(column->all.boards, "board").text,
                       column_name(state, column).text, accuracy_mean(column->all.y).text,
                       verdict_figure(column->least_y).text, verdict_figure(column->most_y).text)
                   .text);
}

static Text x_title(const View *view, const AccuracyState *state, float width) {
    if (state->against)
        return accuracy_audit_title(view, state->against, FONT_SMALL, width);
    return text_of("%s", state->audit->has_unit_costs ? "True distance to the goal, in moves"
                                                      : "True cost to the goal");
}

void accuracy_plot(const View *view, Rect rect) {
    Ui *ui = view->ui;
    const AccuracyState *state = &view->model->study.accuracy;
    const int keyed = column_by_keys(view, rect, state->scatter);
    if (canvas_is_blind(view->canvas))
        return;
    view_panel(view, rect);
    rect = rect_inset(rect, view->spacing->gap + 2, view->spacing->gap);
    if (!view->is_presenting) /* where the name is the screen's title */
        ui_label(ui, cut_top(&rect, 20, 2), FONT_STRONG, view->theme->text, ALIGN_LEFT,
                 accuracy_audit_title(view, state->audit, FONT_STRONG, rect.w).text);
    legend(view, cut_top(&rect, 18, 6), state);
    const Text commentary = accuracy_commentary(state);
    const float height = ui_paragraph_size(ui, rect.w, FONT_BODY, commentary.text).y;
    ui_paragraph_middle(ui, cut_bottom(&rect, max_float(height, view->is_presenting ? 0 : 40), 6),
                        FONT_BODY, view->theme->text, commentary.text);
    Plot plot = fit_axes(state->scatter);
    study_plot_frame(view, &plot, rect, x_title(view, state, rect.w - 60).text);
    const int column = keyed >= 0 ? keyed : column_by_pointer(ui, &plot, state->scatter);
    if (column >= 0)
        read_out(view, &plot, state, column);
    draw_scatter(view, &plot, state);
}
