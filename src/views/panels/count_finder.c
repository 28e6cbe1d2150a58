/* The foot of the Rules panel: a student's count, and the rules that give it. */
#include "views/panels/panels.h"

static const char COUNT_FIELD[] = "your count";
static const float RULE_GAP = 10;
static const float WORDS_HEIGHT = 52;
static const double LARGEST_COUNT = 999999999;

float count_finder_height(const View *view) {
    const Spacing *spacing = view->spacing;
    return 2 * RULE_GAP + 2 * (spacing->control_height + spacing->control_gap) + WORDS_HEIGHT;
}

void count_finder_focus(Ui *ui) {
    ui_start_typing(ui, COUNT_FIELD, 0);
}

static void count_row(const View *view, Rect row, const CountCheck *check, int lane) {
    const Control control = {COUNT_FIELD, .tip = "Type the count and press Enter."};
    double count = (double)check->wanted;
    if (ui_number(view->ui, control, cut_right(&row, 190, 8), "",
                  (NumberRange){0, LARGEST_COUNT, 1, true}, &count))
        view_emit(view, (Command){COMMAND_MATCH_COUNT, lane, .expanded = (uint64_t)count});
    ui_label(view->ui, row, FONT_BODY, view->theme->text, ALIGN_LEFT, "Your program expanded");
}

static const char *value_title(RuleKind kind, int value) {
    if (kind == RULE_GOAL_TEST)
        return goal_test_words[value].title;
    return (kind == RULE_DUPLICATES ? duplicates_words : ties_words)[value].title;
}

/* "LRUD, When taken, Already reached, Oldest": the words and the order of the rows above. */
static Text offer_text(const RuleFit *offer, const SearchConfig *config) {
    Text text = {{0}};
    for (RuleKind kind = RULE_ORDER; kind <= RULE_TIES; kind++) {
        if (!rule_applies(kind, config))
            continue;
        const int value = offer->rules.values[kind];
        const Figure name = rule_value_name(kind, value);
        text_append(&text, "%s%s", text.text[0] ? ", " : "",
                    kind == RULE_ORDER ? name.text : value_title(kind, value));
    }
    text_append(&text, "%s%s", offer->rules.values[RULE_BLANK] ? ", blank" : "",
                offer->counting & COUNTS_GOAL ? " (+ goal)" : "");
    return text;
}

static void offer_menu(const View *view, Rect rect, const CountCheck *check, int lane) {
    const SearchConfig *config = &view->race->lanes[lane].config;
    MenuItems list = {.current = count_check_offer_in_force(check, config)};
    for (int i = 0; i < check->offer_count; i++)
        menu_add(&list, offer_text(&check->offers[i], config).text);
    const Control control = {
        "rules that fit",
        .tip = "Apply another set of rules that gives your count. The likeliest come first.",
        .disabled_why = list.count == 0 ? "No rules have been found for a count." : NULL};
    Text label = text_of("Rules that fit");
    if (list.current >= 0)
        text_append(&label, ": %d of %d", list.current + 1, list.count);
    const int chosen = ui_select(view->ui, control, rect, label.text, &list);
    if (chosen >= 0 && chosen < check->offer_count) {
        const SearchConfig wanted = combination_config(check->offers[chosen].rules, config);
        view_configure(view, lane, &wanted);
    }
}

void count_finder(const View *view, Rect rect, int lane) {
    static const CountCheck unasked = {.state = CHECK_IDLE};
    const CountCheck *check =
        view->model->count_check.lane == lane ? &view->model->count_check : &unasked;
    const Spacing *spacing = view->spacing;
    cut_top(&rect, RULE_GAP, 0);
    canvas_fill(view->canvas, cut_top(&rect, 1, RULE_GAP - 1), view->theme->line);
    count_row(view, cut_top(&rect, spacing->control_height, spacing->control_gap), check, lane);
    const Colour ink = check->state == CHECK_IDLE || check->state == CHECK_SEARCHING
                           ? view->theme->text_dim
                           : (check->offer_count > 0 ? view->theme->text : view->theme->warning);
    ui_paragraph_middle(view->ui, cut_top(&rect, WORDS_HEIGHT, spacing->control_gap), FONT_SMALL,
                        ink, count_check_text(check, &view->race->lanes[lane].config).text);
    const char *label = "Open a log…";
    const Control open_log = {
        "open log",
        .tip = "Follow your program's output on the tree. You can also drop or paste it."};
    const Rect button = cut_right(&rect, ui_button_width(view->ui, label), spacing->control_gap);
    offer_menu(view, rect, check, lane);
    if (ui_button(view->ui, open_log, button, label))
        view_command(view, COMMAND_CHOOSE_LOG);
}
