/* Running a search in view of the user, who can interrupt it. */
#ifndef TILESCOPE_CLI_OUTPUT_PROGRESS_H
#define TILESCOPE_CLI_OUTPUT_PROGRESS_H

#include "cli/puzzles.h"
#include "tilescope/pdb/table_set.h"
#include "tilescope/search/search.h"

/* Prints a line for each `line_every` boards reached. If that is 0, a terminal gets a bar. */
SearchResult progress_run_search(const SearchConfig *config, const Puzzle *puzzle,
                                 uint64_t line_every);

/* The same, with a `watcher` that is told of each expansion and may cancel; NULL for none. */
SearchResult progress_watch_search(const SearchConfig *config, const Puzzle *puzzle,
                                   uint64_t line_every, const SearchObserver *watcher);

/* As table_set_build, with a bar on a terminal. */
TablesOutcome progress_build_tables(TableKind kind, int threads, TableSet **set);

#endif
