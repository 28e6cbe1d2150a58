/* Finds the scenes in a lesson's Markdown. cmark parses it, and this file walks the blocks in
 * order: a heading begins a scene, a line that calls tilescope is its command line, and all other
 * text goes to the caption before that line or to the answer after it. */
#include "lesson/markdown.h"

#include "tilescope/base/command_text.h"

#include <cmark.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char SPACES[] = " \t";

typedef struct {
    Lesson *lesson;
    int first_line;
    const char *line; /* a place in the source, which only moves on */
    int line_number;

    LessonScene scene; /* the one being read */
    int heading_level; /* 0 before the first heading */
    int heading_line;
    bool has_command_block; /* further on, so that no sentence is taken for its command line */
    int other_code_line;    /* of its first code block that is no command line, or 0 */
    Text *error;
} Walk;

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static const char *source_line(Walk *walk, int number) {
    for (; walk->line_number < number; walk->line_number++)
        walk->line = next_line(walk->line);
    return walk->line;
}

static void note_problem(Walk *walk, int line, const char *cause) {
    if (walk->scene.problem.text[0] == '\0')
        walk->scene.problem = text_of("%s, line %d: %s", walk->lesson->name.text, line, cause);
}

/* ---- Text ---- */

static bool is_full(const Text *text) {
    return strlen(text->text) >= TEXT_CAPACITY - sizeof "…" - 1;
}

/* The text of a block without its markup, up to the end of its first `lines` lines. */
static void append_inlines(Text *text, cmark_node *block, int lines) {
    cmark_iter *iterator = cmark_iter_new(block);
    cmark_event_type event = CMARK_EVENT_NONE;
    while (lines > 0 && (event = cmark_iter_next(iterator)) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(iterator);
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE)
            text_append(text, "%s", cmark_node_get_literal(node));
        else if ((type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) && --lines > 0)
            text_append(text, type == CMARK_NODE_LINEBREAK ? "\n" : " ");
        else if (type == CMARK_NODE_IMAGE && event == CMARK_EVENT_ENTER)
            cmark_iter_reset(iterator, node, CMARK_EVENT_EXIT);
    }
    cmark_iter_free(iterator);
}

/* Control characters have no glyph. */
static void tidy(Text *text) {
    size_t length = 0;
    for (; text->text[length]; length++) {
        if (text->text[length] != '\n' && iscntrl((unsigned char)text->text[length]))
            text->text[length] = ' ';
    }
    while (length > 0 && isspace((unsigned char)text->text[length - 1]))
        text->text[--length] = '\0';
}

static void add_words(Walk *walk, Text words, int line) {
    Text *text = walk->scene.command ? &walk->scene.answer : &walk->scene.caption;
    tidy(&words);
    if (words.text[0] == '\0')
        return;
    text_append(text, "%s%s", text->text[0] ? "\n" : "", words.text);
    if (!is_full(text))
        return;
    size_t kept = TEXT_CAPACITY - sizeof "…" - 1;
    while (byte_continues_character(text->text[kept]))
        kept--;
    *text = text_of("%.*s…", (int)kept, text->text);
    note_problem(walk, line, "the text is longer than 500 bytes, and its end is not shown");
}

static Text bullet_of(cmark_node *paragraph) {
    cmark_node *item = cmark_node_parent(paragraph);
    if (cmark_node_get_type(item) != CMARK_NODE_ITEM || cmark_node_previous(paragraph))
        return (Text){{0}};
    cmark_node *list = cmark_node_parent(item);
    if (cmark_node_get_list_type(list) != CMARK_ORDERED_LIST)
        return text_of("• ");
    int number = cmark_node_get_list_start(list);
    for (int before = 0; before < TEXT_CAPACITY && (item = cmark_node_previous(item)); before++)
        number++;
    return text_of("%d. ", number);
}

/* ---- Command lines ---- */

