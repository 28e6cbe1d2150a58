/* tilescope compare: runs several searches on each board and prints a table with a row, or lane,
 * for each. The best figure in each column gets a star. */
#include "cli/output/progress.h"
#include "cli/output/report.h"
#include "cli/output/result.h"
#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/space.h"
#include "tilescope/search/cost_wording.h"
#include "tilescope/search/timing.h"
#include "tilescope/search/wording.h"

#include <math.h>
#include <string.h>

typedef struct {
    Outcome lanes[MAX_SEARCHES];
    int lane_count;
    bool knows_shortest;
    size_t shortest; /* in moves */
    bool knows_cheapest;
    PathCost cheapest;
} Comparison;

typedef enum {
    COLUMN_MOVES,
    COLUMN_COST, /* only where moves have prices */
    COLUMN_EXPANDED,
    COLUMN_GENERATED,
    COLUMN_FRONTIER,
    COLUMN_STORED,
    COLUMN_MEMORY,
    COLUMN_TIME,
    COLUMN_COUNT,
} ComparisonColumn;

typedef struct {
    double value; /* the lower the better */
    Text shown;
    bool is_best;
} ComparisonCell;

typedef struct {
    Text title;
    bool is_solved;
    ComparisonCell cells[COLUMN_COUNT];
} ComparisonRow;

/* The first row is the header. */
typedef struct {
    ComparisonRow rows[1 + MAX_SEARCHES];
    int row_count;
    bool has_costs;
} ComparisonTable;

/* ---- Filling the table ---- */

static ComparisonRow header_row(void) {
    static const char *const titles[COLUMN_COUNT] = {
        [COLUMN_MOVES] = "Moves",
        [COLUMN_COST] = "Cost",
        [COLUMN_EXPANDED] = "Expanded",
        [COLUMN_GENERATED] = "Generated",
        [COLUMN_FRONTIER] = "Peak frontier",
        [COLUMN_STORED] = "Peak held",
        [COLUMN_MEMORY] = "Memory",
        [COLUMN_TIME] = "Time",
    };
    ComparisonRow row = {.title = text_of("Search")};
    for (ComparisonColumn column = COLUMN_MOVES; column < COLUMN_COUNT; column++)
        row.cells[column].shown = text_of("%s", titles[column]);
    return row;
}

static ComparisonCell cell_of(double value, Figure shown) {
    return (ComparisonCell){.value = value, .shown = text_of("%s", shown.text)};
}

static ComparisonCell count_cell(uint64_t count) {
    return cell_of((double)count, figure_count(count));
}

static ComparisonCell moves_cell(const Comparison *comparison, const SearchResult *result) {
    if (result->status != SEARCH_SOLVED)
        return (ComparisonCell){.shown = text_of("%s", search_status_name(result->status))};
    const size_t length = result->path.length;
    ComparisonCell cell = count_cell(length);
    if (comparison->knows_shortest && length > comparison->shortest)
        text_append(&cell.shown, " (+%s)", figure_count(length - comparison->shortest).text);
    return cell;
}

static ComparisonCell cost_cell(const Comparison *comparison, const SearchResult *result) {
    if (result->status != SEARCH_SOLVED)
        return (ComparisonCell){.shown = text_of("-")};
    ComparisonCell cell = count_cell(result->cost);
    if (comparison->knows_cheapest && result->cost > comparison->cheapest)
        text_append(&cell.shown, " (+%s)", figure_count(result->cost - comparison->cheapest).text);
    return cell;
}

static ComparisonRow lane_row(const Comparison *comparison, const Outcome *lane) {
    const SearchCounters *counters = &lane->result.counters;
    ComparisonRow row = {.title = config_text(&lane->config),
                         .is_solved = lane->result.status == SEARCH_SOLVED};
    row.cells[COLUMN_MOVES] = moves_cell(comparison, &lane->result);
    row.cells[COLUMN_COST] = cost_cell(comparison, &lane->result);
    row.cells[COLUMN_EXPANDED] = count_cell(counters->expanded);
    row.cells[COLUMN_GENERATED] = count_cell(counters->generated);
    row.cells[COLUMN_FRONTIER] = count_cell(counters->max_frontier);
    row.cells[COLUMN_STORED] = count_cell(counters->max_stored);
    row.cells[COLUMN_MEMORY] =
        cell_of((double)counters->peak_bytes, figure_bytes(counters->peak_bytes));
    row.cells[COLUMN_TIME] = cell_of(counters->seconds, figure_seconds(counters->seconds));
    return row;
}

