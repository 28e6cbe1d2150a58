/* The study's table: a row for each solution length, and a column for each search. */
#include "tilescope/study/wording.h"
#include "views/common/lanes.h"
#include "views/study/study.h"

#include <math.h>

static const float HEADING_HEIGHT = 56;
static const float LOWEST_ROW = 21;
static const float TALLEST_ROW = 36;
static const float PAGER_HEIGHT = 26;
static const float LENGTH_WIDTH = 40;
static const float BOARDS_WIDTH = 48;
static const float MARK_WIDTH = 8;

typedef struct {
    Rect length, boards, searches;
} Columns;

static Columns columns_of(Rect row) {
    const Rect length = cut_left(&row, LENGTH_WIDTH + 4, 0);
    const Rect boards = cut_left(&row, BOARDS_WIDTH, 8);
    return (Columns){length, boards, row};
}

/* Without the room for a mark, so that marked figures line up with the others. */
static Rect search_column(const View *view, Rect searches, int search) {
    Rect cell = rect_column(searches, search, view->race->lane_count, 2);
    cut_right(&cell, MARK_WIDTH, 0);
    return cell;
}

/* The longest form of one part of a search's name that fits. */
static Text part_to_fit(Ui *ui, Text (*part)(const SearchConfig *, NameForm),
                        const SearchConfig *config, Font font, float width) {
    NameForm form = NAME_FULL;
    while (form < NAME_SHORTEST && ui_width(ui, font, part(config, form).text) > width)
        form++;
    return part(config, form);
}

/* The algorithm over its choices. A title too wide for its column takes their line if that is free.
 */
static void search_heading(const View *view, Rect rect, int search) {
    Ui *ui = view->ui;
    const SearchConfig *config = &view->race->lanes[search].config;
    const Text name = config_text(config);
    ui_touch(ui, (Control){"study column", search, .tip = name.text, .skips_focus = true}, rect);
    const Rect top = cut_top(&rect, 20, 0);
    lane_badge(view, (Point){rect_right(top) - 7, top.y + 9}, 7, search);
    const Font least = {FACE_BOLD, 10};
    const Text choices =
        part_to_fit(ui, config_name_choices, config, (Font){FACE_REGULAR, 10}, rect.w);
    const char *title = config->algorithm->title;
    const char *gap = strpbrk(title, " -");
    const Rect upper = cut_top(&rect, 16, 0);
    const Rect lower = cut_top(&rect, 16, 0);
    if (choices.text[0] == '\0' && gap && ui_width(ui, FONT_CAPTION, title) > upper.w) {
        const Text first = text_of("%.*s", (int)(gap - title) + (*gap == '-'), title);
        if (max_float(ui_width(ui, least, first.text), ui_width(ui, least, gap + 1)) <= upper.w) {
            ui_label(ui, upper, FONT_CAPTION, view->theme->text, ALIGN_RIGHT, first.text);
            ui_label(ui, lower, FONT_CAPTION, view->theme->text, ALIGN_RIGHT, gap + 1);
            return;
        }
    }
    ui_label(ui, upper, FONT_CAPTION, view->theme->text, ALIGN_RIGHT,
             part_to_fit(ui, config_name_title, config, least, upper.w).text);
    ui_label(ui, lower, FONT_SMALL, view->theme->text_dim, ALIGN_RIGHT, choices.text);
}

static void heading_row(const View *view, Rect rect) {
    const Colour dim = view->theme->text_dim;
    const Columns names = columns_of((Rect){rect.x, rect.y + 36, rect.w, 16});
    ui_label(view->ui, names.length, FONT_SMALL, dim, ALIGN_RIGHT, "length");
    ui_label(view->ui, names.boards, FONT_SMALL, dim, ALIGN_RIGHT, "boards");
    for (int search = 0; search < view->race->lane_count; search++)
        search_heading(view, search_column(view, columns_of(rect).searches, search), search);
    canvas_fill(view->canvas, (Rect){rect.x, rect_bottom(rect), rect.w, 1}, view->theme->line);
}

static Figure mean_to_fit(const View *view, const StudyCell *cell, float width) {
    const Measure measure = view->model->study.choices.measure;
    const double mean = study_cell_mean(cell, measure);
    const Figure full = measure_figure(measure, mean);
    const bool fits = ui_width(view->ui, FONT_AXIS, full.text) <= width;
    return fits || measure == MEASURE_SECONDS || measure == MEASURE_SOLVED ? full
                                                                           : figure_compact(mean);
}

