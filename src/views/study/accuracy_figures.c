/* The accuracy part's choices, and its left column: how the chosen heuristic fares on average, and
 * which others it dominates. */
#include "tilescope/study/verdict.h"
#include "views/common/lanes.h"
#include "views/study/study.h"

static const float CAPTION_HEIGHT = 26;
static const float TALLEST_ROW = 28;

static MenuItem *add_heuristic(const View *view, MenuItems *list, const Heuristic *heuristic) {
    MenuItem *item = menu_add(list, accuracy_title(view, heuristic, FONT_BODY, 220).text);
    item->tip = heuristic->summary;
    item->disabled_why = heuristic_why_not(heuristic, &view->model->goal_board);
    return item;
}

static bool heuristic_choice(const View *view, Rect rect, AccuracyChoices *choices) {
    const AccuracyState *state = &view->model->study.accuracy;
    MenuItems list = {.current = -1};
    for (int i = 0; i < accuracy_offer_count(state); i++) {
        add_heuristic(view, &list, accuracy_offer(state, i));
        if (accuracy_offer(state, i) == choices->heuristic)
            list.current = i;
    }
    heuristic_menu_add_own(&list);
    const Control menu = {"audited heuristic", .tip = choices->heuristic->summary, .key = "[ ]"};
    const Text title =
        accuracy_title(view, choices->heuristic, FONT_BODY, rect.w - UI_DROPDOWN_TRIM);
    const int chosen = ui_select(view->ui, menu, rect, title.text, &list);
    if (chosen >= accuracy_offer_count(state)) {
        heuristic_menu_choose_own(view, 0);
        return false;
    }
    if (chosen >= 0)
        choices->heuristic = accuracy_offer(state, chosen);
    return chosen >= 0;
}

static void choices_rows(const View *view, Rect *rest) {
    const float height = view->spacing->control_height;
    StudyChoices all = view->model->study.choices;
    AccuracyChoices *choices = &all.accuracy;
    const bool may_count_blank = choices->heuristic->counting_blank || choices->counts_blank;
    view_caption(view, cut_top(rest, CAPTION_HEIGHT, view->spacing->control_gap), "Heuristic");
    bool has_changed = heuristic_choice(view, cut_top(rest, height, 4), choices);
    const Control weight = {"audited weight",
                            .tip = "Multiplies every heuristic here, as weighted A* does. Try 1.5 "
                                   "to see a board overestimated."};
    has_changed |= ui_number(view->ui, weight, cut_top(rest, height, 4), "Weight",
                             (NumberRange){0, MAX_WEIGHT, 0.25, false}, &choices->weight);
    const Control blank = {"audited blank",
                           .tip = "Misplaced tiles, Euclidean and Manhattan distance then take the "
                                  "blank for a tile. It is a common slip."};
    if (may_count_blank && ui_toggle(view->ui, blank, cut_top(rest, height, 4), "Count the blank",
                                     choices->counts_blank)) {
        choices->counts_blank = !choices->counts_blank;
        has_changed = true;
    }
    if (has_changed)
        study_choose(view, &all);
}

static void plot_against(const View *view, const Heuristic *heuristic) {
    StudyChoices choices = view->model->study.choices;
    choices.accuracy.against = heuristic;
    study_choose(view, &choices);
}

void accuracy_against_choice(const View *view, Rect rect) {
    const AccuracyState *state = &view->model->study.accuracy;
    if (!state->audit)
        return;
    const Heuristic *chosen = view->model->study.choices.accuracy.heuristic;
    const Heuristic *against = state->against ? accuracy_offer_of(state, state->against) : NULL;
    const char *truth = state->audit->has_unit_costs ? "the true distance" : "the true cost";
    MenuItems list = {.current = 0};
    menu_add(&list, text_capitalised(truth).text);
    for (int i = 0; i < accuracy_offer_count(state); i++) {
        MenuItem *item = add_heuristic(view, &list, accuracy_offer(state, i));
        if (accuracy_offer(state, i) == chosen)
            item->disabled_why = "This is the heuristic that is plotted.";
        if (accuracy_offer(state, i) == against)
            list.current = i + 1;
    }
    const float room = rect.w - UI_DROPDOWN_TRIM - ui_width(view->ui, FONT_BODY, "Against: ");
    const Text label = text_of(
        "Against: %s", against ? accuracy_title(view, against, FONT_BODY, room).text : truth);
    const Control control = {"plot against", .tip = "What the plot compares the heuristic with."};
    const int item = ui_select(view->ui, control, rect, label.text, &list);
    if (item >= 0)
        plot_against(view, item == 0 ? NULL : accuracy_offer(state, item - 1));
}

