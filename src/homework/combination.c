#include "tilescope/homework/combination.h"

#include <stdlib.h>

static const RuleWords blank_words[] = {{.name = "not counted"}, {.name = "counted"}};

static const struct {
    const char *option;
    int value_count;
    const RuleWords *words;
    unsigned needs; /* of AlgorithmUses */
} kinds[RULE_KIND_COUNT] = {
    [RULE_ORDER] = {"order", MOVE_ORDER_COUNT, NULL, 0},
    [RULE_GOAL_TEST] = {"goal-test", GOAL_TEST_COUNT, goal_test_words, USES_GOAL_TEST},
    [RULE_DUPLICATES] = {"duplicates", DUPLICATES_COUNT, duplicates_words, USES_DUPLICATES},
    [RULE_TIES] = {"ties", TIES_COUNT, ties_words, USES_TIES},
    [RULE_BLANK] = {"count-blank", 2, blank_words, USES_HEURISTIC},
};

/* ---- One rule ---- */

Figure rule_value_name(RuleKind kind, int value) {
    if (kind == RULE_ORDER)
        return move_order_text(move_order_at(value));
    Figure name = {{0}};
    const char *word = kinds[kind].words[value].name;
    for (int i = 0; word[i] && i < FIGURE_CAPACITY - 1; i++)
        name.text[i] = word[i];
    return name;
}

bool rule_applies(RuleKind kind, const SearchConfig *config) {
    return (config->algorithm->uses & kinds[kind].needs) == kinds[kind].needs &&
           (kind != RULE_BLANK || config->heuristic->counting_blank);
}

static uint32_t every_value(RuleKind kind) {
    return (1U << kinds[kind].value_count) - 1;
}

/* ---- One combination ---- */

Combination combination_of(const SearchConfig *config) {
    return (Combination){{(uint8_t)move_order_index(config->order),
                          (uint8_t)config_goal_test(config), (uint8_t)config_duplicates(config),
                          (uint8_t)config_ties(config),
                          config->counts_blank && rule_applies(RULE_BLANK, config)}};
}

SearchConfig combination_config(Combination rules, const SearchConfig *base) {
    const Algorithm *algorithm = base->algorithm;
    const Duplicates duplicates = (Duplicates)rules.values[RULE_DUPLICATES];
    const Ties ties = (Ties)rules.values[RULE_TIES];
    SearchConfig config = *base;
    config.order = move_order_at(rules.values[RULE_ORDER]);
    if (rule_applies(RULE_GOAL_TEST, base))
        config.goal_test = (GoalTest)rules.values[RULE_GOAL_TEST];
    config.duplicates =
        duplicates == algorithm->default_duplicates ? DUPLICATES_DEFAULT : duplicates;
    config.ties = ties == algorithm->default_ties ? TIES_DEFAULT : ties;
    if (rule_applies(RULE_BLANK, base))
        config.counts_blank = rules.values[RULE_BLANK];
    return config;
}

int combination_index(Combination rules) {
    int index = 0;
    for (int kind = 0; kind < RULE_KIND_COUNT; kind++)
        index = index * kinds[kind].value_count + rules.values[kind];
    return index;
}

/* Where equal priorities mean equal h, "lowest h, then newest" is just "newest". Where they mean
 * equal g, "lowest g, then the board" is just "the board". */
Combination combination_in_effect(Combination rules, const Algorithm *algorithm) {
    uint8_t *ties = &rules.values[RULE_TIES];
    if (*ties == TIES_LOW_H && algorithm->ranks_by != RANKS_BY_F &&
        algorithm_uses(algorithm, USES_TIES))
        *ties = TIES_LIFO;
    if (*ties == TIES_LOW_G && algorithm->ranks_by == RANKS_BY_G)
        *ties = TIES_BOARD;
    return rules;
}

int combination_distance(Combination a, Combination b) {
    int distance = 0;
    for (int kind = 0; kind < RULE_KIND_COUNT; kind++)
        distance += a.values[kind] != b.values[kind];
    return distance;
}

Text combination_options(Combination rules, Combination from) {
    Text options = {{0}};
    for (RuleKind kind = RULE_ORDER; kind <= RULE_TIES; kind++) {
        if (rules.values[kind] != from.values[kind]) {
            text_append(&options, "%s--%s %s", options.text[0] ? " " : "", kinds[kind].option,
                        rule_value_name(kind, rules.values[kind]).text);
        }
    }
    if (rules.values[RULE_BLANK] && !from.values[RULE_BLANK])
        text_append(&options, "%s--%s", options.text[0] ? " " : "", kinds[RULE_BLANK].option);
    return options;
}

