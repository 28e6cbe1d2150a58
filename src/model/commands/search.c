/* The commands that choose what searches: algorithms, rules, lanes, and the check of a count. */
#include "model/commands/apply.h"

#include "tilescope/model/race/lineup.h"

/* Call before a change of lanes: a search in progress goes on under the new choice, and a finished
 * one waits for play. */
static Race *race_to_change(Model *model) {
    Race *race = race_on_show(model);
    race->is_playing = race->is_playing && !race_is_search_over(race);
    return race;
}

/* Rules set for one search carry over to every screen. A lane's own stay with it. */
static void share_rules(Model *model, const SearchConfig *rules) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        for (int i = 0; i < model->races[screen].lane_count; i++)
            config_copy_rules(&model->races[screen].lanes[i].config, rules);
    }
}

static void configure(Model *model, int lane, const SearchConfig *config) {
    Race *race = race_to_change(model);
    if (lane >= race->lane_count)
        return;
    /* Solve and Tree are two looks at the same search. A study may have one lane too, its own. */
    const bool is_shared = model->screen == SCREEN_SOLVE || model->screen == SCREEN_TREE;
    if (is_shared && !config_same_rules(config, &race->lanes[0].config))
        share_rules(model, config);
    race->lanes[lane].config = *config;
    if (is_shared) {
        model->races[SCREEN_SOLVE].lanes[0].config = model->races[SCREEN_TREE].lanes[0].config =
            *config;
        model->left_on_board[SCREEN_SOLVE] = model->left_on_board[SCREEN_TREE] = 0;
    }
    model->active_lane = lane;
    setup_begin_race(model);
}

/* A build ends when nothing waits for it any more. */
static void do_without_tables(Model *model) {
    const SearchConfig usual = config_default();
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        for (int i = 0; i < model->races[screen].lane_count; i++) {
            SearchConfig *config = &model->races[screen].lanes[i].config;
            if (config->algorithm == &algorithm_auto)
                config->algorithm = usual.algorithm;
            if (config->heuristic->prepare)
                config->heuristic = usual.heuristic;
        }
    }
    hint_give_up(&model->hint);
    race_pause(race_on_show(model));
    setup_begin_race(model);
}

const char *rules_why_not(const SearchConfig *config) {
    return config->algorithm->uses == 0 && !config->algorithm->from_both_ends
               ? "This algorithm makes its own choices, so it has no rules to set."
               : NULL;
}

const char *count_why_not(const Model *model) {
    if (model->editor.is_open)
        return "Close the editor first.";
    if (model->screen == SCREEN_STUDY)
        return "A study has many boards. Go to another screen for this.";
    return rules_why_not(&model_race(model)->lanes[model->active_lane].config);
}

static void ask_for_count(Model *model) {
    const char *why_not = count_why_not(model);
    if (why_not)
        notice_show(&model->notice, NOTICE_TROUBLE, text_of("%s", why_not), model->now);
    else
        model->panel = PANEL_RULES;
}

static void match_count(Model *model, int lane, uint64_t expanded) {
    const Race *race = race_on_show(model);
    if (lane < race->lane_count) {
        count_check_ask(&model->count_check, &model->start, &model->goal_board,
                        &race->lanes[lane].config, lane, expanded);
    }
}

void follow_count_check(Model *model) {
    CountCheck *check = &model->count_check;
    if (check->state == CHECK_IDLE)
        return;
    const Race *race = race_on_show(model);
    const SearchConfig *config = &race->lanes[check->lane].config;
    if (check->lane >= race->lane_count ||
        !count_check_is_about(check, &model->start, &model->goal_board, config)) {
        count_check_forget(check);
    } else if (count_check_poll(check) && check->offer_count > 0 &&
               count_check_offer_in_force(check, config) < 0) {
        const SearchConfig found = combination_config(check->offers[0].rules, config);
        const int active_lane = model->active_lane; /* the user may have moved on meanwhile */
        configure(model, check->lane, &found);
        model->active_lane = active_lane;
    }
}

static void change_lineup(Model *model, const Command *command) {
    if (model->screen != SCREEN_COMPARE)
        return;
    const SearchConfig *base = &model->races[SCREEN_SOLVE].lanes[0].config;
    Race *race = race_to_change(model);
    if (command->kind == COMMAND_ADD_LANE)
        lineup_add(race, base);
    else if (command->kind == COMMAND_REMOVE_LANE)
        lineup_remove(race, command->lane, MIN_RACE_LANES);
    else if (command->kind == COMMAND_SET_LESSON)
        lineup_set_lesson(race, command->lesson, base);
    else
        race->rule = command->race_rule;
    setup_begin_race(model);
}

/* On the Solve screen, auto comes after the last of the table. */
static void cycle_algorithm(Model *model, int direction) {
    SearchConfig config = race_on_show(model)->lanes[model->active_lane].config;
    const int count = algorithm_count() + (model->screen == SCREEN_SOLVE);
    const int now =
        config.algorithm == &algorithm_auto ? algorithm_count() : algorithm_index(config.algorithm);
    const int next = (now + direction + count) % count;
    config.algorithm = next < algorithm_count() ? algorithm_at(next) : &algorithm_auto;
    configure(model, model->active_lane, &config);
}

bool apply_search(Model *model, const Command *command) {
    switch (command->kind) {
    case COMMAND_NEXT_ALGORITHM:
    case COMMAND_PREVIOUS_ALGORITHM:
        cycle_algorithm(model, command->kind == COMMAND_NEXT_ALGORITHM ? 1 : -1);
        break;
    case COMMAND_CONFIGURE:
        configure(model, command->lane, &command->config);
        break;
    case COMMAND_CANCEL_TABLES:
        do_without_tables(model);
        break;
    case COMMAND_CHECK_COUNT:
        ask_for_count(model);
        break;
    case COMMAND_MATCH_COUNT:
        match_count(model, command->lane, command->expanded);
        break;
    case COMMAND_ADD_LANE:
    case COMMAND_REMOVE_LANE:
    case COMMAND_SET_LESSON:
    case COMMAND_SET_RACE_RULE:
        change_lineup(model, command);
        break;
    default:
        return false;
    }
    return true;
}
