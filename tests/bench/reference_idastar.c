/* IDA* with Manhattan distance on the 4x4, as Korf described it: a recursion that slides one tile
 * and slides it back, and a table of what each slide does to h. The goal has the blank first. */
#include "bench/reference.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 4, CELLS = SIDE * SIDE, NOWHERE = -1 };

typedef struct {
    int count;
    int cells[4];
} Neighbours;

static Neighbours around[CELLS];
static int gain[CELLS][CELLS][CELLS]; /* in h, as a tile goes from one cell to another */
static int board[CELLS];
static uint64_t expansions;

static int steps_between(int a, int b) {
    return abs(a % SIDE - b % SIDE) + abs(a / SIDE - b / SIDE);
}

/* In rising order, a cell's neighbours are those up, left, right and down. */
static void fill_tables(void) {
    for (int from = 0; from < CELLS; from++) {
        for (int to = 0; to < CELLS; to++) {
            if (steps_between(from, to) == 1)
                around[from].cells[around[from].count++] = to;
            for (int tile = 1; tile < CELLS; tile++)
                gain[tile][from][to] = steps_between(to, tile) - steps_between(from, tile);
        }
    }
}

/* The blank's cell keeps whatever tile was last there. */
// NOLINTNEXTLINE(misc-no-recursion): the plain form is the point, and it goes 80 deep at most.
static bool reaches_goal(int blank, int previous, int h, int moves_left) {
    if (h == 0)
        return true;
    expansions++;
    for (int i = 0; i < around[blank].count; i++) {
        const int cell = around[blank].cells[i];
        if (cell == previous)
            continue;
        const int tile = board[cell];
        const int next_h = h + gain[tile][cell][blank];
        if (next_h < moves_left) {
            board[blank] = tile;
            if (reaches_goal(cell, blank, next_h, moves_left - 1))
                return true;
            board[cell] = tile;
        }
    }
    return false;
}

/* Every move changes f by 0 or 2, so the bound rises by 2. */
static void solve(void) {
    int blank = 0;
    int h = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (board[cell] == 0)
            blank = cell;
        else
            h += steps_between(cell, board[cell]);
    }
    expansions = 0;
    int length = h;
    while (!reaches_goal(blank, NOWHERE, h, length))
        length += 2;
    printf("{\"length\":%d,\"shortest\":true,\"expanded\":%" PRIu64 "}\n", length, expansions);
}

int reference_idastar_main(void) {
    fill_tables();
    for (char line[128]; fgets(line, sizeof line, stdin);) {
        char *next = line;
        for (int cell = 0; cell < CELLS; cell++, next++)
            board[cell] = (int)strtol(next, &next, 10);
        solve();
    }
    return EXIT_SUCCESS;
}
