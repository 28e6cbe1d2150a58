#include "tilescope/base/memory_stream.h"

#include <stdlib.h>

bool memory_stream_open(MemoryStream *stream) {
    *stream = (MemoryStream){0};
    stream->file = open_memstream(&stream->text, &stream->length);
    return stream->file != NULL;
}

char *memory_stream_close(MemoryStream *stream) {
    const bool has_failed = ferror(stream->file) != 0;
    if (fclose(stream->file) == 0 && !has_failed)
        return stream->text;
    free(stream->text);
    return NULL;
}
