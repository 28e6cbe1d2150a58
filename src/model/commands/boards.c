/* The commands that change the board, the goal or the costs: the editor, shuffles, sizes, the
 * boards of a file, the notable boards, and undo. */
#include "model/commands/handlers.h"

#include "model/paging.h"
#include "tilescope/model/notable.h"

static void edit(Model *model, const Edit *edit) {
    Board start = model->start;
    Board goal = model->goal_board;
    Text error;
    if (!editor_apply(&model->editor, edit, edit->side == SIDE_START ? &start : &goal, &error))
        notice_show(&model->notice, NOTICE_TROUBLE, error, model->now);
    if (!board_equal(&goal, &model->goal_board))
        setup_change_both(model, &(Setup){start, goal_from_board(&goal)});
    else if (!board_equal(&start, &model->start))
        setup_change_board(model, &start);
}

void close_editor(Model *model) {
    /* A separator completes a half-typed number. */
    edit(model, &(Edit){EDIT_TYPE, model->editor.side, .character = ' '});
    model->editor.is_open = false;
}

static void open_editor(Model *model) {
    race_pause(race_on_show(model));
    model->shuffler.is_active = model->is_map_enlarged = false;
    model->panel = PANEL_NONE;
    model->editor = editor_opened(&model->start, &model->goal_board);
}

void handle_edit_boards(Model *model, const Command *command) {
    (void)command;
    (model->editor.is_open ? close_editor : open_editor)(model);
}

void handle_edit(Model *model, const Command *command) {
    if (model->editor.is_open)
        edit(model, &command->edit);
}

void handle_shuffle(Model *model, const Command *command) {
    (void)command;
    setup_shuffle(model);
}

void handle_set_shuffle(Model *model, const Command *command) {
    model->shuffle = command->shuffle;
}

void handle_set_size(Model *model, const Command *command) {
    setup_change_size(model, command->size);
}

void handle_set_goal(Model *model, const Command *command) {
    setup_change_goal(model, command->goal);
}

void handle_set_costs(Model *model, const Command *command) {
    setup_change_costs(model, &command->cost_form.costs);
    model->cost_form = command->cost_form;
}

void handle_set_boards(Model *model, const Command *command) {
    setup_change_both(model, &command->setup);
}

void handle_paste(Model *model, const Command *command) {
    (void)command;
    model->wants_to_paste = true;
}

void handle_pair_boards(Model *model, const Command *command) {
    (void)command;
    paging_make_pair(model);
}

void handle_show_notable(Model *model, const Command *command) {
    const Notable *notable = &notable_boards[command->notable];
    const Setup setup = notable_setup(notable);
    model->panel = PANEL_NONE;
    setup_show_board(model);
    for (Screen screen = 0; screen < SCREEN_COUNT && notable->algorithm; screen++) {
        if (screen_row(screen)->shares_search)
            model->races[screen].lanes[0].config.algorithm = algorithm_named(notable->algorithm);
    }
    race_on_show(model)->is_playing = false;
    board_list_free(&model->list);
    setup_change_both(model, &setup);
}

bool model_can_undo(const Model *model, int direction) {
    if (model_shows_hand(model))
        return direction < 0 || hand_can_go(&model->hand, direction);
    return undo_can_go(&model->undo, direction);
}

void handle_undo_or_redo(Model *model, const Command *command) {
    const int direction = command->kind == COMMAND_REDO ? 1 : -1;
    if (model_shows_hand(model)) {
        hand_play_step(model, direction);
    } else if (undo_can_go(&model->undo, direction)) {
        race_on_show(model)->is_playing = false;
        const Setup *setup = undo_go(&model->undo, direction);
        if (!costs_equal(&model->costs, undo_costs(&model->undo)))
            count_check_forget(&model->count_check);
        model->costs = *undo_costs(&model->undo);
        setup_change_both(model, setup);
        paging_find_board(model);
    }
}
