/* Runs a study. For each solution length, shortest first, it draws a sample of boards, runs
 * every search on each, and adds the results to that length's row of the table. */
#include "tilescope/study/study.h"

#include "study/sample.h"
#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"

#include <math.h>

typedef struct {
    const StudyPlan *plan;
    StudyTable *table;
    Sampler sampler;
    CancelToken cancel;
} Study;

/* As search_run, but without the time that the thread spent waiting for a core: on a busy machine,
 * one such wait would outweigh a whole row of quick searches. */
static SearchResult run_timed(const SearchConfig *config, const Board *start, const Board *goal,
                              const SearchObserver *observer) {
    Search *search = search_create(config, start, goal, observer);
    if (!search)
        return search_result_without_memory();
    const double began = platform_thread_seconds();
    search_advance(search, SEARCH_TO_THE_END);
    const double computing = platform_thread_seconds() - began;
    SearchResult result = search_take_result(search);
    result.counters.seconds = fmin(result.counters.seconds, computing);
    search_destroy(search);
    return result;
}

/* With one seed for all, every board would get the same random moves, and a share of boards solved
 * would say as much of that seed as of the algorithm. */
static uint64_t seed_of_board(const Study *study, const StudyRow *row) {
    const uint64_t place = (uint64_t)row->length << 32 | study->table->boards_done;
    return mix_bits(mix_bits(study->plan->sampling.seed) + place);
}

/* This and the next two return false if they are interrupted. */
static bool search_board(const Study *study, StudyRow *row, int search, const Board *board) {
    const CancelToken cancel = study->cancel;
    if (cancel_requested(cancel))
        return false;
    const SearchObserver observer = {.cancel = cancel};
    SearchConfig config = study->plan->searches[search];
    config.seed = seed_of_board(study, row);
    SearchResult result = run_timed(&config, board, &study->plan->goal, &observer);
    if (result.status != SEARCH_CANCELLED)
        study_cell_add(&row->cells[search], &result, row->length);
    search_result_free(&result);
    return result.status != SEARCH_CANCELLED;
}

/* Goes board by board, so that in an unfinished row all searches have had the same boards. */
static bool search_boards(const Study *study, StudyRow *row) {
    for (uint32_t *done = &study->table->boards_done; *done < row->boards; (*done)++) {
        for (int search = 0; search < study->plan->search_count; search++) {
            if (!row->cells[search].is_skipped &&
                !search_board(study, row, search, &study->sampler.boards[*done]))
                return false;
        }
    }
    return true;
}

static bool fill_row(Study *study, StudyRow *row) {
    if (!sampler_deal(&study->sampler, row->length, study->cancel))
        return false;
    row->is_dealt = true;
    row->boards = study->sampler.count;
    return search_boards(study, row);
}

/* A search that hit its limit on every board would only spend that much again on longer ones. A row
 * that is short of boards is too little to go by. */
static void skip_searches_at_their_limit(const StudyPlan *plan, const StudyRow *done,
                                         StudyRow *next) {
    for (int search = 0; search < plan->search_count; search++) {
        const StudyCell *cell = &done->cells[search];
        next->cells[search].is_skipped = cell->is_skipped || cell->limited == plan->sampling.boards;
    }
}

static StudyEnding fill_table(Study *study) {
    StudyTable *table = study->table;
    while (table->rows_done < table->row_count) {
        StudyRow *row = &table->rows[table->rows_done];
        if (table->rows_done > 0)
            skip_searches_at_their_limit(study->plan, row - 1, row);
        if (!fill_row(study, row))
            return STUDY_INTERRUPTED;
        table->rows_done++;
        table->boards_done = 0;
    }
    return STUDY_FINISHED;
}

StudyEnding study_run(const StudyPlan *plan, StudyTable *table, CancelToken cancel, Text *error) {
    Study study = {.plan = plan, .table = table, .cancel = cancel};
    const Lengths lengths = plan->sampling.lengths;
    const bool is_open = sampler_open(&study.sampler, &plan->goal, &plan->sampling, cancel);
    const uint32_t longest = sampler_longest(&study.sampler);
    study_table_reset(table, lengths, longest);
    StudyEnding ending = STUDY_FAILED;
    if (!is_open && cancel_requested(cancel)) {
        ending = STUDY_INTERRUPTED;
    } else if (!is_open) {
        text_fail(error, "there is not enough memory to deal the boards");
    } else if (table->row_count == 0) {
        text_fail(error, "no %dx%d board is %u moves from this goal; the farthest is %u",
                  plan->goal.size.columns, plan->goal.size.rows, lengths.first, longest);
    } else {
        ending = fill_table(&study);
    }
    sampler_close(&study.sampler);
    return ending;
}
