/* The frontier in the order it will be taken, or the boards expanded so far. */
#include "views/common/board_view.h"
#include "views/tree/tree_view.h"

#include <math.h>

enum { NUMBER_COLUMNS = 3 };

static const float SCROLLBAR = 12;
static const float LEAST_LIST_HEIGHT = 70;

typedef struct {
    Rect rect;
    float row_height;
    float column_width;
    uint32_t count;
    uint32_t in_view;
} Table;

/* g, h and f, as far as the algorithm has them. */
static int number_columns(const TreeScene *scene) {
    const SearchConfig *config = &scene->tree->config;
    if (config->algorithm->ranks_by == RANKS_BY_F)
        return NUMBER_COLUMNS;
    return config_heuristic(config) ? 2 : 1;
}

static void list_tabs(const TreeScene *scene, Rect rect) {
    const View *view = scene->view;
    const uint32_t counts[] = {scene->step->frontier_count, scene->step->expanded_count};
    static const char *const titles[] = {"Frontier", "Expanded"};
    static const char *const tips[] = {"The boards that wait, in the order they will be taken.",
                                       "The boards expanded so far, the latest first."};
    for (int list = LIST_FRONTIER; list <= LIST_EXPANDED; list++) {
        const Text label = text_of("%s  %s", titles[list], figure_count(counts[list]).text);
        if (ui_option(view->ui, (Control){"node list", list, .tip = tips[list]},
                      rect_column(rect, list, 2, 4), label.text,
                      list == (int)scene->tree_state->list))
            tree_emit(view, (TreeAction){.kind = TREE_ACTION_LIST, .list = (NodeList)list});
    }
}

static void heading(const TreeScene *scene, Rect rect, const Table *table) {
    const View *view = scene->view;
    const SearchConfig *config = &scene->tree->config;
    cut_right(&rect, SCROLLBAR, 0);
    for (int column = number_columns(scene) - 1; column >= 0; column--) {
        const char letter[] = {"ghf"[column], '\0'};
        ui_label(view->ui, cut_right(&rect, table->column_width, 0), FONT_FIGURE_SMALL,
                 view->theme->text_dim, ALIGN_CENTRE, letter);
    }
    cut_left(&rect, 8, 0);
    const Text order = scene->tree_state->quiz.is_on ? text_of("listed oldest first")
                                                     : explain_frontier_order(config);
    /* A local search chooses among one node's children; that they wait in a queue is only our way.
     */
    const char *kind = config->algorithm->kind == KIND_LOCAL
                           ? "Children"
                           : algorithm_frontier_words(config->algorithm)->title;
    Text full = text_of("%s: %s", kind, order.text);
    Text brief = text_capitalised(order.text);
    if (scene->tree_state->list == LIST_EXPANDED)
        full = brief = text_of("Latest first");
    ui_label(view->ui, rect, FONT_CAPTION, view->theme->text_dim, ALIGN_LEFT,
             ui_fitting(view->ui, (Font){FACE_BOLD, 10}, rect.w, full.text, brief.text));
}

static void row_numbers(const TreeScene *scene, Rect *row, const Table *table, TreeId node,
                        uint32_t step) {
    const View *view = scene->view;
    const SearchConfig *config = &scene->tree->config;
    const double values[NUMBER_COLUMNS] = {(double)scene->tree->nodes[node].g,
                                           scene->tree->nodes[node].h,
                                           tree_f_at(scene->tree, node, step)};
    for (int column = number_columns(scene) - 1; column >= 0; column--) {
        const bool ranks = config->algorithm->ranks_by != RANKS_BY_NOTHING &&
                           "ghf"[column] == algorithm_rank_letter(config->algorithm);
        const Rect cell = rect_inset(cut_right(row, table->column_width, 0), 1, 0);
        const Figure full = figure_cost(values[column]);
        ui_label(view->ui, cell, (Font){FACE_MONO, 15}, ranks ? scene->hue : view->theme->text,
                 ALIGN_CENTRE,
                 ui_fitting(view->ui, (Font){FACE_MONO, 10}, cell.w, full.text,
                            figure_compact(values[column]).text));
    }
}

