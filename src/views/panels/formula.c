/* The panel in which a heuristic is typed as a formula, with its verdict in a line. */
#include "views/panels/panels.h"

#include "tilescope/base/host.h"
#include "tilescope/search/custom.h"

#include <string.h>

static const char FIELD[] = "formula";
static const float WIDTH = 640;
static const float VERDICT_HEIGHT = 64;
static const float HELP_HEIGHT = 80;
static const float BUTTON_WIDTH = 96;
static const float WIDE_BUTTON_WIDTH = 124;

static void emit(const View *view, FormulaActionKind kind, const Text *typed) {
    view_emit(view, (Command){.kind = COMMAND_FORMULA, .formula = {kind, *typed}});
}

static void field_row(const View *view, Rect row) {
    Text typed = view->model->own_heuristic.typed;
    ui_label(view->ui, cut_left(&row, 34, 0), FONT_BODY, view->theme->text, ALIGN_LEFT, "h =");
    const Control control = {FIELD, .tip = "A Lua expression, or the path of a .lua or .csv file."};
    const FieldNews news =
        ui_text_field(view->ui, control, row, (Selection){0, (int)strlen(typed.text)}, &typed);
    if (news != FIELD_UNCHANGED)
        emit(view, news == FIELD_FULL ? FORMULA_OVERFLOW : FORMULA_TYPE, &typed);
}

static void verdict_row(const View *view, Rect row) {
    const Trying *trying = &view->model->own_heuristic.formula;
    const HeuristicTrial *trial = &trying->result;
    const bool is_judged = space_is_enumerable(view->model->goal_board.size);
    Colour ink = trial->is_sound ? view_hue(view, HUE_MINT) : view->theme->warning;
    if (trying->is_running || (trial->heuristic && !is_judged))
        ink = view->theme->text_dim;
    const char *waiting = is_judged ? "Trying it on every board…" : "Trying it…";
    const Text words = text_of("%s", trying->is_running ? waiting : trial->words.text);
    const bool is_formula = strncmp(words.text, "the formula", strlen("the formula")) == 0;
    const bool fits = ui_paragraph_size(view->ui, row.w, FONT_BODY, words.text).y <= row.h - 12;
    ui_paragraph_middle(view->ui, row, fits ? FONT_BODY : FONT_SMALL, ink,
                        is_formula ? text_capitalised(words.text).text : words.text);
}

static void help(const View *view, Rect rect) {
    Text text = text_of("Write arithmetic with min, max, abs and the numbers ");
    for (int i = 0; i < heuristic_count(); i++) {
        if (!heuristic_why_not(heuristic_at(i), &view->model->goal_board))
            text_append(&text, "%s, ", formula_name_of(heuristic_at(i)).text);
    }
    text_append(&text,
                "board[1] and goal[1]. For more, open or drop a .lua file with a function "
                "h(board, goal), or a .csv table with the columns board and h. %s",
                host.changed_file_advice);
    ui_paragraph(view->ui, rect, FONT_SMALL, view->theme->text_dim, text.text);
}

static void buttons(const View *view, Rect row) {
    Ui *ui = view->ui;
    const OwnHeuristic *own = &view->model->own_heuristic;
    const float gap = view->spacing->control_gap;
    const char *why_not = own->formula.result.heuristic ? NULL : "Type a formula that works first.";
    const Rect use = cut_right(&row, BUTTON_WIDTH, gap);
    const Rect cancel = cut_right(&row, BUTTON_WIDTH, gap);
    Control verdict = {"full verdict", .disabled_why = why_not,
                       .tip = "Counterexamples, and how it compares with the others, on Study."};
    if (!space_is_enumerable(view->model->goal_board.size))
        verdict.disabled_why = "A verdict needs a board of at most 10 cells.";
    if (ui_button(ui, verdict, cut_left(&row, WIDE_BUTTON_WIDTH, gap), "Full verdict"))
        emit(view, FORMULA_JUDGE, &own->typed);
    if (ui_button(ui, (Control){"heuristic file", .tip = "A .lua file or a .csv table."},
                  cut_left(&row, WIDE_BUTTON_WIDTH, gap), "Open a file…"))
        view_command(view, COMMAND_OPEN);
    if (ui_button(ui, (Control){"cancel formula", .tip = "Change nothing", .key = "Esc"}, cancel,
                  "Cancel"))
        view_show_panel(view, PANEL_NONE, 0);
    if (why_not && !own->formula.is_running)
        ui_button(ui, (Control){"use formula", .disabled_why = why_not}, use, "Use");
    else if (ui_bright_button(ui, (Control){"use formula", .tip = "Use it", .key = "Enter"}, use,
                              "Use", view->theme->text) ||
             (ui->top_layer == LAYER_PANEL && ui_take(ui, UI_ENTER) && !ui->event.is_repeat))
        emit(view, FORMULA_USE, &own->typed);
}

/* An error names a whole board, and presented text cannot shrink to fit. */
static float verdict_height(const View *view) {
    const char *words = view->model->own_heuristic.formula.result.words.text;
    return view->is_presenting
               ? 2.5F * VERDICT_HEIGHT
               : max_float(VERDICT_HEIGHT, ui_paragraph_size(view->ui, WIDTH, FONT_SMALL, words).y);
}

void formula_panel(const View *view) {
    const float height = view->spacing->control_height;
    Rect rect = panel_open(view, NULL, "Your own heuristic", WIDTH,
                           2 * height + verdict_height(view) + HELP_HEIGHT);
    field_row(view, cut_top(&rect, height, 0));
    verdict_row(view, cut_top(&rect, verdict_height(view), 0));
    help(view, cut_top(&rect, HELP_HEIGHT, 0));
    buttons(view, rect);
    /* A click on a button leaves the keyboard with the field; only Tab takes it away. */
    const WidgetRecord *field = ui_find(view->ui, FIELD, 0);
    if (field && !view->ui->shows_focus)
        view->ui->focus = field->id;
}
