/* What people bring to the window: pasted text and dropped files. */
#include "app/shell.h"

#include <string.h>

/* X11 programs send a large text in parts, which SDL 2 reports just as an empty clipboard. */
static const char NOTHING_ARRIVED[] =
    "Nothing arrived from the clipboard. Either it holds no text, or the text is too large to "
    "paste, as it may be from 256 KB up. Save a long list as a file, and open that with Ctrl+O.";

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

void shell_paste(Shell *shell, const char *text) {
    if (shell_is_typing(shell))
        shell_type(shell, text);
    else if (text[0] == '\0')
        notice_show(&shell->model->notice, NOTICE_TROUBLE, text_of("%s", NOTHING_ARRIVED),
                    shell->model->now);
    else
        take(shell->model, read_text, text, "the clipboard");
}

void shell_drop_text(Shell *shell, const char *text) {
    take(shell->model, read_text, text, "the dropped text");
}

void shell_drop_file(Shell *shell, const char *path) {
    if (picture_is_meant(path)) {
        model_apply(shell->model, &(Command){.kind = COMMAND_OPEN_PICTURE, .picture_path = path});
        return;
    }
    if (take(shell->model, board_list_read_file, path, picture_file_name(path)))
        saver_note_source(&shell->model->saver, SOURCE_BOARDS, path);
}
