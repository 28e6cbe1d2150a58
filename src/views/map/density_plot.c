/* In place of the map where the boards cannot be listed: how many were expanded at each g and h. */
#include "views/common/axis.h"
#include "views/map/map.h"

enum { SPOT_COUNT = DENSITY_G_BANDS * DENSITY_H_BANDS, LEAST_EXTENT = 10 };

typedef struct {
    Plot plot;
    int top_level;
} Density;

static Density measure(const Lane *lane) {
    int g_bands = LEAST_EXTENT;
    int h_bands = LEAST_EXTENT;
    int top_level = 1;
    const uint32_t count = lane->shades ? SPOT_COUNT : 0;
    for (uint32_t spot = shades_next_marked(lane->shades, 0, count); spot < count;
         spot = shades_next_marked(lane->shades, spot + 1, count)) {
        g_bands = max_int(g_bands, (int)(spot / DENSITY_H_BANDS) + 1);
        h_bands = max_int(h_bands, (int)(spot % DENSITY_H_BANDS) + 2);
        top_level = max_int(top_level, lane->shades[spot]);
    }
    return (Density){{.x = {density_band_start(g_bands), false, 0},
                      .y = {density_band_start(h_bands), false, 0}},
                     top_level};
}

static Rect square_of(const Plot *plot, uint32_t spot) {
    const int g = (int)(spot / DENSITY_H_BANDS);
    const int h = (int)(spot % DENSITY_H_BANDS);
    const Point corner = {plot_x(plot, density_band_start(g)),
                          plot_y(plot, density_band_start(h + 1))};
    return (Rect){corner.x, corner.y, plot_x(plot, density_band_start(g + 1)) - corner.x,
                  plot_y(plot, density_band_start(h)) - corner.y};
}

static Text band_text(int band) {
    const uint32_t low = density_band_start(band);
    const uint32_t high = density_band_start(band + 1) - 1;
    return low == high ? text_of("%u", low)
                       : text_of("%s to %s", figure_count(low).text, figure_count(high).text);
}

static void hover(const View *view, const Plot *plot, const Lane *lane) {
    Ui *ui = view->ui;
    if (!ui_pointer_in(ui, plot->area) || ui->held != NO_WIDGET || ui->tooltip.seen)
        return;
    const Rect area = plot->area;
    const int g = density_band((uint32_t)axis_value(plot->x, (ui->pointer.x - area.x) / area.w));
    const int h =
        density_band((uint32_t)axis_value(plot->y, (rect_bottom(area) - ui->pointer.y) / area.h));
    if (g >= DENSITY_G_BANDS || h >= DENSITY_H_BANDS)
        return;
    const uint32_t spot = (uint32_t)(g * DENSITY_H_BANDS + h);
    const Rect square = rect_inset(square_of(plot, spot), -1, -1);
    canvas_outline(view->canvas, square, 0, 1, view->theme->text);
    ui_readout(ui, square,
               text_of("g = %s, h = %s\n%s", band_text(g).text, band_text(h).text,
                       map_probe_text(view, lane, spot).text)
                   .text);
}

void density_plot(const View *view, Rect rect, int lane_index) {
    const Lane *lane = &view->race->lanes[lane_index];
    const Theme *theme = view->theme;
    Density density = measure(lane);
    Plot *plot = &density.plot;
    const Rect names = cut_top(&rect, 16, 0);
    plot_frame(view, plot, rect, false);
    const Text brief =
        text_of("h (%s) against g", visit_counts_heuristic(&lane->config)->short_title);
    const Text full = text_of("%s: %s", map_title(view).text, brief.text);
    const bool is_untitled = view->race->lane_count > 1 && !view->model->is_map_enlarged;
    ui_label(view->ui, names, FONT_TINY, theme->text_dim, ALIGN_LEFT,
             is_untitled ? ui_fitting(view->ui, FONT_TINY, names.w - 24, full.text,
                                      text_of("No map; %s", brief.text).text)
                         : brief.text);
    const uint32_t count = lane->shades ? SPOT_COUNT : 0;
    for (uint32_t spot = shades_next_marked(lane->shades, 0, count); spot < count;
         spot = shades_next_marked(lane->shades, spot + 1, count)) {
        const float share = (float)lane->shades[spot] / (float)density.top_level;
        canvas_fill(view->canvas, square_of(plot, spot),
                    colour_mix(theme->panel, view_hue(view, lane->hue), 0.2F + 0.8F * share));
    }
    hover(view, plot, lane);
}
