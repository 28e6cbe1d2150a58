/* Measures of the window, each on an X server of its own. */
#include "bench/measures.h"
#include "bench/trial.h"

#include "tilescope/base/platform.h"

#include "support/patience.h"
#include "support/testing.h"
#include "window/desktop.h"

#include <time.h>
#include <unistd.h>

enum { STARTS = 9, SETTLING_SECONDS = 1, IDLE_SECONDS = 5 };

static Run finished(Desktop *desktop) {
    const Run run = desktop_finish(desktop);
    if (run.code != 0)
        FAIL("the program failed: %s", run.err);
    return run;
}

static double figure_in(Run run, const char *key) {
    return cJSON_GetNumberValue(field(run, key));
}

/* A screen that the window fills, so that the server has to show all of its pixels. */
static Desktop *desktop_for(const char *const *arguments) {
    enum { USUAL_DPI = 96 };
    for (; *arguments; arguments++) {
        if (strcmp(*arguments, "--window") == 0) {
            char *cross = NULL;
            const long width = strtol(arguments[1], &cross, 10);
            return desktop_open_screen((int)width, (int)strtol(cross + 1, NULL, 10), USUAL_DPI);
        }
    }
    return desktop_open();
}

void measure_frames(const char *const *arguments, double figures[MAX_FIGURES]) {
    Desktop *desktop = desktop_for(arguments);
    const double began = platform_seconds();
    desktop_start_program(desktop, measured_program(), arguments);
    const Run run = finished(desktop);
    figures[3] = platform_seconds() - began;
    figures[0] = figure_in(run, "frames_per_second");
    figures[1] = figure_in(run, "work_ms_p50");
    figures[2] = figure_in(run, "work_ms_p99");
    desktop_close(desktop);
}

static void await_painted(Desktop *desktop, bool is_painted) {
    const Patience patience = patience_for("the screen to change");
    while (desktop_is_painted(desktop) != is_painted)
        patience_wait(&patience);
}

void measure_first_frame(const char *const *arguments, double figures[MAX_FIGURES]) {
    Desktop *desktop = desktop_open();
    double inside[STARTS];
    double outside[STARTS];
    for (int i = 0; i < STARTS; i++) {
        await_painted(desktop, false);
        const double began = platform_seconds();
        desktop_start_program(desktop, measured_program(), arguments);
        await_painted(desktop, true);
        outside[i] = (platform_seconds() - began) * 1000;
        desktop_await_title(desktop, "ready");
        desktop_close_window(desktop);
        inside[i] = figure_in(finished(desktop), "first_frame_ms");
    }
    figures[0] = median_of(inside, STARTS);
    figures[1] = median_of(outside, STARTS);
    desktop_close(desktop);
}

static double processor_seconds(Process process) {
    clockid_t clock = 0;
    struct timespec used;
    if (clock_getcpuclockid(process.id, &clock) != 0 || clock_gettime(clock, &used) != 0)
        FAIL("cannot read the program's processor time");
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static double share_of_a_core(const char *const *arguments, bool is_minimised) {
    Desktop *desktop = desktop_open();
    const Process program = desktop_start_program(desktop, measured_program(), arguments);
    desktop_await_title(desktop, is_minimised ? "searching" : "ready");
    if (is_minimised)
        desktop_minimise(desktop);
    sleep(SETTLING_SECONDS);
    const double before = processor_seconds(program);
    sleep(IDLE_SECONDS);
    const double share = (processor_seconds(program) - before) / IDLE_SECONDS * 100;
    desktop_close_window(desktop);
    finished(desktop);
    desktop_close(desktop);
    return share;
}

void measure_idling(const char *const *arguments, double figures[MAX_FIGURES]) {
    figures[0] = share_of_a_core(arguments, false);
}

void measure_minimised(const char *const *arguments, double figures[MAX_FIGURES]) {
    figures[0] = share_of_a_core(arguments, true);
}
