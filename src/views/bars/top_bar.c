/* The top bar: the tabs of the screens, the menus for lessons, board, size, goal and export, the
 * theme and the help. */
#include "views/lesson/lesson.h"
#include "views/screens.h"

#include "tilescope/puzzle/parity.h"

static const float WIDTH_WITH_NAME = 970;

static const struct {
    BoardSize size;
    const char *note;
} sizes[] = {
    {{2, 2}, "12 boards"},   {{3, 2}, "360 boards"}, {{4, 2}, "20,160 boards"},
    {{3, 3}, "8-puzzle"},    {{4, 3}, "11-puzzle"},  {{4, 4}, "15-puzzle"},
    {{5, 5}, "24-puzzle"},   {{6, 6}, "35-puzzle"},  {{8, 8}, "63-puzzle"},
    {{10, 10}, "99-puzzle"},
};

static Text size_text(BoardSize size) {
    return text_of("%d × %d", size.columns, size.rows);
}

static void size_choice(const View *view, Rect rect) {
    const BoardSize size = view->model->start.size;
    MenuItems list = {.current = COUNT_OF(sizes)};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        menu_add(&list, size_text(sizes[i].size).text)->note = sizes[i].note;
        if (size_equal(sizes[i].size, size))
            list.current = i;
    }
    menu_add(&list, "Another size…");
    const Control control = {"size", .tip = "Columns and rows. A new size deals a new board."};

    const int chosen = ui_select(view->ui, control, rect, size_text(size).text, &list);
    if (chosen == COUNT_OF(sizes))
        view_show_panel(view, PANEL_SIZE, 0);
    else if (chosen >= 0)
        view_emit(view, (Command){.kind = COMMAND_SET_SIZE, .size = sizes[chosen].size});
}

static MenuItems goal_items(const Model *model) {
    static const char *const tips[] = {
        [GOAL_LAST] = "The tiles in order, with the blank at the bottom right.",
        [GOAL_FIRST] = "The blank at the top left, then the tiles in order.",
        [GOAL_SPIRAL] = "The tiles run clockwise from the top left, inwards.",
        [GOAL_AUTO] = "The first of the three that the board can reach.",
        [GOAL_CUSTOM] = "The goal that you edited, or that came with the board.",
    };
    MenuItems list = {.current = (int)model->goal.kind};
    for (int kind = 0; kind <= (model->has_custom_goal ? GOAL_CUSTOM : GOAL_AUTO); kind++) {
        MenuItem *item = menu_add(&list, text_capitalised(goal_title((GoalKind)kind)).text);
        const Board goal =
            goal_for_size(&(Goal){(GoalKind)kind, model->goal.custom}, model->start.size);
        item->tip = tips[kind];
        if (!size_equal(goal.size, model->start.size))
            item->disabled_why = "That goal has another size.";
        else if (kind != GOAL_AUTO && !parity_can_reach(&model->start, &goal))
            item->note = "out of reach";
    }
    return list;
}

static void goal_choice(const View *view, Rect rect) {
    const MenuItems list = goal_items(view->model);
    const Control control = {"goal", .tip = "The board to reach."};
    const Text label = text_of("Goal: %s", goal_title(view->model->goal.kind));
    const int chosen = ui_select(view->ui, control, rect, label.text, &list);
    if (chosen >= 0)
        view_emit(view, (Command){.kind = COMMAND_SET_GOAL, .goal = (GoalKind)chosen});
}

static void settings(const View *view, Rect bar) {
    Ui *ui = view->ui;
    const float gap = view->spacing->control_gap;
    const bool is_roomy = bar.w > 640;
    const float help_width = is_roomy ? ui_button_width(ui, "Help") + 8 : bar.h;
    const Rect help = cut_right(&bar, help_width, gap);
    const Rect theme = cut_right(&bar, bar.h, gap);
    const Rect export = cut_right(&bar, ui_dropdown_width(ui, "Export") - 4, gap);
    const Rect goal = cut_right(&bar, ui_dropdown_width(ui, "Goal: blank first") - 4, gap);
    const Rect size = cut_right(&bar, ui_dropdown_width(ui, "10 × 10") - 4, gap);
    board_menu(view, cut_right(&bar, ui_dropdown_width(ui, "Board") - 4, gap));
    size_choice(view, size);
    goal_choice(view, goal);
    export_menu(view, export);
    if (ui_icon_button(ui, view_control("theme", COMMAND_SWITCH_THEME), theme,
                       view->model->theme == THEME_DARK ? ICON_SUN : ICON_MOON))
        view_command(view, COMMAND_SWITCH_THEME);
    if (ui_button(ui, view_control("help", COMMAND_HELP), help, is_roomy ? "Help" : "?"))
        view_command(view, COMMAND_HELP);
}

static void tabs(const View *view, Rect *bar) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        const char *title = screen_row((Screen)screen)->title;
        const CommandKind kind = (CommandKind)(COMMAND_SOLVE_SCREEN + screen);
        Control control = view_control("screen", kind);
        control.index = screen;
        const float width = ui_width(view->ui, FONT_STRONG, title) + 2 * view->spacing->padding;
        const Rect tab = cut_left(bar, width, 2);
        if (ui_option(view->ui, control, tab, title, screen == (int)view->model->screen))
            view_command(view, kind);
    }
}

void top_bar(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    Rect bar = view_bar(view, rect);
    if (bar.w >= WIDTH_WITH_NAME)
        ui_label(view->ui, cut_left(&bar, 88, 2 * spacing->margin), (Font){FACE_BOLD, 18},
                 view->theme->text, ALIGN_LEFT, "Tilescope");
    tabs(view, &bar);
    cut_left(&bar, spacing->control_gap, 0);
    learn_menu(view, cut_left(&bar, ui_dropdown_width(view->ui, "Learn") - 4, 0));
    settings(view, bar);
}
