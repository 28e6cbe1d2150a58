/* The scale that an X11 desktop asks of its programs. */
#ifndef TILESCOPE_APP_X11_SCALE_H
#define TILESCOPE_APP_X11_SCALE_H

/* From the resource Xft.dpi, in quarters, and at least 1. It is 1 if the desktop has set none. */
double x11_scale(void);

#endif
