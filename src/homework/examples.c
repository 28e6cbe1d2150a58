/* Finds small boards that make a point: one on which rules that all fit give different counts, and
 * one on which a mistake loses the best path. The boards are seeded walks from the goal, the
 * shortest first, and the work is bounded by expansions, so the answer is always the same. */
#include "tilescope/homework/advice.h"

#include "homework/tally.h"
#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/shuffle.h"

enum {
    SHORTEST_WALK = 3,
    MOST_EXPANSIONS_IN_A_RUN = 5000,
    MOST_EXPANSIONS_IN_ALL = 600000,
    MOST_RIVALS = 16
};

typedef struct {
    Question question; /* its start is the board in hand */
    CancelToken cancel;
    Random random;
    uint64_t expansions;
} Sampler;

static Sampler sampler_of(const Question *question, CancelToken cancel) {
    Sampler sampler = {*question, cancel, random_seeded(1), 0};
    sampler.question.config.limits = config_default().limits;
    sampler.question.config.limits.expansions = MOST_EXPANSIONS_IN_A_RUN;
    return sampler;
}

static bool deal(Sampler *sampler, int walk) {
    sampler->question.start =
        shuffle_walk(&sampler->question.goal, (uint32_t)walk, &sampler->random);
    return sampler->expansions < MOST_EXPANSIONS_IN_ALL && !cancel_requested(sampler->cancel);
}

static void count_addition(void *context, const Search *search, const SearchEvent *event) {
    (void)search;
    *(uint64_t *)context += event->depth > 0;
}

/* Returns false unless it finds a solution. */
static bool solve(Sampler *sampler, Combination rules, Tally *tally, PathCost *cost) {
    const Question *question = &sampler->question;
    const SearchConfig config = combination_config(rules, &question->config);
    uint64_t added = 0;
    const SearchObserver observer = {&added, EVENT_ADDED, count_addition, sampler->cancel};
    SearchResult result = search_run(&config, &question->start, &question->goal, &observer);
    *tally = tally_of(&result.counters, added);
    tally->is_solved = result.status == SEARCH_SOLVED;
    tally->values[METRIC_LENGTH] = result.path.length;
    *cost = result.cost;
    /* Some heuristics make a table for each run, which takes as long as a search of every board. */
    const Heuristic *heuristic = config_heuristic(&config);
    sampler->expansions +=
        result.counters.expanded +
        (heuristic && heuristic_needs_tables(heuristic) ? MOST_EXPANSIONS_IN_A_RUN : 0);
    search_result_free(&result);
    return tally->is_solved;
}

/* ---- A board that tells the fits apart ---- */

static NextBoard predict(Sampler *sampler, const RuleFit *rivals, int rival_count, Metric metric) {
    NextBoard next = {.board = sampler->question.start, .metric = metric};
    for (int i = 0; i < rival_count && next.count < MOST_PREDICTIONS; i++) {
        Tally tally;
        PathCost cost = 0;
        const bool is_solved = solve(sampler, rivals[i].rules, &tally, &cost);
        if (!is_solved && i == 0)
            break;
        const uint64_t value = tally_value(&tally, metric, rivals[i].counting);
        bool is_new = is_solved;
        for (int earlier = 0; earlier < next.count; earlier++)
            is_new = is_new && next.values[earlier] != value;
        if (is_new) {
            next.fits[next.count] = rivals[i];
            next.values[next.count++] = value;
        }
    }
    return next;
}

static bool tell_apart(const Question *question, const RuleFit *rivals, int count, Metric metric,
                       CancelToken cancel, NextBoard *next) {
    enum { BOARDS = 48, BOARDS_OF_A_LENGTH = 3, ENOUGH = 4 };
    Sampler sampler = sampler_of(question, cancel);
    next->count = 0;
    for (int i = 0; i < BOARDS && count > 1 && next->count < min_int(count, ENOUGH) &&
                    deal(&sampler, SHORTEST_WALK + i / BOARDS_OF_A_LENGTH);
         i++) {
        const NextBoard candidate = predict(&sampler, rivals, count, metric);
        if (candidate.count > next->count)
            *next = candidate;
    }
    return next->count > 1;
}

/* The rivals are the different explanations, and then the variants of the likeliest. Orders are
 * many, and are told apart only when nothing else is left. */
