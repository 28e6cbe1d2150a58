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

static void *copy_number(const void *request, Interruption interruption) {
    const int number = *(const int *)request;
    begun++;
    while (number == ENDLESS && !interruption.is_due(interruption.context))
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
    const Patience patience = patience_for("the errand's thread");
    while (*count < wanted)
        patience_wait(&patience);
}

static Errand *busy_errand(void) {
    static const ErrandKind kind = {"copy", sizeof(int), copy_number, free};
    begun = wakes = 0;
    Errand *errand = errand_create(&kind, (Waker){count_wake, NULL});
    errand_request(errand, &ENDLESS);
    await_count(&begun, 1);
    return errand;
}

static void assert_no_answer(Errand *errand) {
    void *answer = NULL;
    assert_false(errand_poll(errand, &answer));
}

TEST(a_new_request_interrupts_the_old_and_is_answered_once) {
    Errand *errand = busy_errand();
    errand_request(errand, &(int){7});
    await_count(&wakes, 1);
    void *answer = NULL;
    assert_true(errand_poll(errand, &answer));
    assert_int_equal(*(int *)answer, 7);
    free(answer);
    assert_no_answer(errand);
    errand_destroy(errand);
}

TEST(an_unclaimed_answer_goes_with_its_request) {
    Errand *errand = busy_errand();
    errand_request(errand, &(int){7});
    await_count(&wakes, 1);
    errand_request(errand, NULL);
    assert_no_answer(errand);
    errand_request(errand, &(int){8});
    await_count(&wakes, 2);
    errand_destroy(errand);
}

TEST(closing_interrupts_the_work) {
    Errand *errand = busy_errand();
    assert_no_answer(errand);
    errand_destroy(errand);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_request_interrupts_the_old_and_is_answered_once),
        cmocka_unit_test(an_unclaimed_answer_goes_with_its_request),
        cmocka_unit_test(closing_interrupts_the_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
