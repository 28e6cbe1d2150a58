#include "support/patience.h"

#include "tilescope/base/platform.h"

#include "support/testing.h"

#include <time.h>

enum { SECONDS_OF_A_HANG = 60, NAP_NANOSECONDS = 200000 };

Patience patience_for(const char *awaited) {
    return (Patience){awaited, platform_seconds() + SECONDS_OF_A_HANG};
}

void patience_wait(const Patience *patience) {
    if (platform_seconds() > patience->gives_up_at)
        FAIL("gave up waiting for %s", patience->awaited);
    nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
}
