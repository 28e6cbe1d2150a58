/* The bottom bar: shuffle, the transport's buttons, the timeline and the speed. */
#include "views/screens.h"

#include "tilescope/model/race/speed.h"

#include <math.h>

/* The timeline is two tracks, one for each phase. */
static const float SEARCH_SHARE = 0.7F;
static const float GAP_BETWEEN_PHASES = 6;
static const float LABEL_HEIGHT = 18;
static const float TRACK_ROOM = 22;

static void shuffle_button(const View *view, Rect rect) {
    const Rect more = cut_right(&rect, 26, 2);
    if (ui_button(view->ui, view_control("shuffle", COMMAND_SHUFFLE), rect, "Shuffle"))
        view_command(view, COMMAND_SHUFFLE);
    const Control control = {"shuffle options", .tip = "Choose how to shuffle."};
    if (ui_icon_button(view->ui, control, more, ICON_CARET))
        view_show_panel(view, PANEL_SHUFFLE, 0);
}

/* It stands in for the Shuffle button while a file's boards are on show. */
static void pager(const View *view, Rect rect) {
    const Model *model = view->model;
    const Rect previous = cut_left(&rect, 26, 2);
    const Rect next = cut_right(&rect, 26, 2);
    if (ui_icon_button(view->ui, view_control("previous board", COMMAND_PREVIOUS_BOARD), previous,
                       ICON_PREVIOUS))
        view_emit(view, (Command){.kind = COMMAND_TURN_BOARD, .direction = -1});
    const Text tip = text_of("Board %s of %s, from line %d. Shuffling puts them away.",
                             figure_count(model->page + 1).text,
                             figure_count(model->list.count).text, model->list.lines[model->page]);
    ui_touch(view->ui, (Control){"page", .tip = tip.text, .skips_focus = true}, rect);
    const Text full = text_of("%zu of %zu", model->page + 1, model->list.count);
    ui_label(
        view->ui, rect, FONT_SMALL, view->theme->text, ALIGN_CENTRE,
        ui_fitting(view->ui, FONT_SMALL, rect.w, full.text, figure_count(model->page + 1).text));
    if (ui_icon_button(view->ui, view_control("next board", COMMAND_NEXT_BOARD), next, ICON_NEXT))
        view_emit(view, (Command){.kind = COMMAND_TURN_BOARD, .direction = 1});
}

static const char *why_not_forward(const Race *race) {
    return race_is_done(race) ? "The run is at its end." : NULL;
}

static const char *why_not_back(const Race *race) {
    return race_is_at_start(race) && !race_is_running(race) ? "The run is at its start." : NULL;
}

static void step_button(const View *view, Rect *row, const char *name, CommandKind kind,
                        Icon icon) {
    const bool goes_forward = kind == COMMAND_STEP_FORWARD || kind == COMMAND_SKIP_FORWARD;
    Control control = view_control(name, kind);
    if (!model_shows_hand(view->model))
        control.disabled_why =
            goes_forward ? why_not_forward(view->race) : why_not_back(view->race);
    if (ui_icon_button(view->ui, control, cut_left(row, row->h, 6), icon))
        view_command(view, kind);
}

static Colour race_colour(const View *view) {
    const Race *race = view->race;
    return race->lane_count == 1 ? view_hue(view, race->lanes[0].hue) : view->theme->text;
}

static void play_button(const View *view, Rect *row) {
    const Race *race = view->race;
    const float side = row->h + 14;
    Control control = view_control("play", COMMAND_PLAY_OR_PAUSE);
    Icon icon = race_is_running(race) ? ICON_PAUSE : ICON_PLAY;
    if (model_shows_hand(view->model)) {
        control.tip = "Let the algorithm take over";
    } else if (race_is_ruled_out(race)) {
        control.disabled_why = "There is nothing to search: see the message above.";
    } else if (race_is_done(race)) {
        control.tip = "Play it again";
        icon = ICON_REPLAY;
    }
    if (ui_round_button(view->ui, control, rect_middle(cut_left(row, side, 6), side), icon,
                        race_colour(view)))
        view_command(view, COMMAND_PLAY_OR_PAUSE);
}