/* Where the program's arguments begin; or NULL if the line does not call it. */
static const char *arguments_in(const char *line) {
    line = command_after_prompt(line);
    const size_t length = strcspn(line, " \t\n\xc2"); /* the last begins a no-break space */
    const bool is_call = length < TEXT_CAPACITY &&
                         command_names_the_program(text_of("%.*s", (int)length, line).text);
    return is_call ? line + length + strspn(line + length, SPACES) : NULL;
}

static bool add_command(Walk *walk, const char *text, size_t length, int line) {
    LessonScene *scene = &walk->scene;
    if (scene->command) {
        note_problem(walk, line, "a second command line needs a heading of its own");
        return true;
    }
    scene->command = strndup(text, length);
    scene->command_line_number = line;
    return scene->command || text_fail(walk->error, "there is not enough memory for the lesson");
}

/* The line of a code block that calls the program, or NULL. Adds the lines before it to `line`. */
static const char *command_in_code(cmark_node *block, int *line) {
    for (const char *at = cmark_node_get_literal(block); *at; at = next_line(at), ++*line) {
        if (arguments_in(at))
            return at;
    }
    return NULL;
}

static bool is_command_block_under(cmark_node *heading) {
    int unused = 0;
    for (cmark_node *block = cmark_node_next(heading);
         block && cmark_node_get_type(block) != CMARK_NODE_HEADING;
         block = cmark_node_next(block)) {
        if (cmark_node_get_type(block) == CMARK_NODE_CODE_BLOCK && command_in_code(block, &unused))
            return true;
    }
    return false;
}

static bool read_code(Walk *walk, cmark_node *block) {
    const int first = cmark_node_get_start_line(block);
    const char *opening = source_line(walk, first);
    opening += strspn(opening, " \t>");
    int line = first + (strncmp(opening, "```", 3) == 0 || strncmp(opening, "~~~", 3) == 0);
    const char *command = command_in_code(block, &line);
    if (command)
        return add_command(walk, command, strlen(command), line);
    if (walk->other_code_line == 0)
        walk->other_code_line = first;
    add_words(walk, text_of("%s", cmark_node_get_literal(block)), first);
    return true;
}

/* People also type the line in backticks, unindented, or with no empty line above it. In running
 * text it is told from a sentence by what follows the program's name. */
static const char *command_in_prose(const char *line, size_t *length) {
    const size_t indent = strspn(line, SPACES);
    const size_t ticks = strspn(line + indent, "`");
    const char *command = line + indent + ticks;
    const char *arguments = arguments_in(command);
    if (!arguments)
        return NULL;
    *length = strcspn(command, ticks > 0 ? "`\n" : "\n");
    if (ticks > 0) {
        const char *rest = command + *length + strspn(command + *length, "` \t");
        return *rest == '\n' || *rest == '\0' ? command : NULL;
    }
    if (indent == 0 && isalpha((unsigned char)*arguments))
        return NULL;
    while (command[*length] == '\n' && command[*length - 1] == '\\')
        *length += 1 + strcspn(command + *length + 1, "\n");
    return command;
}

static bool read_paragraph(Walk *walk, cmark_node *block) {
    const int first = cmark_node_get_start_line(block);
    const int last = cmark_node_get_end_line(block);
    const char *command = NULL;
    size_t length = 0;
    int line = walk->has_command_block ? last + 1 : first;
    while (line <= last && !(command = command_in_prose(source_line(walk, line), &length)))
        line++;
    Text words = line > first ? bullet_of(block) : (Text){{0}};
    append_inlines(&words, block, line - first);
    add_words(walk, words, first);
    if (!command)
        return true;
    if (!add_command(walk, command, length, line))
        return false;
    for (line++; line <= last; line++) {
        const char *after = source_line(walk, line);
        if (after > command + length)
            add_words(walk, text_of("%.*s", (int)strcspn(after, "\n"), after), line);
    }
    return true;
}

/* ---- Scenes ---- */

