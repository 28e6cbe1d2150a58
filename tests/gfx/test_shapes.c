/* Each shape covers the area that geometry gives it, at any scale, and keeps within the clip. */
#include "gfx/picture.h"

#include "tilescope/base/macros.h"
#include "tilescope/gfx/polyline.h"

#include "support/testing.h"

#define PI 3.14159265358979

/* Every shape lies within a square of this side, and crosses its middle. */
enum { SIDE = 64 };

static void fill(Canvas *canvas) {
    canvas_fill(canvas, (Rect){8, 12, 40, 32}, WHITE);
}

static void rounded(Canvas *canvas) {
    canvas_rounded(canvas, (Rect){8, 12, 40, 32}, 10, WHITE);
}

static void pill(Canvas *canvas) {
    canvas_rounded(canvas, (Rect){8, 20, 40, 20}, 99, WHITE);
}

static void outline(Canvas *canvas) {
    canvas_outline(canvas, (Rect){8, 12, 40, 32}, 10, 2, WHITE);
}

static void disc(Canvas *canvas) {
    canvas_disc(canvas, (Point){30.3F, 31.7F}, 20, WHITE);
}

static void ring(Canvas *canvas) {
    canvas_ring(canvas, (Point){30.3F, 31.7F}, 20, 3, WHITE);
}

static void sloping_line(Canvas *canvas) {
    canvas_line(canvas, (Point){45, 10}, (Point){15, 50}, 4, WHITE);
}

static void level_line(Canvas *canvas) {
    canvas_line(canvas, (Point){5, 30.4F}, (Point){55, 30.4F}, 4, WHITE);
}

static void clockwise_triangle(Canvas *canvas) {
    canvas_triangle(canvas, (Point){10, 10}, (Point){50, 30}, (Point){10, 50}, WHITE);
}

static void anticlockwise_triangle(Canvas *canvas) {
    canvas_triangle(canvas, (Point){10, 50}, (Point){50, 30}, (Point){10, 10}, WHITE);
}

static void polyline(Canvas *canvas) {
    static Polyline line;
    polyline_begin(&line, canvas);
    polyline_add(&line, 10, 45, 45);
    polyline_add(&line, 50, 15, 15);
    polyline_draw(&line, 4, WHITE);
}

static const struct {
    void (*draw)(Canvas *canvas);
    double area;
} shapes[] = {
    {fill, 40 * 32},
    {rounded, 40 * 32 - (4 - PI) * 100},
    {pill, 20 * 20 + PI * 100},
    {outline, 40 * 32 - 36 * 28 - (4 - PI) * (100 - 64)},
    {disc, 400 * PI},
    {ring, (400 - 289) * PI},
    {sloping_line, 50 * 4 + 4 * PI},
    {level_line, 50 * 4 + 4 * PI},
    {clockwise_triangle, 800},
    {anticlockwise_triangle, 800},
    {polyline, 50 * 4 + 4 * PI},
};

static Canvas drawn(int shape, int side, float scale) {
    Canvas picture = picture_create(side, side, scale);
    shapes[shape].draw(&picture);
    return picture;
}

static void assert_box(PixelBox box, PixelBox expected) {
    assert_memory_equal(&box, &expected, sizeof box);
}

TEST(shapes_cover_their_area_at_any_scale) {
    const float scales[] = {1, 1.5F, 3};
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        for (int i = 0; i < COUNT_OF(scales); i++) {
            Canvas picture = drawn(shape, (int)(SIDE * scales[i]), scales[i]);
            const double area = shapes[shape].area * scales[i] * scales[i];
            assert_near(picture_coverage(&picture), area,
                        area * (shapes[shape].draw == polyline ? 0.06 : 0.01));
            picture_free(&picture);
        }
    }
}

TEST(a_clip_hides_what_is_outside_it_and_changes_nothing_inside) {
    const Rect clip = {20, 11, 19, 24};
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        Canvas whole = drawn(shape, SIDE, 1);
        Canvas clipped = picture_create(SIDE, SIDE, 1);
        canvas_narrow_clip(&clipped, clip);
        shapes[shape].draw(&clipped);
        assert_true(picture_coverage(&clipped) > 0);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                const bool is_inside = rect_contains(clip, (Point){(float)x, (float)y});
                assert_int_equal(picture_at(&clipped, x, y),
                                 is_inside ? picture_at(&whole, x, y) : BLACK);
            }
        }
        picture_free(&whole);
        picture_free(&clipped);
    }
}

