/* The middle of the Solve screen: what is happening in words, the board, and its numbers. */
#include "views/common/board_view.h"
#include "views/common/lanes.h"
#include "views/parity/parity.h"
#include "views/solve/solve.h"

#include "tilescope/search/feasibility.h"

#include <math.h>

static const float TRANSITION_HEIGHT = 24;

static void goal_badge(const View *view, Rect rect) {
    const Control control = {"goal board", .tip = "The goal. Click to edit it.", .key = "E",
                             .skips_focus = true};
    if (ui_touch(view->ui, control, rect).activated) {
        view_command(view, COMMAND_EDIT_BOARDS);
        view_emit(view, (Command){.kind = COMMAND_EDIT, .edit = {EDIT_POINT, SIDE_GOAL, 0, 0}});
    }
    ui_label(view->ui, cut_bottom(&rect, 14, 2), FONT_TINY, view->theme->text_dim, ALIGN_CENTRE,
             "goal");
    board_view_goal(view, rect);
}

/* Where room is short the aside goes first, and then the name gets shorter. */
static Text heading_to_fit(const View *view, float width) {
    const Font least = {FACE_BOLD, 16};
    Text heading = headline_of(view->model, (Brevity){NAME_USUAL, true}).heading;
    for (NameForm form = NAME_USUAL;
         form < NAME_FORM_COUNT && ui_width(view->ui, least, heading.text) > width; form++)
        heading = headline_of(view->model, (Brevity){form, false}).heading;
    return heading;
}

static Text detail_to_fit(const View *view, Rect rect) {
    NameForm form = NAME_USUAL;
    Text detail = headline_of(view->model, (Brevity){form, false}).detail;
    while (form < NAME_SHORTEST &&
           ui_paragraph_size(view->ui, rect.w, FONT_TINY, detail.text).y > rect.h)
        detail = headline_of(view->model, (Brevity){++form, false}).detail;
    return detail;
}

static void header(const View *view, Rect rect) {
    goal_badge(view, cut_right(&rect, rect.h - 16, view->spacing->gap));
    const Rect line = cut_top(&rect, 30, 2);
    ui_label(view->ui, line, FONT_HEADING, view->theme->text, ALIGN_LEFT,
             heading_to_fit(view, line.w).text);
    ui_paragraph(view->ui, rect, FONT_BODY, view->theme->text_dim, detail_to_fit(view, rect).text);
}

/* A custom heuristic may give more digits than a chip has room for. */
static Figure chip_cost(double cost) {
    return cost >= 1e7 && isfinite(cost) ? figure_compact(cost) : figure_cost(cost);
}

static int list_fast_chips(const View *view, const Lane *lane, Statistic *chips) {
    const SearchCounters *counters = &lane->now.counters;
    chips[0] = (Statistic){"at least", NULL, "No solution has fewer moves than this.",
                           counters->bound > 0 ? chip_cost(counters->bound) : NO_FIGURE,
                           view_hue(view, lane->hue)};
    chips[1] = (Statistic){"expansions a second", "a second", "On all cores together.",
                           counters->seconds > 0
                               ? figure_compact((double)counters->expanded / counters->seconds)
                               : NO_FIGURE,
                           0};
    return 2;
}

/* Only the numbers that the algorithm has, with the one that it ranks by in its colour. */
static int list_rank_chips(const View *view, const Lane *lane, Statistic *chips) {
    const RanksBy rank = lane->running.algorithm->ranks_by;
    const NodeView *node = &lane->shown.node;
    const bool has_h = lane->has_report && lane->shown.counters.round > 0;
    const Colour colour = view_hue(view, lane->hue);
    int count = 0;
    const bool has_costs = model_has_costs(view->model);
    const char *so_far = has_costs ? "g  cost so far" : "g  moves so far";
    chips[count++] =
        (Statistic){node->from_goal ? "g  from the goal" : so_far, "g  so far",
                    has_costs ? "The cost of the path to this board from where its search began."
                              : "The moves to this board from where its search began.",
                    figure_count(node->g), rank == RANKS_BY_G ? colour : 0};
    if (config_heuristic(&lane->running)) {
        chips[count++] =
            (Statistic){"h  estimate left", "h  left",
                        has_costs ? "The heuristic's estimate of the cost left."
                                  : "The heuristic's estimate of the moves left.",
                        has_h ? chip_cost(node->h) : NO_FIGURE, rank == RANKS_BY_H ? colour : 0};
    }
    if (rank == RANKS_BY_F) {
        const bool is_weighted = config_weight(&lane->running) != 1;
        chips[count++] = (Statistic){is_weighted ? "f  weighted" : "f  total", "f",
                                     is_weighted ? "g, plus h times the weight." : "g + h.",
                                     has_h ? chip_cost(node->f) : NO_FIGURE, colour};
    }
    return count;
}

