#include "tilescope/base/thread_pool.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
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

struct Crew {
    Member members[MAX_CREW];
    int count;        /* with the caller */
    Member job;       /* whose number is that of the members wanted */
    atomic_uint turn; /* odd while members may join the job */
    atomic_int joined;
    atomic_bool is_dismissed;
};

static void stand_by(void *context, int member) {
    Crew *crew = context;
    for (unsigned seen = 0; !crew->is_dismissed;) {
        for (const double since = platform_seconds(); crew->turn == seen && !crew->is_dismissed;)
            crew_rest(since);
        crew->joined++; /* first, so that the job cannot be replaced while it is read */
        seen = crew->turn;
        if (seen % 2 == 1 && member < crew->job.number)
            crew->job.work(crew->job.context, member);
        crew->joined--;
    }
}

Crew *crew_create(void) {
    Crew *crew = calloc(1, sizeof *crew);
    if (crew)
        crew->count = 1;
    return crew;
}

void crew_destroy(Crew *crew) {
    if (!crew)
        return;
    crew->is_dismissed = true;
    for (int i = 1; i < crew->count; i++)
        pthread_join(crew->members[i].thread, NULL);
    free(crew);
}

void crew_share(Crew *crew, int size, void (*work)(void *context, int member), void *context) {
    crew->job = (Member){.work = work, .context = context, .number = size};
    crew->turn++;
    for (; crew->count < min_int(size, MAX_CREW); crew->count++) {
        Member *member = &crew->members[crew->count];
        *member = (Member){.work = stand_by, .context = crew, .number = crew->count};
        if (!start(member))
            break;
    }
    work(context, 0);
    crew->turn++;
    for (const double since = platform_seconds(); crew->joined > 0;)
        crew_rest(since);
}

/* Most waits are over before the shortest sleep would be. Yielding instead would lose the core for
 * milliseconds on a busy machine. */
void crew_rest(double since) {
    if (platform_seconds() - since > 0.0005)
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL); /* waking early does no harm */
}
