#include "views/common/axis.h"

#include <math.h>

static const float LABEL_HEIGHT = 16;

float axis_share(Axis axis, double value) {
    if (!axis.is_logarithmic)
        return (float)(value / axis.high);
    const float low = max_float((float)axis.low, 1);
    return logf(max_float((float)value / low, 1)) / logf(max_float((float)axis.high / low, 2));
}

double axis_value(Axis axis, float share) {
    const double low = fmax(axis.low, 1);
    return axis.is_logarithmic ? low * pow(fmax(axis.high / low, 2), share) : axis.high * share;
}

/* 1, 10, 100, then the base, and so on. */
static double decade(int number, double base) {
    const int whole_bases = number / 3;
    return pow(base, whole_bases) * pow(10, number % 3);
}

static double linear_step(double high, int room, double base) {
    static const double multiples[] = {1, 2, 5};
    for (int i = 0;; i++) {
        const double step = decade(i / 3, base) * multiples[i % 3];
        if (high / step < room)
            return step;
    }
}

Ticks axis_ticks(Axis axis, int room, double base) {
    room = clamp_int(room, 2, AXIS_MAX_TICKS);
    Ticks ticks = {.count = 0};
    const double step = linear_step(axis.high, room, base);
    const int first_decade = (int)lround(log10(fmax(axis.low, 1)));
    const int decades_a_tick = max_int((int)log10(axis.high) - first_decade, 0) / room + 1;
    while (ticks.count < room) {
        const double value = axis.is_logarithmic
                                 ? decade(first_decade + ticks.count * decades_a_tick, base)
                                 : step * ticks.count;
        if (value > axis.high)
            break;
        ticks.values[ticks.count++] = value;
    }
    return ticks;
}

static void draw_rows(const View *view, const Plot *plot, float label_width, bool is_in_bytes) {
    const Rect area = plot->area;
    const Ticks rows =
        axis_ticks(plot->y, min_int((int)(area.h / 26) + 2, 10), is_in_bytes ? 1024 : 1000);
    float last_label_y = INFINITY;
    for (int i = 0; i < rows.count; i++) {
        const float y = plot_y(plot, rows.values[i]);
        const Figure label =
            is_in_bytes ? figure_bytes((uint64_t)rows.values[i]) : figure_compact(rows.values[i]);
        if (y > last_label_y - ui_legible(view->ui, FONT_AXIS).size - 1)
            continue;
        last_label_y = y;
        canvas_fill(view->canvas, (Rect){area.x, y - 0.5F, area.w, 1}, view->theme->line);
        ui_label(view->ui, (Rect){area.x - label_width - 7, y - 8, label_width, 16}, FONT_AXIS,
                 view->theme->text_dim, ALIGN_RIGHT, label.text);
    }
}

static void draw_columns(const View *view, const Plot *plot) {
    const Rect area = plot->area;
    const Ticks columns =
        axis_ticks(plot->x, (int)(area.w / (view->is_presenting ? 60.0F : 46.0F)) + 1, 1000);
    const float width = ui_width(view->ui, FONT_AXIS, "500k");
    const Rect labels = {area.x - width, rect_bottom(area) + 4, area.w + width + 12, LABEL_HEIGHT};
    for (int i = 0; i < columns.count; i++) {
        const Rect box = {plot_x(plot, columns.values[i]) - width / 2, labels.y, width, labels.h};
        ui_label(view->ui, rect_kept_within(box, labels), FONT_AXIS, view->theme->text_dim,
                 ALIGN_CENTRE, figure_compact(columns.values[i]).text);
    }
}

void plot_frame(const View *view, Plot *plot, Rect rect, bool is_in_bytes) {
    const float label_width = ui_width(view->ui, FONT_AXIS, is_in_bytes ? "500 KB" : "500k");
    cut_left(&rect, label_width, 7);
    cut_bottom(&rect, LABEL_HEIGHT, 1);
    cut_top(&rect, 7, 0);
    cut_right(&rect, 5, 0);
    plot->area = rect;
    draw_rows(view, plot, label_width, is_in_bytes);
    draw_columns(view, plot);
}
