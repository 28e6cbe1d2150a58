/* The middle of the Solve screen: what is happening in words, the board, and its numbers. */
#include "tilescope/views/parity_view.h"
#include "tilescope/views/parts.h"

#include <string.h>

enum { MAX_CHIPS = 5 };

static Headline solved_headline(const Model *model, const Lane *lane) {
    const SearchResult *result = &lane->result;
    const int shortest = model_shortest_length(model);
    const bool is_shortest = model_is_shortest(model, result);
    Headline headline = {text_of("Solved in %s%s", text_counted(result->path.length, "move").text,
                                 is_shortest ? ", the shortest" : ""),
                         text_of("%s made %s in %s. ", lane->config.algorithm->title,
                                 text_counted(result->counters.expanded, "expansion").text,
                                 figure_seconds(result->counters.seconds).text)};
    if (result->shortest)
        text_append(&headline.detail, "No shorter solution exists.");
    else if (is_shortest)
        text_append(&headline.detail, "It does not always find the shortest.");
    else if (shortest >= 0)
        text_append(&headline.detail, "The shortest takes %s.",
                    text_counted(shortest, "move").text);
    else
        text_append(&headline.detail, "A shorter solution may exist.");
    return headline;
}

static Headline ended_headline(const Model *model, const Lane *lane) {
    switch (lane->result.status) {
    case SEARCH_SOLVED:
        return solved_headline(model, lane);
    case SEARCH_UNSOLVABLE:
        if (race_is_ruled_out(model_race(model))) {
            return (Headline){text_of("This board is unsolvable"),
                              text_of("Count the smaller tiles after each tile. One total is odd "
                                      "and the other even.")};
        }
        return (Headline){text_of("This board is unsolvable"), lane->result.reason};
    case SEARCH_STUCK:
        return (Headline){text_of("%s is stuck", lane->config.algorithm->title),
                          lane->result.reason};
    default:
        return (Headline){text_of("Limit reached"), lane->result.reason};
    }
}

static Headline headline_of(const Model *model, const Race *race) {
    const Lane *lane = &race->lanes[0];
    const Algorithm *algorithm = lane->config.algorithm;
    const Text about = text_of("%s %s", algorithm->summary, shortest_sentence(&lane->config).text);
    if (model_shows_hand(model))
        return hand_headline(model);
    if (model->shuffler.is_active)
        return (Headline){text_of("Shuffling"), about};
    if (race_is_search_over(race))
        return ended_headline(model, lane);
    if (race_is_running(race))
        return (Headline){text_of("%s is searching", algorithm->title), about};
    if (race_is_at_start(race))
        return (Headline){text_of("%s: press play", algorithm->title), about};
    const bool is_far_behind = race->position > race_front(race) + 1e6;
    return (Headline){
        text_of("%s is %s", algorithm->title, is_far_behind ? "catching up" : "paused"), about};
}

static void goal_badge(const View *view, Rect rect) {
    const Control control = {"goal board", .tip = "The goal. Click to edit it.", .key = "E",
                             .skips_focus = true};
    if (ui_touch(view->ui, control, rect).activated) {
        view_emit(view, (Command){.kind = COMMAND_EDIT_BOARDS});
        view_emit(view, (Command){.kind = COMMAND_EDIT, .edit = {EDIT_POINT, SIDE_GOAL, 0, 0}});
    }
    ui_label(view->ui, cut_bottom(&rect, 14, 2), FONT_TINY, view->theme->text_dim, ALIGN_CENTRE,
             "goal");
    board_view_goal(view, rect);
}

static void header(const View *view, Rect rect) {
    const Headline headline = headline_of(view->model, view->race);
    goal_badge(view, cut_right(&rect, rect.h - 16, view->spacing->gap));
    /* What follows a comma is said again in the detail, so a narrow window can do without it. */
    const char *full = headline.heading.text;
    const char *comma = strstr(full, ", ");
    const Text brief = comma ? text_of("%.*s", (int)(comma - full), full) : headline.heading;
    const Rect line = cut_top(&rect, 30, 2);
    ui_label(view->ui, line, FONT_HEADING, view->theme->text, ALIGN_LEFT,
             ui_fitting(view->ui, (Font){FACE_BOLD, 16}, line.w, full, brief.text));
    ui_paragraph(view->ui, rect, FONT_BODY, view->theme->text_dim, headline.detail.text);
}

static int list_chips(const View *view, const Lane *lane, Reading *chips) {
    const Algorithm *algorithm = lane->config.algorithm;
    const NodeView *node = &lane->now.node;
    const SearchCounters *counters = &lane->now.counters;
    const bool has_h = config_heuristic(&lane->config) && lane->has_report && counters->round > 0;
    const Colour colour = view_hue(view, lane->hue);
    int count = 0;
    chips[count++] =
        (Reading){node->from_goal ? "g  from the goal" : "g  moves so far", "g  so far",
                  "The moves to this board from where its search began.", figure_count(node->g), 0};
    if (algorithm->bound != BOUND_DEPTH) {
        chips[count++] =
            (Reading){"h  estimate left", "h  left", "The heuristic's estimate of the moves left.",
                      has_h ? figure_cost(node->h) : NO_FIGURE, 0};
        chips[count++] = (Reading){"f  total", "f", "g + h, with h times the weight in A*.",
                                   has_h ? figure_cost(node->f) : NO_FIGURE, has_h ? colour : 0};
    }
    if (algorithm->bound != BOUND_NONE) {
        const bool on_depth = algorithm->bound == BOUND_DEPTH;
        chips[count++] =
            (Reading){on_depth ? "depth limit" : "bound on f", on_depth ? "limit" : "bound",
                      "The search turns back at this bound.", figure_cost(counters->bound), colour};
    }
    if (algorithm->deepens && algorithm->bound == BOUND_DEPTH) {
        chips[count++] = (Reading){"round", NULL, "Each round starts again with a higher limit.",
                                   figure_count(counters->round), 0};
    }
    if (tally_lists_boards(&view->model->start, &view->model->goal_board)) {
        const int left = model_true_distance(view->model, &node->board);
        chips[count++] =
            (Reading){"truly left", "left",
                      "The fewest moves from this board to the goal. The search does not know it.",
                      left >= 0 ? figure_count(left) : NO_FIGURE, 0};
    }
    return count;
}

static void node_chips(const View *view, Rect rect, const Lane *lane) {
    Reading chips[MAX_CHIPS];
    const int count = list_chips(view, lane, chips);
    for (int i = 0; i < count; i++)
        view_chip(view, rect_column(rect, i, count, view->spacing->control_gap), &chips[i]);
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
    }
    ui_paragraph_middle(view->ui, rect, FONT_BODY, view->theme->text, result->advice.text);
}

void stage(const View *view, Rect rect) {
    const Lane *lane = &view->race->lanes[0];
    const Spacing *spacing = view->spacing;
    const Colour colour = view_hue(view, lane->hue);
    Rect inside = view_panel(view, rect);
    header(view, cut_top(&inside, inside.w < 440 ? 84 : 76, spacing->control_gap));
    cut_bottom(&inside, spacing->padding - spacing->gap, 0);
    Rect strip = cut_bottom(&inside, spacing->control_height + 38, spacing->margin);
    strip = rect_around(rect_centre(strip), min_float(strip.w, 640), strip.h);
    const bool is_explained = parity_is_explained(view);
    if (is_explained && motion_is_at_rest(&lane->motion, view->model->now))
        parity_board(view, inside, strip, &view->model->start);
    else
        board_view_moving(view, inside, &lane->motion, colour);
    if (view->model->screen == SCREEN_SOLVE)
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
