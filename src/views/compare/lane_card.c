/* One lane of the race: its choices, its board, its map and its counters. */
#include "tilescope/model/race/lineup.h"
#include "tilescope/search/cost_wording.h"
#include "views/common/grid.h"
#include "views/common/lanes.h"
#include "views/map/map.h"

/* A card narrower than this stacks the map under the board. */
static const float WIDE_CARD = 420;

static const float USUAL_MENU_WIDTH = 186;
static const float STATUS_WIDTH = 170;

/* Room for the status of a lane that has not finished. */
static const float SEARCHING_WIDTH = 76;

void lane_badge(const View *view, Point centre, float radius, int lane) {
    const Colour colour = view_hue(view, view->race->lanes[lane].hue);
    radius = max_float(radius, view->ui->least_font_size * 0.68F);
    canvas_disc(view->canvas, centre, radius, colour);
    ui_label(view->ui, rect_around(centre, 2 * radius, 2 * radius), (Font){FACE_BOLD, radius + 3},
             theme_ink_on(view->theme, colour), ALIGN_CENTRE, figure_count(lane + 1).text);
}

/* A long name may widen its menu, for as long as the status beside it keeps its room. */
static float menu_width(const View *view, Rect row, int lane, bool has_status) {
    const float wanted =
        ui_dropdown_width(view->ui, config_text(&view->race->lanes[lane].config).text);
    const float spare = row.w - row.h - (has_status ? STATUS_WIDTH : 0);
    return min_float(row.w - row.h, max_float(min_float(wanted, spare), USUAL_MENU_WIDTH));
}

static void header(const View *view, Rect *row, int lane, bool has_status) {
    Ui *ui = view->ui;
    lane_badge(view, rect_centre(cut_left(row, 18, 6)), 9, lane);
    if (view->race->lane_count > MIN_RACE_LANES) {
        const Control remove = {"remove lane", lane, .tip = "Take this lane out of the race."};
        if (ui_quiet_icon_button(ui, remove, cut_right(row, 22, 2), ICON_CLOSE))
            view_emit(view, (Command){.kind = COMMAND_REMOVE_LANE, .lane = lane});
    }
    algorithm_control(view, cut_left(row, menu_width(view, *row, lane, has_status), 4), lane);
    const Control rules = {"rules", lane, .tip = "This lane's heuristic, parameter and rules."};
    if (ui_icon_button(ui, rules, cut_left(row, row->h - 4, 8), ICON_SETTINGS))
        view_show_panel(view, PANEL_RULES, lane);
}

static Text solved_status(const View *view, const Lane *lane, Font font, float width) {
    const Model *model = view->model;
    const Text size = solution_size_text(&lane->result, &model->costs);
    const Text aside = model_is_cheapest(model, &lane->result)
                           ? text_of(", the %s", best_path_word(&model->costs))
                           : (Text){{0}};
    const Text wordings[] = {text_of("Solved in %s%s", size.text, aside.text),
                             text_of("Solved in %s", size.text), size};
    for (int i = 0; i < COUNT_OF(wordings); i++) {
        if (ui_width(view->ui, font, wordings[i].text) <= width)
            return wordings[i];
    }
    return model_has_costs(model) ? text_of("Cost %s", figure_count(lane->result.cost).text) : size;
}

Text lane_status(const View *view, int index, Font font, float width) {
    const Race *race = view->race;
    const Lane *lane = &race->lanes[index];
    const SearchStatus status = lane->result.status;
    if (!race_lane_is_over(race, lane)) {
        if (race_is_running(race) || lane_is_in_long_step(lane))
            return text_of("Searching");
        return text_of("%s", race_is_at_start(race) ? "Ready" : "Paused");
    }
    if (status == SEARCH_SOLVED)
        return solved_status(view, lane, font, width);
    return text_capitalised(status == SEARCH_LIMIT ? "limit reached" : search_status_name(status));
}

