/* Copies what an export is about out of the model, so that a writer can work on its own thread
 * while the window goes on. The functions that all writers share are here too. */
#include "export/writers.h"

#include <stdlib.h>

/* As the command line does, an export names the search that `auto` stands for. */
static Job job_of(const Race *race, const SearchConfig *config) {
    return (Job){config_for_puzzle(config, &race->start, &race->goal), race->start, race->goal};
}

static bool add_lane(Subject *subject, const Race *race, const Lane *lane) {
    SubjectSearch *search = &subject->searches[subject->search_count++];
    *search = (SubjectSearch){.job = job_of(race, &lane->config),
                              .steps = lane->now.finish.is_known ? lane->now.finish.steps : 0};
    if (!lane->has_result)
        return true;
    const Path *path = &lane->result.path;
    search->has_result = true;
    search->result = lane->result;
    search->result.path = (Path){0};
    if (path->length == 0)
        return true;
    if (!path_allocate(&search->result.path, path->length))
        return false;
    memcpy(search->result.path.moves, path->moves, path->length);
    return true;
}

/* Oldest first. Their moves were not kept, so they are searched again. */
static void add_earlier_results(Subject *subject, const Model *model) {
    const Race *race = model_race(model);
    const Text on_show = config_text(&race->lanes[0].config);
    for (int i = model->results.count - 1; i >= 0; i--) {
        const SearchConfig *config = &model->results.items[i].config;
        if (strcmp(config_text(config).text, on_show.text) != 0)
            subject->searches[subject->search_count++] = (SubjectSearch){
                .job = job_of(race, config), .shown = model->results.items[i].counters};
    }
}

static void copy_study(Subject *subject, const StudyScreenState *study) {
    subject->is_study = true;
    subject->plan = study->plan;
    subject->table = study->report.table;
    const AuditSet *set = study->accuracy.set;
    if (study->choices.part == STUDY_PART_ACCURACY && set) {
        subject->audit_count = set->count;
        memcpy(subject->audits, set->audits, sizeof subject->audits);
    }
}

bool subject_copy(Subject *subject, const Model *model, const ExportRequest *request) {
    const Race *race = model_race(model);
    subject->moves_of = model->moves_of;
    subject->hue = race->lanes[request->lane].hue;
    subject->shows_duplicates = model->tree_state.shows_duplicates;
    subject->shows_contours = model->shows_contours;
    subject->cheapest_cost = model_cheapest_cost(model);
    if (model_screen(model)->shows_study) {
        copy_study(subject, &model->study);
        return true;
    }
    if (export_words(request->kind)->is_of_one_search)
        return add_lane(subject, race, &race->lanes[request->lane]);
    if (model_screen(model)->lists_results)
        add_earlier_results(subject, model);
    for (int i = 0; i < race->lane_count; i++) {
        if (!add_lane(subject, race, &race->lanes[i]))
            return false;
    }
    return true;
}

void subject_free(Subject *subject) {
    for (int i = 0; i < subject->search_count; i++)
        search_result_free(&subject->searches[i].result);
}

bool writing_should_stop(Writing *writing) {
    return writing->file.failure != 0 || cancel_requested(writing->cancel);
}

void writing_note_progress(Writing *writing, uint64_t done, uint64_t whole) {
    if (whole > 0)
        atomic_store(&writing->percent, (int)(min_u64(done, whole) * 100 / whole));
}

const SearchResult *writing_result(Writing *writing, int search) {
    SubjectSearch *wanted = &writing->subject.searches[search];
    if (!wanted->has_result) {
        const SearchObserver observer = {.cancel = writing->cancel};
        wanted->result =
            search_run(&wanted->job.config, &wanted->job.start, &wanted->job.goal, &observer);
        wanted->has_result = true;
        if (wanted->shown.steps > 0 && wanted->shown.expanded == wanted->result.counters.expanded)
            wanted->result.counters.seconds = wanted->shown.seconds;
    }
    return wanted->result.status == SEARCH_CANCELLED ? NULL : &wanted->result;
}
