/* The card of guarantees: complete, optimal, time and space, each with its reason as a tooltip. */
#include "views/pseudocode/pseudocode.h"

#include "tilescope/search/guarantees.h"

#include <string.h>

/* In multiples of the letters' size. */
static const float PITCH = 1.4F;
static const float NAME_WIDTH = 5.2F;
static const float RAISE = 0.3F;

static Guarantee guarantee_on_show(const View *view, GuaranteeKind kind) {
    return guarantee_of(&view->race->lanes[0].running, &view->model->goal_board, kind);
}

static Text key_on_show(const View *view) {
    return guarantees_key(&view->race->lanes[0].running, &view->model->goal_board);
}

/* Sets what stands in ^{ } as an exponent, and returns the width. With no `row` it only measures.
 */
static float set_answer(const View *view, const Rect *row, float size, const char *text) {
    float width = 0;
    for (bool is_raised = false; *text; is_raised = !is_raised) {
        const int length = (int)strcspn(text, "^}");
        const Text part = text_of("%.*s", length, text);
        const Font font = {FACE_BOLD, is_raised ? max_float(size - 3, 10) : size};
        if (row) {
            const Rect box = {row->x + width, row->y - (is_raised ? RAISE * size : 0),
                              row->w - width, row->h};
            ui_label(view->ui, box, font, view->theme->text, ALIGN_LEFT, part.text);
        }
        width += ui_width(view->ui, font, part.text) + 1;
        text += length;
        text += strspn(text, "^{}");
    }
    return width;
}

Point guarantees_size(const View *view, float font_size) {
    float width = 0;
    for (GuaranteeKind kind = 0; kind < GUARANTEE_COUNT; kind++)
        width = max_float(
            width, set_answer(view, NULL, font_size, guarantee_on_show(view, kind).answer.text));
    return (Point){NAME_WIDTH * font_size + width, GUARANTEE_COUNT * PITCH * font_size};
}

float guarantees_key_height(const View *view, float width) {
    return ui_paragraph_size(view->ui, width, FONT_SMALL, key_on_show(view).text).y + 3;
}

static void draw_title(const View *view, Rect *row, float font_size, GuaranteeKind kind) {
    ui_label(view->ui, cut_left(row, NAME_WIDTH * font_size, 0), (Font){FACE_REGULAR, font_size},
             view->theme->text_dim, ALIGN_LEFT, guarantee_titles[kind]);
}

void guarantees_draw(const View *view, Rect rect, float font_size) {
    const Text key = key_on_show(view);
    for (GuaranteeKind kind = 0; kind < GUARANTEE_COUNT; kind++) {
        const Guarantee guarantee = guarantee_on_show(view, kind);
        Rect row = cut_top(&rect, PITCH * font_size, 0);
        const Text tip = kind >= GUARANTEE_TIME && key.text[0]
                             ? text_of("%s\n%s.", guarantee.why, key.text)
                             : text_of("%s", guarantee.why);
        ui_touch(view->ui,
                 (Control){"guarantee", (int)kind, .tip = tip.text, .skips_focus = true,
                           .is_in_list = true},
                 row);
        draw_title(view, &row, font_size, kind);
        set_answer(view, &row, font_size, guarantee.answer.text);
    }
    if (guarantees_key_height(view, rect.w) > rect.h + 0.5F)
        return;
    cut_top(&rect, 3, 0);
    ui_paragraph(view->ui, rect, FONT_SMALL, view->theme->text_dim, key.text);
}

void guarantees_ask(const View *view, Rect rect, float font_size) {
    for (GuaranteeKind kind = 0; kind < GUARANTEE_COUNT; kind++) {
        Rect row = cut_top(&rect, PITCH * font_size, 0);
        draw_title(view, &row, font_size, kind);
        set_answer(view, &row, font_size, "?");
    }
}