TEST(a_shape_may_overhang_the_canvas_or_have_none) {
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        Canvas blind = canvas_blind(SIDE, SIDE, 1);
        shapes[shape].draw(&blind);
        Canvas whole = drawn(shape, SIDE, 1);
        Canvas corner = drawn(shape, SIDE / 2, 1);
        for (int y = 0; y < corner.height; y++)
            assert_memory_equal(canvas_row(&corner, y), canvas_row(&whole, y),
                                corner.width * sizeof(Colour));
        picture_free(&whole);
        picture_free(&corner);
    }
}

TEST(shapes_far_outside_paint_nothing) {
    Canvas picture = picture_create(SIDE, SIDE, 2);
    for (int side = -1; side <= 1; side += 2) {
        const float far = 1e12F * (float)side;
        canvas_rounded(&picture, (Rect){far, far, 10, 10}, 4, WHITE);
        canvas_outline(&picture, (Rect){far, 0, 10, 10}, 4, 1, WHITE);
        canvas_disc(&picture, (Point){0, far}, 10, WHITE);
        canvas_line(&picture, (Point){far, 0}, (Point){far, 20}, 2, WHITE);
    }
    assert_near(picture_coverage(&picture), 0, 0);
    picture_free(&picture);
}

TEST(straight_edges_are_sharp_and_a_hairline_never_vanishes) {
    Canvas picture = picture_create(SIDE, SIDE, 0.5F);
    canvas_fill(&picture, (Rect){10.6F, 20, 40, 0.5F}, WHITE);
    assert_box(picture_painted_box(&picture), (PixelBox){5, 10, 25, 11});
    assert_near(picture_coverage(&picture), 20, 0);
    picture_free(&picture);
}

TEST(a_translucent_shape_paints_no_pixel_twice) {
    Canvas picture = picture_create(SIDE, SIDE, 1);
    canvas_rounded(&picture, (Rect){2, 2, 41, 21}, 99, 0x80ffffffU);
    canvas_outline(&picture, (Rect){2, 30, 41, 21}, 6, 3, 0x80ffffffU);
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_in_range(picture.pixels[i] & 0xffU, 0, 0x80);
    assert_int_equal(picture_at(&picture, 20, 12), RGB(0x808080));
    picture_free(&picture);
}

TEST(masks_and_pictures_keep_their_place_when_cut_by_the_edge) {
    Canvas picture = picture_create(2, 2, 1);
    CoverageMask *mask =
        mask_create((const uint8_t[]){0, 0, 0, 0, 0, 9, 9, 9, 0, 9, 255, 0}, 4, 3, 4);
    assert_non_null(mask);
    const Colour colours[] = {RGB(1), RGB(2), RGB(3), RGB(4)};
    canvas_mask(&picture, -2, -2, mask, WHITE);
    mask_release(mask);
    canvas_picture(&picture, (PixelBox){-1, 1, 1, 3}, colours);
    const Colour expected[] = {WHITE, BLACK, RGB(2), BLACK};
    assert_memory_equal(picture.pixels, expected, sizeof expected);
    picture_free(&picture);
}

TEST(a_polyline_keeps_a_peak_among_thousands_of_points) {
    static Polyline line;
    Canvas picture = picture_create(SIDE, SIDE, 1);
    polyline_begin(&line, &picture);
    for (int point = 0; point <= 5000; point++)
        polyline_add(&line, 7 + (float)point / 100, point == 2345 ? 11 : 51, 51);
    polyline_draw(&line, 2, WHITE);
    assert_box(picture_painted_box(&picture), (PixelBox){6, 10, 58, 52});
    picture_free(&picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_area_at_any_scale),
        cmocka_unit_test(a_clip_hides_what_is_outside_it_and_changes_nothing_inside),
        cmocka_unit_test(a_shape_may_overhang_the_canvas_or_have_none),
        cmocka_unit_test(shapes_far_outside_paint_nothing),
        cmocka_unit_test(straight_edges_are_sharp_and_a_hairline_never_vanishes),
        cmocka_unit_test(a_translucent_shape_paints_no_pixel_twice),
        cmocka_unit_test(masks_and_pictures_keep_their_place_when_cut_by_the_edge),
        cmocka_unit_test(a_polyline_keeps_a_peak_among_thousands_of_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