static Text search_label(const Race *race) {
    uint64_t expanded = 0;
    double seconds = 0;
    for (int i = 0; i < race->lane_count; i++) {
        expanded = max_u64(expanded, race->lanes[i].now.counters.expanded);
        seconds = fmax(seconds, race->lanes[i].now.counters.seconds);
    }
    const char *name = race->lane_count == 1 ? "Search" : "Race";
    if (race_is_at_start(race) && expanded == 0)
        return text_of("%s", name);
    if (race->fine >= 1)
        return text_of("%s: in step %s", name, figure_count((uint64_t)race->position + 1).text);
    if (race->rule == RACE_BY_TIME)
        return text_of("%s: %s of computing", name, figure_seconds(seconds).text);
    if (race_is_search_over(race))
        return text_of("%s: %s", name, text_counted(expanded, "expansion").text);
    return text_of("%s: expansion %s", name, figure_count(expanded).text);
}

static void timeline_labels(const View *view, Rect labels, float solution_x) {
    const Race *race = view->race;
    const Lane *lane = race_leading_solution(race);
    if (race->phase == PHASE_SOLUTION && lane) {
        const Text text =
            text_of("Solution: move %s of %s", figure_count(lane->playback.played).text,
                    figure_count(lane->playback.path->length).text);
        const float width = ui_width(view->ui, FONT_SMALL, text.text);
        const Rect box = cut_right(&labels, max_float(width, rect_right(labels) - solution_x), 8);
        ui_label(view->ui, box, FONT_SMALL, view->theme->text, ALIGN_LEFT, text.text);
        const Text search = search_label(race);
        ui_label(view->ui, labels, FONT_SMALL, view->theme->text_dim, ALIGN_LEFT,
                 ui_fitting(view->ui, FONT_SMALL, labels.w, search.text, "Search"));
        return;
    }
    const Rect box = cut_right(&labels, rect_right(labels) - solution_x, 8);
    ui_label(view->ui, labels, FONT_SMALL, view->theme->text, ALIGN_LEFT, search_label(race).text);
    ui_label(view->ui, box, FONT_SMALL, view->theme->text_dim, ALIGN_LEFT,
             race_is_search_over(race) && !lane ? "No solution" : "Solution");
}

static void timeline(const View *view, Rect rect) {
    const Rect labels = cut_top(&rect, LABEL_HEIGHT, 0);
    Rect solution = rect;
    const Rect search = cut_left(&solution, rect.w * SEARCH_SHARE, GAP_BETWEEN_PHASES);
    timeline_labels(view, labels, solution.x);

    const Moment moment = race_moment(view->race);
    const bool in_solution = moment.phase == PHASE_SOLUTION;
    const Rect part = in_solution ? solution : search;
    const float shown = (part.x + part.w * (float)moment.share - rect.x) / rect.w;
    const Control control = {"timeline", .tip = "Drag to any moment of the search or the solution.",
                             .key = ", ."};
    Touch touch;
    float share = shown;
    /* A short run has fewer steps than the track has key presses. */
    const float key_step = (float)fmax(0.04, 1 / (race_finish(view->race) + 1));
    if (ui_drag(view->ui, control, rect, key_step, &share, &touch)) {
        const float x = rect.x + rect.w * share;
        const bool to_solution = x >= solution.x;
        const Rect target = to_solution ? solution : search;
        const Moment wanted = {to_solution ? PHASE_SOLUTION : PHASE_SEARCH,
                               share >= 1 ? 1 : clamp_float((x - target.x) / target.w, 0, 1)};
        view_emit(view, (Command){.kind = COMMAND_SEEK, .moment = wanted});
    }
    ui_draw_track(view->ui, search, in_solution ? 1 : (float)moment.share, race_colour(view));
    ui_draw_track(view->ui, solution, in_solution ? (float)moment.share : 0, race_colour(view));
    ui_draw_knob(view->ui, touch, rect, shown);
}

