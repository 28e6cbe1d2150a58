/* One search, an expansion at a time: the tree and its tools on the left, words and lists on the
 * right. */
#include "views/common/board_view.h"
#include "views/common/lanes.h"
#include "views/map/contours.h"
#include "views/pseudocode/pseudocode.h"
#include "views/screens.h"
#include "views/tree/tree_view.h"

static const float NARROW_TOOLS = 640;

/* Its tabs, its heading, one row, and the gap below. */
static const float LEAST_LIST_PANEL = 106;

/* In seconds. Most trees come sooner, and anything shown meanwhile would only flicker. */
static const double UNNOTICED_WAIT = 0.1;

static void set_camera_mode(const View *view, CameraMode mode) {
    TreeCamera camera = view->trees->shown;
    camera.mode = mode;
    if (mode != CAMERA_FREE)
        camera.zoom = view->model->tree_state.camera.zoom;
    view->trees->least_zoom = 0;
    tree_emit(view, (TreeAction){.kind = TREE_ACTION_CAMERA, .camera = camera});
}

static void search_tools(const View *view, Rect bar, bool is_narrow) {
    Ui *ui = view->ui;
    const float gap = view->spacing->control_gap;
    const char *count_label = is_narrow ? "My count" : "Check my count";
    const float count_width = ui_button_width(ui, count_label);
    const float algorithm_width = min_float(bar.w - 84 - count_width - 2 * gap, 200);
    algorithm_control(view, cut_left(&bar, algorithm_width, gap), 0);
    const Control rules = {"rules", .tip = "The heuristic, the parameter and the rules."};
    if (ui_dropdown(ui, rules, cut_left(&bar, 84, gap), "Rules").activated)
        view_show_panel(view, PANEL_RULES, 0);
    Control count = view_control("check count", COMMAND_CHECK_COUNT);
    count.tip = "Find the rules under which your own program's count comes out.";
    count.disabled_why = count_why_not(view->model);
    if (ui_button(ui, count, cut_left(&bar, count_width, gap), count_label))
        view_command(view, COMMAND_CHECK_COUNT);
}

void tree_view_tools(const View *view, Rect right, bool is_narrow) {
    Ui *ui = view->ui;
    const TreeScreenState *tree_state = &view->model->tree_state;
    const float gap = view->spacing->control_gap;
    const bool follows = tree_state->camera.mode == CAMERA_FOLLOW;
    const float quiz_width = right.w - 88 - 48 - 2 * gap;
    Control quiz = {"quiz", .tip = "Say which board comes next, what a child's h is and whether it "
                                   "is dropped, and be told why."};
    if (algorithm_anneals(view->race->lanes[0].config.algorithm) && !tree_state->quiz.is_on)
        quiz.disabled_why = "Annealing chooses at random, so there is nothing to work out.";
    if (ui_toggle(ui, quiz, cut_left(&right, quiz_width, gap), is_narrow ? "Quiz" : "Quiz me",
                  tree_state->quiz.is_on))
        tree_emit(view, (TreeAction){.kind = TREE_ACTION_SWITCH_QUIZ});
    const Control follow = {"follow", .tip = "Keep the board being expanded in view."};
    if (ui_toggle(ui, follow, cut_left(&right, 88, gap), "Follow", follows))
        set_camera_mode(view, follows ? CAMERA_FREE : CAMERA_FOLLOW);
    if (ui_button(ui, (Control){"fit", .tip = "Show the whole tree."}, right, "Fit"))
        set_camera_mode(view, CAMERA_FIT);
}

static void upper_tools(const View *view, Rect bar) {
    const float gap = view->spacing->control_gap;
    const bool is_narrow = bar.w < NARROW_TOOLS;
    const Rect right = cut_right(&bar, (is_narrow ? 76.0F : 100.0F) + 88 + 48 + 2 * gap, gap);
    search_tools(view, bar, is_narrow);
    tree_view_tools(view, right, is_narrow);
}

static void colouring_choice(const View *view, Rect rect) {
    static const char *const rank_tips[] = {
        [RANKS_BY_NOTHING] = "By g, the cost so far.",
        [RANKS_BY_G] = "By g, the cost so far, which this search ranks by.",
        [RANKS_BY_H] = "By h, the estimate of what is left, which this search ranks by.",
        [RANKS_BY_F] = "By f, which this search ranks by."};
    const Algorithm *algorithm = view->race->lanes[0].config.algorithm;
    const Text rank = text_of("Colour: %c", algorithm_rank_letter(algorithm));
    const char *const titles[COLOURING_COUNT] = {"Colour: state", rank.text, "Colour: depth",
                                                 "Colour: order"};
    const char *const tips[COLOURING_COUNT] = {
        "Expanded, waiting or dropped.", rank_tips[algorithm->ranks_by],
        "By the moves from the root.", "By the order of expansion."};
    MenuItems list = {.current = (int)view->model->tree_state.colouring};
    for (int i = 0; i < COLOURING_COUNT; i++)
        menu_add(&list, titles[i])->tip = tips[i];
    const bool has_contours = contours_menu_item(view, &list);
    const int chosen = ui_select(view->ui, (Control){"colouring", .tip = "What the colours show."},
                                 rect, list.items[list.current].label, &list);
    if (chosen >= 0 && has_contours != (chosen == COLOURING_COUNT))
        view_command(view, COMMAND_SWITCH_CONTOURS);
    if (chosen >= 0 && chosen < COLOURING_COUNT)
        tree_emit(view,
                  (TreeAction){.kind = TREE_ACTION_COLOURING, .colouring = (Colouring)chosen});
}

