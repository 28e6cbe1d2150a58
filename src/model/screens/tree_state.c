/* Keeps the Tree screen's tree at the race's step. A background task records the search and lays
 * its tree out once; each tick then selects the nodes that exist at that step. A small tree is laid
 * out again at every step, and its cards glide to their new places. */
#include "tilescope/model/screens/tree_state.h"

#include <math.h>
#include <stdlib.h>

static const double USUAL_ZOOM = 0.9;

/* Below this zoom a card cannot be read, so finding a node comes closer. */
static const double READABLE_ZOOM = 0.6;

TreeScreenState tree_state_new(void) {
    return (TreeScreenState){.selected = NO_TREE_NODE,
                             .camera = {.mode = CAMERA_FOLLOW, .zoom = USUAL_ZOOM},
                             .shows_duplicates = true};
}

static void drop_tree(TreeScreenState *tree_state) {
    step_close(&tree_state->step);
    fine_close(&tree_state->fine);
    layout_free(&tree_state->small_layout);
    layout_free(&tree_state->layout_before);
    laid_out_tree_destroy(tree_state->laid_out);
    tree_state->laid_out = NULL;
    tree_state->layout = NULL;
}

void tree_state_rest(TreeScreenState *tree_state) {
    drop_tree(tree_state);
    tree_state->is_growing = false;
    if (tree_state->task)
        background_task_request(tree_state->task, NULL);
}

void tree_state_close(TreeScreenState *tree_state) {
    drop_tree(tree_state);
    background_task_destroy(tree_state->task);
    tree_state->task = NULL;
}

static void request_tree(TreeScreenState *tree_state, Waker waker) {
    if (!tree_state->task)
        tree_state->task = background_task_create(&laid_out_tree_task, waker);
    tree_state->request.has_duplicates = tree_state->shows_duplicates;
    tree_state->is_growing = tree_state->task != NULL;
    if (tree_state->task)
        background_task_request(tree_state->task, &tree_state->request);
}

void tree_state_begin(TreeScreenState *tree_state, const Race *race, double now) {
    drop_tree(tree_state);
    tree_state->begun_at = now;
    tree_state->tree_number++;
    tree_state->selected = NO_TREE_NODE;
    tree_state->camera = tree_state_new().camera;
    tree_state->quiz = (Quiz){.is_on = tree_state->quiz.is_on};
    tree_state->request.job = (Job){race->lanes[0].config, race->start, race->goal};
    request_tree(tree_state, race->waker);
}

static bool choose_layout(TreeScreenState *tree_state, double now) {
    const LaidOutTree *laid_out = tree_state->laid_out;
    const uint32_t count = tree_state->step.node_count;
    layout_free(&tree_state->layout_before);
    /* What a recursion holds is always small, and is another part of the tree at each step. */
    if (count > SMALL_TREE_NODES && !algorithm_is_recursive(laid_out->tree->config.algorithm)) {
        layout_free(&tree_state->small_layout);
        tree_state->layout = laid_out_tree_layout_for(laid_out, count);
        return true;
    }
    /* A glide that is cut short would jump, so steps that come quickly are not animated. */
    if (now >= tree_state->laid_out_at + TREE_GLIDE_SECONDS)
        tree_state->layout_before = tree_state->small_layout;
    else
        layout_free(&tree_state->small_layout);
    tree_state->laid_out_at = now;
    tree_state->layout = &tree_state->small_layout;
    return layout_make(&tree_state->small_layout, laid_out->tree, count, laid_out->has_duplicates);
}

static int compare_ids(const void *a, const void *b) {
    const TreeId first = *(const TreeId *)a;
    const TreeId second = *(const TreeId *)b;
    return (first > second) - (first < second);
}

static void go_to_step(TreeScreenState *tree_state, FinePosition position, double now) {
    TreeStep *step = &tree_state->step;
    const uint32_t nodes_before = step->node_count;
    tree_state->position = position;
    tree_state->last_fine =
        fine_go_to(&tree_state->fine, step, tree_state->laid_out->tree, position);
    tree_state->fine_count = tree_state->fine.count;
    quiz_follow_step(&tree_state->quiz, step);
    if (tree_state->quiz.is_on)
        qsort(step->frontier, step->frontier_count, sizeof *step->frontier, compare_ids);
    const bool has_layout = tree_state->layout && step->node_count == nodes_before;
    if (!has_layout && !choose_layout(tree_state, now)) {
        drop_tree(tree_state);
        return;
    }
    if (tree_state->selected >= step->node_count ||
        isnan(tree_state->layout->x[tree_state->selected]))
        tree_state->selected = NO_TREE_NODE;
}

