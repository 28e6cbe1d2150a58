/* Text never leaves its box, and counts as cut when it is: the layout tests rely on that count. */
#include "ui/form.h"

#include "gfx/picture.h"
#include "support/testing.h"

#define SENTENCE "Größe × Höhe: a sentence that takes some room"

static Canvas picture;

static Ui *begin(void) {
    picture = picture_create(FORM_WIDTH, FORM_HEIGHT, 1);
    ui_begin(&form.ui, &picture, &theme_dark, 0, (UiEvent){.kind = UI_NOTHING}, false);
    return &form.ui;
}

/* Returns the box round the ink, which may overhang by its soft edge. */
static PixelBox assert_within(Rect box, int cut_texts) {
    const PixelBox ink = picture_painted_box(&picture);
    const PixelBox allowed = canvas_snap(&picture, rect_inset(box, -1, -1));
    assert_false(box_is_empty(ink));
    assert_true(ink.left >= allowed.left && ink.right <= allowed.right);
    assert_true(ink.top >= allowed.top && ink.bottom <= allowed.bottom);
    assert_int_equal(form.ui.cut_texts, cut_texts);
    picture_free(&picture);
    return ink;
}

TEST(a_label_is_aligned_in_its_box) {
    const Rect box = {50, 50, 200, 30};
    ui_label(begin(), box, FONT_BODY, WHITE, ALIGN_LEFT, "HEH");
    assert_near(assert_within(box, 0).left, 50, 2);
    ui_label(begin(), box, FONT_BODY, WHITE, ALIGN_RIGHT, "HEH");
    assert_near(assert_within(box, 0).right, 250, 2);
    ui_label(begin(), box, FONT_BODY, WHITE, ALIGN_CENTRE, "HEH");
    const PixelBox ink = assert_within(box, 0);
    assert_near((ink.left + ink.right) / 2.0, 150, 2);
}

TEST(a_label_shrinks_a_little_before_it_is_cut) {
    Ui *ui = begin();
    Rect box = {20, 50, ui_width(ui, FONT_BODY, SENTENCE) * 0.9F, 30};
    ui_label(ui, box, FONT_BODY, WHITE, ALIGN_CENTRE, SENTENCE);
    assert_within(box, 0);
    for (int width = 30; width < 130; width += 3) {
        box.w = (float)width;
        ui_label(begin(), box, FONT_BODY, WHITE, ALIGN_CENTRE, SENTENCE);
        assert_within(box, 1);
        assert_string_equal(ui->last_cut_text.text, SENTENCE);
    }
}

TEST(a_number_shrinks_to_half_rather_than_be_cut) {
    Ui *ui = begin();
    const Rect box = {20, 50, ui_width(ui, FONT_FIGURE_LARGE, "123,456,789") / 2, 30};
    ui_label(ui, box, FONT_FIGURE_LARGE, WHITE, ALIGN_LEFT, "123,456,789");
    assert_within(box, 0);
}

TEST(a_paragraph_wraps_into_the_size_it_asks_for) {
    Ui *ui = begin();
    const Point size = ui_paragraph_size(ui, 100, FONT_BODY, SENTENCE);
    Rect box = {20, 50, 100, size.y};
    assert_true(size.x <= 101 && size.y >= 3 * 14);
    ui_paragraph(ui, box, FONT_BODY, WHITE, SENTENCE);
    assert_within(box, 0);
    box.h = 20;
    ui_paragraph(begin(), box, FONT_BODY, WHITE, SENTENCE);
    assert_within(box, 1);
}

TEST(a_path_too_long_for_a_line_is_broken) {
    const char *path = "~/WWWWWWWWWWWWWWWW…éééééééééééééééé.png exists";
    Ui *ui = begin();
    const Rect box = {20, 10, 150, ui_paragraph_size(ui, 150, FONT_BODY, path).y};
    ui_paragraph(ui, box, FONT_BODY, WHITE, path);
    assert_within(box, 0);
}

TEST(a_short_formula_stays_on_one_line_and_a_long_sum_wraps) {
    Ui *ui = begin();
    const float formula = ui_paragraph_size(ui, FORM_WIDTH, FONT_BODY, "f = g + h").x;
    const float whole = ui_paragraph_size(ui, FORM_WIDTH, FONT_BODY, "by f = g + h").x;
    for (int room = (int)formula + 1; room < (int)whole - 1; room++)
        assert_near(ui_paragraph_size(ui, (float)room, FONT_BODY, "by f = g + h").x, formula, 0.01);
    assert_true(ui_paragraph_size(ui, 60, FONT_BODY, "1 + 2 + 3 + 4 + 5 + 6 + 7 = 28").x <= 61);
    picture_free(&picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FORM_TEST(a_label_is_aligned_in_its_box),
        FORM_TEST(a_label_shrinks_a_little_before_it_is_cut),
        FORM_TEST(a_number_shrinks_to_half_rather_than_be_cut),
        FORM_TEST(a_paragraph_wraps_into_the_size_it_asks_for),
        FORM_TEST(a_path_too_long_for_a_line_is_broken),
        FORM_TEST(a_short_formula_stays_on_one_line_and_a_long_sum_wraps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
