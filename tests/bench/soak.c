/* Looks for leaks: presses keys in the real window for ten minutes, and compares its memory,
 * threads and open files at the end with those at the start. */
#include "bench/footprint.h"
#include "bench/measures.h"
#include "bench/trial.h"

#include "tilescope/base/platform.h"

#include "support/testing.h"
#include "window/desktop.h"

enum { MINUTES = 10, WARMING_MINUTES = 2 };

/* One round. The changes of scale and theme keep turning over the caches of glyphs and pictures. */
static const struct {
    const char *modifier;
    const char *key;
    double seconds; /* until the next */
} round_of_keys[] = {
    {NULL, "2", 0.2},
    {NULL, "s", 1.5},
    {NULL, "space", 2},
    {NULL, "End", 1},
    {"Control_L", "minus", 0.2},
    {NULL, "s", 0.3},
    {NULL, "space", 1},
    {NULL, "End", 1},
    {NULL, "1", 0.2},
    {"Control_L", "minus", 0.2},
    {NULL, "t", 0.2},
    {NULL, "space", 1},
    {NULL, "3", 0.2},
    {NULL, "End", 0.8},
    {"Control_L", "0", 0.2},
};

static Footprint larger_of(Footprint a, Footprint b) {
    return (Footprint){fmax(a.megabytes, b.megabytes), fmax(a.threads, b.threads),
                       fmax(a.files, b.files)};
}

static Footprint most_in_a_minute(Desktop *desktop, Process program, int *keys_pressed) {
    Footprint most = {0};
    for (const double end = platform_seconds() + 60; platform_seconds() < end;) {
        const int next = (*keys_pressed)++ % COUNT_OF(round_of_keys);
        desktop_press(desktop, round_of_keys[next].modifier, round_of_keys[next].key);
        platform_sleep(round_of_keys[next].seconds);
        most = larger_of(most, footprint_of(program));
    }
    return most;
}

void measure_soak(const char *const *arguments, double figures[MAX_FIGURES]) {
    launch_allow_seconds((MINUTES + 2) * 60);
    Desktop *desktop = desktop_open();
    const Process program = desktop_start_program(desktop, measured_program(), arguments);
    desktop_await_title(desktop, "ready");
    Footprint early = {0};
    Footprint late = {0};
    int keys_pressed = 0;
    for (int minute = 1; minute <= MINUTES; minute++) {
        const Footprint most = most_in_a_minute(desktop, program, &keys_pressed);
        printf("  minute %2d: %.1f MB, %.0f threads, %.0f open files\n", minute, most.megabytes,
               most.threads, most.files);
        fflush(stdout);
        if (minute <= WARMING_MINUTES)
            early = larger_of(early, most);
        else if (minute > MINUTES - WARMING_MINUTES)
            late = larger_of(late, most);
    }
    figures[0] = late.megabytes;
    figures[1] = (late.megabytes / early.megabytes - 1) * 100;
    figures[2] = late.threads - early.threads;
    figures[3] = late.files - early.files;
    desktop_close_window(desktop);
    assert_int_equal(desktop_finish(desktop).code, 0);
    desktop_close(desktop);
}
