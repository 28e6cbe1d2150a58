/* What each command does to the model. */
#include "tilescope/model/model.h"

#include "tilescope/model/lineup.h"
#include "tilescope/model/speed.h"

static Race *race_on_show(Model *model) {
    return &model->races[model->screen];
}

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
    guide_give_up(&model->guide);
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

void apply_count_check(Model *model) {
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
        lineup_remove(race, command->lane);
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

static void change_speed(Model *model, CommandKind kind) {
    const double rate = race_rate(race_on_show(model), model->speed);
    if (kind != COMMAND_AUTO_SPEED)
        model->speed = speed_beside(rate, kind == COMMAND_FASTER);
    else if (model->speed.kind == SPEED_AUTO)
        model->speed = speed_at_notch(speed_notch_near(rate));
    else
        model->speed = (Speed){SPEED_AUTO, 0};
}

/* Returns false if the command is not one of the transport's. */
static bool move_race(Race *race, const Command *command) {
    switch (command->kind) {
    case COMMAND_PLAY_OR_PAUSE:
        (race_is_running(race) ? race_pause : race_play)(race);
        return true;
    case COMMAND_STEP_FORWARD:
    case COMMAND_STEP_BACK:
        race_step(race, command->kind == COMMAND_STEP_FORWARD ? 1 : -1);
        return true;
    case COMMAND_SKIP_FORWARD:
    case COMMAND_SKIP_BACK:
        race_skip(race, command->kind == COMMAND_SKIP_FORWARD ? 1 : -1);
        return true;
    case COMMAND_RESTART:
        race_pause(race);
        race_seek_position(race, 0);
        return true;
    case COMMAND_SEEK:
        race_pause(race);
        race_seek(race, command->moment);
        return true;
    case COMMAND_SEEK_MOVE:
        race_seek_move(race, command->move);
        return true;
    default:
        return false;
    }
}

static bool abandons_long_step(const Race *race, CommandKind kind) {
    return lane_is_in_long_step(&race->lanes[0]) &&
           ((kind == COMMAND_PLAY_OR_PAUSE && race_is_running(race)) || kind == COMMAND_RESTART ||
            kind == COMMAND_SKIP_BACK || kind == COMMAND_STEP_BACK);
}

static void change_setup(Model *model, const Command *command) {
    switch (command->kind) {
    case COMMAND_FASTER:
    case COMMAND_SLOWER:
    case COMMAND_AUTO_SPEED:
        change_speed(model, command->kind);
        break;
    case COMMAND_SET_SPEED:
        model->speed = command->speed;
        break;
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
    case COMMAND_MATCH_COUNT:
        match_count(model, command->lane, command->expanded);
        break;
    case COMMAND_ADD_LANE:
    case COMMAND_REMOVE_LANE:
    case COMMAND_SET_LESSON:
    case COMMAND_SET_RACE_RULE:
        change_lineup(model, command);
        break;
    case COMMAND_SHUFFLE:
        setup_shuffle(model);
        break;
    case COMMAND_SET_SHUFFLE:
        model->shuffle = command->shuffle;
        break;
    case COMMAND_SET_SIZE:
        setup_change_size(model, command->size);
        break;
    case COMMAND_SET_GOAL:
        setup_change_goal(model, command->goal);
        break;
    default:
        break;
    }
}

static void change_view(Model *model, const Command *command) {
    switch (command->kind) {
    case COMMAND_SOLVE_SCREEN:
    case COMMAND_COMPARE_SCREEN:
    case COMMAND_TREE_SCREEN:
    case COMMAND_STUDY_SCREEN:
        setup_change_screen(model, (Screen)(command->kind - COMMAND_SOLVE_SCREEN));
        break;
    case COMMAND_ENLARGE_MAP:
        model->is_map_enlarged = !model->is_map_enlarged;
        model->panel = PANEL_NONE;
        break;
    case COMMAND_SHOW_MAP:
        model->is_map_enlarged = true;
        model->active_lane = command->lane;
        break;
    case COMMAND_EXPLORE:
        if (model->screen == SCREEN_TREE)
            explorer_apply(&model->explorer, race_on_show(model), &command->explore);
        break;
    case COMMAND_SET_CAMERA:
        model->camera = command->camera;
        break;
    case COMMAND_PROBE:
        race_on_show(model)->probe = command->spot;
        break;
    case COMMAND_SET_TILES:
        tiling_show(&model->tiling, command->tiles, &model->notice, model->now);
        break;
    case COMMAND_SWITCH_NUMBERS:
        model->tiling.hides_numbers = !model->tiling.hides_numbers;
        break;
    case COMMAND_OPEN_PICTURE:
        tiling_load(&model->tiling, command->picture_path, &model->notice, model->now);
        break;
    case COMMAND_SET_CHART:
        model->chart = command->chart;
        break;
    default:
        break;
    }
}

static void change_window(Model *model, const Command *command) {
    switch (command->kind) {
    case COMMAND_SHOW_PANEL:
        model->panel = command->panel;
        if (command->panel == PANEL_RULES)
            model->active_lane = command->lane;
        break;
    case COMMAND_CHECK_COUNT:
        ask_for_count(model);
        break;
    case COMMAND_DISMISS_NOTICE:
        notice_dismiss(&model->notice);
        break;
    case COMMAND_HELP:
        model->panel = model->panel == PANEL_HELP ? PANEL_NONE : PANEL_HELP;
        break;
    case COMMAND_SWITCH_THEME:
        model->theme = model->theme == THEME_DARK ? THEME_LIGHT : THEME_DARK;
        break;
    case COMMAND_FULL_SCREEN:
        model->is_full_screen = !model->is_full_screen;
        break;
    case COMMAND_LARGER:
    case COMMAND_SMALLER:
        model->scale_steps =
            clamp_int(model->scale_steps + (command->kind == COMMAND_LARGER ? 1 : -1),
                      -MOST_SCALE_STEPS, MOST_SCALE_STEPS);
        break;
    case COMMAND_USUAL_SCALE:
        model->scale_steps = 0;
        break;
    case COMMAND_QUIT:
        model->wants_to_quit = true;
        break;
    default:
        break;
    }
}

static void dispatch(Model *model, const Command *command) {
    if (save_apply(model, command) || hand_apply(model, command) || boards_apply(model, command))
        return;
    if (model->screen == SCREEN_STUDY && !model->editor.is_open && study_apply(model, command))
        return;
    if (abandons_long_step(race_on_show(model), command->kind)) {
        race_pause(race_on_show(model));
        setup_begin_race(model);
    } else if (move_race(race_on_show(model), command)) {
        model->shuffler.is_active = false;
    } else {
        change_setup(model, command);
        change_view(model, command);
        change_window(model, command);
    }
}

void model_apply(Model *model, const Command *command) {
    dispatch(model, command);
    model_tick(model, model->now);
}
