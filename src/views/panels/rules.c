/* The four small rules, each with its choice explained in a line, and whether h counts the blank.
 */
#include "views/common/lanes.h"
#include "views/panels/panels.h"
#include "views/screens.h"

enum { RULE_COUNT = 4 };

static const float WIDTH = 380;
static const float SUMMARY_HEIGHT = 22;

typedef struct {
    const char *name;
    const char *title;
    const char *why_not;
} Rule;

static float row_height(const View *view) {
    return view->spacing->control_height + SUMMARY_HEIGHT + view->spacing->control_gap;
}

/* Returns the item chosen if it is a new one, and otherwise -1. */
static int rule_row(const View *view, Rect *rect, Rule rule, const MenuItems *list,
                    const char *summary) {
    Ui *ui = view->ui;
    Rect row = cut_top(rect, row_height(view), 0);
    Rect line = cut_top(&row, view->spacing->control_height, 0);
    const Control control = {rule.name, .tip = summary, .disabled_why = rule.why_not};
    const int chosen =
        ui_select(ui, control, cut_right(&line, 190, 8), list->items[list->current].label, list);
    ui_label(ui, line, FONT_BODY, view->theme->text, ALIGN_LEFT, rule.title);
    ui_label(ui, cut_top(&row, SUMMARY_HEIGHT, 0), FONT_SMALL, view->theme->text_dim, ALIGN_LEFT,
             rule.why_not ? rule.why_not : summary);
    return chosen == list->current ? -1 : chosen;
}

/* A value without a title is not offered. */
static int worded_row(const View *view, Rect *rect, Rule rule, const RuleWords *words, int count,
                      int current) {
    MenuItems list = {.current = 0};
    int offered[UI_MAX_MENU_ITEMS];
    for (int i = 0; i < count; i++) {
        if (!words[i].title)
            continue;
        if (i == current)
            list.current = list.count;
        offered[list.count] = i;
        MenuItem *item = menu_add(&list, words[i].title);
        item->note = words[i].name;
        item->tip = words[i].summary;
    }
    const int chosen = rule_row(view, rect, rule, &list, words[current].summary);
    return chosen >= 0 ? offered[chosen] : -1;
}

static const char *unless_used(const SearchConfig *config, AlgorithmUses rule,
                               const char *why_not) {
    return algorithm_uses(config->algorithm, rule) ? NULL : why_not;
}

static int duplicates_row(const View *view, Rect *rect, const SearchConfig *config) {
    const Rule rule = {"duplicates", "Duplicates to drop",
                       unless_used(config, USES_DUPLICATES,
                                   algorithm_anneals(config->algorithm)
                                       ? "Annealing may come back to any board."
                                       : "This search must keep every board it reaches.")};
    RuleWords words[DUPLICATES_COUNT];
    for (int i = 0; i < DUPLICATES_COUNT; i++) {
        words[i] = duplicates_words[i];
        words[i].summary = config_duplicates_summary(config, (Duplicates)i);
        if (!algorithm_allows_duplicates(config->algorithm, (Duplicates)i))
            words[i].title = NULL;
    }
    return worded_row(view, rect, rule, words, DUPLICATES_COUNT, (int)config_duplicates(config));
}

static int ties_row(const View *view, Rect *rect, const SearchConfig *config) {
    const FrontierWords *frontier = algorithm_frontier_words(config->algorithm);
    Text why_not = text_of("Equals keep their order, as in a stable sort.");
    if (algorithm_anneals(config->algorithm))
        why_not = text_of("There are no ties: each step tries one random move.");
    else if (frontier->first)
        why_not = text_of("There are no ties: the %s node %s goes first.", frontier->first,
                          frontier->place);
    const Rule rule = {"ties", "Ties", unless_used(config, USES_TIES, why_not.text)};
    RuleWords words[TIES_COUNT];
    for (int i = 0; i < TIES_COUNT; i++) {
        words[i] = ties_words[i];
        words[i].summary = config_ties_summary(config, (Ties)i);
        if (rule.why_not)
            words[i].title = algorithm_is_recursive(config->algorithm) ? "In order" : "No ties";
    }
    return worded_row(view, rect, rule, words, TIES_COUNT, (int)config_ties(config));
}

