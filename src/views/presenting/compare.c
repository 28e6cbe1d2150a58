/* Compare, presented: a column for each lane. Its figures line up across the lanes, so at the end
 * they are the table of results, with the best of each row marked. */
#include "tilescope/model/race/lineup.h"
#include "views/common/board_view.h"
#include "views/common/lanes.h"
#include "views/map/map.h"
#include "views/presenting/presenting.h"

static const float LEAST_WIDTH_FOR_LEGEND = 200;
static const float LEAST_HEIGHT_FOR_LEGEND = 160;

/* Roughly, of the dots of a 3x3, and of what stands under them. */
static const float MAP_ASPECT = 1.8F;
static const float MAP_LABELS_HEIGHT = 50;

static Statistic solution_figure(const View *view, const Lane *lane, RaceColumn column,
                                 float width) {
    const SearchResult *result = &lane->result;
    Statistic statistic = {column == COLUMN_MOVES ? "moves" : "cost", .figure = NO_FIGURE};
    if (!race_lane_is_over(view->race, lane))
        return statistic;
    if (result->status == SEARCH_SOLVED) {
        statistic.figure =
            presenting_count(column == COLUMN_MOVES ? result->path.length : result->cost, width);
    } else if (column == COLUMN_MOVES) {
        statistic.figure = result->status == SEARCH_LIMIT   ? (Figure){"limit"}
                           : result->status == SEARCH_STUCK ? (Figure){"stuck"}
                                                            : (Figure){"none"};
        statistic.colour = view->theme->warning;
    }
    return statistic;
}

static void figure_row(const View *view, Rect row, const Lane *lane, RaceColumn column) {
    Ui *ui = view->ui;
    const Font name_font = row.w > 190 ? FONT_PRESENTED_NAME : FONT_BODY;
    const Rect name = cut_left(&row, ui_width(ui, name_font, "nodes held"), 2);
    const float width = row.w - 4;
    Statistic statistic = presenting_expanded(lane, width);
    if (column == COLUMN_PEAK_HELD)
        statistic = presenting_held(view, lane, width);
    else if (column != COLUMN_EXPANDED)
        statistic = solution_figure(view, lane, column, width);
    ui_label(ui, name, name_font, view->theme->text_dim, ALIGN_LEFT, statistic.name);
    const Font font = {FACE_MONO, row.w > 100 ? row.h - 6 : 20};
    Colour ink = statistic.colour ? statistic.colour : view->theme->text;
    if (race_is_search_over(view->race) && race_table_is_best(view->race, &lane->result, column)) {
        const float used = min_float(ui_width(ui, font, statistic.figure.text), width) + 8;
        canvas_rounded(view->canvas, (Rect){rect_right(row) - used, row.y + 1, used, row.h - 2}, 5,
                       view_hue(view, lane->hue));
        ink = theme_ink_on(view->theme, view_hue(view, lane->hue));
    }
    row.w = width;
    ui_label(ui, row, font, ink, ALIGN_RIGHT, statistic.figure.text);
}

static void figure_rows(const View *view, Rect *rest, const Lane *lane, float row_height) {
    const RaceColumn columns[] = {COLUMN_EXPANDED, COLUMN_PEAK_HELD, COLUMN_MOVES, COLUMN_COST};
    const int count =
        contours_are_shown(view) ? 1 : COUNT_OF(columns) - !model_has_costs(view->model);
    const Rect rows = cut_bottom(rest, row_height * (float)count, 4);
    for (int i = 0; i < count; i++)
        figure_row(view, rect_row(rows, i, count, 0), lane, columns[i]);
}

static void search_picture(const View *view, Rect rect, int lane) {
    if (view->race->lanes[lane].running.algorithm->kind == KIND_LOCAL) {
        ui_label(view->ui, cut_top(&rect, 18, 0), FONT_BODY, view->theme->text_dim, ALIGN_LEFT,
                 "h by expansion");
        chart_of_lane(view, rect, (ChartSpec){SERIES_ESTIMATE, false}, lane);
        return;
    }
    if ((rect.w >= LEAST_WIDTH_FOR_LEGEND && rect.h >= LEAST_HEIGHT_FOR_LEGEND) ||
        contours_are_shown(view))
        map_legend(view, &rect, lane);
    map_draw(view, rect, lane, MAP_WHOLE);
}

/* The map tells more than the board, which goes wherever it leaves the map larger. */
static void pictures(const View *view, Rect rect, int lane) {
    if (contours_are_shown(view)) { /* their legend needs the board's room */
        search_picture(view, rect, lane);
        return;
    }
    const float legible = 22 * (float)min_int(view->model->start.size.rows, 4);
    const float above = max_float(max_float(rect.h * 0.3F, legible),
                                  min_float(rect.h - rect.w * 0.75F, rect.w * 0.8F));
    const float beside = max_float(min_float(rect.w * 0.3F, rect.h), legible);
    const bool is_beside = min_float(rect.w - beside, (rect.h - MAP_LABELS_HEIGHT) * MAP_ASPECT) >
                           min_float(rect.w, (rect.h - above - MAP_LABELS_HEIGHT) * MAP_ASPECT);
    const Rect board = is_beside ? cut_left(&rect, beside, 6) : cut_top(&rect, above, 6);
    lane_board_view(view, board, &view->race->lanes[lane]);
    search_picture(view, rect, lane);
}

static void lane_column(const View *view, Rect rect, int lane, float row_height) {
    view_panel(view, rect);
    Rect inside = rect_inset(rect, rect.w > 200 ? 12 : 6, 6);
    Rect name = cut_top(&inside, 30, 4);
    lane_badge(view, rect_centre(cut_left(&name, 20, 5)), 10, lane);
    presenting_name(view, name, lane);
    figure_rows(view, &inside, &view->race->lanes[lane], row_height);
    pictures(view, inside, lane);
}

/* The names in it are as long as keeps it to two lines. */
static Text commentary(const View *view, float width) {
    NameForm form = NAME_USUAL;
    Text text = race_commentary(view->race, form);
    while (form < NAME_SHORTEST &&
           ui_paragraph_size(view->ui, width, FONT_BODY, text.text).y > PRESENTED_TWO_LINES)
        text = race_commentary(view->race, ++form);
    const MemoryNote note = race_memory_note(view->race);
    if (race_is_search_over(view->race) && note.text.text[0] != '\0')
        text_append(&text, " %s", note.text.text);
    return text;
}

void presented_compare(const View *view, Rect rect) {
    const int count = view->race->lane_count;
    const bool is_low = presenting_is_low(rect);
    if (!is_low)
        presenting_sentence(view, &rect, commentary(view, rect.w - 2 * view->spacing->padding).text,
                            PRESENTED_TWO_LINES);
    for (int i = 0; i < count; i++)
        lane_column(view, rect_column(rect, i, count, view->spacing->gap), i, is_low ? 28 : 32);
}
