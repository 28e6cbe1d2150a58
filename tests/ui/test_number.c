#include "ui/form.h"

#include "support/testing.h"

/* The indices of the buttons beside a number whose own is 0. */
enum { LESS = -1, MORE = -2 };

static void enter(const char *name, const char *characters) {
    click(name, 0);
    type(characters);
    give(UI_ENTER);
    assert_false(ui_wants_characters(&form.ui));
}

TEST(a_typed_number_counts_only_once_it_is_entered) {
    click("count", 0);
    assert_true(ui_wants_characters(&form.ui));
    type("129");
    give(UI_BACKSPACE);
    type("3");
    assert_int_equal(form.count, 20);
    give(UI_ENTER);
    assert_int_equal(form.count, 123);
    assert_int_equal(form.count_changes, 1);
}

TEST(what_is_typed_is_filtered_and_kept_in_range) {
    const struct {
        const char *typed;
        uint32_t count;
        double weight;
    } cases[] = {{"", 20, 1},          {".", 20, 1}, {"-x7", 7, 7},
                 {"1.2.5", 125, 1.25}, {"0", 2, 0},  {"99999999999999999999", 500, 10}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        enter("count", cases[i].typed);
        enter("weight", cases[i].typed);
        assert_int_equal(form.count, cases[i].count);
        assert_near(form.weight, cases[i].weight, 0);
    }
}

TEST(leaving_in_any_way_but_escape_keeps_what_was_typed) {
    click("count", 0);
    type("31");
    give(UI_TAB);
    assert_int_equal(form.count, 31);
    click("count", 0);
    type("32");
    click("button", 0);
    assert_int_equal(form.count, 32);
    click("count", 0);
    type("33");
    give(UI_ESCAPE);
    assert_int_equal(form.count, 32);
    assert_false(ui_wants_characters(&form.ui));
}

TEST(buttons_and_arrows_step_the_number) {
    click("count", MORE);
    click("weight", LESS);
    assert_int_equal(form.count, 25);
    assert_near(form.weight, 0.75, 0);
    tab_to("count");
    give(UI_LEFT);
    give(UI_LEFT);
    give(UI_RIGHT);
    assert_int_equal(form.count, 20);
}

/* A change starts the run again, so a false one would throw a search away. */
TEST(pushing_against_the_end_of_the_range_is_no_change) {
    form.count = 4;
    click("count", LESS);
    click("count", LESS);
    tab_to("count");
    give(UI_LEFT);
    enter("count", "1");
    assert_int_equal(form.count, 2);
    assert_int_equal(form.count_changes, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FORM_TEST(a_typed_number_counts_only_once_it_is_entered),
        FORM_TEST(what_is_typed_is_filtered_and_kept_in_range),
        FORM_TEST(leaving_in_any_way_but_escape_keeps_what_was_typed),
        FORM_TEST(buttons_and_arrows_step_the_number),
        FORM_TEST(pushing_against_the_end_of_the_range_is_no_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