/* What stands under a row's moves; it may be empty. */
static Text row_note(const TreeScene *scene, TreeId node, uint32_t step, float width) {
    if (scene->tree_state->list == LIST_EXPANDED) {
        const Figure number = figure_count(step);
        const Text full = text_of("step %s", number.text);
        return text_of("%s", ui_fitting(scene->view->ui, FONT_TINY, width, full.text, number.text));
    }
    if (node == tree_next_on_show(scene))
        return text_of("next");
    if (recursion_is_backed_up(scene->tree, node, step))
        return text_of("backed up");
    const char *why = explain_passing_over(scene->tree, scene->step, node);
    return text_of("%s", why ? why : "");
}

/* The rule stands over the frontier in a quiz, and wherever the first row may not be next. It gives
 * way to the last row of a short list. */
static void frontier_rule(const TreeScene *scene, Rect *rect) {
    const View *view = scene->view;
    const SearchConfig *config = &scene->tree->config;
    if (scene->tree_state->list != LIST_FRONTIER ||
        !(scene->tree_state->quiz.is_on || frontier_may_pass_over(config)))
        return;
    const Text rule = explain_frontier_rule(config);
    const float height = ui_paragraph_size(view->ui, rect->w - 16, FONT_SMALL, rule.text).y;
    if (rect->h - height - 8 >= LEAST_LIST_HEIGHT)
        ui_paragraph(view->ui, rect_inset(cut_top(rect, height + 8, 0), 8, 4), FONT_SMALL,
                     view->theme->text, rule.text);
}

static void draw_row(const TreeScene *scene, Rect row, const Table *table, uint32_t index) {
    const View *view = scene->view;
    const TreeScreenState *tree_state = scene->tree_state;
    const TreeId node = tree_state_row(tree_state, index);
    const bool is_frontier = tree_state->list == LIST_FRONTIER;
    const uint32_t step =
        is_frontier ? step_number_for(scene->step, node) : scene->step->expanded_count - index;
    const bool is_next = is_frontier && node == tree_next_on_show(scene);
    if (is_next || ui_pointer_in(view->ui, row))
        canvas_rounded(view->canvas, row, 8,
                       ui_pointer_in(view->ui, row) ? view->theme->control_hovered
                                                    : view->theme->control);
    if (node == tree_state->selected)
        canvas_outline(view->canvas, row, 8, 2, view->theme->focus);
    row_numbers(scene, &row, table, node, step);
    const Board board = tree_board(scene->tree, node);
    cut_left(&row, 6, 0);
    board_view_thumbnail(view, rect_inset(cut_left(&row, row.h - 6, 9), 0, 3), &board);
    const Text note = row_note(scene, node, step, row.w);
    if (note.text[0] != '\0') {
        row = rect_middle(row, 34);
        ui_label(view->ui, cut_bottom(&row, 16, 0), FONT_TINY, view->theme->text_dim, ALIGN_LEFT,
                 note.text);
    }
    const int letters = (int)(row.w / ui_width(view->ui, FONT_FIGURE_SMALL, "U")) - 1;
    ui_label(view->ui, row, FONT_FIGURE_SMALL, view->theme->text_dim, ALIGN_LEFT,
             tree_moves_text(scene->tree, node, view->model->moves_of, letters).text);
}

/* A node that was expanded several times has as many rows, and the one last chosen counts. */
static uint32_t selected_row(const TreeScene *scene, const Table *table) {
    const TreeScreenState *tree_state = scene->tree_state;
    const uint32_t chosen = scene->view->trees->chosen_row;
    return chosen < table->count && tree_state_row(tree_state, chosen) == tree_state->selected
               ? chosen
               : tree_state_row_of(tree_state, tree_state->selected);
}

static void choose_row(const TreeScene *scene, uint32_t row, bool is_a_guess) {
    scene->view->trees->chosen_row = row;
    scene->view->trees->scrolled_to = NO_TREE_NODE;
    const bool guesses = is_a_guess && scene->tree_state->quiz.is_on;
    tree_emit(scene->view, (TreeAction){.kind = guesses ? TREE_ACTION_GUESS : TREE_ACTION_FIND,
                                        .node = tree_state_row(scene->tree_state, row)});
}

