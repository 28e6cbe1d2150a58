#define _GNU_SOURCE /* for wait4 and nftw */

#include "bench/trial.h"

#include "tilescope/base/platform.h"

#include <cJSON.h>
#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 32, KILOBYTE = 1024, OPEN_FOLDERS = 8 };

/* ---- Which build is measured ---- */

static const char *other_program; /* NULL while this build is measured */

void select_program(const char *path) {
    other_program = path;
}

const char *measured_program(void) {
    return other_program ? other_program : TILESCOPE_EXECUTABLE;
}

/* ---- The cache ---- */

static Text caches;

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_caches(void) {
    if (nftw(caches.text, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) != 0)
        perror(caches.text);
}

/* Each build has its own folders, since the two may not write the same tables. */
static Text cache_folder(const char *name) {
    if (caches.text[0] == '\0') {
        const char *temporary = getenv("TMPDIR");
        caches = text_of("%s/tilescope-bench-XXXXXX",
                         temporary && temporary[0] == '/' ? temporary : "/tmp");
        if (!mkdtemp(caches.text) || atexit(remove_caches) != 0)
            give_up(text_of("%s: %s", caches.text, strerror(errno)));
    }
    return text_of("%s/%s-%s", caches.text, other_program ? "other" : "this", name);
}

void use_private_cache(const char *name) {
    const Text folder = cache_folder(name);
    if ((mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST) ||
        setenv("XDG_CACHE_HOME", folder.text, 1) != 0)
        give_up(text_of("%s: %s", folder.text, strerror(errno)));
}

void use_empty_cache(const char *name) {
    const Text folder = cache_folder(name);
    if (nftw(folder.text, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) != 0 && errno != ENOENT)
        give_up(text_of("%s: %s", folder.text, strerror(errno)));
    use_private_cache(name);
}

/* ---- The process ---- */

static FILE *file_of_boards(Task *const *tasks, int count) {
    FILE *file = tmpfile();
    for (int i = 0; file && i < count; i++)
        fprintf(file, "%s\n", board_text(&tasks[i]->board).text);
    if (!file || fflush(file) != 0 || ferror(file) || fseek(file, 0, SEEK_SET) != 0)
        give_up(text_of("cannot write a temporary file: %s", strerror(errno)));
    return file;
}

/* Its messages go to a file, since on a terminal it would draw a progress bar. */
static noreturn void exec_program(const char *program, const char *const *arguments,
                                  FILE *streams[3]) {
    char *argv[MAX_ARGUMENTS + 2] = {strdup(program)};
    for (int i = 0; i < MAX_ARGUMENTS && arguments[i]; i++)
        argv[i + 1] = strdup(arguments[i]);
    for (int i = 0; i < 3; i++)
        dup2(fileno(streams[i]), i);
    signal(SIGINT, SIG_DFL);
    execv(program, argv);
    perror(program);
    _exit(127);
}

/* Ctrl-C ends only the child, so that the benchmark lives to remove its caches. */
static void run_timed(const char *program, const char *const *arguments, FILE *streams[3],
                      Trial *trial) {
    signal(SIGINT, SIG_IGN);
    const double started = platform_seconds();
    const pid_t child = fork();
    if (child == 0)
        exec_program(program, arguments, streams);
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child)
        give_up(text_of("cannot run %s: %s", program, strerror(errno)));
    trial->seconds = platform_seconds() - started;
    trial->resident_bytes = (double)usage.ru_maxrss * KILOBYTE;
    signal(SIGINT, SIG_DFL);
    if (WIFSIGNALED(status))
        give_up(text_of("%s was ended by signal %d", program, WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0) {
        char message[256] = "";
        if (fseek(streams[2], 0, SEEK_SET) == 0 && fgets(message, sizeof message, streams[2]))
            fputs(message, stderr);
        give_up(text_of("%s ended with code %d", program, WEXITSTATUS(status)));
    }
}

/* ---- Its answers ---- */

static double number_in(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static Answer read_answer(FILE *out, const Task *task) {
    char *line = NULL;
    size_t capacity = 0;
    cJSON *result = getline(&line, &capacity, out) > 0 ? cJSON_Parse(line) : NULL;
    free(line);
    if (!cJSON_IsNumber(cJSON_GetObjectItem(result, "length")))
        give_up(text_of("no solution was printed for %s", board_text(&task->board).text));
    const Answer answer = {(int)number_in(result, "length"),
                           cJSON_IsTrue(cJSON_GetObjectItem(result, "shortest")),
                           number_in(result, "expanded"), number_in(result, "reached"),
                           number_in(result, "peak_bytes")};
    cJSON_Delete(result);
    return answer;
}

static void check_length(Task *task, const Answer *answer) {
    if (answer->is_shortest && task->shortest == UNKNOWN_LENGTH)
        task->shortest = answer->length;
    if (answer->is_shortest ? answer->length != task->shortest : answer->length < task->shortest)
        give_up(text_of("a solution of %d moves, where the shortest has %d, for %s", answer->length,
                        task->shortest, board_text(&task->board).text));
}

Trial trial_run(const char *program, const char *const *arguments, Task *const *tasks, int count) {
    FILE *streams[3] = {file_of_boards(tasks, count), file_of_boards(NULL, 0),
                        file_of_boards(NULL, 0)};
    Trial trial = {0};
    run_timed(program, arguments, streams, &trial);
    if (fseek(streams[1], 0, SEEK_SET) != 0)
        give_up(text_of("cannot read a temporary file: %s", strerror(errno)));
    for (int i = 0; i < count; i++) {
        trial.answers[i] = read_answer(streams[1], tasks[i]);
        check_length(tasks[i], &trial.answers[i]);
    }
    for (int i = 0; i < 3; i++)
        fclose(streams[i]);
    return trial;
}

/* ---- Several runs ---- */

static int compare_doubles(const void *one, const void *other) {
    const double a = *(const double *)one;
    const double b = *(const double *)other;
    return (a > b) - (a < b);
}

double median_of(double *values, int count) {
    qsort(values, count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
