/* The commands for sliding the tiles by hand. The first slide or hint pauses the search and takes
 * over the board on show; play hands the board back to the algorithm. */
#include "model/commands/handlers.h"

static bool may_play(const Model *model) {
    return model_screen(model)->allows_hand_play && !model->editor.is_open;
}

/* The player takes over whatever board is on show. */
static void take_over(Model *model) {
    if (model->hand.is_playing)
        return;
    Race *race = race_on_show(model);
    model->shuffler.is_active = false;
    notice_dismiss(&model->notice); /* it would cover the score */
    race_pause(race);
    hand_begin(&model->hand, lane_board(&race->lanes[0]));
}

void hand_play_stop(Model *model) {
    model->hand.is_playing = false;
    hint_rest(&model->hint);
}

void hand_play_solve_from_here(Model *model) {
    const Board here = model->hand.board;
    hand_play_stop(model);
    if (board_equal(&here, &model->start))
        setup_begin_race(model);
    else if (!board_equal(&here, &model->goal_board))
        setup_change_board(model, &here);
    else /* the player has solved it: now the algorithm has its turn, from the same start */
        race_seek_position(race_on_show(model), 0);
    race_play(race_on_show(model));
}

void hand_play_step(Model *model, int direction) {
    if (direction < 0 && !hand_can_go(&model->hand, direction))
        hand_play_stop(model);
    hand_go(&model->hand, direction);
}

void handle_slide(Model *model, const Command *command) {
    if (!may_play(model) || model->shuffler.is_active ||
        !hand_can_slide(model_board_on_show(model, &model_race(model)->lanes[0]), command->cell))
        return;
    take_over(model);
    hand_slide(&model->hand, command->cell);
}

void handle_hint(Model *model, const Command *command) {
    (void)command;
    if (!may_play(model))
        return;
    model->is_map_enlarged = false;
    take_over(model);
    model->hand.hints += !model->hand.wants_hint;
    model->hand.wants_hint = true;
}

void handle_stop_playing(Model *model, const Command *command) {
    (void)command;
    if (model_shows_hand(model))
        hand_play_stop(model);
}
