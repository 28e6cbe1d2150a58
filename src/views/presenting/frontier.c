/* The frontier, presented: its first nodes in the order they will be taken, each as a small card
 * or, where there is no room for boards, as its last moves. */
#include "tilescope/tree/card.h"
#include "views/common/board_view.h"
#include "views/presenting/presenting.h"

static const float HEADING_HEIGHT = 24;
static const float WORDS_HEIGHT = 20;
static const float CELL_GAP = 4;

typedef struct {
    Rect rect;
    int columns, rows;
    bool has_boards;
} Cells;

static Cells cells_in(const TreeScene *scene, Rect rect) {
    const float side = tree_legible_board_side(scene) + 6;
    const float width = max_float(side, 76) + CELL_GAP;
    const bool has_boards = rect.h >= side + WORDS_HEIGHT;
    const float height = (has_boards ? side : WORDS_HEIGHT) + WORDS_HEIGHT + CELL_GAP;
    const int rows = max_int((int)((rect.h + CELL_GAP) / height), 1);
    rect.h = min_float(rect.h, (float)rows * (height + 8));
    return (Cells){rect, max_int((int)((rect.w + CELL_GAP) / width), 1), rows, has_boards};
}

static void draw_node(const TreeScene *scene, Rect cell, TreeId node, bool has_board) {
    const View *view = scene->view;
    cut_bottom(&cell, 2, 0);
    const Rect words = cut_bottom(&cell, WORDS_HEIGHT - 2, 0);
    ui_label(view->ui, words, (Font){FACE_MONO, 15}, view->theme->text, ALIGN_CENTRE,
             tree_numbers_to_fit(scene, node, FONT_AXIS, words.w).text);
    if (has_board) {
        const Board board = tree_board(scene->tree, node);
        cut_top(&cell, 4, 0);
        board_view_thumbnail(view, rect_inset(cell, 2, 0), &board);
        return;
    }
    const int letters = (int)(cell.w / ui_width(view->ui, FONT_AXIS, "U")) - 1;
    ui_label(view->ui, cell, FONT_AXIS, view->theme->text_dim, ALIGN_CENTRE,
             tree_moves_text(scene->tree, node, view->model->moves_of, letters).text);
}

static void node_cell(const TreeScene *scene, const Cells *cells, int place, uint32_t row) {
    const View *view = scene->view;
    const TreeScreenState *tree_state = scene->tree_state;
    const TreeId node = tree_state_row(tree_state, row);
    const Rect cell =
        rect_row(rect_column(cells->rect, place % cells->columns, cells->columns, CELL_GAP),
                 place / cells->columns, cells->rows, CELL_GAP);
    const bool is_quiz = tree_state->quiz.is_on;
    const Control control = {"waiting node", (int)row,
                             .tip =
                                 is_quiz ? "Choose this board." : "Find this board in the tree."};
    const Touch touch = ui_touch(view->ui, control, cell);
    ui_face(view->ui, touch, cell, false);
    if (node == tree_next_on_show(scene) || node == tree_state->selected)
        canvas_outline(view->canvas, cell, view->spacing->control_radius, 2,
                       node == tree_state->selected ? view->theme->focus : view->theme->text);
    draw_node(scene, cell, node, cells->has_boards);
    if (touch.activated)
        tree_emit(view, (TreeAction){.kind = is_quiz ? TREE_ACTION_GUESS : TREE_ACTION_FIND,
                                     .node = node});
}

static void heading(const TreeScene *scene, Rect row, uint32_t count) {
    const View *view = scene->view;
    const SearchConfig *config = &scene->tree->config;
    const bool is_frontier = scene->tree_state->list == LIST_FRONTIER;
    const char *name = config->algorithm->kind == KIND_LOCAL ? "Children" : "Frontier";
    const Text title = text_of("%s %s", is_frontier ? name : "Expanded", figure_count(count).text);
    cut_left(
        &row,
        ui_label(view->ui, row, (Font){FACE_BOLD, 16}, view->theme->text, ALIGN_LEFT, title.text),
        8);
    Text order =
        scene->tree_state->quiz.is_on ? text_of("oldest first") : explain_frontier_order(config);
    if (!is_frontier)
        order = text_of("latest first");
    if (ui_width(view->ui, FONT_BODY, order.text) <= row.w)
        ui_label(view->ui, row, FONT_BODY, view->theme->text_dim, ALIGN_RIGHT, order.text);
}

/* Returns the first row on show. The answer to a quiz may be on any page. */
static uint32_t turn_pages(const TreeScene *scene, Rect *row, Rect cells, int page,
                           uint32_t count) {
    const View *view = scene->view;
    TreeCache *cache = view->trees;
    int turns = ui_take_scroll(view->ui, cells, 1);
    if (count > (uint32_t)page && view->shows_controls) {
        Rect buttons = cut_right(row, 2 * row->h + 2, 6);
        turns -=
            ui_icon_button(view->ui, (Control){"earlier nodes", .tip = "The boards before these."},
                           cut_left(&buttons, row->h, 2), ICON_PREVIOUS);
        turns +=
            ui_icon_button(view->ui, (Control){"later nodes", .tip = "The boards after these."},
                           buttons, ICON_NEXT);
    }
    if (cache->paged_at_step != scene->step->number)
        cache->first_row = 0;
    cache->paged_at_step = scene->step->number;
    const uint32_t last_page = count > 0 ? (count - 1) / (uint32_t)page : 0;
    cache->first_row = clamp_double(cache->first_row + turns * page, 0, (double)last_page * page);
    return (uint32_t)cache->first_row;
}

void presented_frontier(const TreeScene *scene, Rect rect) {
    view_panel(scene->view, rect);
    rect = rect_inset(rect, 8, 6);
    Rect title = cut_top(&rect, HEADING_HEIGHT, 2);
    /* A quiz is answered with the pointer, which brings up the controls. */
    if (scene->tree_state->quiz.is_on)
        rect.h = min_float(rect.h, presenting_controls_place(scene->view->canvas).y - 2 - rect.y);
    const Cells cells = cells_in(scene, rect);
    const int page = cells.columns * cells.rows;
    const uint32_t count = tree_state_row_count(scene->tree_state);
    const uint32_t first = turn_pages(scene, &title, rect, page, count);
    heading(scene, title, count);
    for (int place = 0; place < page && first + (uint32_t)place < count; place++)
        node_cell(scene, &cells, place, first + (uint32_t)place);
}
