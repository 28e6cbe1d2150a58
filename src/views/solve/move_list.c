/* The solution's moves, two lines at a time, with the one just played lit. */
#include "views/solve/solve.h"

enum { LINES = 2, MOVES_IN_A_GROUP = 5 };

static const float LETTER_WIDTH = 17;
static const float GROUP_GAP = 7;

typedef struct {
    const Playback *playback;
    Colour colour;
    size_t per_line;
} Listing;

static Text price_words(const Model *model, const Path *path, size_t move) {
    const PathCost before =
        path_cost(&(Path){.moves = path->moves, .length = move}, &model->start, &model->costs);
    const PathCost after =
        path_cost(&(Path){.moves = path->moves, .length = move + 1}, &model->start, &model->costs);
    return text_of(" It costs %s, which makes %s.", figure_count(after - before).text,
                   figure_count(after).text);
}

static void move_letter_button(const View *view, Rect cell, const Listing *listing, size_t move) {
    const Playback *playback = listing->playback;
    const Theme *theme = view->theme;
    const MovesOf moves_of = view->model->moves_of;
    static const char *const directions[MOVE_COUNT] = {"up", "down", "left", "right"};
    const Move made = (Move)playback->path->moves[move];
    Text tip = text_of("Move %s: the %s goes %s.", figure_count(move + 1).text,
                       moves_of == MOVES_OF_TILE ? "tile" : "blank",
                       directions[moves_of == MOVES_OF_TILE ? move_opposite(made) : made]);
    /* Pricing a move replays the path, so only the one under the pointer is priced. */
    if (model_has_costs(view->model) && ui_pointer_in(view->ui, cell))
        text_append(&tip, "%s", price_words(view->model, playback->path, move).text);
    text_append(&tip, " Click to go there.");
    const Touch touch = ui_touch(
        view->ui, (Control){"move", (int)move, .tip = tip.text, .skips_focus = true}, cell);
    Colour ink = move < playback->played ? theme->text : theme->text_dim;
    if (move + 1 == playback->played) {
        canvas_rounded(view->canvas, cell, 4, listing->colour);
        ink = theme_ink_on(theme, listing->colour);
    } else if (touch.hovered) {
        canvas_rounded(view->canvas, cell, 4,
                       touch.held ? theme->control_pressed : theme->control_hovered);
    }
    const char letter[] = {move_letter(made, moves_of), '\0'};
    ui_label(view->ui, cell, (Font){FACE_MONO, 15}, ink, ALIGN_CENTRE, letter);
    if (touch.activated)
        view_emit(view, (Command){.kind = COMMAND_SEEK_MOVE, .move = move + 1});
}

static void move_line(const View *view, Rect line, const Listing *listing, size_t first) {
    const size_t end = min_u64(first + listing->per_line, listing->playback->path->length);
    for (size_t move = first; move < end; move++) {
        const float gap = (move + 1) % MOVES_IN_A_GROUP == 0 ? GROUP_GAP : 0;
        move_letter_button(view, cut_left(&line, LETTER_WIDTH, gap), listing, move);
    }
}

/* Shows that there are more lines than fit, and which of them these are. */
static void draw_scroll_mark(const View *view, Rect rect, size_t first, int shown, size_t count) {
    if ((size_t)shown == count)
        return;
    const Rect track = {rect_right(rect) + view->spacing->gap / 2 - 1.5F, rect.y + 6, 3,
                        rect.h - 12};
    const float length = max_float(track.h * (float)shown / (float)count, 8);
    const float top = (track.h - length) * (float)first / (float)(count - shown);
    canvas_rounded(view->canvas, track, 1.5F, view->theme->line);
    canvas_rounded(view->canvas, (Rect){track.x, track.y + top, track.w, length}, 1.5F,
                   view->theme->text_dim);
}

void move_list(const View *view, Rect rect, const Playback *playback, Colour colour) {
    Ui *ui = view->ui;
    const size_t length = playback->path->length;
    canvas_rounded(view->canvas, rect, view->spacing->control_radius, view->theme->control);
    rect = rect_inset(rect, view->spacing->gap, 0);
    if (length == 0) {
        ui_label(ui, rect, FONT_BODY, view->theme->text_dim, ALIGN_CENTRE,
                 "The start is already the goal.");
        return;
    }
    const float number_width = ui_width(ui, FONT_AXIS, figure_count(length).text);
    const float group_width = MOVES_IN_A_GROUP * LETTER_WIDTH + GROUP_GAP;
    const float groups = max_float(1, (rect.w - number_width - 10 + GROUP_GAP) / group_width);
    const Listing listing = {playback, colour, (size_t)groups * MOVES_IN_A_GROUP};
    const size_t line_count = (length + listing.per_line - 1) / listing.per_line;
    const int shown = (int)min_u64(line_count, LINES);
    const size_t current_line =
        playback->played > 0 ? (playback->played - 1) / listing.per_line : 0;
    const size_t first_line = min_u64(current_line, line_count - shown);
    draw_scroll_mark(view, rect, first_line, shown, line_count);
    const float used = (float)min_u64(length, listing.per_line) / MOVES_IN_A_GROUP * group_width;
    rect = rect_around(rect_centre(rect), number_width + 10 + used - GROUP_GAP, 26 * (float)shown);
    for (int i = 0; i < shown; i++) {
        const size_t first = (first_line + i) * listing.per_line;
        Rect line = rect_inset(rect_row(rect, i, shown, 0), 0, 1);
        ui_label(ui, cut_left(&line, number_width, 10), FONT_AXIS, view->theme->text_dim,
                 ALIGN_RIGHT, figure_count(first + 1).text);
        move_line(view, line, &listing, first);
    }
}
