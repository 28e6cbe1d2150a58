/* Says why depth-first search holds as many nodes as breadth-first search here. Textbooks give its
 * space as b·m, for one that keeps only its path. On this puzzle m is many thousands unless a limit
 * cuts it, so it takes both: no record of boards, and a depth limit. */
#include "tilescope/model/race/lineup.h"

enum { NO_LANE = -1 };

static bool is_breadth_first(const SearchConfig *config) {
    return config->algorithm->frontier == FRONTIER_QUEUE &&
           config->algorithm->kind == KIND_SYSTEMATIC;
}

static bool keeps_only_its_path(const SearchConfig *config) {
    return config->algorithm->frontier == FRONTIER_STACK && !config_stores_boards(config);
}

static bool keeps_a_short_path(const SearchConfig *config) {
    return keeps_only_its_path(config) && algorithm_is_bounded(config->algorithm);
}

static bool keeps_a_long_path(const SearchConfig *config) {
    return keeps_only_its_path(config) && !algorithm_is_bounded(config->algorithm);
}

static int lane_that(const Race *race, bool (*is_wanted)(const SearchConfig *)) {
    for (int i = 0; i < race->lane_count; i++) {
        if (is_wanted(&race->lanes[i].config))
            return i;
    }
    return NO_LANE;
}

static void append_lane(Text *text, const Race *race, int lane, const char *ending) {
    if (lane != NO_LANE)
        text_append(text, " Lane %d %s%s.", lane + 1,
                    config_keeping_words(&race->lanes[lane].config), ending);
}

MemoryNote race_memory_note(const Race *race) {
    const int storing = lane_that(race, config_is_depth_first_storing_boards);
    const int long_path = lane_that(race, keeps_a_long_path);
    const int short_path = lane_that(race, keeps_a_short_path);
    if (lane_that(race, is_breadth_first) == NO_LANE ||
        (storing == NO_LANE && long_path == NO_LANE))
        return (MemoryNote){.lacks_textbook_lane = false};
    MemoryNote note = {text_of("In textbooks, depth-first holds few nodes."),
                       short_path == NO_LANE};
    append_lane(&note.text, race, storing, "");
    append_lane(&note.text, race, long_path, ", but with no limit that path grows very long");
    append_lane(&note.text, race, short_path, ", and a limit keeps that short");
    return note;
}
