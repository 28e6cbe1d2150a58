#include "window/launch.h"

#include "tilescope/base/macros.h"

#include "support/testing.h"

#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 32 };

static unsigned seconds_allowed = 170;

void launch_allow_seconds(unsigned seconds) {
    seconds_allowed = seconds;
}

/* Left alone, SDL would find the desktop, the buses and the input method of whoever runs this. */
static void isolate(const char *display) {
    static const char *const desktop[] = {"DISPLAY",         "WAYLAND_DISPLAY", "WAYLAND_SOCKET",
                                          "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER", "XMODIFIERS"};
    for (int i = 0; i < COUNT_OF(desktop); i++)
        unsetenv(desktop[i]);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
    if (!display)
        return;
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1); /* sdl2-compat would first try Wayland, and complain */
}

/* The alarm ends a program that hangs, which would otherwise outlive its test. */
static void become(const char *program, const char *const *arguments) {
    char *argv[MAX_ARGUMENTS + 2] = {strdup(program)};
    for (int i = 0; i < MAX_ARGUMENTS && arguments[i]; i++)
        argv[i + 1] = strdup(arguments[i]);
    alarm(seconds_allowed);
    execvp(program, argv);
    perror(program);
    _exit(127);
}

Process launch(const char *program, const char *const *arguments, const char *display) {
    Process process = {.out = tmpfile(), .err = tmpfile()};
    assert_true(process.out && process.err);
    process.id = fork();
    assert_true(process.id >= 0);
    if (process.id == 0) {
        dup2(fileno(process.out), STDOUT_FILENO);
        dup2(fileno(process.err), STDERR_FILENO);
        isolate(display);
        become(program, arguments);
    }
    return process;
}

bool has_ended(Process process) {
    siginfo_t info = {0};
    assert_int_equal(waitid(P_PID, (id_t)process.id, &info, WEXITED | WNOHANG | WNOWAIT), 0);
    return info.si_pid != 0;
}
