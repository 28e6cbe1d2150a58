/* A formula or a Lua file, made ready to give h for boards of one goal. For one thread at a time.
 */
#ifndef TILESCOPE_SEARCH_CUSTOM_SCRIPT_H
#define TILESCOPE_SEARCH_CUSTOM_SCRIPT_H

#include "search/custom/source.h"

typedef struct Script Script;

/* Runs nothing. */
bool script_compiles(const CustomSource *source, Text *error);

/* Runs a file's statements, or opens the built-in heuristics that a formula names. `error` is set
 * on TABLES_FAILED. `*opened` must be closed whatever the outcome. */
TablesOutcome script_open(Script **opened, const CustomSource *source, const Costs *costs,
                          const Board *goal, const TableRequest *request, Text *error);
void script_close(Script *script);

/* After any outcome but TABLES_READY, the script can only be closed. */
TablesOutcome script_value(Script *script, const Board *board, CancelToken cancel, double *h,
                           Text *error);

#endif
