#include "model/commands/apply.h"

/* In order of precedence: playing by hand, the editor and a study give some commands a meaning of
 * their own. */
static bool (*const appliers[])(Model *model, const Command *command) = {
    apply_save, apply_hand, apply_boards, apply_study,
    apply_deal, apply_run,  apply_search, apply_view,
};

void model_apply(Model *model, const Command *command) {
    for (int i = 0; i < COUNT_OF(appliers); i++) {
        if (appliers[i](model, command))
            break;
    }
    model_tick(model, model->now);
}
