/* The views' table of screens: for each, the functions that draw it and take its input. What a
 * screen does is a row of the model's table, in tilescope/model/screens/screen.h. */
#include "views/screens.h"
#include "views/presenting/presenting.h"

static Part race_bottom_bar(const Model *model) {
    (void)model;
    return transport_bar;
}

static Part study_bottom_bar(const Model *model) {
    return model->study.choices.part == STUDY_PART_COST ? study_bar : NULL;
}

static bool race_may_wait(const Model *model) {
    const Race *race = model_race(model);
    bool is_waiting = model->hint.state == HINT_SEARCHING;
    for (int i = 0; i < race->lane_count; i++) {
        const Lane *lane = &race->lanes[i];
        is_waiting = is_waiting || !lane->has_report || lane_is_in_long_step(lane);
    }
    return is_waiting;
}

static bool study_may_wait(const Model *model) {
    return study_state_is_running(&model->study);
}

static const ScreenView rows[SCREEN_COUNT] = {
    [SCREEN_SOLVE] = {.content = solve_screen,
                      .presented = presented_solve,
                      .bottom_bar = race_bottom_bar,
                      .may_wait_for_tables = race_may_wait,
                      .explains_parity = true,
                      .has_heuristic_menu = true},
    [SCREEN_COMPARE] = {.content = compare_screen,
                        .presented = presented_compare,
                        .bottom_bar = race_bottom_bar,
                        .may_wait_for_tables = race_may_wait},
    [SCREEN_TREE] = {.content = tree_screen,
                     .presented = presented_tree,
                     .bottom_bar = race_bottom_bar,
                     .may_wait_for_tables = race_may_wait},
    [SCREEN_STUDY] = {.content = study_screen,
                      .presented = presented_study,
                      .bottom_bar = study_bottom_bar,
                      .may_wait_for_tables = study_may_wait},
};

const ScreenView *screen_view(Screen screen) {
    return &rows[screen];
}
