/* The reference breadth-first search of the whole 3x3 space, with an array for a queue and an
 * open-addressed hash set. */
#include "bench/reference.h"

#include "tilescope/base/platform.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 3, BOARDS = 181440, SLOT_BITS = 19, SLOTS = 1 << SLOT_BITS };

/* Four bits a cell, from the lowest. No board is 0, which marks a free slot. */
typedef uint64_t Tiles;

typedef struct {
    Tiles tiles;
    uint32_t parent;
    int blank;
} Node;

static Tiles slots[SLOTS];
static Node queue[BOARDS];

static bool add_if_new(Tiles tiles) {
    uint64_t slot = tiles * 0x9e3779b97f4a7c15U >> (64 - SLOT_BITS);
    for (; slots[slot] != 0; slot = (slot + 1) % SLOTS) {
        if (slots[slot] == tiles)
            return false;
    }
    slots[slot] = tiles;
    return true;
}

static Tiles slid(const Node *node, int cell) {
    const Tiles tile = node->tiles >> 4 * cell & 0xfU;
    return node->tiles - (tile << 4 * cell) + (tile << 4 * node->blank);
}

static uint32_t expand_all(void) {
    static const int steps[][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    uint32_t queued = 1;
    queue[0] = (Node){.tiles = 0x078654321U, .blank = 8};
    add_if_new(queue[0].tiles);
    for (uint32_t next = 0; next < queued; next++) {
        for (int move = 0; move < 4; move++) {
            const int x = queue[next].blank % SIDE + steps[move][0];
            const int y = queue[next].blank / SIDE + steps[move][1];
            if (x < 0 || x >= SIDE || y < 0 || y >= SIDE)
                continue;
            const Node child = {slid(&queue[next], y * SIDE + x), next, y * SIDE + x};
            if (add_if_new(child.tiles))
                queue[queued++] = child;
        }
    }
    return queued;
}

int reference_main(void) {
    const double began = platform_seconds();
    const uint32_t expanded = expand_all();
    printf("{\"expanded\":%u,\"seconds\":%.9f}\n", expanded, platform_seconds() - began);
    return EXIT_SUCCESS;
}
