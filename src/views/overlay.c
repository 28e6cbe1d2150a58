/* A search's live counters. */
#include "tilescope/views/parts.h"

Reading overlay_reading(const Lane *lane, Counter counter) {
    const SearchCounters *counters = &lane->now.counters;
    switch (counter) {
    case COUNTER_FRONTIER:
        return (Reading){"Frontier", NULL, "The boards that wait to be expanded.",
                         figure_count(counters->frontier), 0};
    case COUNTER_DEPTH:
        return (Reading){"Depth", NULL, "The moves from the start to the board last expanded.",
                         figure_count(lane->now.node.g), 0};
    case COUNTER_TIME:
        return (Reading){"Search time", "Time", "Computing only, without pauses or animation.",
                         figure_seconds(counters->seconds), 0};
    case COUNTER_EXPANDED:
        return (Reading){"Expanded", NULL,
                         "The boards whose children were made. The goal is not one.",
                         figure_count(counters->expanded), 0};
    case COUNTER_GENERATED:
        return (Reading){"Generated", NULL, "The children made, dropped duplicates included.",
                         figure_count(counters->generated), 0};
    case COUNTER_MEMORY:
        break;
    }
    return (Reading){"Memory", NULL, "What the search holds for its boards and its frontier.",
                     figure_bytes(counters->bytes), 0};
}

void overlay(const View *view, Rect rect, const Lane *lane) {
    enum { COLUMNS = 3 };
    Rect inside = view_panel(view, rect);
    const bool is_roomy = inside.w > 330;
    const Rect rows[] = {cut_top(&inside, inside.h * 0.54F, 0), inside};
    const Font fonts[] = {is_roomy ? FONT_FIGURE_LARGE : FONT_FIGURE,
                          is_roomy ? FONT_FIGURE : (Font){FACE_MONO, 15}};
    for (int counter = COUNTER_FRONTIER; counter <= COUNTER_MEMORY; counter++) {
        const Reading reading = overlay_reading(lane, (Counter)counter);
        const Rect cell = rect_column(rows[counter / COLUMNS], counter % COLUMNS, COLUMNS, 8);
        view_reading(view, cell, &reading, fonts[counter / COLUMNS], ALIGN_LEFT);
    }
}
