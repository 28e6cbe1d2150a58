/* The simple controls: buttons, options, toggles, drop-downs and sliders. Each asks ui_touch
 * what the user is doing to it, and draws itself to match. */
#include "tilescope/ui/widgets.h"

static const float LABEL_PADDING = 12;
static const float CARET_ROOM = UI_DROPDOWN_TRIM - 12;
static const float ICON_SIZE = 13;
static const float TRACK_HEIGHT = 6;
static const float KNOB_RADIUS = 8;

void ui_focus_ring(Ui *ui, Touch touch, Rect rect, float radius) {
    if (touch.focused)
        canvas_outline(ui->canvas, rect_inset(rect, -2, -2), radius + 2, 2, ui->theme->focus);
}

void ui_face(Ui *ui, Touch touch, Rect rect, bool is_quiet) {
    const Theme *theme = ui->theme;
    const float radius = ui->spacing->control_radius;
    if (touch.hovered) {
        const Colour lit = is_quiet ? theme->control : theme->control_hovered;
        canvas_rounded(ui->canvas, rect, radius, touch.held ? theme->control_pressed : lit);
    } else if (!is_quiet && touch.enabled) {
        canvas_rounded(ui->canvas, rect, radius, theme->control);
    } else if (!is_quiet) {
        canvas_outline(ui->canvas, rect, radius, 1, theme->line);
    }
    ui_focus_ring(ui, touch, rect, radius);
}

Colour ui_ink(const Ui *ui, Touch touch) {
    return touch.enabled ? ui->theme->text : ui->theme->text_dim;
}

float ui_button_width(Ui *ui, const char *label) {
    return ui_width(ui, FONT_BODY, label) + 2 * LABEL_PADDING + ui->spacing->control_gap;
}

float ui_dropdown_width(Ui *ui, const char *label) {
    return ui_width(ui, FONT_BODY, label) + LABEL_PADDING + CARET_ROOM + ui->spacing->control_gap;
}

bool ui_button(Ui *ui, Control control, Rect rect, const char *label) {
    const Touch touch = ui_touch(ui, control, rect);
    ui_face(ui, touch, rect, false);
    ui_label(ui, rect_inset(rect, 6, 0), FONT_BODY, ui_ink(ui, touch), ALIGN_CENTRE, label);
    return touch.activated;
}

static bool icon_button(Ui *ui, Control control, Rect rect, Icon icon, bool is_quiet) {
    const Touch touch = ui_touch(ui, control, rect);
    const Theme *theme = ui->theme;
    const Colour ink = is_quiet && !touch.hovered ? theme->text_dim : theme->text;
    ui_face(ui, touch, rect, is_quiet);
    icon_draw(ui->canvas, icon, rect_centre(rect), ICON_SIZE,
              touch.enabled ? ink : colour_mix(theme->panel, theme->text_dim, 0.55F));
    return touch.activated;
}

bool ui_icon_button(Ui *ui, Control control, Rect rect, Icon icon) {
    return icon_button(ui, control, rect, icon, false);
}

bool ui_quiet_icon_button(Ui *ui, Control control, Rect rect, Icon icon) {
    return icon_button(ui, control, rect, icon, true);
}

bool ui_round_button(Ui *ui, Control control, Rect rect, Icon icon, Colour fill) {
    const Touch touch = ui_touch(ui, control, rect);
    const Theme *theme = ui->theme;
    const Colour ink = touch.enabled ? theme_ink_on(theme, fill) : theme->text_dim;
    if (touch.hovered)
        fill = colour_mix(fill, touch.held ? theme->ink_dark : theme->ink_light, 0.18F);
    const float radius = rect.w / 2 + (touch.hovered && !touch.held ? 1.0F : 0.0F);
    canvas_disc(ui->canvas, rect_centre(rect), radius, touch.enabled ? fill : theme->control);
    icon_draw(ui->canvas, icon, rect_centre(rect), rect.w * 0.38F, ink);
    ui_focus_ring(ui, touch, rect_inset(rect, -2, -2), rect.w);
    return touch.activated;
}

bool ui_bright_button(Ui *ui, Control control, Rect rect, const char *label, Colour fill) {
    const Touch touch = ui_touch(ui, control, rect);
    const Colour ink = theme_ink_on(ui->theme, fill);
    const float radius = ui->spacing->control_radius;
    canvas_rounded(ui->canvas, rect, radius,
                   touch.hovered ? colour_mix(fill, ink, touch.held ? 0.3F : 0.14F) : fill);
    ui_label(ui, rect_inset(rect, 6, 0), FONT_STRONG, ink, ALIGN_CENTRE, label);
    ui_focus_ring(ui, touch, rect_inset(rect, -3, -3), radius + 3);
    return touch.activated;
}

bool ui_option(Ui *ui, Control control, Rect rect, const char *label, bool is_chosen) {
    const Touch touch = ui_touch(ui, control, rect);
    ui_face(ui, touch, rect, !is_chosen);
    ui_label(ui, rect_inset(rect, 4, 0), is_chosen ? FONT_STRONG : FONT_BODY,
             is_chosen || touch.hovered ? ui_ink(ui, touch) : ui->theme->text_dim, ALIGN_CENTRE,
             label);
    return touch.activated;
}

