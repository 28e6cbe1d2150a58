#define _GNU_SOURCE /* for sched_getaffinity */

#include "tilescope/base/platform.h"

#include "tilescope/base/numbers.h"

#include <sched.h>
#include <time.h>
#include <unistd.h>

static struct timespec read_clock(clockid_t clock) {
    struct timespec now = {0};
    return clock_gettime(clock, &now) == 0 ? now : (struct timespec){0};
}

static double seconds_on(clockid_t clock) {
    const struct timespec now = read_clock(clock);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double platform_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double platform_thread_seconds(void) {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

void platform_sleep(double seconds) {
    const time_t whole = (time_t)seconds;
    (void)nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

uint64_t platform_memory_bytes(void) {
    const long pages = sysconf(_SC_PHYS_PAGES);
    const long page_bytes = sysconf(_SC_PAGESIZE);
    return pages > 0 && page_bytes > 0 ? (uint64_t)pages * (uint64_t)page_bytes : 0;
}

uint64_t platform_fresh_seed(void) {
    const struct timespec now = read_clock(CLOCK_REALTIME);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    return mix_bits(nanoseconds) ^ (uint64_t)getpid();
}

int platform_core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}
