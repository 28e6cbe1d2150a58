#include "runner/queue.h"

#include "tilescope/base/thread.h"

#include <stdlib.h>

struct Queue {
    Lock lock; /* guards the rest, and is signalled when there may be room */
    Report reports[QUEUE_CAPACITY];
    int oldest;
    int count;
    uint32_t first_wanted_run;
};

void report_free(Report *report) {
    samples_free(&report->samples);
    free(report->shades);
    report->shades = NULL;
    free(report->contours);
    report->contours = NULL;
    search_result_free(&report->result);
}

Queue *queue_create(void) {
    Queue *queue = calloc(1, sizeof *queue);
    if (queue && lock_init(&queue->lock))
        return queue;
    free(queue);
    return NULL;
}

static Report take_oldest(Queue *queue) {
    const Report report = queue->reports[queue->oldest];
    queue->oldest = (queue->oldest + 1) % QUEUE_CAPACITY;
    queue->count--;
    return report;
}

static void drop_oldest(Queue *queue) {
    Report report = take_oldest(queue);
    report_free(&report);
}

void queue_destroy(Queue *queue) {
    if (!queue)
        return;
    while (queue->count > 0)
        drop_oldest(queue);
    lock_destroy(&queue->lock);
    free(queue);
}

bool queue_push(Queue *queue, Report *report) {
    lock_acquire(&queue->lock);
    while (queue->count == QUEUE_CAPACITY && report->run >= queue->first_wanted_run)
        lock_wait(&queue->lock);
    const bool is_wanted = report->run >= queue->first_wanted_run;
    if (is_wanted)
        queue->reports[(queue->oldest + queue->count++) % QUEUE_CAPACITY] = *report;
    lock_release(&queue->lock);
    if (!is_wanted)
        report_free(report);
    return is_wanted;
}

bool queue_has_room(Queue *queue) {
    lock_acquire(&queue->lock);
    const bool has_room = queue->count < QUEUE_CAPACITY;
    lock_release(&queue->lock);
    return has_room;
}

bool queue_pop(Queue *queue, Report *report) {
    lock_acquire(&queue->lock);
    const bool has_one = queue->count > 0;
    if (has_one) {
        *report = take_oldest(queue);
        lock_signal(&queue->lock);
    }
    lock_release(&queue->lock);
    return has_one;
}

void queue_cancel_before(Queue *queue, uint32_t run) {
    lock_acquire(&queue->lock);
    queue->first_wanted_run = run;
    while (queue->count > 0 && queue->reports[queue->oldest].run < run)
        drop_oldest(queue);
    lock_signal(&queue->lock);
    lock_release(&queue->lock);
}
