#include "tilescope/search/config.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"
#include "tilescope/search/algorithm.h"
#include "tilescope/search/heuristic.h"

#include <math.h>

const RuleWords goal_test_words[GOAL_TEST_COUNT] = {
    [GOAL_TEST_EXPAND] = {"expand", "When taken", "Test a node when it leaves the frontier."},
    [GOAL_TEST_GENERATE] = {"generate", "When added", "Test a node when it joins the frontier."},
};

const RuleWords duplicates_words[DUPLICATES_COUNT] = {
    [DUPLICATES_REACHED] = {"reached", "Already reached", "Drop a child that was ever added."},
    [DUPLICATES_EXPANDED] = {"expanded", "Already expanded",
                             "Drop a child that was expanded; skip later copies."},
    [DUPLICATES_PATH] = {"path", "On its own path", "Drop a child that is on its own path."},
    [DUPLICATES_PARENT] = {"parent", "Undoing a move", "Never make the move that undoes the last."},
    [DUPLICATES_NONE] = {"none", "None", "Keep every child, repeats included."},
};

const RuleWords ties_words[TIES_COUNT] = {
    [TIES_LOW_H] = {"low-h", "Lowest h", "Among equals, take the lowest h, then the newest."},
    [TIES_FIFO] = {"fifo", "Oldest", "Among equals, take the oldest node."},
    [TIES_LIFO] = {"lifo", "Newest", "Among equals, take the newest node."},
};

uint64_t config_memory_share(int searches) {
    const uint64_t gigabyte = (uint64_t)1 << 30;
    const uint64_t machine = platform_memory_bytes();
    return min_u64((machine > 0 ? machine / 2 : gigabyte) / searches, 4 * gigabyte);
}

SearchConfig config_default(void) {
    return (SearchConfig){
        .algorithm = algorithm_named("astar"),
        .heuristic = heuristic_named("manhattan"),
        .order = move_order_at(0),
        .goal_test = GOAL_TEST_EXPAND,
        .duplicates = DUPLICATES_DEFAULT,
        .ties = TIES_DEFAULT,
        .weight = 1,
        .depth_limit = DEFAULT_DEPTH_LIMIT,
        .beam_width = DEFAULT_BEAM_WIDTH,
        .check_parity = true,
        .limits = {NO_EXPANSION_LIMIT, INFINITY, config_memory_share(1)},
    };
}

GoalTest config_goal_test(const SearchConfig *config) {
    const bool is_chosen = algorithm_uses(config->algorithm, USES_GOAL_TEST);
    return is_chosen ? config->goal_test : config->algorithm->default_goal_test;
}

Duplicates config_duplicates(const SearchConfig *config) {
    const bool is_chosen = algorithm_uses(config->algorithm, USES_DUPLICATES) &&
                           config->duplicates != DUPLICATES_DEFAULT;
    return is_chosen ? config->duplicates : config->algorithm->default_duplicates;
}

Ties config_ties(const SearchConfig *config) {
    const bool is_chosen =
        algorithm_uses(config->algorithm, USES_TIES) && config->ties != TIES_DEFAULT;
    return is_chosen ? config->ties : config->algorithm->default_ties;
}

bool config_same_rules(const SearchConfig *a, const SearchConfig *b) {
    return move_order_index(a->order) == move_order_index(b->order) &&
           a->goal_test == b->goal_test && a->duplicates == b->duplicates && a->ties == b->ties;
}

void config_copy_rules(SearchConfig *to, const SearchConfig *from) {
    to->order = from->order;
    to->goal_test = from->goal_test;
    to->duplicates = from->duplicates;
    to->ties = from->ties;
}

double config_weight(const SearchConfig *config) {
    return algorithm_uses(config->algorithm, USES_WEIGHT) ? config->weight : 1;
}

const Heuristic *config_heuristic(const SearchConfig *config) {
    return algorithm_uses(config->algorithm, USES_HEURISTIC) ? config->heuristic : NULL;
}

bool config_stores_boards(const SearchConfig *config) {
    const Duplicates rule = config_duplicates(config);
    return rule == DUPLICATES_REACHED || rule == DUPLICATES_EXPANDED;
}

bool config_finds_shortest(const SearchConfig *config) {
    return config->algorithm->finds_shortest && config->algorithm->finds_shortest(config);
}

static void append_changed_rules(Text *text, const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    if (move_order_index(config->order) != 0)
        text_append(text, ", order %s", move_order_text(config->order).text);
    if (config_goal_test(config) != algorithm->default_goal_test)
        text_append(text, ", goal test %s", goal_test_words[config->goal_test].name);
    if (config_duplicates(config) != algorithm->default_duplicates)
        text_append(text, ", duplicates %s", duplicates_words[config_duplicates(config)].name);
    if (config_ties(config) != algorithm->default_ties)
        text_append(text, ", ties %s", ties_words[config_ties(config)].name);
}

Text config_text(const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    Text text = text_of("%s", algorithm->title);
    if (config_heuristic(config))
        text_append(&text, ", %s", config->heuristic->short_title);
    if (algorithm_uses(algorithm, USES_WEIGHT) && config->weight != 1)
        text_append(&text, ", weight %g", config->weight);
    if (algorithm_uses(algorithm, USES_DEPTH_LIMIT))
        text_append(&text, ", limit %s", figure_count(config->depth_limit).text);
    if (algorithm_uses(algorithm, USES_BEAM_WIDTH))
        text_append(&text, ", width %s", figure_count(config->beam_width).text);
    append_changed_rules(&text, config);
    return text;
}

MoveOrder move_order_at(int index) {
    MoveOrder order = {{MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT}};
    int orders_left = MOVE_ORDER_COUNT;
    for (int place = 0; place < MOVE_COUNT; place++) {
        orders_left /= MOVE_COUNT - place;
        const int skipped = index / orders_left;
        const Move chosen = order.moves[place + skipped];
        for (int i = place + skipped; i > place; i--)
            order.moves[i] = order.moves[i - 1];
        order.moves[place] = chosen;
        index %= orders_left;
    }
    return order;
}

int move_order_index(MoveOrder order) {
    int index = 0;
    for (int place = 0; place < MOVE_COUNT; place++) {
        index *= MOVE_COUNT - place;
        for (int later = place + 1; later < MOVE_COUNT; later++)
            index += order.moves[later] < order.moves[place];
    }
    return index;
}

Figure move_order_text(MoveOrder order) {
    Figure letters = {{0}};
    for (int place = 0; place < MOVE_COUNT; place++)
        letters.text[place] = move_letter(order.moves[place], MOVES_OF_BLANK);
    return letters;
}
