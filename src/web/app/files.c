/* Files that the visitor picks or drops. page/files.js has copied them to where they are read. */
#include "web/app/visit.h"

/* The picker that was last shown was to find a log. */
static bool is_log_expected;

/* Not every browser tells that its picker was cancelled, so the panel cannot wait for it. */
void files_follow(Model *model) {
    if (model->panel != PANEL_OPEN)
        return;
    model->panel = PANEL_NONE;
    is_log_expected = model->log_check.is_expected;
    page_pick_files(model->chooser.lists_only_pictures);
}

bool is_lesson_file(const char *path) {
    return lesson_is_in_file(path);
}

void on_file(const char *path, bool is_picked) {
    Shell *shell = visit_enter()->shell;
    Model *model = shell->model;
    if (is_picked) {
        model->panel = PANEL_OPEN;
        model->log_check.is_expected = is_log_expected;
    }
    shell_drop_file(shell, path);
    if (model->panel == PANEL_OPEN)
        model->panel = PANEL_NONE;
    visit_leave();
}

void on_dropped_text(const char *text) {
    shell_drop_text(visit_enter()->shell, text);
    visit_leave();
}
