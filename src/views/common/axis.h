/* A chart's axis from 0, linear or logarithmic, with round numbers for its ticks. */
#ifndef TILESCOPE_VIEWS_COMMON_AXIS_H
#define TILESCOPE_VIEWS_COMMON_AXIS_H

#include "views/common/view.h"

enum { AXIS_MAX_TICKS = 16 };

typedef struct {
    double high; /* at least 1 */
    bool is_logarithmic;
    double low; /* where a logarithmic axis begins: a power of ten, or 0 for 1 */
} Axis;

typedef struct {
    double values[AXIS_MAX_TICKS];
    int count;
} Ticks;

/* From 0 to 1 along the axis. What lies below a logarithmic one is put at its start. */
float axis_share(Axis axis, double value);
double axis_value(Axis axis, float share);

/* At most `room` whole numbers: multiples of 1, 2 or 5, or powers of ten. With `base` 1024 they
 * are round in kilobytes, megabytes and so on; otherwise it is 1000. */
Ticks axis_ticks(Axis axis, int room, double base);

typedef struct {
    Rect area;
    Axis x, y;
} Plot;

static inline float plot_x(const Plot *plot, double value) {
    return plot->area.x + plot->area.w * axis_share(plot->x, value);
}

static inline float plot_y(const Plot *plot, double value) {
    return rect_bottom(plot->area) - plot->area.h * axis_share(plot->y, value);
}

/* Draws the grid and the ticks' labels in `rect`, and sets the plot's area to what they leave. */
void plot_frame(const View *view, Plot *plot, Rect rect, bool is_in_bytes);

#endif
