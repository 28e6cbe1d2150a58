/* In place of the map where the boards cannot be listed: how many were expanded at each g and h.
 * All lanes share the axes and the scale of shades, so that their plots can be compared. */
#include "views/common/axis.h"
#include "views/map/map.h"

enum { SPOT_COUNT = DENSITY_G_BANDS * DENSITY_H_BANDS, LEAST_EXTENT = 10 };

/* Beyond this, a linear axis would squeeze a shallow search against its edge. */
enum { LONGEST_LINEAR_G = 400 };

/* Pixels are too few for the squares of a large plot; no square is drawn smaller than this. */
static const float LEAST_SIDE = 1.5F;

static void extend(DensityExtent *extent, const Lane *lane) {
    const uint32_t count = lane->shades ? SPOT_COUNT : 0;
    for (uint32_t spot = shades_next_marked(lane->shades, 0, count); spot < count;
         spot = shades_next_marked(lane->shades, spot + 1, count)) {
        extent->g_bands = max_int(extent->g_bands, (int)(spot / DENSITY_H_BANDS) + 2);
        extent->h_bands = max_int(extent->h_bands, (int)(spot % DENSITY_H_BANDS) + 2);
        extent->top_level = max_int(extent->top_level, lane->shades[spot] & SHADE_LEVEL_MASK);
    }
}

static const DensityExtent *shared_extent(const View *view) {
    DensityExtent *extent = &view->maps->extent;
    if (!extent->is_measured) {
        *extent = (DensityExtent){true, LEAST_EXTENT, LEAST_EXTENT, 1};
        for (int i = 0; i < view->race->lane_count; i++)
            extend(extent, &view->race->lanes[i]);
    }
    return extent;
}

static Rect square_of(const Plot *plot, uint32_t spot) {
    const int g = (int)(spot / DENSITY_H_BANDS);
    const int h = (int)(spot % DENSITY_H_BANDS);
    const Point corner = {plot_x(plot, density_band_start(g)),
                          plot_y(plot, density_band_start(h + 1))};
    return (Rect){corner.x, corner.y,
                  max_float(plot_x(plot, density_band_start(g + 1)) - corner.x, LEAST_SIDE),
                  max_float(plot_y(plot, density_band_start(h)) - corner.y, LEAST_SIDE)};
}

static Text band_text(int band) {
    const uint32_t low = density_band_start(band);
    const uint32_t high = density_band_start(band + 1) - 1;
    return low == high ? text_of("%u", low)
                       : text_of("%s to %s", figure_count(low).text, figure_count(high).text);
}

/* The plot goes by depth, which is g only under unit costs. */
static const char *across_name(const View *view) {
    return model_has_costs(view->model) ? "depth" : "g";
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
               text_of("%s = %s, h = %s\n%s", across_name(view), band_text(g).text,
                       band_text(h).text, map_probe_text(view, lane, spot).text)
                   .text);
}

/* Names both axes, in rows cut from `rect`. */
static void name_axes(const View *view, Rect *rect, const Lane *lane, bool is_logarithmic) {
    Ui *ui = view->ui;
    const Colour colour = view->theme->text_dim;
    const char *heuristic = visit_counts_heuristic(&lane->config)->short_title;
    Rect up = cut_top(rect, MAP_LABEL_HEIGHT, 0);
    const float x = rect_centre(cut_left(&up, 8, 4)).x;
    map_arrow(view, (Point){x, rect_bottom(up) - 1}, (Point){x, up.y + 1});
    ui_label(ui, up, FONT_TINY, colour, ALIGN_LEFT,
             ui_fitting(ui, FONT_TINY, up.w,
                        text_of("h, estimated %s to the goal (%s)",
                                model_has_costs(view->model) ? "cost" : "moves", heuristic)
                            .text,
                        ui_fitting(ui, (Font){FACE_REGULAR, 10}, up.w,
                                   text_of("h, estimate (%s)", heuristic).text, "h, estimate")));
    Rect across = cut_bottom(rect, MAP_LABEL_HEIGHT, 1);
    const Rect arrow = cut_right(&across, 16, 4);
    const float y = rect_centre(arrow).y;
    map_arrow(view, (Point){arrow.x, y}, (Point){rect_right(arrow), y});
    ui_label(ui, across, FONT_TINY, colour, ALIGN_RIGHT,
             ui_fitting(ui, (Font){FACE_REGULAR, 10}, across.w,
                        text_of("%s, moves made%s", across_name(view),
                                is_logarithmic ? " (log scale)" : "")
                            .text,
                        text_of("%s%s", across_name(view), is_logarithmic ? " (log)" : "").text));
}

