/* `auto` stands for whatever suits the size: A* up to 10 cells, and the parallel IDA* with
 * pattern databases up to 16. Both find a shortest path. Where moves have prices, the first finds a
 * cheapest path instead.
 *
 * Beyond 16 cells a shortest path is usually out of reach, so it runs several algorithms within
 * three seconds. It takes the row-by-row solution, shortens it by beam searches of growing
 * width, and, where that looks possible in the time, runs IDA* to prove that no solution is
 * shorter. */
#include "search/ending.h"

#include "search/algorithms/anytime_beam.h"
#include "search/pseudocode.h"
#include "tilescope/base/platform.h"
#include "tilescope/puzzle/parity.h"
#include "tilescope/puzzle/rows.h"

#include <math.h>

/* All counted from the start of the search. */
static const double SECONDS_FOR_EASY_PROOF = 0.15;
static const double SECONDS_BEFORE_HARD_PROOF = 0.5;
static const double SECONDS_IN_ALL = 3;

enum { FIRST_WIDTH = 64, WIDEST = 1 << 20 };

typedef struct {
    Search *search;
    double began;
    double deadline; /* of the present part */
    Path best;
    double least; /* no solution is shorter */
    uint32_t width;
    double beam_seconds; /* that the last one took */

    Search *proof; /* while one is under way */
    SearchCounters before_proof;
} Attempt;

/* The lengths of all solutions are odd or all are even, so none can be just one move shorter. */
static bool is_proven(const Attempt *attempt) {
    return attempt->least + 1 >= (double)attempt->best.length;
}

static double elapsed(const Attempt *attempt) {
    return platform_seconds() - attempt->began;
}

static void follow_proof(Attempt *attempt) {
    const SearchCounters *proof = search_counters(attempt->proof);
    SearchCounters *counters = &attempt->search->counters;
    counters->popped = counters->expanded = attempt->before_proof.expanded + proof->expanded;
    counters->generated = attempt->before_proof.generated + proof->generated;
    counters->frontier = proof->frontier;
    counters->max_frontier = max_u64(counters->max_frontier, proof->max_frontier);
    counters->max_depth = max_u32(counters->max_depth, proof->max_depth);
    counters->stored = proof->stored;
    counters->max_stored = max_u64(counters->max_stored, proof->max_stored);
    counters->peak_bytes = max_u64(counters->peak_bytes, counters->bytes = proof->bytes);
    if (proof->round > 0 && proof->bound > attempt->least)
        counters->bound = attempt->least = proof->bound;
}

/* A limit on time or on expansions only cuts the improving short: there is a solution already. */
static bool must_stop(void *context) {
    Attempt *attempt = context;
    Search *search = attempt->search;
    const Plan *plan = &search->plan;
    if (attempt->proof)
        follow_proof(attempt);
    if (cancel_requested(plan->observer.cancel))
        ending_cancelled(search);
    return search->status != SEARCH_RUNNING || is_proven(attempt) ||
           search->counters.expanded >= plan->config.limits.expansions ||
           elapsed(attempt) >= fmin(attempt->deadline, plan->config.limits.seconds);
}

static void adopt(Attempt *attempt, Path path) {
    path_free(&attempt->best);
    attempt->best = path;
    attempt->search->counters.best_length = path.length;
}

static void try_proof(Attempt *attempt, const Heuristic *heuristic, double deadline) {
    const Plan *plan = &attempt->search->plan;
    attempt->deadline = deadline;
    if (must_stop(attempt))
        return;
    SearchConfig config = plan->config;
    config.algorithm = algorithm_named("idastar");
    config.heuristic = heuristic;
    config.limits.seconds = INFINITY;
    config.limits.expansions -= attempt->search->counters.expanded;
    attempt->before_proof = attempt->search->counters;
    attempt->proof = search_create(&config, &plan->start, &plan->goal,
                                   &(SearchObserver){.cancel = {must_stop, attempt}});
    if (!attempt->proof)
        return;
    search_advance(attempt->proof, SEARCH_TO_THE_END);
    follow_proof(attempt);
    const SearchResult result = search_take_result(attempt->proof);
    if (result.status == SEARCH_SOLVED) {
        adopt(attempt, result.path);
        attempt->search->counters.bound = attempt->least = (double)result.path.length;
    }
    search_destroy(attempt->proof);
    attempt->proof = NULL;
}

