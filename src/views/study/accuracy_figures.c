/* The accuracy part's left column: a heuristic and a weight, and how they fare. */
#include "views/common/board_view.h"
#include "views/study/study.h"

static const float CAPTION_HEIGHT = 26;
static const float LARGEST_BOARD = 210;
static const float TALLEST_BAR_ROW = 42;

static void choices_rows(const View *view, Rect *rest) {
    Ui *ui = view->ui;
    const Spacing *spacing = view->spacing;
    StudyChoices choices = view->model->study.choices;
    view_caption(view, cut_top(rest, CAPTION_HEIGHT, spacing->control_gap), "Heuristic");
    MenuItems list = {.current = choices.heuristic};
    for (int i = 0; i < heuristic_count(); i++)
        menu_add(&list, heuristic_at(i)->title)->tip = heuristic_at(i)->summary;
    const Heuristic *heuristic = heuristic_at(choices.heuristic);
    const Control menu = {"audited heuristic", .tip = heuristic->summary, .key = "[ ]"};
    const int chosen =
        ui_select(ui, menu, cut_top(rest, spacing->control_height, 4), heuristic->title, &list);
    if (chosen >= 0)
        choices.heuristic = chosen;
    const Control weight = {"audited weight", .tip =
                                                  "Multiplies the estimate, as weighted A* does. "
                                                  "Try 1.25 to see a board overestimated."};
    if (ui_number(ui, weight, cut_top(rest, spacing->control_height, spacing->gap), "Weight",
                  (NumberRange){0, MAX_WEIGHT, 0.25, false}, &choices.weight) ||
        chosen >= 0)
        study_choose(view, &choices);
}

static Statistic verdict(const View *view, const char *name, const char *tip, bool holds) {
    return (Statistic){.name = name,
                       .tip = tip,
                       .figure = holds ? (Figure){"yes"} : (Figure){"no"},
                       .colour = holds ? view_hue(view, HUE_MINT) : view->theme->warning};
}

static void statistics(const View *view, Rect *rest, const Audit *audit) {
    const Statistic all[] = {
        {"Mean error", NULL, "How far the estimate is from the true distance, over every board.",
         figure_cost(audit->mean_error), 0},
        {"Mean estimate", NULL, "Over every board that can reach the goal.",
         figure_cost(audit->mean_h), 0},
        verdict(view, "Admissible", "No board's estimate is above its true distance.",
                audit_is_admissible(audit)),
        verdict(view, "Consistent", "No move changes the estimate by more than its cost of 1.",
                audit_is_consistent(audit)),
    };
    const Rect block = cut_top(rest, 2 * (view->spacing->control_height + 18), view->spacing->gap);
    for (int i = 0; i < COUNT_OF(all); i++) {
        view_statistic(view, rect_column(rect_row(block, i / 2, 2, 0), i % 2, 2, 8), &all[i],
                       FONT_FIGURE, ALIGN_LEFT);
    }
}

static void worst_board(const View *view, Rect rect, const Audit *audit) {
    view_caption(view, cut_top(&rect, CAPTION_HEIGHT, 0), "Overestimated most");
    const Text text =
        text_of("It needs %s, but gets %s.", text_counted(audit->worst_distance, "move").text,
                figure_cost(audit->worst_h).text);
    ui_label(view->ui, cut_top(&rect, 20, view->spacing->control_gap), FONT_BODY, view->theme->text,
             ALIGN_LEFT, text.text);
    board_view_still(view, cut_top(&rect, min_float(rect.h, LARGEST_BOARD), 0), &audit->worst);
}

static void error_bars(const View *view, Rect rect, const Audit *audits, int chosen) {
    const Theme *theme = view->theme;
    view_caption(view, cut_top(&rect, CAPTION_HEIGHT, 2), "Mean error of each");
    const float height = min_float(rect.h / (float)heuristic_count(), TALLEST_BAR_ROW);
    for (int i = 0; i < heuristic_count(); i++) {
        Rect row = cut_top(&rect, height, 0);
        Rect labels = cut_top(&row, 17, 0);
        const Colour ink = i == chosen ? theme->text : theme->text_dim;
        ui_label(view->ui, cut_right(&labels, 50, 4), FONT_FIGURE_SMALL, ink, ALIGN_RIGHT,
                 text_of("%.2f", audits[i].mean_error).text);
        ui_label(view->ui, labels, FONT_SMALL, ink, ALIGN_LEFT, heuristic_at(i)->title);
        ui_draw_track(view->ui, cut_top(&row, 10, 0),
                      (float)(audits[i].mean_error / audits[i].mean_distance),
                      i == chosen ? view_hue(view, HUE_MINT) : theme->text_dim);
    }
}

void accuracy_figures(const View *view, Rect rect) {
    const StudyScreenState *study = &view->model->study;
    view_panel(view, rect);
    rect = rect_inset(rect, view->spacing->gap, view->spacing->control_gap + 2);
    choices_rows(view, &rect);
    if (!study->audits)
        return;
    const Audit *audit = &study->audits[study->choices.heuristic];
    statistics(view, &rect, audit);
    if (audit_is_admissible(audit))
        error_bars(view, rect, study->audits, study->choices.heuristic);
    else
        worst_board(view, rect, audit);
}
