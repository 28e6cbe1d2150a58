/* The legend of the contours, which is also their chart. Each band has its f on its colour, a bar,
 * and its count. Where it is known how many boards a band has, the bar is a box of that size, which
 * fills as they are expanded. Sizes are logarithmic, on one scale for all lanes. */
#include "views/map/contours.h"

#include <math.h>
#include <string.h>

/* These are multiples of the size of the letters. */
static const float LINE = 1.3F;
static const float ROWS_WIDTH = 15;
static const float WIDTH_FOR_COLUMNS = 27;
static const float NARROWEST_COLUMN = 3.5F;
static const float WIDEST_COLUMN = 8;

static const float GAP = 3;
static const float LARGEST_FONT = 20;
static const float LEAST_MAP_WIDTH = 140;
static const float LEAST_MAP_HEIGHT = 100;

/* Besides those of the bands: the title, and C*. */
enum { OTHER_ROWS = 2 };

typedef struct {
    const View *view;
    int lane;
    const SearchConfig *config;
    const Bands *bands;
    BandCount counts[MOST_BANDS];
    bool has_totals;
    bool hides_totals; /* they would answer a lesson's question before the scene has played */
    double longest;
    Font strong, plain;
    float line;
} Chart;

/* ---- Where it goes ---- */

static float least_font_size(const View *view) {
    return ui_legible(view->ui, FONT_TINY).size;
}

static LegendPlace rows_in(Rect rect, float font_size) {
    return (LegendPlace){rect, true, font_size,
                         (int)(rect.h / (roundf(font_size * LINE) + 1)) - OTHER_ROWS};
}

static LegendPlace columns_below(const View *view, Rect *room, float share) {
    const float least = least_font_size(view);
    const Rect rect = cut_bottom(room, clamp_float(room->h * share, least * 5.2F, 130), 3);
    const float font_size = floorf(clamp_float(rect.h / 6.5F, least, LARGEST_FONT));
    return (LegendPlace){rect, false, font_size, (int)(rect.w / (font_size * NARROWEST_COLUMN))};
}

LegendPlace contour_legend_below(const View *view, Rect *room) {
    return columns_below(view, room, 0.21F);
}

/* Rows go beside a wide map or under a narrow one. Columns are for the shapes in between, and for
 * a map too small for rows. */
LegendPlace contour_legend_by_map(const View *view, Rect *room) {
    const float least = least_font_size(view);
    const float least_height = (LEAST_BANDS + OTHER_ROWS + 1) * (roundf(least * LINE) + 1);
    const float font_size =
        floorf(clamp_float(min_float(room->w / 54, room->h / 21), least, LARGEST_FONT));
    const float width =
        clamp_float(room->w / 3, font_size * ROWS_WIDTH, font_size * ROWS_WIDTH * 1.4F);
    const float map_height = clamp_float(room->h * 0.45F, LEAST_MAP_HEIGHT, room->w * 0.85F);
    if (room->w - width >= max_float(LEAST_MAP_WIDTH, room->h * 0.9F) && room->h >= least_height)
        return rows_in(cut_right(room, width, 2 * GAP), font_size);
    if (room->h - map_height >= least_height && room->w < least * WIDTH_FOR_COLUMNS)
        return rows_in(cut_bottom(room, room->h - map_height, GAP), least);
    return columns_below(view, room, 0.3F);
}

/* ---- The parts of a band ---- */

static uint64_t count_of(const Chart *chart, int band) {
    return chart->has_totals ? chart->counts[band].boards : chart->counts[band].expansions;
}

/* The last band has most of the space in it, and would flatten the others. */
static double longest_bar(const View *view, const Bands *bands) {
    uint64_t longest = 1;
    for (int i = 0; i < view->race->lane_count; i++) {
        BandCount counts[MOST_BANDS];
        const ContourCounts *lane = view->race->lanes[i].contours;
        if (!lane)
            continue;
        contour_counts_by_band(lane, bands, counts);
        for (int band = 0; band + 1 < bands->count; band++)
            longest = max_u64(longest, max_u64(counts[band].total, counts[band].expansions));
    }
    return (double)longest;
}

