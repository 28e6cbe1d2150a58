/* The frame of every panel, and the two small ones: size and shuffle. */
#include "tilescope/views/parts.h"

static const float PADDING = 18;
static const float TITLE_HEIGHT = 28;
static const float TITLE_GAP = 10;

Rect panel_open(const View *view, const WidgetRecord *opener, const char *title, float w, float h) {
    Ui *ui = view->ui;
    w += 2 * PADDING;
    h += 2 * PADDING + TITLE_HEIGHT + TITLE_GAP - 6;
    const Rect window = canvas_bounds(view->canvas);
    if (!opener)
        canvas_fill(view->canvas, window, view->theme->shadow);
    const Rect rect =
        opener ? ui_place_popup(ui, opener->rect, w, h) : rect_around(rect_centre(window), w, h);
    const bool stays = ui_panel(ui, rect);
    Rect inside = rect_inset(rect, PADDING, PADDING);
    cut_top(&inside, -6, 0);
    Rect heading = cut_top(&inside, TITLE_HEIGHT, TITLE_GAP);
    const Control close = {"close panel", .tip = "Close", .key = "Esc", .skips_focus = true};
    if (ui_icon_button(ui, close, cut_right(&heading, TITLE_HEIGHT, 8), ICON_CLOSE) || !stays)
        view_show_panel(view, PANEL_NONE, 0);
    ui_label(ui, heading, (Font){FACE_BOLD, 16}, view->theme->text, ALIGN_LEFT, title);
    return inside;
}

void size_panel(const View *view) {
    const float height = view->spacing->control_height;
    const float gap = view->spacing->control_gap;
    Rect rect = panel_open(view, ui_find(view->ui, "size", 0), "Board size", 210, 2 * height + gap);
    const NumberRange range = {MIN_SIDE, MAX_SIDE, 1, true};
    double columns = view->model->start.size.columns;
    double rows = view->model->start.size.rows;
    const char *tip = "From 2 to 10. A new size deals a new board.";
    const bool has_new_columns = ui_number(view->ui, (Control){"columns", .tip = tip},
                                           cut_top(&rect, height, gap), "Columns", range, &columns);
    if (ui_number(view->ui, (Control){"rows", .tip = tip}, rect, "Rows", range, &rows) ||
        has_new_columns)
        view_emit(view,
                  (Command){.kind = COMMAND_SET_SIZE, .size = {(uint8_t)columns, (uint8_t)rows}});
}

typedef struct {
    ShuffleKind kind;
    const char *title;
    const char *tip;
} Way;

static const Way ways[] = {
    {SHUFFLE_WALK, "Random moves", "Slide this many tiles from the goal, never undoing the last."},
    {SHUFFLE_DISTANCE, "Exact distance", "A board whose shortest solution has this many moves."},
    {SHUFFLE_UNIFORM, "Any solvable board",
     "Every board that can reach the goal is equally likely."},
};

static bool way_row(const View *view, Rect row, const Way *way, ShuffleSpec *spec) {
    const Atlas *atlas = view->model->atlas;
    const bool is_distance = way->kind == SHUFFLE_DISTANCE;
    Control control = {"shuffle kind", (int)way->kind, .tip = way->tip};
    if (is_distance && !space_is_listable(view->model->start.size))
        control.disabled_why = "Exact distances are known only for boards of up to 10 cells.";
    const Rect number = cut_right(&row, 150, 8);
    bool has_changed = ui_radio(view->ui, control, row, way->title, spec->kind == way->kind);
    if (way->kind != SHUFFLE_UNIFORM) {
        const int farthest = atlas ? atlas->from_goal.farthest : SPACE_MAX_DISTANCE;
        const NumberRange range = is_distance ? (NumberRange){0, farthest, 1, true}
                                              : (NumberRange){0, SHUFFLE_MAX_WALK, 5, true};
        control.name = "shuffle moves";
        has_changed |= ui_count(view->ui, control, number, "", range,
                                is_distance ? &spec->distance : &spec->walk);
    }
    if (has_changed)
        spec->kind = way->kind;
    return has_changed;
}

void shuffle_panel(const View *view) {
    const float height = view->spacing->control_height;
    const float gap = view->spacing->control_gap;
    Rect rect = panel_open(view, ui_find(view->ui, "shuffle", 0), "How to shuffle", 320,
                           (height + gap) * (COUNT_OF(ways) + 1));
    for (int i = 0; i < COUNT_OF(ways); i++) {
        ShuffleSpec spec = view->model->shuffle;
        if (way_row(view, cut_top(&rect, height, gap), &ways[i], &spec))
            view_emit(view, (Command){.kind = COMMAND_SET_SHUFFLE, .shuffle = spec});
    }
    if (ui_button(view->ui, view_control("shuffle now", COMMAND_SHUFFLE),
                  cut_bottom(&rect, height, 0), "Shuffle")) {
        view_show_panel(view, PANEL_NONE, 0);
        view_command(view, COMMAND_SHUFFLE);
    }
}
