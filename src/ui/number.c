/* A number between a minus and a plus button. A click or Enter lets the user type it instead. */
#include "tilescope/ui/widgets.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DIGITS = 9 };

static void type_character(NumberEntry *entry, char character, NumberRange range) {
    const size_t length = strlen(entry->typed);
    const bool is_point = character == '.' && !range.is_whole && !strchr(entry->typed, '.');
    if (length < MAX_DIGITS && (isdigit((unsigned char)character) || is_point)) {
        entry->typed[length] = character;
        entry->typed[length + 1] = '\0';
    }
}

/* Leaving the field in any way but Esc keeps what was typed. */
static double edit(Ui *ui, bool was_activated, Rect field, NumberRange range, double value) {
    NumberEntry *entry = &ui->entry;
    const UiEventKind kind = ui->event.kind;
    const bool clicked_away = kind == UI_PRESS && !rect_contains(field, ui->pointer);
    if (ui_take(ui, UI_CHARACTER)) {
        type_character(entry, ui->event.character, range);
    } else if (ui_take(ui, UI_BACKSPACE) && entry->typed[0] != '\0') {
        entry->typed[strlen(entry->typed) - 1] = '\0';
    } else if (ui_take(ui, UI_ESCAPE)) {
        entry->id = NO_WIDGET;
    } else if (was_activated || clicked_away || kind == UI_TAB || kind == UI_BACK_TAB ||
               kind == UI_UP || kind == UI_DOWN || ui_take(ui, UI_ENTER)) {
        entry->id = NO_WIDGET;
        char *end = entry->typed;
        const double typed = strtod(entry->typed, &end);
        return end == entry->typed ? value : typed;
    }
    return value;
}

static void draw_field(Ui *ui, Touch touch, Rect field, const char *caption, const char *figure) {
    const bool is_typing = ui->entry.id == touch.id;
    ui_face(ui, touch, field, false);
    if (is_typing)
        canvas_outline(ui->canvas, field, ui->spacing->control_radius, 1, ui->theme->focus);
    Rect inside = rect_inset(field, 11, 0);
    const char *shown = is_typing ? ui->entry.typed : figure;
    const float needed = ui_width(ui, FONT_BODY, caption) + 6;
    if (caption[0] != '\0' && needed + ui_width(ui, FONT_FIGURE_SMALL, shown) <= inside.w)
        ui_label(ui, cut_left(&inside, needed, 0), FONT_BODY, ui_ink(ui, touch), ALIGN_LEFT,
                 caption);
    ui_label(ui, inside, FONT_FIGURE_SMALL, ui_ink(ui, touch), ALIGN_RIGHT, shown);
    if (is_typing) {
        canvas_fill(ui->canvas,
                    rect_middle((Rect){rect_right(inside) + 1, field.y, 1, field.h}, 16),
                    ui->theme->text);
    }
}

static bool step_button(Ui *ui, Control number, Rect rect, Icon icon, bool is_at_end) {
    /* The buttons borrow the number's name, with indices that no list uses. */
    Control control = number;
    control.index = -1 - 2 * number.index - (icon == ICON_PLUS);
    control.tip = icon == ICON_PLUS ? "More" : "Less";
    control.key = icon == ICON_PLUS ? "Right" : "Left";
    control.skips_focus = true;
    if (is_at_end && !control.disabled_why)
        control.disabled_why = icon == ICON_PLUS ? "This is the most." : "This is the least.";
    return ui_icon_button(ui, control, rect, icon);
}

bool ui_number(Ui *ui, Control control, Rect rect, const char *caption, NumberRange range,
               double *value) {
    const Rect more = cut_right(&rect, rect.h - 4, 3);
    const Rect less = cut_right(&rect, rect.h - 4, 3);
    const Touch touch = ui_touch(ui, control, rect);
    const bool has_keys = touch.focused && touch.enabled;
    double wanted = *value;
    if (ui->entry.id == touch.id) {
        if (ui->event.kind == UI_NOTHING)
            ui->focus = touch.id; /* typing may have been started from elsewhere */
        wanted = edit(ui, touch.activated, rect, range, wanted);
    } else if (touch.activated) {
        ui->entry = (NumberEntry){.id = touch.id};
    }
    ui->entry.seen |= ui->entry.id == touch.id;
    if (step_button(ui, control, less, ICON_MINUS, *value <= range.low) ||
        (has_keys && ui_take(ui, UI_LEFT)))
        wanted -= range.step;
    if (step_button(ui, control, more, ICON_PLUS, *value >= range.high) ||
        (has_keys && ui_take(ui, UI_RIGHT)))
        wanted += range.step;
    const Text figure = range.is_whole ? text_of("%s", figure_count((uint64_t)*value).text)
                                       : text_of("%.9g", *value);
    draw_field(ui, touch, rect, caption, figure.text);
    const double before = *value;
    if (wanted != before)
        *value = clamp_double(round(wanted * 1e7) / 1e7, range.low, range.high);
    return *value != before;
}

bool ui_count(Ui *ui, Control control, Rect rect, const char *caption, NumberRange range,
              uint32_t *count) {
    double value = *count;
    const bool has_changed = ui_number(ui, control, rect, caption, range, &value);
    *count = (uint32_t)value;
    return has_changed;
}
