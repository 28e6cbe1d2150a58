/* Custom heuristics, which users bring: a formula, a Lua file, or a table of values in a CSV file.
 * docs/heuristics.md gives the rules.
 *
 * Each is an ordinary Heuristic that never changes and lasts as long as the process, so a
 * SearchConfig that points to one can be copied to any thread. Reading the same text again gives
 * the same object, and a file that has changed gives a new one.
 *
 * It promises nothing. On an enumerable space, opening an Estimator works out the value of every
 * board, and the estimator's `heuristic` is then a copy with the promises that were found to hold.
 */
#ifndef TILESCOPE_SEARCH_CUSTOM_H
#define TILESCOPE_SEARCH_CUSTOM_H

#include "tilescope/search/heuristic.h"

enum { MAX_FORMULA_BYTES = 2000, MAX_SCRIPT_BYTES = 1 << 20, MAX_CUSTOM_VALUE = 1000000000 };

typedef enum { CUSTOM_FORMULA, CUSTOM_SCRIPT, CUSTOM_TABLE } CustomKind;

/* What a text would be, by its ending. */
CustomKind custom_kind_of(const char *text);

/* What a formula calls a built-in heuristic. */
Text formula_name_of(const Heuristic *heuristic);

/* Whether a formula has the name of a built-in heuristic in it. */
bool formula_names_a_heuristic(const char *formula);

/* The heuristic that a name, a formula or a file's path stands for. NULL if the file cannot be read
 * or Lua cannot compile the text. It runs none of the user's code. */
const Heuristic *heuristic_read(const char *text, Text *error);

/* What heuristic_read takes for this one, from any folder. */
const char *heuristic_source(const Heuristic *heuristic);

/* The whole path of the file that it was read from, or NULL. */
const char *heuristic_file(const Heuristic *heuristic);

/* Whether it gives a value for the goal and for `start`, which may be NULL, and on an enumerable
 * space for every board. That may take long. A built-in heuristic always passes. */
bool heuristic_try(const Heuristic *heuristic, const Costs *costs, const Board *goal,
                   const Board *start, CancelToken cancel, Text *error);

/* These three never wait: they go by the values that some thread has worked out already. The first
 * gives the search with the promises that were found, for saying what it guarantees. */
SearchConfig config_as_checked(const SearchConfig *config, const Board *goal);
bool heuristic_is_checked(const Heuristic *heuristic, const Costs *costs, const Board *goal);
bool heuristic_is_known_to_fail(const Heuristic *heuristic, const Costs *costs, const Board *goal,
                                Text *error);

/* Whether it has failed on a board in the middle of some search, and if so how, the first time. */
bool heuristic_has_failed(const Heuristic *heuristic, Text *error);

#endif
