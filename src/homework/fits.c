#include "tilescope/homework/fits.h"

void fits_sort(Fits *fits, Combination usual) {
    const Fits unsorted = *fits;
    fits->count = 0;
    for (int distance = 0; distance <= RULE_KIND_COUNT; distance++) {
        for (int i = 0; i < unsorted.count; i++) {
            if (combination_distance(unsorted.list[i], usual) == distance)
                fits_add(fits, unsorted.list[i]);
        }
    }
}

static RuleGroup with_combination(RuleGroup group, Combination rules) {
    for (int kind = 0; kind < RULE_KIND_COUNT; kind++)
        group.values[kind] |= 1U << rules.values[kind];
    return group;
}

RuleGroup fits_span(const Fits *fits) {
    RuleGroup span = {{0}};
    for (int i = 0; i < fits->count; i++)
        span = with_combination(span, fits->list[i]);
    return span;
}

static bool differ_only_in(RuleGroup a, RuleGroup b, RuleKind free_kind) {
    bool are_alike = true;
    for (RuleKind kind = RULE_ORDER; kind <= RULE_TIES; kind++)
        are_alike = are_alike && (kind == free_kind || a.values[kind] == b.values[kind]);
    return are_alike;
}

/* Two groups that differ in one rule alone make one group, with nothing gained or lost. */
static int merge_along(RuleKind kind, RuleGroup *groups, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int twin = 0;
        while (twin < kept && !differ_only_in(groups[twin], groups[i], kind))
            twin++;
        if (twin < kept)
            groups[twin].values[kind] |= groups[i].values[kind];
        else
            groups[kept++] = groups[i];
    }
    return kept;
}

int fits_group(const Fits *fits, RuleGroup groups[MAX_COMBINATIONS]) {
    int count = fits->count;
    for (int i = 0; i < count; i++)
        groups[i] = with_combination((RuleGroup){{0}}, fits->list[i]);
    for (RuleKind kind = RULE_ORDER; kind <= RULE_TIES; kind++)
        count = merge_along(kind, groups, count);
    return count;
}

Combination fits_first_in(const Fits *fits, RuleGroup group) {
    int first = 0;
    while (first + 1 < fits->count && !group_holds(group, fits->list[first]))
        first++;
    return fits->list[first];
}
