/* The commands that lead to the verdict on a heuristic, and from it to a search. */
#include "model/commands/handlers.h"

#include "tilescope/study/verdict.h"

void handle_show_verdict(Model *model, const Command *command) {
    const Race *race = model_race(model);
    if (command->lane >= race->lane_count)
        return;
    const SearchConfig *config = &race->lanes[command->lane].config;
    model->study.choices.part = STUDY_PART_ACCURACY;
    model->study.choices.accuracy = (AccuracyChoices){.heuristic = config->heuristic,
                                                      .counts_blank = config->counts_blank,
                                                      .weight = config_weight(config)};
    setup_change_screen(model, SCREEN_STUDY);
    setup_begin_race(model);
}

void handle_look_further(Model *model, const Command *command) {
    (void)command;
    if (model_screen(model)->shows_study)
        accuracy_look_further(&model->study.accuracy);
}

void handle_open_miss(Model *model, const Command *command) {
    (void)command;
    const Miss *found = model->study.accuracy.miss;
    if (!model_screen(model)->shows_study || !found || found->outcome != MISS_FOUND)
        return;
    const Miss miss = *found;
    setup_change_screen(model, SCREEN_SOLVE);
    race_on_show(model)->is_playing = false;
    board_list_free(&model->list);
    setup_configure_lane(model, 0, &miss.config);
    setup_change_board(model, &miss.board);
    notice_show(&model->notice, NOTICE_NEWS,
                text_of("On this board %s", verdict_of_miss(&miss).text), model->now);
}
