/* No command writes over a file that it reads, and any name that the system takes will do. */
#include "tilescope/base/text.h"

#include "cli/program.h"
#include "support/folder.h"
#include "support/testing.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define BOARD "1,2\n0,3\n"
#define SMALL "--window", "900x600", "--scale", "0.5"

static void assert_spared(Run run, const char *role) {
    assert_refused(run, text_of("the same file as the %s", role).text);
    assert_string_equal(folder_read("in.csv"), BOARD);
}

TEST(an_input_is_spared_under_each_of_its_names) {
    static const char *const names[] = {"in.csv", "./in.csv", "sub/../in.csv", "soft.csv",
                                        "hard.csv"};
    folder_write("in.csv", BOARD);
    assert_int_equal(mkdir("sub", S_IRWXU), 0);
    assert_int_equal(symlink("in.csv", "soft.csv"), 0);
    assert_int_equal(link("in.csv", "hard.csv"), 0);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_spared(RUN("render", "in.csv", "-o", names[i]), "input");
        assert_spared(RUN("render", names[i], "-o", "in.csv"), "input");
        assert_spared(RUN("solve", "in.csv", "--trace", names[i]), "input");
        assert_spared(RUN("render", "--goal", "in.csv", "-o", names[i]), "goal");
        assert_spared(RUN("solve", "1 2/3 0", "--goal", "in.csv", "--trace", names[i]), "goal");
    }
}

TEST(a_file_on_standard_input_is_spared) {
    folder_write("in.csv", BOARD);
    const int file = open("in.csv", O_RDONLY);
    assert_spared(program_finish(program_start(ARGS("solve", "-", "--trace", "in.csv"), file,
                                               CAPTURED, CAPTURED)),
                  "input, standard input");
    close(file);
}

TEST(a_picture_is_spared) {
    struct stat before;
    struct stat after;
    assert_int_equal(RUN("render", BOARD, "-o", "a.png", SMALL).code, 0);
    assert_int_equal(stat("a.png", &before), 0);
    assert_refused(RUN("render", "--picture", "a.png", "-o", "./a.png"), "as the picture, a.png");
    assert_int_equal(stat("a.png", &after), 0);
    assert_true(before.st_ino == after.st_ino && before.st_size == after.st_size);
}

TEST(a_copy_or_a_file_named_like_a_goal_is_no_input) {
    static const char *const names[] = {"copy.csv", "last"};
    folder_write("in.csv", BOARD);
    for (int i = 0; i < COUNT_OF(names); i++) {
        folder_write(names[i], BOARD);
        assert_int_equal(RUN("solve", "in.csv", "--trace", names[i]).code, 0);
        assert_contains(folder_read(names[i]), "frontier");
    }
}

static Text long_name(char letter, int length, const char *ending) {
    Text name = {{0}};
    memset(name.text, letter, (size_t)length - strlen(ending));
    text_append(&name, "%s", ending);
    return name;
}

TEST(the_longest_names_are_read_written_and_replaced) {
    for (int length = 250; length <= 255; length += 5) {
        const Text input = long_name('i', length, ".csv");
        const Text table = long_name('t', length, ".csv");
        const Text picture = long_name('p', length, ".png");
        folder_write(input.text, BOARD);
        assert_int_equal(RUN("solve", input.text, "--trace", table.text).code, 0);
        assert_contains(folder_read(table.text), "frontier");
        assert_int_equal(RUN("render", input.text, "-o", table.text).code, 0);
        assert_contains(folder_read(table.text), "solved");
        assert_int_equal(RUN("render", input.text, "-o", picture.text, SMALL).code, 0);
        assert_int_equal(RUN("render", "--picture", picture.text, "-o", "b.png", SMALL).code, 0);
        assert_refused(RUN("render", input.text, "-o", input.text), "choose another name");
    }
    assert_refused(RUN("solve", BOARD, "--trace", long_name('x', 256, "").text), "too long");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(an_input_is_spared_under_each_of_its_names),
        test_in_folder(a_file_on_standard_input_is_spared),
        test_in_folder(a_picture_is_spared),
        test_in_folder(a_copy_or_a_file_named_like_a_goal_is_no_input),
        test_in_folder(the_longest_names_are_read_written_and_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
