/* Runs of moves are listed breadth-first in a trie, which finds the redundant ones. The automaton
 * is then that of Aho and Corasick: it remembers the longest end of the path that begins one. */
#include "search/fast/batch/move_pruning.h"

#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/packed.h"

/* Runs are played on a 4x4 board whose edges wrap around. While a run spans no more than that, no
 * two of its cells coincide, so one word holds its exact effect. Wider runs are not studied. */
enum { SIDE = 4, EMPTY_RUN = 0, UNSTUDIED = -1, REDUNDANT = -2, MOST_STATES = UINT16_MAX - 64 };

typedef struct {
    Packed effect;
    int32_t longer[MOVE_COUNT]; /* the run with one more move; or UNSTUDIED, or REDUNDANT */
    int32_t without_last;
    int32_t without_first;
    uint16_t state; /* in the automaton, if `is_state` */
    bool is_state;  /* it begins a redundant run */
    /* Where the blank is, and a bit for each column and row that it has been in. */
    uint8_t x, y;
    uint8_t columns, rows;
} Run;

typedef struct {
    Run *runs;
    size_t count;
    int32_t *slots; /* runs by their effect, open-addressed; each plus one */
    size_t slot_count;
    size_t state_count;
} Trie;

static int cell_of(const Run *run) {
    return run->y % SIDE * SIDE + run->x % SIDE;
}

static Run extended(const Run *run, Move move) {
    Run next = {
        .longer = {UNSTUDIED, UNSTUDIED, UNSTUDIED, UNSTUDIED},
        .x = (uint8_t)(run->x + (move == MOVE_RIGHT) - (move == MOVE_LEFT)),
        .y = (uint8_t)(run->y + (move == MOVE_DOWN) - (move == MOVE_UP)),
    };
    next.columns = (uint8_t)(run->columns | 1U << next.x);
    next.rows = (uint8_t)(run->rows | 1U << next.y);
    next.effect = packed_slide(run->effect, cell_of(run), cell_of(&next));
    return next;
}

static bool would_span_too_much(const Run *run, Move move) {
    const bool is_vertical = move == MOVE_UP || move == MOVE_DOWN;
    const unsigned lines = is_vertical ? run->rows : run->columns;
    const unsigned here = 1U << (is_vertical ? run->y : run->x);
    const unsigned there = move == MOVE_UP || move == MOVE_LEFT ? here >> 1 : here << 1;
    return !(lines & there) && (lines & lines >> (SIDE - 1));
}

/* A stand-in must keep to the run's own columns and rows, or it might leave the board. */
static bool can_stand_in(const Run *earlier, const Run *run) {
    return earlier->effect == run->effect && !(earlier->columns & ~run->columns) &&
           !(earlier->rows & ~run->rows);
}

/* Returns the run's number, or REDUNDANT. */
static int32_t add_unless_redundant(Trie *trie, const Run *run) {
    const size_t mask = trie->slot_count - 1;
    size_t slot = mix_bits(run->effect) & mask;
    for (; trie->slots[slot] != 0; slot = (slot + 1) & mask) {
        if (can_stand_in(&trie->runs[trie->slots[slot] - 1], run))
            return REDUNDANT;
    }
    trie->runs[trie->count++] = *run;
    trie->slots[slot] = (int32_t)trie->count;
    return (int32_t)trie->count - 1;
}

static void make_state(Trie *trie, int32_t number) {
    for (Run *run = &trie->runs[number]; !run->is_state; run = &trie->runs[run->without_last]) {
        run->is_state = true;
        trie->state_count++;
    }
}

static int32_t study(Trie *trie, int32_t number, Move move) {
    const Run *run = &trie->runs[number];
    const int32_t tail =
        number == EMPTY_RUN ? EMPTY_RUN : trie->runs[run->without_first].longer[move];
    if (tail == REDUNDANT)
        return REDUNDANT;
    if (would_span_too_much(run, move))
        return UNSTUDIED;
    Run next = extended(run, move);
    next.without_last = number;
    next.without_first = tail;
    const int32_t added = add_unless_redundant(trie, &next);
    if (added == REDUNDANT)
        make_state(trie, number);
    return added;
}

static void list_runs(Trie *trie, size_t effort) {
    enum { MIDDLE = SIDE - 1 };
    const Run empty = {.effect = 0x0123456789abcdefU, /* the blank in the last cell */
                       .x = MIDDLE,
                       .y = MIDDLE,
                       .columns = 1U << MIDDLE,
                       .rows = 1U << MIDDLE};
    add_unless_redundant(trie, &empty);
    for (int32_t number = 0; trie->count + MOVE_COUNT <= effort && trie->state_count < MOST_STATES;
         number++) {
        for (Move move = 0; move < MOVE_NONE; move++)
            trie->runs[number].longer[move] = study(trie, number, move);
    }
}

static PruningState state_of(const Run *runs, const Run *run) {
    PruningState state = {0};
    for (Move move = 0; move < MOVE_NONE; move++) {
        const Run *end = run;
        while (end->longer[move] == UNSTUDIED)
            end = &runs[end->without_first];
        if (end->longer[move] == REDUNDANT)
            continue;
        end = &runs[end->longer[move]];
        while (!end->is_state)
            end = &runs[end->without_first];
        state.after[move] = end->state;
        state.open |= (uint8_t)(1U << move);
    }
    return state;
}

static PruningState *build_states(const Trie *trie, Budget *budget) {
    PruningState *states = budget_allocate(budget, trie->state_count * sizeof *states);
    if (!states)
        return NULL;
    const Run *end = trie->runs + trie->count;
    uint16_t count = 0;
    for (Run *run = trie->runs; run < end; run++) {
        if (run->is_state)
            run->state = count++;
    }
    for (const Run *run = trie->runs; run < end; run++) {
        if (run->is_state)
            states[run->state] = state_of(trie->runs, run);
    }
    return states;
}

bool move_pruning_learn(MovePruning *pruning, size_t effort, Budget *budget) {
    Trie trie = {.slot_count = 1};
    while (trie.slot_count < 2 * effort)
        trie.slot_count *= 2;
    trie.runs = budget_allocate(budget, effort * sizeof *trie.runs);
    trie.slots = budget_allocate(budget, trie.slot_count * sizeof *trie.slots);
    PruningState *states = NULL;
    if (trie.runs && trie.slots) {
        list_runs(&trie, effort);
        states = build_states(&trie, budget);
    }
    budget_free(budget, trie.runs, effort * sizeof *trie.runs);
    budget_free(budget, trie.slots, trie.slot_count * sizeof *trie.slots);
    if (!states)
        return false;
    move_pruning_free(pruning, budget);
    *pruning = (MovePruning){states, trie.state_count, effort};
    return true;
}

void move_pruning_free(MovePruning *pruning, Budget *budget) {
    budget_free(budget, pruning->states, pruning->count * sizeof *pruning->states);
    *pruning = (MovePruning){0};
}
