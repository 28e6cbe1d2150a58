/* A student's log on the Tree screen: the verdict and the buttons above the tree, marks on their
 * node and ours, and the reasons in the column beside it. */
#include "views/common/board_view.h"
#include "views/tree/tree_view.h"

#include <math.h>

static const float GAP = 6;

static Colour our_colour(const View *view) {
    return view_hue(view, HUE_SKY);
}

static Colour their_colour(const View *view) {
    return log_check_has_parted(&view->model->log_check) ? view->theme->warning : view->theme->text;
}

static void go_to(const View *view, size_t index) {
    view_emit(view, (Command){COMMAND_GO_TO_LOG_BOARD, .log_board = index});
}

/* ---- Above the tree ---- */

static Text place_text(const LogCheck *check, const Review *review) {
    if (check->cursor >= review->search_end)
        return text_of("After your last board");
    return text_of("Your board %s of %s, line %s",
                   figure_count(check->cursor - review->match.best.first + 1).text,
                   figure_count(review_board_count(review)).text,
                   figure_count(review->transcript.lines[check->cursor]).text);
}

static void stepper(const View *view, Rect row, const Review *review) {
    const LogCheck *check = &view->model->log_check;
    const Control back = {"log back", .tip = "The board before this in your log.",
                          .disabled_why = check->cursor <= review->match.best.first
                                              ? "This is the first board of your log."
                                              : NULL};
    const Control forward = {
        "log forward", .tip = "The next board in your log.",
        .disabled_why = check->cursor >= log_check_last(review) ? "Your log ends here." : NULL};
    if (ui_icon_button(view->ui, back, cut_left(&row, row.h, 4), ICON_PREVIOUS))
        go_to(view, check->cursor - 1);
    if (ui_icon_button(view->ui, forward, cut_left(&row, row.h, 2 * GAP), ICON_NEXT))
        go_to(view, check->cursor + 1);
    const char *label = "First difference";
    const Control difference = {"log difference",
                                .tip = "Go to the step where your log parts from the search."};
    if (review->has_difference &&
        ui_button(view->ui, difference, cut_right(&row, ui_button_width(view->ui, label), GAP),
                  label))
        go_to(view, review->difference.at);
    const Text place = place_text(check, review);
    if (ui_width(view->ui, (Font){FACE_REGULAR, 10}, place.text) <= row.w)
        ui_label(view->ui, row, FONT_SMALL, view->theme->text_dim, ALIGN_LEFT, place.text);
}

void tree_log_bar(const View *view, Rect *room, float inset) {
    const LogCheck *check = &view->model->log_check;
    if (check->state == CHECK_IDLE)
        return;
    const Review *review = log_check_run(check);
    const float button = view->spacing->control_height - 4;
    const Text words = log_check_text(check);
    const float width = room->w - 2 * inset - button - GAP;
    const float height =
        max_float(ui_paragraph_size(view->ui, width, FONT_BODY, words.text).y, button);
    cut_top(room, 4, 0);
    Rect top = rect_inset(cut_top(room, height, 4), inset, 0);
    Rect corner = cut_right(&top, button, GAP);
    if (ui_quiet_icon_button(view->ui, (Control){"close log", .tip = "Put your log away."},
                             cut_top(&corner, button, 0), ICON_CLOSE))
        view_command(view, COMMAND_CLOSE_LOG);
    const bool is_wrong = check->answer && (!review_passes(check->answer->review) ||
                                            (review && check->answer->judgement.is_mistake));
    ui_paragraph_middle(view->ui, top, FONT_BODY,
                        is_wrong ? view->theme->warning : view->theme->text, words.text);
    if (review)
        stepper(view, rect_inset(cut_top(room, button, GAP), inset, 0), review);
    canvas_fill(view->canvas, rect_inset(cut_top(room, 1, 2), inset, 0), view->theme->line);
}

/* ---- On the tree ---- */

static bool is_drawn(const TreeScene *scene, TreeId node) {
    return node < scene->step->node_count && !isnan(scene->layout->x[node]);
}

bool tree_log_marks(const TreeScene *scene) {
    const View *view = scene->view;
    const LogCheck *check = &view->model->log_check;
    if (!log_check_run(check) || check->marked_tree != scene->tree)
        return false;
    const bool shows_ours = is_drawn(scene, check->ours) && check->ours != check->theirs;
    if (shows_ours)
        tree_mark(scene, check->ours, "ours", our_colour(view), false);
    if (is_drawn(scene, check->theirs))
        tree_mark(scene, check->theirs, "yours", their_colour(view),
                  shows_ours && !tree_shows_cards(scene));
    const TreeId next = tree_next_on_show(scene);
    return next == check->ours || next == check->theirs;
}

/* ---- Beside the tree ---- */

static void paragraph(const View *view, Rect *room, Font font, Colour colour, const char *words) {
    const float height = ui_paragraph_size(view->ui, room->w, font, words).y;
    ui_paragraph(view->ui, cut_top(room, min_float(height, room->h), 2 * GAP), font, colour, words);
}

/* `board` is NULL for a side that expands nothing. */
static void side(const View *view, Rect *room, const char *title, Colour colour, const Board *board,
                 const char *why) {
    const float board_size = view->spacing->is_tight ? 72 : 96;
    const float width = room->w - (board ? board_size + 2 * GAP : 0);
    const Font font = view->spacing->is_tight ? FONT_SMALL : FONT_BODY;
    const float height = 22 + ui_paragraph_size(view->ui, width, font, why).y;
    Rect rect = cut_top(room, max_float(height, board ? board_size : 0), 2 * GAP);
    if (board) {
        Rect left = cut_left(&rect, board_size, 2 * GAP);
        board_view_thumbnail(view, cut_top(&left, board_size, 0), board);
    }
    ui_label(view->ui, cut_top(&rect, 20, 2), FONT_STRONG, colour, ALIGN_LEFT, title);
    ui_paragraph(view->ui, rect, font, view->theme->text, why);
}

bool tree_log_difference(const View *view, Rect column) {
    const LogCheck *check = &view->model->log_check;
    if (!log_check_has_parted(check) || view->model->tree_state.selected != NO_TREE_NODE ||
        view->model->tree_state.quiz.is_on)
        return false;
    const Review *review = log_check_run(check);
    const Difference *difference = &review->difference;
    Rect room = view_panel(view, column);
    const Rect heading = cut_top(&room, 18, 2 * GAP);
    if (check->cursor != difference->at) {
        const Board board = transcript_board(&review->transcript, check->cursor);
        view_caption(view, heading, "After the difference");
        side(view, &room, "Yours", their_colour(view), &board,
             "Your program has gone its own way, so the tree stays where the two part.");
        return true;
    }
    const Figure step = figure_count(difference->step);
    view_caption(
        view, heading,
        text_of(difference->has_theirs ? "Step %s differs" : "Next comes step %s", step.text).text);
    side(view, &room, "Yours", their_colour(view),
         difference->has_theirs ? &difference->theirs : NULL, difference->why_not_theirs.text);
    side(view, &room, "Ours", our_colour(view), difference->has_ours ? &difference->ours : NULL,
         difference->why_ours.text);
    if (difference->hint.text[0]) {
        view_caption(view, cut_top(&room, 18, 4), "Where to look");
        paragraph(view, &room, view->spacing->is_tight ? FONT_SMALL : FONT_BODY, view->theme->text,
                  difference->hint.text);
    }
    return true;
}
