/* The note on what depth-first search keeps, with a button that adds the textbook's version. */
#include "tilescope/model/race/lineup.h"
#include "views/common/lanes.h"

/* Where the farthest board is known, its distance is a limit that is sure to reach the goal. */
static SearchConfig textbook_search(const View *view) {
    SearchConfig config = view->race->lanes[0].config;
    config.algorithm = algorithm_named("dls");
    config.duplicates = DUPLICATES_DEFAULT;
    if (view->model->state_map)
        config.depth_limit = (uint32_t)view->model->state_map->from_goal.farthest;
    return config;
}

static void add_button(const View *view, Rect *row) {
    static const char label[] = "Add the textbook's";
    const SearchConfig config = textbook_search(view);
    const Text tip =
        text_of("Add a depth-first search that keeps only its path, with a depth limit of %s.",
                figure_count(config.depth_limit).text);
    const Control control = {"textbook lane", .tip = tip.text,
                             .disabled_why = view->race->lane_count == MAX_LANES
                                                 ? "A race has at most four lanes."
                                                 : NULL};
    const Rect button = cut_right(row, ui_button_width(view->ui, label), view->spacing->gap);
    if (ui_button(view->ui, control, rect_middle(button, view->spacing->control_height), label)) {
        view_command(view, COMMAND_ADD_LANE);
        view_configure(view, view->race->lane_count, &config);
    }
}

void memory_note(const View *view, Rect *rect) {
    const Spacing *spacing = view->spacing;
    const MemoryNote note = race_memory_note(view->race);
    if (note.text.text[0] == '\0')
        return;
    Rect row = cut_bottom(rect, spacing->control_height + 10, spacing->gap);
    view_panel(view, row);
    cut_left(&row, spacing->padding, 0);
    cut_right(&row, spacing->control_gap, 0);
    if (note.lacks_textbook_lane)
        add_button(view, &row);
    ui_paragraph_middle(view->ui, row, (Font){FACE_REGULAR, 13}, view->theme->text, note.text.text);
}
