/* Monkey testing: a simulated user who clicks, types, pastes and drops at random. */
#ifndef TESTS_APP_MONKEY_H
#define TESTS_APP_MONKEY_H

#include "app/shell.h"

typedef struct {
    Shell *shell;
    Random random;
    int files_saved;
} Monkey;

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
