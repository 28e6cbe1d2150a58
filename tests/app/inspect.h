/* Looking a screen over for faults of layout: text that is cut, and controls that overlap or
 * leave the window. `situation` names the screen's state in a failure. */
#ifndef TESTS_APP_INSPECT_H
#define TESTS_APP_INSPECT_H

#include "app/shell.h"

typedef struct {
    int width, height;
    double display_scale;
} WindowShape;

enum { WINDOW_SHAPE_COUNT = 6 };

/* From the smallest window to 4K. */
extern const WindowShape window_shapes[WINDOW_SHAPE_COUNT];

void resize(Shell *shell, WindowShape shape);

/* A pass of the views that does all but paint. Returns the window in layout units. */
Rect lay_out_everything(Shell *shell);

void assert_tidy(Shell *shell, const char *situation);

/* Leaves the shell at the size it had. */
void assert_tidy_at_every_size(Shell *shell, const char *situation);

/* Rests the pointer on each control of the top layer, which must show a tidy tooltip. */
void assert_tooltips(Shell *shell, const char *situation);

#endif
