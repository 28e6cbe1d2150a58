#include "app/inspect.h"

#include "app/user.h"
#include "support/testing.h"

/* In layout units: neighbours that touch may overlap by a rounding error. */
static const float ROUNDING = 0.01F;

const WindowShape window_shapes[WINDOW_SHAPE_COUNT] = {
    {900, 600, 1},   {1024, 768, 1},  {1280, 800, 1},
    {1920, 1080, 1}, {1920, 1080, 2}, {3840, 2160, 1},
};

void resize(Shell *shell, WindowShape shape) {
    shell_resize(shell, shape.width, shape.height, shape.display_scale);
}

/* Views skip their drawing on a blind canvas, and filling 4K is slow. With a clip of one pixel
 * they lay out all their text at no cost. */
Rect lay_out_everything(Shell *shell) {
    Colour pixel = 0;
    Canvas canvas = canvas_over(&pixel, shell->width, shell->height, 0, shell_scale(shell));
    canvas.clip = (PixelBox){0, 0, 1, 1};
    views_pass(shell->views, &shell->ui, shell->model, &canvas, (UiEvent){.kind = UI_NOTHING});
    return canvas_bounds(&canvas);
}

static bool overlap(Rect a, Rect b) {
    return min_float(rect_right(a), rect_right(b)) - max_float(a.x, b.x) > ROUNDING &&
           min_float(rect_bottom(a), rect_bottom(b)) - max_float(a.y, b.y) > ROUNDING;
}

static bool lies_within(Rect rect, Rect window) {
    return rect.w > 0 && rect.h > 0 && rect.x >= 0 && rect.y >= 0 &&
           rect_right(rect) <= window.w + ROUNDING && rect_bottom(rect) <= window.h + ROUNDING;
}

/* The controls of a presentation float above the screen too. They are the last to be recorded. */
static const WidgetRecord *first_in_layer_of(const Ui *ui, const WidgetRecord *widget) {
    const WidgetRecord *floating = ui_find(ui, "presented", 0);
    return floating && widget >= floating ? floating : ui->widgets;
}

static void assert_apart(const WidgetRecord *a, const WidgetRecord *b, const char *where) {
    if (a->id == b->id)
        FAIL("%s: there are two of \"%s\" %d", where, a->name, a->index);
    /* The banner of a table build and the notice float above the screen, and keep the pointer from
     * it. */
    const bool floats = strcmp(a->name, "cancel tables") == 0 ||
                        strcmp(a->name, "pair boards") == 0 || strcmp(b->name, "pair boards") == 0;
    if (a->layer == b->layer && !floats && overlap(a->rect, b->rect))
        FAIL("%s: \"%s\" %d overlaps \"%s\" %d", where, a->name, a->index, b->name, b->index);
}

void assert_tidy(Shell *shell, const char *situation) {
    const Rect window = lay_out_everything(shell);
    const Ui *ui = &shell->ui;
    const Text where = text_of("%s, at %dx%d and scale %g", situation, shell->width, shell->height,
                               shell_scale(shell));
    if (ui->cut_texts > 0)
        FAIL("%s: \"%s\" is cut", where.text, ui->last_cut_text.text);
    /* A full table would mean that some controls went unrecorded. */
    assert_in_range(ui->widget_count, !shell->model->is_presenting, UI_MAX_WIDGETS - 1);
    for (const WidgetRecord *one = ui->widgets; one < ui->widgets + ui->widget_count; one++) {
        if (!lies_within(one->rect, window))
            FAIL("%s: \"%s\" %d is not within the window", where.text, one->name, one->index);
        for (const WidgetRecord *other = first_in_layer_of(ui, one); other < one; other++)
            assert_apart(one, other, where.text);
    }
}

void assert_tidy_at_every_size(Shell *shell, const char *situation) {
    const WindowShape before = {shell->width, shell->height, shell->display_scale};
    for (int i = 0; i < WINDOW_SHAPE_COUNT; i++) {
        resize(shell, window_shapes[i]);
        assert_tidy(shell, situation);
    }
    resize(shell, before);
}

void assert_tooltips(Shell *shell, const char *situation) {
    Ui *ui = &shell->ui;
    lay_out_everything(shell);
    for (int i = 0; i < ui->widget_count; i++) {
        const WidgetRecord widget = ui->widgets[i];
        if (widget.layer != ui->top_layer)
            continue;
        ui->pointer = rect_centre(widget.rect);
        lay_out_everything(shell);
        if (!ui->tooltip.seen)
            FAIL("%s: \"%s\" %d has no tooltip", situation, widget.name, widget.index);
        model_tick(shell->model, shell->model->now + 1);
        assert_tidy(shell, text_of("%s, over \"%s\"", situation, widget.name).text);
    }
    ui->pointer = POINTER_AWAY;
}
