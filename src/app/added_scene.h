#ifndef TILESCOPE_APP_ADDED_SCENE_H
#define TILESCOPE_APP_ADDED_SCENE_H

#include "tilescope/model/model.h"

/* Adds the scene on show to the lesson file that the submitted form names, and says how it went. */
void add_submitted_scene(Model *model);

#endif
