/* Study, presented: the chart of costs with the searches' names, or the verdict on a heuristic. */
#include "views/study/study.h"
#include "views/common/lanes.h"
#include "views/presenting/presenting.h"

static const float NAMES_WIDTH = 200;
static const float LEAST_PLOT_HEIGHT = 200;
static const float CARDS_HEIGHT = 220;

static void search_names(const View *view, Rect rect) {
    Rect inside = view_panel(view, rect);
    for (int lane = 0; lane < view->race->lane_count; lane++) {
        Rect row = cut_top(&inside, 28, 12);
        lane_badge(view, rect_centre(cut_left(&row, 20, 6)), 10, lane);
        presenting_name(view, row, lane);
    }
}

static void cost(const View *view, Rect rect) {
    presenting_sentence(view, &rect, study_commentary(view).text, PRESENTED_TWO_LINES);
    search_names(view,
                 cut_right(&rect, max_float(rect.w * 0.27F, NAMES_WIDTH), view->spacing->gap));
    study_chart(view, rect, NO_ROW);
}

/* Cards with boards to show need the whole width, and get the height before the plot does. */
static void accuracy(const View *view, Rect rect) {
    const AccuracyState *state = &view->model->study.accuracy;
    const float gap = view->spacing->gap;
    if (!state->audit) {
        study_without_audit(view, rect);
        return;
    }
    const Rect title = view_panel(view, cut_top(&rect, PRESENTED_TITLE_HEIGHT + 8, gap));
    ui_label(view->ui, title, FONT_PRESENTED_TITLE, view->theme->text, ALIGN_LEFT,
             accuracy_audit_title(view, state->audit, FONT_HEADING, title.w).text);
    if (audit_is_consistent(state->audit)) {
        verdict_cards_in_a_column(view, cut_left(&rect, rect.w * 0.42F, gap));
        accuracy_plot(view, rect);
    } else if (rect.h < CARDS_HEIGHT + gap + LEAST_PLOT_HEIGHT) {
        verdict_cards_in_a_row(view, rect);
    } else {
        verdict_cards_in_a_row(view, cut_top(&rect, CARDS_HEIGHT, gap));
        accuracy_plot(view, rect);
    }
}

void presented_study(const View *view, Rect rect) {
    (view->model->study.choices.part == STUDY_PART_COST ? cost : accuracy)(view, rect);
}
