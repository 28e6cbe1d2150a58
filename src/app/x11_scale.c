/* SDL_GetDisplayDPI gives the monitor's physical density, which says nothing of the size that the
 * user wants, so this asks Xlib. It is a file of its own because Xlib has a Window and a Screen. */
#include "app/x11_scale.h"

#include <X11/Xlib.h>
#include <math.h>
#include <stdlib.h>

static const double USUAL_DPI = 96;

double x11_scale(void) {
    Display *display = XOpenDisplay(NULL);
    if (!display)
        return 1;
    const char *value = XGetDefault(display, "Xft", "dpi");
    const double dpi = value ? strtod(value, NULL) : USUAL_DPI;
    XCloseDisplay(display);
    return fmax(floor(dpi / USUAL_DPI * 4 + 0.1) / 4, 1);
}
