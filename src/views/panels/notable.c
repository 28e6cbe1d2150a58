#include "views/common/board_view.h"
#include "views/panels/panels.h"

#include "tilescope/model/notable.h"

enum { COLUMNS = 2, ROWS = (NOTABLE_COUNT + COLUMNS - 1) / COLUMNS };

static void card(const View *view, Rect rect, int index) {
    const Notable *notable = &notable_boards[index];
    const Setup setup = notable_setup(notable);
    const Text tip =
        text_of("%s, to the goal %s", board_text(&setup.start).text, goal_title(notable->goal));
    const Touch touch =
        ui_touch(view->ui, (Control){"notable board", index, .tip = tip.text}, rect);
    ui_face(view->ui, touch, rect, false);
    rect = rect_inset(rect, 8, 8);
    const Grid grid = grid_in(view, cut_left(&rect, rect.h, 12), notable->size);
    board_view_well(view, &grid);
    for (int cell = 0; cell < size_cells(notable->size); cell++) {
        if (cell != setup.start.blank)
            board_view_tile(view, &grid, place_of_cell(notable->size, cell), notable->tiles[cell],
                            view->theme->tile);
    }
    ui_label(view->ui, cut_top(&rect, 22, 2), FONT_STRONG, view->theme->text, ALIGN_LEFT,
             notable->title);
    ui_paragraph(view->ui, rect, FONT_BODY, view->theme->text_dim, notable->story);
    if (touch.activated)
        view_emit(view, (Command){.kind = COMMAND_SHOW_NOTABLE, .notable = index});
}

void notable_panel(const View *view) {
    const Rect rect = panel_open(view, NULL, "Notable boards", 760, 92 * ROWS);
    for (int i = 0; i < NOTABLE_COUNT; i++)
        card(view, rect_row(rect_column(rect, i % COLUMNS, COLUMNS, 8), i / COLUMNS, ROWS, 8), i);
}
