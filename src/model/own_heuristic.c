/* Tries typed formulas and opened files, and puts those that work to use. */
#include "model/own_heuristic.h"

#include "model/setup.h"
#include "tilescope/base/paths.h"
#include "tilescope/search/custom.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char NO_RESOURCES[] = "The system has no memory or no thread to spare for this.";

/* ---- Trials ---- */

static void stop_trying(Trying *trying, const char *words) {
    if (trying->is_running)
        background_task_request(trying->task, NULL);
    trying->is_running = false;
    trying->result = (HeuristicTrial){.words = text_of("%s", words)};
}

static void begin_trying(Trying *trying, const Model *model, const char *text) {
    stop_trying(trying, NO_RESOURCES);
    if (!trying->task)
        trying->task = background_task_create(&trial_task, model->waker);
    if (!trying->task)
        return;
    TrialRequest request = {.costs = model_race(model)->lanes[0].config.costs,
                            .start = model->start,
                            .goal = model->goal_board};
    (void)snprintf(request.text.text, sizeof request.text.text, "%s", text);
    background_task_request(trying->task, &request);
    trying->is_running = true;
}

static bool has_just_ended(Trying *trying) {
    void *answer = NULL;
    if (!trying->is_running || !background_task_poll(trying->task, &answer))
        return false;
    trying->is_running = false;
    if (answer)
        trying->result = *(HeuristicTrial *)answer;
    free(answer);
    return true;
}

void own_heuristic_close(OwnHeuristic *own) {
    background_task_destroy(own->formula.task);
    background_task_destroy(own->file.task);
}

/* ---- Using a heuristic ---- */

static bool shows_accuracy(const Model *model) {
    return model_screen(model)->shows_study && model->study.choices.part == STUDY_PART_ACCURACY;
}

/* The lane that was asked for, unless it has no use for a heuristic and another has. */
static int lane_to_change(const Model *model) {
    const Race *race = model_race(model);
    const int asked = min_int(model->own_heuristic.lane, race->lane_count - 1);
    for (int i = 0; i < race->lane_count; i++) {
        const int lane = (asked + i) % race->lane_count;
        if (config_heuristic(&race->lanes[lane].config))
            return lane;
    }
    return asked;
}

static void keep_on_offer(Model *model, const Heuristic *heuristic) {
    if (heuristic->custom)
        model->own_heuristic.latest = heuristic;
}

static void show_verdict(Model *model, const Heuristic *heuristic) {
    keep_on_offer(model, heuristic);
    StudyChoices *choices = &model->study.choices;
    choices->part = STUDY_PART_ACCURACY;
    choices->accuracy = (AccuracyChoices){.heuristic = heuristic, .weight = 1};
    setup_change_screen(model, SCREEN_STUDY);
    setup_begin_race(model);
}

static void use(Model *model, const Heuristic *heuristic) {
    keep_on_offer(model, heuristic);
    if (shows_accuracy(model)) {
        model->study.choices.accuracy.heuristic = heuristic;
        setup_begin_race(model);
        return;
    }
    const int lane = lane_to_change(model);
    SearchConfig config = model_race(model)->lanes[lane].config;
    if (!config_heuristic(&config))
        config.algorithm = config_default().algorithm;
    config.heuristic = heuristic;
    setup_configure_lane(model, lane, &config);
}

/* ---- Formulas ---- */

static void try_typed(Model *model) {
    OwnHeuristic *own = &model->own_heuristic;
    const char *typed = own->typed.text;
    Text path;
    Text error;
    own->is_use_waiting = false;
    if (typed[strspn(typed, " ")] == '\0')
        stop_trying(&own->formula, "");
    else if (custom_kind_of(typed) != CUSTOM_FORMULA && path_expand(typed, &path, &error))
        begin_trying(&own->formula, model, path.text);
    else
        begin_trying(&own->formula, model, typed);
}

/* The field starts from the formula in use, if one line can hold it, or else from the last typed.
 */
static void begin_typing(Model *model, int lane) {
    OwnHeuristic *own = &model->own_heuristic;
    own->lane = lane;
    const Heuristic *now = shows_accuracy(model)
                               ? model->study.choices.accuracy.heuristic
                               : model_race(model)->lanes[lane_to_change(model)].config.heuristic;
    if (now->custom && !heuristic_file(now) && strlen(now->name) < TEXT_CAPACITY &&
        !strpbrk(now->name, "\t\r\n"))
        own->typed = text_of("%s", now->name);
    else if (own->typed.text[0] == '\0')
        own->typed = text_of("max(manhattan, gaschnig)");
    model->panel = PANEL_FORMULA;
    notice_dismiss(&model->notice);
    try_typed(model);
}

