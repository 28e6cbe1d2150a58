/* tilescope match --trace FILE: reads the boards that a student's program expanded, prints the
 * sets of rules that follow them longest, and explains the first step that differs. */
#include "cli/commands/match/match.h"

#include "cli/input.h"
#include "cli/output/report.h"
#include "tilescope/homework/trace_match.h"

typedef struct {
    const Question *question;
    Transcript transcript;
    TraceMatch match;
    bool has_difference;
    Difference difference;
} TraceReport;

static bool read_transcript(const char *argument, BoardSize size, Transcript *transcript,
                            Text *error) {
    Input input;
    if (!input_open(&input, argument, error))
        return false;
    TranscriptError fault;
    const bool is_read = transcript_read(transcript, input.text, input.length, size, &fault);
    if (!is_read)
        *error = text_of("--trace: %s", input_complaint(&input, fault.line, &fault.problem).text);
    input_close(&input);
    return is_read;
}

static int line_of_difference(const TraceReport *report) {
    return report->transcript.lines[report->match.best.followed];
}

/* ---- For people ---- */

static void print_headline(const TraceReport *report) {
    static const char *const openings[] = {
        [VERDICT_UNDECIDED] = "Undecided", [VERDICT_RUNS_ON] = "Your trace runs on",
        [VERDICT_DIFFERS] = "No match",    [VERDICT_STOPS_EARLY] = "Match so far",
        [VERDICT_SAME] = "Match",
    };
    const TraceMatch *match = &report->match;
    console_print("%s: %s follows %s of your %s under %d of %s of rules.\n",
                  openings[match->best.verdict], config_text(&report->question->config).text,
                  figure_count(match->best.followed).text,
                  text_counted(report->transcript.count, "board").text, match->fits.count,
                  text_counted(match->tried, "set").text);
}

static void print_difference(const TraceReport *report) {
    const Difference *difference = &report->difference;
    console_print("\n%s step %s",
                  difference->has_theirs ? "The first difference is in" : "Next comes",
                  figure_count(difference->step).text);
    if (difference->has_theirs)
        console_print(", on line %d", line_of_difference(report));
    console_print(". With %s:\n",
                  match_options_text(report->question, report->match.fits.list[0].rules).text);
    report_row("We expand", difference->has_ours ? board_text(&difference->ours).text : "nothing");
    report_row("", difference->why_ours.text);
    report_row("You expand",
               difference->has_theirs ? board_text(&difference->theirs).text : "nothing");
    report_row("", difference->why_not_theirs.text);
}

static void print_text(const TraceReport *report) {
    const TraceMatch *match = &report->match;
    if (match->best.followed > 0) {
        print_headline(report);
        match_print_fits(report->question, &match->fits);
    } else if (match->best.verdict != VERDICT_UNDECIDED) {
        console_print("No match: your first board is not the start, nor what any rules expand "
                      "after it.\n");
    }
    if (match->lacks_start && match->best.followed > 0)
        console_print("Your trace leaves out the start, so its first board is step 2.\n");
    if (match->best.lists_goal)
        console_print("Your trace lists the goal, which is found but not counted as expanded.\n");
    if (report->has_difference)
        print_difference(report);
}

/* ---- For programs ---- */

static void record_side(Record record, const char *key, const Board *board) {
    record_string(record, key, board ? board_text(board).text : NULL);
}

/* The difference is worked out for the first set of rules alone. */
static void record_difference(Record record, const TraceReport *report, bool is_first) {
    const Difference *difference = &report->difference;
    const bool is_known = is_first && report->has_difference;
    record_side(record, "ours", is_known && difference->has_ours ? &difference->ours : NULL);
    record_side(record, "yours", is_known && difference->has_theirs ? &difference->theirs : NULL);
    record_string(record, "why_ours", is_known ? difference->why_ours.text : NULL);
    record_string(record, "why_not_yours", is_known ? difference->why_not_theirs.text : NULL);
}

static ExitCode print_records(const TraceReport *report, OutputFormat format) {
    static const char *const verdicts[] = {
        [VERDICT_UNDECIDED] = "undecided", [VERDICT_RUNS_ON] = "runs_on",
        [VERDICT_DIFFERS] = "differs",     [VERDICT_STOPS_EARLY] = "stops_early",
        [VERDICT_SAME] = "same",
    };
    const TraceMatch *match = &report->match;
    RecordWriter writer = {.format = format};
    ExitCode code = CODE_DONE;
    for (int i = 0; i < match->fits.count && code == CODE_DONE; i++) {
        const Record record = record_begin(&writer);
        match_record_rules(record, report->question, match->fits.list[i].rules);
        record_bool(record, "counts_goal", match->best.lists_goal);
        record_string(record, "verdict", verdicts[match->best.verdict]);
        record_count(record, "followed", match->best.followed);
        if (report->has_difference)
            record_count(record, "step", report->difference.step);
        else
            record_null(record, "step");
        record_difference(record, report, i == 0);
        match_record_counting(record, report->question, match->fits.list[i]);
        code = record_end(&writer, record);
    }
    return code;
}

/* ---- The command ---- */

/* A start that comes twice is an echo of the input, unless the search itself expands it again. */
static bool match_past_echoes(TraceReport *report) {
    Transcript *transcript = &report->transcript;
    const CancelToken cancel = console_cancel_token();
    if (!trace_match(report->question, transcript, cancel, &report->match))
        return false;
    if (transcript->echoes == 0 || report->match.best.followed > transcript->echoes)
        return true;
    transcript_drop_echoes(transcript);
    return trace_match(report->question, transcript, cancel, &report->match);
}

static bool compare_with_trace(TraceReport *report) {
    if (!match_past_echoes(report))
        return false;
    const TraceVerdict verdict = report->match.best.verdict;
    report->has_difference = verdict != VERDICT_SAME && verdict != VERDICT_UNDECIDED;
    return !report->has_difference || difference_explain(report->question, &report->transcript,
                                                         &report->match, &report->difference);
}

static ExitCode print_report(const TraceReport *report, OutputFormat format) {
    ExitCode code =
        report->match.best.verdict >= VERDICT_STOPS_EARLY ? CODE_DONE : CODE_NO_SOLUTION;
    if (format == FORMAT_TEXT)
        print_text(report);
    else
        code = code_worst(code, print_records(report, format));
    if (report->match.undecided > 0) {
        console_message("note: %s of rules undecided at a limit; give the rules that you know, or "
                        "raise --max-seconds",
                        text_counted(report->match.undecided, "set").text);
    }
    return code;
}

ExitCode match_trace_run(const Options *options, const Question *question) {
    TraceReport report = {.question = question};
    Text error;
    if (!read_transcript(options->trace, question->start.size, &report.transcript, &error))
        return console_refuse(&error);
    if (report.transcript.has_goal && !board_equal(&report.transcript.goal, &question->goal)) {
        console_message("note: your trace names the goal %s; give it with --goal, if it is meant",
                        board_text(&report.transcript.goal).text);
    }
    const ExitCode code = compare_with_trace(&report) ? print_report(&report, options->format)
                                                      : match_refuse_for_memory();
    transcript_free(&report.transcript);
    return code;
}
