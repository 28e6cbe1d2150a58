/* Opening a file, and knowing its format by its first bytes. */
#include "picture/formats.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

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

static const char *const endings[] = {".png", ".jpg", ".jpeg", ".bmp", ".svg"};

/* An index into `signatures`, or -1. */
static int recognise(int descriptor) {
    uint8_t head[HEAD_BYTES];
    const ssize_t length = pread(descriptor, head, sizeof head, 0);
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

/* -1 unless it is a plain file. Even opening a pipe would disturb whoever writes to it. */
static int open_plain(const char *path, off_t *size, Text *reason) {
    struct stat status;
    if (stat(path, &status) != 0) {
        fail_to_read(reason);
        return -1;
    }
    if (!S_ISREG(status.st_mode)) {
        text_fail(reason, "is %s, not an image file",
                  S_ISDIR(status.st_mode) ? "a folder" : "a pipe or a device");
        return -1;
    }
    *size = status.st_size;
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        fail_to_read(reason);
    return descriptor;
}

static bool read_open(int descriptor, off_t size, ImageFile *file, Text *reason) {
    if (size == 0)
        return text_fail(reason, "is empty");
    const int found = recognise(descriptor);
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
    while (file->length < (size_t)size) {
        const ssize_t count =
            read(descriptor, file->bytes + file->length, (size_t)size - file->length);
        if (count == 0)
            break;
        if (count > 0)
            file->length += (size_t)count;
        else if (errno != EINTR)
            return fail_to_read(reason);
    }
    return true;
}

bool image_file_read(const char *path, ImageFile *file, Text *reason) {
    off_t size = 0;
    const int descriptor = open_plain(path, &size, reason);
    if (descriptor < 0)
        return false;
    const bool is_read = read_open(descriptor, size, file, reason);
    close(descriptor);
    return is_read;
}

bool picture_is_meant(const char *path) {
    const char *ending = strrchr(path, '.');
    for (int i = 0; ending && i < COUNT_OF(endings); i++) {
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    }
    off_t size = 0;
    Text reason;
    const int descriptor = open_plain(path, &size, &reason);
    if (descriptor < 0)
        return false;
    const bool is_image = recognise(descriptor) >= 0;
    close(descriptor);
    return is_image;
}
