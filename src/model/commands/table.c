/* The command table. Each command has one row: its handler, the conditions under which it applies,
 * and, if it has a key, the title and keys that the help and the tooltips show. model_apply looks
 * the row up and calls the handler. */
#include "model/commands/table.h"

#include <string.h>

static const CommandRow rows[COMMAND_COUNT] = {
    [COMMAND_PLAY_OR_PAUSE] = {handle_play_or_pause,
                               NOT_IN_EDITOR,
                               {"Play or pause", {"Space"}, false}},
    [COMMAND_STEP_FORWARD] = {handle_step, NEEDS_RACE, {"Step forward", {"."}, true}},
    [COMMAND_STEP_BACK] = {handle_step, NEEDS_RACE, {"Step back", {","}, true}},
    [COMMAND_FINE_FORWARD] = {handle_fine_step,
                              NEEDS_RACE | ENDS_HAND_PLAY,
                              {"Fine step forward", {">"}, true}},
    [COMMAND_FINE_BACK] = {handle_fine_step,
                           NEEDS_RACE | ENDS_HAND_PLAY,
                           {"Fine step back", {"<"}, true}},
    [COMMAND_SWITCH_FINE_STEPS] = {handle_switch_fine_steps,
                                   NEEDS_RACE | ENDS_HAND_PLAY,
                                   {"Fine or whole steps", {"F"}, false}},
    [COMMAND_SWITCH_PSEUDOCODE] = {handle_switch_pseudocode,
                                   NOT_IN_EDITOR,
                                   {"Pseudocode on or off", {"P"}, false}},
    [COMMAND_SKIP_FORWARD] = {handle_skip,
                              NEEDS_RACE | ENDS_HAND_PLAY,
                              {"Skip to the end of the phase", {"End"}, false}},
    [COMMAND_SKIP_BACK] = {handle_skip,
                           NEEDS_RACE | ENDS_HAND_PLAY,
                           {"Skip to the start of the phase", {"Home"}, false}},
    [COMMAND_RESTART] = {handle_restart,
                         NEEDS_RACE | ENDS_HAND_PLAY,
                         {"Back to the start", {"R"}, false}},
    [COMMAND_FASTER] = {handle_faster_or_slower, NEEDS_RACE, {"Faster", {"+", "="}, true}},
    [COMMAND_SLOWER] = {handle_faster_or_slower, NEEDS_RACE, {"Slower", {"-"}, true}},
    [COMMAND_AUTO_SPEED] = {handle_auto_speed, NEEDS_RACE, {"Auto speed on or off", {"A"}, false}},
    [COMMAND_SHUFFLE] = {handle_shuffle, NEEDS_BOARD, {"Shuffle", {"S"}, false}},
    [COMMAND_EDIT_BOARDS] = {handle_edit_boards, 0, {"Edit the board and the goal", {"E"}, false}},
    [COMMAND_COPY_BOARD] = {handle_copy_board, 0, {"Copy the board", {"Ctrl+C"}, false}},
    [COMMAND_PASTE] = {handle_paste, 0, {"Paste a board", {"Ctrl+V"}, false}},
    [COMMAND_OPEN] = {handle_open, 0, {"Open a file", {"Ctrl+O"}, false}},
    [COMMAND_SAVE_PICTURE] = {handle_save_picture, 0, {"Save a picture", {"Ctrl+S"}, false}},
    [COMMAND_UNDO] = {handle_undo_or_redo, 0, {"Undo", {"Ctrl+Z"}, true}},
    [COMMAND_REDO] = {handle_undo_or_redo, 0, {"Redo", {"Ctrl+Y"}, true}},
    [COMMAND_NEXT_BOARD] = {handle_turn_page,
                            0,
                            {"Next board, or on in a lesson", {"PageDown"}, true}},
    [COMMAND_PREVIOUS_BOARD] = {handle_turn_page,
                                0,
                                {"Previous board, or back in a lesson", {"PageUp"}, true}},
    [COMMAND_HINT] = {handle_hint, 0, {"Hint", {"H"}, false}},
    [COMMAND_CHECK_COUNT] = {handle_check_count, 0, {"Check my count", {"C"}, false}},
    [COMMAND_NEXT_ALGORITHM] = {handle_cycle_algorithm,
                                NOT_IN_EDITOR,
                                {"Next algorithm", {"]"}, true}},
    [COMMAND_PREVIOUS_ALGORITHM] = {handle_cycle_algorithm,
                                    NOT_IN_EDITOR,
                                    {"Previous algorithm", {"["}, true}},
    [COMMAND_SOLVE_SCREEN] = {handle_show_screen,
                              CLOSES_EDITOR,
                              {"Solve: watch one algorithm", {"1"}, false}},
    [COMMAND_COMPARE_SCREEN] = {handle_show_screen,
                                CLOSES_EDITOR,
                                {"Compare: race several", {"2"}, false}},
    [COMMAND_TREE_SCREEN] = {handle_show_screen,
                             CLOSES_EDITOR,
                             {"Tree: follow each step", {"3"}, false}},
    [COMMAND_STUDY_SCREEN] = {handle_show_screen,
                              CLOSES_EDITOR,
                              {"Study: many boards at once", {"4"}, false}},
    [COMMAND_ENLARGE_MAP] = {handle_enlarge_map,
                             NEEDS_RACE,
                             {"Enlarge the map, or go back", {"M"}, false}},
    [COMMAND_SWITCH_CONTOURS] = {handle_switch_contours,
                                 NEEDS_RACE,
                                 {"Contours of f on or off", {"O"}, false}},
    [COMMAND_SWITCH_THEME] = {handle_switch_theme, 0, {"Dark or light theme", {"T"}, false}},
    [COMMAND_PRESENT] = {handle_present, 0, {"Present, or stop", {"F5"}, false}},
    [COMMAND_FULL_SCREEN] = {handle_full_screen, 0, {"Full screen", {"F11"}, false}},
    [COMMAND_LARGER] = {handle_larger_or_smaller,
                        0,
                        {"Larger interface", {"Ctrl++", "Ctrl+="}, false}},
    [COMMAND_SMALLER] = {handle_larger_or_smaller, 0, {"Smaller interface", {"Ctrl+-"}, false}},
    [COMMAND_USUAL_SCALE] = {handle_usual_scale, 0, {"Usual interface size", {"Ctrl+0"}, false}},
    [COMMAND_HELP] = {handle_help, 0, {"Help", {"F1", "?"}, false}},
    [COMMAND_QUIT] = {handle_quit, 0, {"Quit", {"Ctrl+Q"}, false}},
    [COMMAND_SEEK] = {.handler = handle_seek, .flags = ENDS_HAND_PLAY},
    [COMMAND_SEEK_MOVE] = {.handler = handle_seek_move, .flags = ENDS_HAND_PLAY},
    [COMMAND_SET_SPEED] = {.handler = handle_set_speed},
    [COMMAND_FORMULA] = {.handler = handle_formula, .flags = NOT_IN_EDITOR},
    [COMMAND_CONFIGURE] = {.handler = handle_configure},
    [COMMAND_MATCH_COUNT] = {.handler = handle_match_count},
    [COMMAND_CHOOSE_LOG] = {.handler = handle_choose_log, .flags = CLOSES_EDITOR},
    [COMMAND_GO_TO_LOG_BOARD] = {.handler = handle_go_to_log_board},
    [COMMAND_CLOSE_LOG] = {.handler = handle_close_log},
    [COMMAND_CANCEL_TABLES] = {.handler = handle_cancel_tables},
    [COMMAND_SET_SIZE] = {.handler = handle_set_size},
    [COMMAND_SET_GOAL] = {.handler = handle_set_goal},
    [COMMAND_SET_BOARDS] = {.handler = handle_set_boards},
    [COMMAND_SET_COSTS] = {.handler = handle_set_costs},
    [COMMAND_PAIR_BOARDS] = {.handler = handle_pair_boards},
    [COMMAND_SHOW_NOTABLE] = {.handler = handle_show_notable},
    [COMMAND_SEARCH_ANYWAY] = {.handler = handle_search_anyway, .flags = CLOSES_EDITOR},
    [COMMAND_EDIT] = {.handler = handle_edit},
    [COMMAND_SLIDE] = {.handler = handle_slide},
    [COMMAND_STOP_PLAYING] = {.handler = handle_stop_playing},
    [COMMAND_SET_SHUFFLE] = {.handler = handle_set_shuffle},
    [COMMAND_SHOW_PANEL] = {.handler = handle_show_panel},
    [COMMAND_DISMISS_NOTICE] = {.handler = handle_dismiss_notice},
    [COMMAND_ADD_LANE] = {.handler = handle_add_lane},
    [COMMAND_REMOVE_LANE] = {.handler = handle_remove_lane},
    [COMMAND_TURN_BOARD] = {.handler = handle_turn_board},
    [COMMAND_SHOW_SCENE] = {.handler = handle_show_scene},
    [COMMAND_SCENE_FORM] = {.handler = handle_scene_form},
    [COMMAND_SET_RACE_RULE] = {.handler = handle_set_race_rule},
    [COMMAND_SET_CHART] = {.handler = handle_set_chart},
    [COMMAND_SET_TILES] = {.handler = handle_set_tiles},
    [COMMAND_SWITCH_NUMBERS] = {.handler = handle_switch_numbers},
    [COMMAND_OPEN_PICTURE] = {.handler = handle_open_picture},
    [COMMAND_CHOOSE_PICTURE] = {.handler = handle_open},
    [COMMAND_CHOOSER_ACTION] = {.handler = handle_chooser_action},
    [COMMAND_SET_STUDY] = {.handler = handle_set_study, .flags = NOT_IN_EDITOR},
    [COMMAND_SHOW_VERDICT] = {.handler = handle_show_verdict, .flags = NOT_IN_EDITOR},
    [COMMAND_LOOK_FURTHER] = {.handler = handle_look_further, .flags = NOT_IN_EDITOR},
    [COMMAND_OPEN_MISS] = {.handler = handle_open_miss, .flags = NOT_IN_EDITOR},
    [COMMAND_SHOW_MAP] = {.handler = handle_show_map},
    [COMMAND_TREE_ACTION] = {.handler = handle_tree_action},
    [COMMAND_RUN_TO] = {.handler = handle_run_to, .flags = NOT_IN_EDITOR},
    [COMMAND_SWITCH_GUARANTEES] = {.handler = handle_switch_guarantees},
    [COMMAND_SET_CAMERA] = {.handler = handle_set_camera},
    [COMMAND_PROBE] = {.handler = handle_probe},
    [COMMAND_COPY] = {.handler = handle_copy},
    [COMMAND_SAVE] = {.handler = handle_save},
};

