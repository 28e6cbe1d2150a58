/* The settings as lines of `key = value`. */
#include "app/settings.h"

#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/board_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *at, *end;
} Stretch;

typedef struct {
    Stretch whole; /* without the spaces round it */
    bool is_setting;
    Text key, value;
} Line;

static Stretch trimmed(const char *at, const char *end) {
    while (at < end && isspace((unsigned char)*at))
        at++;
    while (end > at && isspace((unsigned char)end[-1]))
        end--;
    return (Stretch){at, end};
}

static Text text_in(Stretch span) {
    return text_of("%.*s", (int)(span.end - span.at), span.at);
}

static Stretch lines_of(const char *text, size_t length) {
    static const char mark[] = "\xef\xbb\xbf";
    const size_t skipped =
        length >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    return (Stretch){text + skipped, text + length};
}

static bool next_line(Stretch *rest, Line *line) {
    if (rest->at == rest->end)
        return false;
    const char *newline = memchr(rest->at, '\n', (size_t)(rest->end - rest->at));
    const Stretch whole = trimmed(rest->at, newline ? newline : rest->end);
    rest->at = newline ? newline + 1 : rest->end;
    const char *equals = memchr(whole.at, '=', (size_t)(whole.end - whole.at));
    *line = (Line){.whole = whole, .is_setting = equals && *whole.at != '#'};
    if (line->is_setting) {
        line->key = text_in(trimmed(whole.at, equals));
        line->value = text_in(trimmed(equals + 1, whole.end));
    }
    return true;
}

/* Returns what follows the number, or NULL. */
static const char *read_whole(const char *text, int low, int high, int *number) {
    char *end = NULL;
    const long value = strtol(text, &end, 10);
    if (end == text || value < low || value > high)
        return NULL;
    *number = (int)value;
    return end;
}

static bool is_all(const char *rest) {
    return rest && *rest == '\0';
}

static bool read_one_board(const char *value, Board *board) {
    BoardList list;
    Text unused;
    if (!board_list_read_text(&list, value, strlen(value), (BoardSize){0, 0}, &unused))
        return false;
    *board = list.boards[0];
    board_list_free(&list);
    return true;
}

static bool read_theme(const char *value, Settings *settings) {
    for (settings->theme = 0; settings->theme < THEME_COUNT; settings->theme++) {
        if (strcmp(value, theme_words[settings->theme].name) == 0)
            return true;
    }
    return false;
}

static bool read_scale(const char *value, Settings *settings) {
    char *end = NULL;
    settings->scale = strtod(value, &end);
    return strcmp(value, "auto") == 0 ||
           (is_all(end) && settings->scale >= MIN_SCALE && settings->scale <= MAX_SCALE);
}

static bool read_zoom(const char *value, Settings *settings) {
    return is_all(read_whole(value, -MOST_SCALE_STEPS, MOST_SCALE_STEPS, &settings->scale_steps));
}

static bool read_window(const char *value, Settings *settings) {
    const char *rest = read_whole(value, MIN_WINDOW_WIDTH, MAX_WINDOW_SIDE, &settings->width);
    return strcmp(value, "auto") == 0 ||
           (rest && *rest == 'x' &&
            is_all(read_whole(rest + 1, MIN_WINDOW_HEIGHT, MAX_WINDOW_SIDE, &settings->height)));
}

static bool read_board(const char *value, Settings *settings) {
    settings->has_board = read_one_board(value, &settings->setup.start);
    return settings->has_board;
}

static bool read_goal(const char *value, Settings *settings) {
    Goal *goal = &settings->setup.goal;
    for (goal->kind = 0; goal->kind < GOAL_CUSTOM; goal->kind++) {
        if (strcmp(value, goal_name(goal->kind)) == 0)
            return true;
    }
    return read_one_board(value, &goal->custom);
}

static const struct {
    const char *name;
    bool (*read)(const char *value, Settings *settings);
} keys[] = {{"theme", read_theme},   {"scale", read_scale}, {"zoom", read_zoom},
            {"window", read_window}, {"board", read_board}, {"goal", read_goal}};

static int key_index(const Line *line) {
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (strcmp(line->key.text, keys[i].name) == 0)
            return i;
    }
    return -1;
}

static bool is_version(const Line *line) {
    return strcmp(line->key.text, "version") == 0;
}

/* 0 if there is none. */
static int version_of(Stretch rest) {
    Line line;
    int version = 0;
    while (next_line(&rest, &line)) {
        if (is_version(&line))
            return is_all(read_whole(line.value.text, 1, INT32_MAX, &version)) ? version : 0;
    }
    return 0;
}

static bool read_lines(Stretch rest, Settings *settings, Text *problem) {
    Line line;
    for (int number = 1; next_line(&rest, &line); number++) {
        if (!line.is_setting && line.whole.at < line.whole.end && *line.whole.at != '#')
            return text_fail(problem, "line %d is not of the form key = value", number);
        const int key = key_index(&line);
        if (key >= 0 && !keys[key].read(line.value.text, settings))
            return text_fail(problem, "line %d has a bad value for %s", number, keys[key].name);
    }
    Board goal;
    return !settings->has_board ||
           goal_resolve(&settings->setup.goal, &settings->setup.start, &goal, problem);
}

SettingsVerdict settings_parse(const char *text, size_t length, Settings *settings, Text *problem) {
    const Stretch lines = lines_of(text, length);
    const int version = version_of(lines);
    Settings found = {.theme = THEME_DARK};
    if (version > SETTINGS_VERSION)
        return SETTINGS_NEWER;
    if (version == 0)
        *problem = text_of("it has no version");
    if (version == 0 || !read_lines(lines, &found, problem))
        return SETTINGS_DAMAGED;
    *settings = found;
    return SETTINGS_SOUND;
}

static void print_setting(Printer out, const char *key, const char *value) {
    printer_put(out, text_of("%s = %s\n", key, value).text);
}

void settings_print(Printer out, const Settings *settings, const char *old_text,
                    size_t old_length) {
    const Goal *goal = &settings->setup.goal;
    const Text size = text_of("%dx%d", settings->width, settings->height);
    print_setting(out, "version", text_of("%d", SETTINGS_VERSION).text);
    print_setting(out, "theme", theme_words[settings->theme].name);
    print_setting(out, "scale", settings->scale > 0 ? text_of("%g", settings->scale).text : "auto");
    print_setting(out, "zoom", text_of("%d", settings->scale_steps).text);
    print_setting(out, "window", settings->width > 0 ? size.text : "auto");
    if (settings->has_board) {
        print_setting(out, "board", board_text(&settings->setup.start).text);
        print_setting(out, "goal",
                      goal->kind == GOAL_CUSTOM ? board_text(&goal->custom).text
                                                : goal_name(goal->kind));
    }
    Line line;
    for (Stretch rest = lines_of(old_text, old_length); next_line(&rest, &line);) {
        if (line.whole.at < line.whole.end && key_index(&line) < 0 && !is_version(&line)) {
            out.put(out.context, line.whole.at, (size_t)(line.whole.end - line.whole.at));
            printer_put(out, "\n");
        }
    }
}
