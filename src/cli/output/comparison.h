/* Several searches of one board, side by side for people. */
#ifndef TILESCOPE_CLI_OUTPUT_COMPARISON_H
#define TILESCOPE_CLI_OUTPUT_COMPARISON_H

#include "cli/output/result.h"

typedef struct {
    Outcome lanes[MAX_SEARCHES];
    int lane_count;
    bool knows_shortest;
    size_t shortest; /* in moves */
} Comparison;

/* The board, the table, and why any lane has no solution. There must be at least one lane. */
void comparison_print(const Comparison *comparison);

#endif
