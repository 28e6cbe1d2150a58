/* How long work keeps in touch with whoever asked for it. */
#ifndef TILESCOPE_BASE_CANCEL_H
#define TILESCOPE_BASE_CANCEL_H

#include <stdbool.h>

/* Asked now and then during long work; true abandons it. */
typedef struct {
    bool (*is_requested)(void *context);
    void *context;
} CancelToken;

#define NO_CANCEL_TOKEN ((CancelToken){0})

static inline bool cancel_requested(CancelToken cancel) {
    return cancel.is_requested && cancel.is_requested(cancel.context);
}

#endif
