/* Fitting, following, panning and zooming the tree. */
#include "views/tree/tree_view.h"

#include <math.h>

static const double MOST_ZOOM = 2.5;
static const double MOST_STRETCH = 0.7;
static const double ZOOM_STEP = 1.5;
static const double EASING_SECONDS = 0.09;

static const double LARGEST_PRESENTED_ZOOM = 1.5;
static const double CARD_STEP = 1.1;

/* Cards smaller than this are spread over the view. */
static const double MOST_ZOOM_TO_STRETCH = 0.55;

/* Following shows the whole tree while its cards can be read, and when steps come too quickly. */
static const double LEAST_ZOOM_TO_FOLLOW_WHOLE = 0.75;
static const double FASTEST_TO_FOLLOW = 12;

/* Round a fitted tree, for the roots' names above and the marks below. */
static const double MARGIN_ABOVE = 32;
static const double MARGIN_BELOW = 22;
static const double MARGIN_BESIDE = 48;

static const double CLOSE_SLOT_PITCH = 96;
static const double CLOSE_ROW_PITCH = 130;
static const double ROW_PITCH_FOR_LIMITS = 156; /* a recursion's, at the foot of its cards */

static const float KEY_PAN = 80;
static const float CLICK_SLOP = 5;

typedef struct {
    double across, down;
} Fit;

/* Presented cards stand closer, unless words beside their edges need the room. */
static double slot_pitch(const TreeScene *scene) {
    const Algorithm *algorithm = scene->tree->config.algorithm;
    const bool is_close = scene->view->is_presenting && !model_has_costs(scene->view->model) &&
                          algorithm->kind == KIND_SYSTEMATIC && !algorithm_is_bounded(algorithm);
    return is_close ? CLOSE_SLOT_PITCH : SLOT_PITCH;
}

static double row_pitch(const TreeScene *scene) {
    if (!scene->view->is_presenting)
        return ROW_PITCH;
    return algorithm_is_recursive(scene->tree->config.algorithm) ? ROW_PITCH_FOR_LIMITS
                                                                 : CLOSE_ROW_PITCH;
}

static double margin_beside(const TreeScene *scene) {
    return scene->view->is_presenting ? MARGIN_BESIDE * 0.6 : MARGIN_BESIDE;
}

static Fit fit_of(const TreeScene *scene, Rect rect) {
    const TreeLayout *layout = scene->layout;
    const double width = (layout->right - layout->left) * slot_pitch(scene) + CARD_WIDTH;
    const double height = (fmax(layout->row_count, 1) - 1) * row_pitch(scene) + CARD_HEIGHT;
    return (Fit){fmax(rect.w - 2 * margin_beside(scene), 1) / width,
                 fmax(rect.h - MARGIN_ABOVE - MARGIN_BELOW, 1) / height};
}

static double least_zoom(const TreeScene *scene, Rect rect) {
    const Fit fit = fit_of(scene, rect);
    return fmin(fmin(fit.across, fit.down), 1);
}

static Viewport viewport_of(const TreeScene *scene, Rect rect, TreeCamera camera) {
    const Fit fit = fit_of(scene, rect);
    const double stretch = camera.zoom < MOST_ZOOM_TO_STRETCH ? MOST_STRETCH : 0;
    return (Viewport){rect,
                      camera.zoom,
                      camera.x,
                      camera.row,
                      slot_pitch(scene) * fmax(camera.zoom, fmin(fit.across, stretch)),
                      row_pitch(scene) * fmax(camera.zoom, fmin(fit.down, stretch))};
}

/* The camera's row when the roots stand at the top of the view. */
static double topmost_row(const Viewport *viewport) {
    return (viewport->rect.h / 2 - MARGIN_ABOVE - CARD_HEIGHT / 2 * viewport->zoom) /
           viewport->per_row;
}

