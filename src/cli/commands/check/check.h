/* The parts of `tilescope check`: the reasoning about parity, and the verdict on --moves. */
#ifndef TILESCOPE_CLI_COMMANDS_CHECK_CHECK_H
#define TILESCOPE_CLI_COMMANDS_CHECK_CHECK_H

#include "cli/output/record.h"
#include "cli/puzzles.h"
#include "tilescope/puzzle/move_list.h"

/* ---- parity.c ---- */

void check_print_parity(const Puzzle *puzzle);
void check_record_verdict(Record record, const Puzzle *puzzle);
void check_record_reasoning(Record record, const Puzzle *puzzle);

/* ---- moves.c ---- */

/* A count rather than a time, so that the answer is the same on every machine. It is more than the
 * largest enumerable space has boards. */
enum { CHECK_MAX_EXPANSIONS = 2000000 };

/* What came of playing a list of moves. */
typedef struct {
    PlayedMoves moves;
    MovesOf of;
    Board end;     /* after the last legal move */
    size_t played; /* the moves before the first illegal one */
    bool is_legal;
    bool solves;
    bool solves_the_other_way; /* if not, but with each letter naming the opposite move */
    /* Only if they solve it: no solution is shorter than this. */
    size_t at_least;
    bool is_shortest_known; /* one is that short */

    /* From check_price_replay: */
    const Costs *costs;
    PathCost cost; /* of the legal moves */
    bool is_cheapest_known;
    PathCost cheapest;
} MoveReplay;

/* `argument` is a file, "-" or the moves as text. On success the caller frees `moves`. */
bool check_read_moves(const char *argument, MoveList *moves, Text *error);

/* Searches briefly for the shortest length. On success the caller frees the replay's path. */
bool check_replay(MoveReplay *replay, const MoveList *moves, MovesOf of, const Puzzle *puzzle,
                  Text *error);

void check_print_replay(const MoveReplay *replay);
void check_record_replay(Record record, const MoveReplay *replay);

/* ---- cost.c ---- */

/* Searches briefly for the least cost. `costs` must outlive the replay. */
void check_price_replay(MoveReplay *replay, const Costs *costs, const Puzzle *puzzle);

void check_print_cost(const MoveReplay *replay);
void check_record_cost(Record record, const MoveReplay *replay);

#endif
