/* The commands that deal a board or pick a goal. */
#include "model/commands/apply.h"

bool apply_deal(Model *model, const Command *command) {
    switch (command->kind) {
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
        return false;
    }
    return true;
}