static TreeCamera whole_tree(const TreeScene *scene, Rect rect) {
    const TreeLayout *layout = scene->layout;
    const Fit fit = fit_of(scene, rect);
    const double zoom =
        fmin(fmin(fit.across, fit.down), scene->view->is_presenting ? LARGEST_PRESENTED_ZOOM : 1);
    TreeCamera camera = {CAMERA_FIT, zoom, (layout->left + layout->right) / 2, 0};
    const Viewport viewport = viewport_of(scene, rect, camera);
    camera.row = topmost_row(&viewport);
    return camera;
}

/* Keeps a view that reaches `reach` either way from showing nothing beyond one end of the tree
 * while the other end is cut off. */
static double kept_on_tree(double wanted, double low, double high, double reach) {
    return high - low <= 2 * reach ? (low + high) / 2
                                   : clamp_double(wanted, low + reach, high - reach);
}

/* A little above the middle, since its children come below. */
static TreeCamera on_node(const TreeScene *scene, Rect rect, TreeId node, double zoom) {
    TreeCamera camera = {.mode = scene->tree_state->camera.mode, .zoom = zoom};
    const Viewport viewport = viewport_of(scene, rect, camera);
    const TreeLayout *layout = scene->layout;
    const double across =
        (rect.w / 2 - margin_beside(scene) - CARD_WIDTH / 2 * viewport.zoom) / viewport.per_slot;
    const double down =
        (rect.h / 2 - MARGIN_BELOW - CARD_HEIGHT / 2 * viewport.zoom) / viewport.per_row;
    /* In a low view the children's row must still show whole, as far as the node itself can. */
    const double below = fmax(0.3, fmin(1 - down, down));
    const double row = fmin(scene->tree->nodes[node].depth + below, layout->row_count - 1.0 - down);
    camera.x = kept_on_tree(tree_state_x(scene->tree_state, node, INFINITY), layout->left,
                            layout->right, fmax(across, 0));
    camera.row = fmax(row, topmost_row(&viewport));
    return camera;
}

/* The zoom at which a node is followed. */
static double close_zoom(const TreeScene *scene) {
    const View *view = scene->view;
    return view->is_presenting ? tree_legible_zoom(scene) * pow(CARD_STEP, view->model->card_steps)
                               : scene->tree_state->camera.zoom;
}

/* An audience is shown all of a large search once it is over, since its shape is then the point. */
static bool is_followed_from_afar(const TreeScene *scene, TreeCamera whole) {
    const View *view = scene->view;
    const Race *race = view->race;
    const bool is_too_quick =
        race_is_running(race) && race_rate(race, view->model->speed) > FASTEST_TO_FOLLOW;
    const bool is_beyond_tree = race->lanes[0].now.counters.steps > scene->tree->steps;
    return is_too_quick || is_beyond_tree ||
           (view->is_presenting && race_is_search_over(race) && whole.zoom < LEAST_ZOOM_FOR_CARDS);
}

static TreeCamera chosen_camera(const TreeScene *scene, Rect rect) {
    const TreeScreenState *tree_state = scene->tree_state;
    const View *view = scene->view;
    const CameraMode mode = tree_state->camera.mode;
    const TreeCamera whole = whole_tree(scene, rect);
    const double close = close_zoom(scene);
    if (mode == CAMERA_FREE)
        return tree_state->camera;
    /* Someone who has enlarged the interface does not want its cards made smaller. */
    const double readable = view->model->scale_steps > 0 ? 1 : LEAST_ZOOM_TO_FOLLOW_WHOLE;
    if (mode == CAMERA_FIT || whole.zoom >= (view->is_presenting ? close : readable))
        return whole;
    if (mode == CAMERA_ON_SELECTED && tree_state->selected != NO_TREE_NODE)
        return on_node(scene, rect, tree_state->selected, close);
    const TreeId node = tree_state_node_on_show(tree_state, view->race);
    if (is_followed_from_afar(scene, whole))
        return whole;
    return on_node(scene, rect, node == NO_TREE_NODE ? 0 : node, close);
}

