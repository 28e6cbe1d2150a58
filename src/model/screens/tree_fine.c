/* Moves the Tree screen by fine steps. The search thread knows only whole ones, so the race stays
 * at the last whole step and counts the fine steps beyond it. Commands and time just add to that
 * count, even while the tree is being recorded; a tick carries it into whole steps. */
#include "tilescope/model/screens/tree_state.h"

#include <math.h>

static const Tree *tree_of(const TreeScreenState *tree_state) {
    return tree_state->laid_out ? tree_state->laid_out->tree : NULL;
}

/* Whether the tree has, or may come to have, the fine steps of that step. */
static bool has_step(const TreeScreenState *tree_state, double number) {
    const Tree *tree = tree_of(tree_state);
    return !tree_state->quiz.is_on && (tree ? number <= tree->steps : tree_state->is_growing);
}

static void carry(TreeScreenState *tree_state, Race *race) {
    const Tree *tree = tree_of(tree_state);
    const double whole = floor(race->position);
    if (!has_step(tree_state, whole + (race->fine >= 0)))
        race->fine = 0;
    if (!tree || race->fine == 0)
        return;
    const double part = race->fine - floor(race->fine);
    const FinePosition at =
        fine_position(&tree_state->fine, tree, (uint32_t)whole, (int64_t)floor(race->fine));
    if (at.whole != whole)
        race_seek_position(race, at.whole);
    race->fine = at.fine + part;
}

void tree_fine_pass_time(TreeScreenState *tree_state, Race *race, bool is_wanted, Speed speed,
                         double seconds) {
    race->goes_by_fine_steps = is_wanted && speed.kind != SPEED_MAX && !race->is_hurrying &&
                               has_step(tree_state, floor(race->position) + 1);
    if (race->is_playing && race->goes_by_fine_steps)
        race->fine += race_rate(race, speed) * seconds;
    carry(tree_state, race);
    if (race->is_playing && !race->goes_by_fine_steps && race->fine > 0)
        race_seek_position(race, floor(race->position) + 1);
}

void tree_fine_step(const TreeScreenState *tree_state, Race *race, int direction) {
    race_pause(race);
    const bool is_in_solution =
        race_is_search_over(race) && playback_has_begun(&race->lanes[0].playback);
    const bool is_back_one = direction < 0 && race->fine < 1;
    if (is_in_solution || !has_step(tree_state, floor(race->position) + !is_back_one))
        race_step(race, direction);
    else if (direction > 0 || !race_is_at_start(race))
        race->fine += direction;
}

Text tree_run_to(TreeScreenState *tree_state, Race *race, RunTo target, bool by_fine_steps) {
    const Tree *tree = tree_of(tree_state);
    const char *name = tree ? run_to_name(&tree->config, target) : NULL;
    if (!name)
        return (Text){{0}};
    race_pause(race);
    FinePosition at = {(uint32_t)fmin(race->position, tree->steps), (uint32_t)race->fine};
    if (run_to_find(&tree_state->fine, tree, target, &at)) {
        race_seek_position(race, at.whole + (at.fine > 0 && !by_fine_steps));
        race->fine = by_fine_steps ? at.fine : 0;
        return (Text){{0}};
    }
    const char *next = target == RUN_TO_RANK    ? "higher"
                       : target == RUN_TO_DEPTH ? "greater"
                                                : "further";
    if (tree->status != SEARCH_RUNNING)
        return text_of("This search comes to no %s %s.", next, name);
    return text_of("There is no %s %s in the first %s, where the tree stops.", next, name,
                   text_counted(tree->steps, "step").text);
}
