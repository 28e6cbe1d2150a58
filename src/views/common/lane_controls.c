/* The menus and number fields that choose a lane's algorithm, heuristic and parameter. */
#include "views/common/lanes.h"

#include "tilescope/model/race/lineup.h"
#include "tilescope/search/cost_wording.h"
#include "tilescope/search/custom.h"

#include <string.h>

Text lane_name_to_fit(const View *view, int lane, Font font, float width) {
    const Text usual = lineup_name(view->race, lane);
    return ui_width(view->ui, font, usual.text) <= width
               ? usual
               : view_search_name(view, &view->race->lanes[lane].config, NAME_USUAL, font, width);
}

Text lane_name_for_menu(const View *view, int lane) {
    NameForm form = NAME_USUAL;
    while (form < NAME_SHORTEST &&
           strlen(lineup_name_in(view->race, lane, form).text) >= UI_LABEL_CAPACITY)
        form++;
    return lineup_name_in(view->race, lane, form);
}

void algorithm_control(const View *view, Rect rect, int lane) {
    Ui *ui = view->ui;
    SearchConfig config = view->race->lanes[lane].config;
    const Algorithm *algorithm = config.algorithm;
    const Text tip = text_of("%s. %s", config_text(&config).text, config_summary(&config).text);
    const Text label =
        view_search_name(view, &config, NAME_FULL, FONT_SMALL, rect.w - UI_DROPDOWN_TRIM);
    MenuItems list = {.current = -1};
    for (int i = 0; i < algorithm_count(); i++) {
        config.algorithm = algorithm_in_menu(i, false);
        MenuItem *item = menu_add(&list, config.algorithm->title);
        if (config.algorithm == algorithm)
            list.current = i;
        if (i == 0 || config.algorithm->family != algorithm_in_menu(i - 1, false)->family)
            item->heading = family_titles[config.algorithm->family];
        item->tip = config.algorithm->summary;
        const SearchConfig checked = config_as_checked(&config, &view->model->goal_board);
        item->note = config_guarantee_word(&checked);
    }
    const int chosen =
        ui_select(ui, (Control){"lane algorithm", lane, .tip = tip.text}, rect, label.text, &list);
    if (chosen >= 0 && chosen != list.current) {
        config.algorithm = algorithm_in_menu(chosen, false);
        view_configure(view, lane, &config);
    }
}

void heuristic_menu_add_own(MenuItems *list) {
    menu_add(list, "Your own…")->tip = "Type a formula, or open a Lua file or a table of values.";
}

void heuristic_menu_choose_own(const View *view, int lane) {
    view_emit(view, (Command){COMMAND_FORMULA, lane, .formula = {.kind = FORMULA_BEGIN}});
}

/* The built-in heuristics, the user's own that is in use, and the latest if that is another. */
static const Heuristic *heuristic_on_offer(const View *view, const Heuristic *current, int index) {
    const Heuristic *latest = view->model->own_heuristic.latest;
    if (index < heuristic_count())
        return heuristic_at(index);
    index -= heuristic_count();
    if (current->custom && index-- == 0)
        return current;
    return index == 0 && latest != current ? latest : NULL;
}

static const char *title_of(const Heuristic *heuristic) {
    return heuristic->custom ? heuristic->short_title : heuristic->title;
}

static const char *title_to_fit(const View *view, const Heuristic *heuristic, float width) {
    if (!heuristic->custom || ui_width(view->ui, FONT_SMALL, title_of(heuristic)) <= width)
        return title_of(heuristic);
    return heuristic_file(heuristic) ? "Your file" : "Your formula";
}

