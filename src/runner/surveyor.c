#include "tilescope/runner/atlas.h"

#include "tilescope/runner/thread.h"

#include <stdlib.h>

/* All but the waker is guarded by the thread's lock. */
struct Surveyor {
    Thread thread;
    Waker waker;
    bool has_request;
    Board start;
    Board goal;
    bool has_answer;
    Atlas *answer;
};

static bool is_superseded(void *context) {
    Surveyor *surveyor = context;
    thread_lock(&surveyor->thread);
    const bool superseded = surveyor->has_request || surveyor->thread.must_quit;
    thread_unlock(&surveyor->thread);
    return superseded;
}

static bool take_request(Surveyor *surveyor, Board *start, Board *goal) {
    Thread *thread = &surveyor->thread;
    thread_lock(thread);
    while (!thread->must_quit && !surveyor->has_request)
        thread_await_work(thread);
    *start = surveyor->start;
    *goal = surveyor->goal;
    surveyor->has_request = false;
    const bool goes_on = !thread->must_quit;
    thread_unlock(thread);
    return goes_on;
}

static void answer(Surveyor *surveyor, Atlas *atlas) {
    thread_lock(&surveyor->thread);
    const bool is_wanted = !surveyor->has_request;
    if (is_wanted) {
        surveyor->has_answer = true;
        surveyor->answer = atlas;
    }
    thread_unlock(&surveyor->thread);
    if (!is_wanted)
        atlas_destroy(atlas);
    else if (surveyor->waker.wake)
        surveyor->waker.wake(surveyor->waker.context);
}

static int serve(void *context) {
    Surveyor *surveyor = context;
    Board start;
    Board goal;
    while (take_request(surveyor, &start, &goal)) {
        const bool is_listable = space_is_listable(start.size);
        answer(surveyor, is_listable ? atlas_create(&start, &goal, is_superseded, surveyor) : NULL);
    }
    return 0;
}

Surveyor *surveyor_create(Waker waker) {
    Surveyor *surveyor = calloc(1, sizeof *surveyor);
    if (!surveyor)
        return NULL;
    surveyor->waker = waker;
    if (thread_start(&surveyor->thread, serve, "survey", surveyor))
        return surveyor;
    free(surveyor);
    return NULL;
}

void surveyor_destroy(Surveyor *surveyor) {
    if (!surveyor)
        return;
    thread_stop(&surveyor->thread);
    atlas_destroy(surveyor->answer);
    free(surveyor);
}

void surveyor_request(Surveyor *surveyor, const Board *start, const Board *goal) {
    thread_lock(&surveyor->thread);
    Atlas *unclaimed = surveyor->answer;
    surveyor->answer = NULL;
    surveyor->has_answer = false;
    surveyor->has_request = true;
    surveyor->start = *start;
    surveyor->goal = *goal;
    thread_unlock_and_signal(&surveyor->thread);
    atlas_destroy(unclaimed);
}

bool surveyor_poll(Surveyor *surveyor, Atlas **atlas) {
    thread_lock(&surveyor->thread);
    const bool has_answer = surveyor->has_answer;
    if (has_answer)
        *atlas = surveyor->answer;
    surveyor->has_answer = false;
    surveyor->answer = NULL;
    thread_unlock(&surveyor->thread);
    return has_answer;
}
