/* Running the real executable, as a script would. */
#ifndef TESTS_CLI_PROGRAM_H
#define TESTS_CLI_PROGRAM_H

#include <cJSON.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* The arguments after the program's name. */
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define RUN(...) program_run(ARGS(__VA_ARGS__), "")

/* In place of a descriptor for an output stream: keep what is written to it. */
enum { CAPTURED = -1 };

typedef struct {
    pid_t id;
    FILE *out;
    FILE *err;
} Process;

/* The strings last until the next run. */
typedef struct {
    int code;
    const char *out;
    const char *err;
} Run;

Process program_start(const char *const *arguments, int in, int out, int err);

/* Fails the test if a signal killed the process. */
Run program_finish(Process process);

Run program_run(const char *const *arguments, const char *input);

/* Checks for exit code 2, no output, and one line of error that holds `part`. */
void assert_refused(Run run, const char *part);

int count_lines(const char *text);

/* A field of the JSON object on that line of the output, from 0. It lasts until the next call. */
const cJSON *field_at(Run run, int line, const char *key);

#define field(run, key) field_at(run, 0, key)
#define assert_text(item, expected) assert_string_equal(text_in(item), expected)
#define assert_count(item, expected) assert_int_equal(count_in(item), expected)

const char *text_in(const cJSON *item);
long count_in(const cJSON *item);

#endif
