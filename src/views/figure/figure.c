#include "views/figure/figure.h"

#include "tilescope/search/cost_wording.h"
#include "views/common/board_view.h"
#include "views/common/lanes.h"
#include "views/map/map.h"

static const float MARGIN = 14;
static const float GAP = 16;
static const float LINE = 18;
static const float BADGE_RADIUS = 8;
static const float GOAL_COLUMN = 136;

/* Width to height, of a map with its words. */
static const float MAP_SHAPE = 1.2F;

/* ---- What each lane is and where it stands ---- */

static Text search_status_text(const View *view, const Lane *lane) {
    const Text expansions = text_counted(lane->now.counters.expanded, "expansion");
    if (race_is_ruled_out(view->race))
        return text_of("It cannot reach the goal");
    if (!race_lane_is_over(view->race, lane))
        return text_of("After %s", expansions.text);
    const SearchResult *result = &lane->result;
    if (result->status == SEARCH_SOLVED)
        return text_of("Solved in %s, after %s",
                       solution_size_text(result, &view->model->costs).text, expansions.text);
    return text_of("%s after %s", result->status == SEARCH_LIMIT ? "At a limit" : "No solution",
                   expansions.text);
}

static Text board_status_text(const View *view, const Lane *lane) {
    const Playback *playback = &lane->playback;
    if (model_shows_hand(view->model))
        return text_of("After %s by hand", text_counted(view->model->hand.moves, "move").text);
    if (playback_has_begun(playback))
        return text_of("Move %s of %s", figure_count(playback->played).text,
                       figure_count(playback->path->length).text);
    if (race_lane_is_over(view->race, lane))
        return search_status_text(view, lane);
    if (lane->shown.counters.expanded == 0)
        return text_of("The start");
    const NodeView *node = &lane->shown.node;
    Text text = text_of("Expansion %s: g = %s", figure_count(lane->shown.counters.expanded).text,
                        figure_count(node->g).text);
    if (config_heuristic(&lane->running))
        text_append(&text, ", h = %s", figure_cost(node->h).text);
    if (lane->running.algorithm->ranks_by == RANKS_BY_F)
        text_append(&text, ", f = %s", figure_cost(node->f).text);
    return text;
}

/* Cuts two lines from the top of `rect`: the search's name, and `status`. */
static void lane_heading(const View *view, Rect *rect, int lane, const char *status) {
    const bool is_race = view->race->lane_count > 1;
    Rect lines = cut_top(rect, 2 * LINE, 4);
    if (is_race) {
        const Rect badge = cut_left(&lines, 2 * BADGE_RADIUS, 6);
        lane_badge(view, (Point){rect_centre(badge).x, badge.y + LINE / 2}, BADGE_RADIUS, lane);
    }
    const Text name = is_race ? lane_name_to_fit(view, lane, FONT_STRONG, lines.w)
                              : view_search_name(view, &view->race->lanes[lane].running, NAME_FULL,
                                                 FONT_STRONG, lines.w);
    ui_label(view->ui, cut_top(&lines, LINE, 0), FONT_STRONG, view->theme->text, ALIGN_LEFT,
             name.text);
    ui_label(view->ui, lines, FONT_SMALL, view->theme->text_dim, ALIGN_LEFT, status);
}

/* A lane's cell in the grid that leaves the most room for figures of that width to height. */
static Rect cell_of(const View *view, Rect rect, int lane, float shape) {
    const int count = view->race->lane_count;
    Rect best = rect;
    float most = 0;
    for (int columns = 1; columns <= count; columns++) {
        const int rows = (count + columns - 1) / columns;
        const Rect cell =
            rect_row(rect_column(rect, lane % columns, columns, GAP), lane / columns, rows, GAP);
        const float width = min_float(cell.w, (cell.h - 2 * LINE) * shape);
        if (width > most) {
            most = width;
            best = cell;
        }
    }
    return best;
}

/* ---- The board ---- */

/* A picture's tiles have no colours to explain. */
static void goal_column(const View *view, Rect rect) {
    const Theme *theme = view->theme;
    const Model *model = view->model;
    ui_label(view->ui, cut_top(&rect, LINE, LINE + 4), FONT_STRONG, theme->text, ALIGN_LEFT,
             "Goal");
    const Rect room = cut_top(&rect, grid_in(view, rect, model->start.size).frame.h + 1, GAP / 2);
    board_view_goal(view, room);
    if (!tile_style_picture(&model->tile_style)) {
        const bool is_race = view->race->lane_count > 1;
        const Colour colours[] = {theme->tile_home, theme->tile,
                                  view_hue(view, view->race->lanes[0].hue)};
        const char *const meanings[] = {"on its goal cell", "off its goal cell", "moved last"};
        const bool has_moved = !race_is_at_start(view->race) || model_shows_hand(model);
        for (int i = 0; i < COUNT_OF(colours) - (is_race || !has_moved); i++) {
            Rect row = cut_top(&rect, LINE, 0);
            view_legend_entry(view, &row, colours[i], meanings[i]);
        }
        if (is_race && has_moved)
            ui_label(view->ui, cut_top(&rect, LINE, 0), FONT_TINY, theme->text_dim, ALIGN_LEFT,
                     "in colour: moved last");
    }
    cut_top(&rect, GAP / 2, 0);
    if (model_has_costs(model))
        ui_paragraph(view->ui, rect, FONT_TINY, theme->text_dim,
                     costs_sentence(&model->costs).text);
}

