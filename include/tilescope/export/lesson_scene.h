/* Adds the scene on show to a lesson file. */
#ifndef TILESCOPE_EXPORT_LESSON_SCENE_H
#define TILESCOPE_EXPORT_LESSON_SCENE_H

#include "tilescope/model/model.h"

/* Returns the number that the scene has in the file at `path`; or 0, with the reason. */
int lesson_add_scene(const Model *model, const SceneForm *form, Text *path, Text *error);

#endif
