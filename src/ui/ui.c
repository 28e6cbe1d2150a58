/* What all controls share. A control is known from pass to pass by a hash of its name and index.
 * ui_touch records where it is, and works out from the pointer and the pass's event whether it
 * is hovered, held, focused or activated. */
#include "tilescope/ui/ui.h"

#include "ui/overlays.h"

#include <math.h>
#include <string.h>

void ui_init(Ui *ui, Fonts *fonts) {
    *ui = (Ui){.fonts = fonts, .pointer = POINTER_AWAY, .redraw_at = INFINITY};
}

static WidgetId id_of(const char *name, int index) {
    uint64_t hash = (uint64_t)index;
    for (; *name; name++)
        hash = mix_bits(hash + (unsigned char)*name);
    return hash | 1U; /* never NO_WIDGET */
}

bool ui_wants_characters(const Ui *ui) {
    return ui->entry.id != NO_WIDGET;
}

void ui_start_typing(Ui *ui, const char *name, int index) {
    ui->entry = (NumberEntry){.id = id_of(name, index)};
}

bool ui_take(Ui *ui, UiEventKind kind) {
    if (ui->event.kind != kind)
        return false;
    ui->event.kind = UI_NOTHING;
    return true;
}

bool ui_pointer_in(const Ui *ui, Rect rect) {
    return ui->layer == ui->top_layer && rect_contains(rect, ui->pointer);
}

bool ui_take_list_wheel(Ui *ui, Rect rect) {
    if (!ui_pointer_in(ui, rect))
        return false;
    ui->surface = SURFACE_LIST;
    return ui_take(ui, UI_WHEEL);
}

int ui_take_scroll(Ui *ui, Rect rect, float rows_per_notch) {
    if (!ui_take_list_wheel(ui, rect))
        return 0;
    const float turned = -ui->event.wheel * rows_per_notch;
    /* A change of direction starts afresh, so that the first notch back is not swallowed. */
    const float rows = turned + (turned * ui->wheel_left_over < 0 ? 0 : ui->wheel_left_over);
    ui->wheel_left_over = rows - truncf(rows);
    return (int)rows;
}

static void record_widget(Ui *ui, WidgetId id, const Control *control, Rect rect) {
    if (ui->widget_count < UI_MAX_WIDGETS) {
        ui->widgets[ui->widget_count++] = (WidgetRecord){
            id, control->name, control->index, rect, ui->layer, !control->skips_focus};
    }
}

void tooltip_offer(Ui *ui, WidgetId id, const Control *control, Rect rect) {
    Tooltip *tooltip = &ui->tooltip;
    const char *text = control->disabled_why ? control->disabled_why : control->tip;
    if (!text)
        return;
    if (tooltip->id != id)
        *tooltip = (Tooltip){.id = id, .since = ui->now};
    tooltip->seen = true;
    tooltip->anchor = rect;
    tooltip->goes_beside = control->is_in_list;
    tooltip->text = text_of("%s", text);
    tooltip->key = control->disabled_why ? NULL : control->key;
}

/* A disabled control still takes the focus, so that a keyboard user can read why it is off. */
Touch ui_touch(Ui *ui, Control control, Rect rect) {
    Touch touch = {.id = id_of(control.name, control.index), .enabled = !control.disabled_why};
    record_widget(ui, touch.id, &control, rect);
    const bool pointed_at =
        ui_pointer_in(ui, rect) && (ui->held == NO_WIDGET || ui->held == touch.id);
    touch.hovered = pointed_at && touch.enabled;
    if (touch.hovered && ui->event.kind == UI_PRESS) {
        ui->held = touch.id;
        if (!control.skips_focus)
            ui->focus = touch.id;
    }
    touch.held = ui->held == touch.id && touch.enabled;
    touch.focused = ui->focus == touch.id && ui->shows_focus && ui->layer == ui->top_layer;
    touch.activated = (touch.held && touch.hovered && ui->event.kind == UI_RELEASE) ||
                      (touch.focused && touch.enabled && ui_take(ui, UI_ENTER));
    if (ui->shows_focus ? touch.focused : pointed_at)
        tooltip_offer(ui, touch.id, &control, rect);
    return touch;
}

const WidgetRecord *ui_find(const Ui *ui, const char *name, int index) {
    for (int i = 0; i < ui->widget_count; i++) {
        if (ui->widgets[i].index == index && strcmp(ui->widgets[i].name, name) == 0)
            return &ui->widgets[i];
    }
    return NULL;
}

void ui_redraw_at(Ui *ui, double time) {
    ui->redraw_at = fmin(ui->redraw_at, time);
}
