#include "search/reference_heuristic.h"

#include "tilescope/pdb/pdb.h"

#include "support/plain.h"
#include "support/testing.h"
#include "tilescope/base/numbers.h"

typedef struct {
    int x;
    int y;
} Place;

/* The goal places, along one line, of the tiles that both stand and belong in it. */
typedef struct {
    int count;
    int places[MAX_SIDE];
} OwnTiles;

static Place place_of(const Board *board, uint8_t tile) {
    int cell = 0;
    while (board->tiles[cell] != tile)
        cell++;
    return (Place){cell % board->size.columns, cell / board->size.columns};
}

static bool are_in_order_without(const OwnTiles *line, unsigned leaving) {
    int last = -1;
    for (int i = 0; i < line->count; i++) {
        if (leaving & 1U << i)
            continue;
        if (line->places[i] < last)
            return false;
        last = line->places[i];
    }
    return true;
}

/* Tries every set of tiles. */
static int fewest_that_must_leave(const OwnTiles *line) {
    int fewest = line->count;
    for (unsigned leaving = 0; fewest > 0 && leaving < 1U << line->count; leaving++) {
        if (__builtin_popcount(leaving) < fewest && are_in_order_without(line, leaving))
            fewest = __builtin_popcount(leaving);
    }
    return fewest;
}

static int tiles_in_conflict(const Board *board, const Board *goal) {
    OwnTiles rows[MAX_SIDE] = {{0}};
    OwnTiles columns[MAX_SIDE] = {{0}};
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        if (board->tiles[cell] == BLANK)
            continue;
        const Place home = place_of(goal, board->tiles[cell]);
        if (home.y == cell / board->size.columns)
            rows[home.y].places[rows[home.y].count++] = home.x;
        if (home.x == cell % board->size.columns)
            columns[home.x].places[columns[home.x].count++] = home.y;
    }
    int leaving = 0;
    for (int line = 0; line < MAX_SIDE; line++)
        leaving += fewest_that_must_leave(&rows[line]) + fewest_that_must_leave(&columns[line]);
    return leaving;
}

static uint32_t price_of(const Costs *costs, int tile, Move move) {
    switch (costs->kind) {
    case COSTS_TILE_NUMBER:
        return tile;
    case COSTS_BY_DIRECTION:
        return costs->prices[move] ? costs->prices[move] : 1;
    case COSTS_BY_TILE:
        return costs->prices[tile] ? costs->prices[tile] : 1;
    default:
        return 1;
    }
}

uint32_t reference_price(const Costs *costs, const Board *board, Move move) {
    Board after = *board;
    assert_true(plain_move(&after, move));
    return price_of(costs, after.tiles[board->blank], move);
}

/* Bellman and Ford: every move is tried until none makes a board cheaper. */
int *reference_true_costs(const Costs *costs, const Board *goal) {
    int *cheapest = plain_distances(goal);
    if (costs->kind == COSTS_UNIT)
        return cheapest;
    const uint32_t count = plain_arrangement_count(goal->size);
    for (uint32_t number = 0; number < count; number++)
        cheapest[number] *= cheapest[number] > 0 ? MAX_MOVE_COST : 1;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t i = 0; i < count * MOVE_COUNT; i++) {
            const Board board = plain_arrangement(goal->size, i / MOVE_COUNT);
            const Move move = (Move)(i % MOVE_COUNT);
            Board next = board;
            if (cheapest[i / MOVE_COUNT] <= 0 || !plain_move(&next, move))
                continue;
            const int cost =
                (int)reference_price(costs, &board, move) + cheapest[plain_number_of(&next)];
            has_changed |= cost < cheapest[i / MOVE_COUNT];
            cheapest[i / MOVE_COUNT] = min_int(cost, cheapest[i / MOVE_COUNT]);
        }
    }
    return cheapest;
}

/* Measuring is slow, so the result is kept until the goal or the costs change. */
static double true_cost(const Costs *costs, const Board *board, const Board *goal) {
    static Board measured_goal;
    static Costs measured_costs;
    static int *cheapest;
    if (!cheapest || !plain_same(&measured_goal, goal) || !costs_equal(&measured_costs, costs)) {
        free(cheapest);
        cheapest = reference_true_costs(costs, goal);
        measured_goal = *goal;
        measured_costs = *costs;
    }
    const int cost = cheapest[plain_number_of(board)];
    return cost == PLAIN_UNREACHABLE ? (double)INFINITY : cost;
}

