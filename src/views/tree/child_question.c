/* The quiz's question on a child. It takes the whole column, with the boards that it is about, the
 * choices, and the rule or, once it is answered, the reason. */
#include "views/common/board_view.h"
#include "views/tree/tree_view.h"

static const float LINE = 20;
static const float BOARD_GAP = 10;
static const float LARGEST_BOARD = 200;

static const Quiz *quiz_of(const View *view) {
    return &view->model->tree_state.quiz;
}

static const Tree *tree_of(const View *view) {
    return view->model->tree_state.laid_out->tree;
}

static Colour verdict_colour(const View *view, bool is_right) {
    return is_right ? view_hue(view, HUE_MINT) : view->theme->warning;
}

static void heading(const View *view, Rect *rest) {
    const Quiz *quiz = quiz_of(view);
    Rect row = cut_top(rest, 18, 4);
    row.w -= ui_label(view->ui, row, FONT_SMALL, view->theme->text_dim, ALIGN_RIGHT,
                      text_of("%u right, %u wrong", quiz->right, quiz->wrong).text);
    /* The verdict on the guess stands until the first of these questions is answered. */
    if (quiz->has_verdict)
        ui_label(view->ui, row, FONT_STRONG, verdict_colour(view, true), ALIGN_LEFT,
                 "Right board.");
    const bool is_right = quiz->choice == quiz->question.right_choice;
    if (quiz->is_answered)
        ui_label(view->ui, row, FONT_STRONG, verdict_colour(view, is_right), ALIGN_LEFT,
                 is_right ? "Right." : "No.");
    ui_label(view->ui, cut_top(rest, LINE, 4), (Font){FACE_BOLD, 16}, view->theme->text, ALIGN_LEFT,
             quiz->question.kind == ASKS_H ? "What is this child's h?" : "Is this child dropped?");
}

static void named_board(const View *view, Rect rect, const Board *board, const char *name,
                        const char *numbers) {
    Ui *ui = view->ui;
    ui_label(ui, cut_bottom(&rect, LINE - 2, 0), FONT_SMALL, view->theme->text, ALIGN_CENTRE,
             numbers);
    ui_label(ui, cut_bottom(&rect, LINE - 2, 2), FONT_SMALL, view->theme->text_dim, ALIGN_CENTRE,
             name);
    board_view_still(view, rect, board);
}

/* What the rule on dropping looks at, besides the board. */
static Text numbers_for_dropping(const Tree *tree, TreeId id) {
    const Algorithm *algorithm = tree->config.algorithm;
    const TreeNode *node = &tree->nodes[id];
    if (algorithm_deepens(algorithm) && algorithm->bound == BOUND_COST)
        return text_of("g = %s, h = %s", figure_count(node->g).text, figure_cost(node->h).text);
    return algorithm_takes_cheaper_paths(algorithm) ? text_of("g = %s", figure_count(node->g).text)
                                                    : (Text){{0}};
}

/* The parent and the child and, for h, the goal. Where three boards would be too small to read, the
 * parent is left to its card. */
static void boards(const View *view, Rect rect) {
    const Tree *tree = tree_of(view);
    const ChildQuestion *question = &quiz_of(view)->question;
    const TreeNode *node = &tree->nodes[question->child];
    const bool asks_h = question->kind == ASKS_H;
    const Rect third = rect_column(rect, 0, 3, BOARD_GAP);
    const bool has_parent =
        !asks_h || (!view->is_presenting && third.w >= 20 * (float)tree->start.size.columns);
    const int count = has_parent + 1 + asks_h;
    const float side = min_float(rect_column(rect, 0, count, BOARD_GAP).w, LARGEST_BOARD);
    rect = rect_middle(rect, min_float(rect.h, side + 2 * LINE));
    const Board parent = tree_board(tree, node->parent);
    const Board child = tree_board(tree, question->child);
    const Text parent_numbers =
        asks_h ? text_of("h = %s", figure_cost(tree->nodes[node->parent].h).text)
               : numbers_for_dropping(tree, node->parent);
    const Text child_numbers =
        asks_h ? text_of("h = %s", quiz_of(view)->is_answered ? figure_cost(node->h).text : "?")
               : numbers_for_dropping(tree, question->child);
    const Text name = text_of("child %c", move_letter((Move)node->move, view->model->moves_of));
    if (has_parent)
        named_board(view, rect_column(rect, 0, count, BOARD_GAP), &parent, "parent",
                    parent_numbers.text);
    named_board(view, rect_column(rect, has_parent, count, BOARD_GAP), &child, name.text,
                child_numbers.text);
    if (asks_h)
        named_board(view, rect_column(rect, count - 1, count, BOARD_GAP), &view->model->goal_board,
                    "goal", "");
}

