/* Memory for a large table that is read at random. It lies on huge pages where the system has
 * them, which spares most of the address translations, and there it grows without being copied. */
#ifndef TILESCOPE_BASE_PAGES_H
#define TILESCOPE_BASE_PAGES_H

#include <stddef.h>

/* As realloc, but what is added is zeroed. `pages` is NULL at first, with 0 for `bytes`. */
void *pages_grow(void *pages, size_t bytes, size_t new_bytes);

void pages_free(void *pages, size_t bytes);

#endif