static Text band_tip(const Chart *chart, int band) {
    const BandCount *count = &chart->counts[band];
    const int cheapest = chart->bands->cheapest_band;
    Text tip = band_condition(chart->bands, band, algorithm_rank_letter(chart->config->algorithm));
    if (!chart->has_totals || chart->hides_totals) {
        text_append(&tip, ": %s so far.", text_counted(count->expansions, "expansion").text);
        return tip;
    }
    text_append(&tip, ": %s of %s expanded.", figure_count(count->boards).text,
                text_counted(count->total, "board").text);
    if (count->expansions != count->boards)
        text_append(&tip, " With repeats, %s.", text_counted(count->expansions, "expansion").text);
    if (cheapest != NO_BAND && band < cheapest)
        text_append(&tip, " Any of them might lie on a path that costs less than C*.");
    else if (cheapest != NO_BAND)
        text_append(&tip, band == cheapest ? " The search stops when it meets the goal among these."
                                           : " None of them lies on a cheapest path.");
    return tip;
}

static void offer_tip(const Chart *chart, Rect rect, int band) {
    const Text tip = band_tip(chart, band);
    const Control control = {"band", chart->lane * MOST_BANDS + band, .tip = tip.text,
                             .skips_focus = true};
    ui_touch(chart->view->ui, control, rect);
}

static uint64_t size_of(const Chart *chart, int band) {
    return chart->has_totals && !chart->hides_totals ? chart->counts[band].total
                                                     : count_of(chart, band);
}

static float bar_length(const Chart *chart, int band, float room) {
    const double share = fmin(log1p((double)size_of(chart, band)) / log1p(chart->longest), 1);
    return min_float(max_float(room * (float)share, 6), room);
}

static void draw_bar(const Chart *chart, Rect bar, int band) {
    Canvas *canvas = chart->view->canvas;
    const Colour colour = chart->view->theme->bands[band];
    const uint64_t count = count_of(chart, band);
    const uint64_t size = size_of(chart, band);
    if (size > 0)
        canvas_outline(canvas, bar, 0, 1, colour);
    if (count < size) /* a band that lacks a few boards must not look full */
        bar.w = 2 + (bar.w - 5) * (float)count / (float)size;
    if (count > 0)
        canvas_fill(canvas, bar, colour);
}

/* In full if it fits at the least size, and otherwise as 141k. */
static Text number_to_fit(const Chart *chart, Font font, float width, const char *prefix,
                          uint64_t number) {
    font.size = max_float(ceilf(font.size * 0.8F), 10);
    const Text full = text_of("%s%s", prefix, figure_count(number).text);
    const Text brief = text_of("%s%s", prefix, figure_compact((double)number).text);
    const char *text = ui_fitting(chart->view->ui, font, width, full.text, brief.text);
    return text_of("%s", ui_fitting(chart->view->ui, font, width, text, ""));
}

static void draw_count(const Chart *chart, Rect rect, Align align, int band) {
    const Theme *theme = chart->view->theme;
    const uint64_t count = count_of(chart, band);
    ui_label(chart->view->ui, rect, chart->strong, count > 0 ? theme->text : theme->text_dim, align,
             number_to_fit(chart, chart->strong, rect.w, "", count).text);
}

static void draw_total(const Chart *chart, Rect rect, Align align, int band) {
    Ui *ui = chart->view->ui;
    const BandCount *count = &chart->counts[band];
    Text text = number_to_fit(chart, chart->plain, rect.w, "of ", count->total);
    /* Beside a rounded total, a full band would not look full. */
    if (count->boards == count->total && !strstr(text.text, figure_count(count->total).text))
        text = text_of("(all)");
    if (chart->hides_totals)
        text = text_of("of ?");
    if (count->total > 0 || chart->hides_totals)
        ui_label(ui, rect, chart->plain, chart->view->theme->text_dim, align, text.text);
}

