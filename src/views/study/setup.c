/* The Study screen's left column: which searches, at which solution lengths. */
#include "tilescope/study/wording.h"
#include "views/common/lanes.h"
#include "views/study/study.h"

static const float CAPTION_HEIGHT = 24;
static const float BADGE_ROOM = 24;
static const float ROW_GAP = 4;

static void searches_caption(const View *view, Rect row) {
    const Control control = {"add lane", .tip = "Add an algorithm to the study.",
                             .disabled_why = view->race->lane_count == MAX_LANES
                                                 ? "The screen has room for four searches."
                                                 : NULL};
    const Rect button = cut_right(&row, view->spacing->control_height, 4);
    view_caption(view, row, "Algorithms");
    if (ui_icon_button(view->ui, control, button, ICON_PLUS))
        view_command(view, COMMAND_ADD_LANE);
}

static void search_rows(const View *view, Rect *rest, int lane) {
    Ui *ui = view->ui;
    const float height = view->spacing->control_height;
    Rect first = cut_top(rest, height, ROW_GAP);
    Rect second = cut_top(rest, height, view->spacing->gap);
    lane_badge(view, rect_centre(cut_left(&first, 18, BADGE_ROOM - 18)), 9, lane);
    cut_left(&second, BADGE_ROOM, 0);
    const Rect remove_button = cut_right(&first, height, ROW_GAP);
    const Rect rules_button = cut_right(&second, height, ROW_GAP);

    const Control remove = {"remove lane", lane, .tip = "Take this algorithm out of the study.",
                            .disabled_why =
                                view->race->lane_count == 1 ? "A study needs an algorithm." : NULL};
    const Control rules = {"rules", lane,
                           .tip = "This search's weight or depth limit, and its rules: move order, "
                                  "goal test, duplicates and ties."};
    algorithm_control(view, first, lane);
    if (ui_quiet_icon_button(ui, remove, remove_button, ICON_CLOSE))
        view_emit(view, (Command){.kind = COMMAND_REMOVE_LANE, .lane = lane});
    heuristic_control(view, second, lane);
    if (ui_icon_button(ui, rules, rules_button, ICON_SETTINGS))
        view_show_panel(view, PANEL_RULES, lane);
}

static bool length_row(const View *view, Rect *rest, Control control, const char *caption,
                       uint32_t *value) {
    const Rect row = cut_top(rest, view->spacing->control_height, ROW_GAP);
    return ui_count(view->ui, control, row, caption, (NumberRange){1, STUDY_MAX_LENGTH, 1, true},
                    value);
}

/* Either end pushes the other along. */
static void length_rows(const View *view, Rect *rest) {
    const Control from = {"first length", .tip = "The shortest solutions to study, in moves."};
    const Control to = {"last length", .tip = "The longest solutions to study, in moves."};
    const Control step = {"length step", .tip = "Moves from one row of the table to the next."};
    StudyChoices choices = view->model->study.choices;
    Lengths *lengths = &choices.sampling.lengths;
    view_caption(view, cut_top(rest, CAPTION_HEIGHT, ROW_GAP), "Solution lengths");
    bool has_changed = length_row(view, rest, from, "From", &lengths->first);
    if (lengths->last < lengths->first)
        lengths->last = lengths->first;
    has_changed |= length_row(view, rest, to, "To", &lengths->last);
    if (lengths->first > lengths->last)
        lengths->first = lengths->last;
    has_changed |= length_row(view, rest, step, "In steps of", &lengths->step);
    if (has_changed)
        study_choose(view, &choices);
}

void study_setup(const View *view, Rect rect) {
    view_panel(view, rect);
    rect = rect_inset(rect, view->spacing->gap, view->spacing->control_gap + 2);
    searches_caption(view, cut_top(&rect, CAPTION_HEIGHT + 2, view->spacing->control_gap));
    for (int lane = 0; lane < view->race->lane_count; lane++)
        search_rows(view, &rect, lane);
    length_rows(view, &rect);
    const char *note = study_sampling_note(view->model->goal_board.size);
    const float height = ui_paragraph_size(view->ui, rect.w, FONT_SMALL, note).y;
    if (height + ROW_GAP <= rect.h)
        ui_paragraph(view->ui, cut_bottom(&rect, height, 0), FONT_SMALL, view->theme->text_dim,
                     note);
}
