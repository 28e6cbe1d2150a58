/* The commands that change how things are shown, and leave the board and the searches alone. */
#include "model/commands/handlers.h"

_Static_assert(COMMAND_ENLARGE_MAP - COMMAND_SOLVE_SCREEN == SCREEN_COUNT,
               "each screen has a command that shows it");

void handle_show_screen(Model *model, const Command *command) {
    setup_change_screen(model, (Screen)(command->kind - COMMAND_SOLVE_SCREEN));
}

void handle_enlarge_map(Model *model, const Command *command) {
    (void)command;
    model->is_map_enlarged = !model->is_map_enlarged;
    model->panel = PANEL_NONE;
}

void handle_switch_contours(Model *model, const Command *command) {
    (void)command;
    if (race_has_contours(model_race(model))) {
        model->shows_contours = !model->shows_contours;
        return;
    }
    notice_show(&model->notice, NOTICE_NEWS,
                text_of("Contours need a search that goes by f, one step at a time, such as A* or "
                        "uniform cost."),
                model->now);
}

void handle_show_map(Model *model, const Command *command) {
    model->is_map_enlarged = true;
    model->active_lane = command->lane;
}

void handle_set_camera(Model *model, const Command *command) {
    model->camera = command->camera;
}

void handle_probe(Model *model, const Command *command) {
    race_on_show(model)->probe = command->spot;
}

void handle_tree_action(Model *model, const Command *command) {
    if (model_screen(model)->shows_tree)
        tree_state_apply(&model->tree_state, race_on_show(model), &command->action);
}

void handle_set_tiles(Model *model, const Command *command) {
    tile_style_show(&model->tile_style, command->tiles, &model->notice, model->now);
}

void handle_switch_numbers(Model *model, const Command *command) {
    (void)command;
    model->tile_style.hides_numbers = !model->tile_style.hides_numbers;
}

void handle_open_picture(Model *model, const Command *command) {
    tile_style_load(&model->tile_style, command->picture_path, &model->notice, model->now);
}

void handle_set_chart(Model *model, const Command *command) {
    model->chart = command->chart;
}

void handle_show_panel(Model *model, const Command *command) {
    model->panel = command->panel;
    if (command->panel == PANEL_RULES || command->panel == PANEL_LOCAL_SEARCH)
        model->active_lane = command->lane;
}

void handle_dismiss_notice(Model *model, const Command *command) {
    (void)command;
    notice_dismiss(&model->notice);
}

void handle_help(Model *model, const Command *command) {
    (void)command;
    model->panel = model->panel == PANEL_HELP ? PANEL_NONE : PANEL_HELP;
}

void handle_switch_theme(Model *model, const Command *command) {
    (void)command;
    model->theme = model->theme == THEME_DARK ? THEME_LIGHT : THEME_DARK;
}

void handle_present(Model *model, const Command *command) {
    (void)command;
    model->panel = PANEL_NONE;
    model_set_presenting(model, !model->is_presenting);
}

void handle_full_screen(Model *model, const Command *command) {
    (void)command;
    model->is_full_screen = !model->is_full_screen;
}

/* While presenting, the window's height decides the scale, and only the tree's cards can grow. */
static void resize_cards(Model *model, int steps) {
    enum { MOST_CARD_STEPS = 7 };
    if (model_screen(model)->shows_tree)
        model->card_steps = clamp_int(steps, 0, MOST_CARD_STEPS);
    else
        notice_show(&model->notice, NOTICE_NEWS,
                    text_of("While presenting, the size follows the window's height."), model->now);
}

void handle_larger_or_smaller(Model *model, const Command *command) {
    const int step = command->kind == COMMAND_LARGER ? 1 : -1;
    if (model->is_presenting)
        resize_cards(model, model->card_steps + step);
    else
        model->scale_steps =
            clamp_int(model->scale_steps + step, -MOST_SCALE_STEPS, MOST_SCALE_STEPS);
}

void handle_usual_scale(Model *model, const Command *command) {
    (void)command;
    if (model->is_presenting)
        resize_cards(model, 0);
    else
        model->scale_steps = 0;
}

void handle_quit(Model *model, const Command *command) {
    (void)command;
    model->wants_to_quit = true;
}
