#include "tilescope/base/crew.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <time.h>

enum { STACK_BYTES = 1 << 20 };

typedef struct {
    pthread_t thread;
    void (*work)(void *context, int member);
    void *context;
    int number;
} Member;

int crew_size(int wanted) {
    return clamp_int(wanted > 0 ? wanted : platform_core_count(), 1, MAX_CREW);
}

static void *serve(void *context) {
    const Member *member = context;
    member->work(member->context, member->number);
    return NULL;
}

static bool start(Member *member) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    (void)pthread_attr_setstacksize(&attributes, STACK_BYTES); /* the default will do, too */
    const bool has_started = pthread_create(&member->thread, &attributes, serve, member) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

void crew_run(int size, void (*work)(void *context, int member), void *context) {
    Member members[MAX_CREW];
    int count = 1;
    for (; count < min_int(size, MAX_CREW); count++) {
        members[count] = (Member){.work = work, .context = context, .number = count};
        if (!start(&members[count]))
            break;
    }
    work(context, 0);
    for (int i = 1; i < count; i++)
        pthread_join(members[i].thread, NULL);
}

/* Most waits are over before the shortest sleep would be. */
void crew_rest(double since) {
    if (platform_seconds() - since < 0.0005)
        sched_yield();
    else
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL); /* waking early does no harm */
}
