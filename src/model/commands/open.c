/* The commands of the Open panel. */
#include "model/commands/handlers.h"

void handle_open(Model *model, const Command *command) {
    if (model->panel != PANEL_FORMULA)
        model->own_heuristic.lane = model->active_lane;
    model->panel = PANEL_OPEN;
    notice_dismiss(&model->notice); /* it would cover the list */
    chooser_begin(&model->chooser, command->kind == COMMAND_CHOOSE_PICTURE);
}

void handle_chooser_action(Model *model, const Command *command) {
    if (model->panel != PANEL_OPEN)
        return;
    notice_dismiss(&model->notice);
    chooser_apply(&model->chooser, &command->chooser);
}