static void draw_name(const Chart *chart, Rect rect, int band) {
    const View *view = chart->view;
    const Colour colour = view->theme->bands[band];
    const Text full = band_name(chart->bands, band, false);
    Text brief = band_name(chart->bands, band, true);
    if (ui_width(view->ui, chart->strong, brief.text) > rect.w)
        brief.text[strcspn(brief.text, "+")] = '\0';
    canvas_rounded(view->canvas, rect, 3, colour);
    ui_label(view->ui, rect, chart->strong, theme_ink_on(view->theme, colour), ALIGN_CENTRE,
             ui_fitting(view->ui, chart->strong, rect.w - 2, full.text, brief.text));
}

static Text cheapest_text(const Chart *chart) {
    return text_of("C* = %s", figure_count(chart->bands->starts[chart->bands->cheapest_band]).text);
}

static void name_cheapest(const Chart *chart, Rect box) {
    const View *view = chart->view;
    const Control control = {"cheapest", chart->lane,
                             .tip = "C* is the cost of a cheapest solution.", .skips_focus = true};
    ui_label(view->ui, box, chart->strong, view->theme->text, ALIGN_LEFT,
             cheapest_text(chart).text);
    ui_touch(view->ui, control, box);
}

static void draw_title(const Chart *chart, Rect rect) {
    Ui *ui = chart->view->ui;
    const char letter = algorithm_rank_letter(chart->config->algorithm);
    const char *unit = chart->has_totals ? "Boards expanded" : "Expansions";
    const Text wordings[] = {text_of("%s, by %s", unit, contour_measure(chart->config).text),
                             text_of("%s, by %c", unit, letter), text_of("Expanded, by %c", letter),
                             text_of("By %c", letter)};
    for (int i = 0; i < COUNT_OF(wordings); i++) {
        if (ui_width(ui, chart->plain, wordings[i].text) <= rect.w) {
            ui_label(ui, rect, chart->plain, chart->view->theme->text_dim, ALIGN_LEFT,
                     wordings[i].text);
            return;
        }
    }
}

/* ---- As rows ---- */

static bool any_lane_has_totals(const Race *race) {
    bool has_any = false;
    for (int i = 0; i < race->lane_count; i++)
        has_any |= race->lanes[i].contours && race->lanes[i].contours->has_totals;
    return has_any;
}

/* Every lane gives its parts the same widths, so that their bars can be compared. */
static void draw_rows(const Chart *chart, Rect rect) {
    const View *view = chart->view;
    const Bands *bands = chart->bands;
    const float size = chart->strong.size;
    const float pitch = floorf(min_float(rect.h / (float)(bands->count + OTHER_ROWS), size * 2.1F));
    float name_width = 2 * size;
    for (int band = 0; band < bands->count; band++)
        name_width = max_float(
            name_width, ui_width(view->ui, chart->strong, band_name(bands, band, false).text) + 6);
    name_width = min_float(name_width, size * 4.4F);
    const float total_width = any_lane_has_totals(view->race) ? chart->plain.size * 4.7F : 0;
    rect = rect_middle(rect, pitch * (float)(bands->count + OTHER_ROWS));
    draw_title(chart, cut_top(&rect, pitch, 0));
    for (int band = 0; band < bands->count; band++) {
        if (band == bands->cheapest_band) {
            Rect row = cut_top(&rect, pitch, 0);
            const float width = ui_width(view->ui, chart->strong, cheapest_text(chart).text);
            name_cheapest(chart, cut_left(&row, width, 2 * GAP));
            canvas_fill(view->canvas, rect_middle(row, 2), view->theme->text);
        }
        Rect row = cut_top(&rect, pitch, 0);
        offer_tip(chart, row, band);
        row = rect_middle(row, min_float(pitch - 1, chart->line + 4));
        draw_name(chart, cut_left(&row, name_width, GAP), band);
        const Rect total = cut_right(&row, total_width, GAP + 1);
        if (chart->has_totals)
            draw_total(chart, total, ALIGN_LEFT, band);
        draw_count(chart, cut_right(&row, size * 3.7F, 0), ALIGN_RIGHT, band);
        draw_bar(chart, rect_inset(cut_left(&row, bar_length(chart, band, row.w), 0), 0, 1), band);
    }
}

