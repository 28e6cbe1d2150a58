/* What people bring to the window: pasted text, and files that they drop or open. */
#include "app/scene_line.h"

#include "tilescope/base/plain_file.h"
#include "tilescope/base/text_input.h"
#include "tilescope/puzzle/value_table.h"
#include "tilescope/search/custom.h"

#include <stdlib.h>
#include <string.h>

/* X11 programs send a large text in parts, which SDL 2 reports just as an empty clipboard. */
static const char NOTHING_ARRIVED[] =
    "Nothing arrived from the clipboard. Either it holds no text, or the text is too large to "
    "paste, as it is from about 1 MB up. Save a long list as a file, and open that with Ctrl+O.";

typedef bool ReadList(BoardList *list, const char *source, BoardSize size, Text *error);

static bool read_text(BoardList *list, const char *text, BoardSize size, Text *error) {
    return board_list_read_text(list, text, strlen(text), size, error);
}

/* A flat list does not show a rectangle's shape, so there the size on screen stands for --size. */
static bool take(Model *model, ReadList *read, const char *source, const char *name) {
    const BoardSize on_screen = model->start.size;
    BoardList list;
    Text error;
    Text unused;
    if (read(&list, source, (BoardSize){0, 0}, &error)) {
        model_take_board_list(model, list, name);
    } else if (on_screen.columns != on_screen.rows && read(&list, source, on_screen, &unused)) {
        const Text shaped = text_of("%s, as %d × %d like the one on screen", name,
                                    on_screen.columns, on_screen.rows);
        model_take_board_list(model, list, shaped.text);
    } else {
        notice_show(&model->notice, NOTICE_TROUBLE,
                    text_of("The board stays as it was: %s.", error.text), model->now);
        return false;
    }
    return true;
}

static bool take_log_text(Model *model, const char *text, const char *name) {
    return log_check_open(model, text, strlen(text), name, false) != LOG_IS_NONE;
}

/* A file that cannot be read is left to the reader of boards, which says why. */
static LogOutcome take_log_file(Model *model, const char *path) {
    TextInput input;
    Text unused;
    if (!text_input_plain_file(&input, path, &unused))
        return LOG_IS_NONE;
    const LogOutcome outcome =
        log_check_open(model, input.text, input.length,
                       path_printable(picture_file_name(path)).text, model->log_check.is_expected);
    text_input_free(&input);
    return outcome;
}

static const char *name_of_line(LineOrigin origin) {
    return origin.kind == LINE_OF_LINK ? "link" : "command line";
}

static void refuse_line(Model *model, LineOrigin origin, const Text *cause) {
    notice_show(&model->notice, NOTICE_TROUBLE,
                text_of("The %s was not opened: %s", name_of_line(origin), cause->text),
                model->now);
}

/* The scene may have a notice of its own, about the boards of a file. Whoever follows a link
 * expects its scene, and need not be told. */
static void tell_of_scene(Model *model, LineOrigin origin, const Text *remark) {
    Notice notice = model->notice;
    if (!notice_is_shown(&notice, model->now)) {
        const char *news =
            origin.kind == LINE_OF_LINK ? "" : "Opened the scene of that command line.";
        notice = (Notice){NOTICE_NEWS, text_of("%s", news), 0, false};
    }
    text_append(&notice.text, "%s%s", notice.text.text[0] && remark->text[0] ? " " : "",
                remark->text);
    if (notice.text.text[0] == '\0')
        return;
    notice_show(&model->notice, notice.kind, notice.text, model->now);
    if (notice.offers_pair)
        notice_offer_pair(&model->notice);
}

/* False if it is no command line. */
static bool take_line(Shell *shell, SceneLine line) {
    Model *model = shell->model;
    Text remark;
    const LineOutcome outcome = shell_open_line(shell, &line, &remark);
    if (outcome == LINE_IS_NO_COMMAND)
        return false;
    if (line.is_waiting)
        notice_show(&model->notice, NOTICE_NEWS,
                    text_of("Trying the heuristic of that %s…", name_of_line(line.origin)),
                    model->now);
    else if (outcome == LINE_IS_REFUSED)
        refuse_line(model, line.origin, &remark);
    else if (model->player.wanted.lesson)
        shell_follow_lesson(shell);
    else
        tell_of_scene(model, line.origin, &remark);
    return true;
}

