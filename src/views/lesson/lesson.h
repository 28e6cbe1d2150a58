#ifndef TILESCOPE_VIEWS_LESSON_LESSON_H
#define TILESCOPE_VIEWS_LESSON_LESSON_H

#include "views/common/view.h"

/* Cuts its own room from the foot of `rest`, if a lesson is open. */
void caption_bar(const View *view, Rect *rest);

void learn_menu(const View *view, Rect rect);
void add_scene_panel(const View *view);

#endif
