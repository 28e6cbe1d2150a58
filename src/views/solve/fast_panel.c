/* In place of the map and the chart, for a search that keeps no order to show. */
#include "views/solve/solve.h"

#include <math.h>

static const float ROW_HEIGHT = 28;

static void bar(const View *view, Rect row, const char *name, double share, Figure figure) {
    const Theme *theme = view->theme;
    ui_label(view->ui, cut_left(&row, 78, 4), FONT_SMALL, theme->text_dim, ALIGN_LEFT, name);
    ui_label(view->ui, cut_right(&row, 52, 6), FONT_FIGURE_SMALL, theme->text, ALIGN_RIGHT,
             figure.text);
    Rect track = rect_middle(row, 12);
    canvas_rounded(view->canvas, track, 4, theme->control);
    track.w *= (float)clamp_double(share, 0, 1);
    if (track.w > 0)
        canvas_rounded(view->canvas, track, min_float(4, track.w / 2),
                       view_hue(view, view->race->lanes[0].hue));
}

/* On a logarithmic scale up to ten billion, since each round is several times the last. */
static void round_bars(const View *view, Rect rect, const Rounds *rounds) {
    for (int i = min_int(rounds->count, (int)(rect.h / ROW_HEIGHT)) - 1; i >= 0; i--) {
        const double expanded = (double)rounds->recent[i].expanded;
        bar(view, cut_top(&rect, ROW_HEIGHT, 0),
            text_of("bound %s", figure_cost(rounds->recent[i].bound).text).text,
            log10(expanded + 1) / 10, figure_compact(expanded));
    }
}

static void length_bars(const View *view, Rect rect, const SearchCounters *counters) {
    if (counters->best_length == 0)
        return;
    const double best = (double)counters->best_length;
    const double least = fmin(counters->bound, best);
    bar(view, cut_top(&rect, ROW_HEIGHT, 0), "best found", 1, figure_count(counters->best_length));
    bar(view, cut_top(&rect, ROW_HEIGHT, 0), "at least", least / best, figure_cost(least));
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
                 deepens ? "Expansions in each round" : "Moves to the goal");
    const float height = ui_paragraph_size(view->ui, inside.w, FONT_BODY, words).y;
    ui_paragraph(view->ui, cut_top(&inside, height, view->spacing->gap), FONT_BODY,
                 view->theme->text_dim, words);
    if (deepens)
        round_bars(view, inside, &lane->now.rounds);
    else
        length_bars(view, inside, &lane->now.counters);
}
