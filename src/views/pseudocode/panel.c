/* The lines of pseudocode. The one that the tree stands at is lit and has its values beside it, or
 * under it where the line leaves no room. A line that the last choice changed has a dot and bold
 * letters. */
#include "views/pseudocode/pseudocode.h"

#include <math.h>
#include <string.h>

static const float LEAST_FONT_SIZE = 11;

/* In multiples of the letters' size. */
static const float LEAST_PITCH = 1.28F;
static const float MOST_PITCH = 1.7F;
static const float GUTTER = 0.95F;
static const float INDENT = 0.85F;

static const float HEADING_HEIGHT = 22;
static const float CARD_GAP = 10;
static const float PANEL_INSET = 8;

static const CodeListing *listing_of(const View *view) {
    return &view->model->listing;
}

static bool is_marked(const View *view, const CodeLine *line) {
    return line_set_has(listing_of(view)->choices.marked, line->role);
}

static bool has_marks(const View *view) {
    const Pseudocode *code = &listing_of(view)->code;
    bool has_any = false;
    for (int i = 0; i < code->count; i++)
        has_any |= is_marked(view, &code->lines[i]);
    return has_any;
}

/* A presentation has no room for it, unless it explains the marks. */
static float heading_height(const View *view) {
    return view->is_presenting && !has_marks(view) ? 0 : HEADING_HEIGHT;
}

static Font font_of(const View *view, const CodeLine *line, float size) {
    return (Font){is_marked(view, line) ? FACE_BOLD : FACE_REGULAR, size};
}

static float line_width(const View *view, const CodeLine *line, float size) {
    return (GUTTER + INDENT * (float)line->indent) * size +
           ui_width(view->ui, font_of(view, line, size), line->text);
}

/* One more row is kept for the values. */
static float row_count(const View *view) {
    return (float)(listing_of(view)->code.count + 1);
}

/* In a scene with an answer a hidden card keeps its place, to be filled in with that answer. */
static bool has_card(const View *view) {
    return !listing_of(view)->choices.hides_guarantees || model_holds_answer_back(view->model) ||
           model_shows_answer(view->model);
}

static Point card_size(const View *view, float font_size) {
    if (!has_card(view))
        return (Point){0, 0};
    const Point size = guarantees_size(view, font_size);
    return (Point){size.x + GUTTER * font_size, size.y + CARD_GAP};
}

Point pseudocode_size(const View *view, float font_size) {
    const Pseudocode *code = &listing_of(view)->code;
    Point size = card_size(view, font_size);
    for (int i = 0; i < code->count; i++)
        size.x = max_float(size.x, line_width(view, &code->lines[i], font_size));
    return (Point){ceilf(size.x) + 4,
                   size.y + heading_height(view) + row_count(view) * LEAST_PITCH * font_size};
}

float pseudocode_font_size(const View *view, Point room, float most) {
    const float least = max_float(LEAST_FONT_SIZE, view->ui->least_font_size);
    float size = most;
    while (size > least &&
           (pseudocode_size(view, size).x > room.x || pseudocode_size(view, size).y > room.y))
        size--;
    return size;
}

static void draw_mark(const View *view, Point centre, float size) {
    canvas_rounded(view->canvas, rect_around(centre, size * 0.5F, size * 0.5F), size,
                   view->theme->warning);
}

static void heading(const View *view, Rect row, float size) {
    Ui *ui = view->ui;
    if (!view->is_presenting && !model_shows_answer(view->model)) {
        const bool hides = listing_of(view)->choices.hides_guarantees;
        const Control control = {"guarantees",
                                 .tip = hides ? "Show whether it is complete and optimal, and its "
                                                "time and space."
                                              : "Hide the card of guarantees, for the class to "
                                                "work them out."};
        if (ui_quiet_icon_button(ui, control, cut_right(&row, row.h, 4),
                                 hides ? ICON_PLUS : ICON_MINUS))
            view_command(view, COMMAND_SWITCH_GUARANTEES);
    }
    if (has_marks(view)) {
        cut_right(&row, ui_label(ui, row, FONT_SMALL, view->theme->text, ALIGN_RIGHT, "changed"),
                  0);
        draw_mark(view, rect_centre(cut_right(&row, 16, 0)), size);
    }
    cut_left(&row, GUTTER * size, 0);
    view_caption(view, row, "Pseudocode");
}

