#include "runner/thread.h"

#include "tilescope/base/platform.h"

/* Nothing recurses, but some systems give a thread as little as 128 KB by default. */
enum { STACK_BYTES = 1 << 20 };

static void release(Thread *thread) {
    SDL_DestroyCond(thread->has_work);
    SDL_DestroyMutex(thread->lock);
    *thread = (Thread){0};
}

/* With more searches than cores, a frame must not wait for its turn. */
static int serve_politely(void *context) {
    const Thread *thread = context;
    platform_give_way();
    return thread->serve(thread->context);
}

bool thread_start(Thread *thread, SDL_ThreadFunction serve, const char *name, void *context) {
    *thread = (Thread){.lock = SDL_CreateMutex(),
                       .has_work = SDL_CreateCond(),
                       .serve = serve,
                       .context = context};
    if (thread->lock && thread->has_work)
        thread->handle = SDL_CreateThreadWithStackSize(serve_politely, name, STACK_BYTES, thread);
    if (thread->handle)
        return true;
    release(thread);
    return false;
}

void thread_stop(Thread *thread) {
    thread_lock(thread);
    thread->must_quit = true;
    thread_unlock_and_signal(thread);
    SDL_WaitThread(thread->handle, NULL);
    release(thread);
}

void thread_lock(Thread *thread) {
    SDL_LockMutex(thread->lock);
}

void thread_unlock(Thread *thread) {
    SDL_UnlockMutex(thread->lock);
}

void thread_unlock_and_signal(Thread *thread) {
    SDL_UnlockMutex(thread->lock);
    SDL_CondSignal(thread->has_work);
}

void thread_await_work(Thread *thread) {
    SDL_CondWait(thread->has_work, thread->lock);
}
