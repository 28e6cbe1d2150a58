/* Checks a PNG or a JPEG before it is decoded, by walking over its chunks or segments. That
 * finds the image's size and orientation, and whether the file is cut short or damaged. */
#include "picture/formats.h"

#include <string.h>
#include <zlib.h>

static uint32_t big_endian(const uint8_t *bytes, int count) {
    uint32_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

static bool fail_cut_short(Text *reason) {
    return text_fail(reason, "is cut short: the file ends before the image does");
}

static bool take_size(ImageFile *file, uint32_t width, uint32_t height, Text *reason) {
    if (width == 0 || height == 0)
        return text_fail(reason, "is damaged: its header gives it no width or no height");
    if (width > PICTURE_MAX_SIDE || height > PICTURE_MAX_SIDE ||
        (uint64_t)width * height > PICTURE_MAX_PIXELS) {
        return text_fail(reason,
                         "is too large: %s by %s pixels, and the limits are %d megapixels and %s "
                         "on a side",
                         figure_count(width).text, figure_count(height).text,
                         PICTURE_MAX_PIXELS / 1000000, figure_count(PICTURE_MAX_SIDE).text);
    }
    file->width = width;
    file->height = height;
    return true;
}

/* ---- Exif: a tag by which a camera says which way is up ---- */

enum { TIFF_HEADER_BYTES = 8, ENTRY_BYTES = 12, VALUE_OFFSET = 8, ORIENTATION_TAG = 0x0112 };

/* The block's first letter gives its byte order. */
static uint32_t number_at(const uint8_t *block, size_t at, int bytes) {
    uint32_t number = 0;
    for (int i = 0; i < bytes; i++)
        number = number << 8 | block[at + (size_t)(block[0] == 'M' ? i : bytes - 1 - i)];
    return number;
}

/* The orientation in a block that begins with a TIFF header; 0 if it holds none. */
static int exif_orientation(const uint8_t *block, size_t length) {
    if (length < TIFF_HEADER_BYTES || number_at(block, 2, 2) != 42)
        return 0;
    const size_t directory = number_at(block, 4, 4);
    if (directory > length - 2)
        return 0;
    uint32_t left = number_at(block, directory, 2);
    for (size_t at = directory + 2; left > 0 && at + ENTRY_BYTES <= length; at += ENTRY_BYTES) {
        const uint32_t value = number_at(block, at + VALUE_OFFSET, 2);
        if (number_at(block, at, 2) == ORIENTATION_TAG && value >= 1 && value <= 8)
            return (int)value;
        left--;
    }
    return 0;
}

/* An editor may add a block of its own after the camera's, so the first orientation holds. */
static void read_exif(ImageFile *file, const uint8_t *block, size_t length) {
    if (file->orientation == 0)
        file->orientation = exif_orientation(block, length);
}

/* ---- PNG: chunks of a length, a type, the data and a checksum ---- */

enum { PNG_SIGNATURE_BYTES = 8, CHUNK_OVERHEAD_BYTES = 12, PNG_HEADER_BYTES = 13 };

/* The checksum covers the type and the data. */
static bool is_intact(const uint8_t *chunk, size_t length) {
    return crc32(0, chunk + 4, (uInt)(4 + length)) == big_endian(chunk + 8 + length, 4);
}

static bool is_chunk(const uint8_t *chunk, const char *type) {
    return memcmp(chunk + 4, type, 4) == 0;
}

/* A type that begins with a capital is one that a decoder must know. The rest it would only unpack,
 * at any cost in memory, or warn about on the terminal. */
static bool affects_pixels(const uint8_t *chunk) {
    return (chunk[4] & 0x20) == 0 || is_chunk(chunk, "tRNS");
}

static bool read_chunk(ImageFile *file, const uint8_t *chunk, size_t length, Text *reason) {
    if (is_chunk(chunk, "eXIf"))
        read_exif(file, chunk + 8, length);
    if (file->width > 0)
        return true;
    if (!is_chunk(chunk, "IHDR") || length != PNG_HEADER_BYTES)
        return text_fail(reason, "is damaged: it does not begin with a header");
    return take_size(file, big_endian(chunk + 8, 4), big_endian(chunk + 12, 4), reason);
}

static bool inspect_png(ImageFile *file, Text *reason) {
    if (file->length < PNG_SIGNATURE_BYTES)
        return fail_cut_short(reason);
    if (memcmp(file->bytes + 4, "\r\n\x1a\n", 4) != 0)
        return text_fail(reason, "is damaged: it seems to have been copied as text");
    size_t kept = PNG_SIGNATURE_BYTES;
    bool has_pixels = false;
    for (size_t at = kept; file->length - at >= CHUNK_OVERHEAD_BYTES;) {
        const uint8_t *chunk = file->bytes + at;
        const size_t length = big_endian(chunk, 4);
        if (length > file->length - at - CHUNK_OVERHEAD_BYTES)
            break;
        if (affects_pixels(chunk) && !is_intact(chunk, length))
            return text_fail(reason, "is damaged: a checksum does not match");
        if (!read_chunk(file, chunk, length, reason))
            return false;
        has_pixels = has_pixels || is_chunk(chunk, "IDAT");
        const bool is_last = is_chunk(chunk, "IEND");
        at += length + CHUNK_OVERHEAD_BYTES;
        if (affects_pixels(chunk)) {
            memmove(file->bytes + kept, chunk, length + CHUNK_OVERHEAD_BYTES);
            kept += length + CHUNK_OVERHEAD_BYTES;
        }
        if (is_last) {
            file->length = kept;
            return has_pixels || text_fail(reason, "is damaged: it holds no pixels");
        }
    }
    return fail_cut_short(reason);
}

/* ---- JPEG: segments of a marker, a length and the data. Coded pixels follow each scan. ---- */

enum {
    MARKER_FIRST_FRAME = 0xc0,
    MARKER_HUFFMAN = 0xc4,
    MARKER_ARITHMETIC = 0xcc,
    MARKER_LAST_FRAME = 0xcf,
    MARKER_FIRST_RESTART = 0xd0,
    MARKER_START = 0xd8,
    MARKER_END = 0xd9,
    MARKER_SCAN = 0xda,
    MARKER_EXIF = 0xe1,
    FRAME_BYTES = 6,
    EXIF_TAG_BYTES = 6,
    /* Each is a pass over every pixel, and a progressive file needs about ten. */
    MAX_SCANS = 100,
};

/* Moves just past the next marker that has a segment or ends the image; 0 if there is none. */
static int next_marker(const ImageFile *file, size_t *at) {
    for (; *at + 1 < file->length; ++*at) {
        const int code = file->bytes[*at + 1];
        const bool stands_alone = code >= MARKER_FIRST_RESTART && code <= MARKER_START;
        if (file->bytes[*at] == 0xff && code > 1 && code != 0xff && !stands_alone) {
            *at += 2;
            return code;
        }
    }
    return 0;
}

static bool read_segment(ImageFile *file, int marker, const uint8_t *data, size_t length,
                         Text *reason) {
    if (marker == MARKER_EXIF && length > EXIF_TAG_BYTES && memcmp(data, "Exif\0", 5) == 0)
        read_exif(file, data + EXIF_TAG_BYTES, length - EXIF_TAG_BYTES);
    if (marker < MARKER_FIRST_FRAME || marker > MARKER_LAST_FRAME || marker == MARKER_HUFFMAN ||
        marker == MARKER_ARITHMETIC)
        return true;
    if (length < FRAME_BYTES || file->width > 0)
        return text_fail(reason, "is damaged: its header makes no sense");
    if (data[0] != 8)
        return text_fail(reason, "is a JPEG of %d bits a sample; only 8 can be read", data[0]);
    file->is_cmyk = data[5] == 4;
    return take_size(file, big_endian(data + 3, 2), big_endian(data + 1, 2), reason);
}

static bool inspect_jpeg(ImageFile *file, Text *reason) {
    size_t at = 0;
    int scans = 0;
    for (int marker = next_marker(file, &at); marker != MARKER_END;
         marker = next_marker(file, &at)) {
        if (marker == 0 || file->length - at < 2)
            return fail_cut_short(reason);
        const size_t length = big_endian(file->bytes + at, 2);
        if (length > file->length - at)
            return fail_cut_short(reason);
        if (length < 2)
            return text_fail(reason, "is damaged: a part of it has an impossible length");
        if (!read_segment(file, marker, file->bytes + at + 2, length - 2, reason))
            return false;
        scans += marker == MARKER_SCAN;
        if (scans > MAX_SCANS)
            return text_fail(reason, "is a JPEG of more than %d scans, the limit", MAX_SCANS);
        at += length;
    }
    return (file->width > 0 && scans > 0) || text_fail(reason, "is damaged: it holds no pixels");
}

bool image_file_inspect(ImageFile *file, Text *reason) {
    file->orientation = 0;
    const bool is_sound = (file->format == IMAGE_PNG ? inspect_png : inspect_jpeg)(file, reason);
    if (file->orientation == 0)
        file->orientation = 1;
    return is_sound;
}
