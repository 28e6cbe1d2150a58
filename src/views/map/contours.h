/* Contours on show: the bands that all lanes share, their legend, and the controls. */
#ifndef TILESCOPE_VIEWS_MAP_CONTOURS_H
#define TILESCOPE_VIEWS_MAP_CONTOURS_H

#include "views/common/view.h"

/* contours.c */

/* Whether they are switched on, and some lane has an f. */
bool contours_are_shown(const View *view);

/* At most `most`. `more` is what else they must cover, or NULL. */
Bands contours_bands(const View *view, int most, const FRange *more);

/* The lane's shades with bands for levels; NULL if it shows no contours. */
const uint8_t *contours_shades(const View *view, int lane);

/* Adds an item if the search has an f. Returns whether contours are on show, and then marks it. */
bool contours_menu_item(const View *view, MenuItems *list);

void contours_toggle(const View *view, Rect *bar);
void contours_button(const View *view, Rect rect, int lane);

/* contour_legend.c */
typedef enum { COUNT_BOARDS_IF_KNOWN, COUNT_EXPANSIONS } BandUnit;

typedef struct {
    Rect rect;
    bool has_rows; /* one for each band; otherwise columns */
    float font_size;
    int most_bands;
} LegendPlace;

/* These cut the legend's place from `room`: beside or under a map, and under a tree. */
LegendPlace contour_legend_by_map(const View *view, Rect *room);
LegendPlace contour_legend_below(const View *view, Rect *room);

void contour_legend(const View *view, LegendPlace place, int lane, const Bands *bands,
                    BandUnit unit);

#endif
