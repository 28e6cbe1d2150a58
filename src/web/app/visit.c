#include "web/app/visit.h"

#include "app/clipboard.h"
#include "tilescope/base/platform.h"

#include "web/page.h"

#include <string.h>

static App *visited;

void visit_begin(App *app) {
    visited = app;
    app->settings.saves_only_changes = true;
    page_connect();
}

App *visit_enter(void) {
    app_take_input(visited, platform_seconds());
    return visited;
}

void visit_leave(void) {
    visit_follow(visited);
    window_follow(&visited->window, visited->shell->model);
    page_request_frame();
}

static Rect in_css_pixels(const App *app, Rect rect) {
    int width = 0;
    SDL_GetWindowSize(app->window.handle, &width, NULL);
    const float scale = shell_scale(app->shell) * (float)width / (float)app->shell->width;
    return (Rect){rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
}

static void follow_typing(const App *app) {
    const Ui *ui = &app->shell->ui;
    const WidgetId id = ui->text_entry.is_active ? ui->text_entry.id : ui->entry.id;
    Rect field = {0};
    for (int i = 0; i < ui->widget_count; i++) {
        if (ui->widgets[i].id == id)
            field = in_css_pixels(app, ui->widgets[i].rect);
    }
    page_place_typing(field.x, field.y, field.w, field.h, !ui->text_entry.is_active);
}

/* A tab is never closed politely, so each change is saved at once. What a link or a lesson sets
 * is no choice of the visitor's, and is not kept. */
static void follow_settings(App *app) {
    SettingsHistory *history = &app->settings;
    const Settings now = app_settings(app);
    history->opened.width = now.width;
    history->opened.height = now.height;
    if (!app->shell->has_new_foreign_scene && !settings_equal(&history->opened, &now)) {
        page_fetch_settings();
        app_remember(app);
        page_store_settings();
    }
    app->shell->has_new_foreign_scene = false;
    history->opened = now;
}

void visit_follow(App *app) {
    Model *model = app->shell->model;
    clipboard_serve(app->shell);
    files_follow(model);
    follow_typing(app);
    follow_settings(app);
    /* A screen reader may come to a notice after its time is up. */
    page_announce(model->notice.until > 0 ? model->notice.text.text : "");
}

void on_click(void) {
    visit_enter();
    visit_leave();
}

void on_notice(const char *text, bool is_trouble) {
    Model *model = visit_enter()->shell->model;
    notice_show(&model->notice, is_trouble ? NOTICE_TROUBLE : NOTICE_NEWS, text_of("%s", text),
                model->now);
    visit_leave();
}

/* The browser keeps the Esc that leaves full screen, and a clicker sends that to stop. */
void on_full_screen(bool is_full_screen, bool was_refused) {
    App *app = visit_enter();
    if (!is_full_screen && !was_refused && app->shell->model->is_full_screen)
        model_set_presenting(app->shell->model, false);
    app->window.is_full_screen = app->shell->model->is_full_screen = is_full_screen;
    visit_leave();
}

const char *place_of_control(const char *name, int index) {
    static Text place;
    const App *app = visit_enter();
    const Ui *ui = &app->shell->ui;
    shell_handle(app->shell, (UiEvent){.kind = UI_NOTHING});
    const WidgetRecord *widget = ui_find(ui, name, index);
    for (int i = 0; ui->menu.owner != NO_WIDGET && i < ui->menu.list.count; i++) {
        if (strcmp(ui->menu.list.items[i].label, name) == 0)
            widget = ui_find(ui, "menu item", i);
    }
    const Point middle = widget ? rect_centre(in_css_pixels(app, widget->rect)) : POINTER_AWAY;
    place = widget ? text_of("%.0f %.0f", middle.x, middle.y) : (Text){{0}};
    visit_leave();
    return place.text;
}
