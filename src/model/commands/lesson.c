/* The commands of a lesson, and Page Down and Page Up, which a presenter's clicker sends. */
#include "model/commands/handlers.h"

#include "model/paging.h"

/* A press that was meant to skip may come just after the scene has ended by itself. */
static const double REACTION_SECONDS = 0.4;

static void apply(Model *model, CommandKind kind) {
    model_apply(model, &(Command){.kind = kind});
}

static void turn_scene(Model *model, int direction) {
    LessonPlace place = model->player.shown;
    place.scene += direction;
    if (place.lesson)
        player_ask(&model->player, place, direction);
    else
        paging_turn(model, direction);
}

static void advance(Model *model) {
    SceneProgress *progress = &model->player.progress;
    switch (model_next_advance(model)) {
    case ADVANCE_STEP:
        progress->steps_taken++;
        apply(model, COMMAND_STEP_FORWARD);
        break;
    case ADVANCE_PLAY:
        apply(model, COMMAND_PLAY_OR_PAUSE);
        break;
    case ADVANCE_SKIP:
        progress->is_skipped = true;
        apply(model, COMMAND_SKIP_FORWARD);
        break;
    case ADVANCE_ANSWER:
        progress->is_skipped = true;
        break;
    case ADVANCE_ON:
        if (progress->is_skipped || model->now >= progress->playing_at + REACTION_SECONDS)
            turn_scene(model, 1);
        progress->playing_at = model->now - 2 * REACTION_SECONDS;
        break;
    }
}

/* Takes back a single step; or else all that was played or changed; or else turns back. */
static void retreat(Model *model) {
    LessonPlayer *player = &model->player;
    SceneProgress *progress = &player->progress;
    const bool has_moved = progress->has_played || progress->is_skipped;
    if (progress->steps_taken > 0 && !has_moved) {
        progress->steps_taken--;
        apply(model, COMMAND_STEP_BACK);
    } else if (player->shown.lesson && (has_moved || model_has_left_scene(model))) {
        player_ask(player, player->shown, -1);
    } else if (!player->shown.lesson && model_screen(model)->shows_board &&
               !race_is_at_start(model_race(model)) && !race_is_ruled_out(model_race(model))) {
        *progress = progress_begin(model, &(Scene){0});
        apply(model, model_screen(model)->shows_tree ? COMMAND_STEP_BACK : COMMAND_RESTART);
    } else {
        turn_scene(model, -1);
    }
}

void handle_turn_page(Model *model, const Command *command) {
    const int direction = command->kind == COMMAND_NEXT_BOARD ? 1 : -1;
    if (!model->player.shown.lesson && !model->is_presenting) {
        paging_turn(model, direction);
        return;
    }
    notice_dismiss(&model->notice);
    model->panel = PANEL_NONE;
    if (model->editor.is_open)
        close_editor(model);
    progress_tick(model);
    (direction > 0 ? advance : retreat)(model);
}

void handle_turn_board(Model *model, const Command *command) {
    paging_turn(model, command->direction);
}

void handle_show_scene(Model *model, const Command *command) {
    if (command->lesson.lesson)
        player_ask(&model->player, command->lesson, 1);
    else
        player_close(&model->player);
}
