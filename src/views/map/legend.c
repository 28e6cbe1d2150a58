/* The legend under a map: what each colour stands for. It takes a second row where it must. */
#include "views/map/map.h"

enum { MOST_ENTRIES = 5 };

static const float ROW_HEIGHT = 15;
static const float SWATCH = 8;
static const float SWATCH_GAP = 4;
static const float ENTRY_GAP = 8;

typedef struct {
    const char *text;
    Colour colour;
    bool is_hollow;
} LegendEntry;

typedef struct {
    LegendEntry entries[MOST_ENTRIES];
    int count;
} Legend;

static void add(Legend *legend, const char *text, Colour colour) {
    legend->entries[legend->count++] = (LegendEntry){text, colour, false};
}

static Legend legend_of(const View *view, const Lane *lane) {
    const MapColours colours = map_colours(view, lane);
    const bool is_map = model_is_enumerable(view->model);
    Legend legend = {.count = 0};
    if (lane_is_bidirectional(lane)) {
        add(&legend, "from start", colours.expanded);
        add(&legend, "from goal", colours.from_goal);
        legend.entries[1].is_hollow = true;
    } else if (!is_map) {
        add(&legend, "few boards",
            colour_mix(colours.background, colours.expanded, MAP_FAINTEST_SQUARE));
        add(&legend, "many", colours.expanded);
    } else if (algorithm_deepens(lane->config.algorithm) || !config_stores_boards(&lane->config)) {
        add(&legend, "expanded once", colours.expanded);
        add(&legend, "16×", map_expanded_colour(&colours, 1 + MAP_REPEAT_LEVELS / 2.0F));
        add(&legend, "256×", colours.repeated);
    } else {
        add(&legend, "expanded", colours.expanded);
    }
    if (is_map) {
        add(&legend, "frontier", colours.waiting);
        add(&legend, "unseen", colours.unseen);
    }
    return legend;
}

static float entries_width(const View *view, const LegendEntry *entries, int count) {
    float width = -ENTRY_GAP;
    for (int i = 0; i < count; i++)
        width += SWATCH + SWATCH_GAP + ui_width(view->ui, FONT_TINY, entries[i].text) + ENTRY_GAP;
    return width;
}

static bool fits_one_row(const View *view, const Legend *legend, float width) {
    return entries_width(view, legend->entries, legend->count) <= width;
}

static void draw_row(const View *view, Rect row, const LegendEntry *entries, int count) {
    cut_left(&row, (row.w - entries_width(view, entries, count)) / 2, 0);
    const float radius = model_is_enumerable(view->model) ? SWATCH / 2 : 1;
    for (const LegendEntry *entry = entries; entry < entries + count; entry++) {
        const Rect swatch = rect_middle(cut_left(&row, SWATCH, SWATCH_GAP), SWATCH);
        if (entry->is_hollow)
            canvas_outline(view->canvas, swatch, radius, 2, entry->colour);
        else
            canvas_rounded(view->canvas, swatch, radius, entry->colour);
        const Rect text = cut_left(&row, ui_width(view->ui, FONT_TINY, entry->text), ENTRY_GAP);
        ui_label(view->ui, text, FONT_TINY, view->theme->text_dim, ALIGN_LEFT, entry->text);
    }
}

/* Every lane leaves room for the longest legend, so that their maps have one size. */
static int rows_needed(const View *view, float width) {
    for (int i = 0; i < view->race->lane_count; i++) {
        const Legend legend = legend_of(view, &view->race->lanes[i]);
        if (!fits_one_row(view, &legend, width))
            return 2;
    }
    return 1;
}

static void usual_legend(const View *view, Rect *room, int lane) {
    const char *tip =
        model_is_enumerable(view->model)
            ? "Each dot is a board, placed at its true distances from the start and from the goal. "
              "Shortest paths run along the line between the two, and a dot above another means a "
              "longer detour. The ringed dot is the board on show."
            : "These boards have no map, so each square counts the expansions with one g, the "
              "moves made, and one h, the estimate of the moves left.";
    if (model_has_costs(view->model)) {
        tip = model_is_enumerable(view->model)
                  ? "Each dot is a board, placed by its fewest moves from the start and from the "
                    "goal. The map knows no costs, so a cheapest path may leave the line between "
                    "the two. The ringed dot is the board on show."
                  : "These boards have no map, so each square counts the expansions with one "
                    "depth, the moves made, and one h, the estimate of the cost left.";
    }
    Rect rect = cut_bottom(room, ROW_HEIGHT * (float)rows_needed(view, room->w), 1);
    ui_touch(view->ui, (Control){"legend", lane, .tip = tip, .skips_focus = true}, rect);
    const Legend legend = legend_of(view, &view->race->lanes[lane]);
    /* The last two entries, the frontier and the unseen boards, move down together. */
    const int wrapped = fits_one_row(view, &legend, rect.w) ? 0 : min_int(2, legend.count - 1);
    draw_row(view, cut_top(&rect, ROW_HEIGHT, 0), legend.entries, legend.count - wrapped);
    draw_row(view, rect, legend.entries + legend.count - wrapped, wrapped);
}

void map_legend(const View *view, Rect *room, int lane) {
    if (!contours_are_shown(view)) {
        usual_legend(view, room, lane);
        return;
    }
    /* A lane without contours leaves the same room, so that all maps have one size. */
    const LegendPlace place = contour_legend_by_map(view, room);
    view->maps->most_bands = place.most_bands;
    if (config_has_contours(&view->race->lanes[lane].running)) {
        const Bands bands = contours_bands(view, place.most_bands, NULL);
        contour_legend(view, place, lane, &bands, COUNT_BOARDS_IF_KNOWN);
        return;
    }
    Rect rest = place.rect;
    if (!view->is_presenting)
        usual_legend(view, &rest, lane);
    ui_label(view->ui, rest, FONT_SMALL, view->theme->text_dim, ALIGN_CENTRE,
             "No f, so no contours");
}
