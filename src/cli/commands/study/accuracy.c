/* tilescope study --accuracy: each heuristic against the true distance of every board. */
#include "cli/commands/study/study.h"

#include "cli/output/record.h"
#include "tilescope/study/audit.h"

static bool should_stop(void *context) {
    (void)context;
    return console_should_stop();
}

static void print_heading(const Audit *audit, const Board *goal) {
    console_print("Each heuristic against the true distance of all %s boards (mean %.2f)\n"
                  "Goal %s\n\n"
                  "  heuristic  weight  mean h  mean error  largest step  admissible  consistent\n",
                  figure_count(audit->boards).text, audit->mean_distance, board_text(goal).text);
}

static void print_row(const Audit *audit) {
    console_print("  %-10s %6g %7.2f %11.2f %13.2f %11s %11s\n", audit->heuristic->name,
                  audit->weight, audit->mean_h, audit->mean_error, audit->largest_step,
                  audit_is_admissible(audit) ? "yes" : "no",
                  audit_is_consistent(audit) ? "yes" : "no");
    if (!audit_is_admissible(audit)) {
        console_print(
            "    too high on %s; %s needs %s and gets %s\n",
            text_counted(audit->overestimated, "board").text, board_text(&audit->worst).text,
            text_counted(audit->worst_distance, "move").text, figure_cost(audit->worst_h).text);
    }
}

static ExitCode print_record(RecordWriter *writer, const Audit *audit) {
    const Record record = record_begin(writer);
    record_audit(record, audit);
    return record_end(writer, record);
}

static bool names_heuristics(const Options *options) {
    return options->search_count > 0 || (options->shared.chosen & USES_HEURISTIC);
}

/* The heuristics to audit are those that the options name, or else all. */
static SearchConfig config_to_audit(const Options *options, int index) {
    if (names_heuristics(options))
        return *options_search(options, index);
    SearchConfig config = options->shared.config;
    config.heuristic = heuristic_at(index);
    return config;
}

static ExitCode audit_each(const Options *options, const Distances *from_goal) {
    const int count = names_heuristics(options) ? options_search_count(options) : heuristic_count();
    RecordWriter writer = {.format = options->format};
    ExitCode code = CODE_DONE;
    for (int i = 0; i < count && code == CODE_DONE; i++) {
        const SearchConfig config = config_to_audit(options, i);
        if (heuristic_why_not(config.heuristic, &from_goal->origin))
            continue;
        Audit audit;
        if (!audit_measure(&audit, from_goal, config.heuristic, config.weight,
                           (CancelToken){should_stop, NULL})) {
            if (!console_should_stop())
                console_message("there is not enough memory to check %s", config.heuristic->name);
            return CODE_BAD_INPUT;
        }
        if (options->format != FORMAT_TEXT) {
            code = print_record(&writer, &audit);
            continue;
        }
        if (i == 0)
            print_heading(&audit, &from_goal->origin);
        print_row(&audit);
    }
    return code;
}

static bool check_request(const Options *options, BoardSize size, Text *error) {
    for (int i = 0; i < options->search_count; i++) {
        const SearchConfig *config = options_search(options, i);
        if (!config_heuristic(config))
            return text_fail(error, "--accuracy: %s uses no heuristic", config->algorithm->name);
    }
    return space_is_enumerable(size) ||
           text_fail(error, "--accuracy needs a board of at most %d cells; %dx%d has %d",
                     SPACE_MAX_CELLS, size.columns, size.rows, size_cells(size));
}

ExitCode study_accuracy_run(const Options *options, const Board *goal) {
    Text error = text_of("there is not enough memory to list the boards");
    Distances from_goal;
    if (!check_request(options, goal->size, &error) ||
        !distances_measure_until(&from_goal, goal, (CancelToken){should_stop, NULL}))
        return console_interrupted() ? CODE_INTERRUPTED : console_refuse(&error);
    const ExitCode code = audit_each(options, &from_goal);
    distances_free(&from_goal);
    return code;
}
