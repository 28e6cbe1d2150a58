/* The Study screen's bottom bar: run or cancel, the progress, and how much to do. */
#include "tilescope/study/wording.h"
#include "views/screens.h"
#include "views/study/study.h"

#include <inttypes.h>
#include <math.h>

/* As many digits as a number field takes. */
static const double LARGEST_TYPED_SEED = 999999999;

void study_run_button(const View *view, Rect *row) {
    const StudyScreenState *study = &view->model->study;
    const float side = row->h + 14;
    Control control = view_control("play", COMMAND_PLAY_OR_PAUSE);
    Icon icon = study->report.state == STUDY_READY ? ICON_PLAY : ICON_REPLAY;
    control.tip = study->report.state == STUDY_READY ? "Run the study" : "Run the study again";
    if (study_state_is_running(study)) {
        control.tip = "Cancel the study, and keep what is done";
        icon = ICON_CLOSE;
    }
    const Rect rect = rect_middle(cut_left(row, side, view->spacing->padding), side);
    if (ui_round_button(view->ui, control, rect, icon, view->theme->text))
        view_command(view, COMMAND_PLAY_OR_PAUSE);
}

static uint64_t searches_done(const StudyScreenState *study) {
    uint64_t count = 0;
    for (int row = 0; row < study->report.table.row_count; row++) {
        for (int search = 0; search < study->plan.search_count; search++) {
            const StudyCell *cell = &study->report.table.rows[row].cells[search];
            count += cell->solved + cell->limited + cell->stuck;
        }
    }
    return count;
}

static Text progress_text(const StudyScreenState *study) {
    const StudyTable *table = &study->report.table;
    const StudyState state = study->report.state;
    if (state == STUDY_READY || state == STUDY_REFUSED)
        return text_of("%s", state == STUDY_READY ? "Run the study" : "Nothing was searched");
    if (table->rows_done == table->row_count) {
        const uint64_t count = searches_done(study);
        return text_of("Finished: %s search%s", figure_count(count).text, count == 1 ? "" : "es");
    }
    const StudyRow *row = &table->rows[table->rows_done];
    if (state == STUDY_CANCELLED)
        return text_of("Cancelled at length %u", row->length);
    if (!row->is_dealt)
        return text_of("Length %u: dealing boards", row->length);
    return text_of("Length %u: board %s of %s", row->length,
                   figure_count(table->boards_done + 1).text, figure_count(row->boards).text);
}

static void progress(const View *view, Rect rect) {
    Ui *ui = view->ui;
    const StudyScreenState *study = &view->model->study;
    const bool has_begun =
        study->report.state != STUDY_READY && study->report.state != STUDY_REFUSED;
    const double share = has_begun ? study_table_progress(&study->report.table) : 0;
    const Control control = {"progress", .skips_focus = true,
                             .tip = "Every length counts alike here, but longer ones take longer."};
    ui_touch(ui, control, rect);
    Rect labels = cut_top(&rect, 18, 0);
    const Rect percent = cut_right(&labels, 36, 4);
    ui_label(ui, labels, FONT_SMALL, view->theme->text, ALIGN_LEFT, progress_text(study).text);
    if (has_begun) {
        ui_label(ui, percent, FONT_SMALL, view->theme->text_dim, ALIGN_RIGHT,
                 text_of("%.0f%%", floor(share * 100)).text);
    }
    ui_draw_track(ui, rect, (float)share, view->theme->text);
}

static bool boards_field(const View *view, Rect rect, Sampling *sampling) {
    const Text tip = text_of("Boards at each solution length. %s",
                             study_sampling_note(view->model->goal_board.size));
    return ui_count(view->ui, (Control){"boards", .tip = tip.text}, rect, "Boards",
                    (NumberRange){1, STUDY_MAX_BOARDS, sampling->boards < 10 ? 1 : 5, true},
                    &sampling->boards);
}

static bool seed_field(const View *view, Rect rect, Sampling *sampling) {
    double seed = (double)sampling->seed;
    if (seed > LARGEST_TYPED_SEED) {
        const Text tip = text_of("The seed is %" PRIu64 ". Go back to the usual.", sampling->seed);
        if (!ui_button(view->ui, (Control){"seed", .tip = tip.text}, rect, "Seed as given"))
            return false;
        sampling->seed = SAMPLING_USUAL.seed;
        return true;
    }
    const Control control = {"seed", .tip = "A seed gives the same boards on every computer."};
    const bool has_changed = ui_number(view->ui, control, rect, "Seed",
                                       (NumberRange){0, LARGEST_TYPED_SEED, 1, true}, &seed);
    sampling->seed = (uint64_t)seed;
    return has_changed;
}

/* The command line can give each search its own. */
static bool has_one_limit(const StudyPlan *plan) {
    bool is_shared = true;
    for (int i = 1; i < plan->search_count; i++)
        is_shared &= plan->searches[i].limits.expansions == plan->searches[0].limits.expansions;
    return is_shared;
}

static Figure limit_figure(const StudyPlan *plan) {
    const SearchLimits *limits = &plan->searches[0].limits;
    if (!has_one_limit(plan))
        return (Figure){"varies"};
    return limits->expansions == NO_EXPANSION_LIMIT ? figure_seconds(limits->seconds)
                                                    : figure_compact((double)limits->expansions);
}

static bool limit_choice(const View *view, Rect rect, uint64_t *limit) {
    static const uint64_t limits[] = {10000, 100000, 1000000, 10000000, 100000000, 1000000000};
    const StudyPlan *plan = &view->model->study.plan;
    MenuItems list = {.current = -1};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        menu_add(&list, text_counted(limits[i], "expansion").text);
        if (has_one_limit(plan) && limits[i] == plan->searches[0].limits.expansions)
            list.current = i;
    }
    const Figure figure = limit_figure(plan);
    const Control control = {"limit", .tip = "A search gives up after this many expansions, and "
                                             "its cell is marked."};
    const int chosen =
        ui_select(view->ui, control, rect, text_of("Limit: %s", figure.text).text, &list);
    if (chosen >= 0)
        *limit = limits[chosen];
    return chosen >= 0;
}

void study_bar(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    Rect row = view_bar(view, rect);
    study_run_button(view, &row);
    const Rect limit = cut_right(&row, 128, spacing->padding);
    const Rect seed = cut_right(&row, 120 + 2 * row.h, spacing->padding);
    const Rect boards = cut_right(&row, 120 + 2 * row.h, spacing->padding + 8);
    progress(view, rect_middle(row, 40));
    StudyChoices choices = view->model->study.choices;
    bool has_changed = boards_field(view, boards, &choices.sampling);
    has_changed |= seed_field(view, seed, &choices.sampling);
    has_changed |= limit_choice(view, limit, &choices.expansion_limit);
    if (has_changed)
        study_choose(view, &choices);
}