const CommandRow *command_row(CommandKind kind) {
    return &rows[kind];
}

static bool is_ignored(const Model *model, const CommandRow *row) {
    if (model->editor.is_open)
        return row->flags & NOT_IN_EDITOR;
    return (row->flags & NEEDS_BOARD) && !model_screen(model)->shows_board;
}

void model_apply(Model *model, const Command *command) {
    const CommandRow *row = &rows[command->kind];
    if (!is_ignored(model, row)) {
        if ((row->flags & ENDS_HAND_PLAY) && model_shows_hand(model))
            hand_play_stop(model);
        if ((row->flags & CLOSES_EDITOR) && model->editor.is_open)
            close_editor(model);
        row->handler(model, command);
    }
    model_tick(model, model->now);
}

const CommandWords *command_words(CommandKind kind) {
    return command_words_on_host(kind);
}

bool command_for_key(const char *key, CommandKind *kind) {
    for (int i = 0; i < KEYED_COMMAND_COUNT; i++) {
        const CommandWords *words = command_words((CommandKind)i);
        for (int k = 0; k < KEYS_PER_COMMAND && words->keys[k]; k++) {
            if (strcmp(words->keys[k], key) == 0) {
                *kind = (CommandKind)i;
                return true;
            }
        }
    }
    return false;
}