static int order_row(const View *view, Rect *rect, MoveOrder order) {
    MenuItems list = {.current = move_order_index(order)};
    for (int i = 0; i < MOVE_ORDER_COUNT; i++)
        menu_add(&list, move_order_text(move_order_at(i)).text);
    return rule_row(view, rect, (Rule){"order", "Move order", NULL}, &list,
                    "The order in which the blank tries up, down, left and right.");
}

static bool rule_rows(const View *view, Rect *rect, SearchConfig *config) {
    const Rule goal_test = {"goal test", "Goal test",
                            unless_used(config, USES_GOAL_TEST,
                                        algorithm_is_bidirectional(config->algorithm)
                                            ? "This search ends when its two halves meet."
                                            : "This search tests a board when it goes there.")};
    const int order = order_row(view, rect, config->order);
    const int test = worded_row(view, rect, goal_test, goal_test_words, GOAL_TEST_COUNT,
                                (int)config_goal_test(config));
    const int drop = duplicates_row(view, rect, config);
    const int tie = ties_row(view, rect, config);
    if (order >= 0)
        config->order = move_order_at(order);
    if (test >= 0)
        config->goal_test = (GoalTest)test;
    /* Choosing the algorithm's own default lets the next algorithm have its own too. */
    if (drop >= 0)
        config->duplicates = drop == (int)config->algorithm->default_duplicates ? DUPLICATES_DEFAULT
                                                                                : (Duplicates)drop;
    if (tie >= 0)
        config->ties = tie == (int)config->algorithm->default_ties ? TIES_DEFAULT : (Ties)tie;
    return order >= 0 || test >= 0 || drop >= 0 || tie >= 0;
}

/* It takes its room from the left of `row`, and only for a heuristic that can count the blank. */
static bool blank_toggle(const View *view, Rect *row, SearchConfig *config) {
    if (!config_heuristic(config) || !config->heuristic->counting_blank)
        return false;
    const Control control = {
        "count blank",
        .tip = "Count the blank as a tile in h: a common slip, which overestimates."};
    if (!ui_toggle(view->ui, control, cut_left(row, row->w - 198, 8), "h counts the blank",
                   config->counts_blank))
        return false;
    config->counts_blank = !config->counts_blank;
    return true;
}

static bool reset_button(const View *view, Rect rect, SearchConfig *config) {
    const SearchConfig usual = config_default();
    Control control = {"usual rules", .tip = "Put all the rules back as they were."};
    if (config_same_rules(config, &usual) && !config->counts_blank)
        control.disabled_why = "These are the usual rules.";
    if (!ui_button(view->ui, control, rect, "Use the usual rules"))
        return false;
    config_copy_rules(config, &usual);
    config->counts_blank = false;
    return true;
}

void rules_panel(const View *view) {
    const int lane = view->model->active_lane;
    SearchConfig config = view->race->lanes[lane].config;
    const float control = view->spacing->control_height;
    const float choices_height = screen_view(view->model->screen)->has_heuristic_menu
                                     ? 0
                                     : control + 2 * view->spacing->control_gap;
    /* A study has no one board whose count could be matched. */
    const bool has_finder = model_screen(view->model)->shows_board;
    const float height = choices_height + row_height(view) * RULE_COUNT + control +
                         (has_finder ? count_finder_height(view) : 0);
    const Text title = text_of("Rules for %s", config.algorithm->title);
    Rect rect = panel_open(view, ui_find(view->ui, "rules", lane), title.text, WIDTH, height);
    if (choices_height > 0) {
        Rect row = cut_top(&rect, control, choices_height - control);
        heuristic_control(view, cut_left(&row, row.w - 210, 8), lane);
        parameter_control(view, row, lane);
    }
    bool has_changed = rule_rows(view, &rect, &config);
    Rect last_row = cut_top(&rect, control, 0);
    has_changed |= blank_toggle(view, &last_row, &config);
    if (reset_button(view, last_row, &config) || has_changed)
        view_configure(view, lane, &config);
    if (has_finder)
        count_finder(view, rect, lane);
}