static void statistics(const View *view, Rect rect, const Audit *audit) {
    const Statistic all[] = {
        {"Mean estimate", NULL, "Over every board that can reach the goal.",
         accuracy_mean(audit->mean_h), 0},
        {"Mean error", NULL, "How far the estimate is from the truth, over every board.",
         accuracy_mean(audit->mean_error), 0},
    };
    for (int i = 0; i < COUNT_OF(all); i++)
        view_statistic(view, rect_column(rect, i, 2, 8), &all[i], FONT_FIGURE, ALIGN_LEFT);
}

/* ---- The other heuristics ---- */

typedef enum { ABOVE, EQUAL, BELOW, CROSSING, STANDING_COUNT } Standing;

static Standing standing_of(const AccuracyState *state, int other) {
    const Audit *audits = state->set->audits;
    const int own = (int)(state->audit - audits);
    if (audit_dominates(audits, own, other))
        return audit_dominates(audits, other, own) ? EQUAL : ABOVE;
    return audit_dominates(audits, other, own) ? BELOW : CROSSING;
}

static bool stands(const AccuracyState *state, int other, Standing standing) {
    return &state->set->audits[other] != state->audit && standing_of(state, other) == standing;
}

static void other_row(const View *view, Rect row, int index) {
    Ui *ui = view->ui;
    const AccuracyState *state = &view->model->study.accuracy;
    const Audit *other = &state->set->audits[index];
    const bool is_plotted = other == state->against;
    const Text tip = text_of("%s Click to plot against %s.", verdict_line(other).text,
                             is_plotted ? "the truth again" : "it");
    const Touch touch =
        ui_touch(ui, (Control){"other heuristic", index, .tip = tip.text, .is_in_list = true}, row);
    ui_face(ui, touch, row, !is_plotted);
    row = rect_inset(row, 6, 0);
    ui_label(ui, cut_right(&row, 64, 4), FONT_FIGURE_SMALL, view->theme->text_dim, ALIGN_RIGHT,
             accuracy_mean(other->mean_error).text);
    ui_label(ui, row, FONT_SMALL, view->theme->text, ALIGN_LEFT,
             accuracy_audit_title(view, other, FONT_SMALL, row.w).text);
    if (touch.activated)
        plot_against(view, is_plotted ? NULL : accuracy_offer_of(state, other));
}

static void others(const View *view, Rect rect) {
    static const char *const headings[STANDING_COUNT] = {[ABOVE] = "Dominates",
                                                         [EQUAL] = "Equals",
                                                         [BELOW] = "Dominated by",
                                                         [CROSSING] = "Neither way"};
    const AccuracyState *state = &view->model->study.accuracy;
    bool is_used[STANDING_COUNT] = {false};
    int rows = state->set->count - 1;
    for (Standing standing = 0; standing < STANDING_COUNT; standing++) {
        for (int i = 0; i < state->set->count; i++)
            is_used[standing] |= stands(state, i, standing);
        rows += is_used[standing];
    }
    const float height = min_float(rect.h / (float)rows, TALLEST_ROW);
    ui_label(view->ui, (Rect){rect_right(rect) - 76, rect.y, 70, height}, FONT_TINY,
             view->theme->text_dim, ALIGN_RIGHT, "mean error");
    for (Standing standing = 0; standing < STANDING_COUNT; standing++) {
        if (is_used[standing])
            view_caption(view, cut_top(&rect, height, 0), headings[standing]);
        for (int i = 0; i < state->set->count; i++) {
            if (stands(state, i, standing))
                other_row(view, cut_top(&rect, height, 0), i);
        }
    }
}

void accuracy_figures(const View *view, Rect rect) {
    const Audit *audit = view->model->study.accuracy.audit;
    view_panel(view, rect);
    rect = rect_inset(rect, view->spacing->gap, view->spacing->control_gap + 2);
    choices_rows(view, &rect);
    if (!audit)
        return;
    statistics(view, cut_top(&rect, view->spacing->control_height + 18, 4), audit);
    others(view, rect);
}
