/* IDA* with exact counts, many steps at a time. A subtree without the goal adds the same to every
 * counter in whatever order it is searched. So the node on top of the engine's stack is combed on
 * the side, and if that ends in time and without the goal, the engine leaps over the subtree.
 * Otherwise nothing has changed, and the engine takes its next step as usual. */
#include "search/engine.h"

#include "search/fast/batch/batch_dfs.h"

#include <stdlib.h>

enum {
    STEPS_BEFORE_LEAPING = 128, /* a search shorter than this would not repay the tables */
    PATIENCE = 32,              /* expansions to wait for each one wasted */
    /* The time that a node takes goes roughly by its bytes. A leap cannot be interrupted. */
    BYTES_PER_UNIT_OF_WORK = 1024,
    BYTES_IN_LONGEST_LEAP = 1 << 21,
};

struct Leaper {
    CombRules rules;
    Comb comb;
    Budget budget; /* apart from the search's, so that memory reads the same on either path */
    /* Subtrees grow severalfold with the slack at their root. After a failure only smaller ones are
     * tried, until enough has been done to make up for the waste. */
    uint32_t slack_below;
    uint64_t patience;
    uint64_t bolder_at;
};

bool leap_applies(const Plan *plan) {
    return plan->algorithm->fast_path == FAST_PATH_COMB && plan->duplicates == DUPLICATES_PARENT &&
           plan->observer.events == 0 && gauge_suits(&plan->estimator);
}

static Leaper *create_leaper(const Plan *plan) {
    Leaper *leaper = calloc(1, sizeof *leaper);
    if (!leaper)
        return NULL;
    MoveOrder reversed;
    for (int i = 0; i < MOVE_COUNT; i++)
        reversed.moves[i] = plan->config.order.moves[MOVE_COUNT - 1 - i];
    leaper->budget.limit = UINT64_MAX;
    if (!comb_rules_open(&leaper->rules, &plan->estimator, reversed, &leaper->budget)) {
        free(leaper);
        return NULL;
    }
    leaper->rules.marks_waiting = true;
    leaper->comb.rules = &leaper->rules;
    leaper->slack_below = GAUGE_MOST_SLACK;
    return leaper;
}

void leap_free(Leaper *leaper) {
    if (!leaper)
        return;
    comb_free(&leaper->comb);
    comb_rules_close(&leaper->rules, &leaper->budget);
    free(leaper);
}

/* A comb does not note how far over the bound its children are. That is no loss once the next
 * bound is as low as it can be, which it soon is. */
static bool may_leap(const Search *search) {
    const double least_rise = search->leaper->rules.gauge.keeps_parity ? 2 : 1;
    return search->frontier.count > 0 &&
           search->next_bound == search->counters.bound + least_rise &&
           search->counters.round <= COMB_MOST_ROUNDS;
}

/* Makes the engine's next node the only one of the comb. Returns NULL if memory runs out. */
static const Twig *plant_next_node(const Search *search) {
    Leaper *leaper = search->leaper;
    const Node *node = store_node(&search->store, frontier_node_at(&search->frontier, 0));
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(search->plan.shape, node->state, tiles);
    const Board board = board_from_tiles(search->plan.start.size, tiles);
    NodeRoom root;
    leaper->rules.bound = (uint32_t)search->counters.bound;
    comb_plant(&leaper->rules, &board, node->parent == NO_NODE ? MOVE_NONE : (Move)node->move,
               node->g, &root.twig);
    root.twig.mark = (uint16_t)(search->frontier.count - 1);
    leaper->comb.count = 0;
    leaper->comb.tally = (CombTally){.max_g = node->g, .max_g_plus_mark = node->g + root.twig.mark};
    return comb_add(&leaper->comb, &root.twig) ? comb_node(&leaper->rules, leaper->comb.nodes, 0)
                                               : NULL;
}

static bool combs_clean(Comb *comb, uint64_t most) {
    while (!comb_is_goal_depth(comb->rules, comb->tally.max_g)) {
        if (comb->count == 0)
            return true;
        if (comb->tally.expanded == most || !comb_step(comb, most - comb->tally.expanded))
            return false;
    }
    return false;
}

/* The engine holds the path and the waiting nodes. Where it would have to grow, it must get there
 * by itself, to take the same memory and meet the same limit. */
static bool fits_the_engine(const Search *search, const CombTally *tally) {
    return tally->max_g_plus_mark + 1 < search->store.room &&
           tally->max_mark < search->frontier.capacity;
}

static void leap_over(Search *search, const CombTally *tally) {
    SearchCounters *counters = &search->counters;
    frontier_pop(&search->frontier);
    counters->frontier--;
    counters->steps += tally->expanded;
    counters->expanded += tally->expanded;
    counters->generated += tally->generated;
    counters->max_frontier = max_u64(counters->max_frontier, tally->max_mark + 1);
    counters->max_depth = (uint32_t)max_u64(counters->max_depth, tally->max_g);
}

/* Returns the steps that it took, or 0. */
static uint64_t leap_once(Search *search, uint64_t most) {
    Leaper *leaper = search->leaper;
    if (search->counters.expanded >= leaper->bolder_at && leaper->slack_below < GAUGE_MOST_SLACK) {
        leaper->slack_below += 2;
        leaper->bolder_at = search->counters.expanded + leaper->patience;
    }
    const Twig *root = plant_next_node(search);
    if (!root || root->slack >= leaper->slack_below)
        return 0;
    const uint32_t slack = root->slack;
    const size_t node_bytes = leaper->rules.gauge.node_bytes;
    const bool is_clean =
        combs_clean(&leaper->comb, min_u64(most, BYTES_IN_LONGEST_LEAP / node_bytes));
    const CombTally *tally = &leaper->comb.tally;
    search->until_poll -= 1 + (int64_t)(tally->expanded * node_bytes / BYTES_PER_UNIT_OF_WORK);
    if (is_clean && fits_the_engine(search, tally)) {
        leap_over(search, tally);
        return tally->expanded;
    }
    leaper->slack_below = slack;
    leaper->patience = tally->expanded * PATIENCE;
    leaper->bolder_at = search->counters.expanded + leaper->patience;
    return 0;
}

uint64_t leap_run(Search *search, uint64_t steps) {
    if (search->counters.steps < STEPS_BEFORE_LEAPING || steps == 0)
        return 0;
    if (!search->leaper)
        search->leaper = create_leaper(&search->plan);
    /* The last step is left to the engine, which then knows its current node. */
    const uint64_t allowed = search->plan.config.limits.expansions - search->counters.expanded;
    const uint64_t most = min_u64(steps - 1, allowed);
    uint64_t done = 0;
    while (search->leaper && done < most && search->until_poll > 0 && may_leap(search)) {
        const uint64_t leapt = leap_once(search, most - done);
        if (leapt == 0)
            break;
        done += leapt;
    }
    return done;
}
