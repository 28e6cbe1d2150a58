/* The one way to stop long work. Whoever starts the work passes a token, and the work asks it
 * every now and then whether to give up. The token is a function rather than a flag, so its
 * owner can also use the call to show progress. */
#ifndef TILESCOPE_BASE_CANCEL_H
#define TILESCOPE_BASE_CANCEL_H

#include <stdbool.h>

typedef struct {
    bool (*is_requested)(void *context); /* NULL if the work is never cancelled */
    void *context;
} CancelToken;

#define NO_CANCEL_TOKEN ((CancelToken){0})

static inline bool cancel_requested(CancelToken cancel) {
    return cancel.is_requested && cancel.is_requested(cancel.context);
}

#endif
