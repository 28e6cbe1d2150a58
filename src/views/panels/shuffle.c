#include "views/panels/panels.h"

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
    const StateMap *state_map = view->model->state_map;
    const bool is_distance = way->kind == SHUFFLE_DISTANCE;
    Control control = {"shuffle kind", (int)way->kind, .tip = way->tip};
    if (is_distance && !space_is_enumerable(view->model->start.size))
        control.disabled_why = "Exact distances are known only for boards of up to 10 cells.";
    const Rect number = cut_right(&row, 150, 8);
    bool has_changed = ui_radio(view->ui, control, row, way->title, spec->kind == way->kind);
    if (way->kind != SHUFFLE_UNIFORM) {
        const int farthest = state_map ? state_map->from_goal.farthest : SPACE_MAX_DISTANCE;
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