void heuristic_control(const View *view, Rect rect, int lane) {
    SearchConfig config = view->race->lanes[lane].config;
    MenuItems list = {.count = 0};
    while (heuristic_on_offer(view, config.heuristic, list.count)) {
        const Heuristic *heuristic = heuristic_on_offer(view, config.heuristic, list.count);
        if (heuristic == config.heuristic)
            list.current = list.count;
        MenuItem *item = menu_add(&list, title_of(heuristic));
        item->tip = heuristic->summary;
        item->disabled_why = heuristic_why_not(heuristic, &view->model->goal_board);
    }
    heuristic_menu_add_own(&list);
    const Text why_not =
        text_of(config.algorithm == &algorithm_auto
                    ? "%s chooses the heuristic itself."
                    : "%s uses no heuristic: it knows nothing of how far the goal is.",
                config.algorithm->title);
    const char *none = config.algorithm == &algorithm_auto ? "Chosen by Auto" : "No heuristic";
    const bool applies = config_heuristic(&config) != NULL;
    /* The Rules panel may open over a screen that has this control too. */
    const char *name = view->ui->layer == LAYER_PANEL ? "heuristic in panel" : "heuristic";
    const Control control = {name, lane, .tip = config.heuristic->summary,
                             .disabled_why = applies ? NULL : why_not.text};
    const int chosen = ui_select(
        view->ui, control, rect,
        applies ? title_to_fit(view, config.heuristic, rect.w - UI_DROPDOWN_TRIM) : none, &list);
    const Heuristic *heuristic =
        chosen >= 0 ? heuristic_on_offer(view, config.heuristic, chosen) : NULL;
    if (chosen >= 0 && !heuristic) {
        heuristic_menu_choose_own(view, lane);
    } else if (heuristic && heuristic != config.heuristic) {
        config.heuristic = heuristic;
        view_configure(view, lane, &config);
    }
}

static bool weight_control(const View *view, Rect rect, int lane, SearchConfig *config) {
    const Control control = {
        "weight", lane,
        .tip = "The w in f = g + w·h. Above 1 the search is quicker, but its path may be longer.",
        .disabled_why =
            algorithm_uses(config->algorithm, USES_WEIGHT) ? NULL : "Only A* has a weight."};
    const NumberRange range = {0, MAX_WEIGHT, 0.25, false};
    config->weight = config_weight(config); /* not one that is left over from A* */
    return ui_number(view->ui, control, rect, "Weight", range, &config->weight);
}

/* A local search has several parameters, so they have a panel of their own. */
static void local_search_button(const View *view, Rect rect, int lane) {
    const SearchConfig *config = &view->race->lanes[lane].config;
    const bool anneals = algorithm_anneals(config->algorithm);
    const Text full = anneals
                          ? text_of("T %s, cooling %.9g",
                                    figure_temperature(config->temperature).text, config->cooling)
                          : text_of("Sideways %s, restarts %s", figure_count(config->sideways).text,
                                    figure_count(config->restarts).text);
    const char *label = ui_fitting(view->ui, FONT_SMALL, rect.w - UI_DROPDOWN_TRIM, full.text,
                                   anneals ? "Temperature" : "Sideways, restarts");
    const Control control = {
        view->ui->layer == LAYER_PANEL ? "local search in panel" : "local search", lane,
        .tip = anneals ? "The temperature, the cooling and the seed."
                       : "Sideways steps and restarts, to get out of a local minimum."};
    if (ui_dropdown(view->ui, control, rect, label).activated)
        view_show_panel(view, PANEL_LOCAL_SEARCH, lane);
}

void parameter_control(const View *view, Rect rect, int lane) {
    SearchConfig config = view->race->lanes[lane].config;
    bool has_changed = false;
    if (config.algorithm->kind == KIND_LOCAL) {
        local_search_button(view, rect, lane);
    } else if (algorithm_uses(config.algorithm, USES_DEPTH_LIMIT)) {
        const Control control = {"depth limit", lane, .tip = "No board this deep is expanded."};
        has_changed = ui_count(view->ui, control, rect, "Depth limit",
                               (NumberRange){0, MAX_DEPTH_LIMIT, 1, true}, &config.depth_limit);
    } else if (algorithm_uses(config.algorithm, USES_BEAM_WIDTH)) {
        const Control control = {"beam width", lane,
                                 .tip = "How many boards of each depth are kept."};
        has_changed = ui_count(view->ui, control, rect, "Width",
                               (NumberRange){1, MAX_BEAM_WIDTH, 1, true}, &config.beam_width);
    } else {
        has_changed = weight_control(view, rect, lane, &config);
    }
    if (has_changed)
        view_configure(view, lane, &config);
}
