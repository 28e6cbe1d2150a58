/* Runs the search under each combination of rules beside a transcript, until the two part.
 *
 * A transcript is read in two ways: as the nodes expanded, and as the nodes popped, which include
 * those that are skipped or lie at a depth limit. A program also meets replaced nodes and children
 * over the bound at moments when the engine tells nothing, so in the second reading those are
 * remembered, and each may turn up once at any later place. */
#include "tilescope/homework/trace_match.h"

#include <math.h>
#include <stdlib.h>

enum {
    EVENTS_UNEXPANDED = EVENT_SKIPPED | EVENT_AT_LIMIT | EVENT_SUPERSEDED | EVENT_OVER_BOUND,
    /* Among thousands of sets of rules, some follow a few boards more by chance. */
    CLEAR_LEAD = 4,
};

/* Programs print a value to one decimal or more. */
static const double ROUNDING = 0.0501;

typedef struct {
    const Transcript *transcript;
    Trials trials;
    Deadline deadline;
    size_t path_at;
    uint32_t *steps;
    bool lacks_memory;

    /* Of the run in progress. */
    Agreement agreement;
    bool reads_popped;
    bool has_parted;
    bool has_met_unexpanded;
    uint64_t *due; /* the states that may turn up later */
    size_t due_count, due_capacity;
} Follower;

/* ---- One board ---- */

static bool is_next(const Follower *follower, const uint64_t *state) {
    const Transcript *transcript = follower->transcript;
    return follower->agreement.end < transcript->count &&
           state_equal(transcript->shape, transcript_state(transcript, follower->agreement.end),
                       state);
}

static void take_next(Follower *follower) {
    if (follower->steps)
        follower->steps[follower->agreement.end] = (uint32_t)follower->agreement.next_step;
    follower->agreement.end++;
}

static void check_value(Agreement *agreement, char letter, double theirs, double ours) {
    if (!agreement->wrong.letter && fabs(theirs - ours) > ROUNDING)
        agreement->wrong = (WrongValue){letter, agreement->end, agreement->next_step, theirs, ours};
}

/* Only the values that mean something to the algorithm are checked. */
static void check_values(Follower *follower, const NodeView *node) {
    const SearchConfig *config = &follower->trials.question.config;
    const LoggedCosts printed = follower->transcript->costs[follower->agreement.end];
    if (config_heuristic(config))
        check_value(&follower->agreement, 'h', printed.h, node->h);
    check_value(&follower->agreement, 'g', printed.g, (double)node->g);
    /* A recursive search prints an f that it has backed up. */
    if (config->algorithm->ranks_by == RANKS_BY_F && config->algorithm->kind != KIND_RECURSIVE)
        check_value(&follower->agreement, 'f', printed.f, node->f);
}

static void remember(Follower *follower, const uint64_t *state) {
    const StateShape shape = follower->transcript->shape;
    if (follower->due_count == follower->due_capacity) {
        const size_t capacity = 2 * follower->due_capacity + 64;
        uint64_t *due = realloc(follower->due, capacity * shape.words * sizeof *due);
        if (!due) {
            follower->lacks_memory = true;
            return;
        }
        follower->due = due;
        follower->due_capacity = capacity;
    }
    state_copy(shape, follower->due + follower->due_count++ * shape.words, state);
}

static bool take_remembered(Follower *follower) {
    const StateShape shape = follower->transcript->shape;
    for (size_t i = follower->due_count; i-- > 0;) {
        uint64_t *state = follower->due + i * shape.words;
        if (is_next(follower, state)) {
            memmove(state, follower->due + --follower->due_count * shape.words,
                    shape.words * sizeof *state);
            take_next(follower);
            follower->agreement.unexpanded++;
            return true;
        }
    }
    return false;
}

/* Goes past remembered boards, and says whether this one comes then. */
static bool comes_next(Follower *follower, const uint64_t *state) {
    while (!is_next(follower, state)) {
        if (!take_remembered(follower))
            return false;
    }
    return true;
}

