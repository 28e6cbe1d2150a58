/* What commands do to a board that is played by hand. */
#include "model/commands/apply.h"

/* The player takes over whatever board is on show. */
static void take_over(Model *model) {
    if (model->hand.is_playing)
        return;
    Race *race = &model->races[SCREEN_SOLVE];
    model->shuffler.is_active = false;
    notice_dismiss(&model->notice); /* it would cover the score */
    race_pause(race);
    hand_begin(&model->hand, lane_board(&race->lanes[0]));
}

static void slide(Model *model, int cell) {
    if (!hand_can_slide(model_board_on_show(model, &model_race(model)->lanes[0]), cell) ||
        model->shuffler.is_active)
        return;
    take_over(model);
    hand_slide(&model->hand, cell);
}

static void stop_playing(Model *model) {
    model->hand.is_playing = false;
    hint_rest(&model->hint);
}

static void solve_from_here(Model *model) {
    const Board here = model->hand.board;
    stop_playing(model);
    if (board_equal(&here, &model->start))
        setup_begin_race(model);
    else if (!board_equal(&here, &model->goal_board))
        setup_change_board(model, &here);
    else /* the player has solved it: now the algorithm has its turn, from the same start */
        race_seek_position(&model->races[SCREEN_SOLVE], 0);
    race_play(&model->races[SCREEN_SOLVE]);
}

static bool apply_while_playing(Model *model, const Command *command) {
    switch (command->kind) {
    case COMMAND_UNDO:
    case COMMAND_STEP_BACK:
        if (!hand_can_go(&model->hand, -1))
            stop_playing(model);
        hand_go(&model->hand, -1);
        return true;
    case COMMAND_REDO:
    case COMMAND_STEP_FORWARD:
        hand_go(&model->hand, 1);
        return true;
    case COMMAND_PLAY_OR_PAUSE:
        solve_from_here(model);
        return true;
    case COMMAND_STOP_PLAYING:
    case COMMAND_RESTART:
    case COMMAND_SKIP_BACK:
    case COMMAND_SKIP_FORWARD:
    case COMMAND_SEEK:
    case COMMAND_SEEK_MOVE:
        stop_playing(model);
        return false;
    default:
        return false;
    }
}

bool apply_hand(Model *model, const Command *command) {
    if (model->screen != SCREEN_SOLVE || model->editor.is_open)
        return false;
    if (command->kind == COMMAND_SLIDE) {
        slide(model, command->cell);
        return true;
    }
    if (command->kind == COMMAND_HINT) {
        model->is_map_enlarged = false;
        take_over(model);
        model->hand.wants_hint = true;
        return true;
    }
    return model->hand.is_playing && apply_while_playing(model, command);
}
