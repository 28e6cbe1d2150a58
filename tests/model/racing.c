#include "model/racing.h"

#include "tilescope/search/custom.h"

#include "support/testing.h"

Scene race_scene(const char *start, Entrants entrants) {
    Scene scene = scene_of(start, "");
    scene.screen = SCREEN_COMPARE;
    for (int i = 0; i < MAX_LANES && entrants.options[i]; i++)
        scene.configs[scene.config_count++] = config_of(entrants.options[i]);
    return scene;
}

Model *open_race(const char *start, Entrants entrants) {
    const Scene scene = race_scene(start, entrants);
    return open_scene(&scene);
}

void set_race_rule(Model *model, RaceRule rule) {
    perform(model, (Command){.kind = COMMAND_SET_RACE_RULE, .race_rule = rule});
}

static Problem problem_in(const Model *model, const Lane *lane) {
    return (Problem){lane->config, model->start, model->goal_board};
}

/* The dry run has met a board on which the heuristic fails, so the lane says so before it begins.
 */
static bool is_stopped_by_heuristic(const Lane *lane) {
    return lane->now.status == SEARCH_STUCK && lane->now.counters.steps == 0 &&
           heuristic_has_failed(lane->config.heuristic, &(Text){{0}});
}

void assert_lanes_follow_the_engine(const Model *model) {
    const Race *race = model_race(model);
    for (const Lane *lane = race->lanes; lane < race->lanes + race->lane_count; lane++) {
        /* What a fast search counts depends on its threads and on the clock. */
        if (config_for_size(&lane->config, model->start.size).is_fast)
            continue;
        const Problem problem = problem_in(model, lane);
        Search *search = problem_begin(&problem, NULL);
        if (is_stopped_by_heuristic(lane)) {
            search_advance(search, SEARCH_TO_THE_END);
        } else {
            search_advance(search, race->rule == RACE_BY_TIME ? lane->now.counters.steps
                                                              : (uint64_t)race->position);
            assert_same_counters(&problem, &lane->now.counters, search_counters(search));
        }
        assert_int_equal(lane->now.status, search_status(search));
        search_destroy(search);
    }
}

void assert_lanes_end_as_the_engine(const Model *model) {
    const Race *race = model_race(model);
    assert_true(race_is_search_over(race));
    for (const Lane *lane = race->lanes; lane < race->lanes + race->lane_count; lane++) {
        const Problem problem = problem_in(model, lane);
        SearchResult expected = problem_run(&problem);
        assert_same_result(&problem, &lane->result, &expected);
        assert_same_counters(&problem, &lane->now.counters, &expected.counters);
        search_result_free(&expected);
    }
}

Race race_of(Entrants entrants) {
    Race race = {.lane_count = 0};
    for (int i = 0; i < MAX_LANES && entrants.options[i]; i++)
        race.lanes[race.lane_count++].config = config_of(entrants.options[i]);
    return race;
}
