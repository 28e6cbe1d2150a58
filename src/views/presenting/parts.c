/* The names, figures and sentences that the presented screens share. */
#include "views/common/lanes.h"
#include "views/presenting/presenting.h"

#include <string.h>

/* That of a digit at 17 units, which is as small as a figure should get. */
static const float DIGIT_WIDTH = 10.2F;

static Text name_to_fit(const View *view, int lane, float width) {
    const Font least = {FACE_BOLD, PRESENTING_FONT_SIZE};
    if (view->race->lane_count > 1)
        return lane_name_to_fit(view, lane, least, width);
    return view_search_name(view, &view->race->lanes[lane].config, NAME_WITH_HEURISTIC, least,
                            width);
}

/* The names of all lanes have one size. */
float presenting_name(const View *view, Rect rect, int lane) {
    Font font = {FACE_BOLD, min_float(FONT_PRESENTED_TITLE.size, rect.h - 8)};
    for (int i = 0; i < view->race->lane_count; i++) {
        const Text name = name_to_fit(view, i, rect.w);
        while (font.size > PRESENTING_FONT_SIZE && ui_width(view->ui, font, name.text) > rect.w)
            font.size--;
    }
    return ui_label(view->ui, rect, font, view_hue(view, view->race->lanes[lane].hue), ALIGN_LEFT,
                    name_to_fit(view, lane, rect.w).text);
}

void presenting_title(const View *view, Rect row, int lane, const char *note) {
    const Font font = {FACE_REGULAR, 20};
    const Rect right = {row.x + row.w * 0.4F, row.y, row.w * 0.6F, row.h};
    row.w -= ui_label(view->ui, right, font, view->theme->text, ALIGN_RIGHT, note) + 16;
    presenting_name(view, row, lane);
}

void presenting_figures(const View *view, Rect rect, const Statistic *figures, int count) {
    Ui *ui = view->ui;
    rect = rect_middle(rect, PRESENTED_FIGURES_HEIGHT);
    for (int i = 0; i < count; i++) {
        const Statistic *figure = &figures[i];
        Rect cell = rect_column(rect, i, count, 12);
        const char *name = ui_fitting(ui, FONT_BODY, cell.w, figure->name,
                                      figure->brief_name ? figure->brief_name : figure->name);
        ui_label(ui, cut_top(&cell, 20, 0), FONT_PRESENTED_NAME, view->theme->text_dim,
                 ALIGN_CENTRE, name);
        ui_label(ui, rect_inset(cell, cell.w > 90 ? 4 : 0, 0), FONT_PRESENTED_FIGURE,
                 figure->colour ? figure->colour : view->theme->text, ALIGN_CENTRE,
                 figure->figure.text);
    }
}

Figure presenting_count(uint64_t count, float width) {
    const Figure full = figure_count(count);
    return (float)strlen(full.text) * DIGIT_WIDTH <= width ? full : figure_compact((double)count);
}

Statistic presenting_expanded(const Lane *lane, float width) {
    return (Statistic){"expanded", .figure = presenting_count(lane->now.counters.expanded, width)};
}

Statistic presenting_held(const View *view, const Lane *lane, float width) {
    const SearchCounters *counters = &lane->now.counters;
    if (lane->running.is_fast || race_lane_is_over(view->race, lane))
        return (Statistic){"peak held", .figure = presenting_count(counters->max_stored, width)};
    return (Statistic){"nodes held", .figure = presenting_count(counters->stored, width)};
}

void presenting_sentence(const View *view, Rect *rest, const char *text, float least_height) {
    const float padding = view->spacing->padding;
    const float needed = ui_paragraph_size(view->ui, rest->w - 2 * padding, FONT_BODY, text).y;
    const Rect rect = cut_bottom(rest, max_float(needed, least_height) + 10, view->spacing->gap);
    view_panel(view, rect);
    ui_paragraph_middle(view->ui, rect_inset(rect, padding, 5), FONT_PRESENTED_WORDS,
                        view->theme->text, text);
}
