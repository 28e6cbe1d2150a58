/* The commands of the panel "Add this scene to a lesson". */
#include "model/commands/handlers.h"

#include "tilescope/base/host.h"
#include "tilescope/base/paths.h"
#include "tilescope/model/race/lineup.h"

static Text usual_heading(const Model *model) {
    const Race *race = model_race(model);
    Text heading = lineup_name(race, 0);
    for (int i = 1; i < race->lane_count; i++)
        text_append(&heading, "%s%s", i == 1 ? " against " : " and ", lineup_name(race, i).text);
    return heading;
}

static void open_form(Model *model) {
    const Lesson *lesson = model->player.shown.lesson;
    Text file = model->scene_form.fields[SCENE_FIELD_FILE];
    const bool is_file = lesson && lesson->path.text[0] != '\0';
    if (is_file && !(host.site_folder && path_within(host.site_folder, lesson->path.text)))
        file = path_abbreviated(lesson->path.text);
    else if (file.text[0] == '\0')
        file = text_of("%slesson.md", path_usual_folder().text);
    model->scene_form = (SceneForm){
        .fields = {[SCENE_FIELD_HEADING] = usual_heading(model), [SCENE_FIELD_FILE] = file}};
    if (model_screen(model)->shows_board)
        race_pause(race_on_show(model));
    model->panel = PANEL_ADD_SCENE;
}

void handle_scene_form(Model *model, const Command *command) {
    const SceneFormAction *action = &command->scene_form;
    SceneForm *form = &model->scene_form;
    if (action->kind == FORM_OPEN)
        open_form(model);
    if (action->kind == FORM_TYPE)
        form->fields[action->field] = action->typed;
    form->is_submitted = action->kind == FORM_SUBMIT;
    form->trouble = text_of("%s", action->kind == FORM_OVERFLOW ? "That is too long." : "");
}