/* A larger interface leaves the tree less room, and fitting it to that would shrink its cards. So
 * until the next step they keep the zoom that they had. */
static void hold_zoom(const TreeScene *scene) {
    const View *view = scene->view;
    TreeCache *cache = view->trees;
    const int steps = view->is_presenting ? view->model->card_steps : view->model->scale_steps;
    if (cache->was_presenting != view->is_presenting ||
        cache->held_at_step != scene->step->number || steps < cache->size_steps)
        cache->least_zoom = 0;
    else if (steps > cache->size_steps)
        cache->least_zoom = cache->wanted_zoom *
                            (view->is_presenting ? pow(CARD_STEP, steps - cache->size_steps) : 1);
    cache->size_steps = steps;
    cache->held_at_step = scene->step->number;
    cache->was_presenting = view->is_presenting;
}

static TreeCamera wanted_camera(const TreeScene *scene, Rect rect) {
    const TreeCamera chosen = chosen_camera(scene, rect);
    const double least = scene->view->trees->least_zoom;
    if (chosen.mode == CAMERA_FREE || chosen.zoom >= least)
        return chosen;
    TreeId node = scene->tree_state->selected;
    if (node == NO_TREE_NODE)
        node = tree_state_node_on_show(scene->tree_state, scene->view->race);
    return on_node(scene, rect, node == NO_TREE_NODE ? 0 : node, least);
}

/* Returns false once it has arrived. A journey of several screens would be only a blur, so it is
 * cut short. */
static bool ease_towards(TreeCamera *shown, TreeCamera wanted, const Viewport *goal,
                         double seconds) {
    const double away =
        hypot((wanted.x - shown->x) * goal->per_slot, (wanted.row - shown->row) * goal->per_row);
    const double zoom_away = fabs(log(wanted.zoom / shown->zoom));
    if ((away < 0.5 && zoom_away < 0.002) || away > 4 * goal->rect.w || zoom_away > 2.5) {
        *shown = wanted;
        return false;
    }
    const double share = -expm1(-seconds / EASING_SECONDS);
    shown->x += (wanted.x - shown->x) * share;
    shown->row += (wanted.row - shown->row) * share;
    shown->zoom *= pow(wanted.zoom / shown->zoom, share);
    return true;
}

Viewport tree_viewport(const TreeScene *scene, Rect rect) {
    const View *view = scene->view;
    TreeCache *cache = view->trees;
    const double now = view->model->now;
    const bool is_new = cache->tree_number != scene->tree_state->tree_number;
    if (is_new)
        *cache =
            (TreeCache){.tree_number = scene->tree_state->tree_number, .scrolled_to = NO_TREE_NODE};
    hold_zoom(scene);
    const TreeCamera wanted = wanted_camera(scene, rect);
    const Viewport goal = viewport_of(scene, rect, wanted);
    if (is_new || scene->tree_state->camera.mode == CAMERA_FREE)
        cache->shown = wanted;
    else if (ease_towards(&cache->shown, wanted, &goal,
                          clamp_double(now - cache->shown_at, 0, 0.03)))
        ui_redraw_at(view->ui, now);
    cache->shown_at = now;
    cache->wanted_zoom = wanted.zoom;
    return viewport_of(scene, rect, cache->shown);
}

/* Some of the tree's box always stays under the middle of the view. */
static void set_free_camera(const TreeScene *scene, double zoom, double x, double row) {
    const TreeLayout *layout = scene->layout;
    const double lowest = fmax(layout->row_count - 1.0, topmost_row(&scene->viewport));
    const TreeCamera camera = {CAMERA_FREE, zoom, clamp_double(x, layout->left, layout->right),
                               clamp_double(row, 0, lowest)};
    tree_emit(scene->view, (TreeAction){.kind = TREE_ACTION_CAMERA, .camera = camera});
}

