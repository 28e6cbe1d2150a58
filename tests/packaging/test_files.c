/* The help, the manual page and the completion, each against the tables and a real bash. */
#include "packaging/packaging.h"
#include "tilescope/cli/options/table.h"

#include "cli/program.h"
#include "support/testing.h"

#include <unistd.h>

static char folder[] = "/tmp/tilescope-packaging-XXXXXX";
static const char *const files[] = {"tilescope.1", "tilescope.bash", "line", "my board.txt",
                                    "it's $(odd).txt"};

static OutputFile begin(const char *name) {
    OutputFile file;
    Text error;
    assert_true(output_open(&file, name, &error));
    return file;
}

static void end(OutputFile *file) {
    Text error;
    assert_true(output_commit(file, &error));
}

static int set_up(void **state) {
    (void)state;
    assert_true(mkdtemp(folder) && chdir(folder) == 0);
    for (int i = 0; i < COUNT_OF(files); i++) {
        OutputFile file = begin(files[i]);
        Text path = text_of("%s/src/packaging/%s.in", TILESCOPE_SOURCE_DIR, files[i]);
        Text error;
        if (strstr(files[i], "tilescope") && !template_fill(&file, path.text, &error))
            FAIL("%s", error.text);
        end(&file);
    }
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(files); i++)
        unlink(files[i]);
    return rmdir(folder);
}

