/* Draws tiles as pieces of a picture. The picture is scaled once to the size of the board and
 * cached, and each tile copies the part that lies on its goal cell. */
#include "views/common/picture_tiles.h"

#include "tilescope/gfx/display_list.h"

#include <math.h>
#include <string.h>

/* In pixels. */
static const float SMALLEST_PIECE = 2;
static const float SMALLEST_WITH_GAPS = 12;
static const float SMALLEST_NUMBER = 8;

/* A number stands on a plate of its own, so it reads the same on any picture, in either theme. */
static const Colour PLATE = 0xd00f1218U;
static const Colour PLATE_INK = RGB(0xffffff);

/* Tiles are cut a little larger than plain ones, so that the gaps hide less of the picture. */
typedef struct {
    const View *view;
    Grid grid;
    const Image *image;
    int pitch; /* in pixels */
} Pieces;

void picture_cache_free(PictureCache *cache) {
    picture_release(cache->picture);
    for (int i = 0; i < PICTURE_CACHE_SIZES; i++)
        image_free(&cache->sizes[i]);
    cache->picture = NULL;
}

static const Image *scaled(const View *view, Picture *picture, int width, int height) {
    PictureCache *cache = view->pictures;
    if (cache->picture != picture) {
        picture_cache_free(cache);
        cache->picture = picture_share(picture);
    }
    Image *sizes = cache->sizes;
    int slot = 0;
    while (slot < PICTURE_CACHE_SIZES - 1 &&
           (sizes[slot].width != width || sizes[slot].height != height))
        slot++;
    Image image = sizes[slot];
    if (image.width != width || image.height != height) {
        /* The size that makes way may have been drawn earlier in this frame. */
        display_list_flush(view->canvas->list);
        image_free(&image);
        image = picture_at_size(picture, width, height);
    }
    memmove(sizes + 1, sizes, (size_t)slot * sizeof *sizes);
    sizes[0] = image;
    return image.pixels ? sizes : NULL;
}

static bool prepare_pieces(Pieces *pieces, const View *view, const Grid *grid) {
    Picture *picture = tile_style_picture(&view->model->tile_style);
    const float scale = view->canvas->scale;
    if (!picture || grid->side * scale < SMALLEST_PIECE)
        return false;
    const float growth = floorf((grid->pitch - grid->side) * scale / 3 + 0.01F) / scale;
    *pieces = (Pieces){view, *grid, NULL, (int)lroundf(grid->pitch * scale)};
    pieces->grid.origin = (Point){grid->origin.x - growth, grid->origin.y - growth};
    pieces->grid.side += 2 * growth;
    pieces->grid.corner *= 0.6F;
    if ((float)pieces->pitch < SMALLEST_WITH_GAPS) {
        pieces->grid.side = grid->pitch;
        pieces->grid.corner = 0;
    }
    const int gap = pieces->pitch - (int)lroundf(pieces->grid.side * scale);
    pieces->image = scaled(view, picture, pieces->pitch * grid->size.columns - gap,
                           pieces->pitch * grid->size.rows - gap);
    return pieces->image != NULL;
}

/* Copies the part of the image that begins at `source` into `box`, with rounded corners. */
static void blit_rounded(const Pieces *pieces, PixelBox box, const Colour *source, float opacity) {
    Canvas *canvas = pieces->view->canvas;
    const int radius = (int)lroundf(pieces->grid.corner * canvas->scale);
    canvas_picture_part(canvas, box, (PicturePart){source, pieces->image->width, radius, opacity});
}

/* The edge tells a piece from the blank, even where the picture has the colour of the board's
 * background. */
static void draw_piece(const Pieces *pieces, Rect rect, int goal_cell) {
    const View *view = pieces->view;
    const int columns = pieces->grid.size.columns;
    const int side = (int)lroundf(rect.w * view->canvas->scale);
    PixelBox box = canvas_snap(view->canvas, rect);
    box = (PixelBox){box.left, box.top, box.left + side, box.top + side};
    blit_rounded(pieces, box,
                 image_row(pieces->image, goal_cell / columns * pieces->pitch) +
                     goal_cell % columns * pieces->pitch,
                 1);
    if ((float)side >= 2 * SMALLEST_WITH_GAPS) {
        canvas_outline(view->canvas, rect, pieces->grid.corner, 1,
                       colour_faded(view->theme->text, 0.22F));
    }
}

static void draw_whole(const Pieces *pieces, float opacity) {
    const PixelBox first = canvas_snap(pieces->view->canvas, grid_cell(&pieces->grid, 0));
    const Image *image = pieces->image;
    blit_rounded(
        pieces,
        (PixelBox){first.left, first.top, first.left + image->width, first.top + image->height},
        image->pixels, opacity);
}

static void draw_number(const Pieces *pieces, Rect rect, int tile) {
    const View *view = pieces->view;
    const Font font = ui_legible(
        view->ui, (Font){FACE_BOLD, max_float(rect.w * 0.15F, min_float(rect.w * 0.36F, 12))});
    if (view->model->tile_style.hides_numbers || font.size > rect.w / 2 ||
        font.size * view->canvas->scale < SMALLEST_NUMBER)
        return;
    const Figure number = figure_count(tile);
    const float height = font.size * 1.35F;
    const float width = max_float(height, ui_width(view->ui, font, number.text) + font.size * 0.5F);
    const Rect plate = {rect.x + rect.w * 0.06F, rect.y + rect.w * 0.06F, width, height};
    canvas_rounded(view->canvas, plate, height * 0.3F, PLATE);
    ui_label(view->ui, plate, font, PLATE_INK, ALIGN_CENTRE, number.text);
}

/* The dark or light line inside keeps the rim clear of a picture in the same colour. */
static void draw_rim(const Pieces *pieces, Rect rect, Colour colour, float opacity) {
    const View *view = pieces->view;
    const float thickness = clamp_float(rect.w * 0.1F, 1, max_float(3.5F, rect.w * 0.045F));
    const float corner = pieces->grid.corner;
    const float out = pieces->grid.pitch - pieces->grid.side;
    const Rect outer = rect_inset(rect, -out, -out);
    const float line = max_float(1, rect.w * 0.012F);
    canvas_outline(view->canvas, rect_inset(outer, 1, 1), corner + out - 1, thickness + line - 1,
                   colour_faded(view->theme->well, opacity));
    canvas_outline(view->canvas, outer, corner + out, thickness, colour_faded(colour, opacity));
}

bool picture_tiles_draw(const View *view, const Grid *grid, const Motion *motion, Colour moving) {
    Pieces pieces;
    if (!prepare_pieces(&pieces, view, grid))
        return false;
    const Model *model = view->model;
    const Board *board = &motion->board;
    const float reveal = tile_style_reveal(motion, &model->goal_board, model->now);
    uint8_t cells[MAX_CELLS];
    uint8_t goal_cells[MAX_CELLS];
    board_locate_tiles(board, cells);
    board_locate_tiles(&model->goal_board, goal_cells);
    const int count = size_cells(board->size);
    /* The tile that moved comes last, to lie on top. */
    for (int i = 1; reveal < 1 && i <= count; i++) {
        const int tile = (motion->moved_tile + i) % count;
        if (tile == BLANK)
            continue;
        const Rect rect = grid_rect(&pieces.grid, motion_place(motion, cells[tile], model->now));
        draw_piece(&pieces, rect, goal_cells[tile]);
        if (tile == motion->moved_tile)
            draw_rim(&pieces, rect, moving, 1 - reveal);
        draw_number(&pieces, rect, tile);
    }
    if (reveal > 0)
        draw_whole(&pieces, reveal);
    return true;
}
