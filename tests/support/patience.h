/* Waiting for another thread or process, with no assumption about how quick it is. */
#ifndef TESTS_SUPPORT_PATIENCE_H
#define TESTS_SUPPORT_PATIENCE_H

typedef struct {
    const char *awaited;
    double gives_up_at;
} Patience;

/* `awaited` ends the sentence "gave up waiting for". */
Patience patience_for(const char *awaited);

/* Sleeps for a moment, or fails the test once the wait is so long that it must be a hang. */
void patience_wait(const Patience *patience);

#endif
