/* Hashes draw commands into the cells of the screen. Three rules keep the dirty cells few and
 * cheap:
 *
 * - A fill is hashed by the part of it that lies in the cell, so a sliding tile or a growing bar
 *   dirties only the cells at its edges.
 * - A picture is hashed by its pixels in the cell, so its owner need not say what has changed.
 * - An opaque command that covers a cell starts the cell's hash afresh. What lies under it neither
 *   dirties the cell nor is painted there. */
#include "gfx/cells.h"

#include "gfx/hash.h"

#include <stdlib.h>

static const uint32_t NOTHING_VISIBLE = UINT32_MAX;

void cells_free(CellGrid *grid) {
    free(grid->cells);
    free(grid->dirty_boxes);
    *grid = (CellGrid){0};
}

bool cells_resize(CellGrid *grid, int width, int height) {
    cells_free(grid);
    const int columns = (width + CELL_SIDE - 1) / CELL_SIDE;
    const int rows = (height + CELL_SIDE - 1) / CELL_SIDE;
    const size_t count = (size_t)max_int(columns * rows, 1);
    *grid = (CellGrid){.width = width,
                       .height = height,
                       .columns = columns,
                       .rows = rows,
                       .cells = calloc(count, sizeof(Cell)),
                       .dirty_boxes = calloc(count, sizeof(PixelBox))};
    for (int i = 0; i < CELL_SIDE; i++)
        grid->keys[i] = (uint32_t)mix_bits((uint64_t)i + 1);
    if (grid->cells && grid->dirty_boxes)
        return true;
    cells_free(grid);
    return false;
}

/* The columns and rows of the cells that `area` touches. */
static PixelBox cells_under(PixelBox area) {
    return (PixelBox){area.left / CELL_SIDE, area.top / CELL_SIDE, (area.right - 1) / CELL_SIDE + 1,
                      (area.bottom - 1) / CELL_SIDE + 1};
}

/* The pixels of the cells in `row` from column `first` up to `end`. */
static PixelBox pixels_of_cells(const CellGrid *grid, int row, int first, int end) {
    return (PixelBox){first * CELL_SIDE, row * CELL_SIDE, min_int(end * CELL_SIDE, grid->width),
                      min_int((row + 1) * CELL_SIDE, grid->height)};
}

static Cell *row_of_cells(const CellGrid *grid, int row) {
    return grid->cells + (ptrdiff_t)row * grid->columns;
}

/* ---- Hashing ---- */

static uint64_t hash_box(uint64_t hash, PixelBox box) {
    return hash_pair(hash_pair(hash, box.left, box.top), box.right, box.bottom);
}

/* All of a command but its area and a picture's pixels. */
static uint64_t hash_command(const DrawCommand *command) {
    const uint64_t hash = hash_pair(1, command->kind, command->colour);
    const PictureShape *picture = &command->picture;
    switch (command->kind) {
    case DRAW_RING:
        return hash_bytes(hash, &command->ring, sizeof command->ring);
    case DRAW_LINE:
        return hash_bytes(hash, &command->line, sizeof command->line);
    case DRAW_TRIANGLE:
        return hash_bytes(hash, &command->triangle, sizeof command->triangle);
    case DRAW_COLUMN:
        return hash_bytes(hash, &command->column, sizeof command->column);
    case DRAW_MASK:
        return hash_pair(hash_word(hash, command->mask.mask->hash), command->mask.left,
                         command->mask.top);
    case DRAW_PICTURE:
        return hash_bytes(hash_box(hash_word(hash, picture->part.corner_radius), picture->box),
                          &picture->part.opacity, sizeof picture->part.opacity);
    case DRAW_FILL:
        break;
    }
    return hash;
}

/* The NH hash of UMAC, over one row of a cell. Its products are independent of each other, so it
 * keeps up with memory. */
static uint64_t hash_cell_row(const Colour *pixels, const uint32_t *keys) {
    enum { HALF = CELL_SIDE / 2 };
    uint64_t sum = 0;
    for (int i = 0; i < HALF; i++)
        sum += (uint64_t)(pixels[i] + keys[i]) * (pixels[HALF + i] + keys[HALF + i]);
    return sum;
}

/* It goes along whole rows of pixels, in which order memory is read fastest. */
static void add_pixels(CellGrid *grid, const PictureShape *picture, PixelBox area) {
    const PixelBox range = cells_under(area);
    for (int y = area.top; y < area.bottom; y++) {
        const Colour *pixels =
            picture->part.pixels + (ptrdiff_t)(y - picture->box.top) * picture->part.stride;
        Cell *cells = row_of_cells(grid, y / CELL_SIDE);
        for (int column = range.left; column < range.right; column++) {
            const int left = max_int(column * CELL_SIDE, area.left);
            const int right = min_int((column + 1) * CELL_SIDE, area.right);
            const Colour *first = pixels + (left - picture->box.left);
            Cell *cell = &cells[column];
            cell->hash =
                right - left == CELL_SIDE
                    ? hash_word(cell->hash, hash_cell_row(first, grid->keys))
                    : hash_bytes(cell->hash, first, (size_t)(right - left) * sizeof *first);
        }
    }
}

