/* Text from outside: read from a file or a pipe within a limit, and made UTF-8. */
#ifndef TILESCOPE_BASE_TEXT_INPUT_H
#define TILESCOPE_BASE_TEXT_INPUT_H

#include "tilescope/base/text.h"

#include <stddef.h>

enum { INTAKE_MAX_BYTES = 64 << 20 };

/* UTF-8 that holds no zero byte, and has none after it. */
typedef struct {
    const char *text;
    size_t length;
    char *buffer; /* NULL if the text lies in the caller's bytes */
} Intake;

/* Each of these fails, holding nothing, on more than INTAKE_MAX_BYTES or on what is no text.
 * `error` then has the cause alone, to go after the name of the input. */

/* Takes UTF-8 as it is, so `bytes` must outlive the intake. UTF-16 and UTF-32 are converted. */
bool intake_bytes(Intake *intake, const char *bytes, size_t length, Text *error);

/* Reads an open file or pipe to its end. `should_stop` is asked while it waits, and may be NULL. */
bool intake_stream(Intake *intake, int file, bool (*should_stop)(void), Text *error);

/* Never waits, and so refuses pipes and devices, as it does folders. */
bool intake_plain_file(Intake *intake, const char *path, Text *error);

void intake_free(Intake *intake);

#endif