static void use_typed_once_tried(Model *model) {
    OwnHeuristic *own = &model->own_heuristic;
    own->is_use_waiting = own->formula.is_running;
    if (own->formula.result.heuristic) {
        model->panel = PANEL_NONE;
        use(model, own->formula.result.heuristic);
    }
}

void own_heuristic_apply(Model *model, int lane, const FormulaAction *action) {
    OwnHeuristic *own = &model->own_heuristic;
    if (action->kind == FORMULA_BEGIN) {
        begin_typing(model, lane);
    } else if (model->panel != PANEL_FORMULA) {
        return;
    } else if (action->kind == FORMULA_TYPE) {
        own->typed = action->typed;
        try_typed(model);
    } else if (action->kind == FORMULA_OVERFLOW) {
        stop_trying(&own->formula, "That is too long for this field. Put it into a .lua file.");
    } else if (action->kind == FORMULA_USE) {
        use_typed_once_tried(model);
    } else if (own->formula.result.heuristic) {
        show_verdict(model, own->formula.result.heuristic);
    }
}

/* ---- Files ---- */

static void take_file(Model *model) {
    const OwnHeuristic *own = &model->own_heuristic;
    const HeuristicTrial *trial = &own->file.result;
    if (!trial->heuristic) {
        notice_show(&model->notice, NOTICE_TROUBLE,
                    text_of("The heuristic stays as it was: %s", trial->words.text), model->now);
        return;
    }
    const bool has_changed = heuristic_files_replace(model, trial->heuristic);
    if (!own->reloaded) {
        use(model, trial->heuristic);
    } else if (has_changed) {
        setup_race_to_change(model);
        setup_begin_race(model);
    }
    notice_show(&model->notice, NOTICE_NEWS,
                text_of("%s %s. %s", own->reloaded ? "Reloaded" : "The heuristic is now",
                        trial->heuristic->title, trial->words.text),
                model->now);
}

/* The notice stays for as long as the trial takes, unless it is dismissed or replaced. */
static void keep_notice(Model *model) {
    OwnHeuristic *own = &model->own_heuristic;
    if (own->file.is_running && model->notice.until == own->notice_until)
        model->notice.until = own->notice_until = fmax(own->notice_until, model->now + 2);
}

static void read_file(Model *model, const char *path, bool is_reload) {
    OwnHeuristic *own = &model->own_heuristic;
    own->reloaded = is_reload ? path : NULL;
    notice_show(&model->notice, NOTICE_NEWS,
                text_of("Trying %s…", path_printable(path + path_folder_length(path)).text),
                model->now);
    own->notice_until = model->notice.until;
    begin_trying(&own->file, model, path);
    if (!own->file.is_running)
        take_file(model);
}

void model_open_heuristic(Model *model, const char *path) {
    if (model->panel == PANEL_FORMULA)
        model->panel = PANEL_NONE;
    else if (model->panel != PANEL_OPEN)
        model->own_heuristic.lane = model->active_lane;
    read_file(model, path, false);
}

/* ---- Time ---- */

/* All the heuristics on offer are audited together, so one that fails for a new goal or new costs
 * would leave the screen empty. */
static void drop_failed_audit(Model *model) {
    AccuracyState *state = &model->study.accuracy;
    AccuracyChoices *choices = &model->study.choices.accuracy;
    Text error;
    if (!shows_accuracy(model) || !state->own || state->is_auditing || state->set ||
        !heuristic_is_known_to_fail(state->own, &state->plan.costs, &state->plan.goal, &error))
        return;
    if (choices->heuristic == state->own)
        choices->heuristic = config_default().heuristic;
    state->own = choices->against = NULL;
    notice_show(&model->notice, NOTICE_TROUBLE,
                text_of("Your heuristic is left out: %s.", error.text), model->now);
    setup_begin_race(model);
}

void own_heuristic_tick(Model *model) {
    OwnHeuristic *own = &model->own_heuristic;
    if (model->panel != PANEL_FORMULA && own->formula.is_running)
        stop_trying(&own->formula, "");
    if (has_just_ended(&own->formula) && own->is_use_waiting)
        use_typed_once_tried(model);
    if (has_just_ended(&own->file))
        take_file(model);
    const char *saved = heuristic_files_look(model);
    if (saved)
        read_file(model, saved, true);
    keep_notice(model);
    drop_failed_audit(model);
}
