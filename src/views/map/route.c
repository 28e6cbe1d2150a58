/* The solution on the map: faint where it is still to be played, and bright where it has been. */
#include "views/map/map.h"

#include <string.h>

/* A longer path covers the map like a net, and is drawn finer so that the dots show through. */
enum { LONGEST_BOLD_ROUTE = 400 };

typedef struct {
    int a, b;
} Distance;

static Distance distance_of(const StateMap *state_map, const Board *board) {
    const Rank rank = space_rank(&state_map->from_goal.space, board);
    return (Distance){state_map->from_start.by_rank[rank], state_map->from_goal.by_rank[rank]};
}

/* Every move changes both distances by one. */
static void trace_route(MapRoute *route, const StateMap *state_map, const Path *path) {
    memset(route->first_move, 0, sizeof route->first_move);
    Board board = state_map->start;
    Distance from = distance_of(state_map, &board);
    for (size_t move = 0; move < path->length; move++) {
        board_move(&board, (Move)path->moves[move]);
        const Distance to = distance_of(state_map, &board);
        const Distance near = from.a < to.a ? from : to;
        uint32_t *first = &route->first_move[near.a][near.b][(to.a > from.a) == (to.b > from.b)];
        if (*first == 0)
            *first = (uint32_t)move + 1;
        from = to;
    }
}

static void draw_step(const MapScene *scene, Distance near, bool b_rises, uint32_t first_move) {
    const Playback *playback = &scene->lane->playback;
    const bool is_bold = playback->path->length <= LONGEST_BOLD_ROUTE;
    const bool is_played = first_move <= playback->played;
    if (!is_played && !is_bold)
        return;
    const Place from = state_map_place_at(scene->state_map, near.a, near.b);
    const Place to = state_map_place_at(scene->state_map, near.a + 1, near.b + (b_rises ? 1 : -1));
    const bool is_strong = is_played && is_bold;
    canvas_line(scene->view->canvas, map_point(scene, from), map_point(scene, to),
                is_strong ? 2 : 1, colour_faded(scene->view->theme->text, is_strong ? 1 : 0.5F));
}

void map_route_draw(const MapScene *scene) {
    const View *view = scene->view;
    const Lane *lane = scene->lane;
    if (!lane->playback.path || !race_lane_is_over(view->race, lane))
        return;
    MapRoute *route = &view->maps->routes[scene->lane_index];
    if (route->board_number != view->model->board_number ||
        route->result_number != lane->result_number) {
        route->board_number = view->model->board_number;
        route->result_number = lane->result_number;
        trace_route(route, scene->state_map, lane->playback.path);
    }
    for (int a = 0; a <= scene->state_map->from_start.farthest; a++) {
        for (int b = 0; b <= scene->state_map->from_goal.farthest; b++) {
            for (int b_rises = 0; b_rises < 2; b_rises++) {
                if (route->first_move[a][b][b_rises] > 0)
                    draw_step(scene, (Distance){a, b}, b_rises, route->first_move[a][b][b_rises]);
            }
        }
    }
}
