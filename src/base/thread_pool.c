#include "tilescope/base/thread_pool.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"
#include "tilescope/base/thread.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    Thread thread;
    void (*work)(void *context, int member);
    void *context;
    int number;
} Member;

int thread_pool_size(int wanted) {
    return clamp_int(wanted > 0 ? wanted : platform_core_count(), 1, MAX_POOL_THREADS);
}

static void run_member(void *context) {
    const Member *member = context;
    member->work(member->context, member->number);
}

static bool start(Member *member) {
    return thread_start(&member->thread, (ThreadPlan){.run = run_member, .context = member});
}

void thread_pool_run(int size, void (*work)(void *context, int member), void *context) {
    Member members[MAX_POOL_THREADS];
    int count = 1;
    for (; count < min_int(size, MAX_POOL_THREADS); count++) {
        members[count] = (Member){.work = work, .context = context, .number = count};
        if (!start(&members[count]))
            break;
    }
    work(context, 0);
    for (int i = 1; i < count; i++)
        thread_join(&members[i].thread);
}

struct ThreadPool {
    Member members[MAX_POOL_THREADS];
    int count;        /* with the caller */
    Member job;       /* whose number is that of the members wanted */
    atomic_uint turn; /* odd while members may join the job */
    atomic_int joined;
    atomic_bool is_dismissed;
};

static void stand_by(void *context, int member) {
    ThreadPool *thread_pool = context;
    for (unsigned seen = 0; !thread_pool->is_dismissed;) {
        for (const double since = platform_seconds();
             thread_pool->turn == seen && !thread_pool->is_dismissed;)
            thread_pool_wait(since);
        thread_pool->joined++; /* first, so that the job cannot be replaced while it is read */
        seen = thread_pool->turn;
        if (seen % 2 == 1 && member < thread_pool->job.number)
            thread_pool->job.work(thread_pool->job.context, member);
        thread_pool->joined--;
    }
}

ThreadPool *thread_pool_create(void) {
    ThreadPool *thread_pool = calloc(1, sizeof *thread_pool);
    if (thread_pool)
        thread_pool->count = 1;
    return thread_pool;
}

void thread_pool_destroy(ThreadPool *thread_pool) {
    if (!thread_pool)
        return;
    thread_pool->is_dismissed = true;
    for (int i = 1; i < thread_pool->count; i++)
        thread_join(&thread_pool->members[i].thread);
    free(thread_pool);
}

void thread_pool_share(ThreadPool *thread_pool, int size, void (*work)(void *context, int member),
                       void *context) {
    thread_pool->job = (Member){.work = work, .context = context, .number = size};
    thread_pool->turn++;
    for (; thread_pool->count < min_int(size, MAX_POOL_THREADS); thread_pool->count++) {
        Member *member = &thread_pool->members[thread_pool->count];
        *member = (Member){.work = stand_by, .context = thread_pool, .number = thread_pool->count};
        if (!start(member))
            break;
    }
    work(context, 0);
    thread_pool->turn++;
    for (const double since = platform_seconds(); thread_pool->joined > 0;)
        thread_pool_wait(since);
}

/* Most waits are over before the shortest sleep would be. Yielding instead would lose the core for
 * milliseconds on a busy machine. */
void thread_pool_wait(double since) {
    if (platform_seconds() - since > 0.0005)
        platform_sleep(0.0002); /* waking early does no harm */
}
