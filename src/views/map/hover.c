/* Finds the board under the pointer on the map, and shows a card with its distances and when it was
 * expanded. */
#include "views/common/board_view.h"
#include "views/map/map.h"

static const float REACH = 7;

/* A board that the search has touched wins over a somewhat nearer one that it has not. */
static const float UNSEEN_PENALTY = 0.6F;

static const float BOARD_SIDE = 76;

static uint32_t nearest_spot(const MapScene *scene, Point pointer) {
    const float scale = scene->view->canvas->scale;
    const Projection projection = scene->projection;
    const Place wanted = {(pointer.x * scale - (float)scene->box.left - projection.origin.x) /
                              projection.pixels_per_move,
                          (projection.origin.y + (float)scene->box.top - pointer.y * scale) /
                              projection.pixels_per_move};
    const float reach = REACH * scale / projection.pixels_per_move;
    const uint8_t *shades = scene->lane->shades;
    const Place *places = scene->state_map->places;
    float best = 2;
    uint32_t nearest = NO_SPOT;
    for (uint32_t spot = 0; spot < scene->state_map->from_goal.space.count; spot++) {
        const Place away = {places[spot].x - wanted.x, places[spot].y - wanted.y};
        const float squared = away.x * away.x + away.y * away.y;
        if (squared > reach * reach)
            continue;
        const float score =
            squared / (reach * reach) + (shades && shades[spot] ? 0 : UNSEEN_PENALTY);
        if (score < best) {
            best = score;
            nearest = spot;
        }
    }
    return nearest;
}

static bool is_same_hover(const MapHover *a, const MapHover *b) {
    return a->lane == b->lane && a->board_number == b->board_number &&
           a->pointer.x == b->pointer.x && a->pointer.y == b->pointer.y &&
           a->projection.origin.x == b->projection.origin.x &&
           a->projection.origin.y == b->projection.origin.y &&
           a->projection.pixels_per_move == b->projection.pixels_per_move;
}

static Text band_words(const MapScene *scene, uint32_t spot) {
    const int level = scene->colours.bands ? scene->shades[spot] & SHADE_LEVEL_MASK : 0;
    if (level == 0)
        return (Text){{0}};
    const Bands bands = contours_bands(scene->view, scene->view->maps->most_bands, NULL);
    const char letter = algorithm_rank_letter(scene->lane->running.algorithm);
    return text_of(", %s", band_condition(&bands, level - 1, letter).text);
}

void map_hover_find(const MapScene *scene, Rect rect) {
    const View *view = scene->view;
    const Ui *ui = view->ui;
    if (!ui_pointer_in(ui, rect) || ui->held != NO_WIDGET || ui->tooltip.seen)
        return;
    MapHover *hover = &view->maps->hover;
    MapHover now = {true,         scene->lane_index, view->model->board_number,
                    ui->pointer,  scene->projection, hover->spot,
                    .band = {{0}}};
    if (!is_same_hover(hover, &now))
        now.spot = nearest_spot(scene, ui->pointer);
    now.is_shown = now.spot != NO_SPOT;
    if (now.is_shown)
        now.band = band_words(scene, now.spot);
    *hover = now;
    if (now.is_shown)
        canvas_ring(view->canvas, map_point(scene, scene->state_map->places[now.spot]), 5, 1.5F,
                    view->theme->focus);
}

Text map_probe_text(const View *view, const Lane *lane, uint32_t spot) {
    if (view->race->probe != spot)
        view_emit(view, (Command){.kind = COMMAND_PROBE, .spot = spot});
    const uint8_t shade = lane->shades ? lane->shades[spot] : 0;
    const Visits visits = lane->now.probe_visits;
    if ((shade & SHADE_LEVEL_MASK) == 0)
        return text_of("%s", shade & SHADE_WAITING ? "Waiting in the frontier" : "Not expanded");
    if (lane->now.probe != spot)
        return text_of("Expanded");
    if (visits.expansions == 1 && (shade & SHADE_FROM_GOAL))
        return text_of("Expanded from the goal\nat step %s",
                       figure_count(visits.first_expansion).text);
    if (visits.expansions == 1)
        return text_of("Expanded at step %s", figure_count(visits.first_expansion).text);
    return text_of("Expanded %s times,\nfirst at step %s", figure_count(visits.expansions).text,
                   figure_count(visits.first_expansion).text);
}

void map_hover_card(const View *view) {
    const MapHover *hover = &view->maps->hover;
    const StateMap *state_map = view->model->state_map;
    if (!hover->is_shown)
        return;
    Ui *ui = view->ui;
    const Font font = {FACE_REGULAR, 13};
    const Board board = space_board(&state_map->from_goal.space, hover->spot);
    const Text cost =
        model_has_costs(view->model)
            ? text_of(", least cost %s", figure_count(model_true_cost(view->model, &board)).text)
            : (Text){{0}};
    const Text text = text_of(
        "%s from the start%s\n%s from the goal%s\n%s",
        text_counted(state_map->from_start.by_rank[hover->spot], "move").text, hover->band.text,
        text_counted(state_map->from_goal.by_rank[hover->spot], "move").text, cost.text,
        map_probe_text(view, &view->race->lanes[hover->lane], hover->spot).text);
    const Point size = ui_paragraph_size(ui, 400, font, text.text);
    const Rect card = ui_place_popup(ui, rect_around(hover->pointer, 0, 24),
                                     BOARD_SIDE + size.x + 38, BOARD_SIDE + 20);
    ui_draw_popup(ui, card);
    Rect inside = rect_inset(card, 10, 10);
    board_view_still(view, cut_left(&inside, BOARD_SIDE, 12), &board);
    ui_paragraph_middle(ui, inside, font, view->theme->text, text.text);
}
