/* What commands do on the Study screen, where there is no race to move and no board to change. */
#include "model/commands/apply.h"

#include "tilescope/model/race/lineup.h"

static void run_or_cancel(Lab *lab) {
    if (lab_is_running(lab)) {
        lab_cancel(lab);
    } else {
        lab->choices.part = LAB_COST;
        lab_run(lab);
    }
}

static void cycle_heuristic(LabChoices *choices, int direction) {
    choices->heuristic = (choices->heuristic + direction + heuristic_count()) % heuristic_count();
}

bool apply_study(Model *model, const Command *command) {
    if (model->screen != SCREEN_STUDY || model->editor.is_open)
        return false;
    Lab *lab = &model->lab;
    Race *race = &model->races[SCREEN_STUDY];
    switch (command->kind) {
    case COMMAND_PLAY_OR_PAUSE:
        run_or_cancel(lab);
        return true;
    case COMMAND_SET_LAB:
        lab->choices = command->lab;
        break;
    case COMMAND_ADD_LANE:
        lineup_add(race, &model->races[SCREEN_SOLVE].lanes[0].config);
        break;
    case COMMAND_REMOVE_LANE:
        lineup_remove(race, command->lane, MIN_STUDY_LANES);
        break;
    case COMMAND_NEXT_ALGORITHM:
    case COMMAND_PREVIOUS_ALGORITHM:
        if (lab->choices.part == LAB_COST)
            return false;
        cycle_heuristic(&lab->choices, command->kind == COMMAND_NEXT_ALGORITHM ? 1 : -1);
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
