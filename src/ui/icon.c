/* Each icon is drawn in a square from -1 to 1. */
#include "tilescope/ui/icon.h"

#include <math.h>

static const float TURN = 6.2831853F;

typedef struct {
    Canvas *canvas;
    Point centre;
    Point unit; /* a negative x mirrors the icon */
    Colour colour;
} Sketch;

static Point at(const Sketch *sketch, float x, float y) {
    return (Point){sketch->centre.x + x * sketch->unit.x, sketch->centre.y + y * sketch->unit.y};
}

static Point on_circle(const Sketch *sketch, float radius, float turns) {
    return at(sketch, radius * cosf(turns * TURN), radius * sinf(turns * TURN));
}

static void stroke(const Sketch *sketch, Point from, Point to) {
    canvas_line(sketch->canvas, from, to, max_float(1.5F, sketch->unit.y * 0.26F), sketch->colour);
}

static void arc(const Sketch *sketch, float radius, float first_turn, float last_turn) {
    enum { PIECES = 16 };
    const float piece = (last_turn - first_turn) / PIECES;
    for (int i = 0; i < PIECES; i++) {
        const float from = first_turn + piece * (float)i;
        stroke(sketch, on_circle(sketch, radius, from), on_circle(sketch, radius, from + piece));
    }
}

static void arrowhead(const Sketch *sketch, float base, float tip, float half_height) {
    canvas_triangle(sketch->canvas, at(sketch, base, -half_height), at(sketch, tip, 0),
                    at(sketch, base, half_height), sketch->colour);
}

static void bar(const Sketch *sketch, float x, float width, float half_height) {
    const float unit = sketch->unit.y;
    canvas_rounded(sketch->canvas,
                   rect_around(at(sketch, x, 0), width * unit, 2 * half_height * unit), unit / 8,
                   sketch->colour);
}

static void play(const Sketch *sketch) {
    arrowhead(sketch, -0.65F, 1.05F, 1);
}

static void pause_bars(const Sketch *sketch) {
    bar(sketch, -0.55F, 0.65F, 1);
    bar(sketch, 0.55F, 0.65F, 1);
}

static void replay(const Sketch *sketch) {
    arc(sketch, 0.88F, -0.38F, 0.44F);
    canvas_triangle(sketch->canvas, at(sketch, -1.1F, -1.15F), at(sketch, -1.1F, -0.15F),
                    at(sketch, -0.1F, -0.15F), sketch->colour);
}

static void step(const Sketch *sketch) {
    arrowhead(sketch, -0.9F, 0.55F, 0.9F);
    bar(sketch, 0.8F, 0.3F, 0.9F);
}

static void skip(const Sketch *sketch) {
    arrowhead(sketch, -1.2F, 0.1F, 0.9F);
    arrowhead(sketch, 0, 1.3F, 0.9F);
}

static void caret(const Sketch *sketch) {
    canvas_triangle(sketch->canvas, at(sketch, -0.62F, -0.3F), at(sketch, 0.62F, -0.3F),
                    at(sketch, 0, 0.45F), sketch->colour);
}

static void chevron(const Sketch *sketch) {
    stroke(sketch, at(sketch, -0.3F, -0.65F), at(sketch, 0.35F, 0));
    stroke(sketch, at(sketch, 0.35F, 0), at(sketch, -0.3F, 0.65F));
}

static void minus(const Sketch *sketch) {
    stroke(sketch, at(sketch, -0.7F, 0), at(sketch, 0.7F, 0));
}

static void plus(const Sketch *sketch) {
    minus(sketch);
    stroke(sketch, at(sketch, 0, -0.7F), at(sketch, 0, 0.7F));
}

static void cross(const Sketch *sketch) {
    stroke(sketch, at(sketch, -0.6F, -0.6F), at(sketch, 0.6F, 0.6F));
    stroke(sketch, at(sketch, -0.6F, 0.6F), at(sketch, 0.6F, -0.6F));
}

static void check(const Sketch *sketch) {
    stroke(sketch, at(sketch, -0.75F, 0.05F), at(sketch, -0.25F, 0.55F));
    stroke(sketch, at(sketch, -0.25F, 0.55F), at(sketch, 0.75F, -0.55F));
}

static void sun(const Sketch *sketch) {
    canvas_disc(sketch->canvas, sketch->centre, sketch->unit.y * 0.52F, sketch->colour);
    for (int ray = 0; ray < 8; ray++) {
        stroke(sketch, on_circle(sketch, 0.9F, (float)ray / 8),
               on_circle(sketch, 1.12F, (float)ray / 8));
    }
}

static void moon(const Sketch *sketch) {
    arc(sketch, 1, 0, 0.75F);
    Sketch bite = *sketch;
    bite.centre = at(sketch, 0.6F, -0.6F);
    arc(&bite, 0.72F, 0.157F, 0.593F);
}

static void enlarge(const Sketch *sketch) {
    for (int end = -1; end <= 1; end += 2) {
        const float far = 0.75F * (float)end;
        stroke(sketch, at(sketch, far, -far), at(sketch, far / 3, -far / 3));
        stroke(sketch, at(sketch, far, -far), at(sketch, far / 5, -far));
        stroke(sketch, at(sketch, far, -far), at(sketch, far, -far / 5));
    }
}

static void sliders(const Sketch *sketch) {
    for (int end = -1; end <= 1; end += 2) {
        const float y = 0.5F * (float)end;
        stroke(sketch, at(sketch, -0.95F, y), at(sketch, 0.95F, y));
        canvas_disc(sketch->canvas, at(sketch, y * 0.8F, y), sketch->unit.y * 0.38F,
                    sketch->colour);
    }
}

static const struct {
    void (*draw)(const Sketch *sketch);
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
};

void icon_draw(Canvas *canvas, Icon icon, Point centre, float size, Colour colour) {
    const Point unit = {icons[icon].is_mirrored ? -size / 2 : size / 2, size / 2};
    icons[icon].draw(&(Sketch){canvas, centre, unit, colour});
}
