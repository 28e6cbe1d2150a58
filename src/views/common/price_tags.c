/* The prices of moves on a board: a tag on each tile or, where the direction decides, a tag on each
 * edge. A board too small for legible tags goes without. */
#include "views/common/board_view.h"

#include <math.h>

static const float SMALLEST_TAGGED_TILE = 34;
static const float SMALLEST_PRESENTED_TILE = 48;

static Font tag_font(const View *view, const Grid *grid) {
    return ui_legible(view->ui, (Font){FACE_BOLD, roundf(clamp_float(grid->side * 0.105F, 9, 14))});
}

/* Centred on the origin. */
static Rect tag_box(const View *view, Font font, const char *text) {
    return rect_around((Point){0, 0}, ui_width(view->ui, font, text) + font.size * 0.8F,
                       font.size * 1.3F);
}

static void draw_tag(const View *view, Rect box, Font font, const char *text) {
    canvas_rounded(view->canvas, box, box.h / 2, view->theme->well);
    ui_label(view->ui, box, font, theme_ink_on(view->theme, view->theme->well), ALIGN_CENTRE, text);
}

static void tag_tile(const View *view, const Grid *grid, Rect tile, uint32_t price) {
    const Font font = tag_font(view, grid);
    const Text text =
        text_of(grid->side >= (view->is_presenting ? 120 : 80) ? "cost %u" : "%u", price);
    const float margin = grid->side >= 60 ? grid->side * 0.04F : -2;
    Rect box = tag_box(view, font, text.text);
    box.x = rect_right(tile) - margin - box.w;
    box.y = rect_bottom(tile) - margin - box.h;
    draw_tag(view, box, font, text.text);
}

/* The letter is that of the move list, so it lies on the edge that it points to. */
static void tag_edge(const View *view, const Grid *grid, Move edge) {
    const Model *model = view->model;
    const Move move = model->moves_of == MOVES_OF_TILE ? move_opposite(edge) : edge;
    const Font font = tag_font(view, grid);
    const Text text =
        text_of("%c=%u", move_letter(move, model->moves_of), move_cost(&model->costs, 1, move));
    const Rect frame = rect_inset(grid->frame, -2, -2);
    const Point middle = rect_centre(frame);
    /* Beside a tile's middle, a tag could cover its number. */
    const float y = middle.y - (grid->size.rows % 2 == 1 ? grid->pitch * 0.32F : 0);
    const Point places[MOVE_COUNT] = {
        {middle.x, frame.y}, {middle.x, rect_bottom(frame)}, {frame.x, y}, {rect_right(frame), y}};
    const Rect box = tag_box(view, font, text.text);
    draw_tag(view, rect_kept_within(rect_around(places[edge], box.w, box.h), frame), font,
             text.text);
}

void board_view_prices(const View *view, const Grid *grid, const Motion *motion) {
    const Model *model = view->model;
    const Board *board = &motion->board;
    if (!model_has_costs(model) ||
        grid->side < (view->is_presenting ? SMALLEST_PRESENTED_TILE : SMALLEST_TAGGED_TILE) ||
        canvas_is_blind(view->canvas))
        return;
    if (model->costs.kind == COSTS_BY_DIRECTION) {
        for (Move edge = MOVE_UP; edge < MOVE_NONE; edge++)
            tag_edge(view, grid, edge);
        return;
    }
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        if (cell != board->blank)
            tag_tile(view, grid, grid_rect(grid, motion_place(motion, cell, model->now)),
                     move_cost(&model->costs, board->tiles[cell], MOVE_UP));
    }
}
