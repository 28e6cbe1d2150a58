#include "model/drive.h"

#include "support/patience.h"
#include "support/testing.h"

static const double LONGEST_RUN_SECONDS = 120;

Scene scene_of(const char *start, const char *options) {
    Scene scene = {.size = {3, 3},
                   .goal = {.kind = GOAL_LAST},
                   .shuffle = {.kind = SHUFFLE_WALK, .walk = SHUFFLE_DEFAULT_WALK},
                   .seed = 1,
                   .shared = config_of(options)};
    if (start) {
        scene.has_start = true;
        scene.start = board_of(start);
        scene.size = scene.start.size;
    }
    return scene;
}

Model *open_scene(const Scene *scene) {
    Text error;
    Model *model = model_create(scene, (Waker){0}, 0, &error);
    if (!model)
        FAIL("no model: %s", error.text);
    settle(model);
    return model;
}

Model *open_model(const char *start, const char *options) {
    const Scene scene = scene_of(start, options);
    return open_scene(&scene);
}

void settle(Model *model) {
    const Patience patience = patience_for("the model to settle");
    for (model_tick(model, model->now); !model_is_settled(model); model_tick(model, model->now))
        patience_wait(&patience);
}

void perform(Model *model, Command command) {
    model_apply(model, &command);
    settle(model);
}

void repeat(Model *model, CommandKind kind, int times) {
    for (int i = 0; i < times; i++)
        once(model, kind);
}

void once(Model *model, CommandKind kind) {
    perform(model, (Command){.kind = kind});
}

void configure(Model *model, const char *options) {
    perform(model, (Command){.kind = COMMAND_CONFIGURE, .config = config_of(options)});
}

void let_pass(Model *model, double seconds) {
    for (long ticks = lround(seconds / TICK_SECONDS); ticks > 0; ticks--) {
        model_tick(model, model->now + TICK_SECONDS);
        settle(model);
    }
}

double let_finish(Model *model) {
    const double began = model->now;
    for (settle(model); model_is_animating(model); let_pass(model, TICK_SECONDS)) {
        if (model->now - began > LONGEST_RUN_SECONDS)
            FAIL("still moving after %g seconds of model time", LONGEST_RUN_SECONDS);
    }
    return model->now - began;
}

void search_flat_out(Model *model) {
    model_apply(model, &(Command){.kind = COMMAND_SET_SPEED, .speed = {SPEED_MAX, 0}});
    model_apply(model, &(Command){.kind = COMMAND_PLAY_OR_PAUSE});
    const Patience patience = patience_for("the search to begin");
    for (; expanded(model) == 0; model_tick(model, model->now))
        patience_wait(&patience);
}
