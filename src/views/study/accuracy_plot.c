/* h against the true distance: a dot for each pair of values, larger where more boards share it. */
#include "views/study/study.h"

#include <math.h>

static const float SMALLEST_DOT = 1.3F;
static const float LARGEST_DOT = 9;
static const float GOAL_DOT = 4; /* it sits between the labels of both axes */

/* Both axes have the same range unless h goes beyond it, so that h = distance is the diagonal. */
static Plot fit_axes(const Audit *audit) {
    double peak = audit->farthest;
    for (int distance = 0; distance <= audit->farthest; distance++)
        peak = fmax(peak, audit->layers[distance].most);
    return (Plot){.x = {audit->farthest + 1, false, 0},
                  .y = {peak + fmax(audit->weight, 1), false, 0}};
}

static Colour dot_colour(const View *view) {
    return view_hue(view, HUE_MINT);
}

/* A dot's area is its share of the boards at that distance, so the rare extremes show as well as
 * the crowded middle. */
static void draw_layer(const View *view, const Plot *plot, const Audit *audit, int distance) {
    const AuditLayer *layer = &audit->layers[distance];
    const float largest = min_float(plot->area.w / (float)plot->x.high * 0.4F,
                                    distance == 0 ? GOAL_DOT : LARGEST_DOT);
    for (int bin = 0; bin < AUDIT_BINS; bin++) {
        if (layer->by_bin[bin] == 0)
            continue;
        /* Rounding must not carry a dot beyond the values that it stands for. */
        const double h = clamp_double(bin * audit->weight, layer->least, layer->most);
        const float share = (float)layer->by_bin[bin] / (float)layer->boards;
        const bool is_over = !audit_is_admissible(audit) && h > distance;
        canvas_disc(view->canvas, (Point){plot_x(plot, distance), plot_y(plot, h)},
                    max_float(largest * sqrtf(share), SMALLEST_DOT),
                    is_over ? view->theme->warning : dot_colour(view));
    }
}

static Point mean_point(const Plot *plot, const Audit *audit, int distance) {
    return (Point){plot_x(plot, distance), plot_y(plot, audit->layers[distance].mean)};
}

static void draw_audit(const View *view, const Plot *plot, const Audit *audit) {
    const double end = audit->farthest;
    canvas_line(view->canvas, (Point){plot_x(plot, 0), plot_y(plot, 0)},
                (Point){plot_x(plot, end), plot_y(plot, end)}, 1, view->theme->text_dim);
    for (int distance = 0; distance <= audit->farthest; distance++)
        draw_layer(view, plot, audit, distance);
    for (int distance = 1; distance <= audit->farthest; distance++) {
        canvas_line(view->canvas, mean_point(plot, audit, distance - 1),
                    mean_point(plot, audit, distance), 2, view->theme->text);
    }
    if (!audit_is_admissible(audit)) {
        const Point worst = {plot_x(plot, audit->worst_distance), plot_y(plot, audit->worst_h)};
        canvas_ring(view->canvas, worst, 8, 1.5F, view->theme->text);
    }
}

/* Takes an entry from the right of `row`: a stroke of that size, and its meaning. */
static void legend_entry(const View *view, Rect *row, Point size, Colour colour, const char *text) {
    const float width = ui_width(view->ui, FONT_SMALL, text);
    ui_label(view->ui, cut_right(row, width, 6), FONT_SMALL, view->theme->text_dim, ALIGN_LEFT,
             text);
    canvas_rounded(view->canvas, rect_middle(cut_right(row, size.x, 14), size.y), size.y / 2,
                   colour);
}

static void heading(const View *view, Rect row, const Audit *audit) {
    legend_entry(view, &row, (Point){16, 1}, view->theme->text_dim, "exact");
    legend_entry(view, &row, (Point){16, 2}, view->theme->text, "mean");
    if (!audit_is_admissible(audit))
        legend_entry(view, &row, (Point){8, 8}, view->theme->warning, "too high");
    legend_entry(view, &row, (Point){8, 8}, dot_colour(view), "share of boards");
    view_caption(view, row,
                 audit->weight == 1 ? "Estimate, in moves" : "Weighted estimate, in moves");
}

/* The distance that the arrow keys have reached, or -1 unless the plot has the focus. */
static int distance_by_keys(const View *view, Rect rect, const Audit *audit) {
    Ui *ui = view->ui;
    const Control control = {"accuracy plot",
                             .tip = "A dot's area is its share of the boards at that distance."};
    const Touch touch = ui_touch(ui, control, rect);
    if (!touch.focused)
        return -1;
    ui_focus_ring(ui, touch, rect, view->spacing->panel_radius);
    StudyChoices choices = view->model->study.choices;
    const int step = ui_take(ui, UI_RIGHT) - ui_take(ui, UI_LEFT);
    choices.distance = clamp_int(choices.distance + step, 0, audit->farthest);
    if (step != 0)
        study_choose(view, &choices);
    return choices.distance;
}

static int distance_by_pointer(const Ui *ui, const Plot *plot, const Audit *audit) {
    if (!ui_pointer_in(ui, plot->area))
        return -1;
    const double pointed = axis_value(plot->x, (ui->pointer.x - plot->area.x) / plot->area.w);
    return clamp_int((int)lround(pointed), 0, audit->farthest);
}

static void read_out(const View *view, const Plot *plot, const Audit *audit, int distance) {
    const AuditLayer *layer = &audit->layers[distance];
    const Rect rule = {plot_x(plot, distance) - 0.5F, plot->area.y, 1, plot->area.h};
    canvas_fill(view->canvas, rule, view->theme->text_dim);
    ui_readout(view->ui, rule,
               text_of("%s at %s\nMean estimate %.2f\nFrom %s to %s",
                       text_counted(layer->boards, "board").text,
                       text_counted(distance, "move").text, layer->mean,
                       figure_cost(layer->least).text, figure_cost(layer->most).text)
                   .text);
}

void accuracy_plot(const View *view, Rect rect, const Audit *audit) {
    const int keyed = distance_by_keys(view, rect, audit);
    if (canvas_is_blind(view->canvas))
        return;
    view_panel(view, rect);
    rect = rect_inset(rect, view->spacing->gap + 2, view->spacing->gap);
    heading(view, cut_top(&rect, 20, 8), audit);
    Plot plot = fit_axes(audit);
    study_plot_frame(view, &plot, rect, "True distance to the goal, in moves");
    const int distance = keyed >= 0 ? keyed : distance_by_pointer(view->ui, &plot, audit);
    if (distance >= 0)
        read_out(view, &plot, audit, distance);
    draw_audit(view, &plot, audit);
}
