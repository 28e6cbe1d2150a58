/* Makes the model, lets time pass in it, and answers questions about it. A tick takes in what the
 * background tasks have finished, ticks the screen on show, and moves the tiles towards their
 * boards. Commands are handled in commands/, which calls this file and is never called by it. */
#include "model/own_heuristic.h"
#include "model/paging.h"
#include "model/setup.h"
#include "model/tiles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_DISTANCE = 12 };

/* After a stall a run or a shuffle goes on from where it was, rather than leaping ahead. */
static const double LONGEST_TICK = 0.25;

static bool first_board(const Scene *scene, Random *random, Board *start, Text *error) {
    if (scene->has_start) {
        Board goal;
        *start = scene->start;
        return goal_resolve(&scene->goal, start, &goal, error);
    }
    const Board goal = goal_for_size(&scene->goal, scene->size);
    Dealer dealer;
    if (!dealer_open(&dealer, &scene->shuffle, &goal, error))
        return false;
    *start = dealer_deal(&dealer, random);
    dealer_close(&dealer);
    return true;
}

static void set_up_screens(Model *model, const Scene *scene, Waker waker) {
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        Race *race = &model->races[screen];
        race->waker = waker;
        race->timings = &model->timings;
        screen_row(screen)->set_up(model, race, scene, screen == scene->screen);
    }
}

static void offer_board_list(Model *model, const BoardList *list) {
    BoardList copy;
    if (list->count <= 1 && list->bad_count == 0 && !list->first_note.text[0])
        return;
    if (board_list_copy(&copy, list)) {
        if (board_list_has_goal(list, 0)) /* the scene has that goal, but the user chose none */
            model->goal.kind = GOAL_LAST;
        model_take_board_list(model, copy, "the input");
    } else {
        notice_show(&model->notice, NOTICE_TROUBLE,
                    text_of("There is memory for only the first board."), model->now);
    }
}

static void load_scene(Model *model, const Scene *scene, const Board *start, Random random) {
    const double now = model->now;
    const Waker waker = model->waker;
    BackgroundTask *map_task = model->map_task;
    *model =
        (Model){.now = now,
                .waker = waker,
                .goal = scene->goal,
                .has_custom_goal = scene->goal.kind == GOAL_CUSTOM,
                .costs = scene->config_count > 0 ? scene->configs[0].costs : scene->shared.costs,
                .shuffle = scene->shuffle,
                .random = random,
                .map_task = map_task,
                .screen = scene->screen,
                .tree_state = tree_state_new(),
                .listing = {.choices = scene->listing},
                .speed = scene->speed,
                .moves_of = scene->moves_of,
                .count_check = {.waker = waker},
                .tile_style = tile_style_open(scene, waker),
                .chooser = {.waker = waker},
                .hint = {.waker = waker},
                .chart = {SERIES_FRONTIER, true},
                .shows_contours = scene->shows_contours,
                .theme = scene->theme,
                .scale_steps = scene->scale_steps};
    model->tree_state.quiz.is_on = scene->has_quiz;
    if (model->shuffle.kind != SHUFFLE_DISTANCE)
        model->shuffle.distance = USUAL_DISTANCE;
    for (Source source = 0; source < SOURCE_COUNT; source++)
        saver_note_source(&model->saver, source, scene->sources[source]);
    set_up_screens(model, scene, waker);
    setup_change_board(model, start);
    if (model_screen(model)->shows_board)
        offer_board_list(model, &scene->list);
    model_screen(model)->load_scene(model, scene);
    player_open(model, scene);
    model_tick(model, now);
}

/* Frees all that belongs to one scene. */
static void unload_scene(Model *model) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        race_close(&model->races[screen]);
    tree_state_close(&model->tree_state);
    hint_close(&model->hint);
    player_close(&model->player);
    own_heuristic_close(&model->own_heuristic);
    board_list_free(&model->list);
    count_check_close(&model->count_check);
    log_check_close(&model->log_check);
    tile_style_close(&model->tile_style);
    study_state_close(&model->study);
    state_map_destroy(model->state_map);
}

Model *model_create(const Scene *scene, Waker waker, double now, Text *error) {
    Random random = random_seeded(scene->seed);
    Board start;
    if (!first_board(scene, &random, &start, error))
        return NULL;
    Model *model = malloc(sizeof *model);
    BackgroundTask *map_task = model ? background_task_create(&state_map_task, waker) : NULL;
    if (!map_task) {
        free(model);
        text_fail(error, "the system has no memory or no thread to spare");
        return NULL;
    }
    *model = (Model){.now = now, .waker = waker, .map_task = map_task};
    load_scene(model, scene, &start, random);
    model->keeps_window_size = scene->width > 0 && !scene->size_is_remembered;
    model_set_presenting(model, scene->is_presenting);
    return model;
}

void model_destroy(Model *model) {
    if (!model)
        return;
    unload_scene(model);
    chooser_close(&model->chooser);
    background_task_destroy(model->map_task);
    free(model);
}

bool model_open_scene(Model *model, const Scene *scene, Text *error) {
    Random random = random_seeded(scene->seed);
    Board start;
    if (!first_board(scene, &random, &start, error))
        return false;
    Model *before = malloc(sizeof *before);
    if (!before)
        return text_fail(error, "there is not enough memory");
    *before = *model;
    unload_scene(model);
    load_scene(model, scene, &start, random);
    memcpy(before->saver.sources, model->saver.sources, sizeof model->saver.sources);
    model->saver = before->saver;
    model->chooser = before->chooser;
    model->undo = before->undo;
    model->scene_form = before->scene_form;
    model->scale_steps = before->scale_steps;
    model->is_full_screen = before->is_full_screen;
    model->is_presenting = before->is_presenting;
    model->was_full_screen = before->was_full_screen;
    model->keeps_window_size = before->keeps_window_size;
    model->card_steps = before->card_steps;
    model_set_presenting(model, before->is_presenting || scene->is_presenting);
    model->theme = scene->theme_is_chosen ? scene->theme : before->theme;
    free(before);
    model_tick(model, model->now);
    return true;
}

