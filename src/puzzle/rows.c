/* Each stage is a small breadth-first search over the places of the blank and of one or two tiles;
 * all other tiles count as alike. Of two tiles, the first is brought into the 3x2 pocket that holds
 * both their cells, and stays there while the second comes. That keeps the search small. */
#include "tilescope/puzzle/rows.h"

#include <stdlib.h>
#include <string.h>

/* ---- The order in which the cells are filled ---- */

/* The cells not yet filled, by their first and last row and column. */
typedef struct {
    int top, bottom, left, right;
} Region;

typedef struct {
    int first_cell;
    int step;
    int length;
    Move inwards;
} Line;

static Line peel(Region *region, const Board *goal) {
    const int columns = goal->size.columns;
    const int width = region->right - region->left + 1;
    if (region->bottom - region->top > 1) {
        if (region->top != goal->blank / columns)
            return (Line){region->top++ * columns + region->left, 1, width, MOVE_DOWN};
        return (Line){region->bottom-- * columns + region->left, 1, width, MOVE_UP};
    }
    if (region->left != goal->blank % columns)
        return (Line){region->top * columns + region->left++, columns, 2, MOVE_RIGHT};
    return (Line){region->top * columns + region->right--, columns, 2, MOVE_LEFT};
}

static RowsStage last_stage(Region region, const Board *goal) {
    RowsStage stage = {.inwards = MOVE_NONE};
    for (int corner = 0; corner < 4; corner++) {
        const int cell = (region.top + corner / 2) * goal->size.columns + region.left + corner % 2;
        if (cell != goal->blank && stage.count < MOST_PLACED_AT_ONCE)
            stage.cells[stage.count++] = cell;
    }
    return stage;
}

int rows_stages(const Board *goal, RowsStage stages[MAX_CELLS]) {
    Region region = {0, goal->size.rows - 1, 0, goal->size.columns - 1};
    int count = 0;
    while (region.bottom - region.top > 1 || region.right - region.left > 1) {
        const Line line = peel(&region, goal);
        int cell = line.first_cell;
        for (int i = 0; i < line.length - 2; i++, cell += line.step)
            stages[count++] = (RowsStage){1, {cell}, line.inwards};
        stages[count++] = (RowsStage){2, {cell, cell + line.step}, line.inwards};
    }
    stages[count++] = last_stage(region, goal);
    return count;
}

RowsStage rows_stage_at(const Board *board, const Board *goal) {
    RowsStage stages[MAX_CELLS];
    const int count = rows_stages(goal, stages);
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < stages[i].count; k++) {
            if (board->tiles[stages[i].cells[k]] != goal->tiles[stages[i].cells[k]])
                return stages[i];
        }
    }
    return (RowsStage){.inwards = MOVE_NONE};
}

Text rows_stage_text(const RowsStage *stage, const Board *goal) {
    Text text = {{0}};
    for (int i = 0; i < stage->count; i++) {
        const char *joint = i + 1 == stage->count ? " and " : ", ";
        text_append(&text, "%s%d", i == 0 ? "" : joint, goal->tiles[stage->cells[i]]);
    }
    return text;
}

/* ---- The search for one stage ---- */

enum {
    POCKET_CELLS = 6,
    MOST_POSITIONS = POCKET_CELLS * MAX_CELLS * MAX_CELLS,
    NOT_SEEN = 0xff,
    /* A tile takes at most five moves a cell over 18 cells, and the blank must get to it first. */
    MOST_MOVES = MAX_CELLS * 160,
};

typedef struct {
    int blank;
    int roamer; /* the cell of the tile being fetched */
    int keeper; /* the place in the pocket of the tile that waits there; 0 if none does */
} Position;

/* What one search is to bring about. */
typedef struct {
    int roamer_tile;
    int keeper_tile; /* or BLANK; it is to end on the pocket's first cell */
    int roamer_cell; /* or NO_CELL, for anywhere in the pocket */
    int blank_cell;  /* or NO_CELL, for anywhere */
} Aim;

typedef struct {
    Board board;
    int cells;
    int16_t neighbours[MAX_CELLS][MOVE_COUNT]; /* NO_CELL at an edge or a finished tile */
    int pocket[POCKET_CELLS];
    uint16_t queue[MOST_POSITIONS];
    uint8_t came_by[MOST_POSITIONS];
    uint8_t moves[MOST_MOVES];
    size_t length;
} Solver;

static int number_of(const Solver *solver, Position position) {
    return (position.keeper * solver->cells + position.roamer) * solver->cells + position.blank;
}

static Position position_of(const Solver *solver, int number) {
    const int cells = solver->cells;
    return (Position){number % cells, number / cells % cells, number / cells / cells};
}

static int place_in_pocket(const Solver *solver, int cell) {
    for (int place = 0; place < POCKET_CELLS; place++) {
        if (solver->pocket[place] == cell)
            return place;
    }
    return NO_CELL;
}