static int list_local_chips(const Lane *lane, Statistic *chips) {
    const SearchConfig *config = &lane->running;
    const SearchCounters *counters = &lane->now.counters;
    const bool has_begun = lane->has_report && counters->round > 0;
    int count = 0;
    if (algorithm_anneals(config->algorithm)) {
        chips[count++] = (Statistic){
            "T  temperature", "T", "A rise in h is accepted with probability e^(−Δh/T).",
            figure_temperature(has_begun ? counters->temperature : config->temperature), 0};
        return count;
    }
    if (config->sideways > 0) {
        chips[count++] =
            (Statistic){"sideways", "level", "The steps in a row that left h as it was.",
                        figure_count(counters->sideways_steps), 0};
    }
    if (config->restarts > 0) {
        chips[count++] =
            (Statistic){"restarts", NULL, "The random walks begun from a local minimum.",
                        figure_count(has_begun ? counters->round - 1 : 0), 0};
    }
    return count;
}

int node_statistics(const View *view, const Lane *lane, Statistic *chips) {
    const Algorithm *algorithm = lane->running.algorithm;
    const NodeView *node = &lane->shown.node;
    const SearchCounters *counters = &lane->shown.counters;
    const Colour colour = view_hue(view, lane->hue);
    if (lane->running.is_fast)
        return list_fast_chips(view, lane, chips);
    int count = list_rank_chips(view, lane, chips);
    if (algorithm->kind == KIND_LOCAL) {
        count += list_local_chips(lane, chips + count);
    } else if (algorithm_is_recursive(algorithm)) {
        chips[count++] =
            (Statistic){"limit on f", "limit",
                        "The f of the best alternative. Past it, the search forgets this subtree "
                        "and goes there.",
                        counters->round > 0 ? chip_cost(counters->bound) : NO_FIGURE, colour};
    } else if (algorithm_is_bounded(algorithm)) {
        const bool on_depth = algorithm->bound == BOUND_DEPTH;
        chips[count++] =
            (Statistic){on_depth ? "depth limit" : "bound on f", on_depth ? "limit" : "bound",
                        "The search turns back at this bound.", chip_cost(counters->bound), colour};
    }
    if (algorithm_deepens(algorithm) && algorithm->bound == BOUND_DEPTH) {
        chips[count++] = (Statistic){"round", NULL, "Each round starts again with a higher limit.",
                                     figure_count(counters->round), 0};
    }
    if (model_is_enumerable(view->model)) {
        const int left = model_true_cost(view->model, &node->board);
        chips[count++] = (Statistic){
            "truly left", "left",
            model_has_costs(view->model)
                ? "The least cost from this board to the goal. The search does not know it."
                : "The fewest moves from this board to the goal. The search does not know it.",
            left >= 0 ? figure_count(left) : NO_FIGURE, 0};
    }
    return count;
}

static void node_chips(const View *view, Rect rect, const Lane *lane) {
    Statistic chips[MAX_CHIPS];
    const int count = node_statistics(view, lane, chips);
    for (int i = 0; i < count; i++)
        view_chip(view, rect_column(rect, i, count, view->spacing->control_gap), &chips[i]);
}

