/* Reads text whose source and encoding are not known. A byte order mark, or the pattern of zero
 * bytes in the first kilobyte, shows UTF-16 and UTF-32, which iconv converts. Any other zero
 * byte means that the input is not text. */
#include "tilescope/base/text_input.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/plain_file.h"

#include <errno.h>
#include <iconv.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SAMPLE_BYTES = 1024, /* what an encoding is recognised by */
    FIRST_CAPACITY = 1 << 16,
    SPOOL_BYTES = 1 << 20,
    WAIT_MILLISECONDS = 100,
};

static const char too_large[] = "it is larger than the limit of 64 MB";
static const char not_text[] = "it is not plain text; save it as text or CSV";

static bool fail_with(Text *error, int cause) {
    return text_fail(error, "%s", strerror(cause));
}

void text_input_free(TextInput *input) {
    free(input->buffer);
    *input = (TextInput){0};
}

/* ---- Encodings ---- */

typedef struct {
    const char *name;
    size_t unit_bytes;
    bool is_big_endian;
} Encoding;

/* The wider come first, since their byte order marks begin as those of the narrower do. */
static const Encoding wide_encodings[] = {
    {"UTF-32LE", 4, false},
    {"UTF-32BE", 4, true},
    {"UTF-16LE", 2, false},
    {"UTF-16BE", 2, true},
};

static uint32_t unit_at(const Encoding *encoding, const char *bytes, size_t index) {
    const size_t width = encoding->unit_bytes;
    uint32_t unit = 0;
    for (size_t i = 0; i < width; i++)
        unit = unit << 8 |
               (uint8_t)bytes[index * width + (encoding->is_big_endian ? i : width - 1 - i)];
    return unit;
}

/* The percent sign is left out: it is the box-drawing line U+2500 in the wrong byte order. */
static bool is_common_ascii(uint32_t unit) {
    return unit == '\t' || unit == '\n' || unit == '\r' ||
           (unit >= ' ' && unit <= '~' && unit != '%');
}

/* It fits if the text begins with its byte order mark, or a fair part of it then reads as ASCII. */
static bool encoding_fits(const Encoding *encoding, const char *bytes, size_t length) {
    const size_t units = min_u64(length, SAMPLE_BYTES) / encoding->unit_bytes;
    size_t ascii_units = 0;
    for (size_t i = 0; i < units; i++)
        ascii_units += is_common_ascii(unit_at(encoding, bytes, i));
    return units > 0 && (unit_at(encoding, bytes, 0) == 0xfeffU || 4 * ascii_units > units);
}

static const Encoding *wide_encoding_of(const char *bytes, size_t length) {
    for (int i = 0; i < COUNT_OF(wide_encodings); i++) {
        if (encoding_fits(&wide_encodings[i], bytes, length))
            return &wide_encodings[i];
    }
    return NULL;
}

static bool convert(TextInput *input, const Encoding *encoding, Text *error) {
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1)
        return text_fail(error, "this system cannot read %s; save it as UTF-8", encoding->name);
    char *in = (char *)input->text;
    size_t in_left = input->length;
    size_t room = in_left + in_left / 2; /* two bytes become three at most */
    char *out = malloc(room);
    *input = (TextInput){.text = out, .buffer = out};
    const bool is_converted = out && iconv(converter, &in, &in_left, &out, &room) != (size_t)-1;
    iconv_close(converter);
    if (!input->buffer)
        return fail_with(error, ENOMEM);
    input->length = (size_t)(out - input->buffer);
    return is_converted ||
           text_fail(error, "it begins as %s, but does not go on so", encoding->name);
}

bool text_input_bytes(TextInput *input, const char *bytes, size_t length, Text *error) {
    *input = (TextInput){0};
    if (length > TEXT_INPUT_MAX_BYTES)
        return text_fail(error, too_large);
    *input = (TextInput){.text = length > 0 ? bytes : "", .length = length};
    const Encoding *encoding = wide_encoding_of(bytes, length);
    const bool is_text = (!encoding || convert(input, encoding, error)) &&
                         (!memchr(input->text, '\0', input->length) || text_fail(error, not_text));
    if (!is_text)
        text_input_free(input);
    return is_text;
}

/* ---- Streams ---- */

