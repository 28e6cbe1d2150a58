/* A search's live counters: as a panel, as columns or as rows. */
#include "views/common/lanes.h"

typedef enum {
    COUNTER_FRONTIER,
    COUNTER_DEPTH,
    COUNTER_TIME,
    COUNTER_EXPANDED,
    COUNTER_GENERATED,
    COUNTER_MEMORY,
} Counter;

/* Those that a lane of a race has room for. */
static const Counter main_counters[] = {COUNTER_EXPANDED, COUNTER_FRONTIER, COUNTER_DEPTH,
                                        COUNTER_TIME};

static Statistic counter_statistic(const View *view, const Lane *lane, Counter counter,
                                   float width) {
    const SearchCounters *counters = &lane->now.counters;
    switch (counter) {
    case COUNTER_FRONTIER:
        return (Statistic){"Frontier", NULL, "The boards that wait to be expanded.",
                           view_count_to_fit(view, counters->frontier, width), 0};
    case COUNTER_DEPTH:
        return (Statistic){"Depth", NULL, "The moves from the start to the board last expanded.",
                           view_count_to_fit(view, lane->now.node.depth, width), 0};
    case COUNTER_TIME:
        return (Statistic){"Search time", "Time", "Computing only, without pauses or animation.",
                           figure_seconds(counters->seconds), 0};
    case COUNTER_EXPANDED:
        return (Statistic){"Expanded", NULL,
                           "The boards whose children were made. The goal is not one.",
                           view_count_to_fit(view, counters->expanded, width), 0};
    case COUNTER_GENERATED:
        return (Statistic){"Generated", NULL, "The children made, dropped duplicates included.",
                           view_count_to_fit(view, counters->generated, width), 0};
    case COUNTER_MEMORY:
        break;
    }
    return (Statistic){"Memory", NULL, "What the search holds for its boards and its frontier.",
                       figure_bytes(counters->bytes), 0};
}

void counter_panel(const View *view, Rect rect, const Lane *lane) {
    enum { COLUMNS = 3 };
    Rect inside = view_panel(view, rect);
    const bool is_roomy = inside.w > 330;
    const Rect rows[] = {cut_top(&inside, inside.h * 0.54F, 0), inside};
    const Font fonts[] = {is_roomy ? FONT_FIGURE_LARGE : FONT_FIGURE,
                          is_roomy ? FONT_FIGURE : (Font){FACE_MONO, 15}};
    for (int counter = COUNTER_FRONTIER; counter <= COUNTER_MEMORY; counter++) {
        Rect cell = rect_column(rows[counter / COLUMNS], counter % COLUMNS, COLUMNS, 8);
        /* Two long counts would otherwise read as one number. */
        if (counter % COLUMNS < COLUMNS - 1)
            cut_right(&cell, is_roomy ? 14 : 4, 0);
        const Statistic statistic = counter_statistic(view, lane, (Counter)counter, cell.w);
        view_statistic(view, cell, &statistic, fonts[counter / COLUMNS], ALIGN_LEFT);
    }
}

void counter_columns(const View *view, Rect rect, const Lane *lane) {
    const Font font = rect.w > 500 ? (Font){FACE_MONO, 22} : FONT_FIGURE;
    for (int i = 0; i < COUNT_OF(main_counters); i++) {
        const Rect cell = rect_column(rect, i, COUNT_OF(main_counters), 8);
        const Statistic statistic = counter_statistic(view, lane, main_counters[i], cell.w);
        view_statistic(view, cell, &statistic, font, ALIGN_LEFT);
    }
}

void counter_rows(const View *view, Rect rect, const Lane *lane) {
    Ui *ui = view->ui;
    const bool is_roomy = rect.w > 140;
    const Font name_font = is_roomy ? FONT_SMALL : FONT_TINY;
    for (int i = 0; i < COUNT_OF(main_counters); i++) {
        Rect row = rect_row(rect, i, COUNT_OF(main_counters), 0);
        const float room = row.w - ui_width(ui, name_font, "Expanded") - 4;
        const Statistic statistic = counter_statistic(view, lane, main_counters[i], room);
        ui_touch(ui,
                 (Control){statistic.name, (int)row.x, .tip = statistic.tip, .skips_focus = true},
                 row);
        const char *name = statistic.brief_name ? statistic.brief_name : statistic.name;
        cut_left(&row, ui_label(ui, row, name_font, view->theme->text_dim, ALIGN_LEFT, name), 4);
        ui_label(ui, row, is_roomy ? (Font){FACE_MONO, 16} : FONT_FIGURE_SMALL, view->theme->text,
                 ALIGN_RIGHT, statistic.figure.text);
    }
}
