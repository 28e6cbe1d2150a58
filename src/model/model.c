#include "model/commands/apply.h"

#include "tilescope/model/race/lineup.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_DISTANCE = 12 };

/* After a stall a run or a shuffle goes on from where it was, rather than leaping ahead. */
static const double LONGEST_TICK = 0.25;

static const Glide GLIDE_BY_HAND = {0.22, 0.1};
static const Glide GLIDE_OF_PLAYER = {0.12, 0};
static const Glide GLIDE_BETWEEN_SAMPLES = {0.11, 0.27}; /* each rests long enough to be read */
static const Glide GLIDE_OF_SHUFFLE = {SHUFFLER_SLIDE_SECONDS, SHUFFLER_SLIDE_SECONDS / 2};

/* In slides a second. */
static const double FASTEST_TO_FOLLOW = 16;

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

static void line_up_from_scene(Race *race, const Scene *scene) {
    if (scene->config_count < (scene->screen == SCREEN_COMPARE ? 1 : MIN_RACE_LANES)) {
        lineup_set_lesson(race, 0, &scene->shared);
        race->lanes[1].config.heuristic = scene->shared.heuristic;
        race->lanes[1].config.weight = scene->shared.weight;
        return;
    }
    race->lane_count = scene->config_count;
    for (int i = 0; i < scene->config_count; i++)
        race->lanes[i].config = scene->configs[i];
    if (race->lane_count < MIN_RACE_LANES)
        lineup_add(race, &scene->shared);
}

static void set_up_races(Model *model, const Scene *scene, Waker waker) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        model->races[screen].waker = waker;
        model->races[screen].shares_memory = screen == SCREEN_COMPARE && !scene->memory_is_chosen;
    }
    Race *solve = &model->races[SCREEN_SOLVE];
    solve->lane_count = 1;
    solve->lanes[0].config = scene->config_count > 0 ? scene->configs[0] : scene->shared;
    model->races[SCREEN_TREE] = *solve;
    line_up_from_scene(&model->races[SCREEN_COMPARE], scene);
    model->races[SCREEN_COMPARE].rule = scene->races_by_time ? RACE_BY_TIME : RACE_BY_EXPANSIONS;
    study_state_open(&model->study, &model->races[SCREEN_STUDY], scene, waker);
}

static void offer_board_list(Model *model, const BoardList *list) {
    BoardList copy;
    if (list->count <= 1 && list->bad_count == 0)
        return;
    if (board_list_copy(&copy, list)) {
        model_take_board_list(model, copy, "the input");
    } else {
        notice_show(&model->notice, NOTICE_TROUBLE,
                    text_of("There is memory for only the first board."), model->now);
    }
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
    *model = (Model){.now = now,
                     .goal = scene->goal,
                     .has_custom_goal = scene->goal.kind == GOAL_CUSTOM,
                     .shuffle = scene->shuffle,
                     .random = random,
                     .map_task = map_task,
                     .screen = scene->screen,
                     .tree_state = tree_state_new(),
                     .speed = scene->speed,
                     .moves_of = scene->moves_of,
                     .count_check = {.waker = waker},
                     .tile_style = tile_style_open(scene, waker),
                     .hint = {.waker = waker},
                     .chart = {SERIES_FRONTIER, true},
                     .theme = scene->theme,
                     .scale_steps = scene->scale_steps};
    if (model->shuffle.kind != SHUFFLE_DISTANCE)
        model->shuffle.distance = USUAL_DISTANCE;
    set_up_races(model, scene, waker);
    setup_change_board(model, &start);
    if (scene->screen != SCREEN_STUDY)
        offer_board_list(model, &scene->list);
    if (model->screen != SCREEN_STUDY) {
        race_seek_position(race_on_show(model), (double)scene->at);
        if (scene->is_in_solution)
            race_hurry_to_move(race_on_show(model), (double)scene->at_move);
        model->is_map_enlarged = scene->is_map_enlarged;
        race_on_show(model)->is_playing = scene->play;
    } else if (scene->play) {
        study_state_run(&model->study);
    }
    model_tick(model, now);
    return model;
}

