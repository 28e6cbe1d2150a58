/* tilescope match --expanded N: prints the sets of rules under which the algorithm expands
 * exactly N nodes or, if there are none, those that come nearest. */
#include "cli/commands/match/match.h"

#include "cli/output/report.h"
#include "tilescope/homework/count_match.h"

static void print_near(const Question *question, const char *label, const NearCount *near) {
    if (near->fits.count == 0)
        return;
    Text line = text_of("%s, with %s", figure_count(near->expanded).text,
                        match_options_text(question, near->fits.list[0]).text);
    if (near->fits.count > 1)
        text_append(&line, " (and %s)", text_counted(near->fits.count - 1, "other set").text);
    report_row(label, line.text);
}

static void print_failure(const Question *question, const CountMatch *match) {
    const int undecided = match->past_limit + match->out_of_time;
    console_print("No match: %s does not expand %s under any of the %s of rules%s.\n",
                  config_text(&question->config).text, text_counted(match->wanted, "node").text,
                  text_counted(match->tried - undecided, "set").text,
                  undecided > 0 ? " decided" : "");
    print_near(question, "Next below", &match->below);
    print_near(question, "Next above", &match->above);
    if (undecided == 0 && match->below.fits.count + match->above.fits.count == 0)
        report_row("Nearest",
                   text_of("all expand over %s", figure_count(match->horizon).text).text);
    console_print("Check the goal%s, and that you count nodes expanded rather than generated.\n"
                  "With --trace FILE, match finds the first step where your search differs.\n",
                  config_heuristic(&question->config) ? " and the heuristic" : "");
}

static void print_text(const Question *question, const CountMatch *match) {
    const Text search = config_text(&question->config);
    const Text nodes = text_counted(match->wanted, "node");
    const Text sets = text_counted(match->tried, "set");
    if (match->exact.count > 0) {
        console_print("Match: %s expands %s under %d of %s of rules.\n", search.text, nodes.text,
                      match->exact.count, sets.text);
        match_print_fits(question, &match->exact);
    }
    if (match->with_goal.count > 0) {
        console_print("%s if the goal is counted too: %s expands %s under %d of %s of rules.\n",
                      match->exact.count > 0 ? "\nAlso," : "Match,", search.text,
                      text_counted(match->wanted - 1, "node").text, match->with_goal.count,
                      sets.text);
        match_print_fits(question, &match->with_goal);
    }
    if (match->exact.count + match->with_goal.count == 0)
        print_failure(question, match);
}

static ExitCode print_records(RecordWriter *writer, const Question *question, const Fits *fits,
                              bool counts_goal) {
    ExitCode code = CODE_DONE;
    for (int i = 0; i < fits->count && code == CODE_DONE; i++) {
        const Record record = record_begin(writer);
        match_record_rules(record, question, fits->list[i]);
        record_bool(record, "counts_goal", counts_goal);
        code = record_end(writer, record);
    }
    return code;
}

static void note_undecided(const Question *question, const CountMatch *match) {
    const uint64_t limit = question->config.limits.expansions;
    if (match->past_limit > 0) {
        console_message(
            "note: %s of rules undecided at the limit of %s expansions "
            "(--max-expanded) or of memory",
            text_counted(match->past_limit, "set").text,
            figure_count(limit == NO_EXPANSION_LIMIT ? MATCH_ENDLESS_EXPANSIONS : limit).text);
    }
    if (match->out_of_time > 0 && console_interrupted()) {
        console_message("interrupted with %s of rules undecided",
                        text_counted(match->out_of_time, "set").text);
    } else if (match->out_of_time > 0) {
        console_message("note: %s of rules undecided after %g s; give the rules that you know, "
                        "or raise --max-seconds",
                        text_counted(match->out_of_time, "set").text, question_seconds(question));
    }
}

ExitCode match_count_run(const Options *options, const Question *question) {
    CountMatch match;
    if (!count_match(question, options->expanded, console_cancel_token(), &match))
        return match_refuse_for_memory();
    ExitCode code = match.exact.count + match.with_goal.count > 0 ? CODE_DONE : CODE_NO_SOLUTION;
    if (options->format == FORMAT_TEXT) {
        print_text(question, &match);
    } else {
        RecordWriter writer = {.format = options->format};
        code = code_worst(code, print_records(&writer, question, &match.exact, false));
        code = code_worst(code, print_records(&writer, question, &match.with_goal, true));
    }
    note_undecided(question, &match);
    return code;
}