/* A keyboard user's focus comes here with each question, and goes back afterwards. */
static void take_focus(const View *view, const char *name, int index) {
    Ui *ui = view->ui;
    TreeCache *cache = view->trees;
    const Quiz *quiz = quiz_of(view);
    const uint32_t turn = 2 * (quiz->right + quiz->wrong) + quiz->is_answered;
    const WidgetRecord *widget = ui_find(ui, name, index);
    if (cache->focused_turn == turn || !widget || ui->top_layer != LAYER_SCREEN)
        return;
    if (cache->focused_turn == 0)
        cache->focus_before_question = ui->focus;
    cache->focused_turn = turn;
    ui->focus = widget->id;
}

static void choices(const View *view, Rect row) {
    const ChildQuestion *question = &quiz_of(view)->question;
    for (int i = 0; i < question->choice_count; i++) {
        const Rect rect = rect_column(row, i, question->choice_count, 4);
        const Touch touch = ui_touch(view->ui, (Control){.name = "choice", .index = i}, rect);
        ui_face(view->ui, touch, rect, false);
        ui_label(view->ui, rect_inset(rect, 2, 0), FONT_STRONG, ui_ink(view->ui, touch),
                 ALIGN_CENTRE, question->choices[i].text);
        if (touch.activated)
            tree_emit(view, (TreeAction){.kind = TREE_ACTION_ANSWER, .choice = i});
    }
    take_focus(view, "choice", 0);
}

static void go_on_button(const View *view, Rect row) {
    const Quiz *quiz = quiz_of(view);
    const ChildQuestion *question = &quiz->question;
    const Rect button = cut_right(&row, ui_button_width(view->ui, "Go on"), 6);
    ui_label(view->ui, row, FONT_BODY, verdict_colour(view, quiz->choice == question->right_choice),
             ALIGN_LEFT, text_of("You said: %s", question->choices[quiz->choice].text).text);
    const bool is_activated = ui_button(view->ui, (Control){.name = "go on"}, button, "Go on");
    take_focus(view, "go on", 0);
    if (is_activated)
        tree_emit(view, (TreeAction){.kind = TREE_ACTION_GO_ON});
}

bool tree_child_question(const View *view, Rect column) {
    const Quiz *quiz = quiz_of(view);
    if (!view->model->tree_state.laid_out || !quiz_asks_of_child(quiz)) {
        if (view->trees->focused_turn > 0)
            view->ui->focus = view->trees->focus_before_question;
        view->trees->focused_turn = 0;
        return false;
    }
    const ChildQuestion *question = &quiz->question;
    const float gap = view->spacing->control_gap;
    Rect rest = view_panel(view, column);
    heading(view, &rest);
    /* The boards keep their size when the reason takes the rule's place. */
    const float words =
        max_float(ui_paragraph_size(view->ui, rest.w, FONT_BODY, question->rule.text).y,
                  ui_paragraph_size(view->ui, rest.w, FONT_BODY, question->why.text).y);
    const float spare = rest.h - words - view->spacing->control_height - 2 * gap;
    boards(view,
           cut_top(&rest, min_float(spare, min_float(rest.w / 2, LARGEST_BOARD) + 2 * LINE), gap));
    (quiz->is_answered ? go_on_button
                       : choices)(view, cut_top(&rest, view->spacing->control_height, gap));
    ui_paragraph(view->ui, rest, FONT_BODY, view->theme->text,
                 quiz->is_answered ? question->why.text : question->rule.text);
    return true;
}
