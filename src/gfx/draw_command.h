/* The few primitives that all drawing comes down to, in pixels. What a command does to a pixel
 * depends on nothing but the command and that pixel, so any part of it can be painted alone. */
#ifndef TILESCOPE_GFX_DRAW_COMMAND_H
#define TILESCOPE_GFX_DRAW_COMMAND_H

#include "tilescope/gfx/canvas.h"
#include "tilescope/gfx/polyline.h"

typedef enum {
    DRAW_FILL,
    DRAW_RING,
    DRAW_LINE,
    DRAW_TRIANGLE,
    DRAW_COLUMN,
    DRAW_MASK,
    DRAW_PICTURE,
} DrawKind;

/* The band from `inner` to `outer` pixels away from a centre. A disc has `inner` at -1 or less. */
typedef struct {
    Point centre;
    float inner, outer;
} RingShape;

typedef struct {
    Point start, end;
    float reach; /* half of the thickness */
} LineShape;

typedef struct {
    Point corners[3];
    float inward; /* 1 if they go clockwise, and otherwise -1 */
} TriangleShape;

/* One pixel column of a polyline: the span that it covers in each slice. */
typedef struct {
    float top[POLYLINE_SLICES_PER_PIXEL];
    float bottom[POLYLINE_SLICES_PER_PIXEL];
} ColumnShape;

typedef struct {
    CoverageMask *mask;
    int left, top; /* of its first byte */
} MaskShape;

typedef struct {
    PixelBox box;
    PicturePart part;
} PictureShape;

typedef struct {
    DrawKind kind;
    Colour colour;
    PixelBox area; /* within the clip; no pixel outside it is touched */
    union {
        RingShape ring;
        LineShape line;
        TriangleShape triangle;
        ColumnShape column;
        MaskShape mask;
        PictureShape picture;
    };
} DrawCommand;

/* canvas.c: paints the command, or records it if the canvas has a display list. */
void canvas_submit(Canvas *canvas, const DrawCommand *command);

/* display_list.c */
void display_list_add(DisplayList *list, const DrawCommand *command);

/* raster.c: paints the part of the command that lies in `area`, a part of its own area. */
void raster_paint(const Canvas *target, const DrawCommand *command, PixelBox area);

#endif
