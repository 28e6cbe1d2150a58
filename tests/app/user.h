/* Using the program without a window, as a person would: by pointer and by keys. Controls are
 * found by name, so a change of layout breaks no test. Nothing here waits for a search; for that
 * and for time, model/drive.h takes `shell->model`. */
#ifndef TESTS_APP_USER_H
#define TESTS_APP_USER_H

#include "app/shell.h"

#include "model/drive.h"

/* The indices of the buttons beside a number whose own index is 0. */
enum { LESS = -1, MORE = -2 };

/* Both are settled, and 1280x800. */
Shell *open_shell_on(const Scene *scene);
Shell *open_shell(const char *start, const char *options);

/* Waits until a command line or a scene with a custom heuristic has opened, and is settled. */
void finish_opening(Shell *shell);

/* Lays the controls out for the model as it is now. NULL if that one is not on show. */
const WidgetRecord *look_for(Shell *shell, const char *name, int index);

/* In pixels. Fails the test if the control is not on show. */
Rect place_of(Shell *shell, const char *name, int index);

/* The index of an algorithm's row in the menu. */
int row_of(const char *algorithm);

void point_at(Shell *shell, const char *name, int index);
void click(Shell *shell, const char *name, int index);

/* Opens a drop-down and clicks the item with that label. */
void choose(Shell *shell, const char *name, int index, const char *label);

/* Between two shares of the control's width. */
void drag(Shell *shell, const char *name, float from, float to);

/* A key of the command table, such as "Space". */
void press(Shell *shell, const char *key);
void type(Shell *shell, const char *characters);
void give(Shell *shell, UiEventKind kind);

/* Presses Tab until the control has the focus, and then Enter. */
void tab_and_enter(Shell *shell, const char *name, int index);

/* As choose, by the keyboard. */
void choose_by_keys(Shell *shell, const char *name, int index, const char *label);

/* The caller frees it with picture_free. */
Canvas take_picture(Shell *shell);

/* In pixels: a part of the Solve screen that holds the large board and no other. */
PixelBox board_area(Shell *shell);

#endif
