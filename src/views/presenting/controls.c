/* What is left of the bars while presenting: a thin line of progress, and a few controls that show
 * while the pointer moves. */
#include "views/presenting/presenting.h"
#include "views/pseudocode/pseudocode.h"
#include "views/screens.h"

static const double SECONDS_SHOWN = 2.5;

/* While the window changes its size, the pointer moves within it without being touched. */
static const double SECONDS_TO_FILL_THE_SCREEN = 0.5;

static const float LINE_HEIGHT = 5;
static const float SEARCH_SHARE = 0.7F;
static const float CONTROLS_WIDTH = 356;
static const float CONTROLS_HEIGHT = 54;

/* In the corner where the screens have least to read. */
Rect presenting_controls_place(const Canvas *canvas) {
    const Rect window = rect_inset(canvas_bounds(canvas), 6, 10);
    return (Rect){rect_right(window) - CONTROLS_WIDTH, rect_bottom(window) - CONTROLS_HEIGHT,
                  CONTROLS_WIDTH, CONTROLS_HEIGHT};
}

bool presenting_wants_controls(Ui *ui, const Model *model, ControlsTimer *timer) {
    if (model->is_presenting != timer->was_presenting)
        *timer = (ControlsTimer){model->is_presenting, ui->now, 0};
    if (!model->is_presenting)
        return true;
    const bool has_moved =
        (ui->pointer.x != ui->pointer_before.x || ui->pointer.y != ui->pointer_before.y) &&
        rect_contains(canvas_bounds(ui->canvas), ui->pointer) &&
        ui->now >= timer->began_at + SECONDS_TO_FILL_THE_SCREEN;
    const bool is_called_for = ui->event.kind == UI_PRESS || ui->event.kind == UI_WHEEL ||
                               ui->event.kind == UI_TAB || ui->event.kind == UI_BACK_TAB;
    if (ui->top_layer != LAYER_PANEL && (has_moved || is_called_for))
        timer->shown_until = ui->now + SECONDS_SHOWN;
    if (ui->now < timer->shown_until)
        ui_redraw_at(ui, timer->shown_until);
    return ui->now < timer->shown_until || ui->shows_focus || ui->held != NO_WIDGET ||
           ui->top_layer == LAYER_MENU;
}

/* A drag that began on the screen may pass beneath them. */
bool presenting_controls_have_pointer(const View *view) {
    return view->is_presenting && view->shows_controls && view->ui->held == NO_WIDGET &&
           ui_pointer_in(view->ui, presenting_controls_place(view->canvas));
}

static void offer_screens(Choices *choices, const Model *model) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        choices_offer(choices, screen_row((Screen)screen)->title, NULL,
                      (Command){.kind = (CommandKind)(COMMAND_SOLVE_SCREEN + screen)});
    choices->list.current = (int)model->screen;
}

static void offer_study_parts(Choices *choices, const Model *model) {
    Command command = {.kind = COMMAND_SET_STUDY, .study = model->study.choices};
    const bool shows_cost = command.study.part == STUDY_PART_COST;
    command.study.part = shows_cost ? STUDY_PART_ACCURACY : STUDY_PART_COST;
    choices_offer(choices, shows_cost ? "Heuristic accuracy" : "Search cost",
                  "The other part of the Study screen.", command);
}

static void offer_command(Choices *choices, CommandKind kind) {
    choices_offer(choices, command_words(kind)->title, NULL, (Command){.kind = kind});
}

static void show_menu(const View *view, Rect rect) {
    const Model *model = view->model;
    Choices choices = {.list.count = 0};
    offer_screens(&choices, model);
    if (!model->editor.is_open && model_screen(model)->shows_study) {
        offer_study_parts(&choices, model);
    } else if (!model->editor.is_open) {
        /* The Tree screen's own entries leave one column no room for it. */
        if (!model_screen(model)->shows_tree || model->is_map_enlarged)
            offer_command(&choices, COMMAND_ENLARGE_MAP);
        if (race_has_contours(view->race))
            offer_command(&choices, COMMAND_SWITCH_CONTOURS);
        offer_command(&choices, COMMAND_NEXT_ALGORITHM);
        offer_command(&choices, COMMAND_SHUFFLE);
        if (model_screen(model)->allows_hand_play)
            offer_command(&choices, COMMAND_HINT);
    }
    pseudocode_offer(view, &choices);
    if (!model->is_map_enlarged)
        pseudocode_offer_steps(view, &choices);
    offer_command(&choices, COMMAND_SWITCH_THEME);
    const Control control = {"presented", .tip = "What to show."};
    const int chosen = ui_select(view->ui, control, rect, "Show", &choices.list);
    if (chosen >= 0)
        view_emit(view, choices.commands[chosen]);
}

/* Esc first closes whatever is open. All of that has had its turn, except what comes last. */
static bool is_left_by_escape(const View *view) {
    Ui *ui = view->ui;
    return ui->top_layer == LAYER_SCREEN && !ui->shows_focus && !ui->event.is_repeat &&
           !notice_is_shown(&view->model->notice, view->model->now) && ui_take(ui, UI_ESCAPE);
}

void presenting_controls(const View *view) {
    const Model *model = view->model;
    if (is_left_by_escape(view))
        view_command(view, COMMAND_PRESENT);
    if (!view->shows_controls)
        return;
    const Rect rect = presenting_controls_place(view->canvas);
    ui_draw_popup(view->ui, rect);
    Rect row = rect_middle(rect_inset(rect, 10, 0), view->spacing->control_height);
    show_menu(view, cut_left(&row, 78, 6));
    if (!model->editor.is_open && model_screen(model)->shows_board)
        transport_buttons(view, &row);
    else if (!model->editor.is_open && model->study.choices.part == STUDY_PART_COST)
        study_run_button(view, &row);
    Control leave = view_control("stop presenting", COMMAND_PRESENT);
    leave.tip = "Stop presenting. Esc does too.";
    if (ui_button(view->ui, leave, cut_right(&row, 58, 0), "Leave"))
        view_command(view, COMMAND_PRESENT);
}

static void draw_line(const View *view, Rect line, double share, Colour colour) {
    canvas_fill(view->canvas, line, view->theme->line);
    line.w *= clamp_float((float)share, 0, 1);
    canvas_fill(view->canvas, line, colour);
}

void presenting_progress(const View *view, Rect *rect) {
    const Model *model = view->model;
    const Race *race = view->race;
    Rect line = cut_bottom(rect, LINE_HEIGHT, 0);
    if (model_screen(model)->shows_study) {
        if (study_state_is_running(&model->study))
            draw_line(view, line, study_table_progress(&model->study.report.table),
                      view->theme->text_dim);
        return;
    }
    if (model->editor.is_open || race_is_ruled_out(race) || model_shows_hand(model))
        return;
    const Moment moment = race_moment(race);
    const bool in_solution = moment.phase == PHASE_SOLUTION;
    const Colour colour =
        race->lane_count == 1 ? view_hue(view, race->lanes[0].hue) : view->theme->text_dim;
    draw_line(view, cut_left(&line, line.w * SEARCH_SHARE, LINE_HEIGHT),
              in_solution ? 1 : moment.share, colour);
    draw_line(view, line, in_solution ? moment.share : 0, colour);
}
