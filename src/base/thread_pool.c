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
    int count;              /* with the caller */
    Member job;             /* whose number is that of the members wanted */
    atomic_uint generation; /* odd while members may join the job */
    atomic_int joined;
    atomic_bool must_quit;
};

static void wait_for_jobs(void *context, int member) {
    ThreadPool *pool = context;
    for (unsigned seen = 0; !pool->must_quit;) {
        for (const double since = platform_seconds(); pool->generation == seen && !pool->must_quit;)
            thread_pool_wait(since);
        pool->joined++; /* first, so that the job cannot be replaced while it is read */
        seen = pool->generation;
        if (seen % 2 == 1 && member < pool->job.number)
            pool->job.work(pool->job.context, member);
        pool->joined--;
    }
}

ThreadPool *thread_pool_create(void) {
    ThreadPool *pool = calloc(1, sizeof *pool);
    if (pool)
        pool->count = 1;
    return pool;
}

void thread_pool_destroy(ThreadPool *pool) {
    if (!pool)
        return;
    pool->must_quit = true;
    for (int i = 1; i < pool->count; i++)
        thread_join(&pool->members[i].thread);
    free(pool);
}

void thread_pool_share(ThreadPool *pool, int size, void (*work)(void *context, int member),
                       void *context) {
    pool->job = (Member){.work = work, .context = context, .number = size};
    pool->generation++;
    for (; pool->count < min_int(size, MAX_POOL_THREADS); pool->count++) {
        Member *member = &pool->members[pool->count];
        *member = (Member){.work = wait_for_jobs, .context = pool, .number = pool->count};
        if (!start(member))
            break;
    }
    work(context, 0);
    pool->generation++;
    for (const double since = platform_seconds(); pool->joined > 0;)
        thread_pool_wait(since);
}

/* Most waits are over before the shortest sleep would be. Yielding instead would lose the core for
 * milliseconds on a busy machine. */
void thread_pool_wait(double since) {
    if (platform_seconds() - since > 0.0005)
        platform_sleep(0.0002); /* waking early does no harm */
}
