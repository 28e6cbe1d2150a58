/* What the browser tells of the machine, on any thread. glue/machine.js has these functions. */
#ifndef TILESCOPE_WEB_BASE_MACHINE_H
#define TILESCOPE_WEB_BASE_MACHINE_H

#include <stdint.h>

/* From a moment that all threads share. */
double machine_milliseconds(void);

int machine_cores(void);

uint32_t machine_random_bits(void);

/* Has the browser download that file. Only for the main thread. */
void machine_download(const char *path);

#endif
