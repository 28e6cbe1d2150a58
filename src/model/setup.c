/* Changes to what is searched: the board, the goal, the costs, a lane's configuration and the
 * screen. Each ends by beginning the screen on show again, so no search outlives the question it
 * was asked. */
#include "model/setup.h"

#include "tilescope/model/race/lineup.h"
#include "tilescope/search/feasibility.h"
#include "tilescope/search/wording.h"

#include <string.h>

/* A screen comes back to where it was left, unless replaying that far would keep the user waiting.
 */
static const double FURTHEST_TO_RESUME = 5e6;

static void warn_of_endless_search(Model *model, const Race *race) {
    for (int i = 0; i < race->lane_count && model_screen(model)->shows_board; i++) {
        const SearchConfig *config = &race->lanes[i].running;
        if (search_is_endless(config, &model->start, &model->goal_board)) {
            notice_show(&model->notice, NOTICE_TROUBLE,
                        text_of("This board is unsolvable, and %s cannot find that out: it will "
                                "not end by itself.",
                                config_name(config, NAME_USUAL).text),
                        model->now);
        }
    }
}

static void share_costs(Model *model) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        for (int i = 0; i < model->races[screen].lane_count; i++)
            model->races[screen].lanes[i].config.costs = model->costs;
    }
}

void setup_begin_race(Model *model) {
    share_costs(model);
    Race *race = race_on_show(model);
    model->active_lane = min_int(model->active_lane, race->lane_count - 1);
    for (int i = 0; i < race->lane_count; i++) {
        SearchConfig *config = &race->lanes[i].config;
        /* The lanes share one seed, as on a command line. A study makes its own for each board. */
        config->seed =
            model_screen(model)->shows_study ? DEFAULT_SEARCH_SEED : race->lanes[0].config.seed;
        if (!model_screen(model)->allows_auto || config->algorithm != &algorithm_auto)
            *config = config_to_watch(config, model->start.size);
        config->ignores_costs = false; /* what stood in for auto is now a choice like any other */
        if (heuristic_why_not(config->heuristic, &model->goal_board))
            config->heuristic = config_default().heuristic;
    }
    lineup_paint(race);
    model_screen(model)->begin(model);
    if (model_screen(model)->shares_search)
        listing_follow(&model->listing, &race->lanes[0].running, model->moves_of);
    warn_of_endless_search(model, race);
}

/* Whether the other race, once begun, will run the very search that `config` stands for. */
static bool runs_same_search(const Model *model, const Race *race, const SearchConfig *config) {
    const SearchConfig own = config_for_size(&race->lanes[0].config, model->start.size);
    const SearchConfig other = config_for_size(config, model->start.size);
    return !own.is_fast && !other.is_fast &&
           strcmp(config_text(&own).text, config_text(&other).text) == 0;
}

/* The screens that share a search also share the place in it. */
static void share_place(Model *model) {
    const Race *left = model_race(model);
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        Race *race = &model->races[screen];
        if (screen_row(screen)->shares_search &&
            runs_same_search(model, race, &left->lanes[0].config)) {
            race->position = left->position;
            race->left_at = left->left_at;
            model->left_on_board[screen] = model->board_number;
        }
    }
}

void setup_change_screen(Model *model, Screen screen) {
    model->is_map_enlarged = false;
    model->panel = PANEL_NONE;
    if (screen == model->screen)
        return;
    model->left_on_board[model->screen] = model->board_number;
    model_screen(model)->leave(model);
    if (model_screen(model)->shares_search)
        share_place(model);
    model->screen = screen;
    Race *race = &model->races[screen];
    const double position = race->position;
    const Moment moment = race->left_at;
    setup_begin_race(model);
    if (!screen_row(screen)->shows_board || model->left_on_board[screen] != model->board_number ||
        position > FURTHEST_TO_RESUME)
        return;
    if (moment.phase == PHASE_SOLUTION)
        race_seek(race, moment);
    else
        race_seek_position(race, position);
}

void setup_show_board(Model *model) {
    if (!model_screen(model)->shows_board)
        setup_change_screen(model, SCREEN_SOLVE);
}

Race *setup_race_to_change(Model *model) {
    Race *race = race_on_show(model);
    race->is_playing = race->is_playing && !race_is_search_over(race);
    return race;
}

/* Rules set for one search carry over to every screen. A lane's own stay with it. */
static void share_rules(Model *model, const SearchConfig *rules) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        for (int i = 0; i < model->races[screen].lane_count; i++)
            config_copy_rules(&model->races[screen].lanes[i].config, rules);
    }
}

static void share_search(Model *model, const SearchConfig *config) {
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        if (screen_row(screen)->shares_search) {
            model->races[screen].lanes[0].config = *config;
            model->left_on_board[screen] = 0;
        }
    }
}

void setup_configure_lane(Model *model, int lane, const SearchConfig *config) {
    Race *race = setup_race_to_change(model);
    if (lane >= race->lane_count)
        return;
    const bool is_shared = model_screen(model)->shares_search;
    if (is_shared && !config_same_rules(config, &race->lanes[0].config))
        share_rules(model, config);
    race->lanes[lane].config = *config;
    race->lanes[0].config.seed = config->seed;
    if (is_shared)
        share_search(model, config);
    model->active_lane = lane;
    setup_begin_race(model);
}

static void set_parity_check(Model *model, bool is_on) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        for (int i = 0; i < model->races[screen].lane_count; i++)
            model->races[screen].lanes[i].config.check_parity = is_on;
    }
    model->is_searching_anyway = !is_on;
}

void setup_search_anyway(Model *model) {
    setup_show_board(model);
    set_parity_check(model, false);
    setup_begin_race(model);
    race_play(race_on_show(model));
}

