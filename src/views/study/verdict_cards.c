/* The verdict on the chosen heuristic, in three cards: whether it is admissible, whether it is
 * consistent, and whether A* misses the best path with it. Each "no" shows the boards that prove
 * it.
 */
#include "tilescope/study/verdict.h"
#include "views/common/board_view.h"
#include "views/presenting/presenting.h"
#include "views/study/study.h"

static const float LARGEST_BOARD = 150;

static Font font_for(const View *view, Rect card) {
    if (view->is_presenting)
        return card.w * card.h > 40000 ? FONT_PRESENTED_WORDS : FONT_BODY;
    return card.w > 300 && card.h > 110 ? FONT_BODY : FONT_SMALL;
}

/* Draws a card with its title, and returns the room under that. */
static Rect open_card(const View *view, Rect rect, const char *title, Colour colour) {
    view_panel(view, rect);
    rect = rect_inset(rect, view->spacing->gap + 2, view->spacing->gap);
    ui_label(view->ui, cut_top(&rect, 20, 4),
             view->is_presenting ? FONT_HEADING : (Font){FACE_BOLD, 16}, colour, ALIGN_LEFT, title);
    return rect;
}

static Colour colour_of(const View *view, bool holds) {
    return holds ? view_hue(view, HUE_MINT) : view->theme->warning;
}

static void say(const View *view, Rect rect, Font font, const char *text) {
    ui_paragraph(view->ui, rect, view->is_presenting && rect.w > 180 ? FONT_PRESENTED_WORDS : font,
                 view->theme->text, text);
}

/* Takes the board's room from the right of `rest`, or from the bottom of a tall one. */
static void board_beside(const View *view, Rect *rest, const Board *board) {
    if (view->is_presenting && rest->h > 240) {
        board_view_still(view, cut_bottom(rest, rest->h * 0.42F, view->spacing->gap), board);
        return;
    }
    Rect column = cut_right(rest, min_float(rest->w * 0.38F, LARGEST_BOARD), view->spacing->gap);
    const float height = column.w * (float)board->size.rows / (float)board->size.columns;
    board_view_still(view, cut_top(&column, min_float(column.h, height), 0), board);
}

static void admissible_card(const View *view, Rect rect, const Audit *audit) {
    const bool holds = audit_is_admissible(audit);
    rect = open_card(view, rect, holds ? "Admissible" : "Not admissible", colour_of(view, holds));
    const Font font = font_for(view, rect);
    if (holds) {
        say(view, rect, FONT_BODY,
            text_of("On none of the %s boards is the estimate above the true %s.",
                    figure_count(audit->boards).text, audit->has_unit_costs ? "distance" : "cost")
                .text);
        return;
    }
    board_beside(view, &rect, &audit->nearest.board);
    say(view, rect, font,
        text_of("It overestimates %s of the %s boards. The nearest %s, but gets h = %s.",
                figure_count(audit->overestimated).text, figure_count(audit->boards).text,
                verdict_true_cost(audit, &audit->nearest).text,
                verdict_figure(audit->nearest.h).text)
            .text);
}

static void board_with_h(const View *view, Rect rect, const AuditBoard *board) {
    ui_label(view->ui, cut_bottom(&rect, 16, 2), FONT_FIGURE_SMALL, view->theme->text, ALIGN_CENTRE,
             text_of("h = %s", verdict_figure(board->h).text).text);
    board_view_still(view, rect, &board->board);
}

static void draw_move(const View *view, Rect rect, const Audit *audit) {
    const Colour ink = view->theme->text_dim;
    rect.h = min_float(rect.h, LARGEST_BOARD);
    const float side =
        (rect.w -
         max_float(ui_width(view->ui, FONT_TINY, text_of("costs %u", audit->move_cost).text) + 6,
                   64)) /
        2;
    if (view->is_presenting)
        rect.h = min_float(rect.h, side + 20);
    board_with_h(view, cut_left(&rect, side, 2), &audit->from);
    board_with_h(view, cut_right(&rect, side, 2), &audit->to);
    const Point middle = rect_centre(rect);
    const Point tip = {middle.x + 18, middle.y};
    canvas_line(view->canvas, (Point){middle.x - 18, middle.y}, tip, 1.5F, ink);
    canvas_line(view->canvas, (Point){tip.x - 6, tip.y - 5}, tip, 1.5F, ink);
    canvas_line(view->canvas, (Point){tip.x - 6, tip.y + 5}, tip, 1.5F, ink);
    ui_label(view->ui, (Rect){rect.x, middle.y - 24, rect.w, 16}, FONT_TINY, ink, ALIGN_CENTRE,
             text_of("costs %u", audit->move_cost).text);
}

