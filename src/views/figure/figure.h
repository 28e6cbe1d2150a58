/* The board, the map or the chart alone, for a slide: no controls, and the words that explain it.
 */
#ifndef TILESCOPE_VIEWS_FIGURE_FIGURE_H
#define TILESCOPE_VIEWS_FIGURE_FIGURE_H

#include "views/common/view.h"

void figure_draw(const View *view, Rect rect, PictureSpec picture);

/* The chart that `picture` stands for, with whatever it leaves open filled in. */
ChartSpec figure_chart_spec(const View *view, PictureSpec picture);

#endif
