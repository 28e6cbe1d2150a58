/* Solve, presented: the search's name, its board with g, h and f, what it has cost, and its map. */
#include "views/solve/solve.h"
#include "views/common/board_view.h"
#include "views/common/lanes.h"
#include "views/map/map.h"
#include "views/presenting/presenting.h"
#include "views/pseudocode/pseudocode.h"

#include <math.h>

static const float GOAL_SIDE = 64;
static const float LEAST_FIGURE_WIDTH = 74;

static const Lane *only_lane(const View *view) {
    return &view->race->lanes[0];
}

static bool has_failed(const View *view) {
    return race_is_search_over(view->race) && only_lane(view)->result.status != SEARCH_SOLVED;
}

/* A goal whose numbers could not be read is left out. */
static float goal_width(const View *view) {
    const BoardSize size = view->model->start.size;
    for (int steps = 0; steps <= 2; steps++) {
        const float side = GOAL_SIDE + 16 * (float)steps;
        const Grid grid = grid_in(view, (Rect){0, 0, side, side}, size);
        if (grid.has_numbers)
            return side;
    }
    return 0;
}

static void goal_corner(const View *view, Rect rect) {
    board_view_goal(view, cut_top(&rect, rect.w, 0));
    ui_label(view->ui, cut_top(&rect, 20, 0), FONT_BODY, view->theme->text_dim, ALIGN_CENTRE,
             "goal");
}

/* Why a search failed, and a hint, are said even under a caption. */
static void header(const View *view, Rect *rest) {
    const Model *model = view->model;
    const bool is_by_hand = model_shows_hand(model);
    const Headline headline = headline_of(model, (Brevity){NAME_TERSE, false});
    const float width = rest->w - 2 * view->spacing->padding;
    const float needed = ui_paragraph_size(view->ui, width, FONT_BODY, headline.detail.text).y;
    float detail = max_float(needed, 44);
    if (presenting_is_low(*rest))
        detail = is_by_hand || has_failed(view) ? needed + 4 : 0;
    const Rect panel = cut_top(rest, PRESENTED_TITLE_HEIGHT + detail + 8, view->spacing->gap);
    Rect inside = view_panel(view, panel);
    inside = rect_middle(inside, panel.h - 8);
    const Rect row = cut_top(&inside, PRESENTED_TITLE_HEIGHT, 0);
    if (is_by_hand)
        ui_label(view->ui, row, FONT_PRESENTED_TITLE, view->theme->text, ALIGN_LEFT,
                 headline.heading.text);
    else
        presenting_title(view, row, 0,
                         lane_status(view, 0, FONT_PRESENTED_WORDS, row.w * 0.5F).text);
    if (detail > 0)
        ui_paragraph(view->ui, inside, FONT_PRESENTED_NAME, view->theme->text_dim,
                     headline.detail.text);
}

/* A weight, or an f that was backed up, makes f something other than the sum. */
static bool is_plain_sum(const Lane *lane) {
    const NodeView *node = &lane->shown.node;
    return !lane->running.is_fast && lane->running.algorithm->ranks_by == RANKS_BY_F &&
           config_weight(&lane->running) == 1 && fabs((double)node->g + node->h - node->f) < 1e-9;
}

static void node_figures(const View *view, Rect rect) {
    const Lane *lane = only_lane(view);
    Statistic figures[MAX_CHIPS];
    const int all = node_statistics(view, lane, figures);
    float widest = LEAST_FIGURE_WIDTH;
    for (int i = 0; i < all; i++)
        widest = max_float(widest, ui_width(view->ui, FONT_AXIS, figures[i].figure.text) + 20);
    const int count = min_int(all, (int)(rect.w / widest));
    presenting_figures(view, rect, figures, count);
    for (int i = 0; i < min_int(count - 1, 2) && is_plain_sum(lane); i++) {
        const Point gap = {rect_right(rect_column(rect, i, count, 12)) + 6,
                           rect_centre(rect).y + 10};
        ui_label(view->ui, rect_around(gap, 12, 20), (Font){FACE_MONO, 19}, view->theme->text_dim,
                 ALIGN_CENTRE, i == 0 ? "+" : "=");
    }
}

static void under_board(const View *view, Rect strip) {
    const Lane *lane = only_lane(view);
    if (model_shows_hand(view->model))
        presenting_figures(view, strip,
                           (Statistic[]){hand_spent(view->model), hand_left(view->model)}, 2);
    else if (race_is_search_over(view->race) && lane->playback.path &&
             !view->model->shuffler.is_active)
        move_list(view, strip, &lane->playback, view_hue(view, lane->hue));
    else
        node_figures(view, strip);
}

