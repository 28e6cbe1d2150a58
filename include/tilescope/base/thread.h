/* Threads, and the lock by which they share data. This is the only part of the program that calls
 * the system's thread library. */
#ifndef TILESCOPE_BASE_THREAD_H
#define TILESCOPE_BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

typedef struct {
    const char *name; /* shown by debuggers; NULL keeps that of the starting thread */
    void (*run)(void *context);
    void *context;
    /* Lowers the priority of this thread, and of those that it starts, so that the window gets a
     * core for its frames even when there are more searches than cores. */
    bool is_background;
} ThreadPlan;

typedef struct {
    pthread_t handle;
    ThreadPlan plan;
    struct ThreadStart *start; /* only in a browser */
} Thread;

/* Returns false if the system refuses. Otherwise `thread` must stay where it is until it has been
 * joined. The new thread leaves signals such as Ctrl-C to the main thread. */
bool thread_start(Thread *thread, ThreadPlan plan);

/* Waits until the thread's function has returned. */
void thread_join(Thread *thread);

/* A mutex, with a condition variable on which its holder can wait for the guarded data to change.
 * A thread must not acquire a lock that it holds already. */
typedef struct {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
} Lock;

/* For a static lock, in place of lock_init. */
#define LOCK_INITIALIZER                                                                           \
    { PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER }

/* Returns false, holding nothing, if the system refuses. */
bool lock_init(Lock *lock);
void lock_destroy(Lock *lock);

void lock_acquire(Lock *lock);
void lock_release(Lock *lock);

/* Releases the lock, sleeps until it is signalled, and acquires it again. It may also wake for no
 * reason, so call it in a loop that checks what is awaited. */
void lock_wait(Lock *lock);

/* Wakes one waiting thread. The caller need not hold the lock. */
void lock_signal(Lock *lock);

#endif
