/* Many boards at once: how cost grows with solution length, or how good each heuristic is. */
#include "tilescope/search/cost_wording.h"
#include "tilescope/study/wording.h"
#include "views/screens.h"
#include "views/study/study.h"

static void part_tabs(const View *view, Rect *row) {
    static const RuleWords parts[STUDY_PART_COUNT] = {
        [STUDY_PART_COST] = {.title = "Search cost",
                             .summary =
                                 "How each algorithm's cost grows with the solution's length."},
        [STUDY_PART_ACCURACY] = {.title = "Heuristic accuracy",
                                 .summary =
                                     "Is a heuristic admissible, consistent, better than another?"},
    };
    StudyChoices choices = view->model->study.choices;
    const StudyPart shown = choices.part;
    for (StudyPart part = 0; part < STUDY_PART_COUNT; part++) {
        const Control control = {"study part", (int)part, .tip = parts[part].summary};
        const Rect tab = cut_left(row, ui_button_width(view->ui, parts[part].title) + 8, 6);
        if (ui_option(view->ui, control, tab, parts[part].title, part == shown)) {
            choices.part = part;
            study_choose(view, &choices);
        }
    }
}

static void measure_choice(const View *view, Rect rect) {
    StudyChoices choices = view->model->study.choices;
    MenuItems list = {.current = 0};
    Measure offered[MEASURE_COUNT];
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (measure == choices.measure)
            list.current = list.count;
        else if (measure == MEASURE_COST && !model_has_costs(view->model))
            continue;
        offered[list.count] = measure;
        menu_add(&list, measure_words[measure].title)->tip = measure_words[measure].summary;
    }
    const RuleWords *words = &measure_words[choices.measure];
    const Text tip = text_of("What the table and the chart show. %s", words->summary);
    const int chosen = ui_select(view->ui, (Control){"measure", .tip = tip.text}, rect,
                                 text_of("Show: %s", words->title).text, &list);
    if (chosen >= 0) {
        choices.measure = offered[chosen];
        study_choose(view, &choices);
    }
}

/* A study shows no board with price tags, so its heading names the costs. */
static void costs_button(const View *view, Rect *row) {
    const Text tip = costs_sentence(&view->model->costs);
    const char *label =
        row->w >= ui_button_width(view->ui, "Priced moves") ? "Priced moves" : "Costs";
    const Rect rect = cut_right(row, min_float(row->w, ui_button_width(view->ui, label)), 0);
    if (ui_button(view->ui, (Control){"study costs", .tip = tip.text}, rect, label))
        view_show_panel(view, PANEL_COSTS, 0);
}

static void heading(const View *view, Rect rect) {
    view_panel(view, rect);
    const float height = view->spacing->control_height;
    Rect row = rect_middle(rect_inset(rect, (rect.h - height) / 2, 0), height);
    part_tabs(view, &row);
    if (view->model->study.choices.part == STUDY_PART_COST) {
        measure_choice(view,
                       cut_right(&row, ui_dropdown_width(view->ui, "Show: Nodes generated"), 6));
    } else {
        accuracy_against_choice(view, cut_right(&row, model_has_costs(view->model) ? 246 : 270, 6));
    }
    if (model_has_costs(view->model))
        costs_button(view, &row);
}

static void commentary(const View *view, Rect *rest, const char *text) {
    const Spacing *spacing = view->spacing;
    const Rect rect = cut_bottom(rest, spacing->control_height + 20, spacing->gap);
    view_panel(view, rect);
    ui_paragraph_middle(view->ui, rect_inset(rect, spacing->padding, 3),
                        (Font){FACE_REGULAR, rect.w > 800 ? 15 : 14}, view->theme->text, text);
}

static void cost(const View *view, Rect rect) {
    commentary(view, &rect, study_commentary(view).text);
    const float share = 0.2F + 0.09F * (float)view->race->lane_count;
    const float least = max_float(128 + 65 * (float)view->race->lane_count, 250);
    const Rect grid = cut_left(&rect, max_float(rect.w * share, least), view->spacing->gap);
    study_chart(view, rect, study_grid(view, grid));
}

void study_without_audit(const View *view, Rect rect) {
    Ui *ui = view->ui;
    const Point centre = rect_centre(view_panel(view, rect));
    const Rect line = rect_around(centre, rect.w, 24);
    const BoardSize size = view->model->goal_board.size;
    const AccuracyState *state = &view->model->study.accuracy;
    if (state->set && !state->is_auditing) {
        ui_paragraph_middle(
            ui, rect_inset(rect, 40, 0), FONT_BODY, view->theme->warning,
            text_of("This heuristic cannot be judged: %s", state->set->failure.text).text);
        return;
    }
    if (space_is_enumerable(size)) {
        ui_label(ui, line, FONT_BODY, view->theme->text_dim, ALIGN_CENTRE,
                 state->is_auditing ? "Measuring every board…"
                                    : "There is not enough memory to list the boards.");
        return;
    }
    const Text why = text_of("The %d × %d has too many boards to know every true distance.",
                             size.columns, size.rows);
    ui_label(ui, line, FONT_BODY, view->theme->text, ALIGN_CENTRE, why.text);
    const Control control = {"enumerable size", .tip = "Any size of up to 10 cells will do."};
    const Rect button =
        rect_around((Point){centre.x, centre.y + 44}, 150, view->spacing->control_height);
    if (ui_button(ui, control, button, "Switch to 3 × 3"))
        view_emit(view, (Command){.kind = COMMAND_SET_SIZE, .size = {3, 3}});
}

static void accuracy(const View *view, Rect rect) {
    if (!view->model->study.accuracy.audit) {
        study_without_audit(view, rect);
        return;
    }
    verdict_cards(view, &rect);
    accuracy_plot(view, rect);
}

void study_screen(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    const bool shows_cost = view->model->study.choices.part == STUDY_PART_COST;
    const Rect side = cut_left(&rect, clamp_float(rect.w * 0.22F, 236, 300), spacing->gap);
    heading(view, cut_top(&rect, spacing->control_height + 14, spacing->gap));
    (shows_cost ? study_setup : accuracy_figures)(view, side);
    (shows_cost ? cost : accuracy)(view, rect);
}
