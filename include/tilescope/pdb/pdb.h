/* Additive pattern databases, made ready for one goal:
 *
 *     h = Manhattan distance + MOVES_PER_DETOUR * detours
 *
 * The tiles are split into groups, and a table for each group says how many detours its tiles must
 * make beyond their Manhattan distance. Where the board can also be looked up in its mirror image,
 * `detours` is the greater of the two sums over the groups.
 *
 * That never overestimates, and has the parity of the true distance. It is not consistent: an entry
 * is the least over all places of the blank, so one move may change h by 3 or more. */
#ifndef TILESCOPE_PDB_PDB_H
#define TILESCOPE_PDB_PDB_H

#include "tilescope/base/cancel.h"
#include "tilescope/pdb/pattern.h"
#include "tilescope/puzzle/board.h"

enum { PDB_MAX_VIEWS = 2 };

typedef struct TableSet TableSet;

/* One way to lay the board over the tables, turned or flipped so that the blank's goal cell falls
 * on theirs. Where there are two ways, the second is the mirror lookup. */
typedef struct {
    uint8_t cell_of[PATTERN_MAX_CELLS];  /* by the board's cell: the tables' cell */
    uint8_t group_of[PATTERN_MAX_CELLS]; /* by tile; means nothing for the blank */
    uint8_t shift_of[PATTERN_MAX_CELLS]; /* by tile: where in its group's key its cell stands */
} PatternView;

/* Read-only while it is open, so any number of threads may use it. */
typedef struct {
    int cells;
    int group_count; /* 0 while closed; at most 3 on up to 16 cells */
    int view_count;
    PatternTable tables[PATTERN_MAX_GROUPS];
    PatternView views[PDB_MAX_VIEWS];
    uint64_t bytes; /* of the tables, which all who have them open share */
    TableSet *set;
} Pdb;

typedef struct {
    CancelToken cancel;    /* asked on the calling thread only; `is_requested` may be NULL */
    int threads;           /* 0 for every core */
    uint64_t memory_limit; /* that the tables must fit into; 0 for none */
    bool never_builds;     /* but for tiny tables, which take a millisecond */
} TableRequest;

typedef enum {
    TABLES_READY,
    TABLES_CANCELLED,
    TABLES_OVER_LIMIT,
    TABLES_NO_MEMORY, /* the system refused */
    TABLES_ABSENT,    /* they would have to be built */
    TABLES_FAILED,    /* a user's own heuristic has a mistake in it */
} TablesOutcome;

/* NULL if there are tables for boards of this size; otherwise a static sentence. */
const char *pdb_why_not(BoardSize size);

/* Takes the tables from memory, or else from the disk cache, or else builds them.
 * The goal's size must have tables. Unless they are ready, `pdb` is left closed. */
TablesOutcome pdb_open(Pdb *pdb, const Board *goal, const TableRequest *request);
void pdb_close(Pdb *pdb);

/* Whether this process is building tables, and if so how far it is, from 0 to 1. For any thread. */
bool tables_progress(double *share);

/* The key of each group, for the board with these tiles. */
void pdb_keys(const Pdb *pdb, const PatternView *view, const uint8_t *tiles,
              uint32_t keys[PATTERN_MAX_GROUPS]);

/* What to add to the key of the tile's group when it slides between these cells of the board. */
static ALWAYS_INLINE uint32_t pdb_key_change(const PatternView *view, int tile, int from, int to) {
    return ((uint32_t)view->cell_of[to] - view->cell_of[from]) << view->shift_of[tile];
}

/* The sum over the groups in one view, and the greatest such sum. */
int pdb_view_detours(const Pdb *pdb, const PatternView *view, const uint8_t *tiles);
int pdb_detours(const Pdb *pdb, const uint8_t *tiles);

#endif
