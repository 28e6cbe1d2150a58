/* Asks for a scene's heading, caption and answer, and for the lesson to add it to. */
#include "views/lesson/lesson.h"
#include "views/panels/panels.h"

#include "tilescope/base/host.h"

#include <string.h>

static const float WIDTH = 680;
static const float CAPTION_WIDTH = 76;
static const float MESSAGE_HEIGHT = 62;
static const float BUTTON_WIDTH = 96;

static const char HELP[] = "Page Down plays it from the moment on show; then the answer, if you "
                           "give one, takes the caption's place.";

static const struct {
    const char *label;
    const char *tip;
} fields[SCENE_FIELD_COUNT] = {
    [SCENE_FIELD_HEADING] = {"Heading", "The scene's title."},
    [SCENE_FIELD_CAPTION] = {"Caption", "Shown with the scene. It may ask for a prediction."},
    [SCENE_FIELD_ANSWER] = {"Answer", "Shown once the scene has played. It may be empty."},
    [SCENE_FIELD_FILE] = {"Lesson", NULL},
};

static void emit(const View *view, SceneFormAction action) {
    view_emit(view, (Command){.kind = COMMAND_SCENE_FORM, .scene_form = action});
}

static void field_row(const View *view, Rect row, SceneField field) {
    Text typed = view->model->scene_form.fields[field];
    ui_label(view->ui, cut_left(&row, CAPTION_WIDTH, 0), FONT_BODY, view->theme->text_dim,
             ALIGN_LEFT, fields[field].label);
    const char *tip = field == SCENE_FIELD_FILE ? host.file_name_tip : fields[field].tip;
    const Control control = {"scene field", (int)field, .tip = tip};
    const FieldNews news =
        ui_text_field(view->ui, control, row, (Selection){0, (int)strlen(typed.text)}, &typed);
    if (news != FIELD_UNCHANGED)
        emit(view, (SceneFormAction){news == FIELD_FULL ? FORM_OVERFLOW : FORM_TYPE, field, typed});
}

static void buttons(const View *view, Rect row) {
    Ui *ui = view->ui;
    const Rect add = cut_right(&row, BUTTON_WIDTH, view->spacing->control_gap);
    if (ui_button(ui, (Control){"cancel scene", .tip = "Add nothing", .key = "Esc"},
                  cut_right(&row, BUTTON_WIDTH, 0), "Cancel"))
        view_show_panel(view, PANEL_NONE, 0);
    if (ui_bright_button(ui, (Control){"add scene", .tip = "Add the scene", .key = "Enter"}, add,
                         "Add", view->theme->text) ||
        (ui->top_layer == LAYER_PANEL && ui_take(ui, UI_ENTER) && !ui->event.is_repeat))
        emit(view, (SceneFormAction){.kind = FORM_SUBMIT});
}

void add_scene_panel(const View *view) {
    const Text *trouble = &view->model->scene_form.trouble;
    const float height = view->spacing->control_height;
    const float gap = view->spacing->control_gap;
    Rect rect = panel_open(view, NULL, "Add this scene to a lesson", WIDTH,
                           SCENE_FIELD_COUNT * (height + gap) + MESSAGE_HEIGHT + height);
    for (SceneField field = 0; field < SCENE_FIELD_COUNT; field++)
        field_row(view, cut_top(&rect, height, gap), field);
    ui_paragraph_middle(view->ui, cut_top(&rect, MESSAGE_HEIGHT, 0), FONT_BODY,
                        trouble->text[0] ? view->theme->warning : view->theme->text_dim,
                        trouble->text[0] ? trouble->text
                                         : text_of("%s %s", host.lesson_file_advice, HELP).text);
    buttons(view, rect);
}
