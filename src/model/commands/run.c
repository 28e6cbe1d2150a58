/* The commands of the playback controls: play, step, seek and speed. */
#include "model/commands/handlers.h"

#include "tilescope/model/race/speed.h"

/* A fast search is one long step, which can neither pause nor go back. So a command that asks for
 * either abandons the search instead. Returns whether it did. */
static bool abandon_long_step(Model *model) {
    Race *race = race_on_show(model);
    if (!lane_is_in_long_step(&race->lanes[0]))
        return false;
    race_pause(race);
    setup_begin_race(model);
    return true;
}

/* Moving the race cuts short the animation of a shuffle. */
static Race *race_to_move(Model *model) {
    model->shuffler.is_active = false;
    return race_on_show(model);
}

void handle_play_or_pause(Model *model, const Command *command) {
    (void)command;
    if (model_shows_hand(model))
        hand_play_solve_from_here(model);
    else if (!race_is_running(model_race(model)) || !abandon_long_step(model))
        model_screen(model)->play_or_pause(model);
}

void handle_step(Model *model, const Command *command) {
    const int direction = command->kind == COMMAND_STEP_FORWARD ? 1 : -1;
    if (model_shows_hand(model))
        hand_play_step(model, direction);
    else if (model_goes_by_fine_steps(model))
        tree_fine_step(&model->tree_state, race_to_move(model), direction);
    else if (direction > 0 || !abandon_long_step(model))
        race_step(race_to_move(model), direction);
}

void handle_skip(Model *model, const Command *command) {
    const int direction = command->kind == COMMAND_SKIP_FORWARD ? 1 : -1;
    if (direction > 0 || !abandon_long_step(model))
        race_skip(race_to_move(model), direction);
}

void handle_restart(Model *model, const Command *command) {
    (void)command;
    if (abandon_long_step(model))
        return;
    Race *race = race_to_move(model);
    race_pause(race);
    race_seek_position(race, 0);
}

void handle_seek(Model *model, const Command *command) {
    Race *race = race_to_move(model);
    race_pause(race);
    race_seek(race, command->moment);
}

void handle_seek_move(Model *model, const Command *command) {
    race_seek_move(race_to_move(model), command->move);
}

void handle_search_anyway(Model *model, const Command *command) {
    (void)command;
    setup_search_anyway(model);
}

/* At a speed that the threads cannot keep, the position runs ahead of them, and they would go on as
 * fast as before until they got there. A pause brings it back to them. */
static void change_speed(Model *model, Speed speed) {
    Race *race = race_on_show(model);
    if (race->is_playing && !race->is_hurrying && race->position > race_front(race) + 2) {
        race_pause(race);
        race->is_playing = true;
    }
    model->speed = speed;
}

void handle_faster_or_slower(Model *model, const Command *command) {
    const double rate = race_rate(model_race(model), model->speed);
    change_speed(model, speed_beside(rate, command->kind == COMMAND_FASTER));
}

void handle_auto_speed(Model *model, const Command *command) {
    (void)command;
    const double rate = race_rate(model_race(model), model->speed);
    change_speed(model, model->speed.kind == SPEED_AUTO ? speed_at_notch(speed_notch_near(rate))
                                                        : (Speed){SPEED_AUTO, 0});
}

void handle_set_speed(Model *model, const Command *command) {
    change_speed(model, command->speed);
}
