/* Text from outside: read from a file or a pipe within a limit, and made UTF-8. */
#ifndef TILESCOPE_BASE_TEXT_INPUT_H
#define TILESCOPE_BASE_TEXT_INPUT_H

#include "tilescope/base/cancel.h"
#include "tilescope/base/text.h"

#include <stddef.h>

enum { TEXT_INPUT_MAX_BYTES = 64 << 20 };

/* UTF-8 that holds no zero byte, and has none after it. */
typedef struct {
    const char *text;
    size_t length;
    char *buffer; /* NULL if the text lies in the caller's bytes */
} TextInput;

/* Each of these fails, holding nothing, on more than TEXT_INPUT_MAX_BYTES or on what is no text.
 * `error` then has the cause alone, to go after the name of the input. */

/* Takes UTF-8 as it is, so `bytes` must outlive the text input. UTF-16 and UTF-32 are converted. */
bool text_input_bytes(TextInput *input, const char *bytes, size_t length, Text *error);

/* Reads an open file or pipe to its end. `cancel` is also asked while it waits for a pipe. */
bool text_input_stream(TextInput *input, int file, CancelToken cancel, Text *error);

/* Never waits, and so refuses pipes and devices, as it does folders. */
bool text_input_plain_file(TextInput *input, const char *path, Text *error);

void text_input_free(TextInput *input);

/* The length of the byte order mark that a text of UTF-8 begins with; 0 if it has none. */
size_t byte_order_mark_length(const char *text, size_t length);

#endif
