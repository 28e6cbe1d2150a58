#include "tilescope/model/screens/tree_state.h"

#include <math.h>
#include <stdlib.h>

static const double USUAL_ZOOM = 0.9;

/* Below this zoom a card cannot be read, so finding a node comes closer. */
static const double READABLE_ZOOM = 0.6;

Explorer explorer_new(void) {
    return (Explorer){.selected = NO_TREE_NODE,
                      .camera = {.mode = CAMERA_FOLLOW, .zoom = USUAL_ZOOM},
                      .shows_duplicates = true};
}

static void drop_grove(Explorer *explorer) {
    step_close(&explorer->step);
    layout_free(&explorer->small_layout);
    layout_free(&explorer->layout_before);
    grove_destroy(explorer->grove);
    explorer->grove = NULL;
    explorer->layout = NULL;
}

void explorer_rest(Explorer *explorer) {
    drop_grove(explorer);
    explorer->is_growing = false;
    if (explorer->errand)
        errand_request(explorer->errand, NULL);
}

void explorer_close(Explorer *explorer) {
    drop_grove(explorer);
    errand_destroy(explorer->errand);
    explorer->errand = NULL;
}

static void request_grove(Explorer *explorer, Waker waker) {
    if (!explorer->errand)
        explorer->errand = errand_create(&grove_errand, waker);
    explorer->request.has_duplicates = explorer->shows_duplicates;
    explorer->is_growing = explorer->errand != NULL;
    if (explorer->errand)
        errand_request(explorer->errand, &explorer->request);
}

void explorer_begin(Explorer *explorer, const Race *race, double now) {
    drop_grove(explorer);
    explorer->begun_at = now;
    explorer->grove_number++;
    explorer->selected = NO_TREE_NODE;
    explorer->camera = explorer_new().camera;
    explorer->quiz = (Quiz){.is_on = explorer->quiz.is_on};
    explorer->request.job = (Job){race->lanes[0].config, race->start, race->goal};
    request_grove(explorer, race->waker);
}

static bool choose_layout(Explorer *explorer, double now) {
    const Grove *grove = explorer->grove;
    const uint32_t count = explorer->step.node_count;
    layout_free(&explorer->layout_before);
    if (count > GROVE_SMALL_TREE) {
        layout_free(&explorer->small_layout);
        explorer->layout = grove_layout_for(grove, count);
        return true;
    }
    /* A glide that is cut short would jump, so steps that come quickly are not animated. */
    if (now >= explorer->laid_out_at + EXPLORER_GLIDE_SECONDS)
        explorer->layout_before = explorer->small_layout;
    else
        layout_free(&explorer->small_layout);
    explorer->laid_out_at = now;
    explorer->layout = &explorer->small_layout;
    return layout_make(&explorer->small_layout, grove->tree, count, grove->has_duplicates);
}

static int compare_ids(const void *a, const void *b) {
    const TreeId first = *(const TreeId *)a;
    const TreeId second = *(const TreeId *)b;
    return (first > second) - (first < second);
}

static void go_to_step(Explorer *explorer, uint64_t number, double now) {
    TreeStep *step = &explorer->step;
    step_go_to(step, explorer->grove->tree, number);
    if (explorer->quiz.is_on)
        qsort(step->frontier, step->frontier_count, sizeof *step->frontier, compare_ids);
    if (!choose_layout(explorer, now)) {
        drop_grove(explorer);
        return;
    }
    if (explorer->selected >= step->node_count || isnan(explorer->layout->x[explorer->selected]))
        explorer->selected = NO_TREE_NODE;
}

void explorer_tick(Explorer *explorer, const Race *race, double now) {
    const uint64_t number = race->lanes[0].now.counters.steps;
    void *answer = NULL;
    if (explorer->is_growing && errand_poll(explorer->errand, &answer)) {
        drop_grove(explorer);
        explorer->is_growing = false;
        explorer->grove = answer;
        if (answer && !step_open(&explorer->step, explorer->grove->tree))
            drop_grove(explorer);
    }
    if (explorer->grove && (!explorer->layout ||
                            explorer->step.number != min_u64(number, explorer->grove->tree->steps)))
        go_to_step(explorer, number, now);
}

static void select_node(Explorer *explorer, TreeId node) {
    explorer->selected = node < explorer->step.node_count ? node : NO_TREE_NODE;
    if (explorer->selected == NO_TREE_NODE)
        return;
    const Fate fate = tree_fate_at(explorer->grove->tree, node, explorer->step.number);
    if (fate == FATE_WAITING || fate == FATE_EXPANDED)
        explorer->list = fate == FATE_WAITING ? LIST_FRONTIER : LIST_EXPANDED;
}

