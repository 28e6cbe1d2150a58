/* The bar under a lesson's scene: its heading, its caption or its answer, and the buttons that do
 * what Page Up and Page Down do. While presenting it has no buttons, and a click on it goes on. */
#include "views/lesson/lesson.h"

#include <string.h>

static const float PADDING = 8;
static const float LARGEST_SHARE = 0.3F; /* of the window's height, while presenting */
static const float BUTTON_WIDTH = 124;

typedef struct {
    Font heading, text;
    float heading_height;
    float most_height; /* of the text */
} BarStyle;

static BarStyle bar_style(const View *view) {
    const Rect window = canvas_bounds(view->canvas);
    if (!view->is_presenting) {
        const float heading = view->spacing->control_height;
        const float room = max_float(window.h - MIN_WINDOW_HEIGHT, LESSON_BAR_ROOM);
        return (BarStyle){
            {FACE_BOLD, 17}, {FACE_REGULAR, 15}, heading + 2, room - heading - 2 - 2 * PADDING};
    }
    const float size = window.w > 1.5F * window.h ? 17 : 16;
    const float heading = size * 1.6F;
    return (BarStyle){{FACE_BOLD, size + 3},
                      {FACE_REGULAR, size},
                      heading,
                      window.h * LARGEST_SHARE - heading - 2 * PADDING};
}

/* Paragraphs run on where they would not fit otherwise. */
static Text fitted(const View *view, const BarStyle *style, float width, Text text) {
    if (ui_paragraph_size(view->ui, width, style->text, text.text).y <= style->most_height)
        return text;
    for (char *at = strchr(text.text, '\n'); at; at = strchr(at, '\n'))
        *at = ' ';
    return text;
}

static float text_height(const View *view, const BarStyle *style, float width, const Text *text) {
    const Text shown = fitted(view, style, width, *text);
    return min_float(ui_paragraph_size(view->ui, width, style->text, shown.text).y,
                     style->most_height);
}

static const char *advance_label(const Model *model) {
    static const char *const labels[] = {[ADVANCE_STEP] = "Step",
                                         [ADVANCE_PLAY] = "Play",
                                         [ADVANCE_SKIP] = "Skip",
                                         [ADVANCE_ANSWER] = "Answer",
                                         [ADVANCE_ON] = "Next scene"};
    return labels[model_next_advance(model)];
}

static void buttons(const View *view, Rect *row) {
    Ui *ui = view->ui;
    const LessonPlace *shown = &view->model->player.shown;
    const float gap = view->spacing->control_gap;
    if (ui_quiet_icon_button(ui, (Control){"close lesson", .tip = "Close the lesson"},
                             cut_right(row, row->h, gap), ICON_CLOSE))
        view_emit(view, (Command){.kind = COMMAND_SHOW_SCENE});
    Control forward = {"lesson forward", .tip = "Step or play the scene, and then go to the next",
                       .key = command_words(COMMAND_NEXT_BOARD)->keys[0]};
    const Rect place = cut_right(row, BUTTON_WIDTH, gap);
    if (model_next_advance(view->model) == ADVANCE_ON &&
        shown->scene + 1 == shown->lesson->scene_count) {
        forward.disabled_why = "This is the last scene.";
        ui_button(ui, forward, place, "The end");
    } else if (ui_bright_button(ui, forward, place, advance_label(view->model),
                                view->theme->text)) {
        view_command(view, COMMAND_NEXT_BOARD);
    }
    const Control back = {"lesson back", .tip = "Go back",
                          .key = command_words(COMMAND_PREVIOUS_BOARD)->keys[0]};
    if (ui_icon_button(ui, back, cut_right(row, row->h, 2 * gap), ICON_PREVIOUS))
        view_command(view, COMMAND_PREVIOUS_BOARD);
}

static void heading_row(const View *view, const BarStyle *style, Rect row) {
    const Model *model = view->model;
    const LessonPlace *shown = &model->player.shown;
    if (!view->is_presenting)
        buttons(view, &row);
    const bool has_left = model_has_left_scene(model);
    const char *state = model_shows_answer(model) && !model->player.is_slide ? "Answer · " : "";
    const Text place = text_of("%s%d of %d", has_left ? "Changed; Page Up restores it · " : state,
                               shown->scene + 1, shown->lesson->scene_count);
    const Colour ink = has_left ? view->theme->warning : view->theme->text_dim;
    cut_right(&row, ui_label(view->ui, row, style->text, ink, ALIGN_RIGHT, place.text),
              2 * PADDING);
    ui_label(view->ui, row, style->heading, view->theme->text, ALIGN_LEFT,
             model_lesson_scene(model)->heading.text);
}

/* It is as high for the caption as for the answer, so that the scene above does not jump. */
void caption_bar(const View *view, Rect *rest) {
    const Model *model = view->model;
    const LessonScene *scene = model_lesson_scene(model);
    if (!scene)
        return;
    const BarStyle style = bar_style(view);
    const float margin = view->spacing->margin + PADDING;
    const float width = rest->w - 2 * margin;
    const float caption = text_height(view, &style, width, &scene->caption);
    const float answer = text_height(view, &style, width, &scene->answer);
    const bool shows_both = model->player.is_slide && answer > 0;
    const float height = shows_both ? caption + answer + PADDING : max_float(caption, answer);
    const Rect bar = cut_bottom(rest, style.heading_height + height + 2 * PADDING, 0);
    const bool shows_answer = model_shows_answer(model);
    canvas_fill(view->canvas, bar, view->theme->panel);
    canvas_fill(view->canvas, (Rect){bar.x, bar.y, bar.w, 1}, view->theme->line);

    if (view->is_presenting &&
        ui_touch(view->ui, (Control){"caption", .skips_focus = true}, bar).activated)
        view_command(view, COMMAND_NEXT_BOARD);
    Rect inside = rect_inset(bar, margin, PADDING);
    heading_row(view, &style, cut_top(&inside, style.heading_height, 0));
    if (shows_both)
        ui_paragraph(view->ui, cut_top(&inside, caption, PADDING), style.text, view->theme->text,
                     fitted(view, &style, width, scene->caption).text);
    if (shows_answer)
        canvas_fill(view->canvas, (Rect){bar.x, inside.y, PADDING, answer}, view->theme->focus);
    ui_paragraph(view->ui, inside, style.text, view->theme->text,
                 fitted(view, &style, width, shows_answer ? scene->answer : scene->caption).text);
}
