/* The step in words or, in a quiz, the question and the verdict. */
#include "views/presenting/presenting.h"
#include "views/tree/tree_view.h"

/* The fine step that the words are about, or NULL if they are about a whole one. */
static const FineStep *fine_step_on_show(const View *view) {
    const TreeScreenState *tree_state = &view->model->tree_state;
    const FineStep *fine = tree_state_line_on_show(tree_state, view->race);
    const bool is_wanted = model_goes_by_fine_steps(view->model) && tree_state->position.whole > 0;
    return is_wanted || tree_state->position.fine > 0 ? fine : NULL;
}

Text tree_step_title(const View *view) {
    const TreeScreenState *tree_state = &view->model->tree_state;
    const FinePosition at = tree_state->position;
    if (!fine_step_on_show(view))
        return text_of("step %s", figure_count(view->race->lanes[0].now.counters.steps).text);
    return text_of("step %s: %u of %u", figure_count(at.whole + (at.fine > 0)).text,
                   at.fine > 0 ? at.fine : tree_state->fine_count, tree_state->fine_count);
}

Text tree_step_words(const View *view) {
    const TreeScreenState *tree_state = &view->model->tree_state;
    const Lane *lane = &view->race->lanes[0];
    const bool has_failed = race_is_search_over(view->race) && lane->result.status != SEARCH_SOLVED;
    if (has_failed)
        return text_of("%s %s", lane->result.reason.text, lane->result.advice.text);
    if (!tree_state->laid_out)
        return text_of("%s",
                       tree_state->is_growing ? "" : "There is not enough memory for the tree.");
    const Tree *tree = tree_state->laid_out->tree;
    if (fine_step_on_show(view))
        return fine_words(tree, &tree_state->step, fine_step_on_show(view), view->model->moves_of)
            .sentence;
    if (lane->now.counters.steps > tree->steps) {
        return text_of(
            "The tree stops at %s nodes, so it and the lists show step %s. What follows is "
            "counted but left out: %s so far.",
            figure_count(tree->count).text, figure_count(tree->steps).text,
            text_counted(lane->now.counters.expanded - tree->expanded_count, "expansion").text);
    }
    return explain_step(tree, &tree_state->step);
}

static void quiz_words(const View *view, Rect rect) {
    const TreeScreenState *tree_state = &view->model->tree_state;
    const Quiz *quiz = &tree_state->quiz;
    const Theme *theme = view->theme;
    const bool has_question = quiz_has_question(tree_state->laid_out->tree, &tree_state->step);
    const bool has_verdict = quiz->has_verdict && quiz->verdict_step == tree_state->step.number;
    Text heading = text_of("Which board comes next?");
    Text words = text_of("Click it in the tree or in the list.");
    if (quiz_is_left_to_chance(tree_state->laid_out->tree, &tree_state->step)) {
        heading = text_of("Chance decides here, so just step on.");
        words = tree_step_words(view);
    } else if (!has_question && tree_state->laid_out->tree->status == SEARCH_RUNNING) {
        heading = text_of("The tree ends here; the search does not.");
        words = tree_step_words(view);
    } else if (has_verdict && quiz->verdict.is_right) {
        heading = text_of("%s", has_question ? "Right. And which comes next?"
                                             : "Right, and that is the end.");
        words = tree_step_words(view);
    } else if (has_verdict) {
        heading = text_of("%s", quiz->verdict.is_tie ? "A tie, so no mistake. Try again."
                                                     : "Not that one. Try again.");
        words = quiz->verdict.why;
    } else if (!has_question) {
        heading = text_of("Nothing comes next.");
        words = tree_step_words(view);
    }
    const Colour verdict = quiz->verdict.is_right ? view_hue(view, HUE_MINT) : theme->warning;
    ui_label(view->ui, cut_top(&rect, 20, 2), (Font){FACE_BOLD, view->is_presenting ? 17 : 14},
             has_verdict ? verdict : theme->text, ALIGN_LEFT, heading.text);
    ui_paragraph(view->ui, rect, view->is_presenting ? FONT_PRESENTED_WORDS : FONT_BODY,
                 theme->text, words.text);
}

void tree_step_panel(const View *view, Rect rect) {
    const TreeScreenState *tree_state = &view->model->tree_state;
    const Lane *lane = &view->race->lanes[0];
    const bool is_quiz = tree_state->quiz.is_on && tree_state->laid_out;
    Rect inside = view_panel(view, rect);
    inside.h += view->spacing->gap / 2;
    Rect heading = cut_top(&inside, 18, 4);
    Text note = {{0}};
    if (is_quiz) {
        note = text_of("%u right, %u wrong", tree_state->quiz.right, tree_state->quiz.wrong);
    } else if (tree_state->laid_out && fine_step_on_show(view)) {
        note = text_of(
            "%s generated",
            figure_count(fine_generated(&tree_state->step, tree_state->laid_out->tree)).text);
    } else if (algorithm_anneals(lane->config.algorithm) && lane->now.counters.round > 0) {
        note = text_of("temperature %s", figure_temperature(lane->now.counters.temperature).text);
    } else if (algorithm_is_recursive(lane->config.algorithm) && lane->now.counters.round > 0) {
        note = text_of("limit on f: %s", figure_cost(lane->now.counters.bound).text);
    } else if (algorithm_is_bounded(lane->config.algorithm) && lane->now.counters.round > 0) {
        note = text_of("%s %s",
                       lane->config.algorithm->bound == BOUND_DEPTH ? "depth limit" : "bound on f:",
                       figure_cost(lane->now.counters.bound).text);
    }
    heading.w -=
        ui_label(view->ui, heading, FONT_SMALL, view->theme->text_dim, ALIGN_RIGHT, note.text) + 8;
    view_caption(view, heading, text_in_capitals(tree_step_title(view).text).text);
    if (is_quiz)
        quiz_words(view, inside);
    else
        ui_paragraph(view->ui, inside, FONT_BODY, view->theme->text, tree_step_words(view).text);
}
