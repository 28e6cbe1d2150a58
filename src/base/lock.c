#include "tilescope/base/thread.h"

bool lock_init(Lock *lock) {
    if (pthread_mutex_init(&lock->mutex, NULL) != 0)
        return false;
    if (pthread_cond_init(&lock->condition, NULL) == 0)
        return true;
    pthread_mutex_destroy(&lock->mutex);
    return false;
}

void lock_destroy(Lock *lock) {
    pthread_cond_destroy(&lock->condition);
    pthread_mutex_destroy(&lock->mutex);
}

void lock_acquire(Lock *lock) {
    pthread_mutex_lock(&lock->mutex);
}

void lock_release(Lock *lock) {
    pthread_mutex_unlock(&lock->mutex);
}

void lock_wait(Lock *lock) {
    pthread_cond_wait(&lock->condition, &lock->mutex);
}

void lock_signal(Lock *lock) {
    pthread_cond_signal(&lock->condition);
}
