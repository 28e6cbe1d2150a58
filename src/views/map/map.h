/* The map of a lane's search: every board as a dot or, in a larger space, g against h. */
#ifndef TILESCOPE_VIEWS_MAP_MAP_H
#define TILESCOPE_VIEWS_MAP_MAP_H

#include "views/common/view.h"
#include "views/map/contours.h"
#include "views/map/labels.h"
#include "views/map/picture.h"

enum { MAP_MOST_WAYPOINTS = 128, MAP_OUTLINE_CORNERS = 96 };

typedef struct {
    Place place;
    size_t move; /* how many moves of the solution lead there */
} MapWaypoint;

/* The boards of a solution that its curve passes through: all of them, if there is room. */
typedef struct {
    uint32_t board_number;
    uint32_t result_number;
    MapWaypoint waypoints[MAP_MOST_WAYPOINTS];
    int count;
} MapRoute;

/* How far the plots of g against h reach, over all lanes. */
typedef struct {
    bool is_measured; /* in this pass */
    int g_bands, h_bands;
    int top_level;
} DensityExtent;

typedef struct {
    bool is_shown; /* in this pass */
    int lane;
    uint32_t board_number;
    Point pointer;
    Projection projection;
    uint32_t spot;
    Text band; /* ", f = 18" while contours colour the spot; otherwise empty */
} MapHover;

struct MapCache {
    MapPicture pictures[MAX_LANES];
    MapRoute routes[MAX_LANES];
    MapHover hover;
    DensityExtent extent;
    int most_bands;         /* that the legend has room for */
    uint8_t *banded_shades; /* of the lane being drawn */
    uint32_t banded_room;
    bool has_no_budget;
    int64_t budget; /* the spots that may still be counted in this frame */
};

/* The contour lines, in layout units. A band with no board expanded has none. */
typedef struct {
    bool has_band[MOST_BANDS];
    Point corners[MOST_BANDS][MAP_OUTLINE_CORNERS];
} MapOutlines;

/* A map as it is being drawn. */
typedef struct {
    const View *view;
    int lane_index;
    const Lane *lane;
    const StateMap *state_map;
    const uint8_t *shades; /* the lane's, or with bands for levels */
    MapColours colours;
    Rect rect;
    PixelBox box; /* the same, in pixels */
    Projection projection;
    MapOutlines outlines;
} MapScene;

/* common.c */
/* The longest wording that fits `width` in `font`. */
Text map_title(const View *view, Font font, float width, bool is_in_capitals);
MapColours map_colours(const View *view, const Lane *lane);

/* NULL unless the lane has a solution, and the timeline has reached it. */
const Path *map_solution(const View *view, const Lane *lane);

/* The move of the solution on show after which the two trees of a bidirectional search met, or 0.
 */
size_t map_meeting_move(const View *view, const Lane *lane);

/* In layout units. */
Point map_point(const MapScene *scene, Place place);
Point map_start_point(const MapScene *scene);
Point map_goal_point(const MapScene *scene);

bool map_has_row_for_across(Rect rect);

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
bool map_route_is_simplified(const MapScene *scene);
bool map_route_is_rushing(const MapScene *scene);      /* too fast to show the current board */
const Place *map_route_meeting(const MapScene *scene); /* NULL if there is none to show */

/* rings.c */
void map_rings_draw(const MapScene *scene);
void map_rings_label(const MapScene *scene, MapLabels *labels);

/* outlines.c: finding them takes a scene whose shades are bands. */
void map_outlines_find(const MapScene *scene, MapOutlines *outlines);
void map_outlines_draw(const MapScene *scene);
void map_outlines_label(const MapScene *scene, MapLabels *labels);

/* guides.c */
void map_ends_draw(const MapScene *scene);
void map_labels_draw(const MapScene *scene);

/* hover.c */
void map_hover_find(const MapScene *scene, Rect rect);
void map_hover_card(const View *view);

/* Asks the threads about a spot, and words the lane's answer if it has come. */
Text map_probe_text(const View *view, const Lane *lane, uint32_t spot);

/* density_plot.c */
#define MAP_FAINTEST_SQUARE 0.45F /* as a share of the full colour */
void density_plot(const View *view, Rect rect, int lane);

/* legend.c: cuts its rows from the bottom of `room`. */
void map_legend(const View *view, Rect *room, int lane);

/* panel.c: a map with its title and legend, as a panel of its own or as a part of a lane's card. */
void map_panel(const View *view, Rect rect, int lane);
void map_in_card(const View *view, Rect rect, int lane);

/* screen.c: one map, enlarged. */
void map_screen(const View *view, Rect rect);

#endif
