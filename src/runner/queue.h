/* The bounded, lock-protected queue from a search thread to the render loop. */
#ifndef TILESCOPE_RUNNER_QUEUE_H
#define TILESCOPE_RUNNER_QUEUE_H

#include "tilescope/runner/report.h"

enum { QUEUE_CAPACITY = 4 };

typedef struct Queue Queue;

/* NULL if there is no memory or no lock to be had. */
Queue *queue_create(void);
void queue_destroy(Queue *queue);

/* Waits for room, and takes over what the report owns. If its run has been cancelled, before or
 * during the wait, frees the report and returns false. */
bool queue_push(Queue *queue, Report *report);

/* With one pushing thread, room that it sees stays there. */
bool queue_has_room(Queue *queue);

/* Never waits. The caller frees the report. */
bool queue_pop(Queue *queue, Report *report);

/* Drops the reports of runs before `run`, refuses any more, and wakes a waiting thread. */
void queue_cancel_before(Queue *queue, uint32_t run);

#endif