void tree_state_take_tree(TreeScreenState *tree_state) {
    void *answer = NULL;
    if (!tree_state->is_growing || !background_task_poll(tree_state->task, &answer))
        return;
    drop_tree(tree_state);
    tree_state->is_growing = false;
    tree_state->laid_out = answer;
    if (answer && !(step_open(&tree_state->step, tree_state->laid_out->tree) &&
                    fine_open(&tree_state->fine, tree_state->laid_out->tree)))
        drop_tree(tree_state);
}

/* Whole steps are shown as the thread reports them. Fine steps cannot wait for it, or the tree
 * would go back for a moment at the end of each whole one. */
void tree_state_tick(TreeScreenState *tree_state, const Race *race, double now) {
    if (!tree_state->laid_out)
        return;
    const uint64_t reported = race->lanes[0].now.counters.steps;
    const uint64_t ordered = (uint64_t)race->position;
    tree_state->is_ahead_of_thread = race->fine >= 1 || race->goes_by_fine_steps ||
                                     (tree_state->is_ahead_of_thread && ordered == reported + 1);
    const uint64_t number = tree_state->is_ahead_of_thread ? ordered : reported;
    const FinePosition position = {(uint32_t)min_u64(number, tree_state->laid_out->tree->steps),
                                   (uint32_t)race->fine};
    if (!tree_state->layout || position.whole != tree_state->position.whole ||
        position.fine != tree_state->position.fine)
        go_to_step(tree_state, position, now);
}

const FineStep *tree_state_line_on_show(const TreeScreenState *tree_state, const Race *race) {
    const bool is_racing =
        race_is_running(race) && !race->goes_by_fine_steps && !race_is_search_over(race);
    return tree_state->layout && !tree_state->quiz.is_on && !is_racing &&
                   floor(race->position) <= tree_state->laid_out->tree->steps
               ? &tree_state->last_fine
               : NULL;
}

static void select_node(TreeScreenState *tree_state, TreeId node) {
    tree_state->selected = node < tree_state->step.node_count ? node : NO_TREE_NODE;
    if (tree_state->selected == NO_TREE_NODE)
        return;
    const Fate fate = step_fate(&tree_state->step, tree_state->laid_out->tree, node);
    if (fate == FATE_WAITING || fate == FATE_EXPANDED)
        tree_state->list = fate == FATE_WAITING ? LIST_FRONTIER : LIST_EXPANDED;
}

static void take_quiz_step(TreeScreenState *tree_state, Race *race) {
    tree_state->selected = NO_TREE_NODE;
    race_step(race, 1);
    if (tree_state->camera.mode == CAMERA_ON_SELECTED)
        tree_state->camera.mode = CAMERA_FOLLOW;
}

/* The node stays selected while its children are asked about. */
static void guess(TreeScreenState *tree_state, Race *race, TreeId node) {
    const TreeStep *step = &tree_state->step;
    const bool is_up_to_date = race->position < step->number + 1;
    if (node >= step->node_count || !is_up_to_date || quiz_asks_of_child(&tree_state->quiz) ||
        !quiz_has_question(tree_state->laid_out->tree, step))
        return;
    tree_state->selected = node;
    if (quiz_guess(&tree_state->quiz, tree_state->laid_out->tree, step, node))
        take_quiz_step(tree_state, race);
    else if (quiz_asks_of_child(&tree_state->quiz))
        race_pause(race);
}

static void switch_quiz(TreeScreenState *tree_state, Race *race) {
    tree_state->quiz = (Quiz){.is_on = !tree_state->quiz.is_on};
    tree_state->list = LIST_FRONTIER;
    tree_state->selected = NO_TREE_NODE;
    tree_state->layout = NULL; /* so that the next tick lists the frontier again */
    race_pause(race);
    if (tree_state->quiz.is_on && race_is_search_over(race))
        race_seek_position(race, 0);
}

