/* Adds a scene to a lesson file. The new text is read back before anything is written, so the file
 * never gains a scene that would not be found in it. */
#include "lesson/source.h"
#include "tilescope/base/memory_stream.h"
#include "tilescope/base/output_file.h"
#include "tilescope/base/paths.h"
#include "tilescope/base/text_input.h"

#include <cmark.h>
#include <stdlib.h>
#include <string.h>

/* cmark writes the block, and so escapes whatever in the user's text would be markup. */
static void print_block(FILE *out, cmark_node_type type, int level, const char *words) {
    words += strspn(words, " ");
    if (words[0] == '\0')
        return;
    cmark_node *block = cmark_node_new(type);
    cmark_node *text = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_heading_level(block, level);
    cmark_node_set_literal(text, words);
    cmark_node_append_child(block, text);
    char *markdown = cmark_render_commonmark(block, CMARK_OPT_DEFAULT, 0);
    fprintf(out, "\n%s", markdown);
    free(markdown);
    cmark_node_free(block);
}

static void print_scene(FILE *out, const LessonScene *scene) {
    print_block(out, CMARK_NODE_HEADING, 2, scene->heading.text);
    print_block(out, CMARK_NODE_PARAGRAPH, 0, scene->caption.text);
    fputs("\n    ", out);
    for (const char *at = scene->command; *at; at++) {
        fputc(*at, out);
        fputs(*at == '\n' ? "    " : "", out);
    }
    fputc('\n', out);
    print_block(out, CMARK_NODE_PARAGRAPH, 0, scene->answer.text);
}

static void print_beginning(FILE *out, const char *path, const TextInput *old) {
    if (old->length > 0) {
        fwrite(old->text, 1, old->length, out);
        fputs(old->text[old->length - 1] == '\n' ? "" : "\n", out);
        return;
    }
    const char *name = path + path_folder_length(path);
    fprintf(out, "<!-- tilescope lesson %d -->", LESSON_VERSION);
    print_block(out, CMARK_NODE_HEADING, 1,
                text_capitalised(text_of("%.*s", (int)strcspn(name, "."), name).text).text);
}

/* For the caller to free; NULL if there is no memory. */
static char *extended(const char *path, const TextInput *old, const LessonScene *scene) {
    MemoryStream stream;
    if (!memory_stream_open(&stream))
        return NULL;
    print_beginning(stream.file, path, old);
    print_scene(stream.file, scene);
    return memory_stream_close(&stream);
}

static bool write_text(const char *path, const char *text, bool has_crlf, Text *error) {
    OutputFile file;
    if (!output_open(&file, path, error))
        return false;
    for (const char *at = text; *at; at++) {
        if (has_crlf && *at == '\n' && (at == text || at[-1] != '\r'))
            output_write(&file, "\r", 1);
        output_write(&file, at, 1);
    }
    return output_commit(&file, error);
}

/* -1, with the reason, if the text is no lesson. */
static int scenes_in(const char *text, size_t length, const char *name, Text *error) {
    Lesson *lesson = lesson_read_draft(text, length, name, error);
    const int count = lesson ? lesson->scene_count : -1;
    lesson_release(lesson);
    return count;
}

static int extend(const char *path, const TextInput *old, const LessonScene *scene, Text *error) {
    const Text name = path_printable(path + path_folder_length(path));
    const int before = old->length > 0 ? scenes_in(old->text, old->length, name.text, error) : 0;
    if (before < 0)
        return 0;
    text_fail(error, "there is not enough memory for the lesson");
    char *text = extended(path, old, scene);
    const int after = text ? scenes_in(text, strlen(text), name.text, error) : -1;
    if (after >= 0 && after != before + 1)
        text_fail(error, "%s ends in a code block or a comment that is never closed", name.text);
    const bool has_crlf = old->length > 0 && memchr(old->text, '\r', old->length);
    const bool is_written = after == before + 1 && write_text(path, text, has_crlf, error);
    free(text);
    return is_written ? after : 0;
}

int lesson_append(const char *path, const LessonScene *scene, Text *error) {
    TextInput old = {0};
    Text cause;
    if (path_use(path) != PATH_FREE && !text_input_plain_file(&old, path, &cause)) {
        text_fail(error, "cannot read %s: %s", path_in_brief(path).text, cause.text);
        return 0;
    }
    const int count = extend(path, &old, scene, error);
    text_input_free(&old);
    return count;
}
