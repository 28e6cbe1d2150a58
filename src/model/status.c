#include "tilescope/model/model.h"

static Text ending_of(const Lane *lane) {
    switch (lane->result.status) {
    case SEARCH_SOLVED:
        /* No digit groups, since scripts read the title. */
        return text_of("solved in %zu move%s", lane->result.path.length,
                       lane->result.path.length == 1 ? "" : "s");
    case SEARCH_LIMIT:
        return text_of("limit reached");
    default:
        return text_of("%s", search_status_name(lane->result.status));
    }
}

Text model_status(const Model *model) {
    if (model->screen == SCREEN_STUDY)
        return text_of("%s", study_state_status(&model->study));
    const Race *race = model_race(model);
    const bool is_a_race = race->lane_count > 1;
    if (race_is_search_over(race)) {
        const Lane *first = &race->lanes[0];
        return is_a_race && !race_is_ruled_out(race) ? text_of("race finished") : ending_of(first);
    }
    if (race_is_running(race))
        return text_of("%s", is_a_race ? "racing" : "searching");
    return text_of("%s", race_is_at_start(race) ? "ready" : "paused");
}
