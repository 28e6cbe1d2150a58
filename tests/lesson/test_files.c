#include "tilescope/lesson/lesson.h"

#include "support/folder.h"
#include "support/testing.h"
#include "tilescope/base/platform.h"

#include <stdio.h>
#include <stdlib.h>

#define MARK "<!-- tilescope lesson 1 -->\n"
#define LINE "tilescope 162573048 -a dfs"

static Lesson *lesson_of(const char *text) {
    Text error;
    Lesson *lesson = lesson_read(text, strlen(text), "talk.md", &error);
    if (!lesson)
        FAIL("%s\nwas refused: %s", text, error.text);
    return lesson;
}

static void assert_no_lesson(const char *text, const char *cause) {
    Text error;
    assert_null(lesson_read(text, strlen(text), "talk.md", &error));
    assert_contains(error.text, cause);
}

TEST(a_scene_is_found_however_it_is_typed) {
    static const struct {
        const char *text;
        int line;
    } forms[] = {
        {MARK "# Talk\n## A* wins\nTwo short\nlines.\n\n    " LINE "\n", 7},
        {"\xef\xbb\xbf<!-- tilescope lesson 1 -->\r\n## A* wins\r\nTwo "
         "short\r\nlines.\r\n\r\n\t" LINE,
         6},
        {"<!--Tilescope Lesson 1-->\r## A\\* wins ##\r*Two* [short](x) `lines`.\r\r    $ " LINE
         "\r",
         5},
        {MARK "A* wins\n---\nTwo short lines.\n```sh\n# a comment\n" LINE "\n```\n", 7},
        {MARK "## A* wins\nTwo short lines.\n    " LINE "\n", 4},
        {MARK "## A* wins\nTwo short lines.\n\n" LINE "\n", 5},
        {MARK "## A* wins\nTwo short lines.\n\n`" LINE "`\n", 5},
        {MARK "## A* wins\n\n    " LINE "\n\nTwo short lines. <!-- a note -->\n", 4},
        {MARK "# Talk\nWords.\n## Part\n### A* wins\n> Two short lines.\n\n~~~\n" LINE "\n~~~", 9},
        {"---\ntitle: x\n---\n" MARK "# A* wins\nTwo short lines.![alt](p.png)\n\n    " LINE, 8},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_true(lesson_is_in_text(forms[i].text, strlen(forms[i].text)));
        Lesson *lesson = lesson_of(forms[i].text);
        const LessonScene *scene = &lesson->scenes[0];
        assert_int_equal(lesson->scene_count, 1);
        assert_string_equal(scene->heading.text, "A* wins");
        assert_string_equal(scene->caption.text, "Two short lines.");
        assert_string_equal(scene->answer.text, "");
        assert_string_equal(scene->problem.text, "");
        assert_contains(scene->command, LINE);
        assert_null(strchr(scene->command, '`'));
        assert_int_equal(scene->command_line_number, forms[i].line);
        lesson_release(lesson);
    }
}

TEST(text_after_the_command_line_is_the_answer) {
    Lesson *lesson =
        lesson_of(MARK "## H\ntilescope draws it. Which?\n\n1. this\n2. that\n\nSo:\n\n"
                       "    " LINE "\n\n- That.\n");
    assert_string_equal(lesson->scenes[0].caption.text,
                        "tilescope draws it. Which?\n1. this\n2. that\nSo:");
    assert_string_equal(lesson->scenes[0].answer.text, "• That.");
    lesson_release(lesson);
}

TEST(a_scenes_problem_names_its_line_and_spares_the_others) {
    char text[2000];
    (void)snprintf(text, sizeof text,
                   MARK "## None\n## Other\n\n    rm x\n\n## Twice\n\n    " LINE
                        "\n\nx\n\n    " LINE "\n## Long\n%0600d\n\n    " LINE "\n",
                   0);
    Lesson *lesson = lesson_of(text);
    assert_int_equal(lesson->scene_count, 4);
    assert_contains(lesson->scenes[0].problem.text, "talk.md, line 2: the scene has no command");
    assert_contains(lesson->scenes[1].problem.text, "line 5: the command line must begin");
    assert_contains(lesson->scenes[2].problem.text, "line 13: a second command line");
    assert_contains(lesson->scenes[3].problem.text, "line 15: the text is longer");
    assert_contains(lesson->scenes[3].caption.text, "00…");
    assert_int_equal(lesson_playable_scene(lesson, 0, 1), 2);
    assert_int_equal(lesson_playable_scene(lesson, 1, -1), -1);
    lesson_release(lesson);
}

