#include "tilescope/export/images/offscreen.h"

#include <stdlib.h>

/* Longer than any glide. */
static const double POSING_STEP_SECONDS = 1;

struct Studio {
    Framing framing;
    Views *views;
    Fonts *fonts;
    Ui ui;
};

Studio *studio_create(Framing framing, Text *error) {
    text_fail(error, "there is not enough memory to draw the picture");
    Studio *studio = calloc(1, sizeof *studio);
    if (!studio)
        return NULL;
    studio->framing = framing;
    studio->views = views_create();
    studio->fonts = studio->views ? fonts_open(error) : NULL;
    if (!studio->fonts) {
        studio_destroy(studio);
        return NULL;
    }
    views_take_time(studio->views);
    ui_init(&studio->ui, studio->fonts);
    return studio;
}

void studio_destroy(Studio *studio) {
    if (!studio)
        return;
    views_destroy(studio->views);
    fonts_close(studio->fonts);
    free(studio);
}

void studio_draw(Studio *studio, const Model *model, Colour *pixels) {
    const Framing framing = studio->framing;
    Canvas canvas =
        pixels ? canvas_over(pixels, framing.width, framing.height, framing.width, framing.scale)
               : canvas_blind(framing.width, framing.height, framing.scale);
    (void)views_pass(studio->views, &studio->ui, model, &canvas, (UiEvent){.kind = UI_NOTHING});
}

bool studio_pose(Model *model) {
    model_tick(model, model->now);
    if (!model_is_settled(model))
        return false;
    if (!model_is_animating(model))
        return true;
    model_tick(model, model->now + POSING_STEP_SECONDS);
    return false;
}
