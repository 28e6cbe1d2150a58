/* The parts of tilescope match. */
#ifndef TILESCOPE_CLI_COMMANDS_MATCH_MATCH_H
#define TILESCOPE_CLI_COMMANDS_MATCH_MATCH_H

#include "cli/output/record.h"
#include "tilescope/homework/fits.h"
#include "tilescope/homework/question.h"

/* count.c and trace.c. */
ExitCode match_count_run(const Options *options, const Question *question, const CountTable *table);
ExitCode match_trace_run(const Options *options, Question question);

void match_note_if_unsolvable(const Board *start, const Board *goal);

/* report.c: what both print. */

/* The options that turn the question's rules into these, or words for there being none. */
Text match_options_text(const Question *question, Combination rules);

/* The likeliest fit in a student's terms, with the other values that each rule could have, and
 * whether it is harmless. */
void match_print_fits(const Question *question, const Fits *fits);

/* A rule that does not apply to the algorithm is null. */
void match_record_rules(Record record, const Question *question, Combination rules);

/* The keys that every record ends with. */
void match_record_counting(Record record, const Question *question, RuleFit fit);

/* Says that memory ran out, and returns the exit code for that. */
ExitCode match_refuse_for_memory(void);

#endif
