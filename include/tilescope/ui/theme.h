/* Every colour in the window, and the sizes and spacings that screens share. */
#ifndef TILESCOPE_UI_THEME_H
#define TILESCOPE_UI_THEME_H

#include "tilescope/gfx/fonts.h"

enum { THEME_SERIES_COUNT = 12, THEME_BAND_COUNT = 12 };

typedef struct {
    Colour background;
    Colour panel;
    Colour control;
    Colour control_hovered;
    Colour control_pressed;
    Colour line;
    Colour popup;
    Colour popup_edge;
    Colour shadow;
    Colour text;
    Colour text_dim;
    Colour warning;
    Colour focus;
    Colour well; /* behind the tiles */
    Colour tile;
    Colour tile_home; /* a tile on its goal cell */
    Colour map_cloud; /* boards that a search has not seen */
    Colour map_waiting;
    Colour ink_dark; /* the two colours for text on a tile or a series colour */
    Colour ink_light;
    Colour series[THEME_SERIES_COUNT]; /* in the order of the algorithms' Hue */
    Colour bands[THEME_BAND_COUNT];    /* of f, from the lowest; neighbours differ in lightness */
} Theme;

extern const Theme theme_dark;
extern const Theme theme_light;

/* Whichever ink reads better on `fill`. */
Colour theme_ink_on(const Theme *theme, Colour fill);

/* In layout units. */
typedef struct {
    float margin; /* round and between the columns of a screen */
    float gap;    /* between panels in a column */
    float padding;
    float control_gap;
    float control_height;
    float top_bar;
    float bottom_bar;
    float panel_radius;
    float control_radius;
    bool is_tight;
} Spacing;

/* Small windows get tighter spacing. */
const Spacing *spacing_for(Rect window);

#define FONT_BODY ((Font){FACE_REGULAR, 14})
#define FONT_STRONG ((Font){FACE_BOLD, 14})
#define FONT_SMALL ((Font){FACE_REGULAR, 12})
#define FONT_TINY ((Font){FACE_REGULAR, 11})
#define FONT_CAPTION ((Font){FACE_BOLD, 12})
#define FONT_HEADING ((Font){FACE_BOLD, 20})
#define FONT_FIGURE_LARGE ((Font){FACE_MONO, 24})
#define FONT_FIGURE ((Font){FACE_MONO, 18})
#define FONT_FIGURE_SMALL ((Font){FACE_MONO, 13})
#define FONT_AXIS ((Font){FACE_MONO, 11})

#endif
