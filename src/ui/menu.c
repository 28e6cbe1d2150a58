/* Drop-down menus. The owner hands over its items as it is laid out, and the menu is drawn at the
 * end of the pass, above all else. */
#include "tilescope/ui/widgets.h"

#include "ui/overlays.h"

#include <stdio.h>

static const float MENU_PADDING = 6;
static const float CHECK_ROOM = 28;
static const float NOTE_GAP = 20;
static const float HEADING_HEIGHT = 20;

enum { MAX_ROWS = 16 };

MenuItem *menu_add(MenuItems *list, const char *label) {
    MenuItem *item = &list->items[min_int(list->count, UI_MAX_MENU_ITEMS - 1)];
    list->count = min_int(list->count + 1, UI_MAX_MENU_ITEMS);
    *item = (MenuItem){0};
    (void)snprintf(item->label, sizeof item->label, "%s", label);
    return item;
}

int ui_select(Ui *ui, Control control, Rect rect, const char *label, const MenuItems *list) {
    Menu *menu = &ui->menu;
    const Touch touch = ui_dropdown(ui, control, rect, label);
    if (touch.activated)
        *menu = (Menu){.owner = touch.id, .highlighted = max_int(list->current, 0)};
    if (menu->owner == touch.id && !control.disabled_why) {
        menu->owner_seen = true;
        menu->anchor = rect;
        menu->list = *list;
    }
    if (menu->chosen_for != touch.id)
        return -1;
    menu->chosen_for = NO_WIDGET;
    return menu->chosen < list->count ? menu->chosen : -1;
}

static float column_width(Ui *ui, const MenuItems *list) {
    float widest = 0;
    for (int i = 0; i < list->count; i++) {
        const MenuItem *item = &list->items[i];
        const float note = item->note ? ui_width(ui, FONT_SMALL, item->note) + NOTE_GAP : 0;
        widest = max_float(widest, ui_width(ui, FONT_BODY, item->label) + note);
    }
    return CHECK_ROOM + widest + 14;
}

static void choose(Ui *ui, int index) {
    Menu *menu = &ui->menu;
    if (menu->list.items[index].disabled_why)
        return;
    menu->chosen_for = menu->owner;
    menu->chosen = index;
    menu->owner = NO_WIDGET;
    ui_redraw_at(ui, ui->now);
}

static void draw_item(Ui *ui, int index, Rect row, Touch touch) {
    const Menu *menu = &ui->menu;
    const MenuItem *item = &menu->list.items[index];
    if (index == menu->highlighted) {
        canvas_rounded(ui->canvas, row, ui->spacing->control_radius - 2,
                       touch.held ? ui->theme->control_pressed : ui->theme->control_hovered);
    }
    const Rect check = cut_left(&row, CHECK_ROOM, 0);
    if (index == menu->list.current)
        icon_draw(ui->canvas, ICON_CHECK, rect_centre(check), 12, ui->theme->text);
    cut_right(&row, 10, 0);
    ui_label(ui, row, FONT_BODY, ui_ink(ui, touch), ALIGN_LEFT, item->label);
    if (item->note)
        ui_label(ui, row, FONT_SMALL, ui->theme->text_dim, ALIGN_RIGHT, item->note);
}

static void menu_item(Ui *ui, int index, Rect row) {
    Menu *menu = &ui->menu;
    const MenuItem *item = &menu->list.items[index];
    const Control control = {.name = "menu item",
                             .index = index,
                             .tip = item->tip,
                             .disabled_why = item->disabled_why,
                             .skips_focus = true,
                             .is_in_list = true};
    const Touch touch = ui_touch(ui, control, row);
    if (ui_pointer_in(ui, row) &&
        (ui->pointer.x != ui->pointer_before.x || ui->pointer.y != ui->pointer_before.y))
        menu->highlighted = index;
    if (ui->shows_focus && index == menu->highlighted)
        tooltip_offer(ui, touch.id, &control, row);
    draw_item(ui, index, row, touch);
    if (touch.activated)
        choose(ui, index);
}

static void handle_keys(Ui *ui, int rows) {
    Menu *menu = &ui->menu;
    const int count = menu->list.count;
    const struct {
        UiEventKind key;
        int by;
    } moves[] = {{UI_DOWN, 1},      {UI_TAB, 1},      {UI_UP, -1},
                 {UI_BACK_TAB, -1}, {UI_RIGHT, rows}, {UI_LEFT, -rows}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (ui_take(ui, moves[i].key))
            menu->highlighted = (menu->highlighted + moves[i].by + count) % count;
    }
    if (ui_take(ui, UI_HOME))
        menu->highlighted = 0;
    else if (ui_take(ui, UI_END))
        menu->highlighted = count - 1;
    else if (ui_take(ui, UI_ENTER))
        choose(ui, menu->highlighted);
    else if (ui_take(ui, UI_ESCAPE))
        menu->owner = NO_WIDGET;
}

static float headings_height(const MenuItems *list) {
    float height = 0;
    for (int i = 0; i < list->count; i++)
        height += list->items[i].heading ? HEADING_HEIGHT : 0;
    return height;
}

static void menu_items(Ui *ui, Rect rect, int columns, int rows) {
    const MenuItems *list = &ui->menu.list;
    rect.h -= headings_height(list);
    for (int i = 0; i < list->count; i++) {
        Rect row = rect_row(rect_column(rect, i / rows, columns, 0), i % rows, rows, 0);
        if (list->items[i].heading) {
            ui_label(ui, (Rect){row.x + 8, row.y, row.w - 8, HEADING_HEIGHT}, FONT_CAPTION,
                     ui->theme->text_dim, ALIGN_LEFT, list->items[i].heading);
            rect.y += HEADING_HEIGHT;
            row.y += HEADING_HEIGHT;
        }
        menu_item(ui, i, row);
    }
}

void menu_finish(Ui *ui) {
    Menu *menu = &ui->menu;
    const int count = menu->list.count;
    if (!menu->owner_seen || count == 0) {
        menu->owner = NO_WIDGET;
        return;
    }
    ui->layer = LAYER_MENU;
    const int columns = count <= MAX_ROWS ? 1 : 4;
    const int rows = (count + columns - 1) / columns;
    const float width = column_width(ui, &menu->list) * (float)columns + 2 * MENU_PADDING;
    const float height = (ui->spacing->control_height - 3) * (float)rows +
                         headings_height(&menu->list) + 2 * MENU_PADDING;
    const Rect rect = ui_place_popup(ui, menu->anchor, max_float(width, menu->anchor.w), height);
    ui_draw_popup(ui, rect);
    menu_items(ui, rect_inset(rect, MENU_PADDING, MENU_PADDING), columns, rows);
    if (ui->top_layer != LAYER_MENU)
        return;
    handle_keys(ui, rows);
    if (!rect_contains(rect, ui->pointer) && ui_take(ui, UI_PRESS))
        menu->owner = NO_WIDGET;
}
