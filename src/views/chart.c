/* A series by expansion, for every lane, up to where each lane stands now. */
#include "tilescope/views/axis.h"
#include "tilescope/views/parts.h"

#include <math.h>

/* An empty chart still has axes. */
static const double LEAST_EXPANSIONS = 10;
static const double LEAST_HEIGHT = 4;

static const float TICK_LABEL_HEIGHT = 16;

typedef struct {
    Rect area;
    Series series;
    Axis x, y;
} Plot;

const char *chart_title(Series series) {
    static const char *const titles[SERIES_COUNT] = {
        [SERIES_FRONTIER] = "Frontier size",
        [SERIES_DEPTH] = "Depth",
        [SERIES_MEMORY] = "Memory",
        [SERIES_DISTANCE] = "Distance to the goal",
    };
    return titles[series];
}

static size_t samples_on_show(const Lane *lane) {
    return samples_until(&lane->samples, lane->now.counters.expanded);
}

static float plot_x(const Plot *plot, double expansion) {
    return plot->area.x + plot->area.w * axis_share(plot->x, expansion);
}

static float plot_y(const Plot *plot, double value) {
    return rect_bottom(plot->area) - plot->area.h * axis_share(plot->y, value);
}

static Plot fit_axes(const Race *race, ChartSpec spec) {
    Plot plot = {.series = spec.series,
                 .x = {LEAST_EXPANSIONS, spec.is_logarithmic},
                 /* Distances stay below 60, where a logarithmic scale would only hide them. */
                 .y = {LEAST_HEIGHT, spec.is_logarithmic && spec.series != SERIES_DISTANCE}};
    for (int i = 0; i < race->lane_count; i++) {
        const Lane *lane = &race->lanes[i];
        uint64_t peak = 0;
        for (size_t at = 0, count = samples_on_show(lane); at < count; at++)
            peak = max_u64(peak, lane->samples.items[at].high[spec.series]);
        plot.x.high = fmax(plot.x.high, (double)lane->now.counters.expanded);
        plot.y.high = fmax(plot.y.high, (double)peak);
    }
    if (plot.y.is_logarithmic)
        plot.y.high = fmax(plot.y.high, 10);
    return plot;
}

static Figure value_figure(Series series, uint64_t value, bool is_brief) {
    if (series == SERIES_MEMORY)
        return figure_bytes(value);
    return is_brief ? figure_compact((double)value) : figure_count(value);
}

static void draw_axes(const View *view, const Plot *plot, float label_width) {
    const Rect area = plot->area;
    const Theme *theme = view->theme;
    const Ticks rows = axis_ticks(plot->y, min_int((int)(area.h / 26) + 2, 7),
                                  plot->series == SERIES_MEMORY ? 1024 : 1000);
    for (int i = 0; i < rows.count; i++) {
        const float y = plot_y(plot, rows.values[i]);
        canvas_fill(view->canvas, (Rect){area.x, y - 0.5F, area.w, 1}, theme->line);
        ui_label(view->ui, (Rect){area.x - label_width - 7, y - 8, label_width, 16}, FONT_AXIS,
                 theme->text_dim, ALIGN_RIGHT,
                 value_figure(plot->series, (uint64_t)rows.values[i], true).text);
    }
    const Ticks columns = axis_ticks(plot->x, (int)(area.w / 56) + 1, 1000);
    const Rect labels = {area.x - 16, rect_bottom(area) + 4, area.w + 26, TICK_LABEL_HEIGHT};
    for (int i = 0; i < columns.count; i++) {
        const Rect box = {plot_x(plot, columns.values[i]) - 16, labels.y, 32, labels.h};
        ui_label(view->ui, rect_kept_within(box, labels), FONT_AXIS, theme->text_dim, ALIGN_CENTRE,
                 figure_compact(columns.values[i]).text);
    }
}

static void draw_lane(const View *view, const Plot *plot, const Lane *lane) {
    const size_t count = samples_on_show(lane);
    if (count == 0)
        return;
    Point end = {0, 0};
    trace_begin(view->trace, view->canvas);
    for (size_t at = 0; at < count; at++) {
        const Sample *sample = &lane->samples.items[at];
        const uint64_t low = sample->low[plot->series];
        const uint64_t high = sample->high[plot->series];
        end = (Point){plot_x(plot, (double)sample->last), plot_y(plot, (double)high)};
        trace_add(view->trace, end.x, end.y, low == high ? end.y : plot_y(plot, (double)low));
    }
    trace_draw(view->trace, 1.8F, view_hue(view, lane->hue));
    canvas_disc(view->canvas, end, 3, view_hue(view, lane->hue));
}

/* A condensed sample stands for many expansions, so it is given as a range. */
static Text hovered_value(const Plot *plot, const Lane *lane, uint64_t expansion) {
    const size_t at = samples_until(&lane->samples, expansion - 1);
    if (at >= samples_on_show(lane))
        return text_of("%s", NO_FIGURE.text);
    const Sample *sample = &lane->samples.items[at];
    const uint64_t low = sample->low[plot->series];
    const uint64_t high = sample->high[plot->series];
    if (low == high || plot->series == SERIES_MEMORY)
        return text_of("%s", value_figure(plot->series, high, false).text);
    return text_of("%s to %s", figure_count(low).text, figure_count(high).text);
}

static void hover(const View *view, const Plot *plot) {
    Ui *ui = view->ui;
    if (!ui_pointer_in(ui, plot->area) || ui->held != NO_WIDGET || race_is_at_start(view->race))
        return;
    const float share = (ui->pointer.x - plot->area.x) / plot->area.w;
    const uint64_t expansion = (uint64_t)fmax(round(axis_value(plot->x, share)), 1);
    const Rect rule = {plot_x(plot, (double)expansion), plot->area.y, 1, plot->area.h};
    canvas_fill(view->canvas, rule, view->theme->text_dim);
    Text text = text_of("Expansion %s", figure_count(expansion).text);
    for (int i = 0; i < view->race->lane_count; i++) {
        const Lane *lane = &view->race->lanes[i];
        const Text name = view->race->lane_count > 1 ? config_text(&lane->config)
                                                     : text_of("%s", chart_title(plot->series));
        text_append(&text, "\n%s: %s", name.text, hovered_value(plot, lane, expansion).text);
    }
    ui_readout(ui, rule, text.text);
}

void chart(const View *view, Rect rect, ChartSpec spec) {
    if (canvas_is_blind(view->canvas))
        return;
    Plot plot = fit_axes(view->race, spec);
    const float label_width =
        ui_width(view->ui, FONT_AXIS, spec.series == SERIES_MEMORY ? "500 KB" : "500k");
    cut_left(&rect, label_width, 7);
    cut_bottom(&rect, TICK_LABEL_HEIGHT, 1);
    cut_top(&rect, 7, 0);
    cut_right(&rect, 3, 0);
    plot.area = rect;
    draw_axes(view, &plot, label_width);
    for (int i = 0; i < view->race->lane_count; i++)
        draw_lane(view, &plot, &view->race->lanes[i]);
    hover(view, &plot);
}
