/* An X server of our own, 1280x800, and the real program on it. There is no window manager, so
 * the program's window fills the screen and the two have the same coordinates. */
#ifndef TESTS_WINDOW_DESKTOP_H
#define TESTS_WINDOW_DESKTOP_H

#include "tilescope/base/text.h"
#include "tilescope/gfx/canvas.h"

#include "window/launch.h"

enum { DESKTOP_WIDTH = 1280, DESKTOP_HEIGHT = 800 };

typedef struct Desktop Desktop;

Desktop *desktop_open(void);

/* Ends the program too, if a failed test has left it running. */
void desktop_close(Desktop *desktop);

/* One program at a time. */
Process desktop_start(Desktop *desktop, const char *const *arguments);

/* The same, with another build's executable in place of this build's. */
Process desktop_start_program(Desktop *desktop, const char *program, const char *const *arguments);

/* Waits for the program to end. */
Run desktop_finish(Desktop *desktop);

/* Waits until the window's title ends with `ending`. All that follows needs this first. */
void desktop_await_title(Desktop *desktop, const char *ending);

bool desktop_title_ends(Desktop *desktop, const char *ending);

/* What a desktop would match with its entry for the program, and the side of the window's icon. */
Text desktop_window_class(Desktop *desktop);
long desktop_icon_side(Desktop *desktop);

void desktop_click(Desktop *desktop, Point point);

/* By X's names for keys, such as "space" and "Control_L". `modifier` may be NULL. */
void desktop_press(Desktop *desktop, const char *modifier, const char *key);

/* As a window manager does for a click on the close button. */
void desktop_close_window(Desktop *desktop);

/* Likewise for the button that minimises it. */
void desktop_minimise(Desktop *desktop);

/* Whether the screen's last pixel is other than black. Far quicker than a picture. */
bool desktop_is_painted(Desktop *desktop);

/* The whole screen. The caller frees it with picture_free. */
Canvas desktop_picture(Desktop *desktop);

#endif