static void take_text(Shell *shell, const char *text, const char *name) {
    Text error;
    if (lesson_is_in_text(text, strlen(text)))
        shell_take_lesson(shell, lesson_read(text, strlen(text), name, &error), &error);
    else if (!take_line(shell, (SceneLine){.text = text}) &&
             !take_log_text(shell->model, text, name))
        take(shell->model, read_text, text, name);
}

void shell_open_link(Shell *shell, const char *line, LineOrigin origin) {
    take_line(shell, (SceneLine){.text = line, .origin = origin});
}

void shell_open_pasted_text(Shell *shell, const char *text) {
    if (text[0] == '\0')
        notice_show(&shell->model->notice, NOTICE_TROUBLE, text_of("%s", NOTHING_ARRIVED),
                    shell->model->now);
    else
        take_text(shell, text, "the clipboard");
}

bool shell_open_pasted_log(Shell *shell, const char *text) {
    return take_log_text(shell->model, text, "the clipboard");
}

void shell_drop_text(Shell *shell, const char *text) {
    take_text(shell, text, "the dropped text");
}

void shell_open_waiting_line(Shell *shell) {
    Text error;
    char *text = waiting_line_poll(&shell->waiting_line, &error);
    const LessonPlace place = shell->waiting_line.place;
    const LineOrigin origin = shell->waiting_line.origin;
    if (text && place.lesson) {
        lesson_share(place.lesson);
        shell_open_tried_scene(shell, place, &error);
        lesson_release(place.lesson);
    } else if (text && error.text[0])
        refuse_line(shell->model, origin, &error);
    else if (text)
        take_line(shell, (SceneLine){text, origin, .is_tried = true});
    free(text);
}

/* A CSV file may also hold boards to solve, so its header decides. */
static bool holds_heuristic(const char *path) {
    PlainFile file;
    if (custom_kind_of(path) != CUSTOM_TABLE || plain_file_open(&file, path) != PLAIN_FILE_OPENED)
        return custom_kind_of(path) == CUSTOM_SCRIPT;
    char head[1024];
    ssize_t length = plain_file_read(&file, head, sizeof head, 0);
    plain_file_close(&file);
    TextInput input;
    Text unused;
    /* The cut may fall within a character. */
    for (int tries = 0; tries < 4 && length > 0; tries++, length--) {
        if (text_input_bytes(&input, head, (size_t)length, &unused)) {
            const bool is_table = value_table_is_meant(input.text, input.length);
            text_input_free(&input);
            return is_table;
        }
    }
    return false;
}

/* Every kind of file that the window opens is told apart here. False if it was refused. */
static bool open_file(Shell *shell, const char *path) {
    Model *model = shell->model;
    if (lesson_is_in_file(path)) {
        Text error;
        shell_take_lesson(shell, lesson_load(path, &error), &error);
        return false; /* a scene that opens closes the panel itself */
    }
    if (picture_is_meant(path)) {
        model_apply(model, &(Command){.kind = COMMAND_OPEN_PICTURE, .picture_path = path});
        return true;
    }
    if (!model->log_check.is_expected && holds_heuristic(path)) {
        model_open_heuristic(model, path);
        return true;
    }
    const LogOutcome as_log = take_log_file(model, path);
    if (as_log != LOG_IS_NONE)
        return as_log == LOG_TAKEN;
    if (!take(model, board_list_read_file, path, path_printable(picture_file_name(path)).text))
        return false;
    const bool is_goal = model->editor.is_open && model->editor.side == SIDE_GOAL;
    saver_note_source(&model->saver, is_goal ? SOURCE_GOAL : SOURCE_BOARDS, path);
    return true;
}

/* After a refusal the Open panel stays, so that another file can be picked. */
void shell_drop_file(Shell *shell, const char *path) {
    if (open_file(shell, path) && shell->model->panel == PANEL_OPEN)
        shell->model->panel = PANEL_NONE;
}

void shell_open_picked_file(Shell *shell) {
    FileChooser *chooser = &shell->model->chooser;
    if (!chooser->has_picked)
        return;
    chooser->has_picked = false;
    shell_drop_file(shell, chooser->picked.text);
}
