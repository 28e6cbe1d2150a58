/* The solution on the map: one curve through the dots of its boards, faint where it is still to be
 * played and bright where it has been.
 *
 * A curve through all of a very long solution would paint the map over. It then passes through a
 * few dozen of the boards, in order, and then through each of the last moves played. */
#include "views/map/map.h"

#include <math.h>

enum {
    SAMPLED_STRETCHES = 20,
    TRAIL_MOVES = 10,
    MOST_SEGMENTS_IN_A_SPAN = 32,
};

/* How widely the curve swings round a waypoint. At 1 it would follow gentle arcs. */
static const float SWING = 1.25F;

/* In moves a second. Any faster, the current board would flicker all over the map. */
static const double FASTEST_FOLLOWED = 120;

static Place place_of(const StateMap *state_map, const Board *board) {
    return state_map->places[space_rank(&state_map->from_goal.space, board)];
}

/* Near either end the waypoints are closer, so that the curve leaves the start and reaches the goal
 * the way the solution does. */
static size_t next_waypoint(size_t move, size_t length) {
    if (length < MAP_MOST_WAYPOINTS)
        return move + 1;
    const size_t near_an_end = min_u64(2 * move + 2, (length - move) * 2 / 3);
    return move + max_u64(min_u64(near_an_end, length / SAMPLED_STRETCHES), 1);
}

static void trace_route(MapRoute *route, const StateMap *state_map, const Path *path) {
    Board board = state_map->start;
    route->waypoints[0] = (MapWaypoint){place_of(state_map, &board), 0};
    route->count = 1;
    for (size_t move = 0; move < path->length && route->count < MAP_MOST_WAYPOINTS;) {
        for (const size_t next = next_waypoint(move, path->length); move < next; move++)
            board_move(&board, (Move)path->moves[move]);
        route->waypoints[route->count++] = (MapWaypoint){place_of(state_map, &board), move};
    }
}

/* NULL unless the lane has a solution on show. */
static const MapRoute *route_of(const MapScene *scene) {
    const View *view = scene->view;
    const Lane *lane = scene->lane;
    if (!map_solution(view, lane))
        return NULL;
    MapRoute *route = &view->maps->routes[scene->lane_index];
    if (route->board_number != view->model->board_number ||
        route->result_number != lane->result_number) {
        route->board_number = view->model->board_number;
        route->result_number = lane->result_number;
        trace_route(route, scene->state_map, lane->playback.path);
    }
    return route;
}

bool map_route_is_simplified(const MapScene *scene) {
    const MapRoute *route = route_of(scene);
    return route && (size_t)route->count <= scene->lane->playback.path->length;
}

const Place *map_route_meeting(const MapScene *scene) {
    const MapRoute *route = route_of(scene);
    const size_t move = map_meeting_move(scene->view, scene->lane);
    return route && move > 0 && move < (size_t)route->count ? &route->waypoints[move].place : NULL;
}

static Place direction(Place from, Place to) {
    const float length = max_float(hypotf(to.x - from.x, to.y - from.y), 1e-4F);
    return (Place){(to.x - from.x) / length, (to.y - from.y) / length};
}

/* Half-way between the directions in and out, so that even a turn back is round. On the line of
 * shortest paths the curve runs along that line. */
static Place heading_at(const MapWaypoint *waypoints, int count, int index) {
    const Place here = waypoints[index].place;
    const Place in = direction(waypoints[max_int(index - 1, 0)].place, here);
    const Place out = direction(here, waypoints[min_int(index + 1, count - 1)].place);
    const Place heading = direction((Place){-in.x, -in.y}, out);
    return (Place){heading.x, here.y == 0 ? 0 : heading.y};
}

/* A cubic Hermite curve, for t from 0 to 1. */
static float cubic(float from, float to, float slope_in, float slope_out, float t) {
    const float rise = to - from;
    return from + t * (slope_in + t * (3 * rise - 2 * slope_in - slope_out +
                                       t * (slope_in + slope_out - 2 * rise)));
}

typedef struct {
    float thickness;
    Colour colour;
} Stroke;

