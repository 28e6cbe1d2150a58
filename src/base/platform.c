#define _GNU_SOURCE /* for sched_getaffinity */

#include "tilescope/base/platform.h"

#include "base/cgroup.h"
#include "tilescope/base/numbers.h"

#include <math.h>
#include <pthread.h>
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

/* Read once, since the defaults of every search ask for them. */
static CgroupLimits known_limits;

static void read_limits(void) {
    known_limits = cgroup_limits("");
}

static CgroupLimits process_limits(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    (void)pthread_once(&once, read_limits);
    return known_limits;
}

uint64_t platform_memory_bytes(void) {
    const long pages = sysconf(_SC_PHYS_PAGES);
    const long page_bytes = sysconf(_SC_PAGESIZE);
    if (pages <= 0 || page_bytes <= 0)
        return 0;
    return (uint64_t)fmin((double)pages * (double)page_bytes, process_limits().memory_bytes);
}

uint64_t platform_most_search_bytes(void) {
    return UINT64_MAX;
}

uint64_t platform_fresh_seed(void) {
    const struct timespec now = read_clock(CLOCK_REALTIME);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    return mix_bits(nanoseconds) ^ (uint64_t)getpid();
}

static int cores_to_run_on(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

int platform_core_count(void) {
    return (int)fmin(cores_to_run_on(), ceil(process_limits().cores));
}
