#include "ui/form.h"

#include "gfx/picture.h"
#include "support/testing.h"

Form form;

static void menu(Rect rect) {
    MenuItems list = {.current = form.chosen};
    for (int i = 0; i < form.item_count; i++)
        menu_add(&list, text_of("Item %d", i).text);
    list.items[DISABLED_ITEM].disabled_why = "Not this one.";
    const int chosen = ui_select(&form.ui, (Control){.name = "menu"}, rect, "Menu", &list);
    if (chosen >= 0)
        form.chosen = chosen;
}

static void slider(Rect rect) {
    Touch touch;
    ui_drag(&form.ui, (Control){.name = "slider"}, rect, 0.1F, &form.share, &touch);
}

static void panel(void) {
    Rect rect = {250, 100, 120, 80};
    form.has_panel = ui_panel(&form.ui, rect);
    form.panel_clicks +=
        ui_button(&form.ui, (Control){.name = "first"}, cut_top(&rect, 30, 4), "1");
    form.panel_clicks += ui_button(&form.ui, (Control){.name = "second"}, rect, "2");
}

static void pass(Canvas *canvas, UiEvent event) {
    Ui *ui = &form.ui;
    const bool had_panel = form.has_panel;
    Rect rest = {20, 10, 200, FORM_HEIGHT};
    ui_begin(ui, canvas, &theme_dark, form.now, event, had_panel);
    form.clicks += ui_button(ui, (Control){"button", .tip = "Does it.", .key = "B"},
                             cut_top(&rest, 30, 6), "Button");
    form.clicks += ui_button(ui, (Control){"disabled", .tip = "Would.", .disabled_why = "Cannot."},
                             cut_top(&rest, 30, 6), "Button");
    ui_touch(ui, (Control){"label", .skips_focus = true}, cut_top(&rest, 30, 6));
    menu(cut_top(&rest, 30, 6));
    form.count_changes += ui_count(ui, (Control){.name = "count"}, cut_top(&rest, 30, 6), "Count",
                                   (NumberRange){2, 500, 5, true}, &form.count);
    ui_number(ui, (Control){.name = "weight"}, cut_top(&rest, 30, 6), "Weight",
              (NumberRange){0, 10, 0.25, false}, &form.weight);
    slider(cut_top(&rest, 30, 6));
    form.has_panel |= ui_button(ui, (Control){.name = "opener"}, cut_top(&rest, 30, 6), "Open");
    if (had_panel)
        panel();
    ui_end(ui);
}

int form_open(void **state) {
    (void)state;
    Text error;
    Fonts *fonts = fonts_open(&error);
    assert_non_null(fonts);
    form = (Form){.item_count = 4, .count = 20, .weight = 1};
    ui_init(&form.ui, fonts);
    give(UI_NOTHING);
    return 0;
}

int form_close(void **state) {
    (void)state;
    fonts_close(form.ui.fonts);
    return 0;
}

static void handle(UiEvent event) {
    Canvas canvas = canvas_blind(FORM_WIDTH, FORM_HEIGHT, 1);
    pass(&canvas, event);
    pass(&canvas, (UiEvent){.kind = UI_NOTHING});
}

void give(UiEventKind kind) {
    handle((UiEvent){.kind = kind});
}

void type(const char *characters) {
    for (; *characters; characters++)
        handle((UiEvent){.kind = UI_CHARACTER, .character = *characters});
}

void point_at(const char *name, int index) {
    const WidgetRecord *widget = ui_find(&form.ui, name, index);
    if (!widget)
        FAIL("there is no control \"%s\" %d", name, index);
    form.ui.pointer = rect_centre(widget->rect);
    give(UI_NOTHING);
}

void click(const char *name, int index) {
    point_at(name, index);
    give(UI_PRESS);
    give(UI_RELEASE);
}

const char *focused_name(void) {
    for (int i = 0; i < form.ui.widget_count; i++) {
        if (form.ui.shows_focus && form.ui.widgets[i].id == form.ui.focus)
            return form.ui.widgets[i].name;
    }
    return "";
}

void tab_to(const char *name) {
    for (int i = 0; i < form.ui.widget_count && strcmp(focused_name(), name) != 0; i++)
        give(UI_TAB);
    assert_string_equal(focused_name(), name);
}

Canvas form_picture(void) {
    Canvas picture = picture_create(FORM_WIDTH, FORM_HEIGHT, 1);
    pass(&picture, (UiEvent){.kind = UI_NOTHING});
    return picture;
}
