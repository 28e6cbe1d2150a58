/* The parts of the Tree screen. */
#ifndef TILESCOPE_VIEWS_TREE_TREE_VIEW_H
#define TILESCOPE_VIEWS_TREE_TREE_VIEW_H

#include "views/common/view.h"

/* At a zoom of 1, in layout units. */
#define CARD_WIDTH 84.0F
#define CARD_HEIGHT 96.0F
#define SLOT_PITCH 108.0
#define ROW_PITCH 140.0

#define LEAST_ZOOM_FOR_CARDS 0.3

/* What the camera sees. A tree too wide or too deep for its cards is stretched the other way, so
 * that it fills the screen rather than thinning to a line. */
typedef struct {
    Rect rect;
    double zoom;
    double x, row; /* of the middle */
    double per_slot, per_row;
} Viewport;

struct TreeCache {
    uint32_t tree_number;
    TreeCamera shown; /* eases towards the model's camera */
    double shown_at;
    double wanted_zoom; /* in the last pass */
    double least_zoom;  /* since the user last asked for a larger interface; or 0 */
    int size_steps;     /* how often that was */
    uint32_t held_at_step;
    bool was_presenting;
    Point pressed_at;
    double first_row; /* of the list */
    uint32_t paged_at_step;
    uint32_t chosen_row;
    TreeId scrolled_to;
    NodeList scrolled_list;
    uint32_t focused_turn; /* of the quiz, whose buttons have been given the focus; or 0 */
    WidgetId focus_before_question;
};

/* A tree as it is being drawn. */
typedef struct {
    const View *view;
    const TreeScreenState *tree_state;
    const Tree *tree;
    const TreeLayout *layout;
    const TreeStep *step;
    Colour hue;
    Viewport viewport;
    Bands bands; /* none unless contours are on show */
} TreeScene;

static inline float viewport_x(const Viewport *viewport, double x) {
    return (float)(viewport->rect.x + viewport->rect.w / 2 +
                   (x - viewport->x) * viewport->per_slot);
}

static inline float viewport_y(const Viewport *viewport, double row) {
    return (float)(viewport->rect.y + viewport->rect.h / 2 +
                   (row - viewport->row) * viewport->per_row);
}

static inline double viewport_slot_at(const Viewport *viewport, float x) {
    return viewport->x + (x - viewport->rect.x - viewport->rect.w / 2) / viewport->per_slot;
}

static inline double viewport_row_at(const Viewport *viewport, float y) {
    return viewport->row + (y - viewport->rect.y - viewport->rect.h / 2) / viewport->per_row;
}

/* From `first` up to but not including `end`. */
typedef struct {
    uint32_t first, end;
} Range;

static inline void tree_emit(const View *view, TreeAction action) {
    view_emit(view, (Command){.kind = COMMAND_TREE_ACTION, .action = action});
}

/* screen.c: draws the tree in `rect` and takes its input. If there is none yet, it fills `rect` and
 * `column` otherwise, and returns false. */
bool tree_show(const View *view, Rect rect, Rect column, TreeScene *scene);
void tree_view_tools(const View *view, Rect right, bool is_narrow); /* quiz, follow and fit */

/* camera.c */
Viewport tree_viewport(const TreeScene *scene, Rect rect);
void tree_camera_input(const TreeScene *scene);
void tree_zoom_buttons(const TreeScene *scene, Rect rect);

/* scene.c: the rows in view, and a row's slots in view with one more on each side. */
Range tree_rows_in_view(const TreeScene *scene);
Range tree_slots_in_view(const TreeScene *scene, uint32_t row);
Point tree_node_centre(const TreeScene *scene, TreeId node);
bool tree_shows_cards(const TreeScene *scene);

/* The node to mark as next; none in a quiz. */
TreeId tree_next_on_show(const TreeScene *scene);

/* The node at a point, or NO_TREE_NODE. */
TreeId tree_node_at(const TreeScene *scene, Point point);

/* colours.c */
Colour tree_node_colour(const TreeScene *scene, TreeId node);
Colour tree_card_fill(const TreeScene *scene, TreeId node);

/* If contours are on show, sets the scene's bands and cuts their legend from the bottom of `room`.
 */
void tree_contours(TreeScene *scene, Rect *room, float inset);
void tree_legend(const TreeScene *scene, Rect rect);

/* cards.c */
void tree_cards(const TreeScene *scene);
Text tree_numbers_to_fit(const TreeScene *scene, TreeId node, Font font, float width);

/* While presenting: the least side of a card's board, and the least zoom, that leave room for the
 * tiles' numbers and the card's words. */
float tree_legible_board_side(const TreeScene *scene);
double tree_legible_zoom(const TreeScene *scene);

void tree_dots(const TreeScene *scene);

/* marks.c: the names of the roots, and the marks on the current, next and selected nodes. */
void tree_rings(const TreeScene *scene);
void tree_names(const TreeScene *scene);

/* A ring round a node, with a name below or above it. */
void tree_mark(const TreeScene *scene, TreeId node, const char *name, Colour colour, bool is_above);

/* log.c: each draws nothing unless a student's log is open. The bar takes its place from the top of
 * `room`. The marks say whether one is on the next node, and the difference whether it has filled
 * the column. */
void tree_log_bar(const View *view, Rect *room, float inset);
bool tree_log_marks(const TreeScene *scene);
bool tree_log_difference(const View *view, Rect column);

/* child_question.c: whether the quiz asks about a child, and so has filled the column. */
bool tree_child_question(const View *view, Rect column);

/* The right column. */
Text tree_step_title(const View *view); /* "step 4", or within one "step 4: 2 of 12" */
Text tree_step_words(const View *view);
void tree_step_panel(const View *view, Rect rect);
void tree_list(const TreeScene *scene, Rect rect);
void tree_inspector(const TreeScene *scene, Rect rect);
float tree_inspector_height(const View *view);

#endif
