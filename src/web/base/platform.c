#include "tilescope/base/platform.h"

#include "tilescope/base/numbers.h"

#include "web/base/machine.h"

#include <time.h>

/* Each thread is a worker with a script engine of its own, which takes some megabytes. */
enum { MOST_CORES = 8 };

double platform_seconds(void) {
    return machine_milliseconds() / 1000;
}

/* A browser has no clock for a thread's computing. */
double platform_thread_seconds(void) {
    return platform_seconds();
}

void platform_sleep(double seconds) {
    const time_t whole = (time_t)seconds;
    (void)nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

/* Searches take half of this by default. */
uint64_t platform_memory_bytes(void) {
    return 2 * platform_most_search_bytes();
}

/* A tab that takes much more may be killed without a word. */
uint64_t platform_most_search_bytes(void) {
    return (uint64_t)512 << 20;
}

int platform_core_count(void) {
    return clamp_int(machine_cores(), 1, MOST_CORES);
}

uint64_t platform_fresh_seed(void) {
    const uint64_t high = machine_random_bits();
    return high << 32 | machine_random_bits();
}
