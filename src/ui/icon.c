/* Each icon is a function that draws lines and triangles in a square from -1 to 1, which is
 * scaled to the size asked for. */
#include "tilescope/ui/icon.h"

#include <math.h>

static const float TURN = 6.2831853F;

typedef struct {
    Canvas *canvas;
    Point centre;
    Point unit; /* a negative x mirrors the icon */
    Colour colour;
} IconPen;

static Point at(const IconPen *pen, float x, float y) {
    return (Point){pen->centre.x + x * pen->unit.x, pen->centre.y + y * pen->unit.y};
}

static Point on_circle(const IconPen *pen, float radius, float turns) {
    return at(pen, radius * cosf(turns * TURN), radius * sinf(turns * TURN));
}

static void stroke(const IconPen *pen, Point from, Point to) {
    canvas_line(pen->canvas, from, to, max_float(1.5F, pen->unit.y * 0.26F), pen->colour);
}

static void arc(const IconPen *pen, float radius, float first_turn, float last_turn) {
    enum { PIECES = 16 };
    const float piece = (last_turn - first_turn) / PIECES;
    for (int i = 0; i < PIECES; i++) {
        const float from = first_turn + piece * (float)i;
        stroke(pen, on_circle(pen, radius, from), on_circle(pen, radius, from + piece));
    }
}

static void arrowhead(const IconPen *pen, float base, float tip, float half_height) {
    canvas_triangle(pen->canvas, at(pen, base, -half_height), at(pen, tip, 0),
                    at(pen, base, half_height), pen->colour);
}

static void bar(const IconPen *pen, float x, float width, float half_height) {
    const float unit = pen->unit.y;
    canvas_rounded(pen->canvas, rect_around(at(pen, x, 0), width * unit, 2 * half_height * unit),
                   unit / 8, pen->colour);
}

static void play(const IconPen *pen) {
    arrowhead(pen, -0.65F, 1.05F, 1);
}

static void pause_bars(const IconPen *pen) {
    bar(pen, -0.55F, 0.65F, 1);
    bar(pen, 0.55F, 0.65F, 1);
}

static void replay(const IconPen *pen) {
    arc(pen, 0.88F, -0.38F, 0.44F);
    canvas_triangle(pen->canvas, at(pen, -1.1F, -1.15F), at(pen, -1.1F, -0.15F),
                    at(pen, -0.1F, -0.15F), pen->colour);
}

static void step(const IconPen *pen) {
    arrowhead(pen, -0.9F, 0.55F, 0.9F);
    bar(pen, 0.8F, 0.3F, 0.9F);
}

static void skip(const IconPen *pen) {
    arrowhead(pen, -1.2F, 0.1F, 0.9F);
    arrowhead(pen, 0, 1.3F, 0.9F);
}

static void caret(const IconPen *pen) {
    canvas_triangle(pen->canvas, at(pen, -0.62F, -0.3F), at(pen, 0.62F, -0.3F), at(pen, 0, 0.45F),
                    pen->colour);
}

static void chevron(const IconPen *pen) {
    stroke(pen, at(pen, -0.3F, -0.65F), at(pen, 0.35F, 0));
    stroke(pen, at(pen, 0.35F, 0), at(pen, -0.3F, 0.65F));
}

static void minus(const IconPen *pen) {
    stroke(pen, at(pen, -0.7F, 0), at(pen, 0.7F, 0));
}

static void plus(const IconPen *pen) {
    minus(pen);
    stroke(pen, at(pen, 0, -0.7F), at(pen, 0, 0.7F));
}

static void cross(const IconPen *pen) {
    stroke(pen, at(pen, -0.6F, -0.6F), at(pen, 0.6F, 0.6F));
    stroke(pen, at(pen, -0.6F, 0.6F), at(pen, 0.6F, -0.6F));
}

static void check(const IconPen *pen) {
    stroke(pen, at(pen, -0.75F, 0.05F), at(pen, -0.25F, 0.55F));
    stroke(pen, at(pen, -0.25F, 0.55F), at(pen, 0.75F, -0.55F));
}

static void sun(const IconPen *pen) {
    canvas_disc(pen->canvas, pen->centre, pen->unit.y * 0.52F, pen->colour);
    for (int ray = 0; ray < 8; ray++) {
        stroke(pen, on_circle(pen, 0.9F, (float)ray / 8), on_circle(pen, 1.12F, (float)ray / 8));
    }
}