static bool make_move(const Solver *solver, const Aim *aim, Position *position, Move move) {
    const int cell = solver->neighbours[position->blank][move];
    if (cell == position->roamer)
        position->roamer = position->blank;
    else if (aim->keeper_tile != BLANK && cell == solver->pocket[position->keeper])
        position->keeper = place_in_pocket(solver, position->blank);
    position->blank = cell;
    return cell != NO_CELL && position->keeper != NO_CELL;
}

static bool is_achieved(const Solver *solver, const Aim *aim, Position position) {
    if (aim->roamer_cell == NO_CELL)
        return place_in_pocket(solver, position.roamer) != NO_CELL;
    return position.roamer == aim->roamer_cell && position.keeper == 0 &&
           (aim->blank_cell == NO_CELL || position.blank == aim->blank_cell);
}

static void play_way_to(Solver *solver, const Aim *aim, Position end) {
    size_t count = 0;
    /* The queue has served, and now holds the moves, last first. */
    for (Move move = MOVE_NONE; (move = solver->came_by[number_of(solver, end)]) != MOVE_NONE;) {
        solver->queue[count++] = (uint16_t)move;
        make_move(solver, aim, &end, move_opposite(move));
    }
    while (count > 0 && solver->length < MOST_MOVES) {
        const Move move = (Move)solver->queue[--count];
        board_move(&solver->board, move);
        solver->moves[solver->length++] = (uint8_t)move;
    }
}

static void achieve(Solver *solver, Aim aim) {
    uint8_t cells[MAX_CELLS];
    board_locate_tiles(&solver->board, cells);
    const bool has_keeper = aim.keeper_tile != BLANK;
    const Position first = {solver->board.blank, cells[aim.roamer_tile],
                            has_keeper ? place_in_pocket(solver, cells[aim.keeper_tile]) : 0};
    memset(solver->came_by, NOT_SEEN,
           (has_keeper ? POCKET_CELLS : 1) * solver->cells * solver->cells);
    solver->came_by[number_of(solver, first)] = MOVE_NONE;
    solver->queue[0] = (uint16_t)number_of(solver, first);
    for (int head = 0, tail = 1; head < tail; head++) {
        const Position position = position_of(solver, solver->queue[head]);
        if (is_achieved(solver, &aim, position)) {
            play_way_to(solver, &aim, position);
            return;
        }
        for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
            Position next = position;
            if (make_move(solver, &aim, &next, move) &&
                solver->came_by[number_of(solver, next)] == NOT_SEEN) {
                solver->came_by[number_of(solver, next)] = (uint8_t)move;
                solver->queue[tail++] = (uint16_t)number_of(solver, next);
            }
        }
    }
}

static void place_pair(Solver *solver, const RowsStage *stage, const Board *goal) {
    const int first = goal->tiles[stage->cells[0]];
    for (int place = 0; place < POCKET_CELLS; place++) {
        solver->pocket[place] =
            place < 2 ? stage->cells[place]
                      : size_neighbour(goal->size, solver->pocket[place - 2], stage->inwards);
    }
    achieve(solver, (Aim){first, BLANK, NO_CELL, NO_CELL});
    achieve(solver, (Aim){goal->tiles[stage->cells[1]], first, stage->cells[1], NO_CELL});
}

static void finish_cell(Solver *solver, int cell) {
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        const int neighbour = size_neighbour(solver->board.size, cell, move);
        if (neighbour != NO_CELL)
            solver->neighbours[neighbour][move_opposite(move)] = NO_CELL;
    }
}

/* In the last 2x2 the tiles can only go round, so one tile and the blank settle the rest. */
static void do_stage(Solver *solver, const RowsStage *stage, const Board *goal) {
    const int cell = stage->cells[0];
    if (stage->count == 2)
        place_pair(solver, stage, goal);
    else
        achieve(solver,
                (Aim){goal->tiles[cell], BLANK, cell, stage->count == 1 ? NO_CELL : goal->blank});
    for (int i = 0; i < stage->count; i++)
        finish_cell(solver, stage->cells[i]);
}

bool rows_solve(const Board *start, const Board *goal, Path *path) {
    Solver *solver = malloc(sizeof *solver);
    if (!solver)
        return false;
    solver->board = *start;
    solver->cells = size_cells(start->size);
    solver->length = 0;
    for (int cell = 0; cell < solver->cells; cell++) {
        for (Move move = MOVE_UP; move < MOVE_NONE; move++)
            solver->neighbours[cell][move] = (int16_t)size_neighbour(start->size, cell, move);
    }
    RowsStage stages[MAX_CELLS];
    const int count = rows_stages(goal, stages);
    for (int i = 0; i < count; i++)
        do_stage(solver, &stages[i], goal);
    const bool has_room = path_allocate(path, solver->length);
    if (has_room && solver->length > 0)
        memcpy(path->moves, solver->moves, solver->length);
    free(solver);
    return has_room;
}
