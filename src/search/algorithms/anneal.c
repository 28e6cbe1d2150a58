/* Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983). Each step generates one random
 * child of the current node. If its h is no higher, the search moves there. If it is higher by
 * Δh, the search moves there only with the probability e^(−Δh/T), and otherwise stays.
 *
 * T is the temperature, and each step lowers it by a fixed factor. While it is high, the search
 * wanders almost freely, and so leaves local minima. As it falls the search becomes hill
 * climbing, until it is frozen and gives up. Its path is the whole walk, detours and all. */
#include "search/algorithms/shared.h"

#include <math.h>

/* Below this, a rise of 1 is taken less than once in 400 million tries. */
static const double FROZEN = 0.05;

typedef struct {
    Random random;
    Move move; /* the one to try in this step */
    double h;  /* of the current node */
} Annealing;

static Annealing *annealing_of(Search *search) {
    return (Annealing *)search->own_state;
}

Move draw_move(const Search *search, NodeId node, Move barred, Random *random) {
    const int blank = state_blank(search->plan.shape, engine_node(search, node)->state);
    const LegalMoves *legal = &search->plan.legal_moves[blank];
    Move moves[MOVE_COUNT];
    uint32_t count = 0;
    for (int i = 0; i < legal->count; i++) {
        if (legal->moves[i].move != barred)
            moves[count++] = legal->moves[i].move;
    }
    return moves[random_below(random, count)];
}

NodeId take_current_again(Search *search) {
    return search->status == SEARCH_RUNNING ? search->current : NO_NODE;
}

uint64_t annealing_steps(const SearchConfig *config) {
    if (config->temperature < FROZEN)
        return 0;
    return 1 + (uint64_t)(log(FROZEN / config->temperature) / log(config->cooling));
}

static void begin_hot(Search *search) {
    annealing_of(search)->random = random_seeded(search->plan.config.seed);
    search->counters.temperature = search->plan.config.temperature;
    loop_begin_round(search, 0);
}

static void give_up(Search *search, double h) {
    ending_stuck(search,
                 text_of("It froze after %s, at a board whose h is %s.",
                         text_counted(search->counters.expanded, "step").text, figure_cost(h).text),
                 "Cool it more slowly, or try another seed.");
}

/* The frontier holds the last child if that was accepted, and is otherwise empty. */
static NodeId pop_current(Search *search) {
    Annealing *annealing = annealing_of(search);
    SearchCounters *counters = &search->counters;
    const NodeId accepted = loop_pop(search);
    const NodeId node = accepted != NO_NODE ? accepted : take_current_again(search);
    if (node == NO_NODE)
        return NO_NODE;
    annealing->h = engine_estimate(search, node);
    if (counters->expanded > 0)
        counters->temperature *= search->plan.config.cooling;
    if (counters->temperature < FROZEN && !engine_has_goal_board(search, node)) {
        search->current = node;
        if (accepted != NO_NODE)
            engine_notify(search, EVENT_DISCARDED, node);
        give_up(search, annealing->h);
        return NO_NODE;
    }
    annealing->move = draw_move(search, node, MOVE_NONE, &annealing->random);
    return node;
}

static bool is_drawn_move(const Search *search, uint32_t depth, Move move) {
    (void)depth;
    const Annealing *annealing = (const Annealing *)search->own_state;
    return move == annealing->move;
}

/* From 0 up to 1, from the 53 bits that a double holds. */
static double draw_fraction(Random *random) {
    return ldexp((double)(random_next(random) >> 11), -53);
}

static bool is_refused(Search *search, PathCost g, double h) {
    Annealing *annealing = annealing_of(search);
    const double rise = h - annealing->h;
    const bool is_start = g == 0;
    return !is_start && rise > 0 &&
           draw_fraction(&annealing->random) >= exp(-rise / search->counters.temperature);
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write(code, LINE_START, 0, "node ← the start; T ← %s",
               figure_temperature(config->temperature).text);
    code_write(code, LINE_POP, 0, "while T ≥ %g:", FROZEN);
    code_write_goal_test(code, config, GOAL_TEST_EXPAND, 1);
    code_write(code, LINE_CHILD, 1, "child ← a random move from node");
    code_write(code, LINE_CUT, 1, "if Δh ≤ 0, or by chance e^(−Δh/T):");
    code_write(code, LINE_PUSH, 2, "node ← child");
    code_write(code, LINE_COOL, 1, "T ← %.10g · T", config->cooling);
    code_write(code, LINE_FAIL, 0, "give up");
}

const Algorithm algorithm_anneal = {
    .name = "anneal",
    .title = "Annealing",
    .summary = "It tries one random move at a time, and takes ever fewer of those that raise h.",
    .family = FAMILY_LOCAL,
    .kind = KIND_LOCAL,
    .hue = HUE_SAND,
    .frontier = FRONTIER_QUEUE,
    .ranks_by = RANKS_BY_H,
    .uses = USES_HEURISTIC | USES_TEMPERATURE,
    .default_duplicates = DUPLICATES_NONE,
    .begin = begin_hot,
    .pop = pop_current,
    .allows_move = is_drawn_move,
    .cuts_off_child = is_refused,
    .own_state_bytes = sizeof(Annealing),
    .write_code = write_code,
};
