/* What commands do on the Study screen, where there is no race to move and no board to change. */
#include "model/commands/apply.h"

#include "tilescope/model/race/lineup.h"

static void run_or_cancel(StudyScreenState *study) {
    if (study_state_is_running(study)) {
        study_state_cancel(study);
    } else {
        study->choices.part = STUDY_PART_COST;
        study_state_run(study);
    }
}

static void cycle_heuristic(StudyChoices *choices, int direction) {
    choices->heuristic = (choices->heuristic + direction + heuristic_count()) % heuristic_count();
}

bool apply_study(Model *model, const Command *command) {
    if (model->screen != SCREEN_STUDY || model->editor.is_open)
        return false;
    StudyScreenState *study = &model->study;
    Race *race = &model->races[SCREEN_STUDY];
    switch (command->kind) {
    case COMMAND_PLAY_OR_PAUSE:
        run_or_cancel(study);
        return true;
    case COMMAND_SET_STUDY:
        study->choices = command->study;
        break;
    case COMMAND_ADD_LANE:
        lineup_add(race, &model->races[SCREEN_SOLVE].lanes[0].config);
        break;
    case COMMAND_REMOVE_LANE:
        lineup_remove(race, command->lane, MIN_STUDY_LANES);
        break;
    case COMMAND_NEXT_ALGORITHM:
    case COMMAND_PREVIOUS_ALGORITHM:
        if (study->choices.part == STUDY_PART_COST)
            return false;
        cycle_heuristic(&study->choices, command->kind == COMMAND_NEXT_ALGORITHM ? 1 : -1);
        return true;
    case COMMAND_STEP_FORWARD:
    case COMMAND_STEP_BACK:
    case COMMAND_SKIP_FORWARD:
    case COMMAND_SKIP_BACK:
    case COMMAND_RESTART:
    case COMMAND_FASTER:
    case COMMAND_SLOWER:
    case COMMAND_AUTO_SPEED:
    case COMMAND_SHUFFLE:
    case COMMAND_ENLARGE_MAP:
        return true;
    default:
        return false;
    }
    setup_begin_race(model);
    return true;
}