/* Cuts the line's row from the top of `rows`, and another if `values` need one. */
static void draw_line(const View *view, Rect *rows, const CodeLine *line, const char *values,
                      Font font, float pitch) {
    const Colour hue = view_hue(view, view->race->lanes[0].hue);
    const Font value_font = {FACE_BOLD, font.size};
    const bool is_under = values && line_width(view, line, font.size) +
                                            ui_width(view->ui, value_font, values) + font.size >
                                        rows->w;
    Rect box = cut_top(rows, is_under ? 2 * pitch : pitch, 0);
    const Colour ink = values ? theme_ink_on(view->theme, hue) : view->theme->text;
    if (values)
        canvas_rounded(view->canvas, box, 4, hue);
    else if (is_marked(view, line))
        canvas_rounded(view->canvas, box, 4, view->theme->control_hovered);
    Rect row = cut_top(&box, pitch, 0);
    if (values) {
        ui_label(view->ui, rect_inset(is_under ? box : row, 4, 0), value_font, ink, ALIGN_RIGHT,
                 values);
    }
    const Point gutter = rect_centre(cut_left(&row, GUTTER * font.size, 0));
    if (is_marked(view, line) && values)
        canvas_rounded(view->canvas, rect_around(gutter, font.size * 0.5F, font.size * 0.5F),
                       font.size, ink);
    else if (is_marked(view, line))
        draw_mark(view, gutter, font.size);
    cut_left(&row, INDENT * font.size * (float)line->indent, 0);
    ui_label(view->ui, row, font, ink, ALIGN_LEFT, line->text);
}

/* Where the numbers are too long, only a test's outcome. The step's sentence has them in full. */
static const char *values_to_fit(const View *view, const char *values, float size, float width) {
    const Font font = {FACE_BOLD, size};
    const char *colon = strrchr(values, ':');
    const char *outcome = ui_fitting(view->ui, font, width, colon ? colon + 2 : "", "");
    return ui_fitting(view->ui, font, width, values, outcome);
}

static void draw_lines(const View *view, Rect rows, float size) {
    const Pseudocode *code = &listing_of(view)->code;
    const float pitch = rows.h / row_count(view);
    const LitLine lit = lit_line(view);
    const char *values = values_to_fit(view, lit.values.text, size, rows.w - 8);
    for (int i = 0; i < code->count; i++) {
        const CodeLine *line = &code->lines[i];
        draw_line(view, &rows, line, lit.role == line->role ? values : NULL,
                  font_of(view, line, size), pitch);
    }
}

/* What the key to the card's letters would take, or 0 if it is not wanted. */
static float key_height(const View *view, float width, float font_size) {
    return has_card(view) ? guarantees_key_height(view, width - GUTTER * font_size) : 0;
}

void pseudocode_draw(const View *view, Rect rect, float font_size) {
    const float card = card_size(view, font_size).y;
    const float key = key_height(view, rect.w, font_size);
    const bool has_key = pseudocode_size(view, font_size).y + key <= rect.h;
    if (heading_height(view) > 0)
        heading(view, cut_top(&rect, HEADING_HEIGHT, 0), font_size);
    const float height =
        min_float(rect.h - card - (has_key ? key : 0), row_count(view) * MOST_PITCH * font_size);
    draw_lines(view, cut_top(&rect, height, CARD_GAP / 2), font_size);
    if (card == 0)
        return;
    cut_left(&rect, GUTTER * font_size, 0);
    canvas_fill(view->canvas, (Rect){rect.x, rect.y, rect.w - 4, 1}, view->theme->popup_edge);
    cut_top(&rect, CARD_GAP / 2, 0);
    if (listing_of(view)->choices.hides_guarantees && !model_shows_answer(view->model))
        guarantees_ask(view, rect, font_size);
    else
        guarantees_draw(view, rect, font_size);
}

void pseudocode_panel(const View *view, Rect *column, float rest, float most_font_size) {
    const Point room = {column->w - 2 * PANEL_INSET, column->h - rest - 2 * PANEL_INSET};
    const float size = pseudocode_font_size(view, room, most_font_size);
    const float least = pseudocode_size(view, size).y;
    const float wanted =
        least + key_height(view, room.x, size) + row_count(view) * (1.5F - LEAST_PITCH) * size;
    const float height = max_float(least, min_float(wanted, room.y)) + 2 * PANEL_INSET;
    const Rect panel = cut_top(column, rest > 0 ? height : column->h, view->spacing->gap);
    view_panel(view, panel);
    pseudocode_draw(view, rect_inset(panel, PANEL_INSET, PANEL_INSET), size);
}
