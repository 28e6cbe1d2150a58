#include "tilescope/export/images/offscreen.h"

#include <stdlib.h>

/* Longer than any slide or cut. */
static const double SETTLING_STEP_SECONDS = 1;

struct OffscreenRenderer {
    Framing framing;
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

void offscreen_draw(OffscreenRenderer *renderer, const Model *model, Colour *pixels) {
    const Framing framing = renderer->framing;
    Canvas canvas =
        pixels ? canvas_over(pixels, framing.width, framing.height, framing.width, framing.scale)
               : canvas_blind(framing.width, framing.height, framing.scale);
    (void)views_pass(renderer->views, &renderer->ui, model, &canvas, (UiEvent){.kind = UI_NOTHING});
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
