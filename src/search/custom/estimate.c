#include "search/custom/estimate.h"

#include "search/custom/script.h"
#include "search/custom/values.h"

#include <math.h>
#include <stdlib.h>

struct CustomEstimator {
    Board goal;
    const Values *values; /* NULL unless the space is enumerable */
    unsigned goal_parity;
    uint8_t cell_parity[SPACE_MAX_CELLS]; /* of its row plus its column */
    Script *script;
    Text failure;
};

typedef struct {
    Packed packed;
    int blank;
    unsigned parity; /* of the inversions and the blank's cell together, which no move changes */
} Summary;

/* Bit t of `odd` says whether an odd number of tiles greater than t has come so far. */
static ALWAYS_INLINE Summary summarise(const CustomEstimator *custom, const uint8_t *tiles,
                                       int cells) {
    Summary summary = {0};
    unsigned odd = 0;
    for (int cell = 0; cell < cells; cell++) {
        summary.packed |= (Packed)tiles[cell] << (4 * cell);
        summary.parity ^= odd >> tiles[cell];
        odd ^= (1U << tiles[cell]) - 1;
    }
    summary.blank = packed_blank(summary.packed);
    summary.parity = (summary.parity ^ custom->cell_parity[summary.blank]) & 1U;
    return summary;
}

static TablesOutcome open_values(Estimator *estimator, const Board *goal,
                                 const TableRequest *request) {
    CustomEstimator *custom = estimator->custom;
    const int cells = size_cells(goal->size);
    for (int cell = 0; cell < cells; cell++)
        custom->cell_parity[cell] = (uint8_t)(cell_distance(goal->size, 0, cell) % 2);
    custom->goal_parity = summarise(custom, goal->tiles, cells).parity;
    const TablesOutcome outcome =
        values_acquire(&custom->values, estimator->heuristic->custom, &estimator->costs, goal,
                       request, &estimator->failure);
    if (outcome == TABLES_READY)
        estimator->heuristic = custom->values->checked;
    return outcome;
}

TablesOutcome custom_prepare(Estimator *estimator, const Board *goal, const TableRequest *request) {
    const CustomSource *source = estimator->heuristic->custom;
    CustomEstimator *custom = estimator->custom = calloc(1, sizeof *custom);
    if (!custom)
        return TABLES_NO_MEMORY;
    custom->goal = *goal;
    estimator->heuristic = &source->variants[PROMISES_NOTHING][false];
    if (space_is_enumerable(goal->size))
        return open_values(estimator, goal, request);
    return script_open(&custom->script, source, &estimator->costs, goal, request,
                       &estimator->failure);
}

static TablesOutcome run_code(const Estimator *estimator, const Board *board, CancelToken cancel,
                              double *h, Text *error) {
    CustomEstimator *custom = estimator->custom;
    const TablesOutcome outcome =
        custom->script
            ? TABLES_READY
            : script_open(&custom->script, estimator->heuristic->custom, &estimator->costs,
                          &custom->goal, &(TableRequest){.cancel = cancel}, error);
    return outcome == TABLES_READY ? script_value(custom->script, board, cancel, h, error)
                                   : outcome;
}

/* A table has all the boards that can reach the goal, so it knows that this one cannot. */
static double value_by_code(const Estimator *estimator, const uint8_t *tiles) {
    CustomEstimator *custom = estimator->custom;
    CustomSource *source = estimator->heuristic->custom;
    if (source->kind == CUSTOM_TABLE)
        return INFINITY;
    const Board board = board_from_tiles(estimator->size, tiles);
    double h = 0;
    if (custom_failure(custom) ||
        run_code(estimator, &board, NO_CANCEL_TOKEN, &h, &custom->failure) == TABLES_READY)
        return h;
    if (!custom_failure(custom))
        source_fail(source, 0, &board, "there is not enough memory", &custom->failure);
    source_note_failure(source, &custom->failure);
    return 0;
}

double custom_value(const Estimator *estimator, const uint8_t *tiles) {
    const CustomEstimator *custom = estimator->custom;
    const Values *values = custom->values;
    if (!values)
        return value_by_code(estimator, tiles);
    const int cells = size_cells(estimator->size);
    const Summary board =
        cells == 9 ? summarise(custom, tiles, 9) : summarise(custom, tiles, cells);
    if (board.parity != custom->goal_parity)
        return value_by_code(estimator, tiles);
    return values_of(values, board.packed, board.blank);
}

unsigned custom_checked_value(const CustomEstimator *custom, Packed board, int blank) {
    return (unsigned)values_of(custom->values, board, blank);
}

void custom_close(CustomEstimator *custom) {
    if (!custom)
        return;
    values_release(custom->values);
    script_close(custom->script);
    free(custom);
}

bool custom_runs_code(const CustomEstimator *custom) {
    return custom && custom->script;
}

const char *custom_failure(const CustomEstimator *custom) {
    return custom && custom->failure.text[0] ? custom->failure.text : NULL;
}

/* Pattern databases that are yet to be built are left to the search, which shows its progress. */
bool heuristic_try(const Heuristic *heuristic, const Costs *costs, const Board *goal,
                   const Board *start, CancelToken cancel, Text *error) {
    if (!heuristic->custom)
        return true;
    Estimator estimator;
    estimator_open_as_requested(&estimator, heuristic, costs, goal,
                                &(TableRequest){.cancel = cancel, .never_builds = true});
    TablesOutcome outcome = estimator.outcome;
    *error = estimator.failure;
    double h = 0;
    if (custom_runs_code(estimator.custom))
        outcome = run_code(&estimator, goal, cancel, &h, error);
    if (custom_runs_code(estimator.custom) && outcome == TABLES_READY && start)
        outcome = run_code(&estimator, start, cancel, &h, error);
    estimator_close(&estimator);
    if (outcome == TABLES_CANCELLED)
        return text_fail(error, "the work on the heuristic was interrupted");
    if (outcome == TABLES_NO_MEMORY)
        return text_fail(error, "there is not enough memory for the heuristic");
    return outcome != TABLES_FAILED;
}