/* It lasts until the next call. */
static char *contents(const char *name) {
    static char text[1 << 16];
    FILE *file = fopen(name, "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    assert_true(feof(file));
    fclose(file);
    return text;
}

/* In a session of its own, so that it leaves the terminal of the tests alone. */
static void exec_bash(FILE *keys, Process process) {
    dup2(fileno(keys), STDIN_FILENO);
    dup2(fileno(process.out), STDOUT_FILENO);
    dup2(fileno(process.err), STDERR_FILENO);
    setsid();
    setenv("HOME", folder, 1);
    setenv("HISTFILE", "", 1);
    setenv("INPUTRC", "/dev/null", 1);
    setenv("TERM", "dumb", 1);
    unsetenv("PROMPT_COMMAND");
    execlp("bash", "bash", "--norc", "-i", (char *)NULL);
    _exit(127);
}

/* Types `keys` after the program's name in an interactive bash, and gives the arguments that
 * result, each in brackets. */
static const char *completed(const char *keys) {
    FILE *typing = tmpfile();
    Process process = {.out = tmpfile(), .err = tmpfile()};
    assert_true(typing && process.out && process.err);
    fprintf(typing, "set -u; . ./tilescope.bash; tilescope() { printf '[%%s]' \"$@\"; }\n");
    fprintf(typing, "tilescope %s\n", keys);
    assert_int_equal(fseek(typing, 0, SEEK_SET), 0);
    process.id = fork();
    assert_true(process.id >= 0);
    if (process.id == 0)
        exec_bash(typing, process);
    fclose(typing);
    const Run run = program_finish(process);
    if (run.code != 0 || strstr(run.err, "unbound") || strstr(run.err, "_tilescope"))
        FAIL("bash complains: %s", run.err);
    return run.out;
}

/* Readline's keys for putting every completion on the line, and for going back a character. */
#define ALL "\033*"
#define LEFT "\002"

static void check_command(const CliCommand *command) {
    const char *name = command->name ? command->name : "--play";
    char *help = strdup(RUN(name, "--help").out);
    assert_non_null(help);
    const char *offered = completed(text_of("%s --" ALL, name).text) + strlen(name) + 2;
    for (int i = 0; i < option_count(); i++) {
        const Option *option = option_at(i);
        const bool applies = option->commands & command->bit;
        if (applies != (strstr(offered, text_of("[--%s]", option->name).text) != NULL))
            FAIL("--%s is misjudged after %s: %s", option->name, name, offered);
        if (applies)
            assert_contains(help, text_of(" --%s ", option->name).text);
    }
    free(help);
}

TEST(help_and_completion_have_every_command_and_its_options) {
    check_command(&window_command);
    for (int i = 0; cli_command_at(i); i++) {
        const CliCommand *command = cli_command_at(i);
        assert_contains(RUN("--help").out, text_of("  tilescope %s ", command->name).text);
        assert_contains(completed(ALL), text_of("[%s]", command->name).text);
        check_command(command);
    }
}

TEST(completion_has_every_choice) {
    for (int i = 0; i < option_count(); i++) {
        const Option *option = option_at(i);
        if (!option->choices)
            continue;
        const char *offered = completed(text_of("--%s " ALL, option->name).text);
        for (int j = 0; option->choices(j).name; j++)
            assert_contains(offered, text_of("[%s]", option->choices(j).name).text);
    }
}

TEST(a_tab_completes_what_fits_its_place) {
    static const char *const cases[][2] = {
        {"sol\t--show-b\t", "[solve][--show-boards]"},
        {"solve -a ida\t", "[solve][-a][idastar]"},
        {"solve -aida\t", "[solve][-aidastar]"},
        {"solve -a astar:conf\t", "[solve][-a][astar:conflict]"},
        {"solve -a 'astar:conf\t", "[solve][-a][astar:conflict]"},
        {"solve -a astar:\tmis\t--js\t", "[solve][-a][astar:misplaced][--json]"},
        {"solve --algorithm=gre\t", "[solve][--algorithm=greedy]"},
        {"solve --algorithm=astar:euc\t", "[solve][--algorithm=astar:euclidean]"},
        {"'1 2 3/4 5 6/7 0 8' --theme=\tl\t", "[1 2 3/4 5 6/7 0 8][--theme=light]"},
        {"--speed m\t", "[--speed][max]"},
        {"--theme li --play" LEFT LEFT LEFT LEFT LEFT LEFT LEFT "\t", "[--theme][light][--play]"},
        {"my\t", "[my board.txt]"},
        {"solve my\\ b\tit\t", "[solve][my board.txt][it's $(odd).txt]"},
        {"solve \"my b\t", "[solve][my board.txt]"},
        {"render --output=my\t--goal my\t",
         "[render][--output=my board.txt][--goal][my board.txt]"},
        {"solve --weight my\t", "[solve][--weight][my]"},
        {"shuffle my\t --the\t", "[shuffle][my][--the]"},
        {"tables b\t--la\t", "[tables][build][--large]"},
        {"solve -- --js\t", "[solve][--][--js]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(completed(cases[i][0]), cases[i][1]);
}

TEST(the_page_has_every_command_option_and_choice) {
    char *page = contents("tilescope.1");
    assert_null(strchr(page, '@'));
    for (char *at = strstr(page, "\\-"); at; at = strstr(at, "\\-"))
        memmove(at, at + 1, strlen(at));
    for (int i = 0; cli_command_at(i); i++)
        assert_contains(page, text_of("\n.SS %s:", cli_command_at(i)->name).text);
    for (int i = 0; i < option_count(); i++) {
        const Option *option = option_at(i);
        const char *entry = strstr(page, text_of("\\fB--%s\\fR", option->name).text);
        assert_non_null(entry);
        for (int j = 0; option->choices && option->choices(j).name; j++)
            assert_contains(entry, text_of("\\fB%s\\fR", option->choices(j).name).text);
    }
}

/* The names are those of groff_char(7). */
TEST(text_stays_text_in_roff) {
    OutputFile file = begin("line");
    roff_line(&file, ".png\n.so -a '\\n' \"`^~");
    roff_line(&file, "'3×3…😀");
    end(&file);
    assert_string_equal(contents("line"), "\\&.png .so \\-a \\(aq\\en\\(aq \\(dq\\(ga\\(ha\\(ti\n"
                                          "\\(aq3\\[u00D7]3\\[u2026]\\[u1F600]\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_completion_have_every_command_and_its_options),
        cmocka_unit_test(completion_has_every_choice),
        cmocka_unit_test(a_tab_completes_what_fits_its_place),
        cmocka_unit_test(the_page_has_every_command_option_and_choice),
        cmocka_unit_test(text_stays_text_in_roff),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
