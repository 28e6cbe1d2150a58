/* tilescope match: finds the rules (move order, goal test, duplicates and ties) under which an
 * algorithm gives a student's result. This file checks the request, and passes it on as a count
 * of expansions or as a trace of the boards expanded. */
#include "cli/commands/match/match.h"

#include "cli/puzzles.h"
#include "tilescope/homework/count_match.h"
#include "tilescope/puzzle/parity.h"

#include <string.h>

_Static_assert(MATCH_DEFAULT_SECONDS == 4 && MATCH_ENDLESS_EXPANSIONS == 1000000,
               "the help names these");

static unsigned rules_given(const Options *options) {
    const unsigned chosen = options->shared.chosen | options->searches[0].chosen;
    return (options->order_is_chosen ? 1U << RULE_ORDER : 0) |
           (chosen & USES_GOAL_TEST ? 1U << RULE_GOAL_TEST : 0) |
           (chosen & USES_DUPLICATES ? 1U << RULE_DUPLICATES : 0) |
           (chosen & USES_TIES ? 1U << RULE_TIES : 0);
}

static bool check_usage(const Options *options, Text *error) {
    if (options->has_expanded && options->trace)
        return text_fail(error, "choose one of --expanded and --trace");
    if (!options->has_expanded && !options->trace)
        return text_fail(error,
                         "match needs your count, --expanded N, or your boards, --trace FILE");
    if (options->search_count == 0)
        return text_fail(error, "match needs the algorithm that your program uses, such as -a bfs");
    if (options->trace && strcmp(options->trace, "-") == 0 && strcmp(options->inputs[0], "-") == 0)
        return text_fail(error, "the board and the trace cannot both come from standard input");
    return true;
}

ExitCode match_run(const Options *options) {
    Puzzle puzzle;
    Text error;
    if (!check_usage(options, &error) || !puzzles_read_only(options, "match", &puzzle, &error))
        return console_refuse(&error);
    if (!parity_can_reach(&puzzle.start, &puzzle.goal)) {
        console_message("note: this board cannot reach the goal %s, so no search finds it; "
                        "--goal chooses another",
                        board_text(&puzzle.goal).text);
    }
    const Question question = {puzzle.start, puzzle.goal, *options_search(options, 0),
                               rules_given(options)};
    return options->trace ? match_trace_run(options, &question)
                          : match_count_run(options, &question);
}
