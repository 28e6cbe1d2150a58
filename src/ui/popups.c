/* What floats above the screen: panels and tooltips, and the frame that menus share with them. */
#include "tilescope/ui/label.h"

#include "ui/overlays.h"

static const double TOOLTIP_DELAY = 0.5;
static const float TOOLTIP_MAX_WIDTH = 300;
static const float POPUP_GAP = 6;

Rect ui_place_popup(const Ui *ui, Rect anchor, float w, float h) {
    const Rect window = rect_inset(canvas_bounds(ui->canvas), POPUP_GAP, POPUP_GAP);
    Rect rect = {anchor.x, rect_bottom(anchor) + POPUP_GAP, w, h};
    if (rect_bottom(rect) > rect_bottom(window))
        rect.y = anchor.y - POPUP_GAP - h;
    return rect_kept_within(rect, window);
}

void ui_draw_popup(Ui *ui, Rect rect) {
    const float radius = ui->spacing->panel_radius;
    for (int ring = 1; ring <= 6; ring++) {
        const float spread = (float)ring;
        Rect outline = rect_inset(rect, -spread, -spread);
        outline.y += 1;
        canvas_outline(ui->canvas, outline, radius + spread, 2,
                       colour_faded(ui->theme->shadow, 0.6F - spread * 0.09F));
    }
    canvas_rounded(ui->canvas, rect, radius, ui->theme->popup);
    canvas_outline(ui->canvas, rect, radius, 1, ui->theme->popup_edge);
}

bool ui_panel(Ui *ui, Rect rect) {
    ui->layer = LAYER_PANEL;
    ui_draw_popup(ui, rect);
    if (ui->top_layer != LAYER_PANEL)
        return true;
    /* The press is left for a number being typed, which must see it to keep what was typed. */
    const bool clicked_outside = ui->event.kind == UI_PRESS && !rect_contains(rect, ui->pointer);
    return !clicked_outside && (ui_wants_characters(ui) || !ui_take(ui, UI_ESCAPE));
}

void ui_readout(Ui *ui, Rect anchor, const char *text) {
    ui->tooltip = (Tooltip){.since = ui->now - 2 * TOOLTIP_DELAY,
                            .seen = true,
                            .goes_beside = true,
                            .anchor = anchor,
                            .text = text_of("%s", text)};
}

static Rect place_tooltip(const Ui *ui, Rect anchor, float w, float h) {
    const Rect window = rect_inset(canvas_bounds(ui->canvas), POPUP_GAP, POPUP_GAP);
    if (!ui->tooltip.goes_beside)
        return ui_place_popup(ui, rect_around(rect_centre(anchor), w, anchor.h), w, h);
    Rect rect = {rect_right(anchor) + 2 * POPUP_GAP, rect_centre(anchor).y - h / 2, w, h};
    if (rect_right(rect) > rect_right(window))
        rect.x = anchor.x - 2 * POPUP_GAP - w;
    return rect_kept_within(rect, window);
}

static void draw_tooltip(Ui *ui, const Tooltip *tooltip) {
    const Font font = {FACE_REGULAR, 13};
    const Point size = ui_paragraph_size(ui, TOOLTIP_MAX_WIDTH, font, tooltip->text.text);
    const float key_width = tooltip->key ? ui_width(ui, FONT_FIGURE_SMALL, tooltip->key) + 14 : 0;
    const float key_room = tooltip->key ? key_width + 10 : 0;
    const Rect rect = place_tooltip(ui, tooltip->anchor, size.x + key_room + 25, size.y + 16);
    ui_draw_popup(ui, rect);
    Rect inside = rect_inset(rect, 12, 8);
    if (tooltip->key) {
        const Rect cap = rect_middle(cut_right(&inside, key_width, 10), 22);
        canvas_rounded(ui->canvas, cap, 5, ui->theme->control_hovered);
        ui_label(ui, cap, FONT_FIGURE_SMALL, ui->theme->text, ALIGN_CENTRE, tooltip->key);
    }
    ui_paragraph(ui, inside, font, ui->theme->text, tooltip->text.text);
}

void tooltip_finish(Ui *ui) {
    Tooltip *tooltip = &ui->tooltip;
    if (!tooltip->seen)
        tooltip->id = NO_WIDGET;
    if (!tooltip->seen || tooltip->dismissed)
        return;
    if (ui->now >= tooltip->since + TOOLTIP_DELAY)
        draw_tooltip(ui, tooltip);
    else
        ui_redraw_at(ui, tooltip->since + TOOLTIP_DELAY);
}
