/* Opening a file, and knowing its format by its first bytes. */
#include "picture/formats.h"
#include "tilescope/base/plain_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { HEAD_BYTES = 16 };

typedef struct {
    const char *name;
    size_t offset;
    const char *bytes;
    size_t length;
} Signature;

#define SIGNATURE(name, offset, bytes)                                                             \
    { name, offset, bytes, sizeof(bytes) - 1 }

/* Those after the first two are known only so that the refusal can name them. */
static const Signature signatures[] = {
    [IMAGE_PNG] = SIGNATURE("a PNG", 0, "\x89PNG"),
    [IMAGE_JPEG] = SIGNATURE("a JPEG", 0, "\xff\xd8\xff"),
    SIGNATURE("a GIF", 0, "GIF8"),
    SIGNATURE("a WebP", 8, "WEBPVP8"),
    SIGNATURE("a TIFF", 0, "II*\0"),
    SIGNATURE("a TIFF", 0, "MM\0*"),
    SIGNATURE("a HEIC", 4, "ftyphei"),
    SIGNATURE("a HEIF", 4, "ftypmif1"),
    SIGNATURE("an AVIF", 4, "ftypavi"),
};

static const char *const readable_endings[] = {".png", ".jpg", ".jpeg", ".jpe", ".jfif", NULL};

/* Of images that have no signature here. */
static const char *const other_endings[] = {".bmp", ".svg", NULL};

/* An index into `signatures`, or -1. */
static int recognise(const PlainFile *source) {
    uint8_t head[HEAD_BYTES];
    const ssize_t length = plain_file_read(source, head, sizeof head, 0);
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        const Signature *signature = &signatures[i];
        if (length >= (ssize_t)(signature->offset + signature->length) &&
            memcmp(head + signature->offset, signature->bytes, signature->length) == 0)
            return i;
    }
    return -1;
}

static bool fail_to_read(Text *reason) {
    return text_fail(reason, "cannot be read: %s", strerror(errno));
}

static bool read_open(const PlainFile *source, ImageFile *file, Text *reason) {
    const off_t size = source->status.st_size;
    if (size == 0)
        return text_fail(reason, "is empty");
    const int found = recognise(source);
    if (found < 0)
        return text_fail(reason, "is not a PNG or JPEG image");
    if (found > IMAGE_JPEG)
        return text_fail(reason, "is %s image; save it as PNG or JPEG", signatures[found].name);
    if (size > PICTURE_MAX_FILE_BYTES) {
        return text_fail(reason, "is too large: the limit for an image file is %d MB",
                         PICTURE_MAX_FILE_BYTES >> 20);
    }
    *file = (ImageFile){.format = (ImageFormat)found, .bytes = malloc((size_t)size)};
    if (!file->bytes)
        return text_fail(reason, REASON_NO_MEMORY);
    const ssize_t length = plain_file_read(source, file->bytes, (size_t)size, 0);
    if (length < 0)
        return fail_to_read(reason);
    file->length = (size_t)length;
    return true;
}

bool image_file_read(const char *path, ImageFile *file, Text *reason) {
    PlainFile source;
    const PlainFileOutcome outcome = plain_file_open(&source, path);
    if (outcome == PLAIN_FILE_FAILED)
        return fail_to_read(reason);
    if (outcome != PLAIN_FILE_OPENED) {
        return text_fail(reason, "is %s, not an image file",
                         outcome == PLAIN_FILE_IS_FOLDER ? "a folder" : "a pipe or a device");
    }
    const bool is_read = read_open(&source, file, reason);
    plain_file_close(&source);
    return is_read;
}

static bool ends_in(const char *path, const char *const *endings) {
    const char *ending = strrchr(path, '.');
    for (; ending && *endings; endings++) {
        if (strcasecmp(ending, *endings) == 0)
            return true;
    }
    return false;
}

bool picture_has_ending(const char *path) {
    return ends_in(path, readable_endings);
}

bool picture_is_meant(const char *path) {
    if (picture_has_ending(path) || ends_in(path, other_endings))
        return true;
    PlainFile source;
    if (plain_file_open(&source, path) != PLAIN_FILE_OPENED)
        return false;
    const bool is_image = recognise(&source) >= 0;
    plain_file_close(&source);
    return is_image;
}
