/* Making allocations fail, by RLIMIT_AS. */
#ifndef TESTS_SUPPORT_ADDRESSES_H
#define TESTS_SUPPORT_ADDRESSES_H

#include <stdbool.h>

#ifndef __has_feature
#define __has_feature(feature) 0 // NOLINT: GCC before 14 lacks it
#endif

/* Only Linux enforces a limit on addresses, and the sanitizers cannot live under one. */
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) &&       \
    !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
static const bool can_limit_addresses = true;
#else
static const bool can_limit_addresses = false;
#endif

#endif