/* Each beam is as much wider than the last as the time left allows, up to four times. */
static void try_beams(Attempt *attempt, double deadline) {
    Search *search = attempt->search;
    attempt->deadline = deadline;
    while (!must_stop(attempt)) {
        const double began = elapsed(attempt);
        const double left = fmin(deadline, search->plan.config.limits.seconds) - began;
        const double growth = fmin(4, 0.7 * left / fmax(attempt->beam_seconds, 1e-6));
        if (growth < 1.2 || attempt->width * growth > WIDEST)
            return;
        attempt->width = (uint32_t)(attempt->width * growth);
        const AnytimeBeamRequest request = {&search->plan.start,
                                            &search->plan.goal,
                                            attempt->width,
                                            attempt->best.length,
                                            search->plan.config.limits.expansions,
                                            &search->budget,
                                            &search->counters,
                                            {must_stop, attempt}};
        Path path;
        if (anytime_beam_find(&request, &path))
            adopt(attempt, path);
        attempt->beam_seconds = elapsed(attempt) - began;
    }
}

/* Twenty times as long takes IDA* two rounds further, and tables several more. The best so far may
 * itself be a fifth too long. */
static bool is_proof_in_reach(const Attempt *attempt, bool has_tables) {
    return attempt->least + (has_tables ? 14 : 6) >= 0.8 * (double)attempt->best.length;
}

static void improve(Attempt *attempt) {
    const Heuristic *conflict = heuristic_named("conflict");
    const Heuristic *pdb = heuristic_named("pdb");
    const bool has_tables = !heuristic_why_not(pdb, &attempt->search->plan.goal);
    try_proof(attempt, conflict, SECONDS_FOR_EASY_PROOF);
    try_beams(attempt, SECONDS_BEFORE_HARD_PROOF);
    if (is_proof_in_reach(attempt, has_tables))
        try_proof(attempt, has_tables ? pdb : conflict, SECONDS_IN_ALL);
    try_beams(attempt, SECONDS_IN_ALL);
}

static void solve_large_board(Search *search) {
    const Plan *plan = &search->plan;
    Attempt attempt = {.search = search, .began = platform_seconds(), .width = FIRST_WIDTH / 4};
    assert(parity_can_reach(&plan->start, &plan->goal));
    if (!rows_solve(&plan->start, &plan->goal, &attempt.best)) {
        ending_memory_refused(search);
    } else {
        search->counters.best_length = attempt.best.length;
        improve(&attempt);
        search->counters.max_depth =
            (uint32_t)max_u64(search->counters.max_depth, attempt.best.length);
        ending_solved_without_nodes(search, attempt.best, is_proven(&attempt));
    }
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    (void)config;
    code_write(code, LINE_START, 0, "best ← the row-by-row solution");
    code_write(code, LINE_LOOP, 0, "while there is time:");
    code_write(code, LINE_SELECT, 1, "search with a wider beam");
    code_write(code, LINE_PUSH, 1, "if that is shorter: best ← it");
    code_write(code, LINE_ROUND, 0, "if a proof looks in reach: run IDA*");
    code_write(code, LINE_GOAL, 0, "answer with the shortest found");
}

const Algorithm algorithm_auto = {
    .name = "auto",
    .title = "Auto",
    .summary = "It uses whatever is quickest for the size.",
    .family = FAMILY_INFORMED,
    .kind = KIND_PORTFOLIO,
    .hue = HUE_MINT,
    .frontier = FRONTIER_STACK,
    .default_duplicates = DUPLICATES_PARENT,
    .solve = solve_large_board,
    .write_code = write_code,
};

SearchConfig config_for_size(const SearchConfig *config, BoardSize size) {
    if (config->algorithm != &algorithm_auto)
        return *config;
    SearchConfig chosen = config_default();
    chosen.costs = config->costs;
    chosen.check_parity = config->check_parity;
    chosen.skips_fast_paths = config->skips_fast_paths;
    chosen.threads = config->threads;
    chosen.limits = config->limits;
    chosen.ignores_costs = chosen.is_fast = !space_is_enumerable(size);
    if (size_cells(size) > PACKED_MAX_CELLS) {
        chosen.algorithm = &algorithm_auto;
    } else if (chosen.is_fast) {
        chosen.algorithm = algorithm_named("idastar");
        chosen.heuristic = heuristic_named("pdb");
    } else if (!costs_are_unit(&config->costs)) {
        chosen.heuristic = heuristic_named("manhattan-cost");
    }
    return chosen;
}

SearchConfig config_for_puzzle(const SearchConfig *config, const Board *start, const Board *goal) {
    SearchConfig chosen = config_for_size(config, start->size);
    if (config->algorithm == &algorithm_auto && chosen.is_fast && !config->check_parity &&
        !parity_can_reach(start, goal)) {
        chosen.algorithm = algorithm_named("rows");
        chosen.is_fast = false;
    }
    return chosen;
}

SearchConfig config_to_watch(const SearchConfig *config, BoardSize size) {
    SearchConfig chosen = config_for_size(config, size);
    if (chosen.algorithm == &algorithm_auto)
        chosen.algorithm = algorithm_named("rows");
    chosen.is_fast = false;
    return chosen;
}
