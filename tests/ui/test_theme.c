/* Text must have a contrast of 4.5:1 or better on whatever it is drawn. */
#include "tilescope/ui/theme.h"

#include "support/testing.h"

static const Theme *const themes[] = {&theme_dark, &theme_light};

static void assert_readable(Colour ink, Colour ground) {
    const double contrast = colour_contrast(ink, ground);
    if (contrast < 4.5)
        FAIL("#%06x on #%06x has a contrast of %.2f", ink & 0xffffffU, ground & 0xffffffU,
             contrast);
}

TEST(text_and_dim_text_are_legible_on_every_background) {
    for (int i = 0; i < COUNT_OF(themes); i++) {
        const Theme *theme = themes[i];
        const Colour grounds[] = {theme->background,      theme->panel,
                                  theme->popup,           theme->control,
                                  theme->control_hovered, theme->control_pressed};
        for (int ground = 0; ground < COUNT_OF(grounds); ground++) {
            assert_readable(theme->text, grounds[ground]);
            assert_readable(theme->text_dim, grounds[ground]);
        }
        assert_readable(theme->warning, theme->panel);
    }
}

TEST(every_series_colour_reads_as_text_and_under_its_ink) {
    for (int i = 0; i < COUNT_OF(themes); i++) {
        const Theme *theme = themes[i];
        for (int series = 0; series < THEME_SERIES_COUNT; series++) {
            const Colour colour = theme->series[series];
            assert_readable(colour, theme->panel);
            assert_readable(colour, theme->control);
            assert_readable(colour, theme->popup);
            assert_readable(theme_ink_on(theme, colour), colour);
            for (int other = 0; other < series; other++)
                assert_int_not_equal(colour, theme->series[other]);
        }
    }
}

TEST(numbers_read_on_tiles_and_a_tile_at_home_stands_out) {
    for (int i = 0; i < COUNT_OF(themes); i++) {
        const Theme *theme = themes[i];
        assert_readable(theme_ink_on(theme, theme->tile), theme->tile);
        assert_readable(theme_ink_on(theme, theme->tile_home), theme->tile_home);
        assert_readable(theme->tile_home, theme->tile);
    }
}

TEST(unseen_boards_show_against_the_panel_and_the_frontier_against_them) {
    for (int i = 0; i < COUNT_OF(themes); i++) {
        assert_true(colour_contrast(themes[i]->map_cloud, themes[i]->panel) >= 2);
        assert_true(colour_contrast(themes[i]->map_waiting, themes[i]->map_cloud) >= 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_and_dim_text_are_legible_on_every_background),
        cmocka_unit_test(every_series_colour_reads_as_text_and_under_its_ink),
        cmocka_unit_test(numbers_read_on_tiles_and_a_tile_at_home_stands_out),
        cmocka_unit_test(unseen_boards_show_against_the_panel_and_the_frontier_against_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
