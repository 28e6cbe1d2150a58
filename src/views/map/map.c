/* Draws the map of a state space. Each board is a dot, placed by its true distances from the start
 * and from the goal, and coloured by what the search has done with it. On top go the guides, the
 * solution and a ring on the current board. A space too large to enumerate gets a plot
 * of g against h instead. */
#include "views/map/map.h"

#include <math.h>
#include <stdlib.h>

/* About a millisecond of work: a third of a 3x3 map. */
enum { SPOTS_IN_A_FRAME = 61000 };

/* Up to this many boards get dots large enough to see one by one. */
enum { MOST_LARGE_DOTS = 3000, MOST_BANDED_DOTS = 12000 };

void map_begin_pass(MapCache *cache) {
    cache->budget = cache->has_no_budget ? INT64_MAX : SPOTS_IN_A_FRAME;
    cache->most_bands = MOST_BANDS;
    cache->hover.is_shown = false;
    cache->extent.is_measured = false;
}

void map_cache_free(MapCache *cache) {
    for (int i = 0; i < MAX_LANES; i++)
        map_picture_free(&cache->pictures[i]);
    free(cache->banded_shades);
}

static Projection project(const StateMap *state_map, Rect rect, MapCamera camera,
                          float pixels_per_unit) {
    const float scale = map_fitting_scale(state_map, rect) * camera.zoom;
    const Place centre = {(state_map->left + state_map->right) / 2 + camera.shift.x,
                          state_map->top / 2 + camera.shift.y};
    const Point middle = map_middle(rect);
    const Point origin = {middle.x - rect.x - centre.x * scale,
                          middle.y - rect.y + centre.y * scale};
    return (Projection){scale * pixels_per_unit,
                        {origin.x * pixels_per_unit, origin.y * pixels_per_unit}};
}

static float magnification_of(const MapScene *scene) {
    return clamp_float(sqrtf(scene->projection.pixels_per_move / scene->view->canvas->scale / 8),
                       0.75F, 2.2F);
}

/* The large dots shrink as they grow in number, until only the picture's own pixels are left. */
static void draw_large_dots(const MapScene *scene, const MapPicture *picture) {
    const float fullness = (float)picture->marked / MOST_LARGE_DOTS;
    if (fullness >= 1)
        return;
    Canvas *canvas = scene->view->canvas;
    const float radius = (2.3F - 1.65F * sqrtf(sqrtf(fullness))) * magnification_of(scene) *
                         (scene->view->is_presenting ? 1.4F : 1);
    for (uint32_t spot = shades_next_marked(picture->shades, 0, picture->placed);
         spot < picture->placed;
         spot = shades_next_marked(picture->shades, spot + 1, picture->placed)) {
        const int level = picture->shades[spot] & SHADE_LEVEL_MASK;
        const Point at = map_point(scene, scene->state_map->places[spot]);
        if (picture->shades[spot] & SHADE_FROM_GOAL)
            canvas_ring(canvas, at, radius * 1.2F, radius * 0.65F, scene->colours.from_goal);
        else if (level > 0)
            canvas_disc(canvas, at, radius, map_expanded_colour(&scene->colours, (float)level));
        else
            canvas_disc(canvas, at, radius * 0.65F, scene->colours.waiting);
    }
}

/* The same for contours, whose dots stay large for longer. The lower bands have fewer boards, and
 * go on top. */
static void draw_banded_dots(const MapScene *scene, const MapPicture *picture) {
    const float fullness = (float)picture->marked / MOST_BANDED_DOTS;
    if (fullness >= 1)
        return;
    const float radius = (2.6F - 1.95F * sqrtf(sqrtf(fullness))) * magnification_of(scene);
    uint32_t spots[MOST_BANDED_DOTS];
    uint32_t count = 0;
    for (uint32_t spot = shades_next_marked(picture->shades, 0, picture->placed);
         spot < picture->placed;
         spot = shades_next_marked(picture->shades, spot + 1, picture->placed))
        spots[count++] = spot;
    for (int level = MOST_BANDS; level > 0; level--) {
        for (uint32_t i = 0; i < count; i++) {
            if ((picture->shades[spots[i]] & SHADE_LEVEL_MASK) == level)
                canvas_disc(scene->view->canvas,
                            map_point(scene, scene->state_map->places[spots[i]]), radius,
                            scene->colours.bands[level - 1]);
        }
    }
}

