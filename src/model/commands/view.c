/* The commands that change how things are shown, and leave the board and the searches alone. */
#include "model/commands/apply.h"

static bool change_screen(Model *model, const Command *command) {
    switch (command->kind) {
    case COMMAND_SOLVE_SCREEN:
    case COMMAND_COMPARE_SCREEN:
    case COMMAND_TREE_SCREEN:
    case COMMAND_STUDY_SCREEN:
        setup_change_screen(model, (Screen)(command->kind - COMMAND_SOLVE_SCREEN));
        break;
    case COMMAND_ENLARGE_MAP:
        model->is_map_enlarged = !model->is_map_enlarged;
        model->panel = PANEL_NONE;
        break;
    case COMMAND_SHOW_MAP:
        model->is_map_enlarged = true;
        model->active_lane = command->lane;
        break;
    case COMMAND_TREE_ACTION:
        if (model->screen == SCREEN_TREE)
            tree_state_apply(&model->tree_state, race_on_show(model), &command->action);
        break;
    case COMMAND_SET_CAMERA:
        model->camera = command->camera;
        break;
    case COMMAND_PROBE:
        race_on_show(model)->probe = command->spot;
        break;
    case COMMAND_SET_TILES:
        tile_style_show(&model->tile_style, command->tiles, &model->notice, model->now);
        break;
    case COMMAND_SWITCH_NUMBERS:
        model->tile_style.hides_numbers = !model->tile_style.hides_numbers;
        break;
    case COMMAND_OPEN_PICTURE:
        tile_style_load(&model->tile_style, command->picture_path, &model->notice, model->now);
        break;
    case COMMAND_SET_CHART:
        model->chart = command->chart;
        break;
    default:
        return false;
    }
    return true;
}

static bool change_window(Model *model, const Command *command) {
    switch (command->kind) {
    case COMMAND_SHOW_PANEL:
        model->panel = command->panel;
        if (command->panel == PANEL_RULES)
            model->active_lane = command->lane;
        break;
    case COMMAND_DISMISS_NOTICE:
        notice_dismiss(&model->notice);
        break;
    case COMMAND_HELP:
        model->panel = model->panel == PANEL_HELP ? PANEL_NONE : PANEL_HELP;
        break;
    case COMMAND_SWITCH_THEME:
        model->theme = model->theme == THEME_DARK ? THEME_LIGHT : THEME_DARK;
        break;
    case COMMAND_FULL_SCREEN:
        model->is_full_screen = !model->is_full_screen;
        break;
    case COMMAND_LARGER:
    case COMMAND_SMALLER:
        model->scale_steps =
            clamp_int(model->scale_steps + (command->kind == COMMAND_LARGER ? 1 : -1),
                      -MOST_SCALE_STEPS, MOST_SCALE_STEPS);
        break;
    case COMMAND_USUAL_SCALE:
        model->scale_steps = 0;
        break;
    case COMMAND_QUIT:
        model->wants_to_quit = true;
        break;
    default:
        return false;
    }
    return true;
}

bool apply_view(Model *model, const Command *command) {
    return change_screen(model, command) || change_window(model, command);
}
