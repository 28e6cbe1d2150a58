#include "views/map/contours.h"

#include "views/map/map.h"

#include <stdlib.h>

_Static_assert((int)THEME_BAND_COUNT == (int)MOST_BANDS, "a theme has a colour for each band");

bool contours_are_shown(const View *view) {
    return view->model->shows_contours && race_has_contours(view->race);
}

Bands contours_bands(const View *view, int most, const FRange *more) {
    FRange range = more ? *more : (FRange){0};
    int64_t grain = 1;
    for (int i = 0; i < view->race->lane_count; i++) {
        const ContourCounts *counts = view->race->lanes[i].contours;
        if (counts) {
            f_range_join(&range, &counts->range);
            grain = (int64_t)max_u64(grain, contour_counts_grain(counts));
        }
    }
    return bands_make(range, model_cheapest_cost(view->model), grain,
                      clamp_int(most, LEAST_BANDS, MOST_BANDS));
}

const uint8_t *contours_shades(const View *view, int lane_index) {
    const Lane *lane = &view->race->lanes[lane_index];
    if (!view->model->shows_contours || !lane->contours || !lane->shades)
        return NULL;
    MapCache *cache = view->maps;
    if (cache->banded_room < lane->contours->spot_count) {
        free(cache->banded_shades);
        cache->banded_shades = malloc(lane->contours->spot_count);
        cache->banded_room = cache->banded_shades ? lane->contours->spot_count : 0;
    }
    const Bands bands = contours_bands(view, cache->most_bands, NULL);
    if (cache->banded_shades)
        contour_counts_shade(lane->contours, &bands, lane->shades, cache->banded_shades);
    return cache->banded_shades;
}

static Control control_for(const View *view, int lane) {
    Control control = view_control("contours", COMMAND_SWITCH_CONTOURS);
    control.index = lane;
    control.tip = view->model->shows_contours ? "Hide the contours."
                                              : "Contours: colour the boards in bands of f.";
    return control;
}

bool contours_menu_item(const View *view, MenuItems *list) {
    if (contours_are_shown(view))
        list->current = list->count;
    if (race_has_contours(view->race)) {
        MenuItem *item = menu_add(list, "Contours");
        item->note = command_words(COMMAND_SWITCH_CONTOURS)->keys[0];
        item->tip = "In bands of f, with the count in each.";
    }
    return contours_are_shown(view);
}

void contours_toggle(const View *view, Rect *bar) {
    if (view->shows_controls && race_has_contours(view->race) &&
        ui_toggle(view->ui, control_for(view, 0), cut_right(bar, 112, view->spacing->gap),
                  "Contours", view->model->shows_contours))
        view_command(view, COMMAND_SWITCH_CONTOURS);
}

void contours_button(const View *view, Rect rect, int lane) {
    if (!view->shows_controls)
        return;
    if (view->model->shows_contours)
        canvas_rounded(view->canvas, rect, view->spacing->control_radius,
                       view->theme->control_hovered);
    if (ui_quiet_icon_button(view->ui, control_for(view, lane), rect, ICON_CONTOURS))
        view_command(view, COMMAND_SWITCH_CONTOURS);
}