/* The pixels that the command paints without regard to what they were. */
static PixelBox opaque_box(const DrawCommand *command) {
    if (command->kind == DRAW_FILL && colour_weight(command->colour) == 256)
        return command->area;
    if (command->kind != DRAW_PICTURE || command->picture.part.opacity < 1)
        return (PixelBox){0};
    PixelBox between_corners = command->picture.box;
    between_corners.top += command->picture.part.corner_radius;
    between_corners.bottom -= command->picture.part.corner_radius;
    return box_common(between_corners, command->area);
}

static bool box_holds(PixelBox outer, PixelBox inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

void cells_add(CellGrid *grid, const DrawCommand *command, uint32_t number) {
    const uint64_t command_hash = hash_command(command);
    const PixelBox range = cells_under(command->area);
    /* Most commands are the columns of charts' lines, which are never opaque. Their place is hashed
     * once, rather than for each cell. */
    if (command->kind == DRAW_COLUMN) {
        const uint64_t hash = hash_box(command_hash, command->area);
        for (int row = range.top; row < range.bottom; row++) {
            Cell *cell = &row_of_cells(grid, row)[range.left];
            cell->hash = hash_word(cell->hash, hash);
        }
        return;
    }
    const PixelBox opaque = opaque_box(command);
    for (int row = range.top; row < range.bottom; row++) {
        Cell *cells = row_of_cells(grid, row);
        for (int column = range.left; column < range.right; column++) {
            Cell *cell = &cells[column];
            const PixelBox whole = pixels_of_cells(grid, row, column, column + 1);
            const PixelBox part = box_common(whole, command->area);
            if (box_holds(opaque, whole)) {
                cell->hash = command_hash;
                cell->first_visible = number;
            } else {
                cell->hash = hash_word(cell->hash, hash_box(command_hash, part));
            }
        }
    }
    if (command->kind == DRAW_PICTURE)
        add_pixels(grid, &command->picture, command->area);
}

/* ---- Painting ---- */

/* Finds the next run of cells in which a command is visible, from `*first` up to `limit`. Moves
 * `*first` to its start and returns its end; the two are equal if there is none. */
static int next_run(const Cell *cells, int *first, int limit, uint32_t number) {
    int at = *first;
    while (at < limit && cells[at].first_visible > number)
        at++;
    *first = at;
    while (at < limit && cells[at].first_visible <= number)
        at++;
    return at;
}

/* Lengthens the box just above if that has the same columns. Returns the new count. */
static int add_dirty_box(PixelBox *boxes, int count, PixelBox box) {
    for (int i = count - 1; i >= 0; i--) {
        if (boxes[i].bottom == box.top && boxes[i].left == box.left &&
            boxes[i].right == box.right) {
            boxes[i].bottom = box.bottom;
            return count;
        }
    }
    boxes[count] = box;
    return count + 1;
}

Damage cells_find_dirty(CellGrid *grid, bool are_all_dirty) {
    int count = 0;
    for (int row = 0; row < grid->rows; row++) {
        Cell *cells = row_of_cells(grid, row);
        for (Cell *cell = cells; cell < cells + grid->columns; cell++) {
            if (!are_all_dirty && cell->hash == cell->painted_hash)
                cell->first_visible = NOTHING_VISIBLE;
            cell->painted_hash = cell->hash;
        }
        for (int first = 0, end = 0; first < grid->columns; first = end) {
            end = next_run(cells, &first, grid->columns, NOTHING_VISIBLE - 1);
            if (first < end)
                count =
                    add_dirty_box(grid->dirty_boxes, count, pixels_of_cells(grid, row, first, end));
        }
    }
    return (Damage){grid->dirty_boxes, count};
}

void cells_paint(const CellGrid *grid, const Canvas *target, const DrawCommand *command,
                 uint32_t number) {
    const PixelBox range = cells_under(command->area);
    for (int row = range.top; row < range.bottom; row++) {
        for (int first = range.left, end = 0; first < range.right; first = end) {
            end = next_run(row_of_cells(grid, row), &first, range.right, number);
            if (first < end)
                raster_paint(target, command,
                             box_common(pixels_of_cells(grid, row, first, end), command->area));
        }
    }
}
