/* The parts of tilescope study. */
#ifndef TILESCOPE_CLI_COMMANDS_STUDY_STUDY_H
#define TILESCOPE_CLI_COMMANDS_STUDY_STUDY_H

#include "cli/options/options.h"
#include "tilescope/study/table.h"

/* table.c: every row that was begun, in the chosen format. */
ExitCode study_print_table(const StudyPlan *plan, const StudyTable *table, OutputFormat format);

/* accuracy.c: each heuristic against the true distance. */
ExitCode study_accuracy_run(const Options *options, const Board *goal);

#endif
