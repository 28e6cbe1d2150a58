/* A background thread with the lock and the condition by which it gets its work. */
#ifndef TILESCOPE_RUNNER_THREAD_H
#define TILESCOPE_RUNNER_THREAD_H

#include <SDL_mutex.h>
#include <SDL_thread.h>
#include <stdbool.h>

typedef struct {
    SDL_Thread *handle;
    SDL_mutex *lock;
    SDL_cond *has_work;
    SDL_ThreadFunction serve;
    void *context;
    bool must_quit; /* guarded by the lock */
} Thread;

/* Returns false, holding nothing, if the system refuses. */
bool thread_start(Thread *thread, SDL_ThreadFunction serve, const char *name, void *context);

/* Asks the thread to quit, and waits for it. */
void thread_stop(Thread *thread);

void thread_lock(Thread *thread);
void thread_unlock(Thread *thread);
void thread_unlock_and_signal(Thread *thread);

/* With the lock held. */
void thread_await_work(Thread *thread);

#endif
