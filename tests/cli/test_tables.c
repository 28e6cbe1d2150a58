/* The tables command, and what other commands do to the cache. */
#define _XOPEN_SOURCE 700

#include "cli/program.h"
#include "support/boards.h"
#include "support/cache.h"
#include "support/testing.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

/* The smallest size that is cached. Tiles 1 and 2 have changed places, and so have 3 and 4. */
#define BOARD "2 1 4 3/5 6 7 8/9 10 11 0"
#define FILE_NAME "3x4-blank0-6-5.v1.pdb"
#define SOLVE "solve", BOARD, "-a", "idastar:pdb", "--json"

static long plain_length(void) {
    return count_in(field(RUN("solve", BOARD, "-a", "astar:conflict", "--json"), "length"));
}

static const cJSON *checked_h(const char *board) {
    return cJSON_GetObjectItem(field(RUN("check", board, "--json"), "h"), "pdb");
}

TEST(tables_are_built_listed_and_removed) {
    assert_contains(RUN("tables", "list").out, "There are no tables");
    assert_true(cJSON_IsNull(checked_h(BOARD)) && cJSON_IsNull(checked_h(HARD_4X4)));
    assert_int_equal(cache_file_count(), 0);
    assert_contains(RUN("tables", "build", "--size", "4x3").out, "Built the 6-5 tables");
    assert_contains(RUN("tables", "build", "--size", "3x4", "--goal", "first").out, "already");
    assert_in_range(count_in(checked_h(BOARD)), 8, plain_length());

    cache_resize_file("old.pdb", 3);
    const Run list = RUN("tables", "list", "--json");
    assert_text(field(list, "status"), "ready");
    assert_text(field(list, "file"), cache_path(FILE_NAME).text);
    assert_count(field(list, "bytes"), 64 + (12 << 19) + (12 << 15));
    assert_text(field_at(list, 1, "status"), "foreign");
    assert_contains(RUN("tables", "remove", "--large").out, "no such tables");
    assert_contains(RUN("tables", "remove", "--size", "4x4").out, "no such tables");
    assert_contains(RUN("tables", "remove", "--goal", "spiral").out, "no such tables");
    cache_resize_file("notes.txt", 3);
    assert_contains(RUN("tables", "remove").out, "2 files");
    assert_true(cache_has("notes.txt") && cache_file_count() == 1);
}

TEST(two_processes_at_once_replace_a_damaged_file) {
    const long length = plain_length();
    cache_resize_file(FILE_NAME, 1000);
    assert_contains(RUN("tables", "list").out, "damaged");
    const Process both[] = {program_start(ARGS(SOLVE), STDIN_FILENO, CAPTURED, CAPTURED),
                            program_start(ARGS(SOLVE), STDIN_FILENO, CAPTURED, CAPTURED)};
    for (int i = 0; i < COUNT_OF(both); i++)
        assert_count(field(program_finish(both[i]), "length"), length);
    assert_text(field(RUN("tables", "list", "--json"), "status"), "ready");
    assert_int_equal(cache_file_count(), 1);
}

TEST(a_cache_that_cannot_be_written_stops_only_the_tables_command) {
    const long length = plain_length();
    const Text usual = text_of("%s", getenv("XDG_CACHE_HOME"));
    cache_resize_file("no-folder", 0);
    setenv("XDG_CACHE_HOME", cache_path("no-folder").text, 1);
    assert_count(field(RUN(SOLVE), "length"), length);
    assert_refused(RUN("tables", "build", "--large"), "cannot write to");
    setenv("XDG_CACHE_HOME", usual.text, 1);
}

TEST(a_build_shows_its_progress_and_a_signal_ends_it_without_a_file) {
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    if (screen < 0 || grantpt(screen) != 0 || unlockpt(screen) != 0)
        skip();
    const int terminal = open(ptsname(screen), O_WRONLY | O_NOCTTY);
    const Process process = program_start(ARGS("tables", "build", "--large", "--threads", "1"),
                                          STDIN_FILENO, CAPTURED, terminal);
    close(terminal);
    char shown[256] = "";
    const ssize_t length = read(screen, shown, sizeof shown - 1);
    kill(process.id, SIGTERM);
    const Run run = program_finish(process);
    close(screen);
    assert_true(length > 0);
    assert_contains(shown, "% of the pattern databases built");
    assert_int_equal(run.code, 130);
    assert_int_equal(cache_file_count(), 0);
}

TEST(bad_requests_are_refused) {
    assert_refused(RUN("tables"), "build, list or remove");
    assert_refused(RUN("tables", "lst"), "did you mean list");
    assert_refused(RUN("tables", "build", "--size", "6x6"), "up to 16 cells");
    assert_refused(RUN("tables", "build", "--size", "5x5", "--large"), "14 to 16 cells");
    assert_contains(RUN("tables", "build", "--size", "3x3").err, "need no file");
    assert_int_equal(cache_file_count(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(tables_are_built_listed_and_removed, cache_empty),
        cmocka_unit_test_setup(two_processes_at_once_replace_a_damaged_file, cache_empty),
        cmocka_unit_test_setup(a_cache_that_cannot_be_written_stops_only_the_tables_command,
                               cache_empty),
        cmocka_unit_test_setup(a_build_shows_its_progress_and_a_signal_ends_it_without_a_file,
                               cache_empty),
        cmocka_unit_test_setup(bad_requests_are_refused, cache_empty),
    };
    return cmocka_run_group_tests(tests, NULL, cache_empty);
}
