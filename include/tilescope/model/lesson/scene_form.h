/* The panel "Add this scene to a lesson", as it is filled in. The window writes the file. */
#ifndef TILESCOPE_MODEL_LESSON_SCENE_FORM_H
#define TILESCOPE_MODEL_LESSON_SCENE_FORM_H

#include "tilescope/base/text.h"

typedef enum {
    SCENE_FIELD_HEADING,
    SCENE_FIELD_CAPTION,
    SCENE_FIELD_ANSWER,
    SCENE_FIELD_FILE,
    SCENE_FIELD_COUNT
} SceneField;

typedef struct {
    Text fields[SCENE_FIELD_COUNT];
    Text trouble; /* with the last attempt; may be empty */
    bool is_submitted;
} SceneForm;

typedef enum { FORM_OPEN, FORM_TYPE, FORM_OVERFLOW, FORM_SUBMIT } SceneFormActionKind;

typedef struct {
    SceneFormActionKind kind;
    SceneField field;
    Text typed;
} SceneFormAction;

#endif
