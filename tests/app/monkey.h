/* Monkey testing: a simulated user who clicks, types, pastes and drops at random. */
#ifndef TESTS_APP_MONKEY_H
#define TESTS_APP_MONKEY_H

#include "app/shell.h"

typedef struct {
    Shell *shell;
    Random random;
    SearchLimits limits; /* of all its searches */
    int files_saved;
} Monkey;

/* A shell with small limits, whose home is the working folder. TILESCOPE_MONKEY_SEED sets the seed.
 * Only a long run has room for the 4x4 tables, and so waits for them. */
Monkey monkey_open(Screen screen, bool is_long_run);

/* TILESCOPE_MONKEY_ACTIONS, or `usual`. */
uint64_t monkey_action_count(uint64_t usual);

/* Does one thing, and then what the window does between frames. The working folder must be the
 * test's own and its home, with the files of monkey_lay_out_files in it. */
void monkey_act(Monkey *monkey);

/* monkey_files.c: what it brings from outside. */
void monkey_lay_out_files(void);
void monkey_paste(Monkey *monkey);
void monkey_drop(Monkey *monkey);

static inline int monkey_pick(Monkey *monkey, int count) {
    return (int)random_below(&monkey->random, (uint32_t)count);
}

#endif