static void compare_expansion(Follower *follower, const Search *search, const SearchEvent *event) {
    Agreement *agreement = &follower->agreement;
    if (!agreement->lacks_start || event->counters->expanded > 1) {
        follower->has_parted = !comes_next(follower, event->state);
        if (follower->has_parted)
            return;
        const NodeView node = search_node(search, event->node);
        check_values(follower, &node);
        take_next(follower);
    }
    agreement->next_step++;
}

static void watch(void *context, const Search *search, const SearchEvent *event) {
    Follower *follower = context;
    if (event->kind == EVENT_EXPANDED) {
        compare_expansion(follower, search, event);
    } else if (!follower->reads_popped) {
        follower->has_met_unexpanded = true;
    } else if (event->kind == EVENT_SUPERSEDED || event->kind == EVENT_OVER_BOUND) {
        remember(follower, event->state);
    } else if (is_next(follower, event->state)) {
        take_next(follower);
        follower->agreement.unexpanded++;
    }
}

/* ---- One run ---- */

static bool must_stop(void *context) {
    return deadline_is_due(context);
}

static TraceVerdict verdict_at_end(Follower *follower, const Search *search) {
    const Question *question = &follower->trials.question;
    const Transcript *transcript = follower->transcript;
    Agreement *agreement = &follower->agreement;
    const SearchStatus status = search_status(search);
    if (status == SEARCH_LIMIT || status == SEARCH_CANCELLED)
        return VERDICT_UNDECIDED;
    const State goal = state_from_board(transcript->shape, &question->goal);
    /* A path that is traced back from the goal begins with a board that the search does not list.
     */
    if (comes_next(follower, goal.words) && status == SEARCH_SOLVED &&
        (agreement->end != follower->path_at || agreement->end + 1 == transcript->count)) {
        agreement->lists_goal = true;
        take_next(follower);
        agreement->next_step++;
    }
    const bool is_over =
        agreement->end == transcript->count ||
        (status == SEARCH_SOLVED &&
         transcript_is_result(transcript, agreement->end, &question->start, &question->goal));
    return is_over ? VERDICT_SAME : VERDICT_RUNS_ON;
}

static Agreement follow_reading(Follower *follower, Combination rules, size_t first,
                                bool reads_popped) {
    const Board board = transcript_board(follower->transcript, first);
    Agreement *agreement = &follower->agreement;
    *agreement = (Agreement){.first = first,
                             .end = first,
                             .next_step = 1,
                             .lacks_start = !board_equal(&board, &follower->trials.question.start)};
    follower->reads_popped = reads_popped;
    follower->has_parted = follower->has_met_unexpanded = false;
    follower->due_count = 0;
    if (must_stop(&follower->deadline))
        return *agreement;
    Search *search = trials_begin(&follower->trials, rules);
    if (!search) {
        follower->lacks_memory = true;
        return *agreement;
    }
    while (!follower->has_parted && search_status(search) == SEARCH_RUNNING)
        search_advance(search, 1);
    const bool is_used_up = agreement->end == follower->transcript->count ||
                            (agreement->end == follower->path_at && agreement->end > first);
    if (follower->has_parted)
        agreement->verdict = is_used_up ? VERDICT_STOPS_EARLY : VERDICT_DIFFERS;
    else
        agreement->verdict = verdict_at_end(follower, search);
    return *agreement;
}

/* Positive if `a` is the better. */
static int compare_agreements(const Agreement *a, const Agreement *b) {
    const bool is_a_same = agreement_is_whole(a) && a->verdict == VERDICT_SAME;
    const bool is_b_same = agreement_is_whole(b) && b->verdict == VERDICT_SAME;
    if (is_a_same != is_b_same)
        return is_a_same ? 1 : -1;
    if (agreement_sound(a) != agreement_sound(b))
        return agreement_sound(a) > agreement_sound(b) ? 1 : -1;
    if (agreement_followed(a) != agreement_followed(b))
        return agreement_followed(a) > agreement_followed(b) ? 1 : -1;
    return (int)a->verdict - (int)b->verdict;
}

