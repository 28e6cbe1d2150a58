/* tilescope match: finds the rules (move order, goal test, duplicates and ties) under which an
 * algorithm gives a student's result. This file checks the request, and passes it on as a count
 * of expansions or as a trace of the boards expanded. */
#include "cli/commands/match/match.h"

#include "cli/input.h"
#include "cli/puzzles.h"
#include "tilescope/homework/count_match.h"
#include "tilescope/puzzle/parity.h"

#include <string.h>

_Static_assert(MATCH_DEFAULT_SECONDS == 4 && MATCH_ENDLESS_EXPANSIONS == 1000000,
               "the help names these");

static unsigned rules_given(const Options *options) {
    const unsigned chosen =
        options->shared.chosen | (options->search_count > 0 ? options->searches[0].chosen : 0);
    return (options->order_is_chosen ? 1U << RULE_ORDER : 0) |
           (chosen & USES_GOAL_TEST ? 1U << RULE_GOAL_TEST : 0) |
           (chosen & USES_DUPLICATES ? 1U << RULE_DUPLICATES : 0) |
           (chosen & USES_TIES ? 1U << RULE_TIES : 0) |
           (options_search(options, 0)->counts_blank ? 1U << RULE_BLANK : 0);
}

static bool check_usage(const Options *options, Text *error) {
    const int sources =
        (options->counts.given != 0) + (options->results != NULL) + (options->trace != NULL);
    if (sources > 1)
        return text_fail(error, "choose one of --trace, --results and counts such as --expanded");
    if (sources == 0)
        return text_fail(error, "match needs your count, such as --expanded N, a table of counts, "
                                "--results FILE, or your program's output, --trace FILE");
    if (options->search_count > 1)
        return text_fail(error, "match takes one algorithm");
    if (options->results && options->input_count > 0)
        return text_fail(error, "with --results, match takes the boards from that file alone");
    if (options->search_count == 0 && !options->trace)
        return text_fail(error, "match needs the algorithm that your program uses, such as -a bfs");
    if (options->trace && options->input_count > 0 && strcmp(options->trace, "-") == 0 &&
        strcmp(options->inputs[0], "-") == 0)
        return text_fail(error, "the board and the trace cannot both come from standard input");
    return true;
}

void match_note_if_unsolvable(const Board *start, const Board *goal) {
    if (!parity_can_reach(start, goal)) {
        console_message("note: the board %s cannot reach the goal %s, so no search finds it; "
                        "--goal chooses another",
                        board_text(start).text, board_text(goal).text);
    }
}

static bool read_results(const Options *options, CountTable *table, Text *error) {
    Input input;
    if (!input_open_file(&input, options->results, error))
        return false;
    int line = 0;
    Text problem;
    bool is_read = count_table_read(table, input.text, input.length, options->size, &options->goal,
                                    &line, &problem);
    if (!is_read)
        *error = text_of("--results: %s", input_complaint(&input, line, &problem).text);
    input_close(&input);
    for (int i = 0; is_read && i < table->count; i++)
        is_read = options_check_goal(options, &table->rows[i].goal, error);
    return is_read;
}

static bool read_counts(const Options *options, CountTable *table, Text *error) {
    if (options->results)
        return read_results(options, table, error);
    Puzzle puzzle;
    if (!puzzles_read_only(options, "match", &puzzle, error))
        return false;
    table->count = 1;
    table->rows[0] = (CountRow){puzzle.start, puzzle.goal, options->counts};
    return true;
}

ExitCode match_run(const Options *options) {
    Text error;
    if (!check_usage(options, &error))
        return console_refuse(&error);
    Question question = {.config = *options_search(options, 0),
                         .fixed_rules = rules_given(options)};
    if (options->trace)
        return match_trace_run(options, question);
    CountTable table;
    if (!read_counts(options, &table, &error))
        return console_refuse(&error);
    for (int i = 0; i < table.count; i++)
        match_note_if_unsolvable(&table.rows[i].start, &table.rows[i].goal);
    question.start = table.rows[0].start;
    question.goal = table.rows[0].goal;
    return match_count_run(options, &question, &table);
}