/* The same costs as costs_read would give them for this size: no price of 1, none for a tile that
 * is not there, and unit costs in place of an empty list. */
static Costs costs_for_size(const Costs *costs, BoardSize size) {
    if (costs->kind != COSTS_BY_DIRECTION && costs->kind != COSTS_BY_TILE)
        return (Costs){.kind = costs->kind};
    Costs kept = UNIT_COSTS;
    const int count = costs->kind == COSTS_BY_TILE ? size_cells(size) : MOVE_COUNT;
    for (int i = 0; i < count; i++) {
        if (costs->prices[i] > 1) {
            kept.kind = costs->kind;
            kept.prices[i] = costs->prices[i];
        }
    }
    return kept;
}

static void drop_prices_of_missing_tiles(Model *model) {
    const Costs kept = costs_for_size(&model->costs, model->start.size);
    if (costs_equal(&kept, &model->costs))
        return;
    model->costs = kept;
    notice_show(&model->notice, NOTICE_TROUBLE,
                text_of("Tiles above %d have lost their prices. Undo brings them back.",
                        size_cells(model->start.size) - 1),
                model->now);
}

void setup_change_board(Model *model, const Board *start) {
    Text unused; /* a custom goal always has the size of the board here */
    model->start = *start;
    goal_resolve(&model->goal, &model->start, &model->goal_board, &unused);
    drop_prices_of_missing_tiles(model);
    model->board_number++;
    model->board_changed_at = model->now;
    model->hand.is_playing = false;
    hint_rest(&model->hint);
    if (model->is_searching_anyway)
        set_parity_check(model, true);
    model->results.count = 0;
    model->timings.count = 0;
    model->shuffler.is_active = model->is_shuffle_waiting = false;
    state_map_destroy(model->state_map);
    model->state_map = NULL;
    model->is_mapping = true;
    background_task_request(model->map_task,
                            &(Job){{.costs = model->costs}, model->start, model->goal_board});
    model->camera = MAP_WHOLE;
    setup_begin_race(model);
}

void setup_change_both(Model *model, const Setup *setup) {
    model->goal.kind = setup->goal.kind;
    if (setup->goal.kind == GOAL_CUSTOM) {
        model->goal.custom = setup->goal.custom;
        model->has_custom_goal = true;
        if (!size_equal(setup->goal.custom.size, setup->start.size))
            model->goal.kind = GOAL_LAST;
    }
    setup_change_board(model, &setup->start);
}

static void shuffle_by_walking(Model *model, const Board *goal) {
    const Random before = model->random;
    const Board start = shuffle_walk(goal, model->shuffle.walk, &model->random);
    setup_change_board(model, &start);
    model->shuffler = shuffler_begin(goal, model->shuffle.walk, before, model->now);
}

static void shuffle_to_distance(Model *model) {
    const Distances *from_goal = &model->state_map->from_goal;
    if (model->shuffle.distance > (uint32_t)from_goal->farthest)
        model->shuffle.distance = (uint32_t)from_goal->farthest;
    Board start;
    Text unused;
    if (shuffle_at_distance(from_goal, model->shuffle.distance, &model->random, &start, &unused))
        setup_change_board(model, &start);
}

void setup_shuffle(Model *model) {
    const Board goal = model->goal_board;
    board_list_free(&model->list);
    race_on_show(model)->is_playing = false;
    if (model->shuffle.kind == SHUFFLE_DISTANCE && !model->is_mapping && !model->state_map)
        model->shuffle.kind = SHUFFLE_WALK;
    if (model->shuffle.kind == SHUFFLE_WALK) {
        shuffle_by_walking(model, &goal);
    } else if (model->shuffle.kind == SHUFFLE_UNIFORM) {
        const Board start = shuffle_uniform(&goal, &model->random);
        setup_change_board(model, &start);
    } else if (model->is_mapping) {
        model->is_shuffle_waiting = true;
    } else {
        shuffle_to_distance(model);
    }
}

void setup_change_size(Model *model, BoardSize size) {
    if (size_equal(size, model->start.size))
        return;
    if (model->goal.kind == GOAL_CUSTOM)
        model->goal.kind = GOAL_LAST;
    const Board solved = goal_for_size(&model->goal, size);
    setup_change_board(model, &solved);
    setup_shuffle(model);
}

void setup_change_goal(Model *model, GoalKind kind) {
    const bool fits = kind != GOAL_CUSTOM || size_equal(model->goal.custom.size, model->start.size);
    if (kind == model->goal.kind || !fits)
        return;
    model->goal.kind = kind;
    const Board start = model->start;
    setup_change_board(model, &start);
}

/* A game by hand goes on, and is priced anew. */
void setup_change_costs(Model *model, const Costs *costs) {
    const Costs wanted = costs_for_size(costs, model->start.size);
    if (costs_equal(&wanted, &model->costs))
        return;
    const Board start = model->start;
    const bool is_by_hand = model->hand.is_playing;
    model->costs = wanted;
    count_check_forget(&model->count_check);
    setup_race_to_change(model);
    setup_change_board(model, &start);
    model->hand.is_playing = is_by_hand;
}

void setup_tick(Model *model) {
    void *state_map = NULL;
    if (model->is_mapping && background_task_poll(model->map_task, &state_map)) {
        model->state_map = state_map;
        model->is_mapping = false;
        if (model->is_shuffle_waiting)
            setup_shuffle(model);
    }
    shuffler_tick(&model->shuffler, model->now);
    undo_note(&model->undo, &(Setup){model->start, model->goal}, &model->costs);
    if (model->editor.is_open)
        editor_follow(&model->editor, &model->start, &model->goal_board);
    if (model->hand.is_playing && !model->is_mapping)
        hint_follow(&model->hint, &model->hand.board, &model->goal_board, &model->costs,
                    model->state_map);
}
