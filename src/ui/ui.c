#include "tilescope/ui/ui.h"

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

/* Focus follows a panel in, and comes back to the control that opened it. */
static void follow_panel(Ui *ui, bool has_panel) {
    if (has_panel && !ui->has_panel)
        ui->focus_under_panel = ui->focus;
    else if (!has_panel && ui->has_panel)
        ui->focus = ui->focus_under_panel;
    ui->has_panel = has_panel;
}

void ui_begin(Ui *ui, Canvas *canvas, const Theme *theme, double now, UiEvent event,
              bool has_panel) {
    ui->canvas = canvas;
    ui->theme = theme;
    ui->spacing = spacing_for(canvas_bounds(canvas));
    ui->now = now;
    ui->event = event;
    follow_panel(ui, has_panel);
    ui->layer = LAYER_SCREEN;
    ui->top_layer = has_panel ? LAYER_PANEL : LAYER_SCREEN;
    if (ui->menu.owner != NO_WIDGET)
        ui->top_layer = LAYER_MENU;
    ui->menu.owner_seen = ui->tooltip.seen = ui->entry.seen = ui->text_entry.seen = false;
    ui->widget_count = ui->cut_texts = 0;
    ui->redraw_at = INFINITY;
    if (event.kind == UI_PRESS)
        ui->shows_focus = false;
    if (event.kind != UI_NOTHING && event.kind != UI_TAB && event.kind != UI_BACK_TAB)
        ui->tooltip.dismissed = true;
}

static bool takes_focus(const Ui *ui, const WidgetRecord *widget) {
    return widget->focusable && widget->layer == (ui->has_panel ? LAYER_PANEL : LAYER_SCREEN);
}

static int focused_widget(const Ui *ui) {
    for (int i = 0; i < ui->widget_count; i++) {
        if (ui->widgets[i].id == ui->focus && takes_focus(ui, &ui->widgets[i]))
            return i;
    }
    return -1;
}

static void move_focus(Ui *ui, int direction) {
    const int count = ui->widget_count;
    int at = focused_widget(ui);
    if (at < 0 && direction < 0)
        at = 0;
    ui->shows_focus = true;
    for (int tried = 0; tried < count; tried++) {
        at = (at + direction + count) % count;
        if (takes_focus(ui, &ui->widgets[at])) {
            ui->focus = ui->widgets[at].id;
            return;
        }
    }
}

/* The arrows move the focus too, once it shows and if the focused control has no use for them. */
static void steer_focus(Ui *ui) {
    const bool is_lost = ui->shows_focus && focused_widget(ui) < 0;
    /* On a screen, the keys go back to its board when the focused control is gone. */
    if (is_lost && !ui->has_panel)
        ui->shows_focus = false;
    if ((is_lost && ui->has_panel) || ui_take(ui, UI_TAB) ||
        (ui->shows_focus && (ui_take(ui, UI_DOWN) || ui_take(ui, UI_RIGHT)))) {
        move_focus(ui, 1);
    } else if (ui_take(ui, UI_BACK_TAB) ||
               (ui->shows_focus && (ui_take(ui, UI_UP) || ui_take(ui, UI_LEFT)))) {
        move_focus(ui, -1);
    } else if (ui_take(ui, UI_ESCAPE)) {
        ui->shows_focus = false;
    }
}

void ui_end(Ui *ui) {
    menu_finish(ui);
    tooltip_finish(ui);
    steer_focus(ui);
    if (!ui->entry.seen)
        ui->entry.id = NO_WIDGET;
    if (!ui->text_entry.seen)
        ui->text_entry = (TextEntry){.id = NO_WIDGET};
    if (ui_take(ui, UI_RELEASE))
        ui->held = NO_WIDGET;
    ui->pointer_before = ui->pointer;
    ui->canvas = NULL;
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

static void record_widget(Ui *ui, WidgetId id, const Control *control, Rect rect) {
    if (ui->widget_count < UI_MAX_WIDGETS) {
        ui->widgets[ui->widget_count++] = (WidgetRecord){
            id, control->name, control->index, rect, ui->layer, !control->skips_focus};
    }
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
