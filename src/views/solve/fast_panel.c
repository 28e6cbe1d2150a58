/* In place of the map and the chart, for a search that keeps no order to show. */
#include "views/common/axis.h"
#include "views/solve/solve.h"

#include <math.h>

static const float ROW_HEIGHT = 28;
static const float SCALE_HEIGHT = 16;
static const float NAME_WIDTH = 78;
static const float FIGURE_WIDTH = 52;

static Rect track_in(Rect row) {
    cut_left(&row, NAME_WIDTH, 4);
    cut_right(&row, FIGURE_WIDTH, 6);
    return row;
}

static void bar(const View *view, Rect row, const char *name, float share, Figure figure) {
    const Theme *theme = view->theme;
    Rect track = rect_middle(track_in(row), 12);
    ui_label(view->ui, cut_left(&row, NAME_WIDTH, 0), FONT_SMALL, theme->text_dim, ALIGN_LEFT,
             name);
    ui_label(view->ui, cut_right(&row, FIGURE_WIDTH, 0), FONT_FIGURE_SMALL, theme->text,
             ALIGN_RIGHT, figure.text);
    track.w *= clamp_float(share, 0, 1);
    if (track.w > 0)
        canvas_rounded(view->canvas, track, min_float(3, track.w / 2),
                       view_hue(view, view->race->lanes[0].hue));
}

/* Draws the ticks under so many rows, and their lines behind them. */
static void scale(const View *view, Rect rect, int rows, Axis axis) {
    const Rect area = track_in(cut_top(&rect, (float)rows * ROW_HEIGHT, 0));
    const Ticks ticks = axis_ticks(axis, (int)(area.w / 40) + 1, 1000);
    for (int i = 0; i < ticks.count; i++) {
        const float x = area.x + area.w * axis_share(axis, ticks.values[i]);
        canvas_fill(view->canvas, (Rect){x - 0.5F, area.y, 1, area.h}, view->theme->line);
        ui_label(view->ui, (Rect){x - 20, rect.y, 40, SCALE_HEIGHT}, FONT_AXIS,
                 view->theme->text_dim, ALIGN_CENTRE, figure_compact(ticks.values[i]).text);
    }
}

/* On a logarithmic scale, since each round is several times the last. */
static void round_bars(const View *view, Rect rect, const Rounds *rounds) {
    const int count = min_int(rounds->count, (int)((rect.h - SCALE_HEIGHT) / ROW_HEIGHT));
    Axis axis = {1e6, true, 1};
    for (int i = 0; i < count; i++)
        axis.high =
            fmax(axis.high, pow(1000, ceil(log10((double)rounds->recent[i].expanded + 1) / 3)));
    if (count > 0)
        scale(view, rect, count, axis);
    for (int i = count - 1; i >= 0; i--) {
        const double expanded = (double)rounds->recent[i].expanded;
        bar(view, cut_top(&rect, ROW_HEIGHT, 0),
            text_of("bound %s", figure_cost(rounds->recent[i].bound).text).text,
            axis_share(axis, expanded), figure_compact(expanded));
    }
}

static void length_bars(const View *view, Rect rect, const SearchCounters *counters) {
    if (counters->best_length == 0)
        return;
    const Axis axis = {(double)counters->best_length, false, 0};
    const double least = fmin(counters->bound, axis.high);
    scale(view, rect, 2, axis);
    bar(view, cut_top(&rect, ROW_HEIGHT, 0), "best found", 1, figure_count(counters->best_length));
    bar(view, cut_top(&rect, ROW_HEIGHT, 0), "at least", axis_share(axis, least),
        figure_cost(least));
}

void fast_panel(const View *view, Rect rect) {
    const Lane *lane = &view->race->lanes[0];
    const bool deepens = algorithm_deepens(lane->running.algorithm);
    const char *words =
        deepens ? "Auto searches in no fixed order, so the board stands still. To watch the same "
                  "search, pick IDA* with pattern databases."
                : "Auto solves row by row, shortens that with ever wider beams, and tries to prove "
                  "the best. To watch a board this large being solved, pick Row by row.";
    Rect inside = view_panel(view, rect);
    view_caption(view, cut_top(&inside, 18, 8),
                 deepens ? "Expansions by round (log scale)" : "Moves to the goal");
    const float height = ui_paragraph_size(view->ui, inside.w, FONT_BODY, words).y;
    ui_paragraph(view->ui, cut_top(&inside, height, view->spacing->gap), FONT_BODY,
                 view->theme->text_dim, words);
    if (deepens)
        round_bars(view, inside, &lane->now.rounds);
    else
        length_bars(view, inside, &lane->now.counters);
}
