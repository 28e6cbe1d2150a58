/* Painting only what changed must give the pixels of painting everything. */
#include "tilescope/base/macros.h"
#include "tilescope/gfx/display_list.h"
#include "tilescope/gfx/polyline.h"
#include "tilescope/puzzle/random.h"

#include "gfx/picture.h"
#include "support/testing.h"

/* Neither side is a whole number of cells. */
enum { WIDTH = 301, HEIGHT = 203, PHOTO_SIDE = 120, SHAPE_COUNT = 24, FRAMES = 1500 };

static const Colour UNTOUCHED = 0x00123456U;

static DisplayList *list;
static Canvas screen;
static Colour photo[PHOTO_SIDE * PHOTO_SIDE];

static int set_up(void **state) {
    (void)state;
    list = display_list_create();
    assert_non_null(list);
    screen = picture_create(WIDTH, HEIGHT, 1);
    for (int i = 0; i < COUNT_OF(photo); i++)
        photo[i] = RGB((Colour)i * 977);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    display_list_destroy(list);
    picture_free(&screen);
    return 0;
}

/* ---- Random frames ---- */

enum { KIND, X, Y, W, H, DETAIL, COLOUR, CLIP, TRAIT_COUNT };

/* Each trait runs from 0 to 999. */
typedef struct {
    int traits[TRAIT_COUNT];
} Shape;

static float trait(const Shape *shape, int which, float low, float high) {
    return low + (high - low) * (float)shape->traits[which] / 1000;
}

static int pick(Random *random, int count) {
    return (int)random_below(random, (uint32_t)count);
}

static void draw_mask(Canvas *canvas, PixelBox box, int pattern, Colour colour) {
    enum { SIDE = 37 };
    uint8_t coverage[SIDE * SIDE];
    for (int i = 0; i < COUNT_OF(coverage); i++)
        coverage[i] = (uint8_t)(i * pattern);
    CoverageMask *mask = mask_create(coverage, SIDE, SIDE, SIDE);
    assert_non_null(mask);
    canvas_mask(canvas, box.left, box.top, mask, colour);
    mask_release(mask);
}

static void draw_polyline(Canvas *canvas, Rect rect, float peak, Colour colour) {
    static Polyline line;
    polyline_begin(&line, canvas);
    polyline_add(&line, rect.x, rect.y, rect.y);
    polyline_add(&line, rect_centre(rect).x, rect.y - peak, rect.y);
    polyline_add(&line, rect_right(rect), rect_bottom(rect), rect_bottom(rect));
    polyline_draw(&line, 2, colour);
}

static void draw_photo(Canvas *canvas, PixelBox box, int detail) {
    box.right = min_int(box.right, box.left + PHOTO_SIDE / 2 + detail % 50);
    box.bottom = min_int(box.bottom, box.top + PHOTO_SIDE - 1);
    canvas_picture_part(
        canvas, box,
        (PicturePart){photo + detail % 3, PHOTO_SIDE, detail % 4 * 5, detail % 5 == 0 ? 0.5F : 1});
}

static void draw_shape(Canvas *canvas, const Shape *shape) {
    const Rect rect = {trait(shape, X, -60, WIDTH), trait(shape, Y, -60, HEIGHT),
                       trait(shape, W, 0, 200), trait(shape, H, 0, 160)};
    const Point from = {rect.x, rect.y};
    const Point to = {rect_right(rect), rect_bottom(rect)};
    const float detail = trait(shape, DETAIL, 0, 25);
    const Colour colour = colour_faded(RGB((Colour)shape->traits[COLOUR] * 16411),
                                       shape->traits[COLOUR] % 3 == 0 ? 0.6F : 1);
    const PixelBox clip = canvas_narrow_clip(
        canvas, (Rect){trait(shape, CLIP, -200, 90), trait(shape, CLIP, -200, 50), 400, 330});
    switch (shape->traits[KIND] % 9) {
    case 0:
        canvas_fill(canvas, rect, colour);
        break;
    case 1:
        canvas_rounded(canvas, rect, detail, colour);
        break;
    case 2:
        canvas_outline(canvas, rect, detail, 3, colour);
        break;
    case 3:
        canvas_ring(canvas, from, rect.w / 3, detail * 2, colour);
        break;
    case 4:
        canvas_line(canvas, from, to, detail / 3, colour);
        break;
    case 5:
        canvas_triangle(canvas, from, to, (Point){from.x + detail, to.y}, colour);
        break;
    case 6:
        draw_mask(canvas, canvas_snap(canvas, rect), shape->traits[DETAIL], colour);
        break;
    case 7:
        draw_polyline(canvas, rect, detail, colour);
        break;
    default:
        draw_photo(canvas, canvas_snap(canvas, rect), shape->traits[DETAIL]);
    }
    canvas->clip = clip;
}