/* The goal goes beside the board or above it, whichever leaves the board larger. */
static void board_side(const View *view, Rect rect) {
    Rect inside = view_panel(view, rect);
    const Rect strip = cut_bottom(&inside, PRESENTED_FIGURES_HEIGHT, 6);
    const float goal = goal_width(view);
    if (goal > 0 && inside.w >= inside.h) {
        goal_corner(view, cut_right(&inside, goal, 8));
    } else if (goal > 0) {
        Rect row = cut_top(&inside, goal, 6);
        board_view_goal(view, cut_right(&row, goal, 8));
        ui_label(view->ui, row, FONT_BODY, view->theme->text_dim, ALIGN_RIGHT, "goal");
    }
    lane_board_view(view, inside, only_lane(view));
    hand_on_board(view, inside);
    under_board(view, strip);
}

static void cost_figures(const View *view, Rect rect) {
    const Lane *lane = only_lane(view);
    const Rect inside = view_panel(view, rect);
    const float width = rect_column(inside, 0, 3, 12).w;
    Statistic figures[] = {
        presenting_expanded(lane, width),
        presenting_held(view, lane, width),
        {"frontier", .figure = presenting_count(lane->now.counters.frontier, width)}};
    if (race_is_search_over(view->race) && lane->result.status == SEARCH_SOLVED) {
        const bool has_costs = model_has_costs(view->model);
        figures[2] = (Statistic){has_costs ? "cost" : "moves",
                                 .figure = presenting_count(lane->result.cost, width),
                                 .colour = view_hue(view, lane->hue)};
        presenting_figures(view, inside, figures, COUNT_OF(figures));
        return;
    }
    const Algorithm *algorithm = lane->running.algorithm;
    const bool has_frontier = !lane->running.is_fast && algorithm->kind != KIND_LOCAL &&
                              !algorithm_is_constructive(algorithm);
    presenting_figures(view, inside, figures, COUNT_OF(figures) - !has_frontier);
}

/* What a local search does shows in h, and annealing's h is to be read against its temperature. */
static void local_charts(const View *view, Rect rect) {
    const Series shown[] = {SERIES_ESTIMATE, SERIES_TEMPERATURE};
    const int count = 1 + chart_has_series(view, SERIES_TEMPERATURE);
    Rect inside = view_panel(view, rect);
    for (int i = 0; i < count; i++) {
        Rect part = cut_top(&inside, i + 1 < count ? inside.h * 0.56F : inside.h, 8);
        ui_label(view->ui, cut_top(&part, 20, 2), FONT_PRESENTED_NAME, view->theme->text_dim,
                 ALIGN_LEFT, text_of("%s by expansion", chart_title(view, shown[i])).text);
        chart(view, part, (ChartSpec){shown[i], false});
    }
}

static void search_side(const View *view, Rect rect) {
    const Lane *lane = only_lane(view);
    if (model_shows_hand(view->model)) {
        if (model_is_enumerable(view->model))
            map_panel(view, rect, 0);
        else
            hand_chart(view, rect);
        return;
    }
    const bool shows_code = model_shows_pseudocode(view->model);
    const float code = shows_code ? pseudocode_size(view, PRESENTING_FONT_SIZE).y + 16 : 0;
    const float figures = PRESENTED_FIGURES_HEIGHT + 12;
    if (code + figures + view->spacing->gap <= rect.h)
        cost_figures(view, cut_top(&rect, figures, view->spacing->gap));
    if (shows_code)
        pseudocode_panel(view, &rect, 0, 20);
    else if (lane->running.is_fast)
        fast_panel(view, rect);
    else if (lane->running.algorithm->kind == KIND_LOCAL)
        local_charts(view, rect);
    else
        map_panel(view, rect, 0);
}

void presented_solve(const View *view, Rect rect) {
    header(view, &rect);
    board_side(view, cut_left(&rect, rect.w * 0.5F, view->spacing->gap));
    search_side(view, rect);
}

void presented_map_side(const View *view, Rect rect, int index) {
    const Lane *lane = &view->race->lanes[index];
    Rect inside = view_panel(view, rect);
    presenting_name(view, cut_top(&inside, PRESENTED_TITLE_HEIGHT, 4), index);
    const bool is_solved =
        race_lane_is_over(view->race, lane) && lane->result.status == SEARCH_SOLVED;
    const Statistic figures[] = {
        presenting_expanded(lane, inside.w),
        presenting_held(view, lane, inside.w),
        {model_has_costs(view->model) ? "cost" : "moves",
         .figure = is_solved ? presenting_count(lane->result.cost, inside.w) : NO_FIGURE}};
    const float pitch = PRESENTED_FIGURES_HEIGHT + (presenting_is_low(rect) ? 8 : 16);
    const float side = min_float(inside.w, inside.h - COUNT_OF(figures) * pitch - 8);
    lane_board_view(view, cut_top(&inside, side, 8), lane);
    for (int i = 0; i < COUNT_OF(figures); i++)
        presenting_figures(view, rect_row(inside, i, COUNT_OF(figures), 0), &figures[i], 1);
}