static void handle_input(const TreeScene *scene, const Table *table, Rect rows) {
    Ui *ui = scene->view->ui;
    TreeCache *cache = scene->view->trees;
    const Touch touch = ui_touch(ui, (Control){.name = "node rows"}, rows);
    ui_focus_ring(ui, touch, rows, 8);
    if (table->count == 0)
        return;
    const uint32_t pointed = (uint32_t)cache->first_row +
                             (uint32_t)max_float((ui->pointer.y - rows.y) / table->row_height, 0);
    const uint32_t selected = touch.focused ? selected_row(scene, table) : table->count;
    if (touch.activated && touch.held && pointed < table->count)
        choose_row(scene, pointed, true);
    else if (touch.activated && !touch.held)
        choose_row(scene, selected % table->count, selected < table->count);
    else if (touch.focused && ui_take(ui, UI_DOWN))
        choose_row(scene,
                   selected == table->count ? 0 : (uint32_t)min_u64(selected + 1, table->count - 1),
                   false);
    else if (touch.focused && ui_take(ui, UI_UP))
        choose_row(scene, selected % table->count - (selected % table->count > 0), false);
    else if (ui_take_list_wheel(ui, table->rect))
        cache->first_row -= ui->event.wheel * 2;
}

/* A newly selected node is scrolled into view; after that the user may scroll away. */
static void follow_selection(const TreeScene *scene, const Table *table) {
    TreeCache *cache = scene->view->trees;
    const TreeScreenState *tree_state = scene->tree_state;
    if (cache->scrolled_list != tree_state->list)
        cache->first_row = 0;
    if (cache->scrolled_to != tree_state->selected || cache->scrolled_list != tree_state->list) {
        const uint32_t row = selected_row(scene, table);
        if (row < table->count)
            cache->first_row = clamp_double(cache->first_row, row + 1.0 - table->in_view, row);
    }
    cache->scrolled_to = tree_state->selected;
    cache->scrolled_list = tree_state->list;
}

static void scrollbar(const TreeScene *scene, const Table *table, Rect track) {
    const View *view = scene->view;
    TreeCache *cache = view->trees;
    const double hidden = table->count > table->in_view ? table->count - table->in_view : 0;
    cache->first_row = clamp_double(cache->first_row, 0, hidden);
    if (hidden == 0)
        return;
    const Touch touch = ui_touch(
        view->ui, (Control){"scrollbar", .tip = "Drag to scroll.", .skips_focus = true}, track);
    const float length = max_float(track.h * (float)table->in_view / (float)table->count, 24);
    if (touch.held)
        cache->first_row =
            hidden *
            clamp_float((view->ui->pointer.y - track.y - length / 2) / (track.h - length), 0, 1);
    const Rect thumb = {
        track.x + 5, track.y + (track.h - length) * (float)(cache->first_row / hidden), 5, length};
    canvas_rounded(view->canvas, thumb, 2.5F,
                   touch.hovered || touch.held ? view->theme->text_dim : view->theme->popup_edge);
}

void tree_list(const TreeScene *scene, Rect rect) {
    const View *view = scene->view;
    const float gap = view->spacing->control_gap;
    view_panel(view, rect);
    rect = rect_inset(rect, gap, gap);
    list_tabs(scene, cut_top(&rect, view->spacing->control_height - 4, 2));
    frontier_rule(scene, &rect);
    const Rect titles = cut_top(&rect, 24, 0);
    const uint32_t in_view = (uint32_t)max_float(rect.h / (view->spacing->is_tight ? 46 : 56), 1);
    const Table table = {rect, min_float(rect.h / (float)in_view, 64),
                         number_columns(scene) == 1 ? 64 : rect.w * 0.128F,
                         tree_state_row_count(scene->tree_state), in_view};
    heading(scene, titles, &table);
    const Rect track = cut_right(&rect, SCROLLBAR, 0);
    follow_selection(scene, &table);
    handle_input(scene, &table, rect);
    scrollbar(scene, &table, track);
    const uint32_t first = (uint32_t)view->trees->first_row;
    for (uint32_t row = first; row < table.count && row < first + in_view; row++)
        draw_row(scene, rect_inset(cut_top(&rect, table.row_height, 0), 0, 1), &table, row);
    if (table.count == 0)
        ui_label(view->ui, rect, FONT_SMALL, view->theme->text_dim, ALIGN_CENTRE, "Empty");
}
