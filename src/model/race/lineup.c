#include "tilescope/model/race/lineup.h"

#include <string.h>

void lineup_set_usual(Race *race, const SearchConfig *base) {
    race->lane_count = MIN_RACE_LANES;
    race->lanes[0].config = race->lanes[1].config = *base;
    race->lanes[0].config.algorithm = algorithm_named("dfs");
    race->lanes[0].config.heuristic = config_default().heuristic;
    race->lanes[0].config.weight = config_default().weight;
    race->lanes[1].config.algorithm = algorithm_named("astar");
}

static int lanes_running(const Race *race, const Algorithm *algorithm) {
    int count = 0;
    for (int i = 0; i < race->lane_count; i++)
        count += race->lanes[i].config.algorithm == algorithm;
    return count;
}

void lineup_add(Race *race, const SearchConfig *base) {
    static const char *const newcomers[MAX_LANES] = {"astar", "dfs", "bfs", "greedy"};
    for (int i = 0; i < COUNT_OF(newcomers) && race->lane_count < MAX_LANES; i++) {
        SearchConfig config = *base;
        config.algorithm = algorithm_named(newcomers[i]);
        if (lanes_running(race, config.algorithm) == 0) {
            race->lanes[race->lane_count++].config = config;
            return;
        }
    }
}

void lineup_remove(Race *race, int lane, int fewest) {
    if (race->lane_count <= fewest || lane >= race->lane_count)
        return;
    race->lane_count--;
    for (int i = lane; i < race->lane_count; i++)
        race->lanes[i].config = race->lanes[i + 1].config;
}

static bool has_rival_heuristic(const Race *race, const SearchConfig *config) {
    for (int i = 0; i < race->lane_count; i++) {
        const SearchConfig *other = &race->lanes[i].config;
        if (other->algorithm == config->algorithm &&
            config_heuristic(other) != config_heuristic(config))
            return true;
    }
    return false;
}

Text lineup_name_in(const Race *race, int lane, NameForm form) {
    const SearchConfig *config = &race->lanes[lane].config;
    if (form == NAME_USUAL && has_rival_heuristic(race, config))
        form = NAME_WITH_HEURISTIC;
    const Text name = config_name(config, form);
    for (int i = 0; i < race->lane_count; i++) {
        if (i != lane && strcmp(config_name(&race->lanes[i].config, form).text, name.text) == 0)
            return form == NAME_SHORTEST ? text_of("Lane %d", lane + 1)
                                         : text_of("%s in lane %d", name.text, lane + 1);
    }
    return name;
}
