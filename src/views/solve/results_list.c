/* The results so far on this board: a few on the Solve screen, and all in a panel. */
#include "views/panels/panels.h"
#include "views/solve/solve.h"

static const float ROW_HEIGHT = 22;
static const float COLUMN_GAP = 12;

enum { MOVES, COST, EXPANDED, BRIEF_COLUMNS, ALL_COLUMNS = 7 };

static const struct {
    const char *title;
    float width;
} columns[ALL_COLUMNS] = {
    {"moves", 56},     {"cost", 56},   {"expanded", 72}, {"peak frontier", 96},
    {"peak held", 76}, {"memory", 64}, {"time", 76},
};

/* Where moves have prices, the brief list has the cost in place of the moves. */
static bool is_shown(const View *view, int column, int column_count) {
    return model_has_costs(view->model) ? column != MOVES || column_count == ALL_COLUMNS
                                        : column != COST;
}

static Figure cell_figure(const View *view, const PastResult *result, int column) {
    static const Figure endings[] = {
        [SEARCH_UNSOLVABLE] = {"none"}, [SEARCH_STUCK] = {"stuck"}, [SEARCH_LIMIT] = {"limit"}};
    const SearchCounters *counters = &result->counters;
    const float width = columns[column].width;
    const Figure figures[ALL_COLUMNS] = {
        result->status == SEARCH_SOLVED ? view_count_to_fit(view, result->length, width)
                                        : endings[result->status],
        result->status == SEARCH_SOLVED ? view_count_to_fit(view, result->cost, width)
                                        : endings[result->status],
        view_count_to_fit(view, counters->expanded, width),
        view_count_to_fit(view, counters->max_frontier, width),
        view_count_to_fit(view, counters->max_stored, width),
        figure_bytes(counters->peak_bytes),
        figure_seconds(counters->seconds),
    };
    return figures[column];
}

static void heading_row(const View *view, Rect *row, int column_count) {
    for (int column = column_count - 1; column >= 0; column--) {
        if (is_shown(view, column, column_count))
            ui_label(view->ui, cut_right(row, columns[column].width, COLUMN_GAP), FONT_SMALL,
                     view->theme->text_dim, ALIGN_RIGHT, columns[column].title);
    }
}

static void result_row(const View *view, Rect row, int index, int column_count) {
    Ui *ui = view->ui;
    const PastResult *result = &view->model->results.items[index];
    const Text name = config_text(&result->config);
    ui_touch(ui,
             (Control){"result", index + column_count * MAX_RESULTS, .tip = name.text,
                       .skips_focus = true},
             row);
    for (int column = column_count - 1; column >= 0; column--) {
        if (is_shown(view, column, column_count))
            ui_label(ui, cut_right(&row, columns[column].width, COLUMN_GAP), FONT_FIGURE_SMALL,
                     view->theme->text, ALIGN_RIGHT, cell_figure(view, result, column).text);
    }
    canvas_disc(view->canvas, rect_centre(cut_left(&row, 8, 7)), 4,
                view_hue(view, result->config.algorithm->hue));
    const Font font = {FACE_REGULAR, 13};
    ui_label(ui, row, font, view->theme->text, ALIGN_LEFT,
             view_search_name(view, &result->config, NAME_FULL, FONT_TINY, row.w).text);
}

float results_list_height(int rows) {
    return ROW_HEIGHT * (float)(rows + 1);
}

void results_list(const View *view, Rect rect) {
    const int count = view->model->results.count;
    Rect heading = cut_top(&rect, ROW_HEIGHT, 0);
    heading_row(view, &heading, BRIEF_COLUMNS);
    const Text title = text_of("Results (%d)", count);
    Rect button = {heading.x - 6, heading.y, ui_width(view->ui, FONT_CAPTION, "RESULTS (14)") + 26,
                   heading.h};
    const Control control = {"all results", .tip = "Every result on this board, in full."};
    const Touch touch = ui_touch(view->ui, control, button);
    ui_face(view->ui, touch, button, true);
    const float width = view_caption(view, heading, title.text);
    icon_draw(view->canvas, ICON_CARET, (Point){heading.x + width + 10, rect_centre(heading).y}, 12,
              view->theme->text_dim);
    if (touch.activated)
        view_show_panel(view, PANEL_RESULTS, 0);
    for (int i = 0; i < count && rect.h > ROW_HEIGHT - 1; i++)
        result_row(view, cut_top(&rect, ROW_HEIGHT, 0), i, BRIEF_COLUMNS);
}

void results_panel(const View *view) {
    const int count = view->model->results.count;
    Rect rect = panel_open(view, NULL, "Results on this board", 850, results_list_height(count));
    Rect heading = cut_top(&rect, ROW_HEIGHT, 0);
    heading_row(view, &heading, ALL_COLUMNS);
    for (int i = 0; i < count; i++)
        result_row(view, cut_top(&rect, ROW_HEIGHT, 0), i, ALL_COLUMNS);
}
