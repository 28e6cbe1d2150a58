/* Looks for a solution in the background, for a hint. */
#ifndef TILESCOPE_RUNNER_ADVISER_H
#define TILESCOPE_RUNNER_ADVISER_H

#include "tilescope/runner/errand.h"

/* Answers a Job with its SearchResult. */
extern const ErrandKind advice_errand;

#endif