static void consistent_card(const View *view, Rect rect, const Audit *audit) {
    const bool holds = audit_is_consistent(audit);
    rect = open_card(view, rect, holds ? "Consistent" : "Not consistent", colour_of(view, holds));
    const Font font = font_for(view, rect);
    if (holds) {
        say(view, rect, FONT_BODY,
            "The goal gets h = 0, and no move lowers h by more than the move costs.");
    } else if (audit->inconsistent_moves == 0) {
        board_beside(view, &rect, &view->model->goal_board);
        say(view, rect, font,
            text_of("No move lowers h by more than it costs, but the goal gets h = %s, not 0.",
                    verdict_figure(audit->goal_h).text)
                .text);
    } else {
        const Text text =
            text_of("On %s, h falls by more than the move costs. This is the nearest.",
                    text_counted(audit->inconsistent_moves, "move").text);
        const float height = ui_paragraph_size(view->ui, rect.w, font, text.text).y;
        say(view, cut_top(&rect, height, 6), font, text.text);
        draw_move(view, rect, audit);
    }
}

/* Says `text`, and returns whether the button under it was pressed. */
static bool say_and_offer(const View *view, Rect rect, Font font, const char *text, Control control,
                          const char *label) {
    const float height = view->spacing->control_height;
    const float words = ui_paragraph_size(view->ui, rect.w, font, text).y;
    say(view, cut_top(&rect, min_float(words, rect.h - height - 6), 6), font, text);
    return ui_button(view->ui, control, cut_top(&rect, height, 0), label);
}

static void found_miss_card(const View *view, Rect rect, const Miss *miss) {
    const bool needs_rule = miss_is_without_reopening(miss);
    rect = open_card(view, rect, needs_rule ? "A* must reopen boards" : "A* misses the best path",
                     view->theme->warning);
    const Font font = font_for(view, rect);
    board_beside(view, &rect, &miss->board);
    const Text text = text_of("Here %s", verdict_of_miss(miss).text);
    const Control control = {
        "open miss",
        .tip = needs_rule ? "Opens it on the Solve screen, under the duplicates rule that never "
                            "reopens a board. No nearer board shows this."
                          : "Opens it on the Solve screen, with this heuristic and the usual "
                            "rules. No nearer board shows this."};
    if (say_and_offer(view, rect, font, text.text, control,
                      ui_fitting(view->ui, FONT_SMALL, rect.w - 12, "Open this board", "Open it")))
        view_command(view, COMMAND_OPEN_MISS);
}

static void miss_card(const View *view, Rect rect, const AccuracyState *state) {
    const Miss *miss = state->miss;
    if (miss && miss->outcome == MISS_FOUND) {
        found_miss_card(view, rect, miss);
        return;
    }
    const bool is_admissible = audit_is_admissible(state->audit);
    const bool is_ruled_out = miss_is_ruled_out(state->audit);
    const bool holds = is_admissible || is_ruled_out || (miss && miss->outcome == MISS_NONE);
    Text text = text_of("%s", state->is_seeking_miss
                                  ? "Running A* on the boards nearest the goal…"
                                  : "There is not enough memory to look for such a board.");
    if (is_ruled_out)
        text = text_of("f never falls along a path, so this holds even without reopening boards.");
    else if (miss)
        text = verdict_of_miss(miss);
    const char *doubt = miss ? "No miss by A* was found" : "A* may miss the best path";
    rect = open_card(view, rect, holds ? "A* finds the best path" : doubt,
                     holds ? colour_of(view, true) : view->theme->text);
    const Control further = {"look further", .tip = "Runs A* on more boards, for a few seconds."};
    if (!miss || miss->outcome != MISS_NOT_FOUND)
        say(view, rect, FONT_BODY, text.text);
    else if (say_and_offer(view, rect, font_for(view, rect), text.text, further, "Look further"))
        view_command(view, COMMAND_LOOK_FURTHER);
}

void verdict_cards_in_a_row(const View *view, Rect rect) {
    const AccuracyState *state = &view->model->study.accuracy;
    const float gap = view->spacing->gap;
    admissible_card(view, rect_column(rect, 0, 3, gap), state->audit);
    consistent_card(view, rect_column(rect, 1, 3, gap), state->audit);
    miss_card(view, rect_column(rect, 2, 3, gap), state);
}

void verdict_cards_in_a_column(const View *view, Rect rect) {
    const AccuracyState *state = &view->model->study.accuracy;
    const Audit *audit = state->audit;
    const float gap = view->spacing->gap;
    /* A card that has boards to show gets more of the height. */
    const float first = audit_is_admissible(audit) ? 90 : 120;
    const float second = audit->inconsistent_moves > 0 ? 165 : 100;
    const float third = miss_is_ruled_out(audit) ? 90 : 140;
    const float scale = (rect.h - 2 * gap) / (first + second + third);
    admissible_card(view, cut_top(&rect, first * scale, gap), audit);
    consistent_card(view, cut_top(&rect, second * scale, gap), audit);
    miss_card(view, rect, state);
}

/* A consistent heuristic is admissible too, so its cards have no boards and leave more to the plot.
 */
void verdict_cards(const View *view, Rect *rest) {
    const float gap = view->spacing->gap;
    if (audit_is_consistent(view->model->study.accuracy.audit))
        verdict_cards_in_a_row(view, cut_top(rest, (rest->w > 860 ? 72 : 108) + 2 * gap, gap));
    else
        verdict_cards_in_a_column(view, cut_left(rest, clamp_float(rest->w * 0.4F, 290, 400), gap));
}
