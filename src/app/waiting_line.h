/* A command line, pasted or of a lesson, that waits while the user's heuristics in it are tried on
 * a thread. That may take long, and if one of them fails the window must stay as it was. */
#ifndef TILESCOPE_APP_WAITING_LINE_H
#define TILESCOPE_APP_WAITING_LINE_H

#include "tilescope/model/scene.h"
#include "tilescope/runner/tasks/background_task.h"

typedef struct {
    BackgroundTask *task; /* starts on first use */
    char *text;           /* NULL unless a line is waiting */
    LessonPlace place;    /* of a lesson's line, with a share of the lesson */
    LineOrigin origin;    /* a link stays a stranger's when it is read again */
} WaitingLine;

bool scene_has_custom_heuristic(const Scene *scene);

/* `scene` is what `text` asks for. Returns false if the system refuses the memory or the thread. */
bool waiting_line_begin(WaitingLine *line, const char *text, LineOrigin origin, LessonPlace place,
                        const Scene *scene, Waker waker);

/* Once the trial has ended, the text, for the caller to free. `error` is empty if all passed. */
char *waiting_line_poll(WaitingLine *line, Text *error);

void waiting_line_forget(WaitingLine *line);
void waiting_line_close(WaitingLine *line);

#endif