static void lower_tools(const TreeScene *scene, Rect bar) {
    const View *view = scene->view;
    const float gap = view->spacing->control_gap;
    const Rect zoom = cut_right(&bar, 2 * bar.h + 4, gap);
    const Rect repeats = cut_right(&bar, 98, gap);
    colouring_choice(
        view, cut_left(&bar, ui_dropdown_width(view->ui, "Colour: depth"), view->spacing->gap));
    tree_legend(scene, bar);
    const Control control = {"repeats",
                             .tip = "Show the children that were dropped as duplicates."};
    if (ui_toggle(view->ui, control, repeats, "Repeats", scene->tree_state->shows_duplicates))
        tree_emit(view, (TreeAction){.kind = TREE_ACTION_SWITCH_DUPLICATES});
    tree_zoom_buttons(scene, zoom);
}

static void draw_tree(const TreeScene *scene) {
    Canvas *canvas = scene->view->canvas;
    if (canvas_is_blind(canvas))
        return;
    const PixelBox clip = canvas_narrow_clip(canvas, scene->viewport.rect);
    (tree_shows_cards(scene) ? tree_cards : tree_dots)(scene);
    tree_names(scene);
    canvas->clip = clip;
}

/* With no tree to show, the board stands in its place. */
static void without_tree(const View *view, Rect room, Rect column) {
    const Model *model = view->model;
    const Lane *lane = &view->race->lanes[0];
    const bool is_recording = model->tree_state.is_growing && !model->shuffler.is_active;
    view_panel(view, column);
    if (is_recording && model->now < model->tree_state.begun_at + UNNOTICED_WAIT) {
        ui_redraw_at(view->ui, model->tree_state.begun_at + UNNOTICED_WAIT);
        return;
    }
    const float side = min_float(280, room.h - 64);
    const Rect board = rect_around(rect_centre(room), side, side);
    board_view_moving(view, board, &lane->motion, view_hue(view, lane->hue));
    if (is_recording) {
        ui_label(view->ui, (Rect){room.x, rect_bottom(board) + 8, room.w, 24}, FONT_BODY,
                 view->theme->text_dim, ALIGN_CENTRE, "Recording the search…");
    }
}

bool tree_show(const View *view, Rect rect, Rect column, TreeScene *scene) {
    const TreeScreenState *tree_state = &view->model->tree_state;
    if (!tree_state->laid_out || tree_state->laid_out->tree->count == 0 ||
        view->model->shuffler.is_active) {
        without_tree(view, rect, column);
        return false;
    }
    if (board_view_is_cropped(view->model->start.size)) {
        ui_label(view->ui, rect_inset(cut_top(&rect, 18, 0), view->spacing->gap + 2, 0), FONT_SMALL,
                 view->theme->text_dim, ALIGN_LEFT,
                 ui_fitting(view->ui, FONT_SMALL, view->is_presenting ? 0 : rect.w - 40,
                            "Cards show the cells round the blank. Click one for its whole board.",
                            "Cards show the cells round the blank."));
    }
    *scene = (TreeScene){view,
                         tree_state,
                         tree_state->laid_out->tree,
                         tree_state->layout,
                         &tree_state->step,
                         .hue = view_hue(view, view->race->lanes[0].hue)};
    tree_contours(scene, &rect, view->spacing->gap + 2);
    scene->viewport = tree_viewport(scene, rect);
    draw_tree(scene);
    tree_camera_input(scene);
    return true;
}

/* The pseudocode takes the left of the tree's room, and never more than half. */
static void pseudocode_beside(const View *view, Rect *room, float inset) {
    static const float padding = 8;
    cut_left(room, inset, 0);
    const Point most = {room->w * 0.43F - 2 * padding, room->h - 2 * padding - 8};
    const float size = pseudocode_font_size(view, most, room->w > 1000 ? 16 : 14);
    const float width = max_float(pseudocode_size(view, size).x, min_float(most.x, size * 19));
    const Rect rect = rect_inset(cut_left(room, width + 2 * padding, 4), 0, 4);
    canvas_outline(view->canvas, rect, view->spacing->control_radius, 1, view->theme->line);
    pseudocode_draw(view, rect_inset(rect, padding, padding), size);
}

void tree_screen(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    const TreeScreenState *tree_state = &view->model->tree_state;
    Rect column = cut_right(&rect, clamp_float(rect.w * 0.285F, 300, 480), spacing->margin);
    view_panel(view, rect);
    const float inset = spacing->gap + 2;
    cut_top(&rect, inset - 2, 0);
    cut_bottom(&rect, inset - 2, 0);
    upper_tools(view, rect_inset(cut_top(&rect, spacing->control_height, 4), inset, 0));
    const Rect lower = rect_inset(cut_bottom(&rect, spacing->control_height - 4, 4), inset, 0);
    tree_log_bar(view, &rect, inset);
    if (model_shows_pseudocode(view->model))
        pseudocode_beside(view, &rect, inset);
    pseudocode_tools(view, cut_top(&column, spacing->control_height - 4, spacing->control_gap));
    const bool is_column_taken = tree_state->laid_out && (tree_log_difference(view, column) ||
                                                          tree_child_question(view, column));
    if (!is_column_taken)
        tree_step_panel(view, cut_top(&column, spacing->is_tight ? 146 : 164, spacing->gap));
    TreeScene scene;
    if (!tree_show(view, rect, column, &scene))
        return;
    lower_tools(&scene, lower);
    if (is_column_taken)
        return;
    const bool inspects = tree_state->selected != NO_TREE_NODE;
    const float height = min_float(tree_inspector_height(view), column.h - LEAST_LIST_PANEL);
    const Rect inspector = inspects ? cut_bottom(&column, height, spacing->gap) : column;
    tree_list(&scene, column);
    if (inspects)
        tree_inspector(&scene, inspector);
}
