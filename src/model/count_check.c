/* Runs the check of a student's count as a background task, picks from its answer the few sets of
 * rules to offer, simplest first, and words the outcome. */
#include "tilescope/model/count_check.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    Question question;
    uint64_t wanted;
} CountRequest;

/* ---- Asking ---- */

static void *answer_request(const void *untyped, CancelToken cancel) {
    const CountRequest *request = untyped;
    CountMatch *match = malloc(sizeof *match);
    if (match && count_match(&request->question, request->wanted, cancel, match))
        return match;
    free(match);
    return NULL;
}

static const TaskKind matching = {"match", sizeof(CountRequest), answer_request, free};

void count_check_forget(CountCheck *check) {
    if (check->state == CHECK_SEARCHING)
        background_task_request(check->task, NULL);
    free(check->match);
    *check = (CountCheck){.waker = check->waker, .task = check->task};
}

void count_check_close(CountCheck *check) {
    background_task_destroy(check->task);
    free(check->match);
}

void count_check_ask(CountCheck *check, const Board *start, const Board *goal,
                     const SearchConfig *config, int lane, uint64_t wanted) {
    count_check_forget(check);
    check->question = (Question){*start, *goal, *config, 0};
    check->question.config.limits.seconds = INFINITY; /* the lane's limit is for one search */
    check->wanted = wanted;
    check->lane = lane;
    if (!check->task)
        check->task = background_task_create(&matching, check->waker);
    check->state = check->task ? CHECK_SEARCHING : CHECK_FAILED;
    if (check->task)
        background_task_request(check->task, &(CountRequest){check->question, wanted});
}

bool count_check_is_about(const CountCheck *check, const Board *start, const Board *goal,
                          const SearchConfig *config) {
    const Question *asked = &check->question;
    SearchConfig under_same_rules = *config;
    config_copy_rules(&under_same_rules, &asked->config);
    return board_equal(start, &asked->start) && board_equal(goal, &asked->goal) &&
           strcmp(config_text(&under_same_rules).text, config_text(&asked->config).text) == 0;
}

/* ---- The answer ---- */

static void offer_groups(CountCheck *check, const Fits *fits, bool counts_goal, int most) {
    RuleGroup groups[MAX_COMBINATIONS];
    const int count = fits_group(fits, groups);
    for (int i = 0; i < count && check->offer_count < most; i++)
        check->offers[check->offer_count++] =
            (RuleOffer){fits_first_in(fits, groups[i]), counts_goal};
}

static int find_offer(const CountCheck *check, Combination rules) {
    for (int i = 0; i < check->offer_count; i++) {
        if (combination_distance(check->offers[i].rules, rules) == 0)
            return i;
    }
    return -1;
}

static void offer_the_rest(CountCheck *check, const Fits *fits, bool counts_goal) {
    for (int i = 0; i < fits->count && check->offer_count < MAX_RULE_OFFERS; i++) {
        if (find_offer(check, fits->list[i]) < 0)
            check->offers[check->offer_count++] = (RuleOffer){fits->list[i], counts_goal};
    }
}

/* Sorts the offers by how many rules they change. A student is likelier to have counted the goal
 * under the rules in force than to have changed two rules. */
static void put_simplest_first(CountCheck *check) {
    const Combination asked = combination_of(&check->question.config);
    RuleOffer *offers = check->offers;
    for (int i = 1; i < check->offer_count; i++) {
        const RuleOffer offer = offers[i];
        const int distance = combination_distance(offer.rules, asked);
        int place = i;
        for (; place > 0 && combination_distance(offers[place - 1].rules, asked) > distance;
             place--)
            offers[place] = offers[place - 1];
        offers[place] = offer;
    }
}

