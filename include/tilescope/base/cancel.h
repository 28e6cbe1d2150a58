/* How long work keeps in touch with whoever asked for it. */
#ifndef TILESCOPE_BASE_CANCEL_H
#define TILESCOPE_BASE_CANCEL_H

#include <stdbool.h>

/* Asked now and then during long work; true abandons it. */
typedef struct {
    bool (*is_due)(void *context);
    void *context;
} Interruption;

#define NO_INTERRUPTION ((Interruption){0})

static inline bool interruption_is_due(Interruption interruption) {
    return interruption.is_due && interruption.is_due(interruption.context);
}

#endif
