/* Icons, drawn as shapes so that they are sharp at any scale. */
#ifndef TILESCOPE_UI_ICON_H
#define TILESCOPE_UI_ICON_H

#include "tilescope/gfx/canvas.h"

typedef enum {
    ICON_PLAY,
    ICON_PAUSE,
    ICON_REPLAY,
    ICON_STEP_BACK,
    ICON_STEP_FORWARD,
    ICON_SKIP_BACK,
    ICON_SKIP_FORWARD,
    ICON_CARET,
    ICON_PREVIOUS,
    ICON_NEXT,
    ICON_PLUS,
    ICON_MINUS,
    ICON_CLOSE,
    ICON_CHECK,
    ICON_SUN,
    ICON_MOON,
    ICON_ENLARGE,
    ICON_SETTINGS,
    ICON_FOLDER,
    ICON_PAGE,
    ICON_PICTURE,
    ICON_CONTOURS,
    ICON_COUNT,
} Icon;

/* The icon fills a square of side `size` round `centre`. */
void icon_draw(Canvas *canvas, Icon icon, Point centre, float size, Colour colour);

#endif
