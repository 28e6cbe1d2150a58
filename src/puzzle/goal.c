/* The named goals (blank last, blank first and spiral) for any size, and the choice among them
 * by parity for the goal `auto`. */
#include "tilescope/puzzle/goal.h"

#include "tilescope/puzzle/parity.h"

static const struct {
    const char *name;
    const char *title;
} goal_words[] = {
    [GOAL_LAST] = {"last", "blank last"}, [GOAL_FIRST] = {"first", "blank first"},
    [GOAL_SPIRAL] = {"spiral", "spiral"}, [GOAL_AUTO] = {"auto", "automatic"},
    [GOAL_CUSTOM] = {"custom", "custom"},
};

const char *goal_name(GoalKind kind) {
    return goal_words[kind].name;
}

const char *goal_title(GoalKind kind) {
    return goal_words[kind].title;
}

/* Walks clockwise from the top left, turning at an edge or a filled cell. */
static void fill_spiral(BoardSize size, uint8_t *tiles) {
    static const Move clockwise[MOVE_COUNT] = {MOVE_RIGHT, MOVE_DOWN, MOVE_LEFT, MOVE_UP};
    int cell = 0;
    int heading = 0;
    for (int tile = 1; tile < size_cells(size); tile++) {
        tiles[cell] = (uint8_t)tile;
        const int ahead = size_neighbour(size, cell, clockwise[heading]);
        if (ahead == NO_CELL || tiles[ahead] != BLANK)
            heading = (heading + 1) % MOVE_COUNT;
        cell = size_neighbour(size, cell, clockwise[heading]);
    }
}

Board goal_pattern(GoalKind pattern, BoardSize size) {
    uint8_t tiles[MAX_CELLS] = {BLANK};
    if (pattern == GOAL_SPIRAL) {
        fill_spiral(size, tiles);
    } else {
        for (int tile = 1; tile < size_cells(size); tile++)
            tiles[pattern == GOAL_FIRST ? tile : tile - 1] = (uint8_t)tile;
    }
    return board_from_tiles(size, tiles);
}

Goal goal_from_board(const Board *board) {
    for (int kind = 0; kind < GOAL_PATTERN_COUNT; kind++) {
        const Board pattern = goal_pattern((GoalKind)kind, board->size);
        if (board_equal(&pattern, board))
            return (Goal){.kind = (GoalKind)kind};
    }
    return (Goal){GOAL_CUSTOM, *board};
}

bool goal_first_reachable(const Board *start, GoalKind *pattern) {
    for (GoalKind kind = GOAL_LAST; kind < GOAL_AUTO; kind++) {
        const Board goal = goal_pattern(kind, start->size);
        if (parity_can_reach(start, &goal)) {
            *pattern = kind;
            return true;
        }
    }
    return false;
}

bool goal_resolve(const Goal *goal, const Board *start, Board *board, Text *error) {
    if (goal->kind == GOAL_CUSTOM && !size_equal(goal->custom.size, start->size)) {
        return text_fail(error, "the goal is %dx%d, but the board is %dx%d",
                         goal->custom.size.columns, goal->custom.size.rows, start->size.columns,
                         start->size.rows);
    }
    GoalKind reachable = GOAL_LAST;
    if (goal->kind == GOAL_AUTO && goal_first_reachable(start, &reachable))
        *board = goal_pattern(reachable, start->size);
    else
        *board = goal_for_size(goal, start->size);
    return true;
}

Board goal_for_size(const Goal *goal, BoardSize size) {
    if (goal->kind == GOAL_CUSTOM)
        return goal->custom;
    return goal_pattern(goal->kind == GOAL_AUTO ? GOAL_LAST : goal->kind, size);
}
