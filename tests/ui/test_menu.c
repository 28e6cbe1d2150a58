#include "ui/form.h"

#include "support/testing.h"

static bool is_open(void) {
    return ui_find(&form.ui, "menu item", 0) != NULL;
}

TEST(a_click_chooses_an_item_and_not_what_lies_under_it) {
    click("menu", 0);
    click("menu item", DISABLED_ITEM);
    assert_true(is_open());
    click("menu item", 3);
    assert_int_equal(form.chosen, 3);
    assert_false(is_open());
    assert_near(form.share, 0, 0);
    assert_false(form.has_panel || ui_wants_characters(&form.ui));
}

TEST(a_click_elsewhere_only_closes_the_menu) {
    const char *const elsewhere[] = {"button", "menu"};
    for (int i = 0; i < COUNT_OF(elsewhere); i++) {
        click("menu", 0);
        assert_true(is_open());
        click(elsewhere[i], 0);
        assert_false(is_open());
    }
    assert_int_equal(form.clicks, 0);
}

TEST(the_keys_start_at_the_current_item_and_wrap_round) {
    form.chosen = 1;
    tab_to("menu");
    give(UI_ENTER);
    give(UI_DOWN);
    give(UI_ENTER); /* on the disabled item */
    assert_true(is_open());
    give(UI_DOWN);
    give(UI_DOWN);
    give(UI_ENTER);
    assert_int_equal(form.chosen, 0);
    assert_string_equal(focused_name(), "menu");
}

TEST(escape_closes_the_menu_without_a_choice) {
    tab_to("menu");
    give(UI_ENTER);
    give(UI_UP);
    give(UI_ESCAPE);
    assert_false(is_open());
    assert_int_equal(form.chosen, 0);
    assert_string_equal(focused_name(), "menu");
}

TEST(a_long_menu_fits_the_window_in_columns) {
    form.item_count = 24;
    form.ui.pointer = POINTER_AWAY;
    tab_to("menu");
    give(UI_ENTER);
    for (int i = 0; i < form.item_count; i++) {
        const WidgetRecord *item = ui_find(&form.ui, "menu item", i);
        assert_non_null(item);
        assert_true(item->rect.y >= 0 && rect_bottom(item->rect) <= FORM_HEIGHT);
    }
    const float top = ui_find(&form.ui, "menu item", 0)->rect.y;
    give(UI_RIGHT);
    assert_near(ui_find(&form.ui, "menu item", form.ui.menu.highlighted)->rect.y, top, 0);
    assert_int_not_equal(form.ui.menu.highlighted, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FORM_TEST(a_click_chooses_an_item_and_not_what_lies_under_it),
        FORM_TEST(a_click_elsewhere_only_closes_the_menu),
        FORM_TEST(the_keys_start_at_the_current_item_and_wrap_round),
        FORM_TEST(escape_closes_the_menu_without_a_choice),
        FORM_TEST(a_long_menu_fits_the_window_in_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
