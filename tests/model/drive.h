/* Driving a model on a clock of the test's own. Model time stands still while the threads work,
 * so nothing here depends on the machine's speed. */
#ifndef TESTS_MODEL_DRIVE_H
#define TESTS_MODEL_DRIVE_H

#include "tilescope/model/model.h"

#include "search/problem.h"
#include "support/boards.h"

#define TICK_SECONDS 0.05

/* `options` are those of config_of. With a NULL `start` the model shuffles a 3x3 from a fixed seed.
 */
Scene scene_of(const char *start, const char *options);

/* Both are settled. */
Model *open_scene(const Scene *scene);
Model *open_model(const char *start, const char *options);

/* Waits until the threads have done what they were asked, which an endless search never has. */
void settle(Model *model);

/* These apply a command and settle. */
void perform(Model *model, Command command);
void repeat(Model *model, CommandKind kind, int times);
void once(Model *model, CommandKind kind);
void configure(Model *model, const char *options);

void let_pass(Model *model, double seconds);

/* Lets time pass until nothing moves, and returns how much it took. */
double let_finish(Model *model);

/* Plays unthrottled, and returns once the first lane has expanded something. Does not settle. */
void search_flat_out(Model *model);

static inline const Lane *first_lane(const Model *model) {
    return &model_race(model)->lanes[0];
}

static inline uint64_t expanded(const Model *model) {
    return first_lane(model)->now.counters.expanded;
}

static inline size_t moves_played(const Model *model) {
    return first_lane(model)->playback.played;
}

#define assert_status(model, status) assert_string_equal(model_status(model).text, status)

#endif
