/* tilescope study --accuracy: the verdict on each heuristic, from every board of the space. */
#include "cli/commands/study/study.h"

#include "cli/output/record.h"
#include "tilescope/study/verdict.h"

#include <string.h>

/* A longer name, such as a formula, gets a line of its own. */
enum { NAME_WIDTH = 14 };

static bool should_stop(void *context) {
    (void)context;
    return console_should_stop();
}

_Static_assert((int)MAX_SEARCHES <= (int)AUDIT_MAX_HEURISTICS, "each -a must be audited");

static ExitCode give_up(void) {
    const Text error = text_of("there is not enough memory to check every board");
    return console_should_stop() ? CODE_INTERRUPTED : console_refuse(&error);
}

static void print_heading(const AuditPlan *plan, const Audit *audit) {
    console_print("Each heuristic against the true %s of all %s boards (mean %.2f)\nGoal %s\n",
                  audit->has_unit_costs ? "distance" : "cost", figure_count(audit->boards).text,
                  audit->mean_true_cost, board_text(&plan->goal).text);
    if (!audit->has_unit_costs)
        console_print("Costs %s\n", costs_text(&plan->costs).text);
    console_print("\n  %-*s weight   mean h  mean error  largest step  admissible  consistent\n",
                  NAME_WIDTH, "heuristic");
}

static void print_row(const Audit *audit) {
    const char *name = audit->heuristic->name;
    if (strlen(name) > NAME_WIDTH) {
        console_print("  %s\n", name);
        name = "";
    }
    console_print("  %-*s %6g %8.2f %11.2f %13.2f %11s %11s\n", NAME_WIDTH, name, audit->weight,
                  audit->mean_h, audit->mean_error, audit->largest_step,
                  audit_is_admissible(audit) ? "yes" : "no",
                  audit_is_consistent(audit) ? "yes" : "no");
    if (audit->heuristic->counts_blank)
        console_print("    counts the blank as a tile\n");
}

static void print_overestimate(const char *which, const Audit *audit, const AuditBoard *board) {
    console_print("      %s: %s %s and gets %s\n", which, board_text(&board->board).text,
                  verdict_true_cost(audit, board).text, verdict_figure(board->h).text);
}

static void print_counterexamples(const Audit *audit) {
    if (!audit_is_admissible(audit)) {
        console_print("    too high on %s\n", text_counted(audit->overestimated, "board").text);
        print_overestimate("nearest", audit, &audit->nearest);
        print_overestimate("by most", audit, &audit->worst);
    }
    if (audit->inconsistent_moves > 0) {
        console_print("    falls by more than the move costs on %s\n"
                      "      nearest: %s gets %s, and a move that costs %u later %s gets %s\n",
                      text_counted(audit->inconsistent_moves, "move").text,
                      board_text(&audit->from.board).text, verdict_figure(audit->from.h).text,
                      audit->move_cost, board_text(&audit->to.board).text,
                      verdict_figure(audit->to.h).text);
    } else if (!audit_is_consistent(audit)) {
        console_print("    gives %s at the goal, not 0\n", verdict_figure(audit->goal_h).text);
    }
}

static void print_dominated(const AuditSet *set, int index) {
    bool has_any = false;
    for (int i = 0; i < set->count; i++) {
        const Audit *other = &set->audits[i];
        if (!audit_dominates(set->audits, index, i))
            continue;
        console_print("%s%s", has_any ? ", " : "    dominates ", other->heuristic->name);
        if (other->weight != set->audits[index].weight)
            console_print(" at weight %g", other->weight);
        has_any = true;
    }
    if (has_any)
        console_print("\n");
}

static bool print_miss(const AuditPlan *plan, const Audit *audit, uint64_t effort) {
    if (miss_is_ruled_out(audit))
        return true;
    MissQuestion question = miss_question(audit, &plan->goal, &plan->costs);
    if (effort != NO_EXPANSION_LIMIT)
        question.effort = effort;
    Miss miss;
    if (!miss_find(&miss, &question, (CancelToken){should_stop, NULL}))
        return false;
    console_print("    ");
    if (miss.outcome == MISS_FOUND)
        console_print("from %s, ", board_text(&miss.board).text);
    console_print("%s%s\n", verdict_of_miss(&miss).text,
                  miss_is_without_reopening(&miss) ? " (--duplicates expanded)" : "");
    return true;
}

static ExitCode print_text(const AuditPlan *plan, const AuditSet *set, uint64_t effort) {
    print_heading(plan, &set->audits[0]);
    for (int i = 0; i < set->count; i++) {
        print_row(&set->audits[i]);
        print_dominated(set, i);
        print_counterexamples(&set->audits[i]);
        if (!print_miss(plan, &set->audits[i], effort))
            return give_up();
    }
    return CODE_DONE;
}

static ExitCode print_records(const AuditSet *set, OutputFormat format) {
    RecordWriter writer = {.format = format};
    ExitCode code = CODE_DONE;
    for (int i = 0; i < set->count && code == CODE_DONE; i++) {
        const Record record = record_begin(&writer);
        record_audit(record, set->audits, set->count, i);
        code = record_end(&writer, record);
    }
    return code;
}

/* The heuristics to audit are those that the options name, or else all that work for the goal. */
static AuditPlan plan_of(const Options *options, const Board *goal) {
    AuditPlan plan = {.goal = *goal, .costs = options->costs};
    const bool are_named = options->search_count > 0 || (options->shared.chosen & USES_HEURISTIC);
    for (int i = 0; i < (are_named ? options_search_count(options) : heuristic_count()); i++) {
        SearchConfig config = are_named ? *options_search(options, i) : options->shared.config;
        if (!are_named)
            config.heuristic = heuristic_at(i);
        config.algorithm = config_default().algorithm; /* one that is sure to use a heuristic */
        audit_plan_add(&plan, config_heuristic(&config), config.weight);
    }
    return plan;
}

static bool check_request(const Options *options, const Board *goal, Text *error) {
    const BoardSize size = goal->size;
    for (int i = 0; i < options->search_count; i++) {
        const SearchConfig *config = options_search(options, i);
        if (!config_heuristic(config))
            return text_fail(error, "--accuracy: %s uses no heuristic", config->algorithm->name);
    }
    if (!space_is_enumerable(size)) {
        return text_fail(error, "--accuracy needs a board of at most %d cells; %dx%d has %d",
                         SPACE_MAX_CELLS, size.columns, size.rows, size_cells(size));
    }
    return options_check_goal(options, goal, error);
}

ExitCode study_accuracy_run(const Options *options, const Board *goal) {
    Text error;
    if (!check_request(options, goal, &error))
        return console_refuse(&error);
    const AuditPlan plan = plan_of(options, goal);
    AuditSet *set = audit_set_measure(&plan, (CancelToken){should_stop, NULL});
    if (!set)
        return give_up();
    if (set->failure.text[0] != '\0') {
        error = set->failure;
        audit_set_destroy(set);
        return console_refuse(&error);
    }
    const uint64_t effort = options->shared.config.limits.expansions;
    const ExitCode code = options->format == FORMAT_TEXT ? print_text(&plan, set, effort)
                                                         : print_records(set, options->format);
    audit_set_destroy(set);
    return code;
}
