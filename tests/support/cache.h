/* The test's own cache of tables, for looking into and tampering with. */
#ifndef TESTS_SUPPORT_CACHE_H
#define TESTS_SUPPORT_CACHE_H

#include "tilescope/base/text.h"

/* The path of a file in it, or for "" of the folder. */
Text cache_path(const char *name);

/* Leaves the folder there, and empty. Also serves as a cmocka setup or teardown. */
int cache_empty(void **cmocka_state);

int cache_file_count(void);
bool cache_has(const char *name);

/* Makes the file if need be, and cuts it to `bytes` or fills it up with zeros. */
void cache_resize_file(const char *name, uint64_t bytes);
void cache_flip_bit(const char *name, uint64_t offset);

#endif