/* Draws all but the mark, and returns where that goes. */
static Point labelled_mark(Ui *ui, Touch touch, Rect rect, const char *label, bool is_quiet) {
    ui_face(ui, touch, rect, is_quiet);
    cut_left(&rect, 8, 0);
    const Rect mark = cut_left(&rect, 16, 7);
    ui_label(ui, rect, FONT_BODY, ui_ink(ui, touch), ALIGN_LEFT, label);
    return rect_centre(mark);
}

bool ui_radio(Ui *ui, Control control, Rect rect, const char *label, bool is_chosen) {
    const Touch touch = ui_touch(ui, control, rect);
    const Point mark = labelled_mark(ui, touch, rect, label, true);
    canvas_ring(ui->canvas, mark, 8, 1.5F, is_chosen ? ui->theme->text : ui->theme->text_dim);
    if (is_chosen)
        canvas_disc(ui->canvas, mark, 4, ui->theme->text);
    return touch.activated;
}

bool ui_toggle(Ui *ui, Control control, Rect rect, const char *label, bool is_on) {
    const Touch touch = ui_touch(ui, control, rect);
    const Point mark = labelled_mark(ui, touch, rect, label, false);
    if (is_on) {
        canvas_rounded(ui->canvas, rect_around(mark, 15, 15), 4, ui_ink(ui, touch));
        icon_draw(ui->canvas, ICON_CHECK, mark, 11, ui->theme->control);
    } else {
        canvas_outline(ui->canvas, rect_around(mark, 15, 15), 4, 1, ui->theme->text_dim);
    }
    return touch.activated;
}

Touch ui_dropdown(Ui *ui, Control control, Rect rect, const char *label) {
    const Touch touch = ui_touch(ui, control, rect);
    ui_face(ui, touch, rect, false);
    Rect caret = cut_right(&rect, CARET_ROOM, 0);
    cut_right(&caret, 6, 0);
    cut_left(&rect, LABEL_PADDING, 0);
    ui_label(ui, rect, FONT_BODY, ui_ink(ui, touch), ALIGN_LEFT, label);
    icon_draw(ui->canvas, ICON_CARET, rect_centre(caret), ICON_SIZE,
              touch.enabled ? ui->theme->text_dim : ui->theme->line);
    return touch;
}

bool ui_drag(Ui *ui, Control control, Rect track, float key_step, float *share, Touch *touch) {
    *touch = ui_touch(ui, control, rect_inset(track, -KNOB_RADIUS, 0));
    /* A knob held still asks for nothing new, even if what it stands for has moved on. */
    const bool was_dragged = ui->event.kind == UI_PRESS || ui->pointer.x != ui->pointer_before.x;
    if (touch->held && was_dragged)
        *share = (ui->pointer.x - track.x) / track.w;
    else if (touch->focused && touch->enabled && ui_take(ui, UI_RIGHT))
        *share += key_step;
    else if (touch->focused && touch->enabled && ui_take(ui, UI_LEFT))
        *share -= key_step;
    else
        return false;
    *share = clamp_float(*share, 0, 1);
    return true;
}

Point ui_pan(Ui *ui, Touch touch, float key_step) {
    if (touch.hovered)
        ui->surface = SURFACE_CAMERA;
    if (touch.held && ui->event.kind != UI_PRESS)
        return (Point){ui->pointer.x - ui->pointer_before.x, ui->pointer.y - ui->pointer_before.y};
    if (!touch.focused)
        return (Point){0, 0};
    return (Point){key_step * (float)(ui_take(ui, UI_LEFT) - ui_take(ui, UI_RIGHT)),
                   key_step * (float)(ui_take(ui, UI_UP) - ui_take(ui, UI_DOWN))};
}

void ui_draw_track(Ui *ui, Rect track, float share, Colour fill) {
    Rect bar = rect_middle(track, TRACK_HEIGHT);
    canvas_rounded(ui->canvas, bar, TRACK_HEIGHT / 2, ui->theme->line);
    bar.w *= clamp_float(share, 0, 1);
    canvas_rounded(ui->canvas, bar, TRACK_HEIGHT / 2, fill);
}

void ui_draw_knob(Ui *ui, Touch touch, Rect track, float share) {
    const Point centre = {track.x + track.w * share, rect_centre(track).y};
    const float radius = KNOB_RADIUS + (touch.hovered || touch.held ? 1.0F : 0.0F);
    if (touch.held)
        canvas_disc(ui->canvas, centre, radius + 4, colour_faded(ui->theme->text, 0.2F));
    canvas_disc(ui->canvas, centre, radius, touch.enabled ? ui->theme->text : ui->theme->line);
    ui_focus_ring(ui, touch, rect_around(centre, 2 * radius + 4, 2 * radius + 4), 2 * radius);
}
