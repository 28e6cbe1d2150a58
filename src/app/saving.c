/* Carries out what the model's saver asks for: writing a file, and wording text to copy. */
#include "app/shell.h"

#include "tilescope/base/host.h"
#include "tilescope/export/clipboard_text.h"
#include "tilescope/ui/widgets.h"

#include <math.h>
#include <string.h>

/* The Tree screen saves the tree that it shows, unless that is the bare root. */
static uint64_t last_step_of(const Model *model) {
    const Saver *saver = &model->saver;
    if (export_words(saver->kind)->is_sheet)
        return saver->choices.expansions;
    const bool is_tree = saver->kind == EXPORT_TREE || saver->kind == EXPORT_GRAPH;
    const uint64_t step = model_race(model)->lanes[0].now.counters.steps;
    return is_tree && model_screen(model)->shows_tree && step > 0 ? step : SEARCH_TO_THE_END;
}

static ExportRequest request_of(const Shell *shell) {
    const Model *model = shell->model;
    const Saver *saver = &model->saver;
    const Canvas canvas = canvas_blind(shell->width, shell->height, shell_scale(shell));
    const Rect layout = canvas_bounds(&canvas);
    const float scale = (float)saver->choices.scale;
    return (ExportRequest){
        .kind = saver->kind,
        .path = saver->target.text,
        .may_replace = saver->may_replace,
        .theme = saver->choices.theme,
        .framing = {(int)ceilf(layout.w * scale), (int)ceilf(layout.h * scale), scale},
        .most_boards = saver->choices.most_boards,
        .lane = saver->choices.lane,
        .picture = saver->choices.picture,
        .shows_frontier = saver->choices.shows_frontier,
        .until = last_step_of(model)};
}

static void drop_export(Shell *shell) {
    export_close(shell->export);
    shell->export = NULL;
}

static void begin(Shell *shell) {
    const ExportRequest request = request_of(shell);
    Text error;
    shell->export_number = shell->model->saver.number;
    shell->export = export_open(&request, &error);
    if (shell->export)
        export_begin(shell->export, shell->model);
    else
        save_report(shell->model, false, &error);
}

bool shell_save_for(Shell *shell, double seconds) {
    Saver *saver = &shell->model->saver;
    if (saver->state != SAVER_BUSY || saver->number != shell->export_number)
        drop_export(shell);
    if (saver->state == SAVER_BUSY && !shell->export)
        begin(shell);
    if (!shell->export)
        return false;
    /* Only an animation has work for this thread. */
    const ExportState state =
        export_advance(shell->export, saver->kind == EXPORT_ANIMATION ? seconds : 0);
    saver->progress = export_progress(shell->export);
    if (state == EXPORT_WORKING)
        return true;
    const Text remark = export_remark(shell->export);
    drop_export(shell);
    if (state == EXPORT_SAVED)
        host_deliver_file(saver->target.text);
    save_report(shell->model, state == EXPORT_SAVED, &remark);
    return false;
}

char *shell_take_copied_text(Shell *shell) {
    Model *model = shell->model;
    const CopyKind copy = model->wants_to_copy;
    model->wants_to_copy = COPY_NOTHING;
    if (copy == COPY_NOTHING)
        return NULL;
    if (shell_is_typing(shell)) {
        const Text *field =
            model->panel == PANEL_OPEN ? &model->chooser.typed : &model->saver.choices.path;
        if (model->panel == PANEL_FORMULA)
            field = &model->own_heuristic.typed;
        for (SceneField each = 0; each < SCENE_FIELD_COUNT; each++) {
            const WidgetRecord *widget = ui_find(&shell->ui, "scene field", (int)each);
            if (widget && widget->id == shell->ui.text_entry.id)
                field = &model->scene_form.fields[each];
        }
        const Text selected = ui_selected_text(&shell->ui, field);
        return selected.text[0] != '\0' ? strdup(selected.text) : NULL;
    }
    Text what;
    char *text = clipboard_text(model, copy, &what);
    if (text)
        notice_show(&model->notice, NOTICE_NEWS, text_of("Copied %s", what.text), model->now);
    else
        notice_show(&model->notice, NOTICE_TROUBLE,
                    text_of("There is not enough memory to copy that."), model->now);
    return text;
}
