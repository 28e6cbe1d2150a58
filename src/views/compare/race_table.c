/* The race's final figures, with the best of each column marked. */
#include "tilescope/model/race/lineup.h"
#include "views/common/lanes.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *title;
    float
        share; /* of the width that the names leave, where there is no column for cost or memory */
} columns[COLUMN_COUNT] = {
    {"moves", 0.225F},         {"cost", 0.175F},      {"expanded", 0.145F}, {"generated", 0.145F},
    {"peak frontier", 0.175F}, {"peak held", 0.145F}, {"memory", 0.13F},    {"time", 0.165F},
};

/* Bytes are the detail behind the nodes held. A narrower table has them in that column's tooltip.
 */
static const float WIDTH_FOR_MEMORY = 640;

/* The marks of two neighbouring cells stay apart. */
static const float CELL_MARGIN = 4;
static const float MARK_MARGIN = 3;

static double value_of(const SearchResult *result, RaceColumn column) {
    const SearchCounters *counters = &result->counters;
    const double values[COLUMN_COUNT] = {
        (double)result->path.length,    (double)result->cost,
        (double)counters->expanded,     (double)counters->generated,
        (double)counters->max_frontier, (double)counters->max_stored,
        (double)counters->peak_bytes,   counters->seconds};
    return values[column];
}

/* The cost takes the place of the memory or, in a narrow table, of the nodes generated. */
static bool is_shown(const View *view, Rect figures, RaceColumn column) {
    const bool has_costs = model_has_costs(view->model);
    const bool is_wide = figures.w >= WIDTH_FOR_MEMORY;
    switch (column) {
    case COLUMN_COST:
        return has_costs;
    case COLUMN_GENERATED:
        return is_wide || !has_costs;
    case COLUMN_MEMORY:
        return is_wide && !has_costs;
    default:
        return true;
    }
}

/* The room for a column's text, which has no width if the column is left out. */
static Rect cell_in(const View *view, Rect figures, RaceColumn column) {
    if (!is_shown(view, figures, column))
        return (Rect){0, 0, 0, 0};
    float all = 0;
    float before = 0;
    for (RaceColumn other = COLUMN_MOVES; other < COLUMN_COUNT; other++) {
        const float share = is_shown(view, figures, other) ? columns[other].share : 0;
        all += share;
        before += other < column ? share : 0;
    }
    figures.x += figures.w * before / all;
    figures.w *= columns[column].share / all;
    return rect_inset(figures, CELL_MARGIN, 0);
}

/* Times that read the same are a tie. */
static double value_against(const SearchResult *other, const SearchResult *result,
                            RaceColumn column) {
    if (other->status != SEARCH_SOLVED)
        return INFINITY;
    const bool reads_alike =
        column == COLUMN_TIME && strcmp(figure_seconds(other->counters.seconds).text,
                                        figure_seconds(result->counters.seconds).text) == 0;
    return value_of(reads_alike ? result : other, column);
}

/* Only a lane with a solution can be the best, and not if all are alike. Bytes say more of this
 * program than of an algorithm, so they have no best. */
bool race_table_is_best(const Race *race, const SearchResult *result, RaceColumn column) {
    bool beats_one = false;
    for (int i = 0; i < race->lane_count; i++) {
        const double theirs = value_against(&race->lanes[i].result, result, column);
        if (theirs < value_of(result, column))
            return false;
        beats_one |= theirs > value_of(result, column);
    }
    return beats_one && result->status == SEARCH_SOLVED && column != COLUMN_MEMORY;
}

/* The least that the column could hold, or -1 if that is not known. */
static int64_t least_possible(const View *view, RaceColumn column) {
    if (column == COLUMN_MOVES)
        return model_shortest_length(view->model);
    return column == COLUMN_COST ? model_cheapest_cost(view->model) : -1;
}

static Text against_least(uint64_t value, int64_t least) {
    if (least <= 0 || value == (uint64_t)least)
        return text_of("%s", figure_count(value).text);
    const double ratio = (double)value / (double)least;
    if (ratio < 2)
        return text_of("%s (+%s)", figure_count(value).text,
                       figure_count(value - (uint64_t)least).text);
    return text_of(
        "%s (%s×)", figure_count(value).text,
        (ratio < 10 ? figure_compact(ratio) : figure_count((uint64_t)round(ratio))).text);
}