/* ---- Groups ---- */

RuleGroup group_to_try(const SearchConfig *config, unsigned fixed) {
    const Combination own = combination_of(config);
    RuleGroup group;
    for (RuleKind kind = RULE_ORDER; kind <= RULE_BLANK; kind++) {
        const bool varies = rule_applies(kind, config) && !(fixed >> kind & 1U);
        group.values[kind] = varies ? every_value(kind) : 1U << own.values[kind];
    }
    for (Duplicates rule = 0; rule < DUPLICATES_DEFAULT; rule++) {
        if (!algorithm_allows_duplicates(config->algorithm, rule))
            group.values[RULE_DUPLICATES] &= ~(1U << rule);
    }
    return group;
}

bool group_holds(RuleGroup group, Combination rules) {
    bool holds = true;
    for (RuleKind kind = RULE_ORDER; kind <= RULE_BLANK; kind++)
        holds = holds && group_allows(group, kind, rules.values[kind]);
    return holds;
}

static Combination combination_at(int index) {
    Combination rules;
    for (int kind = RULE_KIND_COUNT - 1; kind >= 0; kind--) {
        rules.values[kind] = (uint8_t)(index % kinds[kind].value_count);
        index /= kinds[kind].value_count;
    }
    return rules;
}

static int compare_keys(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

int group_list(RuleGroup group, const SearchConfig *config, Combination list[MAX_COMBINATIONS]) {
    int keys[MAX_COMBINATIONS];
    int count = 0;
    for (int i = 0; i < MAX_COMBINATIONS; i++) {
        if (group_holds(group, combination_at(i)))
            keys[count++] = combination_rarity(combination_at(i), config) * MAX_COMBINATIONS + i;
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    for (int i = 0; i < count; i++)
        list[i] = combination_at(keys[i] % MAX_COMBINATIONS);
    return count;
}

/* ---- Groups in words ---- */

static uint32_t orders_with(Move earlier, Move later) {
    uint32_t orders = 0;
    for (int index = 0; index < MOVE_ORDER_COUNT; index++) {
        const MoveOrder order = move_order_at(index);
        int place = 0;
        while (order.moves[place] != earlier && order.moves[place] != later)
            place++;
        orders |= (uint32_t)(order.moves[place] == earlier) << index;
    }
    return orders;
}

static bool always_before(uint32_t orders, Move earlier, Move later) {
    return earlier != later && (orders & ~orders_with(earlier, later)) == 0;
}

/* Whether no third move always comes between them, which would make this go without saying. */
static bool always_next_before(uint32_t orders, Move earlier, Move later) {
    bool is_next = always_before(orders, earlier, later);
    for (Move between = MOVE_UP; between < MOVE_NONE; between++) {
        is_next = is_next && !(always_before(orders, earlier, between) &&
                               always_before(orders, between, later));
    }
    return is_next;
}

/* Returns false unless "U before L, D before R" and the like describe exactly these orders. */
static bool word_precedence(uint32_t orders, Text *words) {
    uint32_t described = every_value(RULE_ORDER);
    for (Move earlier = MOVE_UP; earlier < MOVE_NONE; earlier++) {
        bool is_named = false;
        for (Move later = MOVE_UP; later < MOVE_NONE; later++) {
            if (!always_next_before(orders, earlier, later))
                continue;
            described &= orders_with(earlier, later);
            if (is_named)
                text_append(words, " and ");
            else
                text_append(words, "%s%c before ", words->text[0] ? ", " : "",
                            move_letter(earlier, MOVES_OF_BLANK));
            text_append(words, "%c", move_letter(later, MOVES_OF_BLANK));
            is_named = true;
        }
    }
    return described == orders;
}

static Text list_values(uint32_t values, RuleKind kind) {
    Text list = {{0}};
    for (int value = 0; values >> value != 0; value++) {
        const char *separator = values >> value == 1 ? " or " : ", ";
        if (values >> value & 1U)
            text_append(&list, "%s%s", list.text[0] ? separator : "",
                        rule_value_name(kind, value).text);
    }
    return list;
}

Text group_text(RuleGroup group, RuleKind kind) {
    enum { MOST_ORDERS_TO_PREFER_A_LIST = 3 };
    const uint32_t values = group.values[kind];
    if (values == every_value(kind))
        return text_of("any");
    Text words = {{0}};
    if (kind == RULE_ORDER && __builtin_popcount(values) > MOST_ORDERS_TO_PREFER_A_LIST &&
        word_precedence(values, &words))
        return words;
    return list_values(values, kind);
}