static void board_figure(const View *view, Rect rect) {
    const BoardSize size = view->model->start.size;
    const float shape = (float)size.columns / (float)size.rows;
    const int count = view->race->lane_count;
    if (count == 1) { /* the goal stays beside the board, however wide the picture */
        const float wanted = max_float((rect.h - 2 * LINE - 4) * shape, 320) + GAP + GOAL_COLUMN;
        rect = rect_around(rect_centre(rect), min_float(rect.w, wanted), rect.h);
    }
    goal_column(view, cut_right(&rect, GOAL_COLUMN, GAP));
    for (int i = 0; i < count; i++) {
        const Lane *lane = &view->race->lanes[i];
        Rect cell = cell_of(view, rect, i, shape);
        lane_heading(view, &cell, i, board_status_text(view, lane).text);
        const Rect frame = grid_in(view, cell, size).frame;
        lane_board_view(
            view,
            (Rect){cell.x, cell.y, min_float(cell.w, frame.w + 1), min_float(cell.h, frame.h + 1)},
            lane);
    }
}

/* ---- The map ---- */

static void map_figure(const View *view, Rect rect) {
    const Model *model = view->model;
    Text note = map_title(view, FONT_SMALL, rect.w, false);
    if (model_is_enumerable(model))
        text_append(&note, ", placed by its fewest moves from the start and from the goal");
    ui_label(view->ui, cut_bottom(&rect, LINE, 2), FONT_SMALL, view->theme->text_dim, ALIGN_CENTRE,
             note.text);
    for (int i = 0; i < view->race->lane_count; i++) {
        Rect cell = cell_of(view, rect, i, MAP_SHAPE);
        lane_heading(view, &cell, i, search_status_text(view, &view->race->lanes[i]).text);
        map_legend(view, &cell, i);
        map_draw(view, cell, i, model->is_map_enlarged ? model->camera : MAP_WHOLE);
    }
}

/* ---- The chart ---- */

ChartSpec figure_chart_spec(const View *view, PictureSpec picture) {
    return (ChartSpec){picture.has_series ? picture.series : chart_first_series(view),
                       picture.axes == AXES_USUAL ? view->race->lane_count > 1
                                                  : picture.axes == AXES_LOGARITHMIC};
}

static void chart_figure(const View *view, Rect rect, ChartSpec spec) {
    const int count = view->race->lane_count;
    const int columns = min_int(count, count == 3 && rect.w > 760 ? 3 : 2);
    for (int first = 0; first < count; first += columns) {
        const Rect row = cut_top(&rect, 2 * LINE, 4);
        for (int i = first; i < min_int(first + columns, count); i++) {
            Rect cell = rect_column(row, i - first, columns, GAP);
            lane_heading(view, &cell, i, search_status_text(view, &view->race->lanes[i]).text);
        }
    }
    static const char scale[] = " (log scale)";
    ui_label(view->ui, cut_top(&rect, LINE + 4, 0), FONT_CAPTION, view->theme->text, ALIGN_LEFT,
             text_of("%s%s", chart_title(view, spec.series),
                     chart_has_logarithmic_values(spec) ? scale : "")
                 .text);
    ui_label(view->ui, cut_bottom(&rect, LINE, 2), FONT_CAPTION, view->theme->text, ALIGN_CENTRE,
             text_of("Expansions%s", spec.is_logarithmic ? scale : "").text);
    cut_right(&rect, BADGE_RADIUS, 0);
    chart(view, rect, spec);
}

/* ---- Any of them ---- */

void figure_draw(const View *view, Rect rect, PictureSpec picture) {
    canvas_fill(view->canvas, rect, view->theme->panel);
    rect = rect_inset(rect, MARGIN, MARGIN);
    if (picture.of == PICTURE_OF_BOARD)
        board_figure(view, rect);
    else if (picture.of == PICTURE_OF_MAP)
        map_figure(view, rect);
    else
        chart_figure(view, rect, figure_chart_spec(view, picture));
}

static const char *why_no_series(Series series) {
    if (series == SERIES_DISTANCE)
        return "The distance to the goal is known only on boards of up to 10 cells.";
    return series == SERIES_TEMPERATURE ? "Only annealing has a temperature."
                                        : "There is no h to chart: it takes a heuristic and, "
                                          "beyond 10 cells, a search that goes by h alone.";
}

const char *views_figure_why_not(const Model *model, PictureSpec picture) {
    const View view = {.model = model, .race = model_race(model)};
    if (picture.of == PICTURE_OF_SCREEN || picture.of == PICTURE_OF_BOARD)
        return NULL;
    if (race_is_ruled_out(view.race))
        return "This board cannot reach the goal, so there is no search to draw.";
    for (int i = 0; i < view.race->lane_count; i++) {
        if (view.race->lanes[i].running.is_fast)
            return "A fast search, as Auto is on this board, records no map and no chart. Choose "
                   "another.";
    }
    if (picture.has_series && !chart_has_series(&view, picture.series))
        return why_no_series(picture.series);
    return NULL;
}