/* The first `share` of the curve from waypoint `from` to the next. Returns its end. */
static Point draw_span(const MapScene *scene, const MapWaypoint *waypoints, int count, int from,
                       float share, Stroke stroke) {
    const Place a = waypoints[from].place;
    const Place b = waypoints[from + 1].place;
    const Place in = heading_at(waypoints, count, from);
    const Place out = heading_at(waypoints, count, from + 1);
    const float reach = SWING * hypotf(b.x - a.x, b.y - a.y);
    const float pixels = reach * scene->projection.pixels_per_move;
    const int segments = clamp_int((int)(1.6F * sqrtf(pixels)), 2, MOST_SEGMENTS_IN_A_SPAN);
    Point last = map_point(scene, a);
    for (int i = 1; i <= segments; i++) {
        const float t = share * (float)i / (float)segments;
        const Place place = {cubic(a.x, b.x, reach * in.x, reach * out.x, t),
                             max_float(cubic(a.y, b.y, reach * in.y, reach * out.y, t), 0)};
        const Point next = map_point(scene, place);
        canvas_line(scene->view->canvas, last, next, stroke.thickness, stroke.colour);
        last = next;
    }
    return last;
}

/* Returns where the curve ends. */
static Point draw_curve(const MapScene *scene, const MapRoute *route, size_t until_move,
                        Stroke stroke) {
    const MapWaypoint *waypoints = route->waypoints;
    Point end = map_point(scene, waypoints[0].place);
    for (int i = 0; i + 1 < route->count && waypoints[i].move < until_move; i++) {
        const float share = (float)(until_move - waypoints[i].move) /
                            (float)(waypoints[i + 1].move - waypoints[i].move);
        end = draw_span(scene, waypoints, route->count, i, min_float(share, 1), stroke);
    }
    return end;
}

/* Makes a simplified route end at the current board, by way of the last moves played. */
static void end_with_trail(MapRoute *route, const MapScene *scene) {
    const Playback *playback = &scene->lane->playback;
    const size_t first = playback->played - min_u64(playback->played, TRAIL_MOVES);
    int kept = 0;
    while (kept < route->count && route->waypoints[kept].move < first &&
           kept + TRAIL_MOVES + 1 < MAP_MOST_WAYPOINTS)
        kept++;
    route->count = kept + (int)(playback->played - first) + 1;
    Board board = playback->board;
    for (int i = route->count - 1; i >= kept; i--) {
        const size_t move = first + (size_t)(i - kept);
        route->waypoints[i] = (MapWaypoint){place_of(scene->state_map, &board), move};
        if (move > 0)
            board_move(&board, move_opposite((Move)playback->path->moves[move - 1]));
    }
}

bool map_route_is_rushing(const MapScene *scene) {
    const View *view = scene->view;
    const Playback *playback = &scene->lane->playback;
    return map_route_is_simplified(scene) && race_is_running(view->race) && playback->played > 0 &&
           !playback_has_ended(playback) &&
           race_lane_rate(view->race, scene->lane, view->model->speed) > FASTEST_FOLLOWED;
}

void map_route_draw(const MapScene *scene) {
    const MapRoute *route = route_of(scene);
    if (!route)
        return;
    const Theme *theme = scene->view->theme;
    const Playback *playback = &scene->lane->playback;
    const size_t length = playback->path->length;
    const bool is_simplified = map_route_is_simplified(scene);
    const bool is_rushing = map_route_is_rushing(scene);
    MapRoute played = *route;
    if (playback->played < length) {
        draw_curve(scene, route, length, (Stroke){1, colour_faded(theme->text, 0.55F)});
        if (is_simplified && !is_rushing)
            end_with_trail(&played, scene);
    }
    /* An edge in the panel's colour sets the line off from the dots. */
    const float thickness = is_simplified ? 1.5F : 2;
    draw_curve(scene, &played, playback->played,
               (Stroke){thickness + 2, colour_faded(theme->panel, 0.7F)});
    const Point end =
        draw_curve(scene, &played, playback->played, (Stroke){thickness, theme->text});
    if (is_rushing)
        canvas_disc(scene->view->canvas, end, 3.5F, theme->text);
    const Place *meeting = map_route_meeting(scene);
    if (meeting)
        map_meeting_mark(scene->view, map_point(scene, *meeting));
}
