/* The commands that choose the searches: algorithms, rules, lanes, a study's settings, and the
 * check of a student's count. */
#include "model/commands/handlers.h"

#include "model/own_heuristic.h"
#include "tilescope/model/race/lineup.h"

/* A build of pattern databases ends when no search waits for it, so every search that needs them
 * goes back to the defaults. */
void handle_cancel_tables(Model *model, const Command *command) {
    (void)command;
    const SearchConfig usual = config_default();
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        for (int i = 0; i < model->races[screen].lane_count; i++) {
            SearchConfig *config = &model->races[screen].lanes[i].config;
            if (config->algorithm == &algorithm_auto)
                config->algorithm = usual.algorithm;
            if (heuristic_needs_tables(config->heuristic))
                config->heuristic = usual.heuristic;
        }
    }
    hint_give_up(&model->hint);
    race_pause(race_on_show(model));
    setup_begin_race(model);
}

const char *rules_why_not(const SearchConfig *config) {
    return !algorithm_has_rules(config->algorithm)
               ? "This algorithm makes its own choices, so it has no rules to set."
               : NULL;
}

const char *count_why_not(const Model *model) {
    if (model->editor.is_open)
        return "Close the editor first.";
    if (!model_screen(model)->shows_board)
        return "A study has many boards. Go to another screen for this.";
    return rules_why_not(&model_race(model)->lanes[model->active_lane].config);
}

void handle_check_count(Model *model, const Command *command) {
    (void)command;
    const char *why_not = count_why_not(model);
    if (why_not)
        notice_show(&model->notice, NOTICE_TROUBLE, text_of("%s", why_not), model->now);
    else
        model->panel = PANEL_RULES;
}

void handle_match_count(Model *model, const Command *command) {
    const Race *race = model_race(model);
    if (command->lane < race->lane_count) {
        count_check_ask(&model->count_check, &model->start, &model->goal_board,
                        &race->lanes[command->lane].config, command->lane, command->expanded);
    }
}

static void cycle_algorithm(Model *model, int direction) {
    SearchConfig config = race_on_show(model)->lanes[model->active_lane].config;
    const bool has_auto = model_screen(model)->allows_auto;
    const int count = algorithm_count() + has_auto;
    int now = 0;
    while (now < count && algorithm_in_menu(now, has_auto) != config.algorithm)
        now++;
    config.algorithm = algorithm_in_menu((now + direction + count) % count, has_auto);
    setup_configure_lane(model, model->active_lane, &config);
}

/* The accuracy part of a study has no algorithm, so there the same keys choose the heuristic. */
void handle_cycle_algorithm(Model *model, const Command *command) {
    const int direction = command->kind == COMMAND_NEXT_ALGORITHM ? 1 : -1;
    StudyChoices *study = &model->study.choices;
    if (!model_screen(model)->shows_study || study->part != STUDY_PART_ACCURACY) {
        cycle_algorithm(model, direction);
        return;
    }
    study->accuracy.heuristic =
        accuracy_neighbour(&model->study.accuracy, study->accuracy.heuristic, direction);
    setup_begin_race(model);
}

void handle_configure(Model *model, const Command *command) {
    setup_configure_lane(model, command->lane, &command->config);
}

void handle_formula(Model *model, const Command *command) {
    own_heuristic_apply(model, command->lane, &command->formula);
}

/* A new lane takes its rules and limits from the search of the Solve screen. */
static const SearchConfig *base_config(const Model *model) {
    return &model->races[SCREEN_SOLVE].lanes[0].config;
}

void handle_add_lane(Model *model, const Command *command) {
    (void)command;
    if (model_screen(model)->min_lanes == 0)
        return;
    lineup_add(setup_race_to_change(model), base_config(model));
    setup_begin_race(model);
}

void handle_remove_lane(Model *model, const Command *command) {
    if (model_screen(model)->min_lanes == 0)
        return;
    lineup_remove(setup_race_to_change(model), command->lane, model_screen(model)->min_lanes);
    setup_begin_race(model);
}

void handle_set_race_rule(Model *model, const Command *command) {
    if (!model_screen(model)->shows_race)
        return;
    setup_race_to_change(model)->rule = command->race_rule;
    setup_begin_race(model);
}

void handle_set_study(Model *model, const Command *command) {
    if (!model_screen(model)->shows_study)
        return;
    model->study.choices = command->study;
    setup_begin_race(model);
}
