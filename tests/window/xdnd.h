/* The source's side of XDND, the protocol by which X11 programs drag and drop. */
#ifndef TESTS_WINDOW_XDND_H
#define TESTS_WINDOW_XDND_H

#include <X11/Xlib.h>

/* Returns when `target` has said that it has the text. */
void xdnd_drop_text(Display *display, Window target, const char *text);

#endif
