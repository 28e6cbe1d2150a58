#include "tilescope/homework/trace_match.h"

typedef struct {
    const Question *question;
    const Transcript *transcript;
    bool lacks_start;
    Deadline deadline;
    Trials trials;
    Search *search;

    /* Of the run in progress. */
    size_t followed;
    bool has_parted;
} Follower;

static bool is_next(const Follower *follower, const uint64_t *state) {
    const Transcript *transcript = follower->transcript;
    return follower->followed < transcript->count &&
           state_equal(transcript->shape, transcript_state(transcript, follower->followed), state);
}

static void compare_expansion(void *context, const Search *search, const SearchEvent *event) {
    (void)search;
    Follower *follower = context;
    if (follower->lacks_start && event->counters->expanded == 1)
        return;
    if (is_next(follower, event->state))
        follower->followed++;
    else
        follower->has_parted = true;
}

static bool must_stop(void *context) {
    const Follower *follower = context;
    return deadline_is_due(&follower->deadline);
}

static Agreement agreement_at_end(const Follower *follower) {
    const SearchStatus status = search_status(follower->search);
    if (status == SEARCH_LIMIT || status == SEARCH_CANCELLED)
        return (Agreement){VERDICT_UNDECIDED, follower->followed, false};
    const State goal = state_from_board(follower->transcript->shape, &follower->question->goal);
    const bool lists_goal = status == SEARCH_SOLVED && is_next(follower, goal.words);
    const size_t followed = follower->followed + lists_goal;
    return (Agreement){followed == follower->transcript->count ? VERDICT_SAME : VERDICT_RUNS_ON,
                       followed, lists_goal};
}

static Agreement follow(Follower *follower, Combination rules) {
    follower->followed = 0;
    follower->has_parted = false;
    if (must_stop(follower))
        return (Agreement){.verdict = VERDICT_UNDECIDED};
    follower->search = trials_begin(&follower->trials, rules);
    if (!follower->search)
        return (Agreement){.verdict = VERDICT_UNDECIDED};
    while (!follower->has_parted && search_status(follower->search) == SEARCH_RUNNING)
        search_advance(follower->search, 1);
    if (!follower->has_parted)
        return agreement_at_end(follower);
    const bool is_used_up = follower->followed == follower->transcript->count;
    return (Agreement){is_used_up ? VERDICT_STOPS_EARLY : VERDICT_DIFFERS, follower->followed,
                       false};
}

/* Positive if `a` is the better. */
static int compare_agreements(Agreement a, Agreement b) {
    if (a.followed != b.followed)
        return a.followed > b.followed ? 1 : -1;
    return (int)a.verdict - (int)b.verdict;
}

static void note_agreement(TraceMatch *match, Combination rules, Agreement agreement) {
    match->undecided += agreement.verdict == VERDICT_UNDECIDED;
    const int comparison = compare_agreements(agreement, match->best);
    if (comparison > 0) {
        match->best = agreement;
        match->fits.count = 0;
    }
    if (comparison >= 0)
        fits_add(&match->fits, (RuleFit){rules, agreement.lists_goal ? COUNTS_GOAL : 0});
}

bool trace_match(const Question *question, const Transcript *transcript, CancelToken cancel,
                 TraceMatch *match) {
    const SearchConfig *config = &question->config;
    const Board first = transcript_board(transcript, 0);
    *match = (TraceMatch){.lacks_start = !board_equal(&first, &question->start)};
    Follower follower = {.question = question,
                         .transcript = transcript,
                         .lacks_start = match->lacks_start,
                         .deadline = deadline_for(question, cancel)};
    const SearchObserver observer = {
        &follower, EVENT_EXPANDED, compare_expansion, {must_stop, &follower}};
    follower.trials = (Trials){.question = *question, .observer = observer};
    Combination list[MAX_COMBINATIONS];
    match->tried = group_list(group_to_try(config, question->fixed_rules), config, list);
    for (int i = 0; i < match->tried; i++)
        note_agreement(match, list[i], follow(&follower, list[i]));
    trials_close(&follower.trials);
    return true;
}
