/* The result of one search, in each format. */
#ifndef TILESCOPE_CLI_OUTPUT_RESULT_H
#define TILESCOPE_CLI_OUTPUT_RESULT_H

#include "cli/output/record.h"
#include "cli/puzzles.h"
#include "tilescope/search/search.h"

typedef struct {
    const Puzzle *puzzle;
    SearchConfig config; /* what ran, where `auto` was asked for */
    SearchResult result;
} Outcome;

/* Whether the parity check answered, so that there was no search. */
bool result_was_ruled_out(const Outcome *outcome);

/* What to try instead, in the command line's terms; may be empty. */
Text result_advice(const Outcome *outcome);

void result_print_text(const Outcome *outcome, const Options *options);
void result_fill_record(Record record, const Outcome *outcome, const Options *options);

#endif
