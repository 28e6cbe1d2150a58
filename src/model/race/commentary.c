/* The sentence under the lanes of the Compare screen. It says which lane leads or has won, and by
 * how much, from the lanes' counters alone. */
#include "tilescope/model/race/lineup.h"
#include "tilescope/search/cost_wording.h"

enum { NO_LANE = -1 };

typedef enum { RUNNING_LANES, SOLVED_LANES } Among;

typedef enum { BY_WORK, BY_EXPANSIONS, BY_FRONTIER, BY_NODES_HELD } Criterion;

static bool is_among(const Race *race, const Lane *lane, Among among) {
    if (!race_lane_is_over(race, lane))
        return among == RUNNING_LANES;
    return among == SOLVED_LANES && lane->now.status == SEARCH_SOLVED;
}

/* Work is seconds in a race by time, and expansions otherwise. */
static double measure_of(const Race *race, int lane, Criterion measure) {
    const SearchCounters *counters = &race->lanes[lane].now.counters;
    if (measure == BY_WORK && race->rule == RACE_BY_TIME)
        return counters->seconds;
    if (measure == BY_NODES_HELD)
        return (double)counters->max_stored;
    return (double)(measure == BY_FRONTIER ? counters->frontier : counters->expanded);
}

/* Among equals, the first lane is the least and the last the most, so the two differ. */
static int extreme_lane(const Race *race, Among among, Criterion measure, bool wants_most) {
    int found = NO_LANE;
    for (int i = 0; i < race->lane_count; i++) {
        if (is_among(race, &race->lanes[i], among) &&
            (found == NO_LANE ||
             (measure_of(race, i, measure) >= measure_of(race, found, measure)) == wants_most))
            found = i;
    }
    return found;
}

static Text work_of(const Race *race, int lane) {
    const SearchCounters *counters = &race->lanes[lane].now.counters;
    return race->rule == RACE_BY_TIME ? text_of("%s", figure_seconds(counters->seconds).text)
                                      : text_counted(counters->expanded, "expansion");
}

/* "made 59 times as many", or the plain figure where a ratio would say little. */
static Text work_against(const Race *race, int lane, int other) {
    const bool by_time = race->rule == RACE_BY_TIME;
    const char *took = race_is_search_over(race) ? "took" : "taken";
    const char *verb = by_time ? took : "made";
    const double base = measure_of(race, other, BY_WORK);
    const double ratio = base > 0 ? measure_of(race, lane, BY_WORK) / base : 0;
    if (ratio < 1.5)
        return text_of("%s %s", verb, work_of(race, lane).text);
    const Figure times = ratio < 10 ? figure_compact(ratio) : figure_count((uint64_t)(ratio + 0.5));
    return text_of("%s %s times as %s", verb, times.text, by_time ? "long" : "many");
}

static Text before_the_start(const Race *race, const Text *names) {
    Text text = text_of("Press play to race %s against %s", names[0].text, names[1].text);
    for (int i = 2; i < race->lane_count; i++)
        text_append(&text, "%s %s", i + 1 == race->lane_count ? " and" : ",", names[i].text);
    text_append(&text, ".");
    return text;
}

static Text none_solved_yet(const Race *race, const Text *names) {
    const Criterion measure = race->rule == RACE_BY_TIME ? BY_EXPANSIONS : BY_FRONTIER;
    const int most = extreme_lane(race, RUNNING_LANES, measure, true);
    const int least = extreme_lane(race, RUNNING_LANES, measure, false);
    const Snapshot *first = &race->lanes[most].now;
    const Snapshot *second = &race->lanes[least].now;
    Text text = text_of("After %s, %s ", work_of(race, most).text, names[most].text);
    if (race->rule == RACE_BY_TIME) {
        text_append(&text, "has made %s", text_counted(first->counters.expanded, "expansion").text);
        if (least != most)
            text_append(&text, " and %s %s", names[least].text,
                        figure_count(second->counters.expanded).text);
    } else {
        text_append(&text, "is %s deep with %s waiting",
                    text_counted(first->node.depth, "move").text,
                    text_counted(first->counters.frontier, "board").text);
        if (least != most) {
            /* Unthrottled, the lanes do not keep abreast. */
            const bool is_abreast = first->counters.expanded == second->counters.expanded;
            const Text lag = text_of("after %s, ", figure_count(second->counters.expanded).text);
            text_append(&text, "; %s%s is %s deep with %s", is_abreast ? "" : lag.text,
                        names[least].text, figure_count(second->node.depth).text,
                        figure_count(second->counters.frontier).text);
        }
    }
    text_append(&text, ".");
    return text;
}

