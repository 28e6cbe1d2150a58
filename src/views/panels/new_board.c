/* The three panels that give the user a new board: by size, by shuffling, or from the list of
 * notable boards. */
#include "views/common/board_view.h"
#include "views/panels/panels.h"

#include "tilescope/model/notable.h"

/* ---- Board size ---- */

void size_panel(const View *view) {
    const float height = view->spacing->control_height;
    const float gap = view->spacing->control_gap;
    Rect rect = panel_open(view, ui_find(view->ui, "size", 0), "Board size", 210, 2 * height + gap);
    const NumberRange range = {MIN_SIDE, MAX_SIDE, 1, true};
    double columns = view->model->start.size.columns;
    double rows = view->model->start.size.rows;
    const char *tip = "From 2 to 10. A new size deals a new board.";
    const bool has_new_columns = ui_number(view->ui, (Control){"columns", .tip = tip},
                                           cut_top(&rect, height, gap), "Columns", range, &columns);
    if (ui_number(view->ui, (Control){"rows", .tip = tip}, rect, "Rows", range, &rows) ||
        has_new_columns)
        view_emit(view,
                  (Command){.kind = COMMAND_SET_SIZE, .size = {(uint8_t)columns, (uint8_t)rows}});
}

/* ---- How to shuffle ---- */

typedef struct {
    ShuffleKind kind;
    const char *title;
    const char *tip;
} ShuffleChoice;

static const ShuffleChoice shuffle_choices[] = {
    {SHUFFLE_WALK, "Random moves", "Slide this many tiles from the goal, never undoing the last."},
    {SHUFFLE_DISTANCE, "Exact distance", "A board whose shortest solution has this many moves."},
    {SHUFFLE_UNIFORM, "Any solvable board",
     "Every board that can reach the goal is equally likely."},
};

static bool shuffle_row(const View *view, Rect row, const ShuffleChoice *choice,
                        ShuffleSpec *spec) {
    const StateMap *state_map = view->model->state_map;
    const bool is_distance = choice->kind == SHUFFLE_DISTANCE;
    Control control = {"shuffle kind", (int)choice->kind, .tip = choice->tip};
    if (is_distance && !space_is_enumerable(view->model->start.size))
        control.disabled_why = "Exact distances are known only for boards of up to 10 cells.";
    const Rect number = cut_right(&row, 150, 8);
    bool has_changed = ui_radio(view->ui, control, row, choice->title, spec->kind == choice->kind);
    if (choice->kind != SHUFFLE_UNIFORM) {
        const int farthest = state_map ? state_map->from_goal.farthest : SPACE_MAX_DISTANCE;
        const NumberRange range = is_distance ? (NumberRange){0, farthest, 1, true}
                                              : (NumberRange){0, SHUFFLE_MAX_WALK, 5, true};
        control.name = "shuffle moves";
        has_changed |= ui_count(view->ui, control, number, "", range,
                                is_distance ? &spec->distance : &spec->walk);
    }
    if (has_changed)
        spec->kind = choice->kind;
    return has_changed;
}

void shuffle_panel(const View *view) {
    const float height = view->spacing->control_height;
    const float gap = view->spacing->control_gap;
    Rect rect = panel_open(view, ui_find(view->ui, "shuffle", 0), "How to shuffle", 320,
                           (height + gap) * (COUNT_OF(shuffle_choices) + 1));
    for (int i = 0; i < COUNT_OF(shuffle_choices); i++) {
        ShuffleSpec spec = view->model->shuffle;
        if (shuffle_row(view, cut_top(&rect, height, gap), &shuffle_choices[i], &spec))
            view_emit(view, (Command){.kind = COMMAND_SET_SHUFFLE, .shuffle = spec});
    }
    if (ui_button(view->ui, view_control("shuffle now", COMMAND_SHUFFLE),
                  cut_bottom(&rect, height, 0), "Shuffle")) {
        view_show_panel(view, PANEL_NONE, 0);
        view_command(view, COMMAND_SHUFFLE);
    }
}

/* ---- Notable boards ---- */

enum { COLUMNS = 2, ROWS = (NOTABLE_COUNT + COLUMNS - 1) / COLUMNS };

static void notable_card(const View *view, Rect rect, int index) {
    const Notable *notable = &notable_boards[index];
    const Setup setup = notable_setup(notable);
    const Text tip =
        text_of("%s, to the goal %s", board_text(&setup.start).text, goal_title(notable->goal));
    const Touch touch =
        ui_touch(view->ui, (Control){"notable board", index, .tip = tip.text}, rect);
    ui_face(view->ui, touch, rect, false);
    rect = rect_inset(rect, 8, 8);
    const Grid grid = grid_in(view, cut_left(&rect, rect.h, 12), notable->size);
    board_view_background(view, &grid);
    for (int cell = 0; cell < size_cells(notable->size); cell++) {
        if (cell != setup.start.blank)
            board_view_tile(view, &grid, place_of_cell(notable->size, cell), notable->tiles[cell],
                            view->theme->tile);
    }
    ui_label(view->ui, cut_top(&rect, 22, 2), FONT_STRONG, view->theme->text, ALIGN_LEFT,
             notable->title);
    ui_paragraph(view->ui, rect, FONT_BODY, view->theme->text_dim, notable->description);
    if (touch.activated)
        view_emit(view, (Command){.kind = COMMAND_SHOW_NOTABLE, .notable = index});
}

void notable_panel(const View *view) {
    const Rect rect = panel_open(view, NULL, "Notable boards", 760, 92 * ROWS);
    for (int i = 0; i < NOTABLE_COUNT; i++)
        notable_card(view,
                     rect_row(rect_column(rect, i % COLUMNS, COLUMNS, 8), i / COLUMNS, ROWS, 8), i);
}
