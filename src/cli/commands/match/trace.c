/* tilescope match --trace FILE: reads the output of a student's program, prints the rules that
 * follow it longest, and explains the first step that differs. */
#include "cli/commands/match/match.h"

#include "cli/input.h"
#include "cli/output/report.h"
#include "tilescope/homework/review.h"

static const struct {
    const char *name;
    const char *opening;
} verdicts[] = {
    [VERDICT_UNDECIDED] = {"undecided", "Undecided"},
    [VERDICT_RUNS_ON] = {"runs_on", "Your trace runs on"},
    [VERDICT_DIFFERS] = {"differs", "No match"},
    [VERDICT_STOPS_EARLY] = {"stops_early", "Match so far"},
    [VERDICT_SAME] = {"same", "Match"},
    [VERDICT_WRONG_VALUE] = {"wrong_value", "A wrong value"},
    [VERDICT_OVERESTIMATES] = {"overestimates", "Match, with a mistake"},
    [VERDICT_PATH] = {"path", NULL},
    [VERDICT_BROKEN_PATH] = {"broken_path", NULL},
};

/* ---- For people ---- */

static void print_difference(const Review *review) {
    const Difference *difference = &review->difference;
    console_print("\n%s step %s",
                  difference->has_theirs ? "The first difference is in" : "Next comes",
                  figure_count(difference->step).text);
    if (difference->has_theirs)
        console_print(", on line %d", review->transcript.lines[difference->at]);
    Combination rules = review->match.fits.list[0].rules;
    if (review->verdict == VERDICT_OVERESTIMATES)
        rules.values[RULE_BLANK] = false;
    console_print(". With %s:\n", match_options_text(&review->question, rules).text);
    report_row("We expand", difference->has_ours ? board_text(&difference->ours).text : "nothing");
    report_row("", difference->why_ours.text);
    report_row("You expand",
               difference->has_theirs ? board_text(&difference->theirs).text : "nothing");
    report_row("", difference->why_not_theirs.text);
    if (difference->hint.text[0])
        report_row("Look at", difference->hint.text);
}

static void print_reading(const Review *review) {
    const Agreement *best = &review->match.best;
    if (best->lacks_start)
        console_print("Your trace leaves out the start, so its first board is step 2.\n");
    if (best->unexpanded > 0)
        console_print("Your trace lists the nodes popped: %s of those followed are not expanded.\n",
                      figure_count(best->unexpanded).text);
    if (best->lists_goal)
        console_print("Your trace lists the goal, which is found but not counted as expanded.\n");
    if (review->search_end < review->transcript.count)
        console_print("From line %d on, your trace prints its solution.\n",
                      review->transcript.lines[review->search_end]);
    if (review->is_path)
        console_print(
            "Its boards are also just a path to the goal, so it may be no log of expansions.\n");
}

static void print_text(const Review *review, bool is_guessed) {
    const TraceMatch *match = &review->match;
    if (!verdicts[review->verdict].opening) {
        console_print("Your trace is only a path, and not the boards that were expanded.\n%s\n"
                      "To have the search checked, print each board as it leaves the frontier.\n",
                      review->path_words.text);
        return;
    }
    if (review->verdict == VERDICT_STOPS_EARLY && review_board_count(review) == 1) {
        console_print(
            "Your trace has only one board, which says little about the search. If it prints its\n"
            "solution as moves, tilescope check BOARD --moves FILE checks those.\n");
    }
    if (agreement_followed(&match->best) > 0) {
        console_print("%s: %s follows %s of your %s under %s of %s of rules.\n",
                      verdicts[review->verdict].opening, config_text(&review->question.config).text,
                      figure_count(agreement_followed(&match->best)).text,
                      text_counted(review_board_count(review), "board").text,
                      figure_count(match->fits.count).text, text_counted(match->tried, "set").text);
        if (agreement_is_whole(&match->best))
            match_print_fits(&review->question, &match->fits);
        if (is_guessed)
            console_print("The algorithm was worked out from your trace; if you meant another, "
                          "give it with -a.\n");
        print_reading(review);
    } else if (review->verdict != VERDICT_UNDECIDED) {
        console_print(
            "No match: your first board is not the start, nor what any rules expand after it.\n");
    }
    if (review->has_difference)
        print_difference(review);
}

/* ---- For programs ---- */

static void record_side(Record record, const char *key, const Board *board) {
    record_string(record, key, board ? board_text(board).text : NULL);
}

