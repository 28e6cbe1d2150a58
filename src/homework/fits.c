#include "tilescope/homework/fits.h"

/* Each way of counting is as common as the commonest change of a rule. */
void fits_sort(Fits *fits, const SearchConfig *config) {
    const Fits unsorted = *fits;
    uint8_t rarities[MAX_COMBINATIONS];
    for (int i = 0; i < unsorted.count; i++) {
        const RuleFit fit = unsorted.list[i];
        rarities[i] =
            (uint8_t)(combination_rarity(fit.rules, config) + __builtin_popcount(fit.counting));
    }
    fits->count = 0;
    for (int rarity = 0; fits->count < unsorted.count; rarity++) {
        for (int i = 0; i < unsorted.count; i++) {
            if (rarities[i] == rarity)
                fits_add(fits, unsorted.list[i]);
        }
    }
}

const RuleFit *fits_find(const Fits *fits, Combination rules) {
    for (int i = 0; i < fits->count; i++) {
        if (combination_distance(fits->list[i].rules, rules) == 0)
            return &fits->list[i];
    }
    return NULL;
}

static RuleGroup leeway_of(const Fits *fits, RuleFit fit) {
    RuleGroup leeway = {{0}};
    for (int i = 0; i < fits->count; i++) {
        const RuleFit other = fits->list[i];
        if (other.counting != fit.counting || combination_distance(other.rules, fit.rules) > 1)
            continue;
        for (int kind = 0; kind < RULE_KIND_COUNT; kind++)
            leeway.values[kind] |= 1U << other.rules.values[kind];
    }
    return leeway;
}

RuleGroup fits_leeway(const Fits *fits) {
    return leeway_of(fits, fits->list[0]);
}

int fits_pick_distinct(const Fits *fits, RuleFit *picks, int most) {
    bool is_covered[MAX_COMBINATIONS] = {false};
    int count = 0;
    for (int i = 0; i < fits->count && count < most; i++) {
        if (is_covered[i])
            continue;
        const RuleFit pick = picks[count++] = fits->list[i];
        const RuleGroup leeway = leeway_of(fits, pick);
        for (int later = i; later < fits->count; later++)
            is_covered[later] |= fits->list[later].counting == pick.counting &&
                                 group_holds(leeway, fits->list[later].rules);
    }
    return count;
}