static void moon(const IconPen *pen) {
    arc(pen, 1, 0, 0.75F);
    IconPen bite = *pen;
    bite.centre = at(pen, 0.6F, -0.6F);
    arc(&bite, 0.72F, 0.157F, 0.593F);
}

static void enlarge(const IconPen *pen) {
    for (int end = -1; end <= 1; end += 2) {
        const float far = 0.75F * (float)end;
        stroke(pen, at(pen, far, -far), at(pen, far / 3, -far / 3));
        stroke(pen, at(pen, far, -far), at(pen, far / 5, -far));
        stroke(pen, at(pen, far, -far), at(pen, far, -far / 5));
    }
}

static void sliders(const IconPen *pen) {
    for (int end = -1; end <= 1; end += 2) {
        const float y = 0.5F * (float)end;
        stroke(pen, at(pen, -0.95F, y), at(pen, 0.95F, y));
        canvas_disc(pen->canvas, at(pen, y * 0.8F, y), pen->unit.y * 0.38F, pen->colour);
    }
}

static void folder(const IconPen *pen) {
    const float unit = pen->unit.y;
    canvas_rounded(pen->canvas, rect_around(at(pen, -0.5F, -0.4F), unit, unit), unit / 5,
                   pen->colour);
    canvas_rounded(pen->canvas, rect_around(at(pen, 0, 0.15F), 2 * unit, 1.4F * unit), unit / 5,
                   pen->colour);
}

static void frame(const IconPen *pen, float half_width, float half_height) {
    const float unit = pen->unit.y;
    canvas_outline(pen->canvas,
                   rect_around(pen->centre, 2 * half_width * unit, 2 * half_height * unit),
                   unit / 4, 1, pen->colour);
}

static void page(const IconPen *pen) {
    frame(pen, 0.8F, 1);
    for (int line = -1; line <= 1; line += 2)
        stroke(pen, at(pen, -0.3F, 0.3F * (float)line), at(pen, 0.3F, 0.3F * (float)line));
}

static void landscape(const IconPen *pen) {
    frame(pen, 1, 0.85F);
    canvas_triangle(pen->canvas, at(pen, -0.8F, 0.65F), at(pen, -0.2F, -0.25F),
                    at(pen, 0.5F, 0.65F), pen->colour);
    canvas_disc(pen->canvas, at(pen, 0.45F, -0.3F), pen->unit.y * 0.2F, pen->colour);
}

static void contours(const IconPen *pen) {
    const float unit = pen->unit.y;
    canvas_ring(pen->canvas, pen->centre, unit * 1.05F, unit * 0.2F, pen->colour);
    canvas_ring(pen->canvas, at(pen, -0.15F, 0.15F), unit * 0.55F, unit * 0.2F, pen->colour);
}

static const struct {
    void (*draw)(const IconPen *pen);
    bool is_mirrored;
} icons[ICON_COUNT] = {
    [ICON_PLAY] = {play, false},         [ICON_PAUSE] = {pause_bars, false},
    [ICON_REPLAY] = {replay, false},     [ICON_STEP_BACK] = {step, true},
    [ICON_STEP_FORWARD] = {step, false}, [ICON_SKIP_BACK] = {skip, true},
    [ICON_SKIP_FORWARD] = {skip, false}, [ICON_CARET] = {caret, false},
    [ICON_PREVIOUS] = {chevron, true},   [ICON_NEXT] = {chevron, false},
    [ICON_PLUS] = {plus, false},         [ICON_MINUS] = {minus, false},
    [ICON_CLOSE] = {cross, false},       [ICON_CHECK] = {check, false},
    [ICON_SUN] = {sun, false},           [ICON_MOON] = {moon, false},
    [ICON_ENLARGE] = {enlarge, false},   [ICON_SETTINGS] = {sliders, false},
    [ICON_FOLDER] = {folder, false},     [ICON_PAGE] = {page, false},
    [ICON_PICTURE] = {landscape, false}, [ICON_CONTOURS] = {contours, false},
};

void icon_draw(Canvas *canvas, Icon icon, Point centre, float size, Colour colour) {
    const Point unit = {icons[icon].is_mirrored ? -size / 2 : size / 2, size / 2};
    icons[icon].draw(&(IconPen){canvas, centre, unit, colour});
}
