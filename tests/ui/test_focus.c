#include "ui/form.h"

#include "support/testing.h"

TEST(tab_goes_round_the_controls_in_order_both_ways) {
    const char *const order[] = {"button", "disabled", "menu",  "count",
                                 "weight", "slider",   "opener"};
    const int count = COUNT_OF(order);
    for (int i = 0; i <= count; i++) {
        give(UI_TAB);
        assert_string_equal(focused_name(), order[i % count]);
    }
    for (int i = count - 1; i >= 0; i--) {
        give(UI_BACK_TAB);
        assert_string_equal(focused_name(), order[i]);
    }
}

TEST(enter_uses_the_focused_control_unless_it_is_disabled) {
    give(UI_ENTER);
    assert_int_equal(form.clicks, 0);
    tab_to("button");
    give(UI_ENTER);
    assert_int_equal(form.clicks, 1);
    tab_to("disabled");
    assert_string_equal(form.ui.tooltip.text.text, "Cannot.");
    give(UI_ENTER);
    assert_int_equal(form.clicks, 1);
}

TEST(a_click_or_escape_hides_the_focus_and_tab_goes_on_from_the_click) {
    give(UI_TAB);
    click("slider", 0);
    assert_string_equal(focused_name(), "");
    give(UI_TAB);
    assert_string_equal(focused_name(), "opener");
    give(UI_ESCAPE);
    give(UI_ENTER);
    assert_false(form.has_panel);
}

TEST(arrows_move_the_focus_unless_the_control_wants_them) {
    tab_to("opener");
    give(UI_LEFT);
    assert_string_equal(focused_name(), "slider");
    give(UI_LEFT);
    give(UI_RIGHT);
    assert_near(form.share, 0.1, 1e-6);
    give(UI_UP);
    assert_string_equal(focused_name(), "weight");
}

TEST(the_focus_stays_in_a_panel_and_returns_to_its_opener) {
    tab_to("opener");
    give(UI_ENTER);
    for (int i = 0; i < 3; i++, give(UI_TAB))
        assert_string_equal(focused_name(), i % 2 == 0 ? "first" : "second");
    give(UI_ESCAPE);
    assert_false(form.has_panel);
    assert_string_equal(focused_name(), "opener");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FORM_TEST(tab_goes_round_the_controls_in_order_both_ways),
        FORM_TEST(enter_uses_the_focused_control_unless_it_is_disabled),
        FORM_TEST(a_click_or_escape_hides_the_focus_and_tab_goes_on_from_the_click),
        FORM_TEST(arrows_move_the_focus_unless_the_control_wants_them),
        FORM_TEST(the_focus_stays_in_a_panel_and_returns_to_its_opener),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
