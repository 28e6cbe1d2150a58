/* A series by expansion, for every lane, up to where each lane stands now. */
#include "tilescope/model/race/lineup.h"
#include "views/common/axis.h"
#include "views/common/lanes.h"

#include <math.h>

/* An empty chart still has axes. */
static const double LEAST_EXPANSIONS = 10;
static const double LEAST_HEIGHT = 4;
static const double LEAST_BYTES = 100;

static const float BADGE_RADIUS = 7;

const char *chart_title(const View *view, Series series) {
    static const char *const titles[SERIES_COUNT] = {
        [SERIES_FRONTIER] = "Frontier size",  [SERIES_DEPTH] = "Depth",
        [SERIES_STORED] = "Nodes held",       [SERIES_ESTIMATE] = "Estimate h",
        [SERIES_MEMORY] = "Memory in bytes",  [SERIES_DISTANCE] = "Distance to the goal",
        [SERIES_TEMPERATURE] = "Temperature",
    };
    /* "Distance" could be taken for a cost. */
    return series == SERIES_DISTANCE && model_has_costs(view->model) ? "Moves to the goal"
                                                                     : titles[series];
}

static bool lane_has_series(const Lane *lane, Series series) {
    if (series == SERIES_TEMPERATURE)
        return algorithm_anneals(lane->running.algorithm);
    return series != SERIES_ESTIMATE ||
           history_has_estimate(&lane->running, lane->now.node.board.size);
}

bool chart_has_series(const View *view, Series series) {
    if (series == SERIES_DISTANCE)
        return model_is_enumerable(view->model);
    bool has_it = false;
    for (int i = 0; i < view->race->lane_count; i++)
        has_it |= lane_has_series(&view->race->lanes[i], series);
    return has_it;
}

/* A local search has next to no frontier; what it does shows in h. */
Series chart_first_series(const View *view) {
    const Race *race = view->race;
    for (int i = 0; i < race->lane_count; i++) {
        if (race->lanes[i].running.algorithm->kind == KIND_LOCAL)
            return SERIES_ESTIMATE;
    }
    const bool has_no_frontier =
        race->lane_count == 1 && algorithm_is_constructive(race->lanes[0].running.algorithm);
    return has_no_frontier && chart_has_series(view, SERIES_DISTANCE) ? SERIES_DISTANCE
                                                                      : SERIES_FRONTIER;
}

bool chart_series_choice(const View *view, Rect rect, const char *name, Series *series) {
    MenuItems list = {.current = 0};
    Series offered[SERIES_COUNT];
    for (Series each = 0; each < SERIES_COUNT; each++) {
        if (!chart_has_series(view, each))
            continue;
        if (each == *series)
            list.current = list.count;
        offered[list.count] = each;
        menu_add(&list, chart_title(view, each));
    }
    const int chosen = ui_select(view->ui, (Control){name, .tip = "What to chart, by expansion."},
                                 rect, chart_title(view, *series), &list);
    if (chosen >= 0)
        *series = offered[chosen];
    return chosen >= 0;
}

static double value_of(Series series, uint64_t recorded) {
    if (series == SERIES_TEMPERATURE)
        return (double)recorded / TEMPERATURE_PARTS;
    return (double)recorded / (series == SERIES_ESTIMATE ? ESTIMATE_PARTS : 1);
}

static size_t samples_on_show(const Lane *lane, Series series) {
    return lane_has_series(lane, series)
               ? samples_until(&lane->samples, lane->now.counters.expanded)
               : 0;
}

/* Distances stay below 60, where a logarithmic scale would only hide them. */
bool chart_has_logarithmic_values(ChartSpec spec) {
    return spec.is_logarithmic && spec.series != SERIES_DISTANCE &&
           spec.series != SERIES_ESTIMATE && spec.series != SERIES_TEMPERATURE;
}

static Plot fit_axes(const Race *race, ChartSpec spec) {
    Plot plot = {.x = {LEAST_EXPANSIONS, spec.is_logarithmic, 1},
                 .y = {spec.series == SERIES_TEMPERATURE ? 1 : LEAST_HEIGHT,
                       chart_has_logarithmic_values(spec), 1}};
    for (int i = 0; i < race->lane_count; i++) {
        const Lane *lane = &race->lanes[i];
        uint64_t peak = 0;
        for (size_t at = 0, count = samples_on_show(lane, spec.series); at < count; at++)
            peak = max_u64(peak, lane->samples.items[at].high[spec.series]);
        plot.x.high = fmax(plot.x.high, (double)lane->now.counters.expanded);
        plot.y.high = fmax(plot.y.high, value_of(spec.series, peak));
    }
    plot.y.low = spec.series == SERIES_MEMORY ? LEAST_BYTES : 1;
    if (plot.y.is_logarithmic)
        plot.y.high = fmax(plot.y.high, 11 * plot.y.low);
    return plot;
}

