/* Wrappers for the functions that allocate memory or start threads. They count what is held, and
 * make one chosen request fail. */
#define _GNU_SOURCE /* for mremap */

#include "allocation/failing.h"

#include "support/testing.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/mman.h>

static atomic_long requests_before_refusal = -1;
static atomic_long blocks_held;
static atomic_long bytes_mapped;

static bool is_refused(void) {
    if (atomic_fetch_sub(&requests_before_refusal, 1) != 0)
        return false;
    errno = ENOMEM;
    return true;
}

static void *counted(void *block) {
    blocks_held += block != NULL;
    return block;
}

/* Declares the real function, and begins the one that takes its place. */
#define WRAP(type, name, parameters)                                                               \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker sets the names
WRAP(void *, malloc, (size_t bytes)) {
    return is_refused() ? NULL : counted(__real_malloc(bytes));
}

WRAP(void *, calloc, (size_t count, size_t bytes)) {
    return is_refused() ? NULL : counted(__real_calloc(count, bytes));
}

WRAP(void *, aligned_alloc, (size_t alignment, size_t bytes)) {
    return is_refused() ? NULL : counted(__real_aligned_alloc(alignment, bytes));
}

WRAP(char *, strdup, (const char *text)) {
    return is_refused() ? NULL : counted(__real_strdup(text));
}

WRAP(void *, realloc, (void *block, size_t bytes)) {
    if (is_refused())
        return NULL;
    return block ? __real_realloc(block, bytes) : counted(__real_realloc(NULL, bytes));
}

WRAP(void, free, (void *block)) {
    blocks_held -= block != NULL;
    __real_free(block);
}

WRAP(void *, mmap, (void *at, size_t bytes, int protection, int flags, int file, off_t offset)) {
    void *pages =
        is_refused() ? MAP_FAILED : __real_mmap(at, bytes, protection, flags, file, offset);
    bytes_mapped += pages == MAP_FAILED ? 0 : (long)bytes;
    return pages;
}

/* The program only ever moves pages onto others that it has mapped. */
WRAP(void *, mremap, (void *pages, size_t bytes, size_t new_bytes, int flags, ...)) {
    va_list rest;
    va_start(rest, flags);
    void *to = va_arg(rest, void *);
    va_end(rest);
    bytes_mapped -= (long)bytes;
    return __real_mremap(pages, bytes, new_bytes, flags, to);
}

WRAP(int, munmap, (void *pages, size_t bytes)) {
    bytes_mapped -= (long)bytes;
    return __real_munmap(pages, bytes);
}

WRAP(int, pthread_create,
     (pthread_t * thread, const pthread_attr_t *attributes, void *(*serve)(void *),
      void *context)) {
    return is_refused() ? EAGAIN : __real_pthread_create(thread, attributes, serve, context);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

void fail_each_allocation(const char *name, Attempt *attempt, const void *subject) {
    long errors = 0;
    for (long request = 0;; request++) {
        const long blocks = blocks_held;
        const long bytes = bytes_mapped;
        requests_before_refusal = request;
        const bool has_worked = attempt(subject);
        const bool was_refused = atomic_exchange(&requests_before_refusal, -1) < 0;
        if (blocks_held != blocks || bytes_mapped != bytes) {
            FAIL("%s: with request %ld refused, %ld blocks and %ld mapped bytes are lost", name,
                 request + 1, blocks_held - blocks, bytes_mapped - bytes);
        }
        errors += !has_worked;
        if (was_refused)
            continue;
        if (!has_worked || errors == 0)
            FAIL("%s: %s", name, has_worked ? "no refusal gave an error" : "it fails by itself");
        return;
    }
}
