/* The rows of the Solve, Compare and Tree screens. All three run a race on the model's board: Solve
 * and Tree with one lane, Compare with several. So they share most of their functions, and Tree
 * adds the upkeep of its tree. */
#include "model/screens/rows.h"

#include "tilescope/model/race/lineup.h"

/* ---- Any screen with a race ---- */

static void load_scene(Model *model, const Scene *scene) {
    Race *race = race_on_show(model);
    race_seek_position(race, (double)scene->at);
    if (scene->is_in_solution)
        race_hurry_to_move(race, (double)scene->at_move);
    model->is_map_enlarged = scene->is_map_enlarged;
    race->is_playing = scene->play;
}

/* A race by time stands at another expansion in each lane and on each run, so it has no `at`. */
static void store_scene(const Model *model, Scene *scene) {
    const Race *race = model_race(model);
    scene->races_by_time = race->rule == RACE_BY_TIME;
    for (int i = 0; i < race->lane_count && race->phase == PHASE_SOLUTION; i++) {
        const Playback *playback = &race->lanes[i].playback;
        if (playback_has_begun(playback)) {
            scene->is_in_solution = true;
            scene->at_move = max_u64(scene->at_move, playback->played);
        }
    }
    if (!scene->is_in_solution && !scene->races_by_time)
        scene->at = (uint64_t)race_front(race);
}

static void begin(Model *model) {
    race_begin(race_on_show(model), &model->start, &model->goal_board);
}

static void leave(Model *model) {
    race_rest(race_on_show(model));
}

static void tick(Model *model, double seconds) {
    Race *race = race_on_show(model);
    race->wants_contours = model->shows_contours;
    race_tick(race, model->speed, seconds);
    for (int i = 0; i < race->lane_count; i++) {
        Lane *lane = &race->lanes[i];
        if (lane->is_result_new && lane->result.counters.steps > 0)
            results_add(&model->results, &lane->config, &lane->result);
        if (lane->is_result_new)
            lane->result_number = ++model->result_count;
        lane->is_result_new = false;
    }
}

static void play_or_pause(Model *model) {
    Race *race = race_on_show(model);
    (race_is_running(race) ? race_pause : race_play)(race);
    model->shuffler.is_active = false;
}

static bool is_animating(const Model *model) {
    return model->shuffler.is_active || race_is_running(model_race(model));
}

static bool is_settled(const Model *model) {
    return model->hint.state != HINT_SEARCHING && model->count_check.state != CHECK_SEARCHING &&
           race_is_settled(model_race(model));
}

static bool is_done(const Model *model) {
    return race_is_done(model_race(model));
}

static Text ending_of(const Lane *lane) {
    switch (lane->result.status) {
    case SEARCH_SOLVED:
        /* No digit groups, since scripts read the title. */
        return text_of("solved in %zu move%s", lane->result.path.length,
                       lane->result.path.length == 1 ? "" : "s");
    case SEARCH_LIMIT:
        return text_of("limit reached");
    default:
        return text_of("%s", search_status_name(lane->result.status));
    }
}

static Text status(const Model *model) {
    const Race *race = model_race(model);
    const bool is_a_race = race->lane_count > 1;
    if (race_is_search_over(race)) {
        const Lane *first = &race->lanes[0];
        return is_a_race && !race_is_ruled_out(race) ? text_of("race finished") : ending_of(first);
    }
    if (race_is_running(race))
        return text_of("%s", is_a_race ? "racing" : "searching");
    return text_of("%s", race_is_at_start(race) ? "ready" : "paused");
}

/* ---- Solve ---- */

static void set_up_one_lane(Model *model, Race *race, const Scene *scene, bool is_first) {
    (void)model;
    (void)is_first;
    race->lane_count = 1;
    race->lanes[0].config = scene->config_count > 0 ? scene->configs[0] : scene->shared;
}

