/* Linked into every test. CTest gives each a cache folder; this keeps one that is run by hand away
 * from the user's. */
#include <stdlib.h>
#include <string.h>

__attribute__((constructor)) static void use_own_cache(void) {
    const char *given = getenv("XDG_CACHE_HOME");
    const int is_ours = given && strncmp(given, TEST_CACHES, strlen(TEST_CACHES)) == 0;
    if (!is_ours && setenv("XDG_CACHE_HOME", TEST_CACHES "/by_hand", 1) != 0)
        abort();
}
