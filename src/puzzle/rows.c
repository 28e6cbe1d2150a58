/* Solves a board row by row, as a person does. The cells are filled in stages of one or two
 * tiles, and a finished cell is never entered again.
 *
 * Each stage is a small breadth-first search over the places of the blank and of those tiles;
 * all other tiles count as alike. Of two tiles, the first is brought into the 3x2 block that
 * holds both their goal cells, and waits there while the second is moved in. That keeps the
 * search small. */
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
} CellLine;

static CellLine take_outer_line(Region *region, const Board *goal) {
    const int columns = goal->size.columns;
    const int width = region->right - region->left + 1;
    if (region->bottom - region->top > 1) {
        if (region->top != goal->blank / columns)
            return (CellLine){region->top++ * columns + region->left, 1, width, MOVE_DOWN};
        return (CellLine){region->bottom-- * columns + region->left, 1, width, MOVE_UP};
    }
    if (region->left != goal->blank % columns)
        return (CellLine){region->top * columns + region->left++, columns, 2, MOVE_RIGHT};
    return (CellLine){region->top * columns + region->right--, columns, 2, MOVE_LEFT};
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
        const CellLine line = take_outer_line(&region, goal);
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
    BLOCK_CELLS = 6,
    MOST_POSITIONS = BLOCK_CELLS * MAX_CELLS * MAX_CELLS,
    NOT_SEEN = 0xff,
    /* A tile takes at most five moves a cell over 18 cells, and the blank must get to it first. */
    MOST_MOVES = MAX_CELLS * 160,
};

typedef struct {
    int blank;
    int moving;  /* the cell of the tile being fetched */
    int waiting; /* the place in the block of the tile that waits there; 0 if none does */
} Position;

/* Where one search is to bring the tiles and the blank. */
typedef struct {
    int moving_tile;
    int waiting_tile; /* or BLANK; it is to end on the block's first cell */
    int moving_cell;  /* or NO_CELL, for anywhere in the block */
    int blank_cell;   /* or NO_CELL, for anywhere */
} Subgoal;

typedef struct {
    Board board;
    int cells;
    int16_t neighbours[MAX_CELLS][MOVE_COUNT]; /* NO_CELL at an edge or a finished tile */
    int block[BLOCK_CELLS];
    uint16_t queue[MOST_POSITIONS];
    uint8_t came_by[MOST_POSITIONS];
    uint8_t moves[MOST_MOVES];
    size_t length;
} RowsSolver;

static int number_of(const RowsSolver *solver, Position position) {
    return (position.waiting * solver->cells + position.moving) * solver->cells + position.blank;
}

static Position position_of(const RowsSolver *solver, int number) {
    const int cells = solver->cells;
    return (Position){number % cells, number / cells % cells, number / cells / cells};
}

static int place_in_block(const RowsSolver *solver, int cell) {
    for (int place = 0; place < BLOCK_CELLS; place++) {
        if (solver->block[place] == cell)
            return place;
    }
    return NO_CELL;
}

static bool make_move(const RowsSolver *solver, const Subgoal *subgoal, Position *position,
                      Move move) {
    const int cell = solver->neighbours[position->blank][move];
    if (cell == position->moving)
        position->moving = position->blank;
    else if (subgoal->waiting_tile != BLANK && cell == solver->block[position->waiting])
        position->waiting = place_in_block(solver, position->blank);
    position->blank = cell;
    return cell != NO_CELL && position->waiting != NO_CELL;
}

static bool is_reached(const RowsSolver *solver, const Subgoal *subgoal, Position position) {
    if (subgoal->moving_cell == NO_CELL)
        return place_in_block(solver, position.moving) != NO_CELL;
    return position.moving == subgoal->moving_cell && position.waiting == 0 &&
           (subgoal->blank_cell == NO_CELL || position.blank == subgoal->blank_cell);
}

static void play_path_to(RowsSolver *solver, const Subgoal *subgoal, Position end) {
    size_t count = 0;
    /* The search is over, so its queue is reused for the moves, last first. */
    for (Move move = MOVE_NONE; (move = solver->came_by[number_of(solver, end)]) != MOVE_NONE;) {
        solver->queue[count++] = (uint16_t)move;
        make_move(solver, subgoal, &end, move_opposite(move));
    }
    while (count > 0 && solver->length < MOST_MOVES) {
        const Move move = (Move)solver->queue[--count];
        board_move(&solver->board, move);
        solver->moves[solver->length++] = (uint8_t)move;
    }
}

static void search_for(RowsSolver *solver, Subgoal subgoal) {
    uint8_t cells[MAX_CELLS];
    board_locate_tiles(&solver->board, cells);
    const bool has_waiting_tile = subgoal.waiting_tile != BLANK;
    const Position first = {solver->board.blank, cells[subgoal.moving_tile],
                            has_waiting_tile ? place_in_block(solver, cells[subgoal.waiting_tile])
                                             : 0};
    memset(solver->came_by, NOT_SEEN,
           (has_waiting_tile ? BLOCK_CELLS : 1) * solver->cells * solver->cells);
    solver->came_by[number_of(solver, first)] = MOVE_NONE;
    solver->queue[0] = (uint16_t)number_of(solver, first);
    for (int head = 0, tail = 1; head < tail; head++) {
        const Position position = position_of(solver, solver->queue[head]);
        if (is_reached(solver, &subgoal, position)) {
            play_path_to(solver, &subgoal, position);
            return;
        }
        for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
            Position next = position;
            if (make_move(solver, &subgoal, &next, move) &&
                solver->came_by[number_of(solver, next)] == NOT_SEEN) {
                solver->came_by[number_of(solver, next)] = (uint8_t)move;
                solver->queue[tail++] = (uint16_t)number_of(solver, next);
            }
        }
    }
}

static void place_pair(RowsSolver *solver, const RowsStage *stage, const Board *goal) {
    const int first = goal->tiles[stage->cells[0]];
    for (int place = 0; place < BLOCK_CELLS; place++) {
        solver->block[place] =
            place < 2 ? stage->cells[place]
                      : size_neighbour(goal->size, solver->block[place - 2], stage->inwards);
    }
    search_for(solver, (Subgoal){first, BLANK, NO_CELL, NO_CELL});
    search_for(solver, (Subgoal){goal->tiles[stage->cells[1]], first, stage->cells[1], NO_CELL});
}

static void finish_cell(RowsSolver *solver, int cell) {
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        const int neighbour = size_neighbour(solver->board.size, cell, move);
        if (neighbour != NO_CELL)
            solver->neighbours[neighbour][move_opposite(move)] = NO_CELL;
    }
}

/* In the last 2x2 the tiles can only go round, so one tile and the blank settle the rest. */
static void do_stage(RowsSolver *solver, const RowsStage *stage, const Board *goal) {
    const int cell = stage->cells[0];
    if (stage->count == 2)
        place_pair(solver, stage, goal);
    else
        search_for(solver, (Subgoal){goal->tiles[cell], BLANK, cell,
                                     stage->count == 1 ? NO_CELL : goal->blank});
    for (int i = 0; i < stage->count; i++)
        finish_cell(solver, stage->cells[i]);
}

bool rows_solve(const Board *start, const Board *goal, Path *path) {
    RowsSolver *solver = malloc(sizeof *solver);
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