void model_set_presenting(Model *model, bool is_presenting) {
    if (is_presenting == model->is_presenting)
        return;
    model->is_presenting = is_presenting;
    if (is_presenting)
        model->was_full_screen = model->is_full_screen;
    model->is_full_screen = model->was_full_screen || (is_presenting && !model->keeps_window_size);
}

/* Applies the rules that the count check has just found, or drops a check that is no longer about
 * the search on show. */
static void follow_count_check(Model *model) {
    CountCheck *check = &model->count_check;
    if (check->state == CHECK_IDLE)
        return;
    const Race *race = race_on_show(model);
    const SearchConfig *config = &race->lanes[check->lane].config;
    if (check->lane >= race->lane_count ||
        !count_check_is_about(check, &model->start, &model->goal_board, config)) {
        count_check_forget(check);
    } else if (count_check_poll(check) && check->offer_count > 0 &&
               count_check_offer_in_force(check, config) < 0) {
        const SearchConfig found = combination_config(check->offers[0].rules, config);
        const int active_lane = model->active_lane; /* the user may have moved on meanwhile */
        setup_configure_lane(model, check->lane, &found);
        model->active_lane = active_lane;
    }
}

void model_tick(Model *model, double now) {
    const double seconds = clamp_double(now - model->now, 0, LONGEST_TICK);
    model->shuffler.began += fmax(now - model->now - LONGEST_TICK, 0);
    if (model_shows_hand(model))
        hand_pass_time(&model->hand, &model->goal_board, now - model->now);
    model->now = now;
    model->is_building_tables = tables_progress(&model->tables_share);
    setup_tick(model);
    follow_count_check(model);
    chooser_tick(&model->chooser);
    own_heuristic_tick(model);
    tile_style_tick(&model->tile_style, &model->notice, now);
    model_screen(model)->tick(model, seconds);
    log_check_tick(model);
    progress_tick(model);
    Race *race = race_on_show(model);
    for (int i = 0; i < race->lane_count && model_screen(model)->shows_board; i++)
        tiles_follow_lane(model, &race->lanes[i]);
}

void model_take_board_list(Model *model, BoardList list, const char *source) {
    paging_take_list(model, list, source);
    model_tick(model, model->now);
}

static bool are_tiles_moving(const Model *model) {
    const Race *race = model_race(model);
    for (int i = 0; i < race->lane_count; i++) {
        const Lane *lane = &race->lanes[i];
        if (!motion_is_at_rest(&lane->motion, model->now) ||
            tile_style_is_fading(&model->tile_style, &lane->motion, &model->goal_board,
                                 model->now) ||
            !board_equal(&lane->motion.board, model_board_on_show(model, lane)))
            return true;
    }
    return false;
}

bool model_is_animating(const Model *model) {
    if (model->editor.is_open)
        return false;
    const ScreenRow *screen = model_screen(model);
    return screen->is_animating(model) || (screen->shows_board && are_tiles_moving(model));
}

bool model_is_settled(const Model *model) {
    return !model->tile_style.is_loading && !model->chooser.is_reading && !model->is_mapping &&
           !model->own_heuristic.formula.is_running && !model->own_heuristic.file.is_running &&
           model_screen(model)->is_settled(model);
}

bool model_is_done(const Model *model) {
    return model_screen(model)->is_done(model);
}

Text model_status(const Model *model) {
    const LessonPlace *shown = &model->player.shown;
    Text status = model_screen(model)->status(model);
    if (shown->lesson)
        text_append(&status, " - scene %d of %d", shown->scene + 1, shown->lesson->scene_count);
    return status;
}

bool model_is_enumerable(const Model *model) {
    return visit_counts_is_enumerable(&model->start, &model->goal_board);
}

int model_true_distance(const Model *model, const Board *board) {
    return model->state_map ? distances_of(&model->state_map->from_goal, board) : -1;
}

int model_shortest_length(const Model *model) {
    const Race *race = model_race(model);
    for (int i = 0; i < race->lane_count; i++) {
        if (race->lanes[i].has_result && race->lanes[i].result.shortest)
            return (int)race->lanes[i].result.path.length;
    }
    return model_true_distance(model, &model->start);
}

bool model_is_shortest(const Model *model, const SearchResult *result) {
    return result->status == SEARCH_SOLVED &&
           (int)result->path.length == model_shortest_length(model);
}

int model_true_cost(const Model *model, const Board *board) {
    return model->state_map ? state_map_cost_left(model->state_map, board) : -1;
}

int64_t model_cheapest_cost(const Model *model) {
    const Race *race = model_race(model);
    for (int i = 0; i < race->lane_count; i++) {
        if (race->lanes[i].has_result && race->lanes[i].result.cheapest)
            return (int64_t)race->lanes[i].result.cost;
    }
    return model_true_cost(model, &model->start);
}

bool model_is_cheapest(const Model *model, const SearchResult *result) {
    return result->status == SEARCH_SOLVED && (int64_t)result->cost == model_cheapest_cost(model);
}
