/* One line of UTF-8, with a caret and a selection. It scrolls to keep the caret in view. */
#include "tilescope/ui/widgets.h"

#include <math.h>
#include <string.h>

static const float PADDING = 11;
static const float CARET_HEIGHT = 18;

static int length_of(const Text *text) {
    return (int)strlen(text->text);
}

static bool is_inside_character(const Text *text, int at) {
    return byte_continues_character(text->text[at]);
}

/* The next place between characters, in that direction, if there is one. */
static int step_from(const Text *text, int at, int direction) {
    const int length = length_of(text);
    do
        at = clamp_int(at + direction, 0, length);
    while (at > 0 && is_inside_character(text, at));
    return at;
}

static int first_of(Selection selection) {
    return min_int(selection.anchor, selection.caret);
}

static int end_of(Selection selection) {
    return max_int(selection.anchor, selection.caret);
}

Text ui_selected_text(const Ui *ui, const Text *text) {
    const Selection selection = ui->text_entry.selection;
    const int first = min_int(first_of(selection), length_of(text));
    return text_of("%.*s", end_of(selection) - first, text->text + first);
}

/* Leaves out control characters, such as the line end that comes with a pasted line. */
static FieldNews replace_selection(Text *text, Selection *selection, const char *with) {
    const char *rest = text->text + end_of(*selection);
    const int room = TEXT_CAPACITY - 1 - (int)strlen(rest);
    Text changed = *text;
    int at = first_of(*selection);
    for (; *with; with++) {
        if ((unsigned char)*with < ' ' || *with == '\x7f')
            continue;
        if (at == room)
            return FIELD_FULL;
        changed.text[at++] = *with;
    }
    memcpy(changed.text + at, rest, strlen(rest) + 1);
    *text = changed;
    *selection = (Selection){at, at};
    return FIELD_CHANGED;
}

static void move_caret(Selection *selection, int to, bool extends) {
    *selection = (Selection){extends ? selection->anchor : to, to};
}

/* Without Shift, an arrow first goes to that end of the selection. */
static void move_by_arrow(const Text *text, Selection *selection, int direction, bool extends) {
    if (extends || selection->anchor == selection->caret)
        move_caret(selection, step_from(text, selection->caret, direction), extends);
    else
        move_caret(selection, (direction < 0 ? first_of : end_of)(*selection), false);
}

static FieldNews handle_keys(Ui *ui, Text *text, Selection *selection) {
    const UiEvent event = ui->event;
    if (ui_take(ui, UI_TEXT))
        return replace_selection(text, selection, event.text);
    if (ui_take(ui, UI_BACKSPACE) || ui_take(ui, UI_DELETE)) {
        if (selection->anchor == selection->caret)
            selection->caret = step_from(text, selection->caret, event.kind == UI_DELETE ? 1 : -1);
        return replace_selection(text, selection, "");
    }
    if (ui_take(ui, UI_LEFT) || ui_take(ui, UI_RIGHT))
        move_by_arrow(text, selection, event.kind == UI_RIGHT ? 1 : -1, event.has_shift);
    else if (ui_take(ui, UI_HOME) || ui_take(ui, UI_END))
        move_caret(selection, event.kind == UI_HOME ? 0 : length_of(text), event.has_shift);
    else if (ui_take(ui, UI_SELECT_ALL))
        *selection = (Selection){0, length_of(text)};
    return FIELD_UNCHANGED;
}

static float x_of(Ui *ui, const Text *text, int at) {
    return fonts_width(ui->fonts, ui->canvas, FONT_BODY, (TextSpan){text->text, (size_t)at});
}

/* By binary search, since each width that is measured takes room in the fonts' cache. */
static int place_nearest(Ui *ui, const Text *text, float x) {
    int low = 0;
    int high = length_of(text);
    while (step_from(text, low, 1) < high) {
        const int middle =
            max_int(step_from(text, (low + high) / 2 + 1, -1), step_from(text, low, 1));
        *(x_of(ui, text, middle) <= x ? &low : &high) = middle;
    }
    return x - x_of(ui, text, low) < x_of(ui, text, high) - x ? low : high;
}

static void draw(Ui *ui, TextEntry *entry, Touch touch, Rect rect, const Text *text) {
    const Theme *theme = ui->theme;
    const Rect inside = rect_middle(rect_inset(rect, PADDING, 0), CARET_HEIGHT);
    const float caret = x_of(ui, text, entry->selection.caret);
    const float furthest = max_float(x_of(ui, text, length_of(text)) - inside.w, 0);
    entry->scroll = clamp_float(clamp_float(entry->scroll, caret - inside.w, caret), 0, furthest);
    const float left = inside.x - entry->scroll;
    const float radius = ui->spacing->control_radius;
    canvas_rounded(ui->canvas, rect, radius, theme->background);
    const Colour idle_edge = touch.hovered ? theme->text_dim : theme->popup_edge;
    canvas_outline(ui->canvas, rect, radius, entry->is_active ? 2 : 1,
                   entry->is_active ? theme->focus : idle_edge);
    const PixelBox clip = canvas_narrow_clip(ui->canvas, rect_inset(rect, PADDING - 2, 0));
    if (entry->is_active) {
        const float anchor = x_of(ui, text, entry->selection.anchor);
        canvas_fill(
            ui->canvas,
            (Rect){left + min_float(anchor, caret), inside.y, fabsf(caret - anchor), inside.h},
            colour_faded(theme->focus, 0.35F));
        canvas_fill(ui->canvas, (Rect){left + caret, inside.y, 1, inside.h}, theme->text);
    }
    fonts_draw(ui->fonts, ui->canvas, FONT_BODY, span_of(text->text),
               (Point){left, rect_centre(inside).y}, ui_ink(ui, touch));
    ui->canvas->clip = clip;
}

FieldNews ui_text_field(Ui *ui, Control control, Rect rect, Selection first, Text *text) {
    TextEntry *entry = &ui->text_entry;
    const UiEventKind kind = ui->event.kind;
    const Touch touch = ui_touch(ui, control, rect);
    if (kind == UI_ENTER)
        ui->event.kind = kind;
    /* Of several fields, only the one that had the focus last has a caret. */
    if (entry->id != touch.id && entry->id != NO_WIDGET && ui->focus != touch.id) {
        draw(ui, &(TextEntry){.id = touch.id}, touch, rect, text);
        return FIELD_UNCHANGED;
    }
    if (entry->id != touch.id) {
        *entry = (TextEntry){.id = touch.id, .selection = first};
        ui->focus = touch.id;
        /* The field took the focus by itself, and its tooltip would hide the next row. */
        ui->tooltip = (Tooltip){.id = touch.id, .seen = true, .dismissed = true};
    }
    entry->seen = true;
    entry->is_active = ui->focus == touch.id && touch.enabled && ui->layer == ui->top_layer;
    Selection *selection = &entry->selection;
    *selection = (Selection){min_int(selection->anchor, length_of(text)),
                             min_int(selection->caret, length_of(text))};
    if (touch.held && (kind == UI_PRESS || ui->pointer.x != ui->pointer_before.x)) {
        const float x = ui->pointer.x - rect.x - PADDING + entry->scroll;
        move_caret(selection, place_nearest(ui, text, x), kind != UI_PRESS);
    }
    const FieldNews news = entry->is_active ? handle_keys(ui, text, selection) : FIELD_UNCHANGED;
    draw(ui, entry, touch, rect, text);
    return news;
}
