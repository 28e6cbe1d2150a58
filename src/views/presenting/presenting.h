/* The screens as they are presented: less on them, and all of it large.
 *
 * The scale makes PRESENTING_FONT_SIZE a fortieth of the window's height, and the interface raises
 * any smaller text to that. So these layouts have 680 to about 1000 units across, and 525 to 560
 * down, of which a lesson's caption may take a quarter. */
#ifndef TILESCOPE_VIEWS_PRESENTING_PRESENTING_H
#define TILESCOPE_VIEWS_PRESENTING_PRESENTING_H

#include "views/tree/tree_view.h"

#define FONT_PRESENTED_TITLE ((Font){FACE_BOLD, 24})
#define FONT_PRESENTED_WORDS ((Font){FACE_REGULAR, 17})
#define FONT_PRESENTED_NAME ((Font){FACE_REGULAR, 16})
#define FONT_PRESENTED_FIGURE ((Font){FACE_MONO, 28})

#define PRESENTED_TITLE_HEIGHT 34.0F
#define PRESENTED_TWO_LINES 48.0F
#define PRESENTED_THREE_LINES 60.0F /* at the least size */
#define PRESENTED_FIGURES_HEIGHT 54.0F

/* Under a caption. The caption then does the explaining, and the screen's own sentences go. */
static inline bool presenting_is_low(Rect screen) {
    return screen.h < 450;
}

void presented_solve(const View *view, Rect rect);
void presented_compare(const View *view, Rect rect);
void presented_tree(const View *view, Rect rect);
void presented_study(const View *view, Rect rect);
void presented_parity(const View *view, Rect rect);

/* solve.c: what stands beside the enlarged map. */
void presented_map_side(const View *view, Rect rect, int index);

/* frontier.c: the first nodes of the frontier, as many as fit. */
void presented_frontier(const TreeScene *scene, Rect rect);

/* parts.c */

/* A lane's name in its colour, as large as fits. Returns the width it took. */
float presenting_name(const View *view, Rect rect, int lane);

/* The name at the left of `row`, and `note` at the right. */
void presenting_title(const View *view, Rect row, int lane, const char *note);

/* Large figures under their names, side by side. */
void presenting_figures(const View *view, Rect rect, const Statistic *figures, int count);

/* What a lane has cost so far. Once it is over, the nodes held are their peak. */
Statistic presenting_expanded(const Lane *lane, float width);
Statistic presenting_held(const View *view, const Lane *lane, float width);

/* In full where that is short enough to stay large in `width`; otherwise as 141k. */
Figure presenting_count(uint64_t count, float width);

/* A panel with `text`, cut from the bottom of `rest`. A least height for the words keeps
 * the rest still while they change. */
void presenting_sentence(const View *view, Rect *rest, const char *text, float least_height);

/* controls.c */
typedef struct {
    bool was_presenting;
    double began_at;
    double shown_until;
} ControlsTimer;

/* Whether the controls show in this pass; they always do unless the model is presenting. */
bool presenting_wants_controls(Ui *ui, const Model *model, ControlsTimer *timer);
Rect presenting_controls_place(const Canvas *canvas);
bool presenting_controls_have_pointer(const View *view);
void presenting_controls(const View *view);

/* Takes a thin line from the bottom of `rect`, where there is something to run. */
void presenting_progress(const View *view, Rect *rect);

#endif
