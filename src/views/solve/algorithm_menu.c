/* The Solve screen's left column: every algorithm, and the choices for the one selected. */
#include "tilescope/search/cost_wording.h"
#include "views/common/lanes.h"
#include "views/solve/solve.h"

#include "tilescope/search/custom.h"

static const float TALLEST_ROW = 31;

/* The list needs the room of the lower caption if it would be any shorter than this. */
static const float LEAST_LIST_HEIGHT = 400;

/* Auto has the row after those of the table of algorithms. */
static const Algorithm *row_algorithm(int index) {
    return index < algorithm_count() ? algorithm_at(index) : &algorithm_auto;
}

static void algorithm_row(const View *view, Rect row, int index) {
    Ui *ui = view->ui;
    const Theme *theme = view->theme;
    SearchConfig config = view->race->lanes[0].config;
    const bool is_chosen = config.algorithm == row_algorithm(index);
    config.algorithm = row_algorithm(index);
    const Text tip = algorithm_sentence(&config, &view->model->goal_board);
    const SearchConfig sized = config_for_size(&config, view->model->start.size);
    const Touch touch = ui_touch(
        ui, (Control){"algorithm", index, .tip = tip.text, .key = "[ ]", .is_in_list = true}, row);
    ui_face(ui, touch, row, !is_chosen);
    if (is_chosen) {
        canvas_rounded(view->canvas, rect_middle((Rect){row.x, row.y, 3, row.h}, row.h * 0.58F),
                       1.5F, view_hue(view, config.algorithm->hue));
    }
    Rect text = rect_inset(row, view->spacing->control_gap + 2, 0);
    cut_left(&text, 3, 0);
    const SearchConfig checked = config_as_checked(&sized, &view->model->goal_board);
    const char *guarantee = config_guarantee_word(&checked);
    if (guarantee)
        text.w -= ui_label(ui, text, FONT_TINY, theme->text_dim, ALIGN_RIGHT, guarantee) + 4;
    ui_label(ui, text, is_chosen ? FONT_STRONG : FONT_BODY, theme->text, ALIGN_LEFT,
             config.algorithm->title);
    if (touch.activated && !is_chosen)
        view_configure(view, 0, &config);
}

static void algorithm_list(const View *view, Rect rect) {
    const float rows = (float)(algorithm_count() + 1 + FAMILY_COUNT);
    const float row_height = min_float(TALLEST_ROW, rect.h / rows);
    const float spare = rect.h - row_height * rows;
    for (int family = 0; family < FAMILY_COUNT; family++) {
        view_caption(view, rect_inset(cut_top(&rect, row_height, 0), view->spacing->control_gap, 0),
                     family_titles[family]);
        for (int i = 0; i <= algorithm_count(); i++) {
            if ((int)row_algorithm(i)->family == family)
                algorithm_row(view, cut_top(&rect, row_height, 0), i);
        }
        cut_top(&rect, min_float(spare / FAMILY_COUNT, 10), 0);
    }
}

static void rules_button(const View *view, Rect rect) {
    const SearchConfig *config = &view->race->lanes[0].config;
    const Control control = {"rules",
                             .tip =
                                 "Move order, goal test, duplicates and ties: the small rules that "
                                 "change the counts. Look here if your own count differs.",
                             .disabled_why = rules_why_not(config)};
    const Text rules = text_of("Rules: %s, %s", move_order_text(config->order).text,
                               duplicates_words[config_duplicates(config)].name);
    const char *label = control.disabled_why ? "No rules to set" : rules.text;
    if (ui_dropdown(view->ui, control, rect, label).activated)
        view_show_panel(view, PANEL_RULES, 0);
}

void algorithm_menu(const View *view, Rect rect) {
    const float gap = view->spacing->control_gap;
    const float height = view->spacing->control_height;
    view_panel(view, rect);
    rect = rect_inset(rect, gap, gap);
    Rect choices = rect_inset(cut_bottom(&rect, 3 * height + 2.5F * gap, gap / 2), gap / 2, 0);
    if (rect.h - 26 >= LEAST_LIST_HEIGHT)
        view_caption(view, rect_inset(cut_bottom(&rect, 22, 4), gap, 0), "Heuristic and rules");
    algorithm_list(view, rect);
    heuristic_control(view, cut_top(&choices, height, gap), 0);
    parameter_control(view, cut_top(&choices, height, gap), 0);
    rules_button(view, cut_top(&choices, height, gap));
}
