/* Draws boards at an exact distance from the goal. Where the space can be enumerated, they are a
 * uniform sample of all at that distance. Elsewhere they are the ends of random walks, and IDA*
 * proves the distance of each. */
#include "study/sample.h"

#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/shuffle.h"

#include <stdlib.h>

enum {
    /* So many known boards in a row mean that hardly any others are left. */
    MOST_REPEATS = 200,
    /* For all the proofs of one board: a few seconds. */
    PROOF_EXPANSIONS = 30000000,
};

bool sampler_open(Sampler *sampler, const Board *goal, const Sampling *sampling,
                  CancelToken cancel) {
    *sampler = (Sampler){.goal = *goal, .sampling = *sampling};
    sampler->boards = calloc(sampling->boards, sizeof *sampler->boards);
    if (sampler->boards && (!space_is_enumerable(goal->size) ||
                            distances_measure_until(&sampler->from_goal, goal, cancel)))
        return true;
    sampler_close(sampler);
    return false;
}

void sampler_close(Sampler *sampler) {
    distances_free(&sampler->from_goal);
    free(sampler->boards);
    sampler->boards = NULL;
}

uint32_t sampler_longest(const Sampler *sampler) {
    return sampler->from_goal.by_rank ? (uint32_t)sampler->from_goal.farthest : STUDY_MAX_LENGTH;
}

/* Knuth's selection sampling: each board is taken with the odds of wanted to left. */
static void draw_from_list(Sampler *sampler, uint32_t length, Random *random) {
    const Distances *from_goal = &sampler->from_goal;
    uint32_t left = from_goal->count_at[length];
    for (Rank rank = 0; left > 0 && sampler->count < sampler->sampling.boards; rank++) {
        if (from_goal->by_rank[rank] == length &&
            random_below(random, left--) < sampler->sampling.boards - sampler->count)
            sampler->boards[sampler->count++] = space_board(&from_goal->space, rank);
    }
}

/* A walk that ends too near goes on by the moves that it lacks, and so can never end too far. */
static SearchStatus walk_to_distance(const Board *goal, uint32_t length, Random *random,
                                     CancelToken cancel, Board *board) {
    const SearchObserver observer = {.cancel = cancel};
    SearchConfig prover = config_default();
    prover.algorithm = algorithm_named("idastar");
    prover.heuristic = heuristic_named("conflict");
    prover.limits.expansions = PROOF_EXPANSIONS;
    *board = *goal;
    Move last = MOVE_NONE;
    for (size_t distance = 0; distance < length;) {
        for (; distance < length; distance++)
            last = shuffle_step(board, last, random);
        SearchResult proof = search_run(&prover, board, goal, &observer);
        distance = proof.path.length;
        prover.limits.expansions -= proof.counters.expanded;
        search_result_free(&proof);
        if (proof.status != SEARCH_SOLVED)
            return proof.status;
    }
    return SEARCH_SOLVED;
}

static bool is_dealt(const Sampler *sampler, const Board *board) {
    for (uint32_t i = 0; i < sampler->count; i++) {
        if (board_equal(&sampler->boards[i], board))
            return true;
    }
    return false;
}

/* A board that is too hard to prove ends the deal: passing over it would quietly fill the sample
 * with easy ones. */
static bool draw_by_walking(Sampler *sampler, uint32_t length, Random *random, CancelToken cancel) {
    for (int repeats = 0; repeats < MOST_REPEATS && sampler->count < sampler->sampling.boards;) {
        if (cancel_requested(cancel))
            return false;
        Board board;
        const SearchStatus status =
            walk_to_distance(&sampler->goal, length, random, cancel, &board);
        if (status != SEARCH_SOLVED)
            return status != SEARCH_CANCELLED;
        repeats = is_dealt(sampler, &board) ? repeats + 1 : 0;
        if (repeats == 0)
            sampler->boards[sampler->count++] = board;
    }
    return true;
}

bool sampler_deal(Sampler *sampler, uint32_t length, CancelToken cancel) {
    Random random = random_seeded(mix_bits(mix_bits(sampler->sampling.seed) + length));
    sampler->count = 0;
    if (!sampler->from_goal.by_rank)
        return draw_by_walking(sampler, length, &random, cancel);
    draw_from_list(sampler, length, &random);
    return true;
}
