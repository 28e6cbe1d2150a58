#include "tilescope/model/race/lineup.h"

#include <string.h>

/* By tile number, its shortest solution has 12 moves and costs 59; its cheapest has 16 and
 * costs 51. */
static const Setup cheapest_is_longer = {
    .start = {.size = {3, 3}, .tiles = {5, 1, 3, 4, 0, 2, 7, 8, 6}, .blank = 4},
    .goal = {.kind = GOAL_LAST}};

static const Lesson lessons[] = {
    {"Depth-first against A*",
     "One wanders through most of the space; the other heads for the goal.",
     .lanes = {{"dfs", NULL}, {"astar", NULL}}},
    {"Breadth-first against depth-first",
     "A queue finds the shortest path; a stack finds some path. See why ours holds as many nodes.",
     .lanes = {{"bfs", NULL}, {"dfs", NULL}}},
    {"Breadth-first against iterative deepening",
     "The same length of path: one pays in memory, the other in repeated work.",
     .lanes = {{"bfs", NULL}, {"iddfs", NULL}}},
    {"Greedy against A*", "Ignoring the moves so far often saves work, and costs a longer path.",
     .lanes = {{"greedy", NULL}, {"astar", NULL}}},
    {"A* under three heuristics", "The better the estimate, the fewer boards A* expands.",
     .lanes = {{"astar", "misplaced"}, {"astar", "manhattan"}, {"astar", "conflict"}}},
    {"Breadth-first against uniform cost",
     "The fewest moves are not the cheapest path. This sets a board, and prices moves by tile "
     "number.",
     .lanes = {{"bfs", NULL}, {"ucs", NULL}}, .setup = &cheapest_is_longer,
     .costs = COSTS_TILE_NUMBER},
};

int lesson_count(void) {
    return COUNT_OF(lessons);
}

const Lesson *lesson_at(int index) {
    return &lessons[index];
}

static int lanes_in(const Lesson *lesson) {
    int count = 0;
    while (count < MAX_LANES && lesson->lanes[count].algorithm)
        count++;
    return count;
}

static SearchConfig config_in(const Lesson *lesson, int lane, const SearchConfig *base) {
    const SearchConfig usual = config_default();
    const char *heuristic = lesson->lanes[lane].heuristic;
    SearchConfig config = *base;
    config.algorithm = algorithm_named(lesson->lanes[lane].algorithm);
    config.heuristic = heuristic ? heuristic_named(heuristic) : usual.heuristic;
    config.weight = usual.weight;
    if (lesson->setup)
        config.costs = (Costs){.kind = lesson->costs};
    return config;
}

static bool is_lesson(const Race *race, const Lesson *lesson) {
    bool matches = lanes_in(lesson) == race->lane_count;
    for (int i = 0; matches && i < race->lane_count; i++) {
        const SearchConfig *config = &race->lanes[i].config;
        const SearchConfig wanted = config_in(lesson, i, config);
        matches = strcmp(config_text(config).text, config_text(&wanted).text) == 0 &&
                  !(lesson->setup && costs_are_unit(&config->costs));
    }
    return matches;
}

int lineup_lesson(const Race *race) {
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        if (is_lesson(race, &lessons[i]))
            return i;
    }
    return -1;
}

void lineup_set_lesson(Race *race, int lesson, const SearchConfig *base) {
    race->lane_count = lanes_in(&lessons[lesson]);
    for (int i = 0; i < race->lane_count; i++)
        race->lanes[i].config = config_in(&lessons[lesson], i, base);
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
