/* Clocks, and what the operating system knows of the machine. */
#ifndef TILESCOPE_BASE_PLATFORM_H
#define TILESCOPE_BASE_PLATFORM_H

#include <stdint.h>

/* Seconds on a clock that never goes back. */
double platform_seconds(void);

/* Seconds that the calling thread has spent computing. */
double platform_thread_seconds(void);

void platform_sleep(double seconds);

/* The machine's memory, or 0 if it will not say. */
uint64_t platform_memory_bytes(void);

/* The cores that this process may run on; at least 1. */
int platform_core_count(void);

/* A seed that differs from run to run. */
uint64_t platform_fresh_seed(void);

#endif