/* One solution, set against the winner's. */
static Text solution_against(const SearchResult *result, const SearchResult *winner,
                             const Costs *costs) {
    const size_t length = result->path.length;
    if (length == winner->path.length && result->cost == winner->cost)
        return text_of("the same length%s", costs_are_unit(costs) ? "" : " and cost");
    Text text = solution_size_text(result, costs);
    if (length > winner->path.length && result->cost < winner->cost)
        text_append(&text, ": more moves, but cheaper");
    else if (length < winner->path.length && result->cost > winner->cost)
        text_append(&text, ": fewer moves, but costlier");
    return text;
}

static Text winner_and_rest(const Race *race, const Text *names, int winner) {
    const int running = extreme_lane(race, RUNNING_LANES, BY_WORK, true);
    if (running != NO_LANE) {
        return text_of("%s finished after %s. %s has %s and is %s deep.", names[winner].text,
                       work_of(race, winner).text, names[running].text,
                       work_against(race, running, winner).text,
                       text_counted(race->lanes[running].now.node.depth, "move").text);
    }
    const SearchResult *result = &race->lanes[winner].result;
    const Costs *costs = &race->lanes[winner].config.costs;
    Text text = text_of("%s found %s in %s.", names[winner].text,
                        solution_size_text(result, costs).text, work_of(race, winner).text);
    const int last = extreme_lane(race, SOLVED_LANES, BY_WORK, true);
    if (last != winner) {

        text_append(&text, " %s %s, for %s.", names[last].text,
                    work_against(race, last, winner).text,
                    solution_against(&race->lanes[last].result, result, costs).text);
    }
    return text;
}

static bool has_ended_as(const Race *race, int lane, SearchStatus status) {
    return race_lane_is_over(race, &race->lanes[lane]) && race->lanes[lane].now.status == status;
}

static void append_ending(Text *text, const Race *race, const Text *names, SearchStatus status,
                          const char *words) {
    int left = 0;
    for (int i = 0; i < race->lane_count; i++)
        left += has_ended_as(race, i, status);
    for (int i = 0; i < race->lane_count; i++) {
        if (!has_ended_as(race, i, status))
            continue;
        text_append(text, " %s", names[i].text);
        if (--left == 0)
            text_append(text, " %s.", words);
        else
            text_append(text, "%s", left == 1 ? " and" : ",");
    }
}

/* That depth-first holds the most nodes goes against the textbooks, so it needs its reason. */
static void append_memory_reason(Text *text, const Race *race, const Text *names) {
    const int most = extreme_lane(race, SOLVED_LANES, BY_NODES_HELD, true);
    const int least = extreme_lane(race, SOLVED_LANES, BY_NODES_HELD, false);
    if (most != NO_LANE &&
        measure_of(race, most, BY_NODES_HELD) > measure_of(race, least, BY_NODES_HELD) &&
        config_is_depth_first_storing_boards(&race->lanes[most].config) &&
        race_memory_note(race).text.text[0] == '\0')
        text_append(text, " %s held the most nodes, as it keeps every board.", names[most].text);
}

static Text standing_of(const Race *race, const Text *names) {
    const int winner = extreme_lane(race, SOLVED_LANES, BY_WORK, false);
    if (winner != NO_LANE)
        return winner_and_rest(race, names, winner);
    return race_is_search_over(race) ? text_of("No lane found a solution.")
                                     : none_solved_yet(race, names);
}

Text race_commentary(const Race *race, NameForm form) {
    Text names[MAX_LANES] = {{{0}}};
    for (int i = 0; i < race->lane_count; i++)
        names[i] = lineup_name_in(race, i, form);
    const bool is_over = race_is_search_over(race);
    for (int i = 0; i < race->lane_count && is_over; i++) {
        if (has_ended_as(race, i, SEARCH_UNSOLVABLE))
            return race->lanes[i].result.reason;
    }
    if (race_is_at_start(race) && !is_over)
        return before_the_start(race, names);
    Text text = standing_of(race, names);
    append_ending(&text, race, names, SEARCH_UNSOLVABLE, "showed that there is no solution");
    append_ending(&text, race, names, SEARCH_LIMIT, "hit a limit");
    append_ending(&text, race, names, SEARCH_STUCK, "gave up");
    if (is_over)
        append_memory_reason(&text, race, names);
    return text;
}
