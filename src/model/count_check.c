/* Runs the check of a student's count as a background task, picks from its answer the few sets of
 * rules to offer, likeliest first, and words the outcome. */
#include "tilescope/model/count_check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Question question;
    uint64_t wanted;
} CountRequest;

/* ---- Asking ---- */

static void *answer_request(const void *untyped, CancelToken cancel) {
    const CountRequest *request = untyped;
    const Question *question = &request->question;
    const CountRow row = {question->start,
                          question->goal,
                          {1U << METRIC_EXPANDED, {[METRIC_EXPANDED] = request->wanted}}};
    CountAnswer *answer = malloc(sizeof *answer);
    if (!answer || !count_match(question, &row, 1, cancel, &answer->match)) {
        free(answer);
        return NULL;
    }
    answer->has_next =
        next_board_find(question, &answer->match.fits, row.counts.given, cancel, &answer->next);
    return answer;
}

static const TaskKind matching = {"match", sizeof(CountRequest), answer_request, free};

void count_check_forget(CountCheck *check) {
    if (check->state == CHECK_SEARCHING)
        background_task_request(check->task, NULL);
    free(check->answer);
    *check = (CountCheck){.waker = check->waker, .task = check->task};
}

void count_check_close(CountCheck *check) {
    background_task_destroy(check->task);
    free(check->answer);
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
    under_same_rules.counts_blank = asked->config.counts_blank;
    return board_equal(start, &asked->start) && board_equal(goal, &asked->goal) &&
           strcmp(config_text(&under_same_rules).text, config_text(&asked->config).text) == 0;
}

/* ---- The answer ---- */

static int find_offer(const CountCheck *check, Combination rules) {
    for (int i = 0; i < check->offer_count; i++) {
        if (combination_distance(check->offers[i].rules, rules) == 0)
            return i;
    }
    return -1;
}

static void choose_offers(CountCheck *check, const Fits *fits) {
    check->offer_count = fits_pick_distinct(fits, check->offers, MAX_RULE_OFFERS);
    for (int i = 0; i < fits->count && check->offer_count < MAX_RULE_OFFERS; i++) {
        if (find_offer(check, fits->list[i].rules) < 0)
            check->offers[check->offer_count++] = fits->list[i];
    }
}

bool count_check_poll(CountCheck *check) {
    void *answer = NULL;
    if (check->state != CHECK_SEARCHING || !background_task_poll(check->task, &answer))
        return false;
    check->answer = answer;
    check->state = answer ? CHECK_ANSWERED : CHECK_FAILED;
    if (answer)
        choose_offers(check, &check->answer->match.fits);
    return true;
}

int count_check_offer_in_force(const CountCheck *check, const SearchConfig *config) {
    return find_offer(check, combination_of(config));
}

/* ---- Words ---- */

/* "With ties changed, these": what sets the rules in force apart from those first asked under. */
static Text opening_words(const CountCheck *check, const SearchConfig *config) {
    static const char *const names[RULE_KIND_COUNT] = {"the order", "the goal test", "duplicates",
                                                       "ties", "the heuristic"};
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
    const CountAnswer *answer = check->answer;
    const Fits *fits = &answer->match.fits;
    const Figure wanted = figure_count(check->wanted);
    const RuleFit *fit = fits_find(fits, combination_of(config));
    Text text = text_of("These rules do not give %s.", wanted.text);
    if (fit) {
        text = text_of("%s rules give %s%s.", opening_words(check, config).text, wanted.text,
                       fit->counting & COUNTS_GOAL ? " if the goal is counted" : "");
    }
    if (fit && fit->rules.values[RULE_BLANK])
        text_append(&text, " Here h counts the blank, which overestimates.");
    text_append(&text, " Of %s sets, %s %s", figure_count(answer->match.tried).text,
                figure_count(fits->count).text, fits->count == 1 ? "fits" : "fit");
    if (answer->has_next && size_cells(answer->next.board.size) <= PACKED_MAX_CELLS)
        text_append(&text, ", so one count is weak evidence: try %s next",
                    board_text(&answer->next.board).text);
    text_append(&text, ".");
    return text;
}

static Text failure_text(const CountMatch *match, uint64_t wanted, bool is_complete) {
    const bool has_below = match->below.set_count > 0;
    const bool has_above = match->above.set_count > 0;
    Text text =
        text_of("No rules%s give %s.", is_complete ? "" : " tried", figure_count(wanted).text);
    if (has_below && has_above) {
        text_append(&text, " The nearest counts are %s and %s.",
                    figure_count(match->below.value).text, figure_count(match->above.value).text);
    } else if (has_below || has_above) {
        text_append(&text, " The nearest count%s is %s.", has_below ? " below" : "",
                    figure_count((has_below ? &match->below : &match->above)->value).text);
    } else if (is_complete) {
        text_append(&text, " All expand over %s.", figure_count(match->horizon).text);
    }
    return text;
}

Text count_check_text(const CountCheck *check, const SearchConfig *config) {
    if (check->state == CHECK_IDLE)
        return text_of(
            "Type how many nodes your own program expanded on this board, to find the "
            "rules that give that count. Or open its output, to follow it step by step.");
    if (check->state == CHECK_SEARCHING)
        return text_of("Looking for rules that give %s…", figure_count(check->wanted).text);
    if (check->state == CHECK_FAILED)
        return text_of("The system has no memory or no thread to spare for this.");
    const CountMatch *match = &check->answer->match;
    const int undecided = match->past_limit + match->out_of_time;
    Text text = check->offer_count > 0 ? success_text(check, config)
                                       : failure_text(match, check->wanted, undecided == 0);
    if (undecided > 0)
        text_append(&text, " %s undecided.", text_counted(undecided, "set").text);
    return text;
}
