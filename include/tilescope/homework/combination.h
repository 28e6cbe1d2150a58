/* The four rules, and whether h counts the blank, as numbers, so that their combinations can be
 * listed, compared and worded. */
#ifndef TILESCOPE_HOMEWORK_COMBINATION_H
#define TILESCOPE_HOMEWORK_COMBINATION_H

#include "tilescope/search/search.h"

typedef enum { RULE_ORDER, RULE_GOAL_TEST, RULE_DUPLICATES, RULE_TIES, RULE_BLANK } RuleKind;

enum {
    RULE_KIND_COUNT = RULE_BLANK + 1,
    MAX_COMBINATIONS = MOVE_ORDER_COUNT * GOAL_TEST_COUNT * DUPLICATES_COUNT * TIES_COUNT * 2,
};

/* A value for each rule: the index of a move order, a member of the rule's enum, or a bool. */
typedef struct {
    uint8_t values[RULE_KIND_COUNT];
} Combination;

/* A set of values for each rule, a bit for each value. It stands for all their combinations. */
typedef struct {
    uint32_t values[RULE_KIND_COUNT];
} RuleGroup;

/* The rules in force. */
Combination combination_of(const SearchConfig *config);

/* `base` under these rules. A value that is its algorithm's default is left to the algorithm. */
SearchConfig combination_config(Combination rules, const SearchConfig *base);

/* A number below MAX_COMBINATIONS that no other combination has. */
int combination_index(Combination rules);

/* The one combination that stands for all that search just as this does, whatever the board. */
Combination combination_in_effect(Combination rules, const Algorithm *algorithm);

/* likelihood.c: 0 for the config's own rules, and the higher the fewer programs are written so. */
int combination_rarity(Combination rules, const SearchConfig *config);

/* How many rules differ. */
int combination_distance(Combination a, Combination b);

/* "--order LRUD --ties fifo": the options that turn `from` into `rules`; empty if none do. */
Text combination_options(Combination rules, Combination from);

Figure rule_value_name(RuleKind kind, int value);
bool rule_applies(RuleKind kind, const SearchConfig *config);

/* Every value of the rules that apply, but only the config's own of those with a bit in `fixed`. */
RuleGroup group_to_try(const SearchConfig *config, unsigned fixed);

static inline bool group_allows(RuleGroup group, RuleKind kind, int value) {
    return (group.values[kind] >> value & 1U) != 0;
}

bool group_holds(RuleGroup group, Combination rules);

/* Returns how many there are. Those that programs are likeliest to use come first. */
int group_list(RuleGroup group, const SearchConfig *config, Combination list[MAX_COMBINATIONS]);

/* One rule's values in words: "any", "reached or expanded", "U before L". */
Text group_text(RuleGroup group, RuleKind kind);

#endif
