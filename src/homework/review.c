/* An algorithm that is not given is worked out by following the log with one search after another,
 * the commonest first. A later one is taken only if it does clearly better. */
#include "tilescope/homework/review.h"

#include "homework/audit.h"

#include <math.h>
#include <stdlib.h>

/* ---- Which search it is ---- */

static const char *const usual_algorithms[] = {"astar", "bfs",  "greedy", "dfs",   "ucs", "idastar",
                                               "iddfs", "hill", "rbfs",   "bidir", "dls", "beam"};
static const char *const other_heuristics[] = {"misplaced", "euclidean", "conflict",
                                               "gaschnig",  "nilsson",   "manhattan-cost"};

typedef struct {
    const Transcript *transcript;
    Deadline deadline;
    Question question;
    TraceMatch match;
    TraceMatch scratch;
    bool has_match;
} Guess;

/* The first values that have an h above 0, or NULL. */
static const LoggedCosts *first_with_h(const Transcript *transcript) {
    for (size_t i = 0; i < transcript->count; i++) {
        if (transcript->costs[i].h > 0)
            return &transcript->costs[i];
    }
    return NULL;
}

/* No search could go further than a board that is no move from any before it. */
static bool stops_at_illegal_board(const Transcript *transcript, const Agreement *agreement) {
    return agreement->verdict == VERDICT_DIFFERS &&
           !transcript_has_parent(transcript, agreement->end);
}

static bool is_better_guess(const Guess *guess) {
    const Agreement *other = &guess->scratch.best;
    const Agreement *usual = &guess->match.best;
    return agreement_clearly_beats(other, usual) ||
           (agreement_sound(other) > agreement_sound(usual) &&
            stops_at_illegal_board(guess->transcript, other));
}

static bool try_search(Guess *guess, const Question *question) {
    if (guess->has_match &&
        ((agreement_is_whole(&guess->match.best) && guess->match.best.verdict == VERDICT_SAME) ||
         deadline_is_due(&guess->deadline)))
        return true;
    if (!trace_match(question, guess->transcript, guess->deadline, &guess->scratch))
        return false;
    if (!guess->has_match || is_better_guess(guess)) {
        guess->question = *question;
        guess->match = guess->scratch;
        guess->has_match = true;
    }
    return true;
}

static bool try_other_heuristics(Guess *guess, Question question) {
    for (int i = 0; i < COUNT_OF(other_heuristics) && config_heuristic(&question.config); i++) {
        const Heuristic *heuristic = question.config.heuristic =
            heuristic_named(other_heuristics[i]);
        const bool adds_nothing =
            heuristic->priced_tile_cost && costs_are_unit(&question.config.costs);
        if (!adds_nothing && !heuristic_why_not(heuristic, &question.goal) &&
            !try_search(guess, &question))
            return false;
    }
    return true;
}

/* A log that prints an h is of a search that has one, and its f tells the weight. */
static bool try_algorithms(Guess *guess, Question question, bool is_heuristic_unknown) {
    const LoggedCosts *printed = first_with_h(guess->transcript);
    const double weight = printed ? round((printed->f - printed->g) / printed->h * 100) / 100 : 1;
    if (question.config.weight == 1 && weight > 1.05 && weight <= MAX_WEIGHT)
        question.config.weight = weight;
    if (is_heuristic_unknown)
        question.config.heuristic = config_default().heuristic;
    for (int i = 0; i < COUNT_OF(usual_algorithms); i++) {
        question.config.algorithm = algorithm_named(usual_algorithms[i]);
        if ((!printed || config_heuristic(&question.config)) && !try_search(guess, &question))
            return false;
    }
    for (int i = 0; i < COUNT_OF(usual_algorithms) && is_heuristic_unknown; i++) {
        question.config.algorithm = algorithm_named(usual_algorithms[i]);
        if (!try_other_heuristics(guess, question))
            return false;
    }
    return true;
}

