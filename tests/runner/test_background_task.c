/* Background work of which only the newest request matters. Here the work is to copy a number. */
#include "tilescope/runner/tasks/background_task.h"

#include "support/patience.h"
#include "support/testing.h"

#include <sched.h>
#include <stdatomic.h>

/* A request whose work lasts until it is interrupted, and which is then answered all the same. */
static const int ENDLESS = -1;

static atomic_int begun;
static atomic_int wakes;

static void *copy_number(const void *request, CancelToken cancel) {
    const int number = *(const int *)request;
    begun++;
    while (number == ENDLESS && !cancel.is_requested(cancel.context))
        sched_yield();
    int *answer = malloc(sizeof *answer);
    if (answer)
        *answer = number;
    return answer;
}

static void count_wake(void *context) {
    (void)context;
    wakes++;
}

static void await_count(const atomic_int *count, int wanted) {
    const Patience patience = patience_for("the task's thread");
    while (*count < wanted)
        patience_wait(&patience);
}

static BackgroundTask *busy_task(void) {
    static const TaskKind kind = {"copy", sizeof(int), copy_number, free};
    begun = wakes = 0;
    BackgroundTask *task = background_task_create(&kind, (Waker){count_wake, NULL});
    background_task_request(task, &ENDLESS);
    await_count(&begun, 1);
    return task;
}

static void assert_no_answer(BackgroundTask *task) {
    void *answer = NULL;
    assert_false(background_task_poll(task, &answer));
}

TEST(a_new_request_interrupts_the_old_and_is_answered_once) {
    BackgroundTask *task = busy_task();
    background_task_request(task, &(int){7});
    await_count(&wakes, 1);
    void *answer = NULL;
    assert_true(background_task_poll(task, &answer));
    assert_int_equal(*(int *)answer, 7);
    free(answer);
    assert_no_answer(task);
    background_task_destroy(task);
}

TEST(an_unclaimed_answer_goes_with_its_request) {
    BackgroundTask *task = busy_task();
    background_task_request(task, &(int){7});
    await_count(&wakes, 1);
    background_task_request(task, NULL);
    assert_no_answer(task);
    background_task_request(task, &(int){8});
    await_count(&wakes, 2);
    background_task_destroy(task);
}

TEST(closing_interrupts_the_work) {
    BackgroundTask *task = busy_task();
    assert_no_answer(task);
    background_task_destroy(task);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_request_interrupts_the_old_and_is_answered_once),
        cmocka_unit_test(an_unclaimed_answer_goes_with_its_request),
        cmocka_unit_test(closing_interrupts_the_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