void model_destroy(Model *model) {
    if (!model)
        return;
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        race_close(&model->races[screen]);
    tree_state_close(&model->tree_state);
    hint_close(&model->hint);
    board_list_free(&model->list);
    count_check_close(&model->count_check);
    tile_style_close(&model->tile_style);
    study_state_close(&model->study);
    background_task_destroy(model->map_task);
    state_map_destroy(model->state_map);
    free(model);
}

static Glide glide_for(const Model *model, const Lane *lane) {
    const Race *race = model_race(model);
    if (!race_is_running(race))
        return GLIDE_BY_HAND;
    const double rate = race_lane_rate(race, lane, model->speed);
    if (rate > FASTEST_TO_FOLLOW)
        return GLIDE_BETWEEN_SAMPLES;
    const double seconds = fmin(0.75 / rate, 0.3);
    return (Glide){seconds, seconds / 2};
}

static void move_tiles(Model *model, Lane *lane) {
    const Shuffler *shuffler = &model->shuffler;
    if (shuffler->is_active) {
        motion_follow(&lane->motion, &shuffler->board, shuffler->last, model->now,
                      shuffler->made > 0 ? GLIDE_OF_SHUFFLE : GLIDE_BY_HAND);
    } else if (model_shows_hand(model)) {
        motion_follow(&lane->motion, &model->hand.board, model->hand.last, model->now,
                      GLIDE_OF_PLAYER);
    } else {
        motion_follow(&lane->motion, lane_board(lane), lane_last_move(lane), model->now,
                      glide_for(model, lane));
    }
}

void model_tick(Model *model, double now) {
    const double seconds = clamp_double(now - model->now, 0, LONGEST_TICK);
    model->shuffler.began += fmax(now - model->now - LONGEST_TICK, 0);
    model->now = now;
    model->is_building_tables = tables_progress(&model->tables_share);
    setup_tick(model);
    follow_count_check(model);
    tile_style_tick(&model->tile_style, &model->notice, now);
    if (model->screen == SCREEN_STUDY) {
        study_state_tick(&model->study);
        return;
    }
    Race *race = race_on_show(model);
    race_tick(race, model->speed, seconds);
    tree_state_tick(&model->tree_state, race, now);
    for (int i = 0; i < race->lane_count; i++) {
        Lane *lane = &race->lanes[i];
        if (lane->is_result_new && lane->result.counters.steps > 0)
            results_add(&model->results, &lane->config, &lane->result);
        if (lane->is_result_new)
            lane->result_number = ++model->result_count;
        lane->is_result_new = false;
        move_tiles(model, lane);
    }
}

const Board *model_board_on_show(const Model *model, const Lane *lane) {
    return model_shows_hand(model) ? &model->hand.board : lane_board(lane);
}

bool model_is_animating(const Model *model) {
    if (model->editor.is_open) {
        return !motion_is_at_rest(&model->editor.motions[SIDE_START], model->now) ||
               !motion_is_at_rest(&model->editor.motions[SIDE_GOAL], model->now);
    }
    if (model->screen == SCREEN_STUDY)
        return false; /* its thread wakes the window when there is news */
    const Race *race = model_race(model);
    bool is_animating = model->shuffler.is_active || race_is_running(race) ||
                        tree_state_is_gliding(&model->tree_state, model->now);
    for (int i = 0; i < race->lane_count; i++) {
        const Lane *lane = &race->lanes[i];
        is_animating = is_animating || !motion_is_at_rest(&lane->motion, model->now) ||
                       tile_style_is_fading(&model->tile_style, &lane->motion, &model->goal_board,
                                            model->now) ||
                       !board_equal(&lane->motion.board, model_board_on_show(model, lane));
    }
    return is_animating;
}

bool model_is_settled(const Model *model) {
    if (model->tile_style.is_loading)
        return false;
    if (model->screen == SCREEN_STUDY)
        return !model->is_mapping && !study_state_is_running(&model->study) &&
               !model->study.is_auditing;
    return !model->is_mapping && !model->tree_state.is_growing &&
           model->hint.state != HINT_SEARCHING && model->count_check.state != CHECK_SEARCHING &&
           race_is_settled(model_race(model));
}

bool model_is_done(const Model *model) {
    if (model->screen == SCREEN_STUDY)
        return model->study.report.state == STUDY_OVER ||
               model->study.report.state == STUDY_REFUSED;
    return race_is_done(model_race(model));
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
