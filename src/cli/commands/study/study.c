/* tilescope study: cost against solution length, over many boards. */
#include "cli/commands/study/study.h"

#include "tilescope/base/platform.h"
#include "tilescope/study/study.h"

#include <stdlib.h>

enum { BAR_WIDTH = 16 };

/* A study that is over at once gets no bar, which would only flicker. */
static const double SECONDS_BEFORE_BAR = 0.3;
static const double SECONDS_BETWEEN_BARS = 0.1;

typedef struct {
    const StudyTable *table;
    bool wants_bar;
    bool has_bar;
    double next_bar_at;
} StudyBar;

static void draw_bar(const StudyTable *table) {
    const StudyRow *row = &table->rows[table->rows_done];
    const int filled = (int)(study_table_progress(table) * BAR_WIDTH);
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < filled ? '#' : '-';
    const Text stage = row->is_dealt
                           ? text_of("board %u of %u", table->boards_done + 1, row->boards)
                           : text_of("dealing");
    console_status("\r[%s] length %u, %s\033[K", bar, row->length, stage.text);
}

static bool redraw_and_ask_to_stop(void *context) {
    StudyBar *bar = context;
    if (bar->wants_bar && platform_seconds() >= bar->next_bar_at) {
        draw_bar(bar->table);
        bar->has_bar = true;
        bar->next_bar_at = platform_seconds() + SECONDS_BETWEEN_BARS;
    }
    return console_should_stop();
}

/* Without -a, a --heuristic takes the place of the usual two. */
static StudyPlan plan_of(const Options *options, const Board *goal) {
    StudyPlan plan = {.goal = *goal, .sampling = options->sampling};
    for (int i = 0; i < options->search_count; i++)
        study_plan_add(&plan, options_search(options, i));
    if (options->search_count > 0)
        return plan;
    const SearchConfig *shared = &options->shared.config;
    const bool has_heuristic = (options->shared.chosen & USES_HEURISTIC) != 0;
    for (int i = 0; i < STUDY_USUAL_SEARCHES - (has_heuristic ? 1 : 0); i++) {
        SearchConfig config = study_usual_search(i, shared);
        if (has_heuristic)
            config.heuristic = shared->heuristic;
        study_plan_add(&plan, &config);
    }
    return plan;
}

static void note_missing_lengths(const StudyPlan *plan, const StudyTable *table) {
    const Lengths lengths = plan->sampling.lengths;
    const uint32_t next = table->rows[table->row_count - 1].length + lengths.step;
    if (next <= lengths.last)
        console_message("note: no board is %u or more moves from this goal", next);
}

static ExitCode run_and_print(const StudyPlan *plan, StudyTable *table, OutputFormat format) {
    StudyBar bar = {.table = table,
                    .wants_bar = console_can_redraw(),
                    .next_bar_at = platform_seconds() + SECONDS_BEFORE_BAR};
    Text error;
    const StudyEnding ending =
        study_run(plan, table, (CancelToken){redraw_and_ask_to_stop, &bar}, &error);
    if (bar.has_bar)
        console_status("\r\033[K");
    if (ending == STUDY_FAILED)
        return console_refuse(&error);
    const ExitCode printing = study_print_table(plan, table, format);
    note_missing_lengths(plan, table);
    const bool has_gaps = study_table_has(table, plan->search_count, CELL_LIMIT) ||
                          study_table_has(table, plan->search_count, CELL_STUCK) ||
                          study_table_has(table, plan->search_count, CELL_NO_BOARDS);
    return code_worst(printing, has_gaps ? CODE_NO_SOLUTION : CODE_DONE);
}

ExitCode study_command_run(const Options *options) {
    const Board goal = goal_for_size(&options->goal, options_deal_size(options));
    if (options->wants_accuracy)
        return study_accuracy_run(options, &goal);
    Text error;
    if (!options_check_goal(options, &goal, &error))
        return console_refuse(&error);
    StudyTable *table = malloc(sizeof *table);
    if (!table) {
        console_message("there is not enough memory for the table");
        return CODE_BAD_INPUT;
    }
    const StudyPlan plan = plan_of(options, &goal);
    const ExitCode code = run_and_print(&plan, table, options->format);
    free(table);
    return code;
}
