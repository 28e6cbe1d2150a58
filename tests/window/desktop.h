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

/* With another screen, of that physical density. The pictures of the screen need the usual one. */
Desktop *desktop_open_screen(int width, int height, int dpi);

/* As a desktop's settings do, with lines such as "Xft.dpi: 192". */
void desktop_set_resources(Desktop *desktop, const char *resources);

/* By XKB's names, such as "ru" and "us(dvorak)". */
void desktop_set_layout(Desktop *desktop, const char *layout);

/* The settings that the last program left. It lasts until the next call. */
const char *desktop_settings(Desktop *desktop);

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

/* Where the window is on the screen. */
PixelBox desktop_window_box(Desktop *desktop);

void desktop_click(Desktop *desktop, Point point);

/* By X's names for keys, such as "space" and "Control_L". `modifier` may be NULL. */
void desktop_press(Desktop *desktop, const char *modifier, const char *key);

/* The key in the position that has this character on a US keyboard, whatever the layout; 0 for
 * none. */
void desktop_press_position(Desktop *desktop, bool with_control, char us_key);

/* Drops the text on the window by the XDND protocol, as another program would. */
void desktop_drop_text(Desktop *desktop, const char *text);

/* As a window manager does for a click on the close button. */
void desktop_close_window(Desktop *desktop);

/* Likewise for the button that minimises it. */
void desktop_minimise(Desktop *desktop);
void desktop_restore(Desktop *desktop);

void desktop_resize(Desktop *desktop, int width, int height);

/* Opens a white window over that part of the screen, and closes it. */
void desktop_cover_briefly(Desktop *desktop, PixelBox box);

/* Whether the screen's last pixel is other than black. Far quicker than a picture. */
bool desktop_is_painted(Desktop *desktop);

/* The whole screen. The caller frees it with picture_free. */
Canvas desktop_picture(Desktop *desktop);

#endif
