/* Lanes side by side, a sentence on how they stand, and the charts that they share. */
#include "tilescope/model/race/lineup.h"
#include "views/common/lanes.h"
#include "views/screens.h"

static const float TABLE_SHARE = 0.72F;

static void rule_choice(const View *view, Rect rect) {
    MenuItems list = {.current = (int)view->race->rule};
    menu_add(&list, "Same expansions")->tip =
        "At every moment, each lane has expanded as many boards.";
    menu_add(&list, "Same time")->tip = "At every moment, each lane has computed for as long.";
    const Control control = {"race rule", .tip = "What keeps the lanes abreast."};
    const int chosen = ui_select(view->ui, control, rect, list.items[list.current].label, &list);
    if (chosen >= 0 && chosen != list.current)
        view_emit(view, (Command){.kind = COMMAND_SET_RACE_RULE, .race_rule = (RaceRule)chosen});
}

static void add_lane_button(const View *view, Rect rect) {
    const Control control = {"add lane", .tip = "Add an algorithm to the race.",
                             .disabled_why = view->race->lane_count == MAX_LANES
                                                 ? "A race has at most four lanes."
                                                 : NULL};
    if (ui_button(view->ui, control, rect, "+ Lane"))
        view_command(view, COMMAND_ADD_LANE);
}

/* The names in it are as long as leaves it legible. */
static void commentary(const View *view, Rect rect) {
    const Font least = {FACE_REGULAR, 12};
    NameForm form = NAME_USUAL;
    Text text = race_commentary(view->race, form);
    while (form < NAME_SHORTEST && ui_paragraph_size(view->ui, rect.w, least, text.text).y > rect.h)
        text = race_commentary(view->race, ++form);
    ui_paragraph_middle(view->ui, rect, (Font){FACE_REGULAR, rect.w > 640 ? 15 : 14},
                        view->theme->text, text.text);
}

static void race_bar(const View *view, Rect rect) {
    Ui *ui = view->ui;
    const Spacing *spacing = view->spacing;
    const float gap = spacing->control_gap;
    view_panel(view, rect);
    cut_left(&rect, spacing->padding, 0);
    cut_right(&rect, gap, 0);
    const float widths[] = {ui_dropdown_width(ui, "Same expansions") - gap,
                            ui_button_width(ui, "+ Lane")};
    Rect controls = rect_middle(cut_right(&rect, widths[0] + widths[1] + gap, spacing->gap),
                                spacing->control_height);
    commentary(view, rect_inset(rect, 0, 2));
    rule_choice(view, cut_left(&controls, widths[0], gap));
    add_lane_button(view, controls);
}

static void emit_chart(const View *view, ChartSpec spec) {
    view_emit(view, (Command){.kind = COMMAND_SET_CHART, .chart = spec});
}

/* A chart that stands alone offers the other series in a menu. */
static void chart_panel(const View *view, Rect rect, Series series, bool stands_alone,
                        bool has_scale_toggle) {
    const ChartSpec chosen = view->model->chart;
    const ChartSpec spec = {series, chosen.is_logarithmic};
    view_panel(view, rect);
    Rect inside = rect_inset(rect, view->spacing->gap, 6);
    Rect heading = cut_top(&inside, 24, 0);
    const Rect toggle = has_scale_toggle ? cut_right(&heading, 66, 4) : heading;
    if (stands_alone) {
        ChartSpec wanted = spec;
        if (chart_series_choice(view,
                                (Rect){heading.x, heading.y, min_float(heading.w, 180), heading.h},
                                "series", &wanted.series))
            emit_chart(view, wanted);
    } else {
        const Text full = text_of("%s by expansion", chart_title(view, series));
        const char *brief = series == SERIES_DISTANCE && !model_has_costs(view->model)
                                ? "Distance to goal"
                                : chart_title(view, series);
        view_caption(view, heading, ui_fitting(view->ui, FONT_STRONG, heading.w, full.text, brief));
    }
    const Control control = {"log scale",
                             .tip = "Logarithmic axes show a quick lane beside a slow one."};
    if (has_scale_toggle && ui_toggle(view->ui, control, toggle, "Log", chosen.is_logarithmic))
        emit_chart(view, (ChartSpec){chosen.series, !chosen.is_logarithmic});
    chart(view, inside, spec);
}

static void charts_or_table(const View *view, Rect rect) {
    const float gap = view->spacing->gap;
    if (race_is_search_over(view->race) && !race_is_ruled_out(view->race)) {
        race_table(view, cut_left(&rect, rect.w * TABLE_SHARE, gap));
        const Series series = view->model->chart.series;
        chart_panel(view, rect, chart_has_series(view, series) ? series : SERIES_FRONTIER, true,
                    true);
        return;
    }
    const Series second =
        chart_has_series(view, SERIES_TEMPERATURE) ? SERIES_TEMPERATURE : SERIES_DEPTH;
    const Series shown[] = {chart_first_series(view), second, SERIES_STORED, SERIES_DISTANCE};
    const int count = COUNT_OF(shown) - !chart_has_series(view, SERIES_DISTANCE);
    for (int i = 0; i < count; i++)
        chart_panel(view, rect_column(rect, i, count, gap), shown[i], false, i == count - 1);
}

void compare_screen(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    const int count = view->race->lane_count;
    const Rect bottom = cut_bottom(&rect, clamp_float(rect.h * 0.235F, 116, 240), spacing->gap);
    const Rect bar = cut_bottom(&rect, spacing->control_height + 14, spacing->gap);
    memory_note(view, &rect);
    for (int i = 0; i < count; i++)
        lane_card(view, rect_column(rect, i, count, spacing->gap), i);
    race_bar(view, bar);
    charts_or_table(view, bottom);
}
