/* Where the cells of a board lie when it is drawn as large as fits, in the middle of a rectangle.
 */
#ifndef TILESCOPE_VIEWS_COMMON_GRID_H
#define TILESCOPE_VIEWS_COMMON_GRID_H

#include "views/common/view.h"

typedef struct {
    BoardSize size;
    Rect frame;
    Point origin; /* the top left corner of the first tile */
    float pitch;  /* from one cell to the next */
    float side;   /* of a tile */
    float corner; /* the radius of a tile's corners */
    Font font;
    bool has_numbers; /* false where they would be too small to read */
} Grid;

Grid grid_in(const View *view, Rect room, BoardSize size);
Rect grid_rect(const Grid *grid, TilePlace place);
Rect grid_cell(const Grid *grid, int cell);

/* NO_CELL outside the board. */
int grid_cell_at(const Grid *grid, Point point);

#endif