bool count_check_poll(CountCheck *check) {
    void *answer = NULL;
    if (check->state != CHECK_SEARCHING || !background_task_poll(check->task, &answer))
        return false;
    check->match = answer;
    check->state = answer ? CHECK_ANSWERED : CHECK_FAILED;
    if (answer) {
        const bool shares_room = check->match->with_goal.count > 0;
        offer_groups(check, &check->match->exact, false, MAX_RULE_OFFERS / (shares_room ? 2 : 1));
        offer_groups(check, &check->match->with_goal, true, MAX_RULE_OFFERS);
        offer_the_rest(check, &check->match->exact, false);
        offer_the_rest(check, &check->match->with_goal, true);
        put_simplest_first(check);
    }
    return true;
}

int count_check_offer_in_force(const CountCheck *check, const SearchConfig *config) {
    return find_offer(check, combination_of(config));
}

/* ---- Words ---- */

static bool is_among(const Fits *fits, const SearchConfig *config) {
    const Combination rules = combination_of(config);
    for (int i = 0; i < fits->count; i++) {
        if (combination_distance(fits->list[i], rules) == 0)
            return true;
    }
    return false;
}

/* "With ties changed, these": what sets the rules in force apart from those first asked under. */
static Text opening_words(const CountCheck *check, const SearchConfig *config) {
    static const char *const names[RULE_KIND_COUNT] = {"the order", "the goal test", "duplicates",
                                                       "ties"};
    const Combination asked = combination_of(&check->question.config);
    const Combination now = combination_of(config);
    const int changes = combination_distance(asked, now);
    if (changes > 1)
        return text_of("With %d changes, these", changes);
    for (int kind = 0; kind < RULE_KIND_COUNT; kind++) {
        if (asked.values[kind] != now.values[kind])
            return text_of("With %s changed, these", names[kind]);
    }
    return text_of("These");
}

static Text success_text(const CountCheck *check, const SearchConfig *config) {
    const CountMatch *match = check->match;
    const Figure wanted = figure_count(match->wanted);
    const bool counts_goal = is_among(&match->with_goal, config);
    Text text = text_of("These rules do not give %s.", wanted.text);
    if (counts_goal || is_among(&match->exact, config)) {
        text = text_of("%s rules give %s%s.", opening_words(check, config).text, wanted.text,
                       counts_goal ? " if the goal is counted" : "");
    }
    const int fitting = match->exact.count + match->with_goal.count;
    text_append(&text, " Of %d sets, %d %s.", match->tried, fitting, fitting == 1 ? "fits" : "fit");
    return text;
}

static Text failure_text(const CountMatch *match, bool is_complete) {
    const bool has_below = match->below.fits.count > 0;
    const bool has_above = match->above.fits.count > 0;
    Text text = text_of("No rules%s give %s.", is_complete ? "" : " tried",
                        figure_count(match->wanted).text);
    if (has_below && has_above) {
        text_append(&text, " The nearest counts are %s and %s.",
                    figure_count(match->below.expanded).text,
                    figure_count(match->above.expanded).text);
    } else if (has_below || has_above) {
        text_append(&text, " The nearest count%s is %s.", has_below ? " below" : "",
                    figure_count((has_below ? &match->below : &match->above)->expanded).text);
    } else if (is_complete) {
        text_append(&text, " All expand over %s.", figure_count(match->horizon).text);
    }
    return text;
}

Text count_check_text(const CountCheck *check, const SearchConfig *config) {
    if (check->state == CHECK_IDLE)
        return text_of("Type how many nodes your own program expanded on this board, to find the "
                       "rules that give that count.");
    if (check->state == CHECK_SEARCHING)
        return text_of("Looking for rules that give %s…", figure_count(check->wanted).text);
    if (check->state == CHECK_FAILED)
        return text_of("The system has no memory or no thread to spare for this.");
    const CountMatch *match = check->match;
    const int undecided = match->past_limit + match->out_of_time;
    Text text =
        check->offer_count > 0 ? success_text(check, config) : failure_text(match, undecided == 0);
    if (undecided > 0)
        text_append(&text, " %s undecided.", text_counted(undecided, "set").text);
    return text;
}