static bool keep_scene(Walk *walk) {
    Lesson *lesson = walk->lesson;
    LessonScene *scene = &walk->scene;
    if (lesson->scene_count == MAX_LESSON_SCENES)
        return text_fail(walk->error, "%s has more than %d scenes", lesson->name.text,
                         MAX_LESSON_SCENES);
    LessonScene *scenes = realloc(lesson->scenes, (lesson->scene_count + 1U) * sizeof *scenes);
    if (!scenes)
        return text_fail(walk->error, "there is not enough memory for the lesson");
    if (scene->caption.text[0] == '\0') {
        scene->caption = scene->answer;
        scene->answer = (Text){{0}};
    }
    if (scene->heading.text[0] == '\0')
        scene->heading = text_of("Scene %d", lesson->scene_count + 1);
    lesson->scenes = scenes;
    scenes[lesson->scene_count++] = *scene;
    scene->command = NULL;
    return true;
}

/* The title, and a heading over deeper ones, need no command line. */
static bool end_scene(Walk *walk, int next_level) {
    LessonScene *scene = &walk->scene;
    if (scene->command)
        return keep_scene(walk);
    if (walk->heading_level <= 1 || next_level > walk->heading_level)
        return true;
    scene->is_bad = true;
    scene->problem = (Text){{0}};
    if (walk->other_code_line > 0)
        note_problem(walk, walk->other_code_line, "the command line must begin with tilescope");
    else
        note_problem(walk, walk->heading_line, "the scene has no command line");
    return keep_scene(walk);
}

static bool read_heading(Walk *walk, cmark_node *block) {
    const int level = cmark_node_get_heading_level(block);
    const int line = cmark_node_get_start_line(block);
    Text heading = {{0}};
    append_inlines(&heading, block, 1);
    tidy(&heading);
    if (level == 1 && walk->lesson->title.text[0] == '\0')
        walk->lesson->title = heading;
    if (line < walk->first_line)
        return true;
    if (!end_scene(walk, level))
        return false;
    walk->scene = (LessonScene){.heading = heading};
    walk->heading_level = level;
    walk->heading_line = line;
    walk->other_code_line = 0;
    walk->has_command_block = is_command_block_under(block);
    return true;
}

static bool read_block(Walk *walk, cmark_node *node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HEADING)
        return read_heading(walk, node);
    if (cmark_node_get_start_line(node) < walk->first_line)
        return true;
    if (type == CMARK_NODE_CODE_BLOCK)
        return read_code(walk, node);
    return type != CMARK_NODE_PARAGRAPH || read_paragraph(walk, node);
}

/* cmark before 0.30.3 takes time quadratic in the number of links that are opened. */
static bool check_brackets(const char *text, const char *name, Text *error) {
    enum { MOST_BRACKETS = 10000 };
    int count = 0;
    for (; *text; text++)
        count += *text == '[';
    return count <= MOST_BRACKETS || text_fail(error, "%s has more than %s of the sign [", name,
                                               figure_count(MOST_BRACKETS).text);
}

bool markdown_read_scenes(Lesson *lesson, const char *text, int first_line, Text *error) {
    if (!check_brackets(text, lesson->name.text, error))
        return false;
    Walk walk = {lesson, first_line, text, 1, .error = error};
    cmark_node *document = cmark_parse_document(text, strlen(text), CMARK_OPT_VALIDATE_UTF8);
    cmark_iter *iterator = cmark_iter_new(document);
    cmark_event_type event = CMARK_EVENT_NONE;
    bool is_read = true;
    while (is_read && (event = cmark_iter_next(iterator)) != CMARK_EVENT_DONE)
        is_read = event != CMARK_EVENT_ENTER || read_block(&walk, cmark_iter_get_node(iterator));
    is_read = is_read && end_scene(&walk, 0);
    free(walk.scene.command);
    cmark_iter_free(iterator);
    cmark_node_free(document);
    return is_read;
}
