/* The commands that show the pseudocode and go through it. */
#include "model/commands/handlers.h"

/* Solve can show the pseudocode too; any other screen gives way to Tree. */
void handle_switch_pseudocode(Model *model, const Command *command) {
    (void)command;
    ListingChoices *choices = &model->listing.choices;
    const bool is_wanted = !model_shows_pseudocode(model) || model->is_map_enlarged;
    model->is_map_enlarged = false;
    if (!model_screen(model)->shares_search)
        setup_change_screen(model, SCREEN_TREE);
    if (model_screen(model)->shows_tree)
        choices->is_hidden_on_tree = !is_wanted;
    else
        choices->is_shown_on_solve = is_wanted;
}

void handle_switch_guarantees(Model *model, const Command *command) {
    (void)command;
    model->listing.choices.hides_guarantees = !model->listing.choices.hides_guarantees;
}

/* Only the Tree screen has fine steps. Solve shares its search and its place in it. */
static bool go_to_tree(Model *model) {
    if (!model_screen(model)->shares_search)
        return false;
    setup_change_screen(model, SCREEN_TREE);
    model->shuffler.is_active = false;
    return true;
}

void handle_switch_fine_steps(Model *model, const Command *command) {
    (void)command;
    ListingChoices *choices = &model->listing.choices;
    const bool is_wanted = !model_goes_by_fine_steps(model);
    if (go_to_tree(model) && !model->tree_state.quiz.is_on)
        choices->has_fine_steps = is_wanted;
}

void handle_fine_step(Model *model, const Command *command) {
    if (go_to_tree(model))
        tree_fine_step(&model->tree_state, race_on_show(model),
                       command->kind == COMMAND_FINE_FORWARD ? 1 : -1);
}

void handle_run_to(Model *model, const Command *command) {
    if (!model_screen(model)->shows_tree)
        return;
    model->shuffler.is_active = false;
    const Text why_not = tree_run_to(&model->tree_state, race_on_show(model), command->run_to,
                                     model_goes_by_fine_steps(model));
    if (why_not.text[0] != '\0')
        notice_show(&model->notice, NOTICE_NEWS, why_not, model->now);
}