void tree_state_apply(TreeScreenState *tree_state, Race *race, const TreeAction *action) {
    switch (action->kind) {
    case TREE_ACTION_FIND:
        tree_state->camera.mode = CAMERA_ON_SELECTED;
        if (tree_state->camera.zoom < READABLE_ZOOM)
            tree_state->camera.zoom = USUAL_ZOOM;
        select_node(tree_state, action->node);
        break;
    case TREE_ACTION_SELECT:
        select_node(tree_state, action->node);
        break;
    case TREE_ACTION_GUESS:
        guess(tree_state, race, action->node);
        break;
    case TREE_ACTION_ANSWER:
        quiz_answer(&tree_state->quiz, action->choice);
        break;
    case TREE_ACTION_GO_ON:
        if (tree_state->laid_out &&
            quiz_go_on(&tree_state->quiz, tree_state->laid_out->tree, &tree_state->step))
            take_quiz_step(tree_state, race);
        break;
    case TREE_ACTION_CAMERA:
        tree_state->camera = action->camera;
        if (action->camera.mode == CAMERA_FOLLOW && action->camera.zoom < READABLE_ZOOM)
            tree_state->camera.zoom = USUAL_ZOOM;
        break;
    case TREE_ACTION_COLOURING:
        tree_state->colouring = action->colouring;
        break;
    case TREE_ACTION_LIST:
        tree_state->list = action->list;
        break;
    case TREE_ACTION_SWITCH_DUPLICATES:
        tree_state->shows_duplicates = !tree_state->shows_duplicates;
        request_tree(tree_state, race->waker);
        break;
    case TREE_ACTION_SWITCH_QUIZ:
        switch_quiz(tree_state, race);
        break;
    }
}

bool tree_state_is_gliding(const TreeScreenState *tree_state, double now) {
    return tree_state->layout_before.node_count > 0 &&
           now < tree_state->laid_out_at + TREE_GLIDE_SECONDS;
}

/* A new child comes out from where its parent was. A forgotten node lies under its nearest ancestor
 * on show. */
float tree_state_x(const TreeScreenState *tree_state, TreeId node, double now) {
    while (isnan(tree_state->layout->x[node]))
        node = tree_state->laid_out->tree->nodes[node].parent;
    const float x = tree_state->layout->x[node];
    const TreeLayout *before = &tree_state->layout_before;
    const TreeId source =
        node < before->node_count ? node : tree_state->laid_out->tree->nodes[node].parent;
    if (!tree_state_is_gliding(tree_state, now) || source >= before->node_count ||
        isnan(before->x[source]))
        return x;
    const float left = 1 - (float)((now - tree_state->laid_out_at) / TREE_GLIDE_SECONDS);
    return x + (before->x[source] - x) * left * left;
}

/* A solution from both ends goes down the start's branch, and then up the goal's. */
TreeId tree_state_node_on_show(const TreeScreenState *tree_state, const Race *race) {
    const Tree *tree = tree_state->laid_out->tree;
    const TreeStep *step = &tree_state->step;
    const Playback *playback = &race->lanes[0].playback;
    if (!playback_has_begun(playback) || step->current != tree->goal || tree->goal == NO_TREE_NODE)
        return step->current;
    if (tree->goal_twin == NO_TREE_NODE)
        return step->path[min_u64(playback->played, step->path_length - 1)];
    const bool goal_is_first = tree->nodes[tree->goal].root == 0;
    const TreeId first = goal_is_first ? tree->goal : tree->goal_twin;
    const bool is_in_first = playback->played <= tree->nodes[first].depth;
    const size_t depth = is_in_first ? playback->played : playback->path->length - playback->played;
    TreeId node = is_in_first == goal_is_first ? tree->goal : tree->goal_twin;
    while (tree->nodes[node].depth > depth)
        node = tree->nodes[node].parent;
    return node;
}

uint32_t tree_state_row_count(const TreeScreenState *tree_state) {
    return tree_state->list == LIST_FRONTIER ? tree_state->step.frontier_count
                                             : tree_state->step.expanded_count;
}

/* The expanded list has the latest at the top, where it stays in view. */
TreeId tree_state_row(const TreeScreenState *tree_state, uint32_t row) {
    if (tree_state->list == LIST_FRONTIER)
        return tree_state->step.frontier[row];
    return tree_state->laid_out->tree->expanded[tree_state->step.expanded_count - 1 - row];
}

uint32_t tree_state_row_of(const TreeScreenState *tree_state, TreeId node) {
    const uint32_t count = tree_state_row_count(tree_state);
    uint32_t row = node == NO_TREE_NODE ? count : 0;
    while (row < count && tree_state_row(tree_state, row) != node)
        row++;
    return row;
}
