#include "tilescope/model/lesson/player.h"

#include "tilescope/base/platform.h"
#include "tilescope/model/model.h"

static const double LONGEST_CHECK_SECONDS = 1;

static uint64_t mixed(uint64_t hash, const char *text) {
    for (; *text; text++)
        hash = hash * 1099511628211U + (unsigned char)*text;
    return hash;
}

uint64_t model_search_id(const Model *model) {
    const Race *race = model_race(model);
    uint64_t id = mixed(model->board_number, model_screen(model)->name);
    for (int i = 0; i < race->lane_count; i++)
        id = mixed(id, config_text(&race->lanes[i].config).text);
    return id;
}

void player_ask(LessonPlayer *player, LessonPlace place, int direction) {
    lesson_share(place.lesson);
    lesson_release(player->wanted.lesson);
    player->wanted = place;
    player->direction = direction;
}

void player_open(Model *model, const Scene *scene) {
    LessonPlayer *player = &model->player;
    *player = (LessonPlayer){.search_id = model_search_id(model),
                             .is_slide = scene->is_slide,
                             .progress = progress_begin(model, scene)};
    if (scene->is_of_lesson) {
        player->shown = scene->lesson;
        lesson_share(scene->lesson.lesson);
    } else {
        player_ask(player, scene->lesson, 1);
    }
}

void player_close(LessonPlayer *player) {
    lesson_release(player->shown.lesson);
    lesson_release(player->wanted.lesson);
    player->shown = player->wanted = (LessonPlace){0};
}

const LessonScene *model_lesson_scene(const Model *model) {
    const LessonPlace *shown = &model->player.shown;
    return shown->lesson ? &shown->lesson->scenes[shown->scene] : NULL;
}

bool model_has_left_scene(const Model *model) {
    return model->player.shown.lesson && model->player.search_id != model_search_id(model);
}

bool model_shows_answer(const Model *model) {
    const LessonScene *scene = model_lesson_scene(model);
    return scene && scene->answer.text[0] != '\0' && !model_has_left_scene(model) &&
           model_next_advance(model) == ADVANCE_ON;
}

static bool accept_scene(void *context, const Scene *scene, Text *error) {
    (void)context;
    (void)scene;
    (void)error;
    return true;
}

void lesson_check(Lesson *lesson, CommandLineReader *read) {
    const double deadline = platform_seconds() + LONGEST_CHECK_SECONDS;
    const LineOrigin origin = {LINE_OF_LESSON, lesson->folder.text};
    for (int i = 0; i < lesson->scene_count && !lesson->is_checked; i++) {
        Text cause;
        if (!lesson->scenes[i].is_bad && platform_seconds() < deadline &&
            read(lesson->scenes[i].command, origin, accept_scene, NULL, &cause) != LINE_IS_OPENED)
            lesson_refuse_scene(lesson, i, cause.text);
    }
    lesson->is_checked = true;
}

Scene scene_in_lesson(Scene scene, LessonPlace place) {
    scene.lesson = place;
    scene.is_of_lesson = true;
    scene.is_presenting = false;
    scene.theme_is_chosen &= !place.keeps_theme;
    return scene;
}