/* Giving up early is cheap, so only solutions compete. Figures that read the same are a tie. */
static void mark_best(ComparisonTable *table, ComparisonColumn column) {
    const ComparisonCell *best = NULL;
    for (int i = 0; i < table->row_count; i++) {
        const ComparisonCell *cell = &table->rows[i].cells[column];
        if (table->rows[i].is_solved && (!best || cell->value < best->value))
            best = cell;
    }
    for (int i = 0; best && i < table->row_count; i++) {
        ComparisonCell *cell = &table->rows[i].cells[column];
        cell->is_best = table->rows[i].is_solved && strcmp(cell->shown.text, best->shown.text) == 0;
    }
}

static bool has_winners(const Comparison *comparison) {
    bool has_solution = false;
    for (int i = 0; i < comparison->lane_count; i++)
        has_solution |= comparison->lanes[i].result.status == SEARCH_SOLVED;
    return has_solution && comparison->lane_count > 1;
}

static void fill_table(ComparisonTable *table, const Comparison *comparison) {
    table->has_costs = !costs_are_unit(&comparison->lanes[0].config.costs);
    table->rows[0] = header_row();
    table->row_count = 1 + comparison->lane_count;
    for (int i = 0; i < comparison->lane_count; i++)
        table->rows[1 + i] = lane_row(comparison, &comparison->lanes[i]);
    /* Bytes say more of this program than of the algorithm, so the nodes held compete instead. */
    for (ComparisonColumn column = COLUMN_MOVES; column < COLUMN_COUNT; column++) {
        if (has_winners(comparison) && column != COLUMN_MEMORY)
            mark_best(table, column);
    }
}

/* ---- Printing ---- */

static int title_width(const ComparisonTable *table) {
    int width = 0;
    for (int i = 0; i < table->row_count; i++)
        width = max_int(width, (int)strlen(table->rows[i].title.text));
    return width;
}

static int column_width(const ComparisonTable *table, ComparisonColumn column) {
    int width = 0;
    for (int i = 0; i < table->row_count; i++)
        width = max_int(width, (int)strlen(table->rows[i].cells[column].shown.text));
    return width;
}

/* A mark hangs in the gap after its figure, so that the digits stay in line. */
static void print_row(const ComparisonTable *table, const ComparisonRow *row) {
    console_print("  %-*s  ", title_width(table), row->title.text);
    for (ComparisonColumn column = COLUMN_MOVES; column < COLUMN_COUNT; column++) {
        const ComparisonCell *cell = &row->cells[column];
        if (column == COLUMN_COST && !table->has_costs)
            continue;
        console_print("%*s%s", column_width(table, column), cell->shown.text,
                      cell->is_best ? "*" : "");
        if (column + 1 < COLUMN_COUNT)
            console_print("%s", cell->is_best ? " " : "  ");
    }
    console_print("\n");
}

static void print_reason(const Outcome *lane) {
    const Text advice = result_advice(lane);
    console_print("\n%s: %s\n", config_text(&lane->config).text, lane->result.reason.text);
    if (advice.text[0])
        console_print("%s\n", advice.text);
}

static void print_memory_note(const Comparison *comparison) {
    const SearchConfig *storing = NULL;
    bool has_textbook_lane = false;
    for (int i = comparison->lane_count - 1; i >= 0; i--) {
        const SearchConfig *config = &comparison->lanes[i].config;
        if (config_is_depth_first_storing_boards(config))
            storing = config;
        else
            has_textbook_lane |= algorithm_is_bounded(config->algorithm);
    }
    if (!storing)
        return;
    console_print("\n%s %s.\n", config_name(storing, NAME_USUAL).text,
                  config_keeping_words(storing));
    if (!has_textbook_lane)
        console_print("For one that keeps only its path, add -a dls --depth-limit N.\n");
}

