/* The handlers that the command table names, by the file that holds them. */
#ifndef TILESCOPE_MODEL_COMMANDS_HANDLERS_H
#define TILESCOPE_MODEL_COMMANDS_HANDLERS_H

#include "model/setup.h"

typedef void CommandHandler(Model *model, const Command *command);

/* boards.c */
CommandHandler handle_edit_boards;
CommandHandler handle_edit;
CommandHandler handle_shuffle;
CommandHandler handle_set_shuffle;
CommandHandler handle_set_size;
CommandHandler handle_set_goal;
CommandHandler handle_set_costs;
CommandHandler handle_set_boards;
CommandHandler handle_paste;
CommandHandler handle_pair_boards;
CommandHandler handle_show_notable;
CommandHandler handle_undo_or_redo;

/* hand.c */
CommandHandler handle_slide;
CommandHandler handle_hint;
CommandHandler handle_stop_playing;

/* lesson.c */
CommandHandler handle_turn_page;
CommandHandler handle_turn_board;
CommandHandler handle_show_scene;

/* scene_form.c */
CommandHandler handle_scene_form;

/* open.c */
CommandHandler handle_open;
CommandHandler handle_chooser_action;

/* pseudocode.c */
CommandHandler handle_switch_pseudocode;
CommandHandler handle_switch_guarantees;
CommandHandler handle_switch_fine_steps;
CommandHandler handle_fine_step;
CommandHandler handle_run_to;

/* run.c */
CommandHandler handle_play_or_pause;
CommandHandler handle_step;
CommandHandler handle_skip;
CommandHandler handle_restart;
CommandHandler handle_seek;
CommandHandler handle_seek_move;
CommandHandler handle_search_anyway;
CommandHandler handle_faster_or_slower;
CommandHandler handle_auto_speed;
CommandHandler handle_set_speed;

/* save.c */
CommandHandler handle_save;
CommandHandler handle_save_picture;
CommandHandler handle_copy;
CommandHandler handle_copy_board;

/* search.c */
CommandHandler handle_cancel_tables;
CommandHandler handle_check_count;
CommandHandler handle_match_count;
CommandHandler handle_cycle_algorithm;
CommandHandler handle_configure;
CommandHandler handle_formula;
CommandHandler handle_add_lane;
CommandHandler handle_remove_lane;
CommandHandler handle_set_race_rule;
CommandHandler handle_set_study;

/* verdict.c */
CommandHandler handle_show_verdict;
CommandHandler handle_look_further;
CommandHandler handle_open_miss;

/* view.c */
CommandHandler handle_show_screen;
CommandHandler handle_enlarge_map;
CommandHandler handle_switch_contours;
CommandHandler handle_show_map;
CommandHandler handle_set_camera;
CommandHandler handle_probe;
CommandHandler handle_tree_action;
CommandHandler handle_set_tiles;
CommandHandler handle_switch_numbers;
CommandHandler handle_open_picture;
CommandHandler handle_set_chart;
CommandHandler handle_show_panel;
CommandHandler handle_dismiss_notice;
CommandHandler handle_help;
CommandHandler handle_switch_theme;
CommandHandler handle_present;
CommandHandler handle_full_screen;
CommandHandler handle_larger_or_smaller;
CommandHandler handle_usual_scale;
CommandHandler handle_quit;

/* boards.c: completes a half-typed number, and closes the editor. */
void close_editor(Model *model);

/* hand.c: what other commands do while the user plays by hand. A step is an undo (-1) or a redo
 * (1); an undo with no slide left to take back ends the play. */
void hand_play_step(Model *model, int direction);
void hand_play_stop(Model *model);
void hand_play_solve_from_here(Model *model);

/* log.c */
void handle_choose_log(Model *model, const Command *command);
void handle_go_to_log_board(Model *model, const Command *command);
void handle_close_log(Model *model, const Command *command);

#endif
