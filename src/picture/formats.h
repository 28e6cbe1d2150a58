/* The steps from a file to pixels. For this module only. A reason given here is the end of a
 * sentence that begins with the file's name: "is cut short". */
#ifndef TILESCOPE_PICTURE_FORMATS_H
#define TILESCOPE_PICTURE_FORMATS_H

#include "tilescope/picture/picture.h"

#define REASON_NO_MEMORY "needs more memory than there is"

typedef enum { IMAGE_PNG, IMAGE_JPEG } ImageFormat;

typedef struct {
    ImageFormat format;
    uint8_t *bytes;
    size_t length;

    /* Found by image_file_inspect. */
    uint32_t width, height;
    int orientation; /* as in Exif */
    bool is_cmyk;
} ImageFile;

/* file.c: reads a PNG or a JPEG whole. The caller frees `bytes`, even on failure. */
bool image_file_read(const char *path, ImageFile *file, Text *reason);

/* inspect.c: walks the file without decoding it. The decoder would allocate whatever a header asks
 * for, and pads a JPEG that is cut short with grey. Drops the PNG chunks that hold no pixels. */
bool image_file_inspect(ImageFile *file, Text *reason);

/* decode.c: upright, opaque, and no larger than a screen needs. */
bool image_file_decode(const ImageFile *file, Image *image, Text *reason);

/* landscape.c: the built-in picture. */
Image landscape_draw(void);

#endif
