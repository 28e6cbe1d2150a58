/* Joins the model to the views. Each input event gets a pass of the views without drawing, and the
 * commands that the pass emits are applied to the model. Keys go to a text field, a menu or the
 * editor if one wants them, and otherwise to the command table. */
#include "app/shell.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double SCALE_STEP = 1.1;

Shell *shell_create(const Scene *scene, Waker waker, double now, Text *error) {
    Shell *shell = calloc(1, sizeof *shell);
    if (shell) {
        shell->views = views_create();
        shell->display_list = display_list_create();
    }
    if (!shell || !shell->views || !shell->display_list) {
        shell_destroy(shell);
        text_fail(error, "there is not enough memory to open the window");
        return NULL;
    }
    shell->chosen_scale = scene->scale;
    shell->model = model_create(scene, waker, now, error);
    shell->fonts = shell->model ? fonts_open(error) : NULL;
    if (!shell->fonts) {
        shell_destroy(shell);
        return NULL;
    }
    ui_init(&shell->ui, shell->fonts);
    shell_resize(shell, USUAL_WIDTH, USUAL_HEIGHT, 1);
    return shell;
}

void shell_destroy(Shell *shell) {
    if (!shell)
        return;
    export_close(shell->export);
    waiting_line_close(&shell->waiting_line);
    model_destroy(shell->model);
    views_destroy(shell->views);
    display_list_destroy(shell->display_list);
    fonts_close(shell->fonts);
    free(shell);
}

void shell_resize(Shell *shell, int width, int height, double display_scale) {
    shell->width = width;
    shell->height = height;
    shell->display_scale = display_scale;
}

static double scale_to_fit(const Shell *shell, int width, int height) {
    return fmin((double)shell->width / width, (double)shell->height / height);
}

static double scale_after(const Shell *shell, int steps) {
    const double grown = scene_grown_scale(shell->width, shell->height);
    const double usual =
        shell->chosen_scale > 0 ? shell->chosen_scale : fmax(shell->display_scale, grown);
    const int height = MIN_WINDOW_HEIGHT + (model_lesson_scene(shell->model) ? LESSON_BAR_ROOM : 0);
    const double largest = fmax(scale_to_fit(shell, MIN_WINDOW_WIDTH, height), 0.05);
    return fmin(fmax(fmin(usual, largest) * pow(SCALE_STEP, steps), MIN_SCALE), largest);
}

float shell_scale(const Shell *shell) {
    if (shell->model->is_presenting)
        return (float)scene_presenting_scale(shell->width, shell->height);
    return (float)scale_after(shell, shell->model->scale_steps);
}

static void apply(Shell *shell, const Command *command) {
    /* A press past the largest or smallest scale is dropped, so that the opposite key acts at once.
     */
    const int steps = shell->model->scale_steps;
    const int by = (command->kind == COMMAND_LARGER) - (command->kind == COMMAND_SMALLER);
    const bool is_scalable = !shell->model->is_presenting;
    if (is_scalable && by != 0 && scale_after(shell, steps + by) == scale_after(shell, steps))
        return;
    if (is_scalable && command->kind == COMMAND_USUAL_SCALE)
        shell->chosen_scale = 0;
    /* A scene that waits for its heuristic must not open a lesson that has been closed. */
    if (command->kind == COMMAND_SHOW_SCENE)
        waiting_line_forget(&shell->waiting_line);
    model_apply(shell->model, command);
    /* The pointer was placed in the units of the other layout. */
    if (is_scalable == shell->model->is_presenting)
        shell->ui.pointer = POINTER_AWAY;
    shell_open_picked_file(shell);
    shell_follow_lesson(shell);
    views_follow_command(&shell->ui, shell->model, command->kind);
}

static void run_pass(Shell *shell, Canvas *canvas, UiEvent event) {
    const Commands commands = views_pass(shell->views, &shell->ui, shell->model, canvas, event);
    for (int i = 0; i < commands.count; i++)
        apply(shell, &commands.items[i]);
    if (commands.count > 0)
        ui_redraw_at(&shell->ui, shell->model->now);
}