/* ---- As columns ---- */

static void draw_column(const Chart *chart, Rect column, int band) {
    const bool has_line_for_total = column.h >= 3.4F * chart->line;
    offer_tip(chart, column, band);
    draw_name(chart, cut_bottom(&column, chart->line, 2), band);
    draw_count(chart, cut_top(&column, chart->line, 0), ALIGN_CENTRE, band);
    if (chart->has_totals && has_line_for_total)
        draw_total(chart, cut_top(&column, chart->line - 2, 1), ALIGN_CENTRE, band);
    draw_bar(chart, cut_bottom(&column, bar_length(chart, band, column.h), 0), band);
}

/* A line before the band that starts at C*, and its name in the heading. Returns the larger part of
 * the heading that this leaves. */
static Rect mark_cheapest(const Chart *chart, Rect heading, Rect column) {
    const View *view = chart->view;
    const float x = column.x - GAP / 2;
    const float width = ui_width(view->ui, chart->strong, cheapest_text(chart).text);
    const bool goes_after = x + 5 + width <= rect_right(heading);
    const Rect box = {goes_after ? x + 5 : x - 5 - width, heading.y, width, heading.h};
    canvas_fill(view->canvas, (Rect){x - 1, heading.y + 1, 2, rect_bottom(column) - heading.y - 1},
                view->theme->text);
    name_cheapest(chart, box);
    const float before = min_float(x, box.x) - 6 - heading.x;
    const float after = rect_right(heading) - max_float(x, rect_right(box)) - 10;
    return before >= after ? cut_left(&heading, before, 0) : cut_right(&heading, after, 0);
}

static void draw_columns(const Chart *chart, Rect rect) {
    const Bands *bands = chart->bands;
    const float widest = chart->strong.size * WIDEST_COLUMN * (float)bands->count;
    rect = rect_around(rect_centre(rect), min_float(rect.w, widest), rect.h);
    Rect heading = cut_top(&rect, chart->line, 0);
    for (int band = 0; band < bands->count; band++)
        draw_column(chart, rect_column(rect, band, bands->count, GAP), band);
    if (bands->cheapest_band != NO_BAND)
        heading = mark_cheapest(chart, heading,
                                rect_column(rect, bands->cheapest_band, bands->count, GAP));
    draw_title(chart, heading);
}

void contour_legend(const View *view, LegendPlace place, int lane_index, const Bands *bands,
                    BandUnit unit) {
    const Lane *lane = &view->race->lanes[lane_index];
    if (!lane->contours) {
        ui_label(view->ui, place.rect, FONT_SMALL, view->theme->text_dim, ALIGN_CENTRE,
                 lane->is_settled ? "No contours" : "Counting by f…");
        return;
    }
    Chart chart = {view,
                   lane_index,
                   &lane->running,
                   bands,
                   .has_totals = lane->contours->has_totals && unit == COUNT_BOARDS_IF_KNOWN,
                   .hides_totals =
                       model_holds_answer_back(view->model) && race_is_at_start(view->race),
                   .longest = longest_bar(view, bands),
                   .strong = {FACE_BOLD, place.font_size},
                   .plain = {FACE_REGULAR, max_float(place.font_size - 3, least_font_size(view))},
                   .line = roundf(place.font_size * LINE)};
    contour_counts_by_band(lane->contours, bands, chart.counts);
    (place.has_rows ? draw_rows : draw_columns)(&chart, place.rect);
}
