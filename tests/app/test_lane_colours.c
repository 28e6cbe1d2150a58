/* The colours of a race must differ clearly in both themes, for colour-blind eyes too. A difference
 * is a distance in Ottosson's Oklab, where black to white is 100 and about 2 can just be seen. The
 * three kinds of colour blindness are those of Machado, Oliveira and Fernandes at full severity. */
#include "tilescope/model/race/lineup.h"
#include "tilescope/ui/theme.h"

#include "model/racing.h"
#include "support/testing.h"

typedef struct {
    double at[3];
} Vector;

typedef struct {
    const char *name;
    double least_distance;
    Vector matrix[3]; /* on linear RGB */
} Eye;

static const Eye eyes[] = {
    {"full colour vision", 15, {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}},
    {"protanopia",
     8,
     {{{0.152286, 1.052583, -0.204868}},
      {{0.114503, 0.786281, 0.099216}},
      {{-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia",
     8,
     {{{0.367322, 0.860646, -0.227968}},
      {{0.280085, 0.672501, 0.047413}},
      {{-0.011820, 0.042940, 0.968881}}}},
    {"tritanopia",
     8,
     {{{1.255528, -0.076749, -0.178779}},
      {{-0.078411, 0.930809, 0.147602}},
      {{0.004733, 0.691367, 0.303900}}}},
};

static Vector times(const Vector matrix[3], Vector vector) {
    Vector product = {{0}};
    for (int i = 0; i < 9; i++)
        product.at[i / 3] += matrix[i / 3].at[i % 3] * vector.at[i % 3];
    return product;
}

static Vector oklab(const Eye *eye, Colour colour) {
    static const Vector to_cones[3] = {{{0.4122214708, 0.5363325363, 0.0514459929}},
                                       {{0.2119034982, 0.6806995451, 0.1073969566}},
                                       {{0.0883024619, 0.2817188376, 0.6299787005}}};
    static const Vector to_lab[3] = {{{0.2104542553, 0.7936177850, -0.0040720468}},
                                     {{1.9779984951, -2.4285922050, 0.4505937099}},
                                     {{0.0259040371, 0.7827717662, -0.8086757660}}};
    Vector light;
    for (int i = 0; i < 3; i++) {
        const double value = (colour >> (16 - 8 * i) & 0xffU) / 255.0;
        light.at[i] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
    light = times(eye->matrix, light);
    for (int i = 0; i < 3; i++)
        light.at[i] = fmin(fmax(light.at[i], 0), 1);
    Vector cones = times(to_cones, light);
    for (int i = 0; i < 3; i++)
        cones.at[i] = 100 * cbrt(cones.at[i]);
    return times(to_lab, cones);
}

static double distance(const Eye *eye, Colour one, Colour other) {
    const Vector a = oklab(eye, one);
    const Vector b = oklab(eye, other);
    return hypot(hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]), a.at[2] - b.at[2]);
}

static void assert_clearly_different(Hue one, Hue other) {
    const Theme *const themes[] = {&theme_dark, &theme_light};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        const Colour *series = themes[i]->series;
        for (const Eye *eye = eyes; eye < eyes + COUNT_OF(eyes); eye++) {
            const double apart = distance(eye, series[one], series[other]);
            if (apart < eye->least_distance)
                FAIL("#%06x and #%06x are %.1f apart with %s", series[one] & 0xffffffU,
                     series[other] & 0xffffffU, apart, eye->name);
        }
    }
}

TEST(the_measure_tells_red_from_green_only_with_full_colour_vision) {
    assert_near(distance(&eyes[0], RGB(0x000000), RGB(0xffffff)), 100, 0.01);
    assert_true(distance(&eyes[0], RGB(0xc03020), RGB(0x508000)) > 20);
    assert_true(distance(&eyes[2], RGB(0xc03020), RGB(0x508000)) < 4);
}

TEST(any_two_to_four_lanes_and_the_two_ends_of_each_differ_clearly) {
    bool are_together[HUE_COUNT][HUE_COUNT] = {{false}};
    const int count = algorithm_count();
    Race race = race_of((Entrants){{"", "", "", ""}});
    for (int lineup = 0; lineup < count * count * count * count; lineup++) {
        for (int i = 0, rest = lineup; i < MAX_LANES; i++, rest /= count)
            race.lanes[i].config.algorithm = algorithm_at(rest % count);
        /* Which of two like lanes keeps the colour depends on their heuristics. */
        for (int variant = 0; variant < 6; variant++) {
            race.lane_count = 2 + variant / 2;
            race.lanes[0].config.heuristic =
                heuristic_named(variant % 2 ? "conflict" : "manhattan");
            lineup_paint(&race);
            for (int i = 0; i < race.lane_count; i++) {
                are_together[race.lanes[i].hue][race.lanes[i].goal_hue] = true;
                for (int other = 0; other < i; other++)
                    are_together[race.lanes[i].hue][race.lanes[other].hue] = true;
            }
        }
    }
    for (int pair = 0; pair < HUE_COUNT * HUE_COUNT; pair++) {
        if (are_together[pair / HUE_COUNT][pair % HUE_COUNT])
            assert_clearly_different((Hue)(pair / HUE_COUNT), (Hue)(pair % HUE_COUNT));
    }
}

TEST(in_the_usual_races_every_algorithm_keeps_its_colour) {
    const Entrants races[] = {{{"-a dfs", "-a astar", "-a bfs", "-a greedy"}},
                              {{"-a bfs", "-a iddfs", "-a astar", "-a idastar"}},
                              {{"-a bfs", "-a bidir", "-a greedy", "-a astar"}}};
    for (int i = 0; i < COUNT_OF(races); i++) {
        Race race = race_of(races[i]);
        lineup_paint(&race);
        for (int lane = 0; lane < race.lane_count; lane++)
            assert_int_equal(race.lanes[lane].hue, race.lanes[lane].config.algorithm->hue);
    }
}

TEST(the_tile_that_moved_stands_out_from_the_others_in_every_colour) {
    for (int hue = 0; hue < HUE_COUNT; hue++) {
        assert_true(distance(&eyes[0], theme_dark.series[hue], theme_dark.tile) >= 10);
        assert_true(distance(&eyes[0], theme_light.series[hue], theme_light.tile) >= 10);
    }
}

TEST(neighbouring_bands_of_f_differ_clearly) {
    const Theme *const themes[] = {&theme_dark, &theme_light};
    for (int i = 0; i < COUNT_OF(themes) * THEME_BAND_COUNT; i++) {
        const Theme *theme = themes[i / THEME_BAND_COUNT];
        const int band = i % THEME_BAND_COUNT;
        const Colour colour = theme->bands[band];
        assert_true(colour_contrast(colour, theme_ink_on(theme, colour)) >= 4.5F);
        for (const Eye *eye = eyes; eye < eyes + COUNT_OF(eyes); eye++) {
            for (int other = max_int(band - 2, 0); other < band; other++) {
                const double apart = distance(eye, colour, theme->bands[other]);
                if (apart < eye->least_distance)
                    fail_msg("%06x and %06x are %.1f apart with %s", colour & 0xffffffU,
                             theme->bands[other] & 0xffffffU, apart, eye->name);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbouring_bands_of_f_differ_clearly),
        cmocka_unit_test(the_measure_tells_red_from_green_only_with_full_colour_vision),
        cmocka_unit_test(any_two_to_four_lanes_and_the_two_ends_of_each_differ_clearly),
        cmocka_unit_test(in_the_usual_races_every_algorithm_keeps_its_colour),
        cmocka_unit_test(the_tile_that_moved_stands_out_from_the_others_in_every_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
