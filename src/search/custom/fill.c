/* Works out a custom heuristic on every board of a space, and checks what it can promise. */
#include "search/custom/script.h"
#include "search/custom/values.h"

#include <math.h>
#include <stdlib.h>

enum { BOARDS_BETWEEN_POLLS = 1024 };

/* Sums of square roots are off by about 1e-15. Costs are whole, so this much changes no path. */
static const double ROUNDING = 1e-9;

static bool is_interrupted(Rank rank, CancelToken cancel) {
    return rank % BOARDS_BETWEEN_POLLS == 0 && cancel_requested(cancel);
}

/* The goal comes first, since a mistake is easiest to follow on it. */
static TablesOutcome run_script(Values *values, const TableRequest *request, Text *error) {
    const TableRequest for_terms = {.cancel = request->cancel, .threads = request->threads};
    const Rank first = space_rank(&values->space, &values->goal);
    Script *script = NULL;
    TablesOutcome outcome =
        script_open(&script, values->source, &values->costs, &values->goal, &for_terms, error);
    for (Rank i = 0; i < values->space.count && outcome == TABLES_READY; i++) {
        const Rank rank = (first + i) % values->space.count;
        const Board board = space_board(&values->space, rank);
        outcome = is_interrupted(i, request->cancel) ? TABLES_CANCELLED
                                                     : script_value(script, &board, request->cancel,
                                                                    &values->by_rank[rank], error);
    }
    script_close(script);
    return outcome;
}

static bool is_consistent_at(const Values *values, Rank rank) {
    const Board board = space_board(&values->space, rank);
    for (Move move = 0; move < MOVE_NONE; move++) {
        Board child = board;
        if (!board_move(&child, move))
            continue;
        const double fall =
            values->by_rank[rank] - values->by_rank[space_rank(&values->space, &child)];
        if (fall > move_cost(&values->costs, child.tiles[board.blank], move) + ROUNDING)
            return false;
    }
    return true;
}

static TablesOutcome check(Values *values, CancelToken cancel) {
    TrueCosts truth;
    if (!true_costs_measure(&truth, &values->goal, &values->costs, cancel))
        return cancel_requested(cancel) ? TABLES_CANCELLED : TABLES_NO_MEMORY;
    Promises promises = PROMISES_CONSISTENT;
    bool is_whole = true;
    Rank rank = 0;
    for (; rank < values->space.count && !is_interrupted(rank, cancel); rank++) {
        const double h = values->by_rank[rank];
        is_whole = is_whole && h == floor(h);
        if (h > truth.by_rank[rank] + ROUNDING)
            promises = PROMISES_NOTHING;
        else if (promises == PROMISES_CONSISTENT && !is_consistent_at(values, rank))
            promises = PROMISES_ADMISSIBLE;
    }
    true_costs_free(&truth);
    values->checked = &values->source->variants[promises][is_whole];
    return rank == values->space.count ? TABLES_READY : TABLES_CANCELLED;
}

/* Without memory for them, the doubles serve. */
static uint8_t *as_bytes(const Values *values) {
    uint8_t *bytes = malloc(values->space.count);
    for (Rank rank = 0; bytes && rank < values->space.count; rank++) {
        bytes[rank] = (uint8_t)fmin(values->by_rank[rank], UINT8_MAX);
        if (bytes[rank] != values->by_rank[rank]) {
            free(bytes);
            return NULL;
        }
    }
    return bytes;
}

TablesOutcome values_fill(Values *values, const TableRequest *request, Text *error) {
    values->by_rank = calloc(values->space.count, sizeof *values->by_rank);
    if (!values->by_rank)
        return TABLES_NO_MEMORY;
    const TablesOutcome outcome = values->source->kind == CUSTOM_TABLE
                                      ? values_read_table(values, request->cancel, error)
                                      : run_script(values, request, error);
    if (outcome != TABLES_READY)
        return outcome;
    values->bytes_by_rank = as_bytes(values);
    return check(values, request->cancel);
}