/* In a space this small, single pixels would be lost. */
static void draw_few_boards(const MapScene *scene) {
    enum { FEW_BOARDS = 360 };
    const uint32_t count = scene->state_map->from_goal.space.count;
    for (uint32_t spot = 0; count <= FEW_BOARDS && spot < count; spot++)
        canvas_disc(scene->view->canvas, map_point(scene, scene->state_map->places[spot]),
                    count < FEW_BOARDS ? 3 : 1.5F, scene->colours.unseen);
}

/* In pixels. Dots grow as the map does, and on a dense screen one pixel would be lost. */
static int dot_side(const MapScene *scene) {
    enum { LARGEST_DOT = 8 };
    const int for_zoom = 1 + (int)sqrtf(scene->projection.pixels_per_move / 12);
    const int for_screen = (int)lroundf(scene->view->canvas->scale * 0.75F);
    return min_int(max_int(for_zoom, for_screen), LARGEST_DOT);
}

static void draw_dots(const MapScene *scene) {
    const View *view = scene->view;
    const PixelBox box = scene->box;
    MapPicture *picture = &view->maps->pictures[scene->lane_index];
    const MapFraming framing = {view->model->board_number, box.right - box.left,
                                box.bottom - box.top, scene->projection, dot_side(scene)};
    if (!map_picture_update(picture, scene->state_map, &framing, &scene->colours, scene->shades,
                            &view->maps->budget))
        return;
    if (view->maps->budget <= 0)
        ui_redraw_at(view->ui, view->ui->now);
    canvas_picture(view->canvas, box, picture->pixels);
    draw_few_boards(scene);
    if (scene->colours.bands)
        map_outlines_draw(scene);
    (scene->colours.bands ? draw_banded_dots : draw_large_dots)(scene, picture);
}

static void draw_current_board(const MapScene *scene) {
    const View *view = scene->view;
    const StateMap *state_map = scene->state_map;
    if ((race_is_at_start(view->race) && !model_shows_hand(view->model)) ||
        map_route_is_rushing(scene))
        return;
    const Rank rank =
        space_rank(&state_map->from_goal.space, model_board_on_show(view->model, scene->lane));
    const Point at = map_point(scene, state_map->places[rank]);
    canvas_ring(view->canvas, at, 7.5F, 4, view->theme->panel);
    canvas_ring(view->canvas, at, 6.5F, 2, view->theme->text);
    canvas_disc(view->canvas, at, 2.5F, scene->colours.expanded);
}

void map_draw(const View *view, Rect rect, int lane, MapCamera camera) {
    const Model *model = view->model;
    if (canvas_is_blind(view->canvas) || box_is_empty(canvas_snap(view->canvas, rect)))
        return;
    if (!model_is_enumerable(model)) {
        density_plot(view, rect, lane);
        return;
    }
    if (!model->state_map) {
        ui_label(view->ui, rect, FONT_SMALL, view->theme->text_dim, ALIGN_CENTRE,
                 model->is_mapping ? "Listing the boards…" : "No memory for the map");
        return;
    }
    /* Zoomed in, the boards stand apart and need more light to be seen. */
    MapColours colours = map_colours(view, &view->race->lanes[lane]);
    colours.unseen =
        colour_mix(colours.unseen, colours.waiting, min_float(log2f(camera.zoom) / 6, 0.3F));
    const uint8_t *banded = contours_shades(view, lane);
    if (banded) { /* the frontier must not be taken for a band */
        colours.bands = view->theme->bands;
        colours.waiting = colours.unseen = colour_mix(colours.unseen, colours.background, 0.3F);
    }
    MapScene scene = {.view = view,
                      .lane_index = lane,
                      .lane = &view->race->lanes[lane],
                      .state_map = model->state_map,
                      .shades = banded ? banded : view->race->lanes[lane].shades,
                      .colours = colours,
                      .rect = rect,
                      .box = canvas_snap(view->canvas, rect),
                      .projection = project(model->state_map, rect, camera, view->canvas->scale)};
    if (banded)
        map_outlines_find(&scene, &scene.outlines);
    const PixelBox clip = canvas_narrow_clip(view->canvas, rect);
    if (!canvas_is_blind(view->canvas))
        draw_dots(&scene);
    map_rings_draw(&scene);
    map_route_draw(&scene);
    map_ends_draw(&scene);
    map_labels_draw(&scene);
    draw_current_board(&scene);
    map_hover_find(&scene, rect);
    view->canvas->clip = clip;
}
