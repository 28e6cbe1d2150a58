/* Clocks, and what the operating system knows of the machine. */
#ifndef TILESCOPE_BASE_PLATFORM_H
#define TILESCOPE_BASE_PLATFORM_H

#include <stdint.h>

/* Seconds on a clock that never goes back. */
double platform_seconds(void);

/* Seconds that the calling thread has spent computing. */
double platform_thread_seconds(void);

void platform_sleep(double seconds);

/* The machine's memory, or the container's if that is less; 0 if the system will not say. */
uint64_t platform_memory_bytes(void);

/* What all searches together may hold, whatever the user asks for. UINT64_MAX on a desktop. */
uint64_t platform_most_search_bytes(void);

/* The cores that this process may run on, or as many as its container has time for; at least 1. */
int platform_core_count(void);

/* A seed that differs from run to run. */
uint64_t platform_fresh_seed(void);

#endif