static void draw_cell(const View *view, Rect rect, const StudyRow *row, int search, Font digits) {
    const Theme *theme = view->theme;
    const StudyCell *cell = &row->cells[search];
    const Measure measure = view->model->study.choices.measure;
    const CellStatus status =
        study_cell_is_whole(row, search, measure) ? CELL_SOLVED : study_cell_status(row, search);
    const bool has_failed = status == CELL_LIMIT || status == CELL_STUCK;
    Colour ink = status == CELL_SOLVED ? theme->text : theme->text_dim;
    if (has_failed)
        ink = theme->warning;
    if (study_cell_boards(cell, measure) == 0) {
        ui_label(view->ui, rect, FONT_SMALL, ink, ALIGN_RIGHT,
                 has_failed || status == CELL_SKIPPED ? cell_status_name(status) : NO_FIGURE.text);
        return;
    }
    ui_label(view->ui, rect, digits, ink, ALIGN_RIGHT, mean_to_fit(view, cell, rect.w).text);
    if (has_failed || (status != CELL_SOLVED && !study_state_is_running(&view->model->study))) {
        ui_label(view->ui, (Rect){rect_right(rect), rect.y - 2, MARK_WIDTH, rect.h}, FONT_BODY, ink,
                 ALIGN_RIGHT, "*");
    }
}

/* Returns whether it has the pointer or the focus. */
static bool table_row(const View *view, Rect rect, int index) {
    Ui *ui = view->ui;
    const StudyScreenState *study = &view->model->study;
    const StudyRow *row = &study->report.table.rows[index];
    const Text tip = study_row_text(view, row);
    const Touch touch = ui_touch(ui, (Control){"study row", index, .tip = tip.text}, rect);
    const bool is_in_hand = study_state_is_running(study) && index == study->report.table.rows_done;
    ui_face(ui, touch, rect, !is_in_hand);
    const Font digits = {FACE_MONO, rect.h > 30 && rect.w > 400 ? 14 : 12};
    const Columns columns = columns_of(rect);
    ui_label(ui, columns.length, digits, view->theme->text, ALIGN_RIGHT,
             figure_count(row->length).text);
    ui_label(ui, columns.boards, digits, view->theme->text_dim, ALIGN_RIGHT,
             (row->is_dealt ? figure_count(row->boards) : NO_FIGURE).text);
    for (int search = 0; search < view->race->lane_count; search++)
        draw_cell(view, search_column(view, columns.searches, search), row, search, digits);
    return touch.hovered || touch.focused;
}

/* The rows on show, of a table that may be longer. */
typedef struct {
    int first, count, total;
} Page;

static void pager(const View *view, Rect buttons, Rect rows, Page page) {
    Ui *ui = view->ui;
    const Control back = {"shorter rows", .tip = "Show the rows above.",
                          .disabled_why = page.first == 0 ? "This is the first row." : NULL};
    const Control on = {"longer rows", .tip = "Show the rows below.",
                        .disabled_why =
                            page.first + page.count == page.total ? "This is the last row." : NULL};
    int first = page.first;
    if (ui_button(ui, back, cut_left(&buttons, 68, 4), "Shorter"))
        first -= page.count;
    if (ui_button(ui, on, cut_right(&buttons, 68, 4), "Longer"))
        first += page.count;
    first += ui_take_scroll(ui, rows, 1);
    ui_label(ui, buttons, FONT_SMALL, view->theme->text_dim, ALIGN_CENTRE,
             text_of("%d–%d of %d", page.first + 1, page.first + page.count, page.total).text);
    if (first != page.first) {
        StudyChoices choices = view->model->study.choices;
        choices.first_row = clamp_int(first, 0, page.total - page.count);
        study_choose(view, &choices);
    }
}

int study_grid(const View *view, Rect rect) {
    const StudyScreenState *study = &view->model->study;
    view_panel(view, rect);
    rect = rect_inset(rect, view->spacing->gap, view->spacing->gap);
    heading_row(view, cut_top(&rect, HEADING_HEIGHT, 5));
    const int total = study->report.table.row_count;
    Page page = {0, total, total};
    if ((float)total * LOWEST_ROW > rect.h) {
        const Rect buttons = cut_bottom(&rect, PAGER_HEIGHT, 4);
        page.count = (int)(rect.h / LOWEST_ROW);
        page.first = clamp_int(study->choices.first_row, 0, total - page.count);
        pager(view, buttons, rect, page);
    }
    const float height = min_float(rect.h / (float)max_int(page.count, 1), TALLEST_ROW);
    int marked = NO_ROW;
    for (int row = page.first; row < page.first + page.count; row++) {
        if (table_row(view, cut_top(&rect, height, 0), row))
            marked = row;
    }
    return marked;
}
