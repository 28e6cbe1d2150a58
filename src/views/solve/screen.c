/* The layout of the Solve screen: the algorithms on the left, the board in the middle, and the
 * counters, map and chart on the right. */
#include "views/common/lanes.h"
#include "views/map/map.h"
#include "views/parity/parity.h"
#include "views/pseudocode/pseudocode.h"
#include "views/screens.h"
#include "views/solve/solve.h"

static void search_chart(const View *view, Rect rect) {
    const Series series = chart_first_series(view);
    Rect inside = view_panel(view, rect);
    view_caption(
        view, cut_top(&inside, 18, 2),
        text_of("%s by expansion", series == SERIES_DISTANCE && !model_has_costs(view->model)
                                       ? "Distance left"
                                       : chart_title(view, series))
            .text);
    inside.h += view->spacing->gap / 2;
    chart(view, inside, (ChartSpec){series, false});
}

/* Annealing's h is to be read against its temperature, which has a scale of its own. */
static void annealing_charts(const View *view, Rect rect) {
    const Series shown[] = {SERIES_ESTIMATE, SERIES_TEMPERATURE};
    const Rect inside = view_panel(view, rect);
    for (int i = 0; i < COUNT_OF(shown); i++) {
        Rect half = rect_column(inside, i, COUNT_OF(shown), view->spacing->gap);
        const Text full = text_of("%s by expansion", chart_title(view, shown[i]));
        view_caption(
            view, cut_top(&half, 18, 2),
            ui_fitting(view->ui, FONT_STRONG, half.w, full.text, chart_title(view, shown[i])));
        half.h += view->spacing->gap / 2;
        chart(view, half, (ChartSpec){shown[i], false});
    }
}

static Rect cut_chart(const View *view, Rect *rect) {
    return cut_bottom(rect, clamp_float(rect->h * 0.3F, 96, 220), view->spacing->gap);
}

/* The map stays where it can show the player's board among all the others. */
static void hand_column(const View *view, Rect rect) {
    if (!model_is_enumerable(view->model)) {
        hand_chart(view, rect);
        return;
    }
    hand_chart(view, cut_chart(view, &rect));
    map_panel(view, rect, 0);
}

/* The pseudocode takes the place of the chart and the earlier results, and in a low window that of
 * the map too. */
static void under_pseudocode(const View *view, Rect rect) {
    static const float least_map_height = 210;
    const bool has_map = !view->race->lanes[0].running.is_fast &&
                         pseudocode_size(view, 13).y + 16 + least_map_height <= rect.h;
    pseudocode_panel(view, &rect, has_map ? least_map_height : 0, has_map ? 14 : 16);
    if (has_map)
        map_panel(view, rect, 0);
}

static void right_column(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    const float height = rect.h;
    const bool is_by_hand = model_shows_hand(view->model);
    const Rect counters = cut_top(&rect, clamp_float(height * 0.2F, 96, 156), spacing->gap);
    if (is_by_hand)
        hand_counter_panel(view, counters);
    else
        counter_panel(view, counters, &view->race->lanes[0]);
    if (model_shows_pseudocode(view->model) && !is_by_hand) {
        under_pseudocode(view, rect);
        return;
    }
    const int rows = min_int(view->model->results.count, height < 600 ? 2 : 3);
    if (rows > 0) {
        const float needed = results_list_height(rows) + 2 * spacing->gap - 6;
        results_list(view,
                     rect_inset(view_panel(view, cut_bottom(&rect, needed, spacing->gap)), 0, -3));
    }
    if (is_by_hand) {
        hand_column(view, rect);
    } else if (view->race->lanes[0].running.is_fast) {
        fast_panel(view, rect);
    } else {
        (chart_has_series(view, SERIES_TEMPERATURE) ? annealing_charts
                                                    : search_chart)(view, cut_chart(view, &rect));
        map_panel(view, rect, 0);
    }
}

static float right_width(Rect screen) {
    return clamp_float(screen.w * 0.34F, 284, 640);
}

void solve_screen(const View *view, Rect rect) {
    const float margin = view->spacing->margin;
    const Rect whole = rect;
    algorithm_menu(view, cut_left(&rect, clamp_float(whole.w * 0.186F, 214, 250), margin));
    const Rect right = cut_right(&rect, right_width(whole), margin);
    board_panel(view, rect);
    (parity_is_explained(view) ? parity_panel : right_column)(view, right);
}

void unsolvable_screen(const View *view, Rect rect) {
    const Rect right = cut_right(&rect, right_width(rect), view->spacing->margin);
    board_panel(view, rect);
    parity_panel(view, right);
}