const ScreenRow solve_screen_row = {
    .name = "solve",
    .title = "Solve",
    .summary = "One algorithm on a large board.",
    .shows_board = true,
    .shares_search = true,
    .lists_results = true,
    .allows_auto = true,
    .allows_hand_play = true,
    .set_up = set_up_one_lane,
    .load_scene = load_scene,
    .store_scene = store_scene,
    .begin = begin,
    .leave = leave,
    .tick = tick,
    .play_or_pause = play_or_pause,
    .is_animating = is_animating,
    .is_settled = is_settled,
    .is_done = is_done,
    .status = status,
};

/* ---- Compare ---- */

static void line_up_from_scene(Race *race, const Scene *scene, bool is_first) {
    if (scene->config_count < (is_first ? 1 : MIN_RACE_LANES)) {
        lineup_set_usual(race, &scene->shared);
        return;
    }
    race->lane_count = scene->config_count;
    for (int i = 0; i < scene->config_count; i++)
        race->lanes[i].config = scene->configs[i];
    if (race->lane_count < MIN_RACE_LANES)
        lineup_add(race, &scene->shared);
}

static void set_up_compare(Model *model, Race *race, const Scene *scene, bool is_first) {
    (void)model;
    race->shares_memory = !scene->memory_is_chosen;
    race->rule = scene->races_by_time ? RACE_BY_TIME : RACE_BY_EXPANSIONS;
    line_up_from_scene(race, scene, is_first);
}

const ScreenRow compare_screen_row = {
    .name = "compare",
    .title = "Compare",
    .summary = "Two to four algorithms race.",
    .shows_board = true,
    .shows_race = true,
    .min_lanes = MIN_RACE_LANES,
    .set_up = set_up_compare,
    .load_scene = load_scene,
    .store_scene = store_scene,
    .begin = begin,
    .leave = leave,
    .tick = tick,
    .play_or_pause = play_or_pause,
    .is_animating = is_animating,
    .is_settled = is_settled,
    .is_done = is_done,
    .status = status,
};

/* ---- Tree ---- */

static void begin_tree(Model *model) {
    begin(model);
    tree_state_begin(&model->tree_state, model_race(model), model->now);
}

static void leave_tree(Model *model) {
    leave(model);
    tree_state_rest(&model->tree_state);
}

static void load_tree_scene(Model *model, const Scene *scene) {
    load_scene(model, scene);
    race_on_show(model)->fine = scene->is_in_solution ? 0 : (double)scene->at_fine;
}

static void store_tree_scene(const Model *model, Scene *scene) {
    const Race *race = model_race(model);
    store_scene(model, scene);
    if (race->fine >= 1) {
        scene->at = (uint64_t)race->position;
        scene->at_fine = (uint64_t)race->fine;
    }
}

static void tick_tree(Model *model, double seconds) {
    tree_state_take_tree(&model->tree_state);
    tree_fine_pass_time(&model->tree_state, race_on_show(model), model_goes_by_fine_steps(model),
                        model->speed, seconds);
    tick(model, seconds);
    tree_state_tick(&model->tree_state, model_race(model), model->now);
}

static bool is_tree_animating(const Model *model) {
    return is_animating(model) || tree_state_is_gliding(&model->tree_state, model->now);
}

static bool is_tree_settled(const Model *model) {
    return is_settled(model) && !model->tree_state.is_growing &&
           model->log_check.state != CHECK_SEARCHING;
}

const ScreenRow tree_screen_row = {
    .name = "tree",
    .title = "Tree",
    .summary = "One search, an expansion at a time.",
    .shows_board = true,
    .shows_tree = true,
    .shares_search = true,
    .set_up = set_up_one_lane,
    .load_scene = load_tree_scene,
    .store_scene = store_tree_scene,
    .begin = begin_tree,
    .leave = leave_tree,
    .tick = tick_tree,
    .play_or_pause = play_or_pause,
    .is_animating = is_tree_animating,
    .is_settled = is_tree_settled,
    .is_done = is_done,
    .status = status,
};
