/* What each command does to the model. */
#include "tilescope/model/model.h"

#include "tilescope/model/speed.h"

enum { MOST_SCALE_STEPS = 12 };

static Race *race_on_show(Model *model) {
    return &model->races[model->screen];
}

/* A search in progress goes on under the new choice; a finished one waits for play. */
static void configure(Model *model, int lane, const SearchConfig *config) {
    Race *race = race_on_show(model);
    race->is_playing = race->is_playing && !race_is_search_over(race);
    race->lanes[lane].config = *config;
    race->lanes[lane].hue = config->algorithm->hue;
    race_begin(race, &model->start, &model->goal_board);
}

static void cycle_algorithm(Model *model, int direction) {
    SearchConfig config = race_on_show(model)->lanes[0].config;
    const int count = algorithm_count();
    config.algorithm =
        algorithm_at((algorithm_index(config.algorithm) + direction + count) % count);
    configure(model, 0, &config);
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

static void change_window(Model *model, const Command *command) {
    switch (command->kind) {
    case COMMAND_SHOW_PANEL:
        model->panel = command->panel;
        model->panel_lane = command->lane;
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

void model_apply(Model *model, const Command *command) {
    if (move_race(race_on_show(model), command)) {
        model->shuffler.is_active = false;
    } else {
        change_setup(model, command);
        change_window(model, command);
    }
    model_tick(model, model->now);
}
