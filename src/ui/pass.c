/* The beginning and the end of a pass over the interface. The beginning decides which layer
 * (screen, panel or menu) gets the input. The end draws the open menu and the tooltip above all
 * else, and moves the keyboard focus if no control has used the key. */
#include "tilescope/ui/ui.h"
#include "ui/overlays.h"

#include <math.h>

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
    ui->surface = SURFACE_PLAIN;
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

bool ui_is_focus_at_end(const Ui *ui, int direction) {
    int at = focused_widget(ui);
    if (at < 0 || !ui->shows_focus || ui->menu.owner != NO_WIDGET)
        return false;
    for (at += direction; at >= 0 && at < ui->widget_count; at += direction) {
        if (takes_focus(ui, &ui->widgets[at]))
            return false;
    }
    return true;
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