static void auto_button(const View *view, Rect *rect) {
    SearchConfig config = view->race->lanes[0].config;
    config.algorithm = &algorithm_auto;
    const Text tip = algorithm_sentence(&config, &view->model->goal_board);
    const Rect button = cut_right(rect, ui_button_width(view->ui, "Use Auto"), view->spacing->gap);
    if (ui_button(view->ui, (Control){"use auto", .tip = tip.text},
                  rect_middle(button, view->spacing->control_height), "Use Auto")) {
        view_configure(view, 0, &config);
        if (!race_is_running(view->race))
            view_command(view, COMMAND_PLAY_OR_PAUSE);
    }
}

static bool looks_hopeless(const View *view, const Lane *lane) {
    const Model *model = view->model;
    return !race_is_search_over(view->race) && !model_shows_hand(model) &&
           !model->is_searching_anyway &&
           search_is_infeasible(&lane->running, &model->start, &model->goal_board);
}

static void warn_of_hopeless_search(const View *view, Rect rect) {
    auto_button(view, &rect);
    ui_paragraph_middle(view->ui, rect, FONT_BODY, view->theme->warning,
                        "This search is unlikely to finish on a board this hard.");
}

static void advice(const View *view, Rect rect, const SearchResult *result) {
    canvas_outline(view->canvas, rect, view->spacing->control_radius, 1, view->theme->warning);
    rect = rect_inset(rect, view->spacing->gap + 2, 4);
    GoalKind reachable = GOAL_LAST;
    if (result->status == SEARCH_UNSOLVABLE &&
        goal_first_reachable(&view->model->start, &reachable)) {
        const Text label = text_of("Goal: %s", goal_title(reachable));
        const Rect button =
            cut_right(&rect, ui_button_width(view->ui, label.text), view->spacing->gap);
        const Control control = {"reachable goal",
                                 .tip = "Switch to a goal that this board can reach."};
        if (ui_button(view->ui, control, rect_middle(button, view->spacing->control_height),
                      label.text))
            view_emit(view, (Command){.kind = COMMAND_SET_GOAL, .goal = reachable});
    } else if (result->status == SEARCH_LIMIT && !space_is_enumerable(view->model->start.size) &&
               !view->race->lanes[0].running.is_fast && !view->model->is_searching_anyway) {
        auto_button(view, &rect);
    }
    ui_paragraph_middle(view->ui, rect, FONT_BODY, view->theme->text, result->advice.text);
}

void board_panel(const View *view, Rect rect) {
    const Lane *lane = &view->race->lanes[0];
    const Spacing *spacing = view->spacing;
    const Colour colour = view_hue(view, lane->hue);
    Rect inside = view_panel(view, rect);
    header(view, cut_top(&inside, inside.w < 440 ? 84 : 76, spacing->control_gap));
    cut_bottom(&inside, spacing->padding - spacing->gap, 0);
    Rect strip = cut_bottom(&inside, spacing->control_height + 38, 4);
    cut_bottom(&inside, TRANSITION_HEIGHT, 0);
    strip = rect_around(rect_centre(strip), min_float(strip.w, 640), strip.h);
    if (looks_hopeless(view, lane))
        warn_of_hopeless_search(view,
                                rect_around(rect_centre(cut_bottom(&inside, 42, 0)), strip.w, 42));
    const Rect frame = grid_in(view, inside, view->model->start.size).frame;
    lane_transition_label(view, (Rect){inside.x, rect_bottom(frame), inside.w, TRANSITION_HEIGHT},
                          lane, FONT_BODY, ALIGN_CENTRE);
    const bool is_explained = parity_is_explained(view);
    if (is_explained && motion_is_at_rest(&lane->motion, view->model->now))
        parity_board(view, inside, strip, &view->model->start);
    else
        lane_board_view(view, inside, lane);
    if (model_screen(view->model)->allows_hand_play)
        hand_on_board(view, inside);
    if (is_explained)
        return;
    if (model_shows_hand(view->model))
        hand_strip(view, strip);
    else if (!race_is_search_over(view->race) || view->model->shuffler.is_active)
        node_chips(view, strip, lane);
    else if (lane->playback.path)
        move_list(view, strip, &lane->playback, colour);
    else
        advice(view, strip, &lane->result);
}