static void status(const View *view, Rect rect, int index, Align align) {
    const Lane *lane = &view->race->lanes[index];
    const SearchResult *result = &lane->result;
    const bool is_over = race_lane_is_over(view->race, lane);
    Colour colour = is_over ? view_hue(view, lane->hue) : view->theme->text_dim;
    if (is_over && result->status != SEARCH_SOLVED) {
        const Text tip = text_of("%s %s", result->reason.text, result->advice.text);
        ui_touch(view->ui, (Control){"lane ending", index, .tip = tip.text}, rect);
        colour = view->theme->warning;
    }
    ui_label(view->ui, rect, FONT_STRONG, colour, align,
             lane_status(view, index, FONT_CAPTION, rect.w).text);
}

static Text board_caption(const View *view, const Lane *lane) {
    const Playback *playback = &lane->playback;
    if (playback_has_begun(playback)) {
        return text_of("Move %s of %s", figure_count(playback->played).text,
                       figure_count(playback->path->length).text);
    }
    if (race_lane_is_over(view->race, lane) && lane->now.counters.steps > 0)
        return text_of("%s", playback->path ? "Found the goal" : "Where it stopped");
    return text_of("%s", race_is_at_start(view->race) ? "The start" : "Board being expanded");
}

static void wide_body(const View *view, Rect rect, int index) {
    const Lane *lane = &view->race->lanes[index];
    const float gap = view->spacing->gap;
    counter_columns(view, cut_bottom(&rect, view->spacing->is_tight ? 42 : 54, gap / 2), lane);
    canvas_fill(view->canvas, cut_bottom(&rect, 1, gap - 2), view->theme->line);
    Rect board = cut_left(&rect, min_float(rect.w * 0.4F, rect.h - 22), gap);
    Rect caption = cut_bottom(&board, 16, 6);
    caption.y = rect_bottom(grid_in(view, board, view->model->start.size).frame) + 6;
    if (!lane_transition_label(view, caption, lane, FONT_SMALL, ALIGN_CENTRE))
        ui_label(view->ui, caption, FONT_SMALL, view->theme->text_dim, ALIGN_CENTRE,
                 board_caption(view, lane).text);
    lane_board_view(view, board, lane);
    map_in_card(view, rect, index);
}

static void narrow_body(const View *view, Rect rect, int index) {
    const Lane *lane = &view->race->lanes[index];
    const float gap = view->spacing->control_gap;
    const float side = max_float(min_float(rect.w * 0.41F, rect.h * 0.38F), 72);
    Rect top = cut_top(&rect, side, gap);
    lane_board_view(view, cut_left(&top, side, gap + 2), lane);
    counter_rows(view, top, lane);
    map_in_card(view, rect, index);
}

static void narrow_status(const View *view, Rect rect, int index) {
    const Playback *playback = &view->race->lanes[index].playback;
    if (playback_has_begun(playback) && !playback_has_ended(playback)) {
        const Text move = text_of("move %s", figure_count(playback->played).text);
        const float width =
            ui_width(view->ui, FONT_AXIS, figure_count(playback->path->length).text) + 32;
        if (rect.w - width > (model_has_costs(view->model) ? 190 : 150))
            ui_label(view->ui, cut_right(&rect, width, 4), FONT_SMALL, view->theme->text_dim,
                     ALIGN_RIGHT, move.text);
    } else if (!race_lane_is_over(view->race, &view->race->lanes[index])) {
        lane_transition_label(view, cut_right(&rect, rect.w - SEARCHING_WIDTH, 0),
                              &view->race->lanes[index], FONT_SMALL, ALIGN_RIGHT);
    }
    status(view, rect, index, ALIGN_LEFT);
}

void lane_card(const View *view, Rect rect, int lane) {
    const Spacing *spacing = view->spacing;
    const bool is_wide = rect.w >= WIDE_CARD && view->race->lane_count == MIN_RACE_LANES;
    view_panel(view, rect);
    Rect inside = rect_inset(rect, is_wide ? spacing->padding : spacing->gap, spacing->control_gap);
    Rect row = cut_top(&inside, spacing->control_height, is_wide ? spacing->gap : 3);
    header(view, &row, lane, is_wide);
    if (is_wide) {
        status(view, row, lane, ALIGN_RIGHT);
        wide_body(view, inside, lane);
    } else {
        narrow_status(view, cut_top(&inside, spacing->control_height - 10, 3), lane);
        narrow_body(view, inside, lane);
    }
}
