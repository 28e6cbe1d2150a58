/* Tree, presented: the tree with cards that can be read, the step in words, and the frontier. */
#include "views/common/board_view.h"
#include "views/presenting/presenting.h"
#include "views/pseudocode/pseudocode.h"

static const float LEAST_COLUMN_WIDTH = 262;
static const float LEAST_FRONTIER_HEIGHT = 82;
static const float LEAST_QUIZ_WIDTH = 312;
static const float QUIZ_HEIGHT = 222;
static const float KEY_HEIGHT = 24; /* under the guarantees; it matters more than larger letters */
static const float TOOLS_WIDTH = 224;

static void title(const View *view, Rect row) {
    if (view->shows_controls) {
        tree_view_tools(view,
                        rect_middle(cut_right(&row, TOOLS_WIDTH, 8), view->spacing->control_height),
                        true);
        presenting_name(view, row, 0);
        return;
    }
    presenting_title(view, row, 0, tree_step_title(view).text);
}

static Text words_on_show(const View *view) {
    const TreeScreenState *tree_state = &view->model->tree_state;
    if (tree_state->laid_out && tree_state->selected != NO_TREE_NODE)
        return explain_node(tree_state->laid_out->tree, &tree_state->step, tree_state->selected);
    return tree_step_words(view);
}

/* It keeps its height from step to step, unless the words need more. */
static void step_words(const View *view, Rect *column) {
    const Spacing *spacing = view->spacing;
    if (view->model->tree_state.quiz.is_on) {
        tree_step_panel(view, cut_top(column, QUIZ_HEIGHT, spacing->gap));
        return;
    }
    const Text words = words_on_show(view);
    const float needed =
        ui_paragraph_size(view->ui, column->w - 2 * spacing->padding, FONT_BODY, words.text).y;
    const float height = max_float(needed + 2 * spacing->gap, column->h * 0.42F);
    ui_paragraph(view->ui, view_panel(view, cut_top(column, height, spacing->gap)),
                 FONT_PRESENTED_WORDS, view->theme->text, words.text);
}

/* Cards say what they are. Dots and other colourings need the legend. */
static void legend(const TreeScene *scene) {
    if (scene->bands.count > 0 ||
        (tree_shows_cards(scene) && scene->tree_state->colouring == COLOUR_BY_STATE))
        return;
    Rect rect = scene->viewport.rect;
    const Rect row = cut_bottom(&rect, 16, 0);
    canvas_fill(scene->view->canvas, row, scene->view->theme->panel);
    tree_legend(scene, rect_inset(row, scene->view->spacing->padding, 0));
}

/* Draws the tree's panel with its title, and leaves `rect` to the tree. */
static void tree_panel(const View *view, Rect *rect) {
    view_panel(view, *rect);
    *rect = rect_inset(*rect, 0, 4);
    title(view, rect_inset(cut_top(rect, PRESENTED_TITLE_HEIGHT, 0), view->spacing->padding, 0));
    tree_log_bar(view, rect, view->spacing->padding);
}

/* The pseudocode heads the column. The words go under the tree, and so does the frontier if the
 * column has no room left for it. */
static void with_pseudocode(const View *view, Rect rect) {
    const float gap = view->spacing->gap;
    const float rest = LEAST_FRONTIER_HEIGHT + gap;
    const Point room = {rect.w * 0.38F - 16, rect.h - rest - 16};
    const float size =
        pseudocode_font_size(view, (Point){room.x, room.y - KEY_HEIGHT}, FONT_PRESENTED_WORDS.size);
    const Point needed = pseudocode_size(view, size);
    const bool is_low = presenting_is_low(rect);
    const bool has_room = needed.y <= room.y;
    Rect column = cut_right(&rect, max_float(needed.x, room.x) + 16, gap);
    pseudocode_panel(view, &column, has_room ? rest : 0, size);
    if (!is_low)
        presenting_sentence(view, &rect, words_on_show(view).text, PRESENTED_THREE_LINES);
    if (!has_room)
        column = cut_bottom(&rect, LEAST_FRONTIER_HEIGHT, gap);
    tree_panel(view, &rect);
    TreeScene scene;
    if (!tree_show(view, rect, column, &scene))
        return;
    legend(&scene);
    presented_frontier(&scene, column);
}

void presented_tree(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    const bool has_parted = log_check_has_parted(&view->model->log_check);
    if (model_shows_pseudocode(view->model) && !has_parted && !view->model->tree_state.quiz.is_on) {
        with_pseudocode(view, rect);
        return;
    }
    const float least = view->model->tree_state.quiz.is_on ? LEAST_QUIZ_WIDTH : LEAST_COLUMN_WIDTH;
    const float width = has_parted ? rect.w * 0.5F : max_float(rect.w * 0.3F, least);
    Rect column = cut_right(&rect, width, spacing->gap);
    tree_panel(view, &rect);
    const bool is_column_taken =
        view->model->tree_state.laid_out &&
        (tree_log_difference(view, column) || tree_child_question(view, column));
    if (!is_column_taken)
        step_words(view, &column);
    TreeScene scene;
    if (!tree_show(view, rect, column, &scene))
        return;
    legend(&scene);
    if (!is_column_taken && column.h >= LEAST_FRONTIER_HEIGHT)
        presented_frontier(&scene, column);
}