/* The difference is worked out for the first set of rules alone. */
static void record_fit(Record record, const Review *review, int index) {
    const Difference *difference = &review->difference;
    const SearchConfig *config = &review->question.config;
    const RuleFit fit = review->match.fits.list[index];
    const bool is_known = index == 0 && review->has_difference;
    match_record_rules(record, &review->question, fit.rules);
    record_bool(record, "counts_goal", fit.counting & COUNTS_GOAL);
    record_string(record, "verdict", verdicts[review->verdict].name);
    record_count(record, "followed", agreement_followed(&review->match.best));
    if (review->has_difference)
        record_count(record, "step", difference->step);
    else
        record_null(record, "step");
    record_side(record, "ours", is_known && difference->has_ours ? &difference->ours : NULL);
    record_side(record, "yours", is_known && difference->has_theirs ? &difference->theirs : NULL);
    record_string(record, "why_ours", is_known ? difference->why_ours.text : NULL);
    record_string(record, "why_not_yours", is_known ? difference->why_not_theirs.text : NULL);
    match_record_counting(record, &review->question, fit);
    record_string(record, "algorithm", config->algorithm->name);
    record_string(record, "heuristic", config_heuristic(config) ? config->heuristic->name : NULL);
    if (review->has_difference && difference->has_theirs)
        record_count(record, "line", (uint64_t)review->transcript.lines[difference->at]);
    else
        record_null(record, "line");
    const char *hint = is_known ? difference->hint.text : review->path_words.text;
    record_string(record, "hint", hint[0] ? hint : NULL);
}

static ExitCode print_records(const Review *review, OutputFormat format) {
    RecordWriter writer = {.format = format};
    ExitCode code = CODE_DONE;
    const int count = verdicts[review->verdict].opening ? review->match.fits.count : 1;
    for (int i = 0; i < count && code == CODE_DONE; i++) {
        const Record record = record_begin(&writer);
        record_fit(record, review, i);
        code = record_end(&writer, record);
    }
    return code;
}

/* ---- The command ---- */

static bool read_transcript(const Options *options, BoardSize size, Transcript *transcript,
                            Text *error) {
    Input input;
    if (!input_open(&input, options->trace, error))
        return false;
    TranscriptError fault;
    const bool is_read = size_is_chosen(size)
                             ? transcript_read(transcript, input.text, input.length, size, &fault)
                             : transcript_read_any_size(transcript, input.text, input.length,
                                                        options_deal_size(options), &fault);
    if (!is_read)
        *error = text_of("--trace: %s", input_complaint(&input, fault.line, &fault.problem).text);
    input_close(&input);
    return is_read;
}

static void take_goal_of_trace(const Options *options, const Transcript *transcript,
                               Question *question) {
    Board goal;
    if (!transcript_find_goal(transcript, &question->start, &goal) ||
        board_equal(&goal, &question->goal))
        return;
    const Board usual = goal_pattern(GOAL_LAST, goal.size);
    if (!options->goal_is_chosen && board_equal(&question->goal, &usual)) {
        question->goal = goal;
        console_message("note: the goal is taken from your trace: %s", board_text(&goal).text);
    } else if (transcript->has_goal) {
        console_message("note: your trace names the goal %s; give it with --goal, if it is meant",
                        board_text(&goal).text);
    }
}

/* Without an INPUT, the trace begins with the start. */
static bool read_puzzle(const Options *options, Question *question, Transcript *transcript,
                        Text *error) {
    Puzzle puzzle;
    const bool has_board = options->input_count > 0;
    if (has_board && !puzzles_read_only(options, "match", &puzzle, error))
        return false;
    if (!read_transcript(options, has_board ? puzzle.start.size : options->size, transcript, error))
        return false;
    question->start = has_board ? puzzle.start : transcript_start(transcript);
    if (has_board)
        question->goal = puzzle.goal;
    if (has_board || goal_resolve(&options->goal, &question->start, &question->goal, error)) {
        take_goal_of_trace(options, transcript, question);
        if (options_check_goal(options, &question->goal, error))
            return true;
    }
    transcript_free(transcript);
    return false;
}

ExitCode match_trace_run(const Options *options, Question question) {
    Transcript transcript;
    Text error;
    if (!read_puzzle(options, &question, &transcript, &error))
        return console_refuse(&error);
    match_note_if_unsolvable(&question.start, &question.goal);
    const bool is_guessed = options->search_count == 0;
    const Unknowns unknowns = {is_guessed, is_guessed && question.config.heuristic ==
                                                             config_default().heuristic};
    Review *review = review_create(&question, unknowns, &transcript, console_cancel_token());
    if (!review) {
        transcript_free(&transcript);
        return match_refuse_for_memory();
    }
    ExitCode code = review_passes(review) ? CODE_DONE : CODE_NO_SOLUTION;
    if (options->format == FORMAT_TEXT)
        print_text(review, is_guessed);
    else
        code = code_worst(code, print_records(review, options->format));
    if (review->match.undecided > 0) {
        console_message("note: %s of rules undecided at a limit; give the rules that you know, or "
                        "raise --max-seconds",
                        text_counted(review->match.undecided, "set").text);
    }
    review_destroy(review);
    transcript_free(&transcript);
    return code;
}
