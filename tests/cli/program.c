#include "cli/program.h"

#include "support/testing.h"

#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 64, SECONDS_ALLOWED = 60 };

/* The alarm ends a program that hangs, which would otherwise outlive its test. */
static void exec_program(const char *const *arguments, int in, int out, int err) {
    char *argv[MAX_ARGUMENTS + 2] = {strdup(TILESCOPE_EXECUTABLE)};
    for (int i = 0; i < MAX_ARGUMENTS && arguments[i]; i++)
        argv[i + 1] = strdup(arguments[i]);
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("TERM", "xterm", 1);
    alarm(SECONDS_ALLOWED);
    execv(TILESCOPE_EXECUTABLE, argv);
    _exit(127);
}

Process program_start(const char *const *arguments, int in, int out, int err) {
    Process process = {.out = tmpfile(), .err = tmpfile()};
    assert_true(process.out && process.err);
    process.id = fork();
    assert_true(process.id >= 0);
    if (process.id == 0) {
        exec_program(arguments, in, out == CAPTURED ? fileno(process.out) : out,
                     err == CAPTURED ? fileno(process.err) : err);
    }
    return process;
}

static const char *keep_contents(FILE *file, char **kept) {
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    const size_t length = (size_t)ftell(file);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    free(*kept);
    *kept = calloc(length + 1, 1);
    assert_non_null(*kept);
    assert_int_equal(fread(*kept, 1, length, file), length);
    fclose(file);
    return *kept;
}

Run program_finish(Process process) {
    static char *out;
    static char *err;
    int status = 0;
    assert_int_equal(waitpid(process.id, &status, 0), process.id);
    const Run run = {WEXITSTATUS(status), keep_contents(process.out, &out),
                     keep_contents(process.err, &err)};
    if (!WIFEXITED(status))
        FAIL("killed by signal %d: %s", WTERMSIG(status), run.err);
    return run;
}

Run program_run(const char *const *arguments, const char *input) {
    FILE *in = tmpfile();
    assert_non_null(in);
    assert_true(fputs(input, in) >= 0 && fflush(in) == 0 && fseek(in, 0, SEEK_SET) == 0);
    const Process process = program_start(arguments, fileno(in), CAPTURED, CAPTURED);
    fclose(in);
    return program_finish(process);
}

void assert_refused(Run run, const char *part) {
    assert_contains(run.err, part);
    assert_int_equal(count_lines(run.err), 1);
    assert_string_equal(run.out, "");
    assert_int_equal(run.code, 2);
}

int count_lines(const char *text) {
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

const cJSON *field_at(Run run, int line, const char *key) {
    static cJSON *object;
    const char *start = run.out;
    for (; line > 0 && *start; start++)
        line -= *start == '\n';
    cJSON_Delete(object);
    object = cJSON_ParseWithLength(start, strcspn(start, "\n"));
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    if (!item)
        FAIL("no \"%s\" in: %.500s%s", key, start, run.err);
    return item;
}

const char *text_in(const cJSON *item) {
    assert_true(cJSON_IsString(item));
    return item->valuestring;
}

long count_in(const cJSON *item) {
    assert_true(cJSON_IsNumber(item));
    return (long)item->valuedouble;
}