/* Plays the easier puzzle: the tile that belongs in the gap jumps there, or else any misplaced one.
 */
static int jumps_to_goal(Board board, const Board *goal) {
    int jumps = 0;
    for (; !plain_same(&board, goal); jumps++) {
        int cell = 0;
        while (board.blank == goal->blank ? board.tiles[cell] == goal->tiles[cell]
                                          : board.tiles[cell] != goal->tiles[board.blank])
            cell++;
        board.tiles[board.blank] = board.tiles[cell];
        board.tiles[cell] = BLANK;
        board.blank = (uint8_t)cell;
    }
    return jumps;
}

static int sequence_score(const Board *board) {
    static const int next_on_rim[] = {1, 2, 5, 0, 4, 8, 3, 6, 7};
    int score = 0;
    for (int cell = 0; cell < 9; cell++) {
        const int tile = board->tiles[cell];
        if (tile != BLANK && cell == 4)
            score += 1;
        else if (tile != BLANK && board->tiles[next_on_rim[cell]] != (tile == 8 ? 1 : tile + 1))
            score += 2;
    }
    return score;
}

/* No second opinion: too slow to have here. tests/pdb holds the tables against plain ones. */
static int detours_in_tables(const Board *board, const Board *goal) {
    Pdb pdb;
    assert_int_equal(pdb_open(&pdb, goal, &(TableRequest){0}), TABLES_READY);
    const int detours = pdb_detours(&pdb, board->tiles);
    pdb_close(&pdb);
    return detours;
}

static bool is(const char *name, const char *expected) {
    return strcmp(name, expected) == 0;
}

bool reference_heuristic_applies(const char *name, const Board *goal) {
    const BoardSize size = goal->size;
    if (is(name, "pdb"))
        return size.columns * size.rows <= 16 || (size.columns == 5 && size.rows == 5);
    if (is(name, "nilsson"))
        return is(board_text(goal).text, "1 2 3/8 0 4/7 6 5");
    return !is(name, "perfect") || size.columns * size.rows <= 10;
}

typedef struct {
    int misplaced;
    int manhattan;
    double euclidean;
    double priced;
} TileSums;

static TileSums sum_over_tiles(const Costs *costs, const Board *board, const Board *goal,
                               bool with_blank) {
    TileSums sums = {0};
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        const uint8_t tile = board->tiles[cell];
        if ((tile == BLANK && !with_blank) || tile == goal->tiles[cell])
            continue;
        const Place home = place_of(goal, tile);
        const Place at = place_of(board, tile);
        const int across = abs(at.x - home.x);
        const int down = abs(at.y - home.y);
        sums.misplaced++;
        sums.manhattan += across + down;
        sums.euclidean += sqrt(across * across + down * down);
        /* The blank goes to where the tile comes from. */
        sums.priced += across * price_of(costs, tile, at.x < home.x ? MOVE_LEFT : MOVE_RIGHT) +
                       down * price_of(costs, tile, at.y < home.y ? MOVE_UP : MOVE_DOWN);
    }
    return sums;
}

double reference_heuristic(const SearchConfig *config, const Board *board, const Board *goal) {
    const char *name = config->heuristic->name;
    const bool may_count_blank =
        is(name, "misplaced") || is(name, "euclidean") || is(name, "manhattan");
    const TileSums sums =
        sum_over_tiles(&config->costs, board, goal, config->counts_blank && may_count_blank);
    if (is(name, "misplaced"))
        return sums.misplaced;
    if (is(name, "euclidean"))
        return sums.euclidean;
    if (is(name, "manhattan"))
        return sums.manhattan;
    if (is(name, "manhattan-cost"))
        return sums.priced;
    if (is(name, "conflict"))
        return sums.manhattan + 2 * tiles_in_conflict(board, goal);
    if (is(name, "pdb"))
        return sums.manhattan + 2 * detours_in_tables(board, goal);
    if (is(name, "nilsson"))
        return sums.manhattan + 3 * sequence_score(board);
    if (is(name, "gaschnig"))
        return jumps_to_goal(*board, goal);
    if (is(name, "perfect"))
        return true_cost(&config->costs, board, goal);
    FAIL("the heuristic \"%s\" needs a reference", name);
}
