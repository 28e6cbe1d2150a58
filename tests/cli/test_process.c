/* Signals, terminals, and streams that fail or never end. */
#define _XOPEN_SOURCE 700

#include "tilescope/base/macros.h"

#include "cli/program.h"
#include "support/folder.h"
#include "support/testing.h"
#include "tilescope/base/text.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#define ENDLESS_SEARCH "solve", "123456870", "-a", "iddfs", "--no-parity-check"

typedef struct {
    int reader;
    int writer;
} Pipe;

/* The program must inherit only the end that it is given. */
static Pipe open_pipe(void) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return (Pipe){ends[0], ends[1]};
}

static void close_pipe(Pipe ends) {
    close(ends.reader);
    close(ends.writer);
}

/* Reads until `word` has come, and returns all that came. */
static Text await_word(int file, const char *word) {
    Text text = {{0}};
    for (size_t length = 0; !strstr(text.text, word); length++) {
        assert_true(length + 1 < sizeof text.text);
        assert_int_equal(read(file, &text.text[length], 1), 1);
    }
    return text;
}

static Run interrupt(Process process) {
    kill(process.id, SIGINT);
    return program_finish(process);
}

TEST(an_interrupt_prints_the_counts_so_far_and_skips_the_rest) {
    const Pipe err = open_pipe();
    const Process process =
        program_start(ARGS(ENDLESS_SEARCH, "123456780", "--json", "--progress", "100000"),
                      STDIN_FILENO, CAPTURED, err.writer);
    assert_contains(await_word(err.reader, "added 100000").text, "so it will not end");
    const Run run = interrupt(process);
    close_pipe(err);
    assert_text(field(run, "status"), "cancelled");
    assert_contains(text_in(field(run, "reason")), "unsolvable");
    assert_true(count_in(field(run, "expanded")) > 0);
    assert_int_equal(count_lines(run.out), 1);
    assert_int_equal(run.code, 130);
}

TEST(an_interrupted_comparison_prints_the_lanes_so_far) {
    const Pipe err = open_pipe();
    const Process process =
        program_start(ARGS("compare", "123456870", "--no-parity-check", "--progress", "100000",
                           "-a", "hill", "-a", "iddfs", "-a", "bfs"),
                      STDIN_FILENO, CAPTURED, err.writer);
    await_word(err.reader, "added");
    const Run run = interrupt(process);
    close_pipe(err);
    assert_contains(run.out, "Hill climbing");
    assert_contains(run.out, "Iterative deepening: The search was interrupted.");
    assert_null(strstr(run.out, "Breadth-first"));
    assert_int_equal(run.code, 130);
}

TEST(an_interrupt_ends_the_wait_for_input) {
    const Pipe in = open_pipe();
    const Process process = program_start(ARGS("solve", "-"), in.reader, CAPTURED, CAPTURED);
    static char spaces[1 << 20]; /* more than a pipe holds, so the program must be reading */
    memset(spaces, ' ', sizeof spaces);
    assert_int_equal(write(in.writer, spaces, sizeof spaces), sizeof spaces);
    assert_int_equal(interrupt(process).code, 130);
    close_pipe(in);
}

TEST(endless_input_is_refused) {
    const Pipe in = open_pipe();
    const Process process = program_start(ARGS("solve", "-"), in.reader, CAPTURED, CAPTURED);
    close(in.reader);
    static char lines[1 << 16];
    memset(lines, '\n', sizeof lines);
    signal(SIGPIPE, SIG_IGN);
    while (write(in.writer, lines, sizeof lines) > 0)
        continue;
    signal(SIGPIPE, SIG_DFL);
    close(in.writer);
    assert_refused(program_finish(process), "64 MB");
    assert_refused(RUN("solve", "/dev/zero"), "not plain text");
}

TEST(a_request_to_end_is_an_interrupt_and_leaves_no_temporary_file) {
    static const int endings[] = {SIGTERM, SIGHUP};
    signal(SIGHUP, SIG_DFL); /* the program would respect nohup */
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const Pipe err = open_pipe();
        const Process process =
            program_start(ARGS(ENDLESS_SEARCH, "--trace", "steps.csv", "--progress", "10000"),
                          STDIN_FILENO, CAPTURED, err.writer);
        await_word(err.reader, "added");
        kill(process.id, endings[i]);
        const Run run = program_finish(process);
        close_pipe(err);
        assert_contains(run.out, "interrupted");
        assert_int_equal(run.code, 130);
        assert_int_equal(folder_file_count(), 0);
    }
}

