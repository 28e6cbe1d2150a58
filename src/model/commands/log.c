/* The commands for a student's log. */
#include "model/commands/handlers.h"

void handle_choose_log(Model *model, const Command *command) {
    handle_open(model, command);
    model->log_check.is_expected = true;
}

void handle_go_to_log_board(Model *model, const Command *command) {
    log_check_go_to(model, command->log_board);
}

void handle_close_log(Model *model, const Command *command) {
    (void)command;
    log_check_close(&model->log_check);
}
