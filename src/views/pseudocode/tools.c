/* The controls for the pseudocode, the fine steps and "Run to". */
#include "views/pseudocode/pseudocode.h"

static const char *why_no_fine_steps(const View *view) {
    return view->model->tree_state.quiz.is_on ? "A quiz goes by whole steps." : NULL;
}

static void offer_run_to(const View *view, Choices *choices, const char *prefix) {
    static const char *const tips[RUN_TO_COUNT] = {
        [RUN_TO_RANK] = "Until it takes a board with a higher value than any before.",
        [RUN_TO_DEPTH] = "Until it takes a board deeper than any before.",
        [RUN_TO_ROUND] = "Until it begins again.",
        [RUN_TO_DUPLICATE] = "Until it drops or skips a board that it has met before.",
        [RUN_TO_CHEAPER_PATH] = "Until it finds a cheaper path to a board that it has reached."};
    for (RunTo target = 0; target < RUN_TO_COUNT; target++) {
        const char *name = run_to_name(&view->race->lanes[0].config, target);
        if (name)
            choices_offer(choices, text_of("%s %s", prefix, name).text, tips[target],
                          (Command){.kind = COMMAND_RUN_TO, .run_to = target});
    }
}

void pseudocode_tools(const View *view, Rect row) {
    Ui *ui = view->ui;
    const Model *model = view->model;
    const float gap = 6;
    const float spare = (row.w - 2 * gap - 76 - 108 - 88) / 3;
    if (ui_toggle(ui, view_control("pseudocode", COMMAND_SWITCH_PSEUDOCODE),
                  cut_left(&row, 76 + spare, gap), "Code", model_shows_pseudocode(model)))
        view_command(view, COMMAND_SWITCH_PSEUDOCODE);
    Control fine = view_control("fine steps", COMMAND_SWITCH_FINE_STEPS);
    fine.tip = "Step and play a line of the pseudocode at a time. The keys < and > always do.";
    fine.disabled_why = why_no_fine_steps(view);
    if (ui_toggle(ui, fine, cut_left(&row, 108 + spare, gap), "Fine steps",
                  model_goes_by_fine_steps(model)))
        view_command(view, COMMAND_SWITCH_FINE_STEPS);
    Choices choices = {.list.current = -1};
    offer_run_to(view, &choices, "The next");
    const Control run_to = {"run to", .tip = "Go on to the next moment of a kind.",
                            .disabled_why =
                                model->tree_state.laid_out ? NULL : "There is no tree yet."};
    const int chosen = ui_select(ui, run_to, row, "Run to", &choices.list);
    if (chosen >= 0)
        view_emit(view, choices.commands[chosen]);
}

void pseudocode_offer(const View *view, Choices *choices) {
    const Model *model = view->model;
    if (model_screen(model)->shares_search && !model->editor.is_open)
        choices_offer(choices,
                      model_shows_pseudocode(model) ? "Hide the pseudocode" : "Show the pseudocode",
                      "The algorithm in a few lines, and what it guarantees.",
                      (Command){.kind = COMMAND_SWITCH_PSEUDOCODE});
}

void pseudocode_offer_steps(const View *view, Choices *choices) {
    const Model *model = view->model;
    if (model_shows_pseudocode(model) && !model->editor.is_open)
        choices_offer(choices,
                      model->listing.choices.hides_guarantees ? "Show the guarantees"
                                                              : "Hide the guarantees",
                      NULL, (Command){.kind = COMMAND_SWITCH_GUARANTEES});
    if (!model_screen(model)->shows_tree || !model->tree_state.laid_out || model->editor.is_open)
        return;
    choices_offer(choices, model_goes_by_fine_steps(model) ? "Whole steps" : "Fine steps", NULL,
                  (Command){.kind = COMMAND_SWITCH_FINE_STEPS})
        ->disabled_why = why_no_fine_steps(view);
    offer_run_to(view, choices, "Run to the next");
}
