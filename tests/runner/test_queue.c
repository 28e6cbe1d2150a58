/* The queue: order, back-pressure and cancelling. A report's `order` serves as its serial number,
 * and each owns some memory, so that AddressSanitizer sees one that is lost or freed twice. */
#include "runner/queue.h"

#include "support/patience.h"
#include "support/testing.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    pthread_t thread;
    Queue *queue;
    uint32_t wanted;
    _Atomic uint32_t begun;
    _Atomic uint32_t accepted;
} Producer;

static bool push(Queue *queue, uint32_t run, uint32_t serial) {
    Report report = {.run = run, .order = serial, .shades = malloc(1)};
    return queue_push(queue, &report);
}

static void assert_next(Queue *queue, uint32_t serial) {
    const Patience patience = patience_for("a report");
    Report report;
    while (!queue_pop(queue, &report))
        patience_wait(&patience);
    assert_int_equal(report.order, serial);
    assert_non_null(report.shades);
    report_free(&report);
}

static void assert_empty(Queue *queue) {
    Report report;
    assert_false(queue_pop(queue, &report));
}

static void *produce(void *context) {
    Producer *producer = context;
    while (producer->begun < producer->wanted && push(producer->queue, 1, producer->begun++))
        producer->accepted++;
    return NULL;
}

/* Returns once the producer has filled the queue and begun the push that finds no room. */
static void start_until_blocked(Producer *producer) {
    assert_int_equal(pthread_create(&producer->thread, NULL, produce, producer), 0);
    const Patience patience = patience_for("the queue to fill");
    while (producer->begun <= QUEUE_CAPACITY)
        patience_wait(&patience);
    /* A push that failed to wait would be through by now. */
    for (int nap = 0; nap < 50; nap++)
        patience_wait(&patience);
    assert_int_equal(producer->accepted, QUEUE_CAPACITY);
    assert_false(queue_has_room(producer->queue));
}

TEST(reports_leave_in_the_order_they_came_however_the_ring_wraps) {
    Queue *queue = queue_create();
    uint32_t serial = 0;
    for (int round = 0; round < 5 * QUEUE_CAPACITY; round++) {
        const int batch = round % QUEUE_CAPACITY + 1;
        for (int i = 0; i < batch; i++)
            assert_true(push(queue, 1, serial + i));
        assert_int_equal(queue_has_room(queue), batch < QUEUE_CAPACITY);
        for (int i = 0; i < batch; i++)
            assert_next(queue, serial++);
        assert_empty(queue);
    }
    queue_destroy(queue);
}

TEST(a_producer_waits_for_room_and_loses_nothing) {
    Producer producer = {.queue = queue_create(), .wanted = 300};
    start_until_blocked(&producer);
    for (uint32_t taken = 0; taken < producer.wanted; taken++) {
        assert_true(producer.accepted <= taken + QUEUE_CAPACITY);
        assert_next(producer.queue, taken);
    }
    pthread_join(producer.thread, NULL);
    assert_empty(producer.queue);
    queue_destroy(producer.queue);
}

TEST(cancelling_wakes_a_waiting_producer_and_refuses_its_report) {
    Producer producer = {.queue = queue_create(), .wanted = 300};
    start_until_blocked(&producer);
    queue_cancel_before(producer.queue, 2);
    pthread_join(producer.thread, NULL);
    assert_int_equal(producer.accepted, QUEUE_CAPACITY);
    assert_empty(producer.queue);
    queue_destroy(producer.queue);
}

TEST(cancelling_spares_later_runs) {
    Queue *queue = queue_create();
    assert_true(push(queue, 1, 10) && push(queue, 2, 20) && push(queue, 3, 30));
    queue_cancel_before(queue, 3);
    assert_false(push(queue, 2, 21));
    assert_true(push(queue, 3, 31) && push(queue, 3, 32));
    assert_next(queue, 30);
    assert_next(queue, 31);
    queue_destroy(queue); /* with one still in it */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reports_leave_in_the_order_they_came_however_the_ring_wraps),
        cmocka_unit_test(a_producer_waits_for_room_and_loses_nothing),
        cmocka_unit_test(cancelling_wakes_a_waiting_producer_and_refuses_its_report),
        cmocka_unit_test(cancelling_spares_later_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
