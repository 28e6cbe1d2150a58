/* The program without its window: input goes in, pictures come out. The real window and the tests
 * both drive this. */
#ifndef TILESCOPE_APP_SHELL_H
#define TILESCOPE_APP_SHELL_H

#include "app/waiting_line.h"
#include "tilescope/export/export.h"
#include "tilescope/gfx/display_list.h"

typedef struct {
    Model *model;
    Views *views;
    Fonts *fonts;
    DisplayList *display_list;
    Ui ui;
    int width, height;                    /* in pixels */
    double chosen_scale;                  /* by an option, or 0 */
    double display_scale;                 /* what the display asks for */
    CommandLineReader *read_command_line; /* for pasted text; may be NULL */
    WaitingLine waiting_line;
    bool has_new_foreign_scene; /* one of a link or a lesson has opened, since this was cleared */

    Export *export; /* NULL unless a file is being written */
    uint32_t export_number;
} Shell;

/* NULL, with the reason, on failure. */
Shell *shell_create(const Scene *scene, Waker waker, double now, Text *error);
void shell_destroy(Shell *shell);

void shell_resize(Shell *shell, int width, int height, double display_scale);

/* Pixels to a layout unit. It is never so large that the layout would not fit. */
float shell_scale(const Shell *shell);

/* In pixels. */
void shell_move_pointer(Shell *shell, Point pointer);

void shell_handle(Shell *shell, UiEvent event);

/* A key by its name in the command table, or a typed character. */
void shell_press_key(Shell *shell, const char *key, bool is_repeat);

/* Whether a text field has the focus. It then gets all text, typed or pasted, by shell_type. */
bool shell_is_typing(Shell *shell);
void shell_type(Shell *shell, const char *text);

/* saving.c: begins, advances or cancels the file that the model asks for, for at most about that
 * long. Returns whether there is more to do. */
bool shell_save_for(Shell *shell, double seconds);

/* The text that the model asks to have copied, for the caller to free; NULL if there is none. */
char *shell_take_copied_text(Shell *shell);

/* drop.c: what is wrong gets a notice, and changes nothing. */
void shell_paste(Shell *shell, const char *text);
void shell_open_pasted_text(Shell *shell, const char *text);
bool shell_open_pasted_log(Shell *shell, const char *text); /* false if it is none */
void shell_drop_text(Shell *shell, const char *text);
void shell_drop_file(Shell *shell, const char *path);
void shell_open_link(Shell *shell, const char *line, LineOrigin origin);

/* Opens or refuses a pasted command line whose heuristics have just been tried, if any. */
void shell_open_waiting_line(Shell *shell);

/* lesson.c: opens the scene that the model asks for, and adds the one on show to a file. */
void shell_follow_lesson(Shell *shell);

/* Takes over the share of a lesson, and plays it; or, for NULL, tells `error`. */
void shell_take_lesson(Shell *shell, Lesson *lesson, const Text *error);

/* Goes on to a scene whose heuristics have been tried. `failure` is empty if all passed. */
void shell_open_tried_scene(Shell *shell, LessonPlace place, const Text *failure);

/* Opens the file that the Open panel has just picked, if any, as if it were dropped. */
void shell_open_picked_file(Shell *shell);

/* `pixels` has the shell's size, with `stride` of them from row to row. */
void shell_draw(Shell *shell, Colour *pixels, int stride);

/* The same, for pixels that still hold the frame of the call before. Paints only what differs. */
Damage shell_draw_changes(Shell *shell, Colour *pixels, int stride);

#endif