static void draw_squares(const View *view, const Plot *plot, const Lane *lane) {
    const MapColours colours = map_colours(view, lane);
    const float top_level = (float)shared_extent(view)->top_level;
    const uint32_t count = lane->shades ? SPOT_COUNT : 0;
    for (uint32_t spot = shades_next_marked(lane->shades, 0, count); spot < count;
         spot = shades_next_marked(lane->shades, spot + 1, count)) {
        const uint8_t shade = lane->shades[spot];
        const float weight = MAP_FAINTEST_SQUARE + (1 - MAP_FAINTEST_SQUARE) *
                                                       (float)(shade & SHADE_LEVEL_MASK) /
                                                       top_level;
        const Rect square = square_of(plot, spot);
        if (shade & SHADE_FROM_GOAL)
            canvas_outline(view->canvas, square, 0, min_float(square.w, square.h) * 0.3F,
                           colour_mix(colours.background, colours.from_goal, weight));
        else
            canvas_fill(view->canvas, square,
                        colour_mix(colours.background, colours.expanded, weight));
    }
}

static void draw_bands(const View *view, const Plot *plot, const uint8_t *banded) {
    for (uint32_t spot = shades_next_marked(banded, 0, SPOT_COUNT); spot < SPOT_COUNT;
         spot = shades_next_marked(banded, spot + 1, SPOT_COUNT))
        canvas_fill(view->canvas, square_of(plot, spot), view->theme->bands[banded[spot] - 1]);
}

/* The h of a bidirectional search's plot is Manhattan distance, which needs no tables. */
static void draw_meeting(const View *view, const Plot *plot, const Lane *lane) {
    const size_t move = map_meeting_move(view, lane);
    if (move == 0)
        return;
    Estimator estimator;
    if (estimator_open(&estimator, visit_counts_heuristic(&lane->config),
                       config_costs(&lane->config), &view->model->goal_board, NO_CANCEL_TOKEN)) {
        Board board = view->model->start;
        path_play(&(Path){.moves = lane->playback.path->moves, .length = move}, &board);
        const Point at = {plot_x(plot, (double)move + 0.5),
                          plot_y(plot, estimator_value(&estimator, board.tiles) + 0.5)};
        map_meeting_mark(view, at);
        MapLabels labels = {.view = view, .bounds = plot->area};
        Rect box = map_label_box(&labels, at, FONT_SMALL, "met");
        const bool has_room_after = at.x + 9 + box.w <= rect_right(plot->area);
        box.x = has_room_after ? at.x + 9 : at.x - 9 - box.w;
        map_label(&labels, rect_kept_within(box, plot->area), FONT_SMALL, view->theme->text, "met");
    }
    estimator_close(&estimator);
}

void density_plot(const View *view, Rect rect, int lane_index) {
    const Lane *lane = &view->race->lanes[lane_index];
    const DensityExtent *extent = shared_extent(view);
    const uint32_t deepest = density_band_start(extent->g_bands);
    Plot plot = {.x = {deepest, deepest > LONGEST_LINEAR_G, 0},
                 .y = {density_band_start(extent->h_bands), false, 0}};
    name_axes(view, &rect, lane, plot.x.is_logarithmic);
    plot_frame(view, &plot, rect, false);
    const uint8_t *banded = contours_shades(view, lane_index);
    if (banded)
        draw_bands(view, &plot, banded);
    else
        draw_squares(view, &plot, lane);
    draw_meeting(view, &plot, lane);
    hover(view, &plot, lane);
}
