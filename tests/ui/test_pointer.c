/* Clicks, drags, tooltips, and the looks that go with them. */
#include "ui/form.h"

#include "gfx/picture.h"
#include "support/testing.h"

TEST(a_click_is_a_press_and_a_release_on_one_enabled_control) {
    click("button", 0);
    assert_int_equal(form.clicks, 1);
    click("disabled", 0);
    point_at("button", 0);
    give(UI_PRESS);
    point_at("opener", 0);
    give(UI_RELEASE);
    assert_int_equal(form.clicks, 1);
    assert_false(form.has_panel);
}

TEST(a_knob_follows_the_pointer_off_its_track_until_it_is_let_go) {
    point_at("slider", 0);
    give(UI_PRESS);
    assert_near(form.share, 0.5, 1e-6);
    form.ui.pointer = (Point){70, 0};
    give(UI_NOTHING);
    assert_near(form.share, 0.25, 1e-6);
    form.ui.pointer = (Point){999, 0};
    give(UI_RELEASE);
    point_at("slider", 0);
    assert_near(form.share, 1, 0);
}

TEST(a_panel_takes_the_clicks_and_one_outside_only_closes_it) {
    click("opener", 0);
    click("second", 0);
    assert_int_equal(form.panel_clicks, 1);
    click("button", 0);
    assert_false(form.has_panel);
    assert_int_equal(form.clicks, 0);
}

TEST(a_button_looks_different_at_rest_hovered_pressed_and_focused) {
    Canvas looks[4] = {form_picture()};
    point_at("button", 0);
    looks[1] = form_picture();
    give(UI_PRESS);
    looks[2] = form_picture();
    form.ui.pointer = POINTER_AWAY;
    give(UI_RELEASE);
    tab_to("button");
    looks[3] = form_picture();
    for (int one = 0; one < COUNT_OF(looks); one++) {
        for (int other = one + 1; other < COUNT_OF(looks); other++)
            assert_false(pictures_equal(&looks[one], &looks[other]));
        picture_free(&looks[one]);
    }
}

TEST(a_tooltip_appears_at_the_time_for_which_it_asks_a_redraw) {
    assert_true(isinf(form.ui.redraw_at));
    point_at("button", 0);
    const double due = form.ui.redraw_at;
    Canvas at_first = form_picture();
    form.now = due - 0.01;
    Canvas just_before = form_picture();
    form.now = due;
    Canvas when_due = form_picture();
    assert_true(pictures_equal(&at_first, &just_before));
    assert_false(pictures_equal(&at_first, &when_due));
    assert_true(isinf(form.ui.redraw_at));
    assert_string_equal(form.ui.tooltip.key, "B");
    picture_free(&at_first);
    picture_free(&just_before);
    picture_free(&when_due);
}

TEST(a_disabled_control_says_why) {
    point_at("disabled", 0);
    assert_string_equal(form.ui.tooltip.text.text, "Cannot.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FORM_TEST(a_click_is_a_press_and_a_release_on_one_enabled_control),
        FORM_TEST(a_knob_follows_the_pointer_off_its_track_until_it_is_let_go),
        FORM_TEST(a_panel_takes_the_clicks_and_one_outside_only_closes_it),
        FORM_TEST(a_button_looks_different_at_rest_hovered_pressed_and_focused),
        FORM_TEST(a_tooltip_appears_at_the_time_for_which_it_asks_a_redraw),
        FORM_TEST(a_disabled_control_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
