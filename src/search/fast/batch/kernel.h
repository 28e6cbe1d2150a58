/* A successor kernel makes the children of a whole batch of nodes, for the batched depth-first
 * search. It updates h by what each move changes, and keeps only the children within the bound.
 * There is a kind of kernel for each way of storing a board and computing h.
 *
 * A node's slack is the bound less its f. A move's loss is what it adds to f, and so takes from
 * the slack. */
#ifndef TILESCOPE_SEARCH_FAST_BATCH_KERNEL_H
#define TILESCOPE_SEARCH_FAST_BATCH_KERNEL_H

#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/packed.h"
#include "tilescope/search/heuristic.h"

#include <string.h>

enum {
    BATCH_SIZE = 64, /* parents at a time */
    BATCH_MOST_CHILDREN = BATCH_SIZE * MOVE_COUNT,
    KERNEL_CHUNK = 16, /* nodes are copied in pieces of a fixed size, which need no call */
    KERNEL_MOST_NODE_BYTES = 128,
    KERNEL_MOST_SLACK = INT8_MAX,
};

/* How every node begins. What follows is the kernel's own record of the board. */
typedef struct {
    uint16_t g;
    uint16_t mark;  /* handed down from parent to child; see `marks_waiting` in batch_dfs.h */
    uint16_t state; /* of the move pruning */
    uint8_t blank;
    uint8_t slack; /* the bound, less f */
} BatchNode;

/* Room for a node of any kernel. */
typedef union {
    BatchNode head;
    uint64_t words[KERNEL_MOST_NODE_BYTES / sizeof(uint64_t)];
} NodeRoom;

/* A move to try. */
typedef struct {
    uint16_t parent; /* in bytes from the first of the batch */
    uint16_t edge;   /* the blank's cell * MOVE_COUNT + the Move */
} CandidateMove;

typedef struct Kernel Kernel;

typedef struct {
    /* Asked only about a heuristic whose tile costs suit every kind. */
    bool (*suits)(const Estimator *estimator);
    /* Sets `node_bytes`, `tables` and `keeps_parity`. Returns false if memory runs out. */
    bool (*open)(Kernel *kernel);
    /* Writes the rest of a node whose BatchNode is filled in. */
    void (*make_root)(const Kernel *kernel, const uint8_t *tiles, void *node);
    /* Drops the candidate moves that lead over the bound, keeping the order of the rest, and
     * returns how many are left. For each it writes a child, though of the BatchNode only the
     * slack. `children` must have room for all `count`. */
    size_t (*expand)(const Kernel *kernel, const void *parents, CandidateMove *candidates,
                     size_t count, void *children);
} KernelKind;

struct Kernel {
    const KernelKind *kind;
    const Estimator *estimator;
    size_t node_bytes;              /* a multiple of KERNEL_CHUNK */
    void *tables;                   /* one block from malloc */
    bool keeps_parity;              /* every move changes f by an even number */
    uint8_t legal_moves[MAX_CELLS]; /* by cell: a bit for each Move that stays on the board */
    uint8_t target[MAX_CELLS * MOVE_COUNT]; /* by edge: the cell that it leads to */
};

extern const KernelKind kernel_packed;
extern const KernelKind kernel_pdb;
extern const KernelKind kernel_wide;

/* A node of kernel_packed. */
typedef struct {
    BatchNode head;
    Packed tiles;
} PackedNode;

/* True of `misplaced`, `manhattan`, `conflict` and `pdb`: they are admissible, and their values are
 * whole numbers that a move can update, and 0 only at the goal. */
bool kernel_suits(const Estimator *estimator);

/* The estimator must suit, and outlive the kernel. Returns false if memory runs out. */
bool kernel_open(Kernel *kernel, const Estimator *estimator);
void kernel_close(Kernel *kernel);

/* Fills losses[edge * stride + tile] with what that tile's move adds to g plus the sum of tile
 * costs, and returns whether all of those are even. */
bool kernel_list_losses(const Kernel *kernel, uint8_t *losses, int stride);

static inline size_t kernel_node_bytes(size_t needed) {
    return (needed + KERNEL_CHUNK - 1) / KERNEL_CHUNK * KERNEL_CHUNK;
}

static ALWAYS_INLINE void kernel_copy_node(const Kernel *kernel, void *to, const void *from) {
    const size_t node_bytes = kernel->node_bytes;
    for (size_t at = 0; at < node_bytes; at += KERNEL_CHUNK)
        memcpy((unsigned char *)to + at, (const unsigned char *)from + at, KERNEL_CHUNK);
}

static inline const void *candidate_parent(const void *parents, CandidateMove candidate) {
    return (const unsigned char *)parents + candidate.parent;
}

#endif
