/* tilescope compare: the searches of solve, gathered into a table for each board. */
#include "cli/output/comparison.h"
#include "cli/output/progress.h"
#include "tilescope/puzzle/space.h"

typedef struct {
    const Options *options;
    bool has_printed;
} Comparer;

/* One after another, so that none has its time or memory spoilt by the others. The first always
 * runs: after an interrupt it ends at once, and says so. */
static void run_lanes(Comparison *comparison, const Options *options, const Puzzle *puzzle) {
    do {
        const SearchConfig config =
            config_for_size(options_search(options, comparison->lane_count), puzzle->start.size);
        comparison->lanes[comparison->lane_count++] = (Outcome){
            puzzle, config, progress_run_search(&config, puzzle, options->progress_every)};
    } while (comparison->lane_count < options_search_count(options) && !console_should_stop());
}

/* From a lane that guarantees it, or else from listing the space if that can be done. */
static bool find_shortest(const Comparison *comparison, const Puzzle *puzzle, size_t *moves) {
    for (int i = 0; i < comparison->lane_count; i++) {
        if (comparison->lanes[i].result.shortest) {
            *moves = comparison->lanes[i].result.path.length;
            return true;
        }
    }
    Distances distances;
    if (!space_is_enumerable(puzzle->goal.size) ||
        !distances_measure_until(&distances, &puzzle->goal, console_cancel_token()))
        return false;
    const int distance = distances_of(&distances, &puzzle->start);
    distances_free(&distances);
    if (distance >= 0)
        *moves = (size_t)distance;
    return distance >= 0;
}

static bool all_were_ruled_out(const Comparison *comparison) {
    for (int i = 0; i < comparison->lane_count; i++) {
        if (!result_was_ruled_out(&comparison->lanes[i]))
            return false;
    }
    return true;
}

static void print_results(Comparison *comparison, const Options *options, const Puzzle *puzzle) {
    if (all_were_ruled_out(comparison)) { /* a table of zeros would only hide the answer */
        result_print_text(&comparison->lanes[0], options);
        return;
    }
    comparison->knows_shortest = find_shortest(comparison, puzzle, &comparison->shortest);
    comparison_print(comparison);
}

static ExitCode compare_puzzle(void *context, const Puzzle *puzzle) {
    Comparer *comparer = context;
    Comparison comparison = {0};
    run_lanes(&comparison, comparer->options, puzzle);
    if (comparer->has_printed)
        console_print("\n");
    comparer->has_printed = true;
    print_results(&comparison, comparer->options, puzzle);
    console_flush(); /* the next board may take hours */
    ExitCode code = CODE_DONE;
    for (int i = 0; i < comparison.lane_count; i++) {
        if (comparison.lanes[i].result.status != SEARCH_SOLVED)
            code = CODE_NO_SOLUTION;
        search_result_free(&comparison.lanes[i].result);
    }
    return code;
}

/* For programs a lane is just a result, and solve prints those in order. */
ExitCode compare_run(const Options *options) {
    if (options->format != FORMAT_TEXT)
        return solve_run(options);
    Comparer comparer = {.options = options};
    return puzzles_for_each(options, compare_puzzle, &comparer);
}