static Text other_search_hint(const SearchConfig *given, const SearchConfig *found) {
    Text hint = text_of("Your whole log is that of another search: %s.", config_text(found).text);
    const Algorithm *meant = given->algorithm;
    const Algorithm *actual = found->algorithm;
    if (meant->ranks_by == RANKS_BY_F && actual->ranks_by == RANKS_BY_H)
        text_append(&hint, " Your queue seems to be ordered by h alone; check that g is added.");
    else if (meant->ranks_by == RANKS_BY_F && actual->ranks_by != RANKS_BY_F &&
             actual->frontier != FRONTIER_STACK)
        text_append(&hint, " Your queue seems to ignore h.");
    else if (meant->frontier != actual->frontier)
        text_append(&hint, " Check which node you take from your frontier.");
    return hint;
}

/* A program that is meant as one search may, by a slip, be exactly another. */
static bool look_for_other_search(Review *review, Guess *guess) {
    if (!try_algorithms(guess, review->question, true))
        return false;
    if (agreement_is_whole(&guess->match.best) &&
        agreement_followed(&guess->match.best) > agreement_followed(&review->match.best) + 2)
        review->difference.hint =
            other_search_hint(&review->question.config, &guess->question.config);
    return true;
}

/* ---- A log that is only a path ---- */

static PathCost cost_of_path(const Review *review) {
    const Transcript *transcript = &review->transcript;
    const Board first = transcript_board(transcript, transcript->echoes);
    const bool is_traced_back = !board_equal(&first, &review->question.start);
    PathCost cost = 0;
    for (size_t i = transcript->echoes + 1; i < transcript->count; i++) {
        const Board from = transcript_board(transcript, is_traced_back ? i : i - 1);
        const int cell = transcript_board(transcript, is_traced_back ? i - 1 : i).blank;
        cost += move_cost(&review->question.config.costs, from.tiles[cell],
                          board_move_towards(&from, cell));
    }
    return cost;
}

static void check_path(Review *review, bool promises_best) {
    const bool counts_moves = costs_are_unit(&review->question.config.costs);
    const PathCost cost = cost_of_path(review);
    PathCost least = 0;
    review->verdict = VERDICT_PATH;
    review->path_words = text_of(
        "Each move is legal, and it reaches the goal in %s",
        text_counted(review->transcript.count - review->transcript.echoes - 1, "move").text);
    if (!question_least_cost(&review->question, &least))
        text_append(&review->path_words, ".");
    else if (cost == least)
        text_append(&review->path_words, ". No path is %s.", counts_moves ? "shorter" : "cheaper");
    else if (counts_moves)
        text_append(&review->path_words, ", but %s are enough.", figure_count(least).text);
    else
        text_append(&review->path_words, ". It costs %s, but %s is enough.",
                    figure_count(cost).text, figure_count(least).text);
    review->is_too_long = promises_best && least > 0 && cost > least;
}

/* The index of the one board that is no move from any before it, in what is otherwise a path to the
 * goal; or 0. */
static size_t gap_in_path(const Review *review) {
    const Transcript *transcript = &review->transcript;
    const Board last = transcript_board(transcript, transcript->count - 1);
    size_t gap = 0;
    for (size_t i = transcript->echoes + 1; i < transcript->count; i++) {
        if (transcript_continues(transcript, i))
            continue;
        if (gap > 0)
            return 0;
        gap = i;
    }
    if (transcript_has_parent(transcript, gap))
        return 0;
    return board_equal(&last, &review->question.goal) && transcript->count > 3 ? gap : 0;
}

static bool judge_as_path(Review *review, Unknowns unknowns) {
    const bool is_followed = agreement_is_whole(&review->match.best);
    if (review->is_path && !is_followed) {
        check_path(review, !unknowns.algorithm && config_finds_cheapest(&review->question.config));
        return true;
    }
    const size_t gap = is_followed ? 0 : gap_in_path(review);
    if (gap > 0) {
        review->verdict = VERDICT_BROKEN_PATH;
        review->path_words =
            text_of("No single move leads from the board on line %d to that on line %d.",
                    review->transcript.lines[gap - 1], review->transcript.lines[gap]);
    }
    return gap > 0;
}

