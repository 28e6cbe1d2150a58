/* Which tables there are. They depend only on the board's size and the blank's goal cell, since
 * tiles can be renamed, and on those only up to turning and flipping the board. */
#ifndef TILESCOPE_PDB_PARTITION_H
#define TILESCOPE_PDB_PARTITION_H

#include "tilescope/pdb/pdb.h"

typedef struct {
    BoardSize size; /* no wider than it is tall */
    uint8_t blank;  /* the first of the cells that a symmetry can take it to */
    bool is_large;
} TableKind;

typedef struct {
    int tile_count;
    uint8_t homes[PATTERN_MAX_TILES]; /* each tile's goal cell, from the key's lowest bits up */
} TileGroup;

typedef struct {
    TableKind kind;
    int group_count;
    TileGroup groups[PATTERN_MAX_GROUPS];
} Partition;

/* The standard tables for this goal. */
TableKind kind_for_goal(const Board *goal);
bool kind_equal(TableKind a, TableKind b);

/* Quicker to build than to read from a file. */
bool kind_is_tiny(TableKind kind);
bool kind_can_be_large(TableKind kind);

Partition partition_of(TableKind kind);

/* The groups' sizes: "6-6-3". */
Figure partition_text(const Partition *partition);

/* Returns how many views there are. */
int partition_views(const Partition *partition, const Board *goal,
                    PatternView views[PDB_MAX_VIEWS]);

#endif