/* One small change, since a second could dirty the same cells and so hide a missed one. */
static void change_something(Random *random, Shape *shapes) {
    Shape *shape = &shapes[pick(random, SHAPE_COUNT)];
    int *value = &shape->traits[pick(random, TRAIT_COUNT)];
    const int choice = pick(random, 8);
    if (choice == 0) {
        Shape *other = &shapes[pick(random, SHAPE_COUNT)];
        const Shape swapped = *shape;
        *shape = *other;
        *other = swapped;
    } else if (choice == 1) {
        photo[pick(random, COUNT_OF(photo))] ^= 1U << pick(random, 24);
    } else {
        *value = (*value + (choice < 5 ? 1 : pick(random, 1000))) % 1000;
    }
}

static void copy_damage(Canvas *display, Damage damage) {
    for (const PixelBox *box = damage.boxes; box < damage.boxes + damage.count; box++) {
        for (int y = box->top; y < box->bottom; y++) {
            memcpy(canvas_row(display, y) + box->left, canvas_row(&screen, y) + box->left,
                   (size_t)(box->right - box->left) * sizeof(Colour));
        }
    }
}

TEST(random_frames_equal_a_full_repaint_and_the_damage_holds_every_change) {
    Random random = random_seeded(11);
    Shape shapes[SHAPE_COUNT];
    for (int i = 0; i < SHAPE_COUNT * TRAIT_COUNT; i++)
        shapes[i / TRAIT_COUNT].traits[i % TRAIT_COUNT] = pick(&random, 1000);
    Canvas display = picture_create(WIDTH, HEIGHT, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
        change_something(&random, shapes);
        const int flush_after = pick(&random, 50 * SHAPE_COUNT);
        Canvas expected = picture_create(WIDTH, HEIGHT, 1);
        Canvas recorder = display_list_begin(list, screen);
        for (int i = 0; i < SHAPE_COUNT; i++) {
            draw_shape(&expected, &shapes[i]);
            draw_shape(&recorder, &shapes[i]);
            if (i == flush_after)
                display_list_flush(list);
        }
        copy_damage(&display, display_list_end(list));
        if (!pictures_equal(&screen, &expected) || !pictures_equal(&display, &expected))
            FAIL("frame %d differs from a full repaint", frame);
        picture_free(&expected);
    }
    picture_free(&display);
}

/* ---- How little is painted ---- */

/* A picture, and beside it a bar, partly under a cover. Returns how many pixels were painted, which
 * must be those of the damage. */
static int paint_scene(float bar_width, Colour under_cover) {
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        screen.pixels[i] = UNTOUCHED;
    Canvas canvas = display_list_begin(list, screen);
    canvas_picture(&canvas, (PixelBox){0, 0, PHOTO_SIDE, PHOTO_SIDE}, photo);
    canvas_fill(&canvas, (Rect){0, 170, bar_width, 10}, WHITE);
    canvas_disc(&canvas, (Point){220, 70}, 10, under_cover);
    canvas_fill(&canvas, (Rect){150, 0, 150, 150}, WHITE);
    const Damage damage = display_list_end(list);
    int damaged = 0;
    for (const PixelBox *box = damage.boxes; box < damage.boxes + damage.count; box++)
        damaged += (box->right - box->left) * (box->bottom - box->top);
    int painted = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        painted += screen.pixels[i] != UNTOUCHED;
    assert_int_equal(painted, damaged);
    return painted;
}

TEST(only_the_cells_that_look_different_are_painted) {
    const int one_cell = 32 * 32;
    assert_int_equal(paint_scene(200, WHITE), WIDTH * HEIGHT);
    assert_int_equal(paint_scene(200, WHITE), 0);
    assert_int_equal(paint_scene(205, WHITE), one_cell);
    assert_int_equal(paint_scene(205, BLACK), 0);
    photo[50 * PHOTO_SIDE + 50] ^= 1;
    assert_int_equal(paint_scene(205, BLACK), one_cell);
}

TEST(what_lies_under_a_picture_shows_at_its_round_corners) {
    const Colour backgrounds[] = {WHITE, RGB(0x808080)};
    for (int i = 0; i < COUNT_OF(backgrounds); i++) {
        Canvas canvas = display_list_begin(list, screen);
        canvas_fill(&canvas, canvas_bounds(&canvas), backgrounds[i]);
        canvas_picture_part(&canvas, (PixelBox){32, 32, 128, 128},
                            (PicturePart){photo, PHOTO_SIDE, 10, 1});
        display_list_end(list);
        assert_int_equal(picture_at(&screen, 32, 32), backgrounds[i]);
        assert_int_equal(picture_at(&screen, 127, 127), backgrounds[i]);
    }
}

TEST(pixels_that_were_lost_are_all_painted_again) {
    paint_scene(200, WHITE);
    display_list_invalidate(list);
    assert_int_equal(paint_scene(200, WHITE), WIDTH * HEIGHT);
    Canvas before = screen;
    screen = picture_create(WIDTH, HEIGHT, 1);
    picture_free(&before);
    assert_int_equal(paint_scene(200, WHITE), WIDTH * HEIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            random_frames_equal_a_full_repaint_and_the_damage_holds_every_change, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(only_the_cells_that_look_different_are_painted, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(pixels_that_were_lost_are_all_painted_again, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(what_lies_under_a_picture_shows_at_its_round_corners,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
