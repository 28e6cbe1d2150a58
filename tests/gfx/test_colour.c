#include "gfx/picture.h"

#include "support/testing.h"

TEST(contrast_is_that_of_wcag) {
    assert_near(colour_contrast(BLACK, WHITE), 21, 1e-4);
    assert_near(colour_contrast(WHITE, WHITE), 1, 0);
    assert_near(colour_contrast(WHITE, RGB(0x767676)), 4.54, 0.005);
    assert_near(colour_contrast(RGB(0xff0000), WHITE), 1.05 / (0.2126 + 0.05), 1e-4);
    assert_near(colour_contrast(RGB(0x0000ff), WHITE), 1.05 / (0.0722 + 0.05), 1e-4);
}

TEST(a_mix_keeps_the_channels_apart_and_reaches_both_ends) {
    const Colour from = RGB(0xff2000);
    const Colour to = RGB(0x0140ff);
    assert_int_equal(colour_mix(from, to, -1), from);
    assert_int_equal(colour_mix(from, to, 0.5F), RGB(0x80307f));
    assert_int_equal(colour_mix(from, to, 1), to);
    assert_int_equal(colour_mix(from, to, 7), to);
}

TEST(fading_scales_only_the_opacity) {
    assert_int_equal(colour_faded(0x80123456U, 0.5F), 0x40123456U);
    assert_int_equal(colour_weight(colour_faded(WHITE, 0)), 0);
    assert_int_equal(colour_weight(colour_faded(WHITE, 1)), 256);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contrast_is_that_of_wcag),
        cmocka_unit_test(a_mix_keeps_the_channels_apart_and_reaches_both_ends),
        cmocka_unit_test(fading_scales_only_the_opacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
