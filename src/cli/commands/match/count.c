/* tilescope match with counts: prints the likeliest rules that give them and how far that can be
 * trusted or, if none do, those that come nearest. */
#include "cli/commands/match/match.h"

#include "cli/output/report.h"
#include "tilescope/homework/advice.h"
#include "tilescope/homework/count_match.h"

enum { MOST_EXPLANATIONS = 5 };

static Text fit_text(const Question *question, RuleFit fit) {
    Text text = match_options_text(question, fit.rules);
    if (fit.counting != 0)
        text_append(&text, ", if %s", counting_text(fit.counting).text);
    return text;
}

/* "215 expanded, length 14", or "your counts on 3 boards". */
static Text wanted_text(const CountTable *table) {
    return table->count > 1 ? text_of("your counts on %d boards", table->count)
                            : counts_text(&table->rows[0].counts);
}

static void print_near(const Question *question, const char *label, const NearCount *near) {
    if (near->set_count == 0)
        return;
    Text line = text_of("%s, with %s", figure_count(near->value).text,
                        match_options_text(question, near->rules).text);
    if (near->set_count > 1)
        text_append(&line, " (and %s)", text_counted(near->set_count - 1, "other set").text);
    report_row(label, line.text);
}

static void print_closest(const Question *question, const CountTable *table,
                          const PartialFit *closest) {
    const CountRow *row = &table->rows[closest->row];
    report_row("Closest", text_of("%s, which gives %d of your numbers",
                                  fit_text(question, closest->fit).text, closest->agreed)
                              .text);
    report_row("",
               text_of("On %s you have %s, and it has %s.", board_text(&row->start).text,
                       metric_text(closest->metric, row->counts.values[closest->metric]).text,
                       closest->has_value ? figure_count(closest->value).text : "no such result")
                   .text);
}

static void print_failure(const Question *question, const CountTable *table,
                          const CountMatch *match) {
    const int undecided = match->past_limit + match->out_of_time;
    console_print("No match: %s does not give %s under any of the %s of rules%s.\n",
                  config_text(&question->config).text, wanted_text(table).text,
                  text_counted(match->tried - undecided, "set").text,
                  undecided > 0 ? " decided" : "");
    print_near(question, "Next below", &match->below);
    print_near(question, "Next above", &match->above);
    if (match->closest.agreed > 0)
        print_closest(question, table, &match->closest);
    else if (undecided == 0 && match->horizon > 0 &&
             match->below.set_count + match->above.set_count == 0)
        report_row("Nearest", text_of("all give over %s", figure_count(match->horizon).text).text);
    console_print(
        "That need not be a mistake. Check the goal%s, and what your program counts: --expanded,\n"
        "--popped and --generated all differ. With --trace FILE, match reads your program's "
        "output\n"
        "and finds the first step where your search differs.\n",
        config_heuristic(&question->config) ? " and the heuristic" : "");
}

static void print_rivals(const Question *question, const CountTable *table, const Fits *fits) {
    RuleFit picks[MOST_EXPLANATIONS + 1];
    const int count = fits_pick_distinct(fits, picks, COUNT_OF(picks));
    if (count > 1) {
        const bool is_one =
            table->count == 1 && __builtin_popcount(table->rows[0].counts.given) == 1;
        console_print("\n%s Other explanations fit too:\n",
                      is_one ? "One count is weak evidence." : "These counts do not settle it.");
    }
    for (int i = 1; i < count; i++)
        console_print("  %s\n", i < MOST_EXPLANATIONS ? fit_text(question, picks[i]).text
                                                      : "and more; --json lists every set");
    NextBoard next;
    if (!next_board_find(question, fits, table->rows[0].counts.given, console_cancel_token(),
                         &next))
        return;
    console_print("\nRun your program on %s next, where the rules that fit disagree:\n",
                  board_text(&next.board).text);
    for (int i = 0; i < next.count; i++)
        console_print("  %-18s %s\n", metric_text(next.metric, next.values[i]).text,
                      fit_text(question, next.fits[i]).text);
    console_print("Then give all your boards together with --results FILE.\n");
}

static void print_text(const Question *question, const CountTable *table, const CountMatch *match) {
    if (match->fits.count == 0) {
        print_failure(question, table, match);
        return;
    }
    console_print("Match: %s gives %s under %s of %s of rules.\n",
                  config_text(&question->config).text, wanted_text(table).text,
                  figure_count(match->fits.count).text, text_counted(match->tried, "set").text);
    match_print_fits(question, &match->fits);
    print_rivals(question, table, &match->fits);
}

static ExitCode print_records(OutputFormat format, const Question *question, const Fits *fits) {
    RecordWriter writer = {.format = format};
    ExitCode code = CODE_DONE;
    for (int i = 0; i < fits->count && code == CODE_DONE; i++) {
        const Record record = record_begin(&writer);
        match_record_rules(record, question, fits->list[i].rules);
        record_bool(record, "counts_goal", fits->list[i].counting & COUNTS_GOAL);
        match_record_counting(record, question, fits->list[i]);
        code = record_end(&writer, record);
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

ExitCode match_count_run(const Options *options, const Question *question,
                         const CountTable *table) {
    CountMatch match;
    if (!count_match(question, table->rows, table->count, console_cancel_token(), &match))
        return match_refuse_for_memory();
    ExitCode code = match.fits.count > 0 ? CODE_DONE : CODE_NO_SOLUTION;
    if (options->format == FORMAT_TEXT)
        print_text(question, table, &match);
    else
        code = code_worst(code, print_records(options->format, question, &match.fits));
    note_undecided(question, &match);
    return code;
}
