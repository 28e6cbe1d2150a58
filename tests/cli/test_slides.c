#include "cli/program.h"

#include "support/boards.h"
#include "support/folder.h"
#include "support/testing.h"
#include "tilescope/base/paths.h"

#define GOOD "## Good\nWhy?\n\n    tilescope '4 1 2/0 5 3'"
#define TALK "<!-- tilescope lesson 1 -->\n" GOOD "\n## Bad\n\n    tilescope 11\n" GOOD

TEST(each_good_scene_becomes_a_slide_under_its_own_number) {
    folder_write("talk.md", TALK " --screen tree --steps 1\n");
    const Run run = RUN("render", "--lesson", "talk.md", "--window", "900x600", "-o", "slide.png");
    assert_refused(run, "talk.md, line 8: ");
    assert_int_equal(folder_file_count(), 3);
    assert_memory_equal(folder_read("slide-01.png"), "\x89PNG", 4);
    assert_memory_equal(folder_read("slide-03.png"), "\x89PNG", 4);
    assert_int_equal(RUN("render", "talk.md", "--scene", "3", "--at", "0", "-o", "q.png").code, 0);
    assert_int_equal(path_use("q-03.png"), PATH_FILE);
    assert_int_equal(folder_file_count(), 4);

    folder_write("talk.md", TALK " --picture slide-01.png\n");
    assert_refused(RUN("render", "talk.md", "-o", "slide.png"), "a picture of the lesson");
}

TEST(a_search_without_end_is_drawn_as_it_stands) {
#define ENDLESS "## Endless\n\n    tilescope '" HARD_4X4 "' -a iddfs"
    folder_write("talk.md",
                 "<!-- tilescope lesson 1 -->\n" ENDLESS "\n" ENDLESS " --at 900000000000\n");
    const Run run =
        RUN("render", "talk.md", "--max-seconds", "0.1", "--window", "900x600", "-o", "s.png");
    assert_int_equal(run.code, 0);
    assert_contains(run.err, "scene 1 is drawn as it stood after 0.1 s");
    assert_contains(run.err, "scene 2 is drawn as it stood");
    assert_int_equal(path_use("s-02.png"), PATH_FILE);
}

TEST(what_does_not_suit_a_lesson_is_refused) {
    folder_write("bad.md", "<!-- tilescope lesson 1 -->\n## Bad\n");
    assert_refused(RUN("render", "--lesson", "builtin", "-o", "a.gif"), "-o slide.png");
    assert_refused(RUN("render", "--lesson", "builtin", "--at", "3", "-o", "a.png"), "--at 0");
    assert_refused(RUN("--lesson", "builtin", "--scene", "99"), "has only 14 scenes");
    assert_refused(RUN("--lesson", "builtin", "123456780"), "their own boards");
    assert_refused(RUN("--scene", "2"), "needs --lesson");
    assert_refused(RUN("--lesson", "none.md"), "cannot read none.md");
    assert_refused(RUN("--lesson", "bad.md"), "bad.md, line 2: ");
    assert_int_equal(folder_file_count(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(each_good_scene_becomes_a_slide_under_its_own_number),
        test_in_folder(a_search_without_end_is_drawn_as_it_stands),
        test_in_folder(what_does_not_suit_a_lesson_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
