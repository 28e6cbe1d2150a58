/* The screen as a grid of square cells, each with a hash of the draw commands that touch it. A cell
 * whose hash differs from that of the frame before is dirty, and must be painted. */
#ifndef TILESCOPE_GFX_CELLS_H
#define TILESCOPE_GFX_CELLS_H

#include "gfx/draw_command.h"
#include "tilescope/gfx/display_list.h"

enum { CELL_SIDE = 32 };

typedef struct {
    uint64_t hash;
    uint64_t painted_hash;
    /* The number of the last command that hides all before it. In a cell that turns out to be
     * clean, it is set beyond every command. */
    uint32_t first_visible;
} Cell;

typedef struct {
    int width, height; /* in pixels */
    int columns, rows;
    Cell *cells;
    PixelBox *dirty_boxes;
    uint32_t keys[CELL_SIDE]; /* for hashing pixels */
} CellGrid;

/* Returns false, leaving the grid empty, if memory runs out. */
bool cells_resize(CellGrid *grid, int width, int height);
void cells_free(CellGrid *grid);

/* Commands are numbered in their order. A frame's first must be an opaque fill of the screen. */
void cells_add(CellGrid *grid, const DrawCommand *command, uint32_t number);

/* Ends the frame's commands, and returns the dirty cells, joined into boxes. */
Damage cells_find_dirty(CellGrid *grid, bool are_all_dirty);

/* After that, paints a command in the dirty cells where it is visible. */
void cells_paint(const CellGrid *grid, const Canvas *target, const DrawCommand *command,
                 uint32_t number);

#endif
