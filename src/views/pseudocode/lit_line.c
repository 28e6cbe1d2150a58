/* Which line of the pseudocode the search on show stands at. */
#include "views/pseudocode/pseudocode.h"

static const LitLine NONE = {.role = LINE_ROLE_COUNT};

static LitLine line_of_tree(const View *view) {
    const TreeScreenState *tree_state = &view->model->tree_state;
    const FineStep *fine = tree_state_line_on_show(tree_state, view->race);
    if (!fine)
        return NONE;
    return (LitLine){fine->line, fine_words(tree_state->laid_out->tree, &tree_state->step, fine,
                                            view->model->moves_of)
                                     .values};
}

static Text rank_of(const Lane *lane) {
    const NodeView *node = &lane->shown.node;
    switch (lane->running.algorithm->ranks_by) {
    case RANKS_BY_F:
        return text_of("f = %s", figure_cost(node->f).text);
    case RANKS_BY_H:
        return text_of("h = %s", figure_cost(node->h).text);
    case RANKS_BY_G:
        return text_of("g = %s", figure_count(node->g).text);
    default:
        return text_of("depth %s", figure_count(node->depth).text);
    }
}

/* Solve goes by whole steps, and its board is the node that was taken last. */
static LitLine line_of_board(const View *view) {
    const Lane *lane = &view->race->lanes[0];
    if (lane->running.is_fast)
        return NONE;
    if (!race_is_search_over(view->race))
        return (LitLine){race_is_at_start(view->race) ? LINE_START : LINE_POP, rank_of(lane)};
    if (lane->result.status == SEARCH_SOLVED)
        return (LitLine){LINE_GOAL, {"yes: done"}};
    if (lane->result.status == SEARCH_STUCK || lane->result.status == SEARCH_UNSOLVABLE)
        return (LitLine){LINE_FAIL, {"no path found"}};
    return NONE;
}

LitLine lit_line(const View *view) {
    if (view->model->shuffler.is_active)
        return NONE;
    return model_screen(view->model)->shows_tree ? line_of_tree(view) : line_of_board(view);
}
