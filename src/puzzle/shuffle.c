/* Three ways to make a random solvable board: a random walk from the goal, a Fisher-Yates
 * shuffle whose parity is then corrected, and a draw from all boards at one exact distance. */
#include "tilescope/puzzle/shuffle.h"

#include "tilescope/puzzle/parity.h"

Move shuffle_step(Board *board, Move last, Random *random) {
    Move choices[MOVE_COUNT] = {MOVE_NONE};
    uint32_t count = 0;
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        if (move_opposite(move) != last &&
            size_neighbour(board->size, board->blank, move) != NO_CELL)
            choices[count++] = move;
    }
    const Move chosen = choices[random_below(random, count)];
    board_move(board, chosen);
    return chosen;
}

Board shuffle_walk(const Board *goal, uint32_t moves, Random *random) {
    Board board = *goal;
    Move last = MOVE_NONE;
    for (uint32_t i = 0; i < moves; i++)
        last = shuffle_step(&board, last, random);
    return board;
}

Board shuffle_uniform(const Board *goal, Random *random) {
    uint8_t tiles[MAX_CELLS] = {BLANK};
    for (int cell = 1; cell < size_cells(goal->size); cell++) {
        const uint32_t other = random_below(random, cell + 1);
        tiles[cell] = tiles[other];
        tiles[other] = (uint8_t)cell;
    }
    Board board = board_from_tiles(goal->size, tiles);
    /* The flip pairs each unsolvable board with one solvable board, so the odds stay even. */
    if (!parity_can_reach(&board, goal))
        parity_flip(&board);
    return board;
}

static bool check_distance(const Distances *from_goal, uint32_t distance, Text *error) {
    if (distance <= (uint32_t)from_goal->farthest)
        return true;
    return text_fail(error, "no %dx%d board is %u moves from this goal; the farthest is %d",
                     from_goal->space.size.columns, from_goal->space.size.rows, distance,
                     from_goal->farthest);
}

static Board pick_at_distance(const Distances *from_goal, uint32_t distance, Random *random) {
    uint32_t to_skip = random_below(random, from_goal->count_at[distance]);
    Rank rank = 0;
    while (from_goal->by_rank[rank] != distance || to_skip-- > 0)
        rank++;
    return space_board(&from_goal->space, rank);
}

bool shuffle_at_distance(const Distances *from_goal, uint32_t distance, Random *random,
                         Board *board, Text *error) {
    if (!check_distance(from_goal, distance, error))
        return false;
    *board = pick_at_distance(from_goal, distance, random);
    return true;
}

bool dealer_open(Dealer *dealer, const ShuffleSpec *spec, const Board *goal, Text *error) {
    *dealer = (Dealer){.spec = *spec, .goal = *goal};
    if (spec->kind != SHUFFLE_DISTANCE)
        return true;
    if (!space_is_enumerable(goal->size)) {
        return text_fail(error, "an exact distance needs a board of at most %d cells; %dx%d has %d",
                         SPACE_MAX_CELLS, goal->size.columns, goal->size.rows,
                         size_cells(goal->size));
    }
    if (!distances_measure(&dealer->from_goal, goal))
        return text_fail(error, "there is not enough memory to list the boards");
    if (check_distance(&dealer->from_goal, spec->distance, error))
        return true;
    dealer_close(dealer);
    return false;
}

Board dealer_deal(const Dealer *dealer, Random *random) {
    switch (dealer->spec.kind) {
    case SHUFFLE_UNIFORM:
        return shuffle_uniform(&dealer->goal, random);
    case SHUFFLE_DISTANCE:
        return pick_at_distance(&dealer->from_goal, dealer->spec.distance, random);
    case SHUFFLE_WALK:
        break;
    }
    return shuffle_walk(&dealer->goal, dealer->spec.walk, random);
}

void dealer_close(Dealer *dealer) {
    distances_free(&dealer->from_goal);
}
