#include "search/reference_heuristic.h"

#include "tilescope/pdb/pdb.h"

#include "support/plain.h"
#include "support/testing.h"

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

/* The sweep is slow, so its result is kept until the goal changes. */
static double true_distance(const Board *board, const Board *goal) {
    static Board swept_goal;
    static int *distances;
    if (!distances || !plain_same(&swept_goal, goal)) {
        free(distances);
        distances = plain_distances(goal);
        swept_goal = *goal;
    }
    const int distance = distances[plain_number_of(board)];
    return distance == PLAIN_UNREACHABLE ? (double)INFINITY : distance;
}

/* No second opinion: too slow to have here. tests/tables holds the tables against plain ones. */
static int detours_in_tables(const Board *board, const Board *goal) {
    Pdb pdb;
    assert_int_equal(pdb_open(&pdb, goal, &(TableRequest){0}), TABLES_READY);
    const int detours = pdb_detours(&pdb, board->tiles);
    pdb_close(&pdb);
    return detours;
}

bool reference_heuristic_applies(const char *name, BoardSize size) {
    if (strcmp(name, "pdb") == 0)
        return size.columns * size.rows <= 16 || (size.columns == 5 && size.rows == 5);
    return strcmp(name, "perfect") != 0 || size.columns * size.rows <= 10;
}

double reference_heuristic(const char *name, const Board *board, const Board *goal) {
    if (strcmp(name, "perfect") == 0)
        return true_distance(board, goal);
    int misplaced = 0;
    int manhattan = 0;
    double euclidean = 0;
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        if (board->tiles[cell] == BLANK || board->tiles[cell] == goal->tiles[cell])
            continue;
        const Place home = place_of(goal, board->tiles[cell]);
        const int across = abs(cell % board->size.columns - home.x);
        const int down = abs(cell / board->size.columns - home.y);
        misplaced++;
        manhattan += across + down;
        euclidean += sqrt(across * across + down * down);
    }
    if (strcmp(name, "misplaced") == 0)
        return misplaced;
    if (strcmp(name, "euclidean") == 0)
        return euclidean;
    if (strcmp(name, "manhattan") == 0)
        return manhattan;
    if (strcmp(name, "conflict") == 0)
        return manhattan + 2 * tiles_in_conflict(board, goal);
    if (strcmp(name, "pdb") == 0)
        return manhattan + 2 * detours_in_tables(board, goal);
    FAIL("the heuristic \"%s\" needs a reference", name);
}