/* Prints the board, the table, and why any lane has no solution. There is at least one lane. */
static void print_comparison(const Comparison *comparison) {
    ComparisonTable table;
    fill_table(&table, comparison);
    report_puzzle(comparison->lanes[0].puzzle);
    if (table.has_costs)
        report_row("Costs", costs_sentence(&comparison->lanes[0].config.costs).text);
    if (comparison->knows_shortest)
        report_row("Shortest", text_counted(comparison->shortest, "move").text);
    if (comparison->knows_cheapest)
        report_row("Cheapest", text_of("cost %s", figure_count(comparison->cheapest).text).text);
    console_print("\n");
    for (int i = 0; i < table.row_count; i++)
        print_row(&table, &table.rows[i]);
    if (has_winners(comparison))
        console_print("\n  * the best among the searches that found a solution\n");
    print_memory_note(comparison);
    for (int i = 0; i < comparison->lane_count; i++) {
        if (comparison->lanes[i].result.status != SEARCH_SOLVED)
            print_reason(&comparison->lanes[i]);
    }
}

/* ---- The command ---- */

typedef struct {
    const Options *options;
    bool has_printed;
} CompareCommand;

/* The table stars the best time, so a short search is timed as in the window. */
static void keep_least_time(Outcome *lane) {
    const SearchObserver observer = {.cancel = console_cancel_token()};
    SearchCounters *first = &lane->result.counters;
    for (int runs = 1; lane->result.status == SEARCH_SOLVED && !lane->config.is_fast &&
                       timing_wants_another_run(runs, first->seconds);
         runs++) {
        SearchResult again =
            search_run(&lane->config, &lane->puzzle->start, &lane->puzzle->goal, &observer);
        if (again.status == SEARCH_SOLVED)
            first->seconds = fmin(first->seconds, again.counters.seconds);
        search_result_free(&again);
    }
}

/* One after another, so that none has its time or memory spoilt by the others. The first always
 * runs: after an interrupt it ends at once, and says so. */
static void run_lanes(Comparison *comparison, const Options *options, const Puzzle *puzzle) {
    do {
        const SearchConfig config = config_for_puzzle(
            options_search(options, comparison->lane_count), &puzzle->start, &puzzle->goal);
        comparison->lanes[comparison->lane_count++] = (Outcome){
            puzzle, config, progress_run_search(&config, puzzle, options->progress_every)};
        keep_least_time(&comparison->lanes[comparison->lane_count - 1]);
    } while (comparison->lane_count < options_search_count(options) && !console_should_stop());
}

/* From a lane that guarantees it, or else by enumerating the space if it is small. */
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

static bool find_cheapest(const Comparison *comparison, const Puzzle *puzzle, PathCost *cost) {
    const Costs *costs = &comparison->lanes[0].config.costs;
    if (costs_are_unit(costs))
        return false;
    for (int i = 0; i < comparison->lane_count; i++) {
        if (comparison->lanes[i].result.cheapest) {
            *cost = comparison->lanes[i].result.cost;
            return true;
        }
    }
    TrueCosts table;
    if (!space_is_enumerable(puzzle->goal.size) ||
        !true_costs_measure(&table, &puzzle->goal, costs, console_cancel_token()))
        return false;
    const int least = true_cost_of(&table, &puzzle->start);
    true_costs_free(&table);
    *cost = (PathCost)max_int(least, 0);
    return least >= 0;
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
    comparison->knows_cheapest = find_cheapest(comparison, puzzle, &comparison->cheapest);
    print_comparison(comparison);
}

static ExitCode compare_puzzle(void *context, const Puzzle *puzzle) {
    CompareCommand *command = context;
    Comparison comparison = {0};
    run_lanes(&comparison, command->options, puzzle);
    if (command->has_printed)
        console_print("\n");
    command->has_printed = true;
    print_results(&comparison, command->options, puzzle);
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
    CompareCommand command = {.options = options};
    return puzzles_for_each(options, compare_puzzle, &command);
}