/* Returns false if the lane has no line yet, and otherwise gives the line's end. */
static bool draw_lane(const View *view, const Plot *plot, Series series, int index, Point *end) {
    const Lane *lane = &view->race->lanes[index];
    const size_t count = samples_on_show(lane, series);
    if (count == 0)
        return false;
    polyline_begin(view->polyline, view->canvas);
    const Sample *samples = lane->samples.items;
    /* Samples within half a pixel go in as one range, which spares most of the logarithms. */
    const float half_pixel = 0.5F / (plot->area.w * view->canvas->scale);
    const double half_pixel_step = axis_value(plot->x, half_pixel) - axis_value(plot->x, 0);
    for (size_t at = 0; at < count;) {
        const double first = (double)samples[at].last;
        const double reach =
            first + half_pixel_step * (plot->x.is_logarithmic ? first / plot->x.low : 1);
        uint64_t low = UINT64_MAX;
        uint64_t high = 0;
        do {
            low = min_u64(low, samples[at].low[series]);
            high = max_u64(high, samples[at].high[series]);
        } while (++at < count && (double)samples[at].last <= reach);
        end->x = plot_x(plot, (double)samples[at - 1].last);
        const float top = plot_y(plot, value_of(series, high));
        polyline_add(view->polyline, end->x, top,
                     low == high ? top : plot_y(plot, value_of(series, low)));
    }
    end->y = plot_y(plot, value_of(series, samples[count - 1].latest[series]));
    polyline_draw(view->polyline, view->is_presenting ? 2.4F : 1.8F, view_hue(view, lane->hue));
    return true;
}

/* Lanes often agree exactly, and then a badge moves left until it hides none of the others. */
static Point clear_of(Point badge, const Point *others, int count) {
    const float reach = 2 * BADGE_RADIUS;
    for (int round = 0; round < count; round++) {
        for (int i = 0; i < count; i++) {
            const float rise = badge.y - others[i].y;
            if (hypotf(badge.x - others[i].x, rise) < reach - 0.5F)
                badge.x = others[i].x - sqrtf(reach * reach - rise * rise);
        }
    }
    return badge;
}

static void draw_lanes(const View *view, const Plot *plot, Series series) {
    const Race *race = view->race;
    Point ends[MAX_LANES] = {{0, 0}};
    int lanes[MAX_LANES] = {0};
    int count = 0;
    for (int i = 0; i < race->lane_count; i++) {
        if (draw_lane(view, plot, series, i, &ends[count]))
            lanes[count++] = i;
    }
    for (int i = 0; i < count; i++) {
        ends[i] = clear_of(ends[i], ends, i);
        if (race->lane_count > 1)
            lane_badge(view, ends[i], BADGE_RADIUS, lanes[i]);
        else
            canvas_disc(view->canvas, ends[i], 3, view_hue(view, race->lanes[0].hue));
    }
}

/* A condensed sample stands for many expansions, so it is given as a range. */
static Text hovered_value(Series series, const Lane *lane, uint64_t expansion) {
    const size_t at = samples_until(&lane->samples, expansion - 1);
    if (at >= samples_on_show(lane, series))
        return text_of("%s", NO_FIGURE.text);
    const Sample *sample = &lane->samples.items[at];
    const uint64_t low = sample->low[series];
    const uint64_t high = sample->high[series];
    if (series == SERIES_TEMPERATURE)
        return text_of("%s", figure_temperature(value_of(series, high)).text);
    if (low == high || series == SERIES_MEMORY)
        return text_of("%s", (series == SERIES_MEMORY ? figure_bytes(high)
                                                      : figure_cost(value_of(series, high)))
                                 .text);
    return text_of("%s to %s", figure_cost(value_of(series, low)).text,
                   figure_cost(value_of(series, high)).text);
}

static void hover(const View *view, const Plot *plot, Series series) {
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
        const Text name = view->race->lane_count > 1 ? lineup_name(view->race, i)
                                                     : text_of("%s", chart_title(view, series));
        text_append(&text, "\n%s: %s", name.text, hovered_value(series, lane, expansion).text);
    }
    ui_readout(ui, rule, text.text);
}

void chart(const View *view, Rect rect, ChartSpec spec) {
    if (canvas_is_blind(view->canvas))
        return;
    Plot plot = fit_axes(view->race, spec);
    plot_frame(view, &plot, rect, spec.series == SERIES_MEMORY);
    draw_lanes(view, &plot, spec.series);
    hover(view, &plot, spec.series);
}

void chart_of_lane(const View *view, Rect rect, ChartSpec spec, int lane) {
    if (canvas_is_blind(view->canvas))
        return;
    Plot plot = fit_axes(view->race, spec);
    plot_frame(view, &plot, rect, spec.series == SERIES_MEMORY);
    Point end = {0, 0};
    if (draw_lane(view, &plot, spec.series, lane, &end))
        canvas_disc(view->canvas, end, 3, view_hue(view, view->race->lanes[lane].hue));
}