void shell_move_pointer(Shell *shell, Point pointer) {
    const float scale = shell_scale(shell);
    shell->ui.pointer = (Point){pointer.x / scale, pointer.y / scale};
}

/* Each event has a pass of its own, so that none is lost however many come in one frame. The
 * second pass lets a menu's owner collect what was chosen before the next event arrives. */
void shell_handle(Shell *shell, UiEvent event) {
    Canvas canvas = canvas_blind(shell->width, shell->height, shell_scale(shell));
    run_pass(shell, &canvas, event);
    run_pass(shell, &canvas, (UiEvent){.kind = UI_NOTHING});
}

/* The key just before may have opened the panel, or moved the focus, with no pass since. */
bool shell_is_typing(Shell *shell) {
    if (!panel_has_text_field(shell->model->panel))
        return false;
    shell_handle(shell, (UiEvent){.kind = UI_NOTHING});
    return shell->ui.text_entry.is_active;
}

void shell_type(Shell *shell, const char *text) {
    shell_handle(shell, (UiEvent){.kind = UI_TEXT, .text = text});
}

/* Nothing may change behind a panel in which the user types, or saves what is there. */
static bool is_shut_out(Shell *shell, CommandKind kind) {
    if (!panel_has_text_field(shell->model->panel))
        return false;
    if (kind == COMMAND_PASTE || kind == COMMAND_COPY_BOARD)
        return !shell_is_typing(shell);
    return kind != COMMAND_QUIT && kind != COMMAND_FULL_SCREEN && kind != COMMAND_LARGER &&
           kind != COMMAND_SMALLER && kind != COMMAND_USUAL_SCALE;
}

void shell_press_key(Shell *shell, const char *key, bool is_repeat) {
    const bool is_character = key[0] != '\0' && key[1] == '\0';
    if (is_character && shell_is_typing(shell)) {
        shell_type(shell, key);
        return;
    }
    if (is_character && ui_wants_characters(&shell->ui)) {
        shell_handle(shell, (UiEvent){.kind = UI_CHARACTER, .character = key[0]});
        return;
    }
    const bool is_home = strcmp(key, "Home") == 0;
    if (shell->ui.menu.owner != NO_WIDGET && (is_home || strcmp(key, "End") == 0)) {
        shell_handle(shell, (UiEvent){.kind = is_home ? UI_HOME : UI_END});
        return;
    }
    const Editor *editor = &shell->model->editor;
    if (is_character && editor->is_open && shell->ui.top_layer == LAYER_SCREEN &&
        editor_takes(key[0])) {
        apply(shell,
              &(Command){.kind = COMMAND_EDIT, .edit = {EDIT_TYPE, editor->side, 0, key[0]}});
        return;
    }
    const char capital[] = {(char)toupper((unsigned char)key[0]), '\0'};
    CommandKind kind = COMMAND_HELP;
    if (command_for_key(is_character ? capital : key, &kind) &&
        (!is_repeat || command_words(kind)->repeats) && !is_shut_out(shell, kind)) {
        shell->ui.tooltip.dismissed = true;
        apply(shell, &(Command){.kind = kind});
    }
}

void shell_draw(Shell *shell, Colour *pixels, int stride) {
    Canvas canvas = canvas_over(pixels, shell->width, shell->height, stride, shell_scale(shell));
    run_pass(shell, &canvas, (UiEvent){.kind = UI_NOTHING});
}

Damage shell_draw_changes(Shell *shell, Colour *pixels, int stride) {
    Canvas canvas =
        display_list_begin(shell->display_list, canvas_over(pixels, shell->width, shell->height,
                                                            stride, shell_scale(shell)));
    run_pass(shell, &canvas, (UiEvent){.kind = UI_NOTHING});
    return display_list_end(shell->display_list);
}

void shell_paste(Shell *shell, const char *text) {
    /* "Check my count" opens with its field ready for typing. */
    if (shell->model->panel == PANEL_RULES && shell_open_pasted_log(shell, text))
        return;
    if (shell_is_typing(shell))
        shell_type(shell, text);
    else
        shell_open_pasted_text(shell, text);
}
