/* The words on a map. Each label claims its box first, and is refused if that would leave the map
 * or touch an earlier claim. The caller then tries a shorter wording or another place, so the most
 * important labels go first and none is ever clipped. */
#ifndef TILESCOPE_VIEWS_MAP_LABELS_H
#define TILESCOPE_VIEWS_MAP_LABELS_H

#include "views/common/view.h"

enum { MAP_MOST_CLAIMS = 48 };

#define MAP_LABEL_HEIGHT 14.0F

typedef struct {
    const View *view;
    Rect bounds;
    Rect claims[MAP_MOST_CLAIMS];
    int claim_count;
} MapLabels;

/* Returns whether the box was free. */
bool map_labels_claim(MapLabels *labels, Rect box);

/* The box that `text` needs, with a small margin on either side. */
Rect map_label_box(const MapLabels *labels, Point centre, Font font, const char *text);

/* Draws the text on the panel's colour, if its box can be claimed. */
bool map_label(MapLabels *labels, Rect box, Font font, Colour colour, const char *text);

/* A thin arrow, for an axis. */
void map_arrow(const View *view, Point tail, Point tip);

/* The mark where the two trees of a bidirectional search meet. */
void map_meeting_mark(const View *view, Point centre);

#endif
