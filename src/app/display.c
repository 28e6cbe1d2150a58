/* SDL_GetDisplayDPI gives the monitor's physical density, which says nothing of the size that the
 * user wants, so this asks Xlib. It is a file of its own because Xlib has a Window and a Screen. */
#include "app/display.h"

#include <X11/Xlib.h>
#include <math.h>
#include <stdlib.h>

static const double USUAL_DPI = 96;

double display_scale(void) {
    Display *display = display_has_driver("x11") ? XOpenDisplay(NULL) : NULL;
    if (!display)
        return 1;
    const char *value = XGetDefault(display, "Xft", "dpi");
    const double dpi = value ? strtod(value, NULL) : USUAL_DPI;
    XCloseDisplay(display);
    return fmax(floor(dpi / USUAL_DPI * 4 + 0.1) / 4, 1);
}

void display_set_full_screen(SDL_Window *window, bool is_full_screen) {
    (void)SDL_SetWindowFullscreen(window, is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}
