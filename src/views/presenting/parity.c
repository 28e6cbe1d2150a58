/* An unsolvable board, presented: the start and the goal side by side, each with its count. */
#include "views/parity/parity.h"
#include "tilescope/puzzle/parity.h"
#include "views/presenting/presenting.h"
#include "views/solve/solve.h"

static const float WORDS_HEIGHT = 64;

/* The remedies take the place of the title while the controls show. */
static void header(const View *view, Rect rect) {
    const Rect row = rect_middle(view_panel(view, rect), view->spacing->control_height);
    if (!view->shows_controls) {
        ui_label(view->ui, row, FONT_PRESENTED_TITLE, view->theme->warning, ALIGN_LEFT,
                 "Unsolvable: one is odd, the other even");
        return;
    }
    for (int i = 0; i < REMEDY_COUNT; i++)
        parity_remedy(view, rect_column(row, i, REMEDY_COUNT, view->spacing->gap), i);
}

/* Returns the room under the side's name. */
static Rect open_side(const View *view, Rect rect, const char *name, const Board *board) {
    Rect inside = view_panel(view, rect);
    ui_label(view->ui, cut_top(&inside, 24, 4), FONT_HEADING, view->theme->text, ALIGN_CENTRE,
             text_of("%s: %s", name, parity_of(board) == 0 ? "even" : "odd").text);
    return inside;
}

static void start_side(const View *view, Rect rect) {
    const Model *model = view->model;
    const Lane *lane = &view->race->lanes[0];
    Rect inside = open_side(view, rect, "Start", &model->start);
    const Rect words = cut_bottom(&inside, WORDS_HEIGHT, 4);
    if (motion_is_at_rest(&lane->motion, model->now))
        parity_board(view, inside, words, &model->start);
    else
        board_view_moving(view, inside, &lane->motion, view_hue(view, lane->hue));
    if (model_screen(model)->allows_hand_play)
        hand_on_board(view, inside);
}

static void goal_side(const View *view, Rect rect) {
    const Board *goal = &view->model->goal_board;
    Rect inside = open_side(view, rect, "Goal", goal);
    const Rect words = cut_bottom(&inside, WORDS_HEIGHT, 4);
    parity_goal(view, inside);
    parity_caption(view, words, "Counted the same way:", goal);
}

void presented_parity(const View *view, Rect rect) {
    const float gap = view->spacing->gap;
    if (!presenting_is_low(rect))
        presenting_sentence(view, &rect, parity_law(view->model->start.size), PRESENTED_TWO_LINES);
    header(view, cut_top(&rect, PRESENTED_TITLE_HEIGHT + 8, gap));
    start_side(view, cut_left(&rect, (rect.w - gap) * 0.55F, gap));
    goal_side(view, rect);
}
