/* Runs one function on several cores at once. Each thread is called a member, and gets its
 * number as an argument. The members divide the work among themselves, usually by an atomic
 * counter. */
#ifndef TILESCOPE_BASE_THREAD_POOL_H
#define TILESCOPE_BASE_THREAD_POOL_H

enum { MAX_POOL_THREADS = 256 };

/* `wanted`, or for 0 the cores that this process may use; from 1 to MAX_POOL_THREADS. */
int thread_pool_size(int wanted);

/* Calls `work` once on each of up to `size` threads, and returns when all have returned. Member 0
 * is the calling thread. The system may refuse the others, so they must share out the work as they
 * go rather than count on each other. */
void thread_pool_run(int size, void (*work)(void *context, int member), void *context);

/* Threads that are kept between short jobs. On a busy machine a new thread waits milliseconds for
 * a core, which thread_pool_run would pay for each time. */
typedef struct ThreadPool ThreadPool;

/* Has no threads until they are needed. NULL if memory runs out. */
ThreadPool *thread_pool_create(void);
void thread_pool_destroy(ThreadPool *pool);

/* As thread_pool_run, but a member that has not begun when member 0 returns is left out. */
void thread_pool_share(ThreadPool *pool, int size, void (*work)(void *context, int member),
                       void *context);

/* For a member that has waited on the others `since` that time of platform_seconds: sleeps for a
 * fraction of a millisecond, unless the wait has only just begun. */
void thread_pool_wait(double since);

#endif