TEST(every_command_handles_a_full_disk_and_a_closed_pipe) {
    const char *const *const commands[] = {
        ARGS("solve", "123046758"),
        ARGS("solve", "123046758", "--json"),
        ARGS("solve", "123046758", "--trace", "-"),
        ARGS("compare", "123046758"),
        ARGS("check", "123046758"),
        ARGS("shuffle"),
        ARGS("study", "--size", "3x2", "--lengths", "2-4"),
        ARGS("study", "--size", "3x2", "--accuracy"),
        ARGS("match", "123046758", "-a", "bfs", "--expanded", "9"),
        ARGS("tables", "list"),
        ARGS("--help"),
        ARGS("--version"),
    };
    const int full = open("/dev/full", O_WRONLY);
    if (full < 0)
        skip();
    const Pipe out = open_pipe();
    close(out.reader);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_refused(program_finish(program_start(commands[i], STDIN_FILENO, full, CAPTURED)),
                       "cannot write");
        const Run run =
            program_finish(program_start(commands[i], STDIN_FILENO, out.writer, CAPTURED));
        assert_string_equal(run.err, "");
        assert_int_equal(run.code, 2);
    }
    close(out.writer);
    close(full);
}

TEST(a_closed_pipe_stops_the_work_quietly) {
    const Pipe out = open_pipe();
    close(out.reader);
    const Process process = program_start(ARGS("shuffle", "--count", "1000000000000"), STDIN_FILENO,
                                          out.writer, CAPTURED);
    close(out.writer);
    const Run run = program_finish(process);
    assert_string_equal(run.err, "");
    assert_int_equal(run.code, 2);
}

TEST(only_a_terminal_gets_a_progress_bar) {
    assert_string_equal(RUN(ENDLESS_SEARCH, "--max-seconds", "0.5").err, "");
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    if (screen < 0 || grantpt(screen) != 0 || unlockpt(screen) != 0)
        skip();
    const int terminal = open(ptsname(screen), O_WRONLY | O_NOCTTY);
    const Process process = program_start(ARGS(ENDLESS_SEARCH), STDIN_FILENO, CAPTURED, terminal);
    close(terminal);
    const Text shown = await_word(screen, " expanded");
    const Run run = interrupt(process);
    close(screen);
    assert_contains(shown.text, "\r\033[K");
    assert_null(strchr(run.out, '\r'));
}

TEST(an_interrupted_study_prints_what_is_done) {
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    if (screen < 0 || grantpt(screen) != 0 || unlockpt(screen) != 0)
        skip();
    const int terminal = open(ptsname(screen), O_WRONLY | O_NOCTTY);
    const Process process =
        program_start(ARGS("study", "-a", "iddfs", "--duplicates", "none", "--max-seconds", "1000",
                           "--lengths", "1-31:30", "--json"),
                      STDIN_FILENO, CAPTURED, terminal);
    close(terminal);
    for (char shown[256] = ""; !strstr(shown, "length 31, board 1 of 2");) {
        const ssize_t length = read(screen, shown, sizeof shown - 1);
        assert_true(length > 0);
        shown[length] = '\0';
    }
    const Run run = interrupt(process);
    close(screen);
    assert_text(field_at(run, 0, "status"), "solved");
    assert_text(field_at(run, 1, "status"), "cancelled");
    assert_int_equal(run.code, 130);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interrupt_prints_the_counts_so_far_and_skips_the_rest),
        cmocka_unit_test(an_interrupted_comparison_prints_the_lanes_so_far),
        cmocka_unit_test(an_interrupt_ends_the_wait_for_input),
        cmocka_unit_test(endless_input_is_refused),
        test_in_folder(a_request_to_end_is_an_interrupt_and_leaves_no_temporary_file),
        cmocka_unit_test(every_command_handles_a_full_disk_and_a_closed_pipe),
        cmocka_unit_test(a_closed_pipe_stops_the_work_quietly),
        cmocka_unit_test(only_a_terminal_gets_a_progress_bar),
        cmocka_unit_test(an_interrupted_study_prints_what_is_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