TEST(what_is_no_lesson_of_this_version_is_refused) {
    assert_no_lesson("## H\n\n    " LINE, "begins with <!-- tilescope lesson 1 -->");
    assert_no_lesson("<!-- tilescope lesson 2 -->\n## H\n\n    " LINE, "of version 2");
    assert_no_lesson("<!-- tilescope lesson 10 -->\n## H\n\n    " LINE, "of version 10");
    assert_no_lesson("<!-- tilescope lesson -->\n## H\n\n    " LINE, "begins with");
    assert_no_lesson(MARK "# Only a title\n", "has no scene");
    static char large[MAX_LESSON_BYTES + 2] = MARK;
    for (int i = 0; i <= MAX_LESSON_SCENES; i++)
        memcpy(large + strlen(large), "## H\n", sizeof "## H\n");
    assert_no_lesson(large, "more than 200 scenes");
    memset(large + strlen(MARK), '>', sizeof large - 1 - strlen(MARK));
    assert_no_lesson(large, "limit of 1 MB");
}

TEST(an_appended_scene_reads_back_as_it_was_typed) {
    static const char *const typed[] = {"A* and *not* IDA*",
                                        "# <b>&amp; [x](y) `z` \\ #",
                                        "1. Ünïcödé",
                                        "tilescope 123456780",
                                        "---",
                                        "<!-- open",
                                        "```"};
    char command[] = LINE;
    for (int i = 0; i < COUNT_OF(typed); i++) {
        const Text words = text_of("%s", typed[i]);
        Text error;
        assert_int_equal(lesson_append("week 1.md",
                                       &(LessonScene){words, words, words, .command = command},
                                       &error),
                         i + 1);
        Lesson *lesson = lesson_load("week 1.md", &error);
        assert_non_null(lesson);
        assert_string_equal(lesson->title.text, "Week 1");
        assert_string_equal(lesson->scenes[i].heading.text, typed[i]);
        assert_string_equal(lesson->scenes[i].caption.text, typed[i]);
        assert_string_equal(lesson->scenes[i].answer.text, typed[i]);
        assert_string_equal(lesson->scenes[i].command, LINE "\n");
        lesson_release(lesson);
    }
}

TEST(appending_keeps_what_the_file_held) {
    static const char *const refused[] = {"My notes.\n", "<!-- tilescope lesson 2 -->\n",
                                          MARK "## H\n```\n" LINE "\n"};
    char command[] = LINE;
    const LessonScene scene = {{"New"}, .command = command};
    Text error;
    for (int i = 0; i < COUNT_OF(refused); i++) {
        folder_write("a.md", refused[i]);
        assert_int_equal(lesson_append("a.md", &scene, &error), 0);
        assert_string_equal(folder_read("a.md"), refused[i]);
    }
    folder_write("a.md", "<!-- tilescope lesson 1 -->\r\n# T");
    assert_int_equal(lesson_append("a.md", &scene, &error), 1);
    assert_string_equal(folder_read("a.md"),
                        "<!-- tilescope lesson 1 -->\r\n# T\r\n\r\n## New\r\n\r\n    " LINE "\r\n");
}

static char *repeated_after(const char *head, const char *piece, size_t times) {
    char *text = malloc(strlen(head) + strlen(piece) * times + 1);
    assert_non_null(text);
    char *end = stpcpy(text, head);
    for (size_t i = 0; i < times; i++)
        end = stpcpy(end, piece);
    return text;
}

/* Each took minutes when its time was quadratic. */
TEST(a_large_file_of_awkward_markdown_is_dealt_with_at_once) {
    char *continued = repeated_after(MARK "## H\n", "tilescope a \\\n", 70000);
    char *links = repeated_after(MARK "## H\n", "![[]()", 150000);
    const double began = platform_seconds();
    lesson_release(lesson_of(continued));
    assert_no_lesson(links, "more than 10,000 of the sign [");
    assert_true(platform_seconds() - began < 20);
    free(continued);
    free(links);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_is_found_however_it_is_typed),
        cmocka_unit_test(text_after_the_command_line_is_the_answer),
        cmocka_unit_test(a_scenes_problem_names_its_line_and_spares_the_others),
        cmocka_unit_test(what_is_no_lesson_of_this_version_is_refused),
        test_in_folder(an_appended_scene_reads_back_as_it_was_typed),
        test_in_folder(appending_keeps_what_the_file_held),
        cmocka_unit_test(a_large_file_of_awkward_markdown_is_dealt_with_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
