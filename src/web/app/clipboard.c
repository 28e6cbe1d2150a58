/* SDL's clipboard is the program's own in a browser. This is the system's. */
#include "app/clipboard.h"

#include "web/app/visit.h"
#include "web/export/link_line.h"

#include <stdlib.h>

static void copy_link(Model *model) {
    Notice notice;
    char *line = link_line(model, &notice.kind, &notice.text);
    model->wants_to_copy = COPY_NOTHING;
    notice_show(&model->notice, notice.kind, notice.text, model->now);
    if (line)
        page_copy_link(line);
    free(line);
}

void clipboard_serve(Shell *shell) {
    if (shell->model->wants_to_paste)
        page_read_clipboard();
    shell->model->wants_to_paste = false;
    if (shell->model->wants_to_copy == COPY_LINK)
        copy_link(shell->model);
    char *text = shell_take_copied_text(shell);
    if (text)
        page_copy(text);
    free(text);
}

/* As with the desktop's key, nothing changes behind a panel in which the user types. */
void on_paste(const char *text) {
    Shell *shell = visit_enter()->shell;
    if (!panel_has_text_field(shell->model->panel) || shell_is_typing(shell))
        shell_paste(shell, text);
    visit_leave();
}