static void guess(Explorer *explorer, Race *race, TreeId node) {
    Quiz *quiz = &explorer->quiz;
    const TreeStep *step = &explorer->step;
    const bool is_up_to_date = race->position < step->number + 1;
    if (node >= step->node_count || !is_up_to_date ||
        !quiz_has_question(explorer->grove->tree, step))
        return;
    quiz->verdict = quiz_judge(explorer->grove->tree, step, node);
    quiz->has_verdict = true;
    quiz->verdict_step = step->number + quiz->verdict.is_right;
    (*(quiz->verdict.is_right ? &quiz->right : &quiz->wrong))++;
    explorer->selected = quiz->verdict.is_right ? NO_TREE_NODE : node;
    if (quiz->verdict.is_right) {
        race_step(race, 1);
        if (explorer->camera.mode == CAMERA_ON_SELECTED)
            explorer->camera.mode = CAMERA_FOLLOW;
    }
}

static void switch_quiz(Explorer *explorer, Race *race) {
    explorer->quiz = (Quiz){.is_on = !explorer->quiz.is_on};
    explorer->list = LIST_FRONTIER;
    explorer->selected = NO_TREE_NODE;
    explorer->layout = NULL; /* so that the next tick lists the frontier again */
    race_pause(race);
    if (explorer->quiz.is_on && race_is_search_over(race))
        race_seek_position(race, 0);
}

void explorer_apply(Explorer *explorer, Race *race, const Explore *explore) {
    switch (explore->kind) {
    case EXPLORE_FIND:
        explorer->camera.mode = CAMERA_ON_SELECTED;
        if (explorer->camera.zoom < READABLE_ZOOM)
            explorer->camera.zoom = USUAL_ZOOM;
        select_node(explorer, explore->node);
        break;
    case EXPLORE_SELECT:
        select_node(explorer, explore->node);
        break;
    case EXPLORE_GUESS:
        guess(explorer, race, explore->node);
        break;
    case EXPLORE_CAMERA:
        explorer->camera = explore->camera;
        if (explore->camera.mode == CAMERA_FOLLOW && explore->camera.zoom < READABLE_ZOOM)
            explorer->camera.zoom = USUAL_ZOOM;
        break;
    case EXPLORE_COLOURING:
        explorer->colouring = explore->colouring;
        break;
    case EXPLORE_LIST:
        explorer->list = explore->list;
        break;
    case EXPLORE_SWITCH_DUPLICATES:
        explorer->shows_duplicates = !explorer->shows_duplicates;
        request_grove(explorer, race->waker);
        break;
    case EXPLORE_SWITCH_QUIZ:
        switch_quiz(explorer, race);
        break;
    }
}

bool explorer_is_gliding(const Explorer *explorer, double now) {
    return explorer->layout_before.node_count > 0 &&
           now < explorer->laid_out_at + EXPLORER_GLIDE_SECONDS;
}

/* A new child comes out from where its parent was. */
float explorer_x(const Explorer *explorer, TreeId node, double now) {
    const float x = explorer->layout->x[node];
    const TreeLayout *before = &explorer->layout_before;
    const TreeId source =
        node < before->node_count ? node : explorer->grove->tree->nodes[node].parent;
    if (!explorer_is_gliding(explorer, now) || source >= before->node_count)
        return x;
    const float left = 1 - (float)((now - explorer->laid_out_at) / EXPLORER_GLIDE_SECONDS);
    return x + (before->x[source] - x) * left * left;
}

/* A solution from both ends goes down the start's branch, and then up the goal's. */
TreeId explorer_node_on_show(const Explorer *explorer, const Race *race) {
    const Tree *tree = explorer->grove->tree;
    const TreeStep *step = &explorer->step;
    const Playback *playback = &race->lanes[0].playback;
    if (!playback_has_begun(playback) || step->current != tree->goal || tree->goal == NO_TREE_NODE)
        return step->current;
    if (tree->goal_twin == NO_TREE_NODE)
        return step->path[min_u64(playback->played, step->path_length - 1)];
    const bool goal_is_first = tree->nodes[tree->goal].root == 0;
    const TreeId first = goal_is_first ? tree->goal : tree->goal_twin;
    const bool is_in_first = playback->played <= tree->nodes[first].g;
    const size_t depth = is_in_first ? playback->played : playback->path->length - playback->played;
    TreeId node = is_in_first == goal_is_first ? tree->goal : tree->goal_twin;
    while (tree->nodes[node].g > depth)
        node = tree->nodes[node].parent;
    return node;
}

uint32_t explorer_row_count(const Explorer *explorer) {
    return explorer->list == LIST_FRONTIER ? explorer->step.frontier_count
                                           : explorer->step.expanded_count;
}

/* The expanded list has the latest at the top, where it stays in view. */
TreeId explorer_row(const Explorer *explorer, uint32_t row) {
    if (explorer->list == LIST_FRONTIER)
        return explorer->step.frontier[row];
    return explorer->grove->tree->expanded[explorer->step.expanded_count - 1 - row];
}

uint32_t explorer_row_of(const Explorer *explorer, TreeId node) {
    const uint32_t count = explorer_row_count(explorer);
    uint32_t row = node == NO_TREE_NODE ? count : 0;
    while (row < count && explorer_row(explorer, row) != node)
        row++;
    return row;
}
