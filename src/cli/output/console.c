/* Standard output, standard error and signals for the command line. The first failed write is
 * remembered and reported at the end. Ctrl-C sets a flag that the work polls, and an alarm ends
 * the program if it has not stopped five seconds later. */
#include "cli/output/console.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SECONDS_TO_FINISH_OUTPUT = 5 };

static volatile sig_atomic_t interrupted;
static char path_to_delete[PATH_MAX];
static int write_error; /* the errno of the first failed write to standard output */

/* Without SA_RESTART, so that a signal also ends a wait for a stalled pipe. */
static void set_handler(int signal_number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

void console_open(void) {
    set_handler(SIGPIPE, SIG_IGN);
    set_handler(SIGXFSZ, SIG_IGN);
}

/* A reader such as `head` closes the pipe on purpose, so that gets an exit code but no message. */
int console_close(int code) {
    console_flush();
    if (interrupted)
        return CODE_INTERRUPTED;
    if (write_error == 0)
        return code;
    if (write_error != EPIPE)
        console_message("cannot write to standard output: %s", strerror(write_error));
    return CODE_BAD_INPUT;
}

static void delete_file_and_exit(int signal_number) {
    (void)signal_number;
    unlink(path_to_delete);
    _exit(CODE_INTERRUPTED);
}

/* The counts so far may be bound for a pipe that nobody reads. */
static void note_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = 1;
    set_handler(SIGALRM, delete_file_and_exit);
    alarm(SECONDS_TO_FINISH_OUTPUT);
}

static void handle_endings(void (*handler)(int)) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction before;
        /* nohup ignores a hang-up on purpose. */
        if (endings[i] != SIGHUP || sigaction(SIGHUP, NULL, &before) != 0 ||
            before.sa_handler != SIG_IGN)
            set_handler(endings[i], handler);
    }
}

void console_catch_endings(void) {
    handle_endings(note_interrupt);
}

void console_exit_on_signal(const char *temporary_path) {
    (void)snprintf(path_to_delete, sizeof path_to_delete, "%s",
                   temporary_path ? temporary_path : "");
    handle_endings(delete_file_and_exit);
    if (interrupted)
        delete_file_and_exit(SIGINT);
}

bool console_interrupted(void) {
    return interrupted != 0;
}

static bool is_interrupted(void *unused) {
    (void)unused;
    return console_interrupted();
}

CancelToken console_cancel_token(void) {
    return (CancelToken){is_interrupted, NULL};
}

bool console_should_stop(void) {
    return interrupted || write_error != 0;
}

static void note_write_failure(void) {
    write_error = errno != 0 ? errno : EIO;
}

void console_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (write_error == 0 && vprintf(format, arguments) < 0)
        note_write_failure();
    va_end(arguments);
}

void console_flush(void) {
    if (write_error == 0 && (fflush(stdout) != 0 || ferror(stdout)))
        note_write_failure();
}

void console_status(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments); /* there is nowhere left to report a failure */
    va_end(arguments);
}

void console_message(const char *format, ...) {
    char line[2 * TEXT_CAPACITY] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *at = line; *at; at++) {
        if (iscntrl((unsigned char)*at))
            *at = '?';
    }
    console_flush(); /* keeps the order where both streams go to one file */
    console_status("tilescope: %s\n", line);
}

ExitCode console_refuse(const Text *error) {
    console_message("%s", error->text);
    return CODE_BAD_INPUT;
}

bool console_can_redraw(void) {
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}
