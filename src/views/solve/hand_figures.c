/* In place of a search's counters and chart while the tiles are slid by hand: the player's time and
 * moves, and how near each move has brought the goal. */
#include "views/common/axis.h"
#include "views/common/lanes.h"
#include "views/solve/solve.h"

#include <math.h>

/* An empty chart still has axes. */
static const double LEAST_MOVES = 10;
static const double LEAST_HEIGHT = 4;

static int tiles_away(const Board *board, const Board *goal) {
    int count = 0;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        count += cell != board->blank && board->tiles[cell] != goal->tiles[cell];
    return count;
}

Figure hand_clock(const Hand *hand) {
    const unsigned whole = (unsigned)fmin(hand->seconds, 1e9);
    const Text text = whole < 3600
                          ? text_of("%u:%02u", whole / 60, whole % 60)
                          : text_of("%u:%02u:%02u", whole / 3600, whole / 60 % 60, whole % 60);
    Figure figure = {{0}};
    memcpy(figure.text, text.text, strnlen(text.text, sizeof figure.text - 1));
    return figure;
}

void hand_counter_panel(const View *view, Rect rect) {
    const Model *model = view->model;
    const Hand *hand = &model->hand;
    const bool has_costs = model_has_costs(model);
    const int best = model_true_cost(model, &hand->first);
    const int left = model_true_cost(model, &hand->board);
    const int in_place =
        size_cells(hand->board.size) - 1 - tiles_away(&hand->board, &model->goal_board);
    const Statistic statistics[PANEL_STATISTICS] = {
        {"Your time", NULL, "From your first slide. It stops at the goal.", hand_clock(hand), 0},
        {"Your moves", NULL, "Each tile that slides is a move.", figure_count(hand->moves), 0},
        {"Tiles in place", "In place", "The tiles that lie on their goal cells.",
         figure_count(in_place), 0},
        {"Hints", NULL, "How often you asked for one.", figure_count(hand->hints), 0},
        {has_costs ? "Least cost" : "Best possible", "Best",
         has_costs ? "The least cost to the goal from where you began."
                   : "The fewest moves to the goal from where you began.",
         figure_count(max_int(best, 0)), 0},
        {has_costs ? "Extra cost" : "Extra moves", "Extra",
         "By how much you would miss the best possible, playing perfectly from here.",
         figure_count(hand_cost(hand, &model->costs) + left - best), 0},
    };
    /* The last two take true distances. */
    statistics_panel(view, rect, statistics, PANEL_STATISTICS - (best < 0 || left < 0 ? 2 : 0));
    if (hand_clock_runs(hand, &model->goal_board))
        ui_redraw_at(view->ui, model->now + floor(hand->seconds) + 1 - hand->seconds);
}

/* The least cost left where that is known, and otherwise the tiles out of place. */
static int way_to_go(const Model *model, const Board *board) {
    const int cost = model_true_cost(model, board);
    return cost >= 0 ? cost : tiles_away(board, &model->goal_board);
}

typedef struct {
    uint64_t moves;
    int way_to_go;
} Progress;

/* Fills `trail` from the first slide remembered to the present one, and returns its peak. */
static int retrace(const Model *model, Progress *trail) {
    const Hand *hand = &model->hand;
    Board board = hand->board;
    uint64_t moves = hand->moves;
    int peak = 0;
    for (int at = hand->at; at >= 0; at--) {
        trail[at] = (Progress){moves, way_to_go(model, &board)};
        peak = max_int(peak, trail[at].way_to_go);
        if (at > 0)
            moves -= hand_retrace(hand, at, &board);
    }
    return peak;
}

void hand_chart(const View *view, Rect rect) {
    const Model *model = view->model;
    const Hand *hand = &model->hand;
    Rect inside = view_panel(view, rect);
    const char *measured =
        model_has_costs(model) ? "Cost left by your moves" : "Fewest left by your moves";
    view_caption(view, cut_top(&inside, 18, 2),
                 model_true_distance(model, &hand->board) >= 0 ? measured
                                                               : "Misplaced tiles by your moves");
    inside.h += view->spacing->gap / 2;
    if (canvas_is_blind(view->canvas))
        return;
    Progress trail[HAND_MEMORY];
    const int peak = retrace(model, trail);
    Plot plot = {.x = {fmax((double)hand->moves, LEAST_MOVES), false, 1},
                 .y = {fmax(peak, LEAST_HEIGHT), false, 1}};
    plot_frame(view, &plot, inside, false);
    const Colour colour = view_hue(view, view->race->lanes[0].hue);
    Point end = {0, 0};
    polyline_begin(view->polyline, view->canvas);
    for (int at = 0; at <= hand->at; at++) {
        end = (Point){plot_x(&plot, (double)trail[at].moves), plot_y(&plot, trail[at].way_to_go)};
        polyline_add(view->polyline, end.x, end.y, end.y);
    }
    polyline_draw(view->polyline, 1.8F, colour);
    canvas_disc(view->canvas, end, 3, colour);
}
