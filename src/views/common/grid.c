#include "views/common/grid.h"

#include <math.h>

/* As shares of the distance from one cell to the next. */
static const float GAP = 0.066F;
static const float CORNER = 0.09F;

/* A small rectangle would otherwise get tiles as large as the window. */
static const float LARGEST_PITCH = 230;

static float pitch_in(Rect room, BoardSize size) {
    return min_float(LARGEST_PITCH, min_float(room.w / ((float)size.columns + GAP),
                                              room.h / ((float)size.rows + GAP)));
}

/* In pixels. Smaller numbers are only noise. */
static const float SMALLEST_NUMBER = 6.5F;

/* A number that is raised to the least size of text must still fit its tile. */
static bool has_numbers(const View *view, Font font, float side) {
    const Font legible = ui_legible(view->ui, font);
    if (legible.size == font.size)
        return font.size * view->canvas->scale >= SMALLEST_NUMBER;
    const bool has_two_digits = size_cells(view->model->start.size) > 10;
    return side >=
           max_float(legible.size + 1, has_two_digits ? ui_width(view->ui, font, "40") + 1 : 0);
}

/* Pitch and gap are whole pixels, so that all tiles and all gaps come out alike. */
Grid grid_in(const View *view, Rect room, BoardSize size) {
    const float pixel = 1 / view->canvas->scale;
    const float pitch = floorf(pitch_in(room, size) / pixel) * pixel;
    const float gap = max_float(1, roundf(pitch * GAP / pixel)) * pixel;
    Rect frame = rect_around(rect_centre(room), pitch * (float)size.columns + gap,
                             pitch * (float)size.rows + gap);
    frame.x = roundf(frame.x / pixel) * pixel;
    frame.y = roundf(frame.y / pixel) * pixel;

    /* Small tiles give more of themselves to the number. */
    const float share = pitch > 60 ? 0.42F : (size_cells(size) > 10 ? 0.48F : 0.56F);
    const Font font = {FACE_BOLD, pitch * share};
    return (Grid){.size = size,
                  .frame = frame,
                  .origin = {frame.x + gap, frame.y + gap},
                  .pitch = pitch,
                  .side = pitch - gap,
                  .corner = pitch * CORNER,
                  .font = font,
                  .has_numbers = has_numbers(view, font, pitch - gap)};
}

Rect grid_rect(const Grid *grid, TilePlace place) {
    return (Rect){grid->origin.x + place.column * grid->pitch,
                  grid->origin.y + place.row * grid->pitch, grid->side, grid->side};
}

Rect grid_cell(const Grid *grid, int cell) {
    return grid_rect(grid, place_of_cell(grid->size, cell));
}

int grid_cell_at(const Grid *grid, Point point) {
    if (!rect_contains(grid->frame, point) || grid->pitch <= 0)
        return NO_CELL;
    const int column =
        min_int((int)((point.x - grid->frame.x) / grid->pitch), grid->size.columns - 1);
    const int row = min_int((int)((point.y - grid->frame.y) / grid->pitch), grid->size.rows - 1);
    return row * grid->size.columns + column;
}
