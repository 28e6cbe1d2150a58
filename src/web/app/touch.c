/* The pointer, as page/touch.js moves it for a finger. */
#include "web/app/visit.h"

static void handle(UiEvent event) {
    shell_handle(visit_enter()->shell, event);
    visit_leave();
}

int on_point(int x, int y) {
    App *app = visit_enter();
    shell_move_pointer(app->shell, window_to_pixels(&app->window, app->shell, x, y));
    handle((UiEvent){.kind = UI_NOTHING});
    return (int)app->shell->ui.surface;
}

void on_press(bool is_down) {
    handle((UiEvent){.kind = is_down ? UI_PRESS : UI_RELEASE});
}

void on_wheel(float notches) {
    handle((UiEvent){.kind = UI_WHEEL, .wheel = notches});
}

void on_lift(void) {
    Ui *ui = &visit_enter()->shell->ui;
    ui->held = NO_WIDGET;
    ui->pointer = POINTER_AWAY;
    visit_leave();
}
