/* The commands of the transport: play, step, seek and speed. */
#include "model/commands/apply.h"

#include "tilescope/model/race/speed.h"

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

bool apply_run(Model *model, const Command *command) {
    Race *race = race_on_show(model);
    const CommandKind kind = command->kind;
    if (kind == COMMAND_FASTER || kind == COMMAND_SLOWER || kind == COMMAND_AUTO_SPEED) {
        change_speed(model, kind);
    } else if (kind == COMMAND_SET_SPEED) {
        model->speed = command->speed;
    } else if (abandons_long_step(race, kind)) {
        race_pause(race);
        setup_begin_race(model);
    } else if (move_race(race, command)) {
        model->shuffler.is_active = false;
    } else {
        return false;
    }
    return true;
}
