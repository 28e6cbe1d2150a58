/* Cameras store the pixels as the sensor lay, and a tag that says which way is up. */
#include "picture/formats.h"

enum { HEADER_BYTES = 8, ENTRY_BYTES = 12, VALUE_OFFSET = 8, ORIENTATION_TAG = 0x0112 };

/* The block's first letter gives its byte order. */
static uint32_t number_at(const uint8_t *block, size_t at, int bytes) {
    uint32_t number = 0;
    for (int i = 0; i < bytes; i++)
        number = number << 8 | block[at + (size_t)(block[0] == 'M' ? i : bytes - 1 - i)];
    return number;
}

int exif_orientation(const uint8_t *block, size_t length) {
    if (length < HEADER_BYTES || number_at(block, 2, 2) != 42)
        return 1;
    const size_t directory = number_at(block, 4, 4);
    if (directory > length - 2)
        return 1;
    uint32_t left = number_at(block, directory, 2);
    for (size_t at = directory + 2; left > 0 && at + ENTRY_BYTES <= length; at += ENTRY_BYTES) {
        const uint32_t value = number_at(block, at + VALUE_OFFSET, 2);
        if (number_at(block, at, 2) == ORIENTATION_TAG && value >= 1 && value <= 8)
            return (int)value;
        left--;
    }
    return 1;
}