/* ---- The verdict ---- */

/* A counted blank goes wrong where the same rules without it part from the log. */
static bool find_difference(Review *review, CancelToken cancel) {
    const Question *question = &review->question;
    Combination rules = review->match.fits.list[0].rules;
    Agreement agreement = review->match.best;
    const bool blames_blank = rules.values[RULE_BLANK] && !question->config.counts_blank &&
                              agreement_is_whole(&agreement);
    if (blames_blank) {
        rules.values[RULE_BLANK] = false;
        review->verdict = VERDICT_OVERESTIMATES;
        if (!trace_follow(question, &review->transcript, rules, cancel, &agreement, NULL))
            return false;
    } else if (agreement.wrong.letter) {
        review->verdict = VERDICT_WRONG_VALUE;
    }
    review->has_difference = agreement.wrong.letter || (agreement.verdict != VERDICT_SAME &&
                                                        agreement.verdict != VERDICT_UNDECIDED);
    if (review->has_difference &&
        !difference_explain(question, &review->transcript, rules, &agreement, &review->difference))
        return false;
    if (blames_blank && agreement.wrong.letter != 'h')
        review->difference.hint = text_of("With the blank counted as a tile, your board does come "
                                          "first. Skip tile 0 in your heuristic.");
    return true;
}

static bool examine(Review *review, Guess *guess, Unknowns unknowns) {
    const Transcript *transcript = &review->transcript;
    const Question asked = review->question;
    review->search_end = transcript_search_end(transcript, &asked.start, &asked.goal);
    review->is_path = review->search_end == transcript->echoes;
    /* Some search or other expands just the boards of any short path, which proves nothing. */
    bool guesses = unknowns.algorithm && !review->is_path;
    if (guesses && !try_algorithms(guess, asked, unknowns.heuristic))
        return false;
    /* A queue that is the wrong way round dives much as depth-first search does. */
    if (guesses && !agreement_is_whole(&guess->match.best) &&
        audit_log(&asked, &asked.config, transcript).takes_worst)
        guesses = guess->has_match = false;
    if (!guesses && !try_search(guess, &asked))
        return false;
    review->question = guess->question;
    review->match = guess->match;
    review->verdict = review->match.best.verdict;
    const Agreement *best = &review->match.best;
    if (best->verdict == VERDICT_SAME || review->search_end < best->end)
        review->search_end = best->verdict == VERDICT_SAME ? best->end : transcript->count;
    Agreement again;
    if (!trace_follow(&review->question, transcript, review->match.fits.list[0].rules,
                      guess->deadline.cancel, &again, review->steps))
        return false;
    if (judge_as_path(review, unknowns))
        return true;
    if (!find_difference(review, guess->deadline.cancel))
        return false;
    return unknowns.algorithm || review->verdict != VERDICT_DIFFERS ||
           look_for_other_search(review, guess);
}

Review *review_create(const Question *question, Unknowns unknowns, const Transcript *transcript,
                      CancelToken cancel) {
    Review *review = calloc(1, sizeof *review);
    if (!review)
        return NULL;
    review->transcript = *transcript;
    review->question = *question;
    review->steps = calloc(transcript->count, sizeof *review->steps);
    Guess guess = {.transcript = &review->transcript, .deadline = deadline_for(question, cancel)};
    if (review->steps && examine(review, &guess, unknowns))
        return review;
    review_destroy(review);
    return NULL;
}

void review_destroy(Review *review) {
    if (!review)
        return;
    free(review->steps);
    free(review);
}

SearchConfig review_config(const Review *review) {
    return combination_config(review->match.fits.list[0].rules, &review->question.config);
}

size_t review_board_count(const Review *review) {
    return review->search_end - review->match.best.first;
}

bool review_passes(const Review *review) {
    return review->verdict == VERDICT_SAME || review->verdict == VERDICT_STOPS_EARLY ||
           (review->verdict == VERDICT_PATH && !review->is_too_long);
}
