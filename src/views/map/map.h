/* The map of a lane's search: every board as a dot or, in a larger space, g against h. */
#ifndef TILESCOPE_VIEWS_MAP_MAP_H
#define TILESCOPE_VIEWS_MAP_MAP_H

#include "views/common/view.h"
#include "views/map/picture.h"

/* A solution as the steps it takes between pairs of distances: a from the start, b from the goal.
 * However long it is, it has only a few hundred different ones. */
typedef struct {
    uint32_t board_number;
    uint32_t result_number;
    /* By a and b at the step's end nearer the start, and whether b rises too: the first move that
     * takes that step, counting from 1; or 0. */
    uint32_t first_move[SPACE_MAX_DISTANCE + 1][SPACE_MAX_DISTANCE + 1][2];
} MapRoute;

typedef struct {
    bool is_shown; /* in this pass */
    int lane;
    uint32_t board_number;
    Point pointer;
    Projection projection;
    uint32_t spot;
} MapHover;

struct MapCache {
    MapPicture pictures[MAX_LANES];
    MapRoute routes[MAX_LANES];
    MapHover hover;
    bool has_no_budget;
    int64_t budget; /* the spots that may still be counted in this frame */
};

/* A map as it is being drawn. */
typedef struct {
    const View *view;
    int lane_index;
    const Lane *lane;
    const StateMap *state_map;
    MapColours colours;
    PixelBox box;
    Projection projection;
} MapScene;

/* common.c */
Text map_title(const View *view);
MapColours map_colours(const View *view, const Lane *lane);

/* In layout units. */
Point map_point(const MapScene *scene, Place place);

/* How many layout units a move takes when the whole map fits `rect`. */
float map_fitting_scale(const StateMap *state_map, Rect rect);

/* Where in `rect` the middle of the map, or of what the camera sees, is put. */
Point map_middle(Rect rect);

/* map.c */
void map_begin_pass(MapCache *cache);
void map_cache_free(MapCache *cache);
void map_draw(const View *view, Rect rect, int lane, MapCamera camera);

/* route.c */
void map_route_draw(const MapScene *scene);

/* hover.c */
void map_hover_find(const MapScene *scene, Rect rect);
void map_hover_card(const View *view);

/* Asks the threads about a spot, and words the lane's answer if it has come. */
Text map_probe_text(const View *view, const Lane *lane, uint32_t spot);

/* density_plot.c */
void density_plot(const View *view, Rect rect, int lane);

/* panel.c: what goes round a map. */
void map_legend(const View *view, Rect rect, int lane);
void map_enlarge_button(const View *view, Rect rect, int lane);
void map_panel(const View *view, Rect rect, int lane);

/* screen.c: one map, enlarged. */
void map_screen(const View *view, Rect rect);

#endif