static Text speed_text(const View *view, float width) {
    const Race *race = view->race;
    const double rate = race_rate(race, view->model->speed);
    if (isinf(rate) || rate > 5e7)
        return text_of("unthrottled");
    const char *noun = race->phase == PHASE_SOLUTION ? "move" : "expansion";
    if (race->goes_by_fine_steps)
        noun = "fine step";
    if (race->phase == PHASE_SEARCH && race->rule == RACE_BY_TIME)
        return text_of("%s× slower", figure_compact(fmax(1 / (rate * RACE_TICK_SECONDS), 1)).text);
    const Figure figure = figure_compact(rate);
    const Text full = text_of("%s %s%s a second", figure.text, noun, rate == 1 ? "" : "s");
    return ui_width(view->ui, FONT_SMALL, full.text) <= width ? full
                                                              : text_of("%s a second", figure.text);
}

/* On Auto the knob follows the pace, so dragging it takes over from where that had got to. */
static void speed_slider(const View *view, Rect rect) {
    Ui *ui = view->ui;
    const Speed speed = view->model->speed;
    Rect labels = cut_top(&rect, LABEL_HEIGHT, 0);
    ui_label(ui, cut_left(&labels, 40, 0), FONT_SMALL, view->theme->text_dim, ALIGN_LEFT, "Speed");
    ui_label(ui, labels, FONT_SMALL, view->theme->text, ALIGN_RIGHT,
             speed_text(view, labels.w).text);

    const float notch_share = 1.0F / (SPEED_NOTCH_COUNT - 1);
    const float shown = (float)speed_notch_near(race_rate(view->race, speed)) * notch_share;
    const Control control = {
        "speed", .tip = "A fixed speed, from one step a second to unthrottled.", .key = "- +"};
    Touch touch;
    float share = shown;
    if (ui_drag(ui, control, rect, notch_share, &share, &touch)) {
        const Speed wanted = speed_at_notch((int)lroundf(share / notch_share));
        view_emit(view, (Command){.kind = COMMAND_SET_SPEED, .speed = wanted});
    }
    ui_draw_track(ui, rect, shown, view->theme->text_dim);
    ui_draw_knob(ui, touch, rect, shown);
}

static void auto_speed_button(const View *view, Rect rect) {
    Control control = view_control("auto speed", COMMAND_AUTO_SPEED);
    control.tip = "Start slowly, then speed up so that any run is over in about half a minute.";
    if (ui_toggle(view->ui, control, rect, "Auto", view->model->speed.kind == SPEED_AUTO))
        view_command(view, COMMAND_AUTO_SPEED);
}

void transport_buttons(const View *view, Rect *row) {
    step_button(view, row, "skip back", COMMAND_SKIP_BACK, ICON_SKIP_BACK);
    step_button(view, row, "step back", COMMAND_STEP_BACK, ICON_STEP_BACK);
    play_button(view, row);
    step_button(view, row, "step forward", COMMAND_STEP_FORWARD, ICON_STEP_FORWARD);
    step_button(view, row, "skip forward", COMMAND_SKIP_FORWARD, ICON_SKIP_FORWARD);
}

void transport_bar(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    Rect row = view_bar(view, rect);
    if (view->model->list.count > 1)
        pager(view, cut_left(&row, 124, spacing->padding));
    else
        shuffle_button(view, cut_left(&row, 72 + 28 + spacing->margin / 2, spacing->padding));
    transport_buttons(view, &row);
    cut_left(&row, spacing->padding, 0);
    const Rect automatic = cut_right(&row, 72, spacing->margin + 6);
    const Rect speed = cut_right(&row, clamp_float(row.w * 0.28F, 132, 200), spacing->padding + 14);
    timeline(view, rect_middle(row, LABEL_HEIGHT + TRACK_ROOM));
    speed_slider(view, rect_middle(speed, LABEL_HEIGHT + TRACK_ROOM));
    auto_speed_button(view, automatic);
}
