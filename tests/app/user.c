#include "app/user.h"

#include "gfx/picture.h"
#include "support/testing.h"
#include "tilescope/cli/cli.h"

Shell *open_shell_on(const Scene *scene) {
    Text error;
    Shell *shell = shell_create(scene, (Waker){0}, 0, &error);
    if (!shell)
        FAIL("no shell: %s", error.text);
    shell->read_command_line = cli_read_pasted_line;
    shell_follow_lesson(shell);
    settle(shell->model);
    return shell;
}

Shell *open_shell(const char *start, const char *options) {
    const Scene scene = scene_of(start, options);
    return open_shell_on(&scene);
}

const WidgetRecord *look_for(Shell *shell, const char *name, int index) {
    give(shell, UI_NOTHING);
    return ui_find(&shell->ui, name, index);
}

static WidgetRecord control_on_show(Shell *shell, const char *name, int index) {
    const WidgetRecord *widget = look_for(shell, name, index);
    if (!widget)
        FAIL("the control \"%s\" %d is not on show", name, index);
    return *widget;
}

Rect place_of(Shell *shell, const char *name, int index) {
    const Rect rect = control_on_show(shell, name, index).rect;
    const float scale = shell_scale(shell);
    return (Rect){rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
}

int row_of(const char *algorithm) {
    assert_non_null(algorithm_named(algorithm));
    return algorithm_index(algorithm_named(algorithm));
}

static void move_to(Shell *shell, Point pointer) {
    shell_move_pointer(shell, pointer);
    give(shell, UI_NOTHING);
}

void point_at(Shell *shell, const char *name, int index) {
    move_to(shell, rect_centre(place_of(shell, name, index)));
}

void click(Shell *shell, const char *name, int index) {
    point_at(shell, name, index);
    give(shell, UI_PRESS);
    give(shell, UI_RELEASE);
}

static int item_labelled(const Shell *shell, const char *label) {
    const Menu *menu = &shell->ui.menu;
    for (int i = 0; menu->owner != NO_WIDGET && i < menu->list.count; i++) {
        if (strcmp(menu->list.items[i].label, label) == 0)
            return i;
    }
    FAIL("no open menu has the item \"%s\"", label);
}

void choose(Shell *shell, const char *name, int index, const char *label) {
    click(shell, name, index);
    click(shell, "menu item", item_labelled(shell, label));
}

void drag(Shell *shell, const char *name, float from, float to) {
    const Rect rect = place_of(shell, name, 0);
    move_to(shell, (Point){rect.x + rect.w * from, rect_centre(rect).y});
    give(shell, UI_PRESS);
    move_to(shell, (Point){rect.x + rect.w * to, rect_centre(rect).y});
    give(shell, UI_RELEASE);
}

void press(Shell *shell, const char *key) {
    shell_press_key(shell, key, false);
}

void type(Shell *shell, const char *characters) {
    for (; *characters; characters++)
        press(shell, (const char[]){*characters, '\0'});
}

void give(Shell *shell, UiEventKind kind) {
    shell_handle(shell, (UiEvent){.kind = kind});
}

void tab_and_enter(Shell *shell, const char *name, int index) {
    const WidgetId wanted = control_on_show(shell, name, index).id;
    for (int presses = 0; !shell->ui.shows_focus || shell->ui.focus != wanted; presses++) {
        if (presses > shell->ui.widget_count)
            FAIL("Tab never reaches the control \"%s\" %d", name, index);
        give(shell, UI_TAB);
    }
    give(shell, UI_ENTER);
}

void choose_by_keys(Shell *shell, const char *name, int index, const char *label) {
    tab_and_enter(shell, name, index);
    const int item = item_labelled(shell, label);
    for (int i = 0; i < UI_MAX_MENU_ITEMS && shell->ui.menu.highlighted != item; i++)
        give(shell, UI_DOWN);
    give(shell, UI_ENTER);
}

Canvas take_picture(Shell *shell) {
    const Canvas picture = picture_create(shell->width, shell->height, 1);
    shell_draw(shell, picture.pixels, picture.stride);
    return picture;
}

PixelBox board_area(Shell *shell) {
    const Rect goal = place_of(shell, "goal board", 0);
    return (PixelBox){(int)rect_right(place_of(shell, "algorithm", 0)), (int)rect_bottom(goal),
                      (int)rect_right(goal), (int)place_of(shell, "play", 0).y};
}

void finish_opening(Shell *shell) {
    for (settle(shell->model); shell->waiting_line.text; settle(shell->model))
        shell_open_waiting_line(shell);
}
