#include "tilescope/model/lesson/player.h"

#include "tilescope/base/hash.h"
#include "tilescope/base/platform.h"
#include "tilescope/model/model.h"

#include <string.h>

static const double LONGEST_CHECK_SECONDS = 1;

uint64_t model_search_id(const Model *model) {
    const Race *race = model_race(model);
    const char *screen = model_screen(model)->name;
    uint64_t id = hash_bytes(model->board_number, screen, strlen(screen));
    for (int i = 0; i < race->lane_count; i++) {
        const Text search = config_text(&race->lanes[i].config);
        id = hash_bytes(id, search.text, strlen(search.text));
    }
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

bool model_has_answer(const Model *model) {
    const LessonScene *scene = model_lesson_scene(model);
    return scene && scene->answer.text[0] != '\0' && !model_has_left_scene(model);
}

bool model_shows_answer(const Model *model) {
    return model_has_answer(model) &&
           (model->player.is_slide || model_next_advance(model) == ADVANCE_ON);
}

bool model_holds_answer_back(const Model *model) {
    return model_has_answer(model) && !model_shows_answer(model);
}

typedef struct {
    LessonScene *scene;
    CodeListing listing; /* of the last scene that showed one */
} SceneCheck;

static bool note_changed_lines(void *context, const Scene *scene, Text *error) {
    (void)error;
    SceneCheck *check = context;
    if (!screen_shows_pseudocode(screen_row(scene->screen), &scene->listing))
        return true;
    const SearchConfig *config = scene->config_count > 0 ? &scene->configs[0] : &scene->shared;
    const SearchConfig watched = config_to_watch(config, scene->size);
    check->listing.choices.marked = 0;
    if (config->algorithm == &algorithm_auto && screen_row(scene->screen)->allows_auto)
        check->listing = (CodeListing){0}; /* what it runs is decided later */
    else
        listing_follow(&check->listing, &watched, scene->moves_of);
    check->scene->changed_lines = check->listing.choices.marked;
    return true;
}

void lesson_check(Lesson *lesson, CommandLineReader *read) {
    const double deadline = platform_seconds() + LONGEST_CHECK_SECONDS;
    const LineOrigin origin = lesson_origin(lesson);
    SceneCheck check = {0};
    for (int i = 0; i < lesson->scene_count && !lesson->is_checked; i++) {
        Text cause;
        check.scene = &lesson->scenes[i];
        if (!lesson->scenes[i].is_bad && platform_seconds() < deadline &&
            read(lesson->scenes[i].command, origin, note_changed_lines, &check, &cause) !=
                LINE_IS_OPENED)
            lesson_refuse_scene(lesson, i, cause.text);
    }
    lesson->is_checked = true;
}

Scene scene_in_lesson(Scene scene, LessonPlace place) {
    scene.lesson = place;
    scene.is_of_lesson = true;
    scene.is_presenting = false;
    if (scene.listing.marked == 0)
        scene.listing.marked = place.lesson->scenes[place.scene].changed_lines;
    scene.theme_is_chosen &= !place.keeps_theme;
    return scene;
}
