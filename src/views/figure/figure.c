#include "views/figure/figure.h"

#include "tilescope/search/cost_wording.h"
#include "views/common/board_view.h"
#include "views/common/lanes.h"
#include "views/map/map.h"

static const float MARGIN = 14;
static const float GAP = 16;
static const float LINE = 18;
static const float HEADING = 40;
static const float NARROWEST_HEADING = 220;
static const float BADGE_RADIUS = 8;
static const float GOAL_COLUMN = 136;

/* Width to height, of a map with its words. */
static const float MAP_SHAPE = 1;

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
    Rect lines = cut_top(rect, 2 * LINE, HEADING - 2 * LINE);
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

/* ---- A cell for each lane ---- */

typedef struct {
    int columns, rows;
    Point figure; /* the size of each, below its heading */
} Cells;

/* The grid that leaves the most room for figures of that width to height. */
static Cells cells_in(const View *view, Rect rect, float shape) {
    const int count = view->race->lane_count;
    Cells best = {1, count, {0, 0}};
    for (int columns = 1; columns <= count; columns++) {
        const int rows = (count + columns - 1) / columns;
        const Rect cell = rect_row(rect_column(rect, 0, columns, GAP), 0, rows, GAP);
        const float width = min_float(cell.w, (cell.h - HEADING) * shape);
        if (width > best.figure.x)
            best = (Cells){columns, rows, {width, width / shape}};
    }
    return best;
}

static float cells_height(Cells cells) {
    return (float)cells.rows * (HEADING + cells.figure.y + GAP) - GAP;
}

static Rect cell_of(Cells cells, Rect rect, int lane) {
    return rect_row(rect_column(rect, lane % cells.columns, cells.columns, GAP),
                    lane / cells.columns, cells.rows, GAP);
}

/* ---- The board ---- */

/* The swatch lies on a board's background, since a tile may have the colour of the picture's. */
static void tile_legend_row(const View *view, Rect *rect, Colour colour, const char *meaning) {
    Rect row = cut_top(rect, LINE, 0);
    const Rect swatch = rect_middle(cut_left(&row, LINE - 4, 5), LINE - 4);
    canvas_rounded(view->canvas, swatch, 3, view->theme->well);
    canvas_rounded(view->canvas, rect_inset(swatch, 2, 2), 2, colour);
    ui_label(view->ui, row, FONT_SMALL, view->theme->text_dim, ALIGN_LEFT, meaning);
}

static void tile_legend(const View *view, Rect *rect) {
    const Race *race = view->race;
    tile_legend_row(view, rect, view->theme->tile_home, "on its goal cell");
    tile_legend_row(view, rect, view->theme->tile, "off its goal cell");
    if (race_is_at_start(race) && !model_shows_hand(view->model))
        return;
    for (int i = 0; i < race->lane_count; i++)
        tile_legend_row(view, rect, view_hue(view, race->lanes[i].hue),
                        race->lane_count > 1 ? text_of("moved last in %d", i + 1).text
                                             : "moved last");
}

static void goal_column(const View *view, Rect rect) {
    const Model *model = view->model;
    const BoardSize size = model->start.size;
    ui_label(view->ui, cut_top(&rect, LINE, HEADING - LINE), FONT_STRONG, view->theme->text,
             ALIGN_LEFT, "Goal");
    const Rect frame = grid_in(view, (Rect){0, 0, rect.w, rect.w * 1.6F}, size).frame;
    Rect room = cut_top(&rect, frame.h + 1, GAP / 2);
    room.w = frame.w + 1;
    board_view_goal(view, room);
    if (!tile_style_picture(&model->tile_style))
        tile_legend(view, &rect);
    cut_top(&rect, GAP / 2, 0);
    if (model_has_costs(model))
        ui_paragraph(view->ui, rect, FONT_SMALL, view->theme->text_dim,
                     costs_sentence(&model->costs).text);
}

/* The goal stays beside the boards, and all of them in the middle of the picture. */
static void board_figure(const View *view, Rect whole) {
    const BoardSize size = view->model->start.size;
    const Rect room = {0, 0, whole.w - GOAL_COLUMN - GAP, whole.h};
    const Cells cells = cells_in(view, room, (float)size.columns / (float)size.rows);
    const float width = (float)cells.columns * (max_float(cells.figure.x, NARROWEST_HEADING) + GAP);
    Rect rect = rect_around(rect_centre(whole), min_float(whole.w, width + GOAL_COLUMN),
                            cells_height(cells));
    Rect column = cut_right(&rect, GOAL_COLUMN, GAP);
    column.h = rect_bottom(whole) - column.y;
    goal_column(view, column);
    for (int i = 0; i < view->race->lane_count; i++) {
        const Lane *lane = &view->race->lanes[i];
        Rect cell = cell_of(cells, rect, i);
        lane_heading(view, &cell, i, board_status_text(view, lane).text);
        cell.w = cells.figure.x;
        lane_board_view(view, cell, lane);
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
    const Cells cells = cells_in(view, rect, MAP_SHAPE);
    if (model_is_enumerable(model) && !model->is_map_enlarged)
        rect = rect_middle(rect, cells_height(cells));
    for (int i = 0; i < view->race->lane_count; i++) {
        Rect cell = cell_of(cells, rect, i);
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
        const Rect row = cut_top(&rect, HEADING, 0);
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
