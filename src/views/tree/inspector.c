/* The selected node: what became of it, and how its h is made up, tile by tile. */
#include "views/common/board_view.h"
#include "views/tree/tree_view.h"

static Text share_text(const HeuristicShares *shares, int cell) {
    const double own = shares->own[cell];
    const Text text = text_of(own < 10 ? "%.2g" : "%.0f", own);
    return shares->extra[cell] > 0 ? text_of("%s+%g", text.text, shares->extra[cell]) : text;
}

/* The same cells as the board beside it, each with what its tile adds. */
static void shares_grid(const TreeScene *scene, Rect room, const Board *board,
                        const HeuristicShares *shares) {
    const View *view = scene->view;
    const BoardSize size = board->size;
    const float pitch = min_float(room.w / (float)size.columns, room.h / (float)size.rows);
    const Rect grid =
        rect_around(rect_centre(room), pitch * (float)size.columns, pitch * (float)size.rows);
    for (int cell = 0; cell < size_cells(size); cell++) {
        if (board->tiles[cell] == BLANK && !config_heuristic(&scene->tree->config)->counts_blank)
            continue;
        const Rect box = rect_row(rect_column(grid, cell % size.columns, size.columns, 1),
                                  cell / size.columns, size.rows, 1);
        const bool adds = shares->own[cell] + shares->extra[cell] > 0;
        const Colour fill =
            adds ? colour_mix(view->theme->control, scene->hue, 0.22F) : view->theme->control;
        canvas_rounded(view->canvas, box, 3, fill);
        const Text text = share_text(shares, cell);
        const Font font = {FACE_MONO, clamp_float(box.w / (0.62F * (float)strlen(text.text)), 5,
                                                  min_float(14, box.h))};
        if (ui_width(view->ui, font, text.text) <= box.w)
            ui_label(view->ui, box, font, adds ? view->theme->text : view->theme->text_dim,
                     ALIGN_CENTRE, text.text);
    }
}

static Text sum_text(const TreeScene *scene, const Board *board, const HeuristicShares *shares,
                     double h) {
    const Heuristic *heuristic = scene->tree->config.heuristic;
    if (!heuristic_sums_over_tiles(heuristic))
        return text_of("h = %s, %s for the whole board.", figure_cost(h).text,
                       heuristic_needs_tables(heuristic) ? "looked up" : "worked out");
    double extra = 0;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        extra += shares->extra[cell];
    Text text = text_of("h = %s", figure_cost(h).text);
    if (extra > 0)
        text_append(&text, ": %s, and %s for conflicts", figure_cost(h - extra).text,
                    figure_cost(extra).text);
    if (shares->of_groups > 0)
        text_append(&text, ": %s, and %s for %s", figure_cost(h - shares->of_groups).text,
                    figure_cost(shares->of_groups).text,
                    heuristic_needs_tables(heuristic) ? "detours" : "the sequence");
    return text;
}

static void labelled_square(const View *view, Rect *row, float side, const char *label,
                            Rect *square) {
    *square = cut_left(row, side, view->spacing->control_gap);
    ui_label(view->ui, cut_bottom(square, 14, 1), FONT_TINY, view->theme->text_dim, ALIGN_CENTRE,
             label);
}

/* The numbers of a board this large are legible only if the tiles' shares of h make way. */
static bool needs_all_the_room(BoardSize size) {
    return size.columns > 6 || size.rows > 6;
}

float tree_inspector_height(const View *view) {
    const float usual = view->spacing->is_tight ? 146 : 168;
    return needs_all_the_room(view->model->start.size) ? usual + 76 : usual;
}

void tree_inspector(const TreeScene *scene, Rect rect) {
    const View *view = scene->view;
    const TreeId node = scene->tree_state->selected;
    const TreeNode *facts = &scene->tree->nodes[node];
    const Board board = tree_board(scene->tree, node);
    view_panel(view, rect);
    Rect inside = rect_inset(rect, view->spacing->gap + 2, view->spacing->control_gap);
    Rect top = cut_top(&inside, 32, 4);
    if (ui_quiet_icon_button(view->ui, (Control){"deselect", .tip = "Select nothing."},
                             rect_middle(cut_right(&top, 22, 4), 22), ICON_CLOSE))
        tree_emit(view, (TreeAction){.kind = TREE_ACTION_SELECT, .node = NO_TREE_NODE});
    const bool would_tell =
        scene->tree_state->quiz.is_on && step_fate(scene->step, scene->tree, node) == FATE_WAITING;
    ui_paragraph_middle(view->ui, top, (Font){FACE_BOLD, 13}, view->theme->text,
                        would_tell ? "Waiting in the frontier."
                                   : explain_node(scene->tree, scene->step, node).text);
    const bool is_large = needs_all_the_room(board.size);
    const float side = min_float(inside.h - 15, inside.w * (is_large ? 0.66F : 0.33F));
    Rect square;
    labelled_square(view, &inside, side, "board", &square);
    board_view_still(view, square, &board);
    Text words = text_of("g = %s", figure_count(facts->g).text);
    if (config_heuristic(&scene->tree->config)) {
        const HeuristicShares shares = estimator_shares(&scene->tree->estimator, &board);
        if (heuristic_sums_over_tiles(scene->tree->config.heuristic) && !is_large) {
            labelled_square(view, &inside, side, "each tile's h", &square);
            shares_grid(scene, square, &board, &shares);
        }
        text_append(&words, "\n%s", sum_text(scene, &board, &shares, facts->h).text);
        if (scene->tree->config.algorithm->ranks_by == RANKS_BY_F)
            text_append(&words, "\nf = %s", figure_cost(tree_f(scene->tree, node)).text);
        const double raised = tree_f_at(scene->tree, node, step_number_for(scene->step, node));
        if (raised > tree_f(scene->tree, node))
            text_append(&words, ", raised to %s", figure_cost(raised).text);
    } else {
        text_append(&words, "\nThis algorithm has no h.");
    }
    cut_left(&inside, 4, 0);
    ui_paragraph_middle(view->ui, inside, (Font){FACE_REGULAR, 13}, view->theme->text, words.text);
}
