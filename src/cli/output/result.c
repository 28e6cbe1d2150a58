/* Prints the result of one search as text, or fills in its record for JSON and CSV. */
#include "cli/output/result.h"

#include "cli/output/report.h"
#include "tilescope/search/cost_wording.h"
#include "tilescope/search/wording.h"

static const char *guarantee_words(const SearchResult *result, const Costs *costs) {
    if (costs_are_unit(costs))
        return result->shortest ? "the shortest possible" : "which may not be the shortest";
    if (result->cheapest)
        return result->shortest ? "the shortest and the cheapest possible"
                                : "the cheapest possible";
    return result->shortest ? "the shortest possible, but it may not be the cheapest"
                            : "which may not be the cheapest";
}

static void print_headline(const SearchResult *result, const Costs *costs) {
    static const char *const verdicts[] = {
        [SEARCH_UNSOLVABLE] = "Unsolvable",
        [SEARCH_STUCK] = "Stuck",
        [SEARCH_LIMIT] = "Limit reached",
        [SEARCH_CANCELLED] = "Cancelled",
    };
    if (result->status != SEARCH_SOLVED) {
        console_print("%s. %s\n", verdicts[result->status], result->reason.text);
    } else if (result->path.length == 0) {
        console_print("Solved in 0 moves: the board is already at the goal.\n");
    } else {
        console_print("Solved in %s, %s.\n", solution_size_text(result, costs).text,
                      guarantee_words(result, costs));
    }
}

static void print_moves(const Path *path, MovesOf of) {
    report_label(of == MOVES_OF_TILE ? "Tile moves" : "Blank moves");
    for (size_t i = 0; i < path->length; i++)
        console_print("%c", move_letter((Move)path->moves[i], of));
    console_print("\n");
}

static void print_counters(const SearchCounters *counters, const SearchConfig *config) {
    report_row("Search", config_text(config).text);
    report_row("Expanded", figure_count(counters->expanded).text);
    report_row("Generated", figure_count(counters->generated).text);
    if (config_stores_boards(config))
        report_row("Reached", figure_count(counters->reached).text);
    if (counters->popped > counters->expanded + 1) /* more than the goal went unexpanded */
        report_row("Popped", figure_count(counters->popped).text);
    report_row("Frontier",
               text_of("%s at most, %s at the end", figure_count(counters->max_frontier).text,
                       figure_count(counters->frontier).text)
                   .text);
    Text held = text_of("%s at most", figure_count(counters->max_stored).text);
    if (config_is_depth_first_storing_boards(config))
        text_append(&held, "; it %s", config_keeping_words(config));
    report_row("Nodes held", held.text);
    report_row("Depth", text_of("%s at most", figure_count(counters->max_depth).text).text);
    if (algorithm_deepens(config->algorithm)) {
        report_row("Rounds",
                   text_of("%s, the last with bound %s", figure_count(counters->round).text,
                           figure_cost(counters->bound).text)
                       .text);
    }
    if (algorithm_uses(config->algorithm, USES_RESTARTS) && config->restarts > 0 &&
        counters->round > 0)
        report_row("Restarts", figure_count(counters->round - 1).text);
    if (algorithm_anneals(config->algorithm))
        report_row("Cooled to", figure_temperature(counters->temperature).text);
    report_row("Time", figure_seconds(counters->seconds).text);
    report_row("Memory", figure_bytes(counters->peak_bytes).text);
}

/* The search's own advice names no options, since the window shows it too. */
Text result_advice(const Outcome *outcome) {
    const Board *start = &outcome->puzzle->start;
    GoalKind reachable = GOAL_LAST;
    if (outcome->result.status == SEARCH_UNSOLVABLE && goal_first_reachable(start, &reachable)) {
        const Board goal = goal_pattern(reachable, start->size);
        return text_of("Use --goal %s to solve it for %s, or swap any two tiles.",
                       goal_name(reachable), board_text(&goal).text);
    }
    return outcome->result.advice;
}

static void print_boards(const Board *start, const Path *path, MovesOf of) {
    Board board = *start;
    console_print("\nStart\n");
    report_grid(&board);
    for (size_t i = 0; i < path->length && !console_should_stop(); i++) {
        board_move(&board, (Move)path->moves[i]);
        console_print("\nMove %s: %c\n", figure_count(i + 1).text,
                      move_letter((Move)path->moves[i], of));
        report_grid(&board);
    }
}

bool result_was_ruled_out(const Outcome *outcome) {
    return outcome->result.status == SEARCH_UNSOLVABLE && outcome->config.check_parity;
}

void result_print_text(const Outcome *outcome, const Options *options) {
    const SearchResult *result = &outcome->result;
    const Text advice = result_advice(outcome);
    const Costs *costs = &outcome->config.costs;
    print_headline(result, costs);
    report_puzzle(outcome->puzzle);
    if (!costs_are_unit(costs))
        report_row("Costs", costs_sentence(costs).text);
    if (result->path.length > 0)
        print_moves(&result->path, options->moves_of);
    if (!result_was_ruled_out(outcome))
        print_counters(&result->counters, &outcome->config);
    if (advice.text[0])
        console_print("%s\n", advice.text);
    if (result->path.length > 0 && outcome->config.ignores_costs && !costs_are_level(costs)) {
        console_print(
            "Beyond 10 cells, auto looks for the fewest moves and only adds up their cost.\n"
            "For a cheapest path, try -a idastar:manhattan-cost, which may take far longer.\n");
    }
    if (options->show_boards && result->status == SEARCH_SOLVED)
        print_boards(&outcome->puzzle->start, &result->path, options->moves_of);
}

void result_fill_record(Record record, const Outcome *outcome, const Options *options) {
    const Job job = {outcome->config, outcome->puzzle->start, outcome->puzzle->goal};
    record_result(record, &job, &outcome->result, options->moves_of, options->format,
                  options->show_boards);
}
