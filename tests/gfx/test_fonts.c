#include "gfx/picture.h"

#include "tilescope/gfx/fonts.h"

#include "support/testing.h"

#include <SDL_ttf.h>

static Fonts *fonts;

static int set_up_group(void **state) {
    (void)state;
    Text error;
    fonts = fonts_open(&error);
    return fonts ? 0 : -1;
}

static int tear_down_group(void **state) {
    (void)state;
    fonts_close(fonts);
    return 0;
}

static Canvas written(Font font, const char *text, float scale) {
    Canvas picture = picture_create((int)(120 * scale), (int)(60 * scale), scale);
    fonts_draw(fonts, &picture, font, span_of(text), (Point){10, 30}, WHITE);
    return picture;
}

TEST(text_lies_where_it_is_put_and_is_as_wide_as_measured) {
    for (int face = 0; face < FACE_COUNT; face++) {
        for (int scale = 1; scale <= 3; scale++) {
            const Font font = {(Face)face, 20};
            Canvas picture = written(font, "HEHEH", (float)scale);
            const PixelBox ink = picture_painted_box(&picture);
            const double width = fonts_width(fonts, &picture, font, span_of("HEHEH"));
            assert_near((double)ink.left / scale, 10, 2.5);
            assert_near((double)ink.right / scale, 10 + width, 2.5);
            assert_near((ink.top + ink.bottom) / 2.0 / scale, 30, 1);
            picture_free(&picture);
        }
    }
}

TEST(live_numbers_keep_their_width_whatever_the_characters) {
    const Canvas canvas = canvas_blind(100, 100, 1);
    const Font font = {FACE_MONO, 20};
    assert_near(fonts_width(fonts, &canvas, font, span_of("111")), 36, 0);
    assert_near(fonts_width(fonts, &canvas, font, span_of("8–×")), 36, 0);
}

/* The sentence has five pieces, and each may begin up to a pixel from where it would in the whole.
 */
TEST(a_sentence_with_numbers_is_as_wide_as_the_font_library_makes_it) {
    const char *sentence = "After 12,345 expansions, A* is 20 moves deep – at last";
    const FontFile *file = &font_files[FACE_REGULAR];
    for (int size = 11; size <= 42; size++) {
        TTF_Font *plain =
            TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->length), 1, size);
        assert_non_null(plain);
        TTF_SetFontHinting(plain, TTF_HINTING_LIGHT_SUBPIXEL);
        int expected = 0;
        assert_int_equal(TTF_SizeUTF8(plain, sentence, &expected, NULL), 0);
        TTF_CloseFont(plain);

        const Font font = {FACE_REGULAR, (float)size};
        Canvas picture = picture_create(1300, 60, 1);
        fonts_draw(fonts, &picture, font, span_of(sentence), (Point){0, 30}, WHITE);
        const double width = fonts_width(fonts, &picture, font, span_of(sentence));
        assert_near(width, expected, 4);
        assert_near(picture_painted_box(&picture).right, width, 3);
        picture_free(&picture);
    }
}

TEST(an_empty_text_is_nothing) {
    Canvas picture = written((Font){FACE_REGULAR, 14}, "", 1);
    assert_near(picture_coverage(&picture), 0, 0);
    assert_near(fonts_width(fonts, &picture, (Font){FACE_REGULAR, 14}, span_of("")), 0, 0);
    picture_free(&picture);
}

TEST(text_is_the_same_after_the_caches_have_overflowed) {
    const Font font = {FACE_BOLD, 14};
    Canvas before = written(font, "Tilescope", 1);
    for (int i = 0; i < 6000; i++) {
        const int size = 6 + i / 100;
        Canvas blind = canvas_blind(1, 1, 1);
        const Text text = text_of("%d", i);
        assert_true(fonts_width(fonts, &blind, (Font){FACE_BOLD, (float)size}, span_of(text.text)) >
                    0);
    }
    Canvas after = written(font, "Tilescope", 1);
    assert_true(picture_coverage(&after) > 0);
    assert_true(pictures_equal(&before, &after));
    picture_free(&before);
    picture_free(&after);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_lies_where_it_is_put_and_is_as_wide_as_measured),
        cmocka_unit_test(live_numbers_keep_their_width_whatever_the_characters),
        cmocka_unit_test(a_sentence_with_numbers_is_as_wide_as_the_font_library_makes_it),
        cmocka_unit_test(an_empty_text_is_nothing),
        cmocka_unit_test(text_is_the_same_after_the_caches_have_overflowed),
    };
    return cmocka_run_group_tests(tests, set_up_group, tear_down_group);
}
