/* A custom heuristic's part of an Estimator. On an enumerable space it looks h up. On larger
 * boards, and on those that cannot reach the goal, it runs the user's code for each board, which
 * may fail. */
#ifndef TILESCOPE_SEARCH_CUSTOM_ESTIMATE_H
#define TILESCOPE_SEARCH_CUSTOM_ESTIMATE_H

#include "tilescope/search/heuristic.h"

/* The heuristic's `prepare` and `board_cost`. From a failure on, the value is 0. */
TablesOutcome custom_prepare(Estimator *estimator, const Board *goal, const TableRequest *request);
double custom_value(const Estimator *estimator, const uint8_t *tiles);

/* For a heuristic that was found to have whole values, and a board that can reach the goal. */
unsigned custom_checked_value(const CustomEstimator *custom, Packed board, int blank);

/* All of these accept NULL, which a built-in heuristic has. */
void custom_close(CustomEstimator *custom);

/* Whether the user's code has been started to give single values. */
bool custom_runs_code(const CustomEstimator *custom);

/* NULL unless that has failed. */
const char *custom_failure(const CustomEstimator *custom);

#endif