bool next_board_find(const Question *question, const Fits *fits, unsigned metrics,
                     CancelToken cancel, NextBoard *next) {
    const Metric metric = (Metric)__builtin_ctz(metrics);
    RuleFit rivals[MOST_RIVALS];
    int count = fits_pick_distinct(fits, rivals, MOST_PREDICTIONS - 1);
    for (int i = 1; i < fits->count && count < MOST_RIVALS; i++) {
        const Combination rules = fits->list[i].rules;
        if (combination_distance(rules, rivals[0].rules) == 1 &&
            rules.values[RULE_ORDER] == rivals[0].rules.values[RULE_ORDER])
            rivals[count++] = fits->list[i];
    }
    return tell_apart(question, rivals, count, metric, cancel, next) ||
           tell_apart(question, fits->list, min_int(fits->count, MOST_RIVALS), metric, cancel,
                      next);
}

/* ---- A board on which a mistake shows ---- */

/* Words a board on which `subject`, the rules, find a worse path than the best. */
static bool find_loss(const Question *question, Combination rules, const char *subject,
                      CancelToken cancel, Text *words) {
    enum { BOARDS = 800, BOARDS_OF_A_LENGTH = 32 };
    Sampler sampler = sampler_of(question, cancel);
    const bool counts_moves = costs_are_unit(&question->config.costs);
    for (int i = 0; i < BOARDS && deal(&sampler, SHORTEST_WALK + i / BOARDS_OF_A_LENGTH); i++) {
        Tally tally;
        PathCost cost = 0;
        PathCost least = 0;
        if (solve(&sampler, rules, &tally, &cost) &&
            question_least_cost(&sampler.question, &least) && cost > least) {
            *words = text_of("On %s %s %s%s%s, where %s %s enough.",
                             board_text(&sampler.question.start).text, subject,
                             counts_moves ? "" : "a path of cost ", figure_count(cost).text,
                             counts_moves ? " moves" : "", figure_count(least).text,
                             counts_moves ? "are" : "is");
            return true;
        }
    }
    return false;
}

/* A search that reopens boards hides a counted blank almost always, and a closed set brings it out.
 */
static Text costly_example(const Question *question, Combination rules, CancelToken cancel) {
    Text words;
    if (find_loss(question, rules, "these rules find", cancel, &words))
        return words;
    const bool reopens = rules.values[RULE_DUPLICATES] == DUPLICATES_REACHED &&
                         question->config.algorithm->is_better_path;
    rules.values[RULE_DUPLICATES] = DUPLICATES_EXPANDED;
    if (reopens &&
        find_loss(question, rules, "the same search with a closed set finds", cancel, &words))
        return text_of("Reopening boards hid it on every board tried. %s", words.text);
    return text_of("It made the path no worse on the small boards that were tried.");
}

Judgement judge_rules(const Question *question, Combination rules, CancelToken cancel) {
    const SearchConfig config = combination_config(rules, &question->config);
    const SearchConfig defaults = config_default();
    SearchConfig usual = config;
    config_copy_rules(&usual, &defaults);
    usual.counts_blank = false;
    const bool loses_best = config_finds_cheapest(&usual) && !config_finds_cheapest(&config);
    Judgement judgement = {.is_mistake = loses_best || rules.values[RULE_BLANK]};
    if (rules.values[RULE_BLANK]) {
        judgement.why =
            text_of("Counting the blank makes h overestimate. Skip tile 0 in your heuristic.");
    } else if (loses_best && config_goal_test(&config) == GOAL_TEST_GENERATE &&
               !costs_are_level(&config.costs)) {
        judgement.why = text_of("The first path made to the goal need not be the cheapest. Test a "
                                "node when it is popped.");
    } else if (loses_best) {
        judgement.why =
            text_of("A board that is first met by a detour is refused when a better path comes.");
    } else if (config_stores_boards(&usual) && !config_stores_boards(&config)) {
        judgement.why = text_of("Without a closed set boards are expanded again, which costs time. "
                                "If you have one, check that it compares boards by their tiles.");
    } else {
        judgement.why =
            text_of("Textbooks leave these choices open%s.",
                    config_finds_cheapest(&config) ? ", and the path is still a best one" : "");
    }
    if (loses_best)
        judgement.example = costly_example(question, rules, cancel);
    return judgement;
}