static Text cell_text(const View *view, const SearchResult *result, RaceColumn column,
                      float width) {
    const double value = value_of(result, column);
    if (column <= COLUMN_COST && result->status != SEARCH_SOLVED)
        return text_of("%s", column == COLUMN_MOVES ? search_status_name(result->status)
                                                    : NO_FIGURE.text);
    if (column <= COLUMN_COST) {
        const Text full = against_least((uint64_t)value, least_possible(view, column));
        if (ui_width(view->ui, (Font){FACE_MONO, 10}, full.text) <= width)
            return full;
    }
    if (column == COLUMN_MEMORY)
        return text_of("%s", figure_bytes((uint64_t)value).text);
    if (column == COLUMN_TIME)
        return text_of("%s", figure_seconds(value).text);
    return text_of("%s", view_count_to_fit(view, (uint64_t)value, width).text);
}

static void lane_row(const View *view, Rect row, Rect figures, int index) {
    Ui *ui = view->ui;
    const Lane *lane = &view->race->lanes[index];
    Rect name = {row.x, row.y, figures.x - row.x, row.h};
    lane_badge(view, rect_centre(cut_left(&name, 14, 6)), 7, index);
    const bool is_roomy = row.h > 28 && row.w > 700;
    const Font font = {FACE_REGULAR, is_roomy ? 15 : 13};
    const Font smallest = {FACE_REGULAR, font.size - 2}; /* a label may shrink this far */
    const Font digits = {FACE_MONO, figures.w > 500 ? font.size : 12};
    const Text full = config_text(&lane->config);
    ui_touch(ui, (Control){"lane name", index, .tip = full.text, .skips_focus = true}, name);
    ui_label(ui, name, font, view->theme->text, ALIGN_LEFT,
             lane_name_to_fit(view, index, smallest, name.w).text);
    const Text held = nodes_held_tip(&lane->running, lane->result.counters.peak_bytes);
    ui_touch(ui, (Control){"peak held", index, .tip = held.text, .skips_focus = true},
             cell_in(view, figures, COLUMN_PEAK_HELD));
    for (RaceColumn column = COLUMN_MOVES; column < COLUMN_COUNT; column++) {
        const Rect cell = cell_in(view, figures, column);
        if (cell.w <= 0)
            continue;
        const Text text = cell_text(view, &lane->result, column, cell.w);
        const bool best = race_table_is_best(view->race, &lane->result, column);
        const Colour hue = view_hue(view, lane->hue);
        if (best) {
            const float used = min_float(ui_width(ui, digits, text.text), cell.w);
            const Rect mark = {rect_right(cell) - used - MARK_MARGIN, cell.y,
                               used + 2 * MARK_MARGIN, cell.h};
            canvas_rounded(view->canvas, rect_middle(mark, min_float(cell.h - 2, digits.size + 9)),
                           5, hue);
        }
        const Colour ink = column == COLUMN_MEMORY ? view->theme->text_dim : view->theme->text;
        ui_label(ui, cell, digits, best ? theme_ink_on(view->theme, hue) : ink, ALIGN_RIGHT,
                 text.text);
    }
}

static void heading_row(const View *view, Rect row, Rect figures) {
    const Text tip =
        text_of("The best of each column is filled with its lane's colour. Moves are set against "
                "the shortest solution%s. Peak held is the most nodes held at once.",
                model_has_costs(view->model) ? ", and cost against the cheapest" : "");
    const Control control = {"table", .tip = tip.text, .skips_focus = true};
    ui_touch(view->ui, control, row);
    view_caption(view, (Rect){row.x, row.y, figures.x - row.x, row.h}, "Results");
    for (RaceColumn column = COLUMN_MOVES; column < COLUMN_COUNT; column++) {
        const Rect cell = cell_in(view, figures, column);
        if (cell.w <= 0)
            continue;
        const int64_t least = least_possible(view, column);
        Text title = text_of("%s", columns[column].title);
        if (least >= 0)
            text_append(&title, " (least %s)", figure_count(least).text);
        ui_label(view->ui, cell, FONT_SMALL, view->theme->text_dim, ALIGN_RIGHT,
                 ui_fitting(view->ui, (Font){FACE_REGULAR, 10}, cell.w, title.text,
                            columns[column].title));
    }
}

void race_table(const View *view, Rect rect) {
    const int count = view->race->lane_count;
    Rect inside = rect_inset(view_panel(view, rect), 0, -2);
    const float row_height = min_float(inside.h / (float)(count + 1), 38);
    for (int i = -1; i < count; i++) {
        const Rect row = cut_top(&inside, row_height, 0);
        Rect figures = row;
        cut_left(&figures, max_float(row.w * 0.2F, 128), 0);
        if (i < 0)
            heading_row(view, row, figures);
        else
            lane_row(view, row, figures, i);
    }
}
