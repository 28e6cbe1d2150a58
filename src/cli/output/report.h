/* Results for people: a headline, and labelled rows below it. */
#ifndef TILESCOPE_CLI_OUTPUT_REPORT_H
#define TILESCOPE_CLI_OUTPUT_REPORT_H

#include "cli/puzzles.h"

/* Prints a row's label alone, for a value that may be too long for a Text. */
void report_label(const char *label);

void report_row(const char *label, const char *value);

/* The rows that say which puzzle a result is about. */
void report_puzzle(const Puzzle *puzzle);

/* The board as a grid, with _ for the blank. */
void report_grid(const Board *board);

#endif
