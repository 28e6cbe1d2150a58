/* Opens the scene of a command line that was pasted, or that stands in a lesson. */
#ifndef TILESCOPE_APP_SCENE_LINE_H
#define TILESCOPE_APP_SCENE_LINE_H

#include "app/shell.h"

typedef struct {
    const char *text;
    LineOrigin origin;
    LessonPlace place; /* of a lesson's line */
    bool is_tried;     /* the user's heuristics in it are known to work */
    bool is_waiting;   /* the outcome: it is not refused, but waits for them to be tried */
} SceneLine;

/* `remark` is as for a CommandLineReader. */
LineOutcome shell_open_line(Shell *shell, SceneLine *line, Text *remark);

#endif