/* Keeps still what lies at `pivot`. */
static void zoom_by(const TreeScene *scene, double factor, Point pivot) {
    const Viewport *viewport = &scene->viewport;
    const double zoom =
        clamp_double(viewport->zoom * factor, least_zoom(scene, viewport->rect) * 0.8, MOST_ZOOM);
    const Viewport next = viewport_of(scene, viewport->rect, (TreeCamera){CAMERA_FREE, zoom, 0, 0});
    set_free_camera(scene, zoom,
                    viewport_slot_at(viewport, pivot.x) - viewport_slot_at(&next, pivot.x),
                    viewport_row_at(viewport, pivot.y) - viewport_row_at(&next, pivot.y));
}

static void click(const TreeScene *scene, Point at) {
    const TreeId node = tree_node_at(scene, at);
    const bool is_a_guess = scene->tree_state->quiz.is_on && node != NO_TREE_NODE;
    /* The view must not jump to a node that the user can already see. */
    if (scene->tree_state->camera.mode == CAMERA_ON_SELECTED)
        set_free_camera(scene, scene->viewport.zoom, scene->viewport.x, scene->viewport.row);
    tree_emit(scene->view, (TreeAction){.kind = is_a_guess ? TREE_ACTION_GUESS : TREE_ACTION_SELECT,
                                        .node = node});
}

void tree_camera_input(const TreeScene *scene) {
    Ui *ui = scene->view->ui;
    const Viewport *viewport = &scene->viewport;
    TreeCache *cache = scene->view->trees;
    const Touch touch = ui_touch(ui, (Control){.name = "tree"}, viewport->rect);
    ui_focus_ring(ui, touch, rect_inset(viewport->rect, 4, 0), 4);
    if (touch.held && ui->event.kind == UI_PRESS)
        cache->pressed_at = ui->pointer;
    const bool has_strayed = hypotf(ui->pointer.x - cache->pressed_at.x,
                                    ui->pointer.y - cache->pressed_at.y) > CLICK_SLOP;
    if (touch.held && has_strayed)
        cache->pressed_at = POINTER_AWAY;
    const Point drag = ui_pan(ui, touch, KEY_PAN);
    if (touch.activated && touch.held && !has_strayed) {
        click(scene, ui->pointer);
    } else if (touch.hovered && ui_take(ui, UI_WHEEL)) {
        zoom_by(scene, pow(ZOOM_STEP, ui->event.wheel * 0.6), ui->pointer);
    } else if ((drag.x != 0 || drag.y != 0) && (has_strayed || !touch.held)) {
        set_free_camera(scene, viewport->zoom, viewport->x - drag.x / viewport->per_slot,
                        viewport->row - drag.y / viewport->per_row);
    }
}

/* The buttons zoom on the node of most interest if it is in view, since the middle may be empty. */
void tree_zoom_buttons(const TreeScene *scene, Rect rect) {
    Ui *ui = scene->view->ui;
    const TreeId node = scene->tree_state->selected != NO_TREE_NODE ? scene->tree_state->selected
                                                                    : scene->step->current;
    Point pivot = node != NO_TREE_NODE ? tree_node_centre(scene, node) : POINTER_AWAY;
    if (!rect_contains(scene->viewport.rect, pivot))
        pivot = rect_centre(scene->viewport.rect);
    const double factor = tree_shows_cards(scene) ? ZOOM_STEP : 2 * ZOOM_STEP;
    const Control out = {"zoom out", .tip = "Zoom out. The wheel zooms too."};
    if (ui_icon_button(ui, out, rect_column(rect, 0, 2, 4), ICON_MINUS))
        zoom_by(scene, 1 / factor, pivot);
    const Control in = {
        "zoom in", .tip = "Zoom in. The wheel zooms too.",
        .disabled_why = scene->viewport.zoom >= MOST_ZOOM ? "This is as close as it goes." : NULL};
    if (ui_icon_button(ui, in, rect_column(rect, 1, 2, 4), ICON_PLUS))
        zoom_by(scene, factor, pivot);
}
