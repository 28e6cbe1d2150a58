/* How long the program takes to end, from the request until its process is gone. */
#include "bench/footprint.h"
#include "bench/measures.h"
#include "bench/trial.h"

#include "tilescope/base/platform.h"

#include "support/folder.h"
#include "support/testing.h"
#include "window/desktop.h"

#include <signal.h>
#include <unistd.h>

enum { CLOSE_BUTTON = 0, LARGE_MEGABYTES = 2048, CODE_INTERRUPTED = 130 };

static const int requests[] = {SIGINT, SIGTERM, CLOSE_BUTTON};

/* Brings the program to the middle of its work. */
typedef void Preparation(Desktop *desktop, Process program);

static void wait_a_moment(Desktop *desktop, Process program) {
    (void)desktop;
    (void)program;
    platform_sleep(0.3);
}

static void wait_until_large(Desktop *desktop, Process program) {
    while (footprint_of(program).megabytes < LARGE_MEGABYTES)
        wait_a_moment(desktop, program);
}

static void begin_saving(Desktop *desktop, Process program) {
    desktop_press(desktop, "Control_L", "s");
    desktop_press(desktop, NULL, "Return");
    platform_sleep(0.1);
    (void)program;
}

/* The files go to a folder of their own, where no temporary file may be left. */
static void time_requests(const char *const *arguments, bool is_window, Preparation *prepare,
                          double figures[MAX_FIGURES]) {
    Desktop *desktop = desktop_open();
    for (int i = 0; i < COUNT_OF(requests) - !is_window; i++) {
        assert_int_equal(folder_enter(NULL), 0);
        const Process program = desktop_start_program(desktop, measured_program(), arguments);
        if (is_window)
            desktop_await_title(desktop, "");
        prepare(desktop, program);
        const double began = platform_seconds();
        if (requests[i] == CLOSE_BUTTON)
            desktop_close_window(desktop);
        else
            kill(program.id, requests[i]);
        const Run run = desktop_finish(desktop);
        figures[i] = (platform_seconds() - began) * 1000;
        if (run.code != (is_window ? 0 : CODE_INTERRUPTED) || folder_file_count() > 0)
            FAIL("the program ended with %d and left %d files", run.code, folder_file_count());
        assert_int_equal(folder_leave(NULL), 0);
    }
    desktop_close(desktop);
}

/* Its standard input stays open and silent. */
void measure_stopping(const char *const *arguments, double figures[MAX_FIGURES]) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    dup2(ends[0], STDIN_FILENO);
    time_requests(arguments, false, wait_a_moment, figures);
    close(ends[0]);
    close(ends[1]);
}

void measure_stopping_large(const char *const *arguments, double figures[MAX_FIGURES]) {
    time_requests(arguments, false, wait_until_large, figures);
}

void measure_quitting(const char *const *arguments, double figures[MAX_FIGURES]) {
    time_requests(arguments, true, wait_a_moment, figures);
}

void measure_quitting_large(const char *const *arguments, double figures[MAX_FIGURES]) {
    time_requests(arguments, true, wait_until_large, figures);
}

void measure_quitting_saving(const char *const *arguments, double figures[MAX_FIGURES]) {
    time_requests(arguments, true, begin_saving, figures);
}
