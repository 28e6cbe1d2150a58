/* A search's live counters: as a panel, as columns or as rows. */
#include "views/common/lanes.h"

typedef enum {
    COUNTER_FRONTIER,
    COUNTER_DEPTH,
    COUNTER_TIME,
    COUNTER_EXPANDED,
    COUNTER_GENERATED,
    COUNTER_STORED,
} Counter;

/* Those that a lane of a race has room for. */
static const Counter main_counters[] = {COUNTER_EXPANDED, COUNTER_FRONTIER, COUNTER_STORED,
                                        COUNTER_DEPTH, COUNTER_TIME};

Text nodes_held_tip(const SearchConfig *config, uint64_t bytes) {
    return text_of("%s in this program. Nodes held are the measure of space: this search %s.",
                   figure_bytes(bytes).text, config_keeping_words(config));
}

/* A fast search has no one node or frontier to speak of, so its peaks stand in for them. The tip of
 * the nodes held is written to `tip`. */
static Statistic counter_statistic(const View *view, const Lane *lane, Counter counter, float width,
                                   Text *tip) {
    const SearchCounters *counters = &lane->now.counters;
    const bool is_fast = lane->running.is_fast;
    switch (counter) {
    case COUNTER_FRONTIER:
        if (is_fast)
            return (Statistic){"Peak frontier", NULL, "The most boards that waited at once.",
                               view_count_to_fit(view, counters->max_frontier, width), 0};
        return (Statistic){"Frontier", NULL, "The boards that wait to be expanded.",
                           view_count_to_fit(view, counters->frontier, width), 0};
    case COUNTER_DEPTH:
        if (is_fast)
            return (Statistic){"Peak depth", NULL, "The longest path that it has followed.",
                               view_count_to_fit(view, counters->max_depth, width), 0};
        return (Statistic){"Depth", NULL,
                           lane->now.node.from_goal
                               ? "The moves from the goal to the board last expanded."
                               : "The moves from the start to the board last expanded.",
                           view_count_to_fit(view, lane->now.node.depth, width), 0};
    case COUNTER_TIME:
        return (Statistic){"Search time", "Time",
                           "Computing only, without pauses or animation. A short search is timed "
                           "several times, and the least counts.",
                           figure_seconds(counters->seconds), 0};
    case COUNTER_EXPANDED:
        return (Statistic){"Expanded", NULL,
                           "The boards whose children were made. The goal is not one.",
                           view_count_to_fit(view, counters->expanded, width), 0};
    case COUNTER_GENERATED:
        return (Statistic){"Generated", NULL, "The children made, dropped duplicates included.",
                           view_count_to_fit(view, counters->generated, width), 0};
    case COUNTER_STORED:
        break;
    }
    *tip = nodes_held_tip(&lane->running, is_fast ? counters->peak_bytes : counters->bytes);
    if (is_fast)
        return (Statistic){"Peak held", NULL, tip->text,
                           view_count_to_fit(view, counters->max_stored, width), 0};
    return (Statistic){"Nodes held", "Held", tip->text,
                       view_count_to_fit(view, counters->stored, width), 0};
}

enum { PANEL_COLUMNS = 3 };

static bool is_roomy_panel(Rect inside) {
    return inside.w > 330;
}

static Rect panel_cell(Rect inside, int index) {
    const bool is_roomy = is_roomy_panel(inside);
    const Rect upper = cut_top(&inside, inside.h * 0.54F, 0);
    Rect cell = rect_column(index < PANEL_COLUMNS ? upper : inside, index % PANEL_COLUMNS,
                            PANEL_COLUMNS, 8);
    /* Two long counts would otherwise read as one number. */
    if (index % PANEL_COLUMNS < PANEL_COLUMNS - 1)
        cut_right(&cell, is_roomy ? 14 : 4, 0);
    return cell;
}

void statistics_panel(const View *view, Rect rect, const Statistic *statistics, int count) {
    const Rect inside = view_panel(view, rect);
    const bool is_roomy = is_roomy_panel(inside);
    const Font fonts[] = {is_roomy ? FONT_FIGURE_LARGE : FONT_FIGURE,
                          is_roomy ? FONT_FIGURE : (Font){FACE_MONO, 15}};
    for (int i = 0; i < count; i++)
        view_statistic(view, panel_cell(inside, i), &statistics[i], fonts[i / PANEL_COLUMNS],
                       ALIGN_LEFT);
}

void counter_panel(const View *view, Rect rect, const Lane *lane) {
    const float width = panel_cell(rect_inset(rect, view->spacing->padding, 0), 0).w;
    Statistic statistics[PANEL_STATISTICS];
    Text tip;
    for (int i = 0; i < PANEL_STATISTICS; i++)
        statistics[i] = counter_statistic(view, lane, (Counter)i, width, &tip);
    statistics_panel(view, rect, statistics, PANEL_STATISTICS);
}

void counter_columns(const View *view, Rect rect, const Lane *lane) {
    const Font font = rect.w > 640 ? (Font){FACE_MONO, 22} : FONT_FIGURE;
    for (int i = 0; i < COUNT_OF(main_counters); i++) {
        const Rect cell = rect_column(rect, i, COUNT_OF(main_counters), 14);
        Text tip;
        const Statistic statistic = counter_statistic(view, lane, main_counters[i], cell.w, &tip);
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
        Text tip;
        const Statistic statistic = counter_statistic(view, lane, main_counters[i], room, &tip);
        ui_touch(ui,
                 (Control){statistic.name, (int)row.x, .tip = statistic.tip, .skips_focus = true},
                 row);
        const char *name =
            statistic.brief_name && rect.w < 170 ? statistic.brief_name : statistic.name;
        cut_left(&row, ui_label(ui, row, name_font, view->theme->text_dim, ALIGN_LEFT, name), 4);
        ui_label(ui, row, is_roomy && row.h >= 18 ? (Font){FACE_MONO, 16} : FONT_FIGURE_SMALL,
                 view->theme->text, ALIGN_RIGHT, statistic.figure.text);
    }
}