bool agreement_clearly_beats(const Agreement *other, const Agreement *usual) {
    return compare_agreements(other, usual) > 0 &&
           (agreement_is_whole(other) ||
            agreement_sound(other) >= agreement_sound(usual) + CLEAR_LEAD);
}

/* The better reading. A search that deepens expands the start again, which looks like an echo. */
static Agreement follow(Follower *follower, Combination rules) {
    const size_t echoes = follower->transcript->echoes;
    const bool deepens = algorithm_deepens(follower->trials.question.config.algorithm);
    Agreement best = {0};
    for (size_t fewer = 0; fewer <= (deepens ? min_u64(echoes, 3) : 0); fewer++) {
        const Agreement plain = follow_reading(follower, rules, echoes - fewer, false);
        if (fewer == 0 || compare_agreements(&plain, &best) > 0)
            best = plain;
        if (plain.verdict == VERDICT_SAME || !follower->has_met_unexpanded)
            continue;
        /* One board that was not expanded is likelier a slip than a log of pops, unless it is a
         * duplicate and all else fits. */
        const Agreement popped = follow_reading(follower, rules, echoes - fewer, true);
        const bool is_likely =
            popped.unexpanded > 1 || (popped.verdict == VERDICT_SAME && !deepens);
        if (is_likely && compare_agreements(&popped, &best) > 0)
            best = popped;
    }
    return best;
}

static void open_follower(Follower *follower, const Question *question,
                          const Transcript *transcript, Deadline deadline) {
    *follower =
        (Follower){.transcript = transcript,
                   .trials = {.question = *question},
                   .deadline = deadline,
                   .path_at = transcript_search_end(transcript, &question->start, &question->goal)};
    follower->trials.observer = (SearchObserver){
        follower, EVENT_EXPANDED | EVENTS_UNEXPANDED, watch, {must_stop, &follower->deadline}};
}

static bool close_follower(Follower *follower) {
    trials_close(&follower->trials);
    free(follower->due);
    return !follower->lacks_memory;
}

bool trace_follow(const Question *question, const Transcript *transcript, Combination rules,
                  CancelToken cancel, Agreement *agreement, uint32_t *steps) {
    Follower follower;
    open_follower(&follower, question, transcript, (Deadline){INFINITY, cancel});
    *agreement = follow(&follower, rules);
    follower.steps = steps;
    if (steps)
        follow_reading(&follower, rules, agreement->first, agreement->unexpanded > 0);
    return close_follower(&follower);
}

/* ---- Every combination ---- */

static void note_agreement(TraceMatch *match, Combination rules, const Agreement *agreement) {
    const int comparison = match->fits.count == 0 ? 1 : compare_agreements(agreement, &match->best);
    if (comparison > 0) {
        match->best = *agreement;
        match->fits.count = 0;
    }
    if (comparison >= 0)
        fits_add(&match->fits, (RuleFit){rules, agreement->lists_goal ? COUNTS_GOAL : 0});
}

/* A counted blank is a mistake, so it is blamed only on good evidence. */
bool trace_match(const Question *question, const Transcript *transcript, Deadline deadline,
                 TraceMatch *match) {
    const SearchConfig *config = &question->config;
    Follower follower;
    open_follower(&follower, question, transcript, deadline);
    Combination list[MAX_COMBINATIONS];
    *match = (TraceMatch){
        .tried = group_list(group_to_try(config, question->fixed_rules), config, list)};
    TraceMatch with_blank = {0};
    for (int i = 0; i < match->tried && !follower.lacks_memory; i++) {
        const Agreement agreement = follow(&follower, list[i]);
        match->undecided += agreement.verdict == VERDICT_UNDECIDED;
        note_agreement(list[i].values[RULE_BLANK] ? &with_blank : match, list[i], &agreement);
    }
    if (match->fits.count == 0 || agreement_clearly_beats(&with_blank.best, &match->best)) {
        match->best = with_blank.best;
        match->fits.count = 0;
    }
    for (int i = 0;
         i < with_blank.fits.count && compare_agreements(&with_blank.best, &match->best) == 0; i++)
        fits_add(&match->fits, with_blank.fits.list[i]);
    return close_follower(&follower);
}
