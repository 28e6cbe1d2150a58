/* The frontier is rebuilt from the log: every child of a logged board waits, with the least g found
 * so far, until it is logged itself. */
#include "homework/audit.h"

#include <stdlib.h>

enum { MOST_BOARDS = 500, LEAST_CHOICES = 5 };

typedef struct {
    Board board;
    PathCost g;
    double rank;
    size_t parent_at;
    Move move;
    bool is_expanded;
} Entry;

typedef struct {
    const SearchConfig *config;
    Estimator estimator;
    size_t count;
    Entry entries[MOVE_COUNT * MOST_BOARDS + 1];
} Reached;

static Entry *find(Reached *reached, const Board *board) {
    for (size_t i = 0; i < reached->count; i++) {
        if (board_equal(&reached->entries[i].board, board))
            return &reached->entries[i];
    }
    return NULL;
}

static void add_children(Reached *reached, Entry *parent, size_t at) {
    parent->is_expanded = true;
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        Board board = parent->board;
        if (!board_move(&board, move))
            continue;
        const PathCost g = parent->g + move_cost(config_costs(reached->config),
                                                 parent->board.tiles[board.blank], move);
        Entry *child = find(reached, &board);
        if (child && (child->is_expanded || child->g <= g))
            continue;
        const double rank =
            config_priority(reached->config, g, estimator_value(&reached->estimator, board.tiles));
        *(child ? child : &reached->entries[reached->count++]) =
            (Entry){board, g, rank, at, move, false};
    }
}

static void go_through(Reached *reached, const Transcript *transcript, LogAudit *audit) {
    int worst_choices = 0;
    bool is_always_worst = true;
    for (size_t at = transcript->echoes; at < min_u64(transcript->count, MOST_BOARDS); at++) {
        const Board board = transcript_board(transcript, at);
        Entry *taken = find(reached, &board);
        if (!taken)
            break;
        audit->checked++;
        if (taken->is_expanded)
            continue;
        const Entry *best = taken;
        for (const Entry *other = reached->entries; other < reached->entries + reached->count;
             other++) {
            best = !other->is_expanded && other->rank < best->rank - 1e-6 ? other : best;
            is_always_worst &=
                other->is_expanded || other->rank <= taken->rank || worst_choices >= LEAST_CHOICES;
        }
        worst_choices += best != taken && is_always_worst;
        if (best != taken && !audit->has_passed_over)
            *audit =
                (LogAudit){audit->checked, false,           true,      at, taken->rank, best->rank,
                           best->board,    best->parent_at, best->move};
        add_children(reached, taken, at);
    }
    audit->takes_worst = worst_choices >= LEAST_CHOICES;
}

LogAudit audit_log(const Question *question, const SearchConfig *config,
                   const Transcript *transcript) {
    LogAudit audit = {0};
    if (!algorithm_has_priority_queue(config->algorithm) ||
        config->algorithm->kind != KIND_SYSTEMATIC)
        return audit;
    Reached *reached = malloc(sizeof *reached);
    const Heuristic *heuristic =
        config_heuristic(config) ? config_heuristic(config) : config_default().heuristic;
    if (reached && estimator_open(&reached->estimator, heuristic, config_costs(config),
                                  &question->goal, (CancelToken){0})) {
        reached->config = config;
        reached->count = 1;
        reached->entries[0] = (Entry){.board = question->start, .move = MOVE_NONE};
        go_through(reached, transcript, &audit);
        estimator_close(&reached->estimator);
    }
    free(reached);
    return audit;
}