/* A pipe shows its length only by ending. So that an endless one takes little memory to refuse,
 * all but its newest bytes wait in a temporary file, if one can be had. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
    bool may_spool;
    FILE *spool;
    size_t spooled;
} Collector;

static bool resize(Collector *collector, size_t capacity) {
    char *bytes = realloc(collector->bytes, capacity);
    if (!bytes)
        return false;
    collector->bytes = bytes;
    collector->capacity = capacity;
    return true;
}

static bool spool(Collector *collector) {
    if (!collector->spool)
        collector->spool = tmpfile();
    collector->may_spool =
        collector->spool && pwrite(fileno(collector->spool), collector->bytes, collector->length,
                                   (off_t)collector->spooled) == (ssize_t)collector->length;
    if (collector->may_spool) {
        collector->spooled += collector->length;
        collector->length = 0;
    }
    return collector->may_spool;
}

static bool make_room(Collector *collector) {
    if (collector->length < collector->capacity)
        return true;
    if (collector->may_spool && collector->length >= SPOOL_BYTES && spool(collector))
        return true;
    return resize(collector, min_u64(max_u64(FIRST_CAPACITY, 2 * collector->capacity),
                                     TEXT_INPUT_MAX_BYTES + 1));
}

static bool unspool(Collector *collector, Text *error) {
    const size_t spooled = collector->spooled;
    if (spooled == 0)
        return true;
    if (!resize(collector, spooled + collector->length))
        return fail_with(error, ENOMEM);
    memmove(collector->bytes + spooled, collector->bytes, collector->length);
    collector->length += spooled;
    return pread(fileno(collector->spool), collector->bytes, spooled, 0) == (ssize_t)spooled ||
           fail_with(error, EIO);
}

/* Waits only briefly, so that an interrupt that comes just before the wait is not slept through.
 * Returns as read does, with EAGAIN if nothing came. */
static ssize_t read_with_timeout(int file, char *buffer, size_t room) {
    struct pollfd wanted = {.fd = file, .events = POLLIN};
    if (poll(&wanted, 1, WAIT_MILLISECONDS) > 0)
        return read(file, buffer, room);
    errno = EAGAIN;
    return -1;
}

static bool begins_as_binary(const Collector *collector) {
    return collector->spooled == 0 && collector->length >= SAMPLE_BYTES &&
           memchr(collector->bytes, '\0', SAMPLE_BYTES) &&
           !wide_encoding_of(collector->bytes, SAMPLE_BYTES);
}

static bool collect(Collector *collector, int file, CancelToken cancel, Text *error) {
    while (!cancel_requested(cancel)) {
        if (!make_room(collector))
            return fail_with(error, ENOMEM);
        const ssize_t got = read_with_timeout(file, collector->bytes + collector->length,
                                              collector->capacity - collector->length);
        if (got == 0)
            return unspool(collector, error);
        if (got < 0 && errno != EAGAIN && errno != EINTR)
            return fail_with(error, errno);
        collector->length += got > 0 ? (size_t)got : 0;
        if (collector->spooled + collector->length > TEXT_INPUT_MAX_BYTES)
            return text_fail(error, too_large);
        if (begins_as_binary(collector))
            return text_fail(error, not_text);
    }
    return text_fail(error, "interrupted");
}

bool text_input_stream(TextInput *input, int file, CancelToken cancel, Text *error) {
    *input = (TextInput){0};
    struct stat status;
    if (fstat(file, &status) != 0)
        return fail_with(error, errno);
    if (S_ISREG(status.st_mode) && status.st_size > TEXT_INPUT_MAX_BYTES)
        return text_fail(error, too_large);
    Collector collector = {.may_spool = !S_ISREG(status.st_mode)};
    const bool is_read = collect(&collector, file, cancel, error) &&
                         text_input_bytes(input, collector.bytes, collector.length, error);
    if (collector.spool)
        (void)fclose(collector.spool);
    if (is_read && !input->buffer)
        input->buffer = collector.bytes;
    else
        free(collector.bytes);
    return is_read;
}

bool text_input_plain_file(TextInput *input, const char *path, Text *error) {
    *input = (TextInput){0};
    PlainFile file;
    const PlainFileOutcome outcome = plain_file_open(&file, path);
    if (outcome == PLAIN_FILE_FAILED)
        return fail_with(error, errno);
    if (outcome != PLAIN_FILE_OPENED)
        return text_fail(error, "it is %s",
                         outcome == PLAIN_FILE_IS_FOLDER ? "a folder" : "not a plain file");
    const bool is_read = text_input_stream(input, file.descriptor, NO_CANCEL_TOKEN, error);
    plain_file_close(&file);
    return is_read;
}

size_t byte_order_mark_length(const char *text, size_t length) {
    static const char mark[] = "\xef\xbb\xbf";
    return length >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
}
