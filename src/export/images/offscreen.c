#include "tilescope/export/images/offscreen.h"

#include <stdlib.h>

/* Longer than any slide or cut. */
static const double SETTLING_STEP_SECONDS = 1;

struct OffscreenRenderer {
    Framing framing;
    PictureSpec picture;
    Views *views;
    Fonts *fonts;
    Ui ui;
};

OffscreenRenderer *offscreen_create(Framing framing, Text *error) {
    text_fail(error, "there is not enough memory to draw the picture");
    OffscreenRenderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer)
        return NULL;
    renderer->framing = framing;
    renderer->views = views_create();
    renderer->fonts = renderer->views ? fonts_open(error) : NULL;
    if (!renderer->fonts) {
        offscreen_destroy(renderer);
        return NULL;
    }
    views_disable_frame_budget(renderer->views);
    ui_init(&renderer->ui, renderer->fonts);
    return renderer;
}

void offscreen_destroy(OffscreenRenderer *renderer) {
    if (!renderer)
        return;
    views_destroy(renderer->views);
    fonts_close(renderer->fonts);
    free(renderer);
}

void offscreen_choose(OffscreenRenderer *renderer, PictureSpec picture) {
    renderer->picture = picture;
}

/* A figure is made for a slide, so its words grow with it. Many maps need more of the room. */
static float figure_scale(const OffscreenRenderer *renderer, const Model *model) {
    const bool is_crowded =
        renderer->picture.of == PICTURE_OF_MAP && model_race(model)->lane_count > 2;
    const Point room = is_crowded ? (Point){1040, 650} : (Point){800, 500};
    return min_float((float)renderer->framing.width / room.x,
                     (float)renderer->framing.height / room.y);
}

void offscreen_draw(OffscreenRenderer *renderer, const Model *model, Colour *pixels) {
    const bool is_figure = renderer->picture.of != PICTURE_OF_SCREEN;
    Framing framing = renderer->framing;
    if (is_figure)
        framing.scale = figure_scale(renderer, model);
    Canvas canvas =
        pixels ? canvas_over(pixels, framing.width, framing.height, framing.width, framing.scale)
               : canvas_blind(framing.width, framing.height, framing.scale);
    if (is_figure)
        views_draw_figure(renderer->views, &renderer->ui, model, &canvas, renderer->picture);
    else
        (void)views_pass(renderer->views, &renderer->ui, model, &canvas,
                         (UiEvent){.kind = UI_NOTHING});
}

bool offscreen_settle(Model *model) {
    model_tick(model, model->now);
    if (!model_is_settled(model))
        return false;
    if (!model_is_animating(model))
        return true;
    model_tick(model, model->now + SETTLING_STEP_SECONDS);
    return false;
}
