/* The parts of tilescope match. */
#ifndef TILESCOPE_CLI_COMMANDS_MATCH_MATCH_H
#define TILESCOPE_CLI_COMMANDS_MATCH_MATCH_H

#include "cli/output/record.h"
#include "tilescope/homework/fits.h"
#include "tilescope/homework/question.h"

/* count.c and trace.c. */
ExitCode match_count_run(const Options *options, const Question *question);
ExitCode match_trace_run(const Options *options, const Question *question);

/* report.c: what both print. */

/* The options that turn the question's rules into these, or words for there being none. */
Text match_options_text(const Question *question, Combination rules);

/* Which rules matter, a table of the fits, and the simplest of them. */
void match_print_fits(const Question *question, const Fits *fits);

/* A rule that does not apply to the algorithm is null. */
void match_record_rules(Record record, const Question *question, Combination rules);

/* Says that memory ran out, and returns the exit code for that. */
ExitCode match_refuse_for_memory(void);

#endif
