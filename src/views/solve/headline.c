/* What is happening on the Solve screen, in a heading and a sentence or two. */
#include "tilescope/search/cost_wording.h"
#include "views/common/lanes.h"
#include "views/solve/solve.h"

#include "tilescope/search/custom.h"

static Text length_verdict(const Model *model, const SearchResult *result) {
    const int shortest = model_shortest_length(model);
    if (result->shortest)
        return text_of("No shorter solution exists.");
    if (model_is_shortest(model, result))
        return text_of("It does not always find the shortest.");
    if (shortest >= 0)
        return text_of("The shortest takes %s.", text_counted(shortest, "move").text);
    return text_of("A shorter solution may exist.");
}

static Text cost_verdict(const Model *model, const SearchResult *result) {
    const int64_t cheapest = model_cheapest_cost(model);
    const int shortest = model_shortest_length(model);
    if (result->cheapest && shortest >= 0 && !model_is_shortest(model, result))
        return text_of("None is cheaper, though the shortest takes only %s.",
                       text_counted(shortest, "move").text);
    if (result->cheapest)
        return text_of("No cheaper solution exists.");
    if (model_is_cheapest(model, result))
        return text_of("It does not always find the cheapest.");
    const Text cheaper = cheapest >= 0
                             ? text_of("the cheapest costs %s", figure_count(cheapest).text)
                             : text_of("a cheaper solution may exist");
    return model_is_shortest(model, result) ? text_of("None has fewer moves, but %s.", cheaper.text)
                                            : text_of("%s.", text_capitalised(cheaper.text).text);
}

static Headline solved_headline(const Model *model, const Lane *lane, Brevity brevity) {
    const SearchResult *result = &lane->result;
    Text heading = text_of("Solved in %s", solution_size_text(result, &model->costs).text);
    if (model_has_costs(model) && brevity.name == NAME_SHORTEST)
        heading = text_of("Solved at cost %s", figure_count(result->cost).text);
    if (brevity.has_aside && model_is_cheapest(model, result))
        text_append(&heading, ", the %s", best_path_word(&model->costs));
    const Text verdict = (model_has_costs(model) ? cost_verdict : length_verdict)(model, result);
    return (Headline){heading,
                      text_of("%s made %s in %s. %s", config_name(&lane->config, brevity.name).text,
                              text_counted(result->counters.expanded, "expansion").text,
                              figure_seconds(result->counters.seconds).text, verdict.text)};
}

static Headline ended_headline(const Model *model, const Lane *lane, Brevity brevity) {
    switch (lane->result.status) {
    case SEARCH_SOLVED:
        return solved_headline(model, lane, brevity);
    case SEARCH_UNSOLVABLE:
        if (race_is_ruled_out(model_race(model))) {
            return (Headline){text_of("This board is unsolvable"),
                              text_of("Count the smaller tiles after each tile. One total is odd "
                                      "and the other even.")};
        }
        return (Headline){text_of("This board is unsolvable"), lane->result.reason};
    case SEARCH_STUCK:
        return (Headline){text_of("%s is stuck", config_name(&lane->config, brevity.name).text),
                          lane->result.reason};
    default:
        return (Headline){text_of("Limit reached"), lane->result.reason};
    }
}

static Text auto_summary(BoardSize size, const Costs *costs) {
    if (space_is_enumerable(size))
        return text_of("On a board this small it is A*, which finds a %s path.",
                       best_path_word(costs));
    if (!costs_are_level(costs))
        return text_of(
            "At this size it looks for the fewest moves, which may not be the cheapest path.");
    if (size_cells(size) <= PACKED_MAX_CELLS)
        return text_of("IDA* with pattern databases, on every core. It finds a shortest path.");
    return text_of("A shortest path if it can prove one in 3 seconds, or else the best it finds.");
}

static Text guarantee_sentence(const SearchConfig *config) {
    const char *best = best_path_word(&config->costs);
    if (config_finds_cheapest(config))
        return text_of("It finds a %s path.", best);
    if (config_finds_shortest(config))
        return text_of("It finds the fewest moves, whatever they cost.");
    if (algorithm_can_find_shortest(config->algorithm) &&
        (algorithm_goes_by_cost(config->algorithm) || costs_are_level(&config->costs)))
        return text_of("As it is set now, its path may not be the %s.", best);
    return text_of("Its path may not be the %s.", best);
}

Text algorithm_sentence(const SearchConfig *config, const Board *goal) {
    if (config->algorithm == &algorithm_auto)
        return auto_summary(goal->size, &config->costs);
    const SearchConfig checked = config_as_checked(config, goal);
    return text_of("%s %s", config_summary(config).text, guarantee_sentence(&checked).text);
}

/* Empty until the rounds are long enough to be worth a forecast. */
static Text round_forecast(const Snapshot *now) {
    const uint64_t estimate = rounds_estimate(&now->rounds);
    if (estimate == 0 || now->counters.seconds <= 0)
        return (Text){{0}};
    const double done = (double)(now->counters.expanded - now->rounds.began_at);
    const double rate = (double)now->counters.expanded / now->counters.seconds;
    Text text = text_of("Bound %s: %s of about %s expansions, at %s a second",
                        figure_cost(now->counters.bound).text, figure_compact(done).text,
                        figure_compact((double)estimate).text, figure_compact(rate).text);
    if (done < (double)estimate)
        text_append(&text, ". This round has about %s of computing left",
                    figure_seconds(((double)estimate - done) / rate).text);
    text_append(&text, ".");
    return text;
}

static Text placing_text(const Model *model, const Lane *lane) {
    const RowsStage stage = lane_rows_stage(model, lane);
    if (stage.count == 0)
        return (Text){{0}};
    return text_of("Placing tile%s %s", stage.count > 1 ? "s" : "",
                   rows_stage_text(&stage, &model->goal_board).text);
}

static Headline running_headline(const Race *race, Text about, Brevity brevity) {
    const Lane *lane = &race->lanes[0];
    const Text name = config_name(&lane->config, brevity.name);
    const char *title = name.text;
    const Text forecast = round_forecast(&lane->now);
    if (forecast.text[0] != '\0')
        about = forecast;
    if (race_is_running(race) || lane_is_in_long_step(lane))
        return (Headline){text_of("%s is searching", title), about};
    if (race_is_at_start(race))
        return (Headline){
            text_of("%s: press play%s", title, brevity.has_aside ? ", or click a tile" : ""),
            about};
    const bool is_far_behind = race->position > race_front(race) + 1e6;
    return (Headline){text_of("%s is %s", title, is_far_behind ? "catching up" : "paused"), about};
}

Headline headline_of(const Model *model, Brevity brevity) {
    const Race *race = model_race(model);
    const Lane *lane = &race->lanes[0];
    const Text about = algorithm_sentence(&lane->config, &model->goal_board);
    const Text placing = placing_text(model, lane);
    if (model_shows_hand(model))
        return hand_headline(model);
    if (model->shuffler.is_active)
        return (Headline){text_of("Shuffling"), about};
    if (!race_is_search_over(race)) {
        return placing.text[0] ? (Headline){placing, about}
                               : running_headline(race, about, brevity);
    }
    Headline headline = ended_headline(model, lane, brevity);
    if (placing.text[0] && lane->playback.path)
        headline.detail = text_of("%s.", placing.text);
    return headline;
}
